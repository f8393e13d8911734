//! Real files and frames with random parts replaced. Whatever is taken in must also be shown.

use serde_json::{Value, json};

use super::{Dice, assert_intact};
use crate::support::*;

const FILES: usize = 120;

fn oddities() -> Value {
    json!([
        null, true, 0, -1, 0.5, 1e300, -1e300, u64::MAX, i64::MIN, "", " ", "\u{0}", "NaN", "../..", "\u{feff}é\u{202e}😀\r\n", "<script>\"'`{{", "[System: ",
        "data:image/png;base64,=", "MEDIA:", "{\"", "x".repeat(3_000), "user", "tool", [], [null], [[]], [{}], ["a", 1], {}, { "type": "text" }, { "function": {} },
    ])
}

/// The address of each value in it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let below = match value {
        Value::Array(items) => Vec::from_iter(
            items
                .iter()
                .enumerate()
                .map(|(n, item)| (n.to_string(), item)),
        ),
        Value::Object(fields) => Vec::from_iter(
            fields
                .iter()
                .map(|(name, item)| (name.replace('~', "~0").replace('/', "~1"), item)),
        ),
        _ => Vec::new(),
    };
    let below = below
        .into_iter()
        .flat_map(|(name, item)| pointers(item, format!("{own}/{name}")));
    below
        .chain((!own.is_empty()).then(|| own.clone()))
        .collect()
}

fn mangled(dice: &mut Dice, samples: &[Value]) -> Value {
    let (mut value, oddities) = (dice.pick(samples).clone(), oddities());
    let places = pointers(&value, String::new());
    for _ in 0..=dice.below(places.len() / 4 + 1) {
        let other = value
            .pointer(dice.pick::<String>(&places))
            .cloned()
            .filter(|_| dice.below(4) == 0);
        if let Some(place) = value.pointer_mut(dice.pick::<String>(&places)) {
            *place = other.unwrap_or_else(|| dice.pick(oddities.as_array().unwrap()).clone());
        }
    }
    value
}

fn sample_chats() -> Vec<Value> {
    let read = |id| std::fs::read(format!("{}/sessions/{id}.json", OldState::SAMPLE)).unwrap();
    Vec::from(
        ["450b404baa17", "47ba8d09d1b6", "cc91561b61e4"]
            .map(|id| serde_json::from_slice(&read(id)).unwrap()),
    )
}

async fn assert_all_chats_show(server: &Server) {
    let listing = server
        .get("/api/sessions?include_archived=1&all_profiles=1")
        .await;
    let ids = column(&listing["sessions"], "session_id");
    assert!(ids.len() > FILES / 4, "only {} were taken in", ids.len());
    for id in ids {
        server.page(&format!("/session/{id}")).await;
        for route in [
            "session?",
            "session/export?",
            "session/export?format=md&",
            "session/export?format=html&",
        ] {
            let request = server.request(
                reqwest::Method::GET,
                &format!("/api/{route}session_id={id}"),
            );
            // As the page asks, which reaches every profile.
            let (status, answer) = Server::answer(request.header("referer", &server.url)).await;
            assert_eq!(status, 200, "{route} of {id}: {answer}");
        }
    }
    server.get("/api/sessions/search?q=the&depth=0").await;
    server.page("/ui/manage/inbox").await;
    assert_intact(server);
}

#[tokio::test]
async fn a_mangled_export_is_refused_or_shown() {
    let (server, mut dice, samples) = (
        Server::without_agent(&[]).await,
        Dice::new(),
        sample_chats(),
    );
    for _ in 0..FILES {
        let mut file = mangled(&mut dice, &samples);
        // The sample's own is not on this machine.
        file["workspace"] = json!(server.workspace());
        let (status, answer) = server.try_post("/api/session/import", file.clone()).await;
        assert!(
            status == 200 || (status < 500 && answer["error"].is_string()),
            "{status} {answer} for {file}"
        );
    }
    assert_all_chats_show(&server).await;
}

#[tokio::test]
async fn a_mangled_state_folder_is_imported_as_far_as_it_can_be() {
    let (old, mut dice, samples) = (OldState::empty(), Dice::new(), sample_chats());
    for n in 0..FILES {
        old.chat(&format!("old{n}"), mangled(&mut dice, &samples));
    }
    let (server, _files) = old.serve(&[]).await;
    server.import_ends().await;
    assert!(!server.process.log().contains("goes on at the next start"));
    assert_all_chats_show(&server).await;
}

#[tokio::test]
async fn a_mangled_manifest_never_takes_the_page_down() {
    let folder = tempfile::TempDir::new().unwrap();
    let files = Folder::new(&folder);
    files.sh(&format!(
        "cp -R '{}/extensions/.' .",
        env!("CARGO_MANIFEST_DIR")
    ));
    let (mut dice, sample) = (
        Dice::new(),
        [serde_json::from_str(&files.read("manifest.json")).unwrap()],
    );
    let server = Server::without_agent(&[
        ("EXTENSION_DIR", files.path()),
        ("EXTENSION_MANIFEST", "manifest.json"),
    ])
    .await;
    let mut outcomes = std::collections::HashSet::new();
    for _ in 0..FILES {
        files.write("manifest.json", mangled(&mut dice, &sample).to_string());
        outcomes.insert(server.get("/api/extensions/status").await["warnings"].to_string());
        server.page("/ui/settings/extensions").await;
        assert!(!server.page("/settings").await.contains("<script>\""));
    }
    assert!(
        outcomes.len() > 5,
        "the manifest was not read anew: {outcomes:?}"
    );
}

#[tokio::test]
async fn mangled_frames_of_a_run_never_leave_its_turn_open() {
    let frames = json!([
        { "event": "message.delta", "delta": "Hello " },
        { "event": "message.interim", "text": "Looking", "already_streamed": false },
        { "event": "tool.started", "tool": "terminal", "preview": "ls" },
        { "event": "tool.completed", "tool": "terminal", "duration": 0.5, "error": false, "preview": "{\"output\":\"a\"}" },
        { "event": "approval.request", "command": "rm -rf x", "description": "delete", "pattern_keys": ["delete"], "choices": ["once", "deny"], "timestamp": 1.5 },
    ]);
    let endings = [
        json!({ "event": "run.completed", "output": "Over", "usage": { "input_tokens": 1, "output_tokens": 2 }, "error": "none", "pending_steer": null }),
    ];
    let (proxy, mut dice) = (Proxy::new(Agent::shared()).await, Dice::new());
    let server = Server::on(Agent::shared(), &[("GATEWAY_BASE_URL", &proxy.url)]).await;
    for _ in 0..12 {
        let mut sent =
            Vec::from_iter((0..25).map(|_| mangled(&mut dice, frames.as_array().unwrap())));
        sent.push(mangled(&mut dice, &endings));
        proxy.once(
            "/events",
            Fault::Prefix(
                String::from_iter(sent.iter().map(|frame| format!("data: {frame}\n\n"))).leak(),
            ),
        );
        let turn = server.send("hello").await;
        let events = server.events(&turn).await.all().await;
        assert!(
            names(&events).contains(&"done"),
            "{:?} after {}",
            events.last(),
            json!(sent)
        );
        server.page(&format!("/session/{}", turn.session)).await;
    }
    assert!(!server.process.log().contains("panicked"));
}
