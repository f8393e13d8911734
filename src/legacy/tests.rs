use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::mangle::mangled;
use super::*;
use crate::model::Message;

fn sample(name: &str) -> Value {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/webui-state");
    json::value(&fs::read(format!("{folder}/{name}.json")).unwrap()).unwrap()
}

/// Two that the Python WebUI wrote, and one with the shapes that those lack.
fn chats() -> Vec<Value> {
    let picture =
        json!({ "type": "image", "source": { "media_type": "image/gif", "data": "AQ==" } });
    let call = json!({ "type": "tool_use", "id": "t", "name": "ls", "input": {} });
    let result = json!({ "type": "tool_result", "tool_use_id": "t", "content": [picture] });
    let shapes = json!({
        "parent_session_id": "earlier",
        "pre_compression_snapshot": false,
        "pending_user_message": "Never answered",
        "messages": [
            { "role": "user", "content": ["[Workspace: /a]", picture], "attachments": ["a.gif"] },
            { "role": "assistant", "content": [{ "type": "thinking", "thinking": "Hm" }, call] },
            { "role": "user", "content": [result], "timestamp": "2026-01-02T03:04:05Z" },
            { "role": "assistant", "content": "<think>One", "_partial": true },
            { "role": "assistant", "content": "**Error:** quota\n\nWait", "_error": true },
        ],
        "context_messages": [{ "role": "user", "content": "[CONTEXT COMPACTION] Pets" }],
        "tool_calls": [{ "name": "cat", "snippet": "a", "assistant_msg_idx": 1 }],
    });
    vec![
        sample("sessions/450b404baa17"),
        sample("sessions/47ba8d09d1b6"),
        shapes,
    ]
}

fn assert_storable(old: &OldChat) {
    for message in &old.chat.messages {
        let stored = serde_json::to_string(message).unwrap();
        assert_eq!(&serde_json::from_str::<Message>(&stored).unwrap(), message);
        assert!((0.0..1e11).contains(&message.at), "{message:?}");
        assert!(
            !message.detail.lost_files.concat().contains('/'),
            "{message:?}"
        );
    }
}

fn folder_with(files: &[(&str, &[u8])]) -> (OldFolder, tempfile::TempDir) {
    let temporary = tempfile::tempdir().unwrap();
    fs::create_dir(temporary.path().join("sessions")).unwrap();
    for (name, bytes) in files {
        fs::write(temporary.path().join(name), bytes).unwrap();
    }
    (OldFolder::at(temporary.path()).unwrap(), temporary)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_mangled_export_is_refused_or_can_be_stored(file in mangled(chats())) {
        for chat in exported_chats(&file).unwrap_or_default() {
            OldChat::exported(&chat).iter().for_each(assert_storable);
        }
    }

    #[test]
    fn a_mangled_session_file_is_named_or_can_be_stored(
        file in mangled(chats()),
        earlier in mangled(chats()),
    ) {
        let earlier = String::from_utf8_lossy(&earlier).replace("snapshot\":false", "snapshot\":true");
        let (folder, _kept) = folder_with(&[
            ("sessions/last.json", &file),
            ("sessions/earlier.json", earlier.as_bytes()),
        ]);
        let mut notes = Notes::new();
        match folder.chat(&"last".to_owned().try_into().unwrap(), &mut notes) {
            Some((old, _)) => assert_storable(&old),
            None => prop_assert!(notes[0].contains("last.json")),
        }
    }

    #[test]
    fn mangled_settings_that_still_hold_a_password_never_open_the_server(
        file in mangled(vec![sample("settings")]),
    ) {
        let (folder, _kept) = folder_with(&[("settings.json", &file), (".pbkdf2_key", &[7; 32])]);
        let mut notes = Notes::new();
        prop_assert!(folder.preferences(&mut notes).is_some() || !notes.is_empty());
        let entry = format!("\"password_hash\":{}", sample("settings")["password_hash"]);
        if String::from_utf8_lossy(&file).contains(&entry) {
            prop_assert!(folder.password(&mut notes).is_some());
        }
    }

    #[test]
    fn each_row_of_a_mangled_list_is_taken_or_reported(
        file in mangled(vec![sample("projects"), sample("workspaces")]),
        name in "projects|workspaces|saved_prompts|passkeys",
    ) {
        let (folder, _kept) = folder_with(&[(&format!("{name}.json"), &file)]);
        let notes = &mut Notes::new();
        let taken = folder.filing(notes).len() + folder.prompts(notes).len() + folder.passkeys(notes).len();
        let rows = json::value(&file).ok().and_then(|rows| Some(rows.as_array()?.len()));
        prop_assert!(rows.unwrap_or(1) == taken || notes[0].contains(&name));
    }
}

#[test]
fn two_pictures_of_one_name_are_both_kept() {
    let prompt = |data: &str| {
        let part =
            json!({ "type": "image_url", "image_url": format!("data:image/png;base64,{data}") });
        json!({ "role": "user", "content": [part], "attachments": ["image.png"] })
    };
    let file = json!({ "messages": [prompt("AQ=="), prompt("Ag==")] });
    let old = OldChat::exported(&file).unwrap();
    let rows = old.chat.messages.iter();
    let shown = Vec::from_iter(rows.map(|row| old.pictures[&row.detail.lost_files[0]].clone()));
    assert_eq!(shown, [[1], [2]]);
}
