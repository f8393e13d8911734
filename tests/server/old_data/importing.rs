use serde_json::json;

use crate::support::*;

const ALL: &str = "/api/sessions?include_archived=1";
const CHECKSUMS: &str = "find . -type f ! -name 'webui.*' ! -name '*.lock' ! -path '*/.imported/*' -exec cksum {} + | sort";

fn exchange(prompt: &str) -> serde_json::Value {
    json!({ "title": prompt, "messages": [{ "role": "user", "content": prompt }, { "role": "assistant", "content": "Yes." }] })
}

#[tokio::test]
async fn the_sample_arrives_whole_and_its_files_never_change() {
    let old = OldState::sample().without_password();
    let before = old.files.sh(CHECKSUMS);
    let (mut server, files) = old.serve(&[]).await;

    let list = server.get("/api/sessions").await;
    assert_has(
        &list,
        json!({ "archived_count": 1, "webui_session_count": 7 }),
    );
    assert_has(
        &list["sessions"][0],
        json!({ "session_id": "335d718316d1", "pinned": true }),
    );
    for row in server.get(ALL).await["sessions"].as_array().unwrap() {
        let id = text(&row["session_id"]);
        let stored: serde_json::Value =
            serde_json::from_str(&files.read(&format!("sessions/{id}.json"))).unwrap();
        let session = server.session(id).await;
        for key in "title workspace model pinned archived project_id manual_title input_tokens output_tokens".split(' ') {
            assert_has(&session, json!({ key: stored[key] }));
        }
        assert_eq!(
            column(&session["messages"], "role"),
            column(&stored["messages"], "role"),
            "{id}"
        );
        assert_eq!(
            column(&session["messages"], "content").last(),
            column(&stored["messages"], "content").last()
        );
        assert!(
            (session["created_at"].as_f64().unwrap() - stored["created_at"].as_f64().unwrap())
                .abs()
                < 0.001
        );
    }
    assert_has(
        &server.session("450b404baa17").await["tool_calls"],
        json!([{ "name": "terminal" }, { "name": "read_file" }]),
    );
    assert!(text(&server.session("95bb64b7ea7c").await["messages"][1]["reasoning"]).contains("17"));
    assert_has(
        &server.get("/api/projects").await["projects"],
        json!([{ "project_id": "715a5cafe3e2", "name": "Launch", "color": "#7cb9ff" }, { "name": "Someday", "color": null }]),
    );
    assert_has(
        &server.get("/api/workspaces").await["workspaces"],
        json!([{ "name": "Home" }, { "name": "Website" }]),
    );
    assert_has(
        &server.get("/api/settings").await,
        json!({ "theme": "light", "send_key": "ctrl+enter" }),
    );
    let attachment = server
        .page("/api/attachment?session_id=47ba8d09d1b6&name=expenses_2026.csv")
        .await;
    assert_eq!(
        attachment,
        files.read("attachments/47ba8d09d1b6/expenses_2026.csv")
    );

    server
        .post(
            "/api/session/delete",
            json!({ "session_id": "47ba8d09d1b6" }),
        )
        .await;
    server
        .post(
            "/api/projects/delete",
            json!({ "project_id": "715a5cafe3e2" }),
        )
        .await;
    server
        .post("/api/settings", json!({ "theme": "dark" }))
        .await;
    server.crash_and_restart().await;
    let (succeeded, said) = server.run_beside(&["import", files.path()], "").await;
    assert!(
        succeeded && said.contains("Imported 0 chats") && said.contains("passed over 8 chats"),
        "{said}"
    );
    assert_eq!(server.titles(ALL).await.len(), 7);
    assert_has(
        &server.get("/api/projects").await["projects"],
        json!([{ "name": "Someday" }]),
    );
    assert_eq!(server.get("/api/settings").await["theme"], "dark");
    assert_eq!(files.sh(CHECKSUMS), before);
}

#[tokio::test]
async fn a_damaged_file_is_named_and_the_rest_goes_on() {
    let old = OldState::empty();
    old.chat("whole", exchange("Whole"))
        .chat("gone", exchange("Deleted there"));
    old.files
        .write("sessions/cut.json", r#"{"title": "Cut", "messages": [{"ro"#)
        .write("sessions/mended.json", [0; 40])
        .write(
            "sessions/mended.json.bak",
            exchange("From the copy").to_string(),
        )
        .write(
            "sessions/marked.json",
            format!("\u{feff}{}\r\n", exchange("With a BOM")),
        )
        .write(
            "sessions/whole.json.tmp.12",
            exchange("Leftover").to_string(),
        )
        .write(
            "sessions/_deleted_webui_sessions.json",
            r#"{"version":1,"ids":["gone"]}"#,
        )
        .write("projects.json", "[{");
    let (server, _) = old.serve(&[]).await;

    let mut titles = server.titles(ALL).await;
    titles.sort();
    assert_eq!(titles, ["From the copy", "Whole", "With a BOM"]);
    let log = server.process.log();
    for name in [
        "cut.json",
        "mended.json was read from its .bak",
        "projects.json",
    ] {
        assert!(log.contains(name), "{name}: {log}");
    }
}

#[tokio::test]
async fn an_import_that_is_cut_off_goes_on_and_a_chat_deleted_meanwhile_stays_deleted() {
    let mut server = Server::without_agent(&[]).await;
    let state = Folder::new(server.home.path().join(".hermes/webui"));
    server.kill().await;
    for n in 0..250 {
        state.write(
            &format!("sessions/c{n}.json"),
            exchange(&format!("Chat {n}")).to_string(),
        );
    }
    let full_disk = "CREATE TRIGGER full BEFORE INSERT ON sessions WHEN (SELECT count(*) FROM sessions) >= 150 BEGIN SELECT raise(FAIL, 'disk full'); END";
    server.database().execute_batch(full_disk).unwrap();
    server.start_again().await;
    let first = server.get(ALL).await["sessions"].take();
    assert_eq!(first.as_array().unwrap().len(), 100);
    assert!(server.process.log().contains("goes on at the next start"));
    server
        .post(
            "/api/session/delete",
            json!({ "session_id": first[0]["session_id"] }),
        )
        .await;

    server
        .database()
        .execute_batch("DROP TRIGGER full")
        .unwrap();
    server.crash_and_restart().await;
    let all = server.get(ALL).await["sessions"].take();
    assert_eq!(all.as_array().unwrap().len(), 249);
    assert!(
        all.as_array()
            .unwrap()
            .iter()
            .all(|row| row["message_count"] == 2 && row["session_id"] != first[0]["session_id"])
    );
}

#[tokio::test]
async fn import_by_hand_has_a_dry_run_and_names_a_wrong_folder() {
    let (server, old) = (
        Server::without_agent(&[]).await,
        OldState::sample().without_password(),
    );
    let (succeeded, said) = server
        .run_beside(&["import", old.files.path(), "--dry-run"], "")
        .await;
    assert!(
        succeeded && said.contains("Would import 8 chats with 22 messages"),
        "{said}"
    );
    assert!(server.titles(ALL).await.is_empty());

    let (succeeded, said) = server.run_beside(&["import", old.files.path()], "").await;
    assert!(
        succeeded && said.contains("Imported 8 chats with 22 messages"),
        "{said}"
    );
    drop(old);
    assert_eq!(
        server.titles("/api/sessions/search?q=canberra").await,
        ["Capital of Australia"]
    );
    assert!(
        server
            .page("/api/attachment?session_id=47ba8d09d1b6&name=expenses_2026.csv")
            .await
            .contains(',')
    );

    let (succeeded, said) = server
        .run_beside(&["import", server.workspace().to_str().unwrap()], "")
        .await;
    assert!(
        !succeeded && said.contains("is not a state folder"),
        "{said}"
    );
}

#[tokio::test]
async fn the_chats_of_another_profile_are_kept_apart() {
    let (old, mut theirs) = (OldState::empty(), exchange("Theirs"));
    theirs["profile"] = json!("work");
    old.chat("mine", exchange("Mine")).chat("theirs", theirs);
    let (server, _) = old.serve(&[]).await;

    assert_has(
        &server.get("/api/sessions").await,
        json!({ "sessions": [{ "title": "Mine" }], "other_profile_count": 1, "active_profile": "default" }),
    );
    assert_eq!(server.titles("/api/sessions?all_profiles=1").await.len(), 2);
    let (status, answer) = server.try_get("/api/session?session_id=theirs").await;
    assert_eq!(
        (status, text(&answer["code"])),
        (409, "session_profile_mismatch")
    );
    server
        .refuses(
            "/api/session/pin",
            json!({ "session_id": "theirs" }),
            404,
            "Session not found",
        )
        .await;

    let at_work = Caller::new(&[("cookie", "hermes_profile=work")]);
    assert_has(
        &at_work.get(&server, "/api/sessions").await.1,
        json!({ "sessions": [{ "title": "Theirs" }], "active_profile": "work" }),
    );
    let (status, answer) = at_work
        .post(
            &server,
            "/api/chat/start",
            json!({ "session_id": "theirs", "message": "Hi" }),
        )
        .await;
    assert!(
        status == 409 && text(&answer["error"]).contains("work"),
        "{answer}"
    );
}

#[tokio::test]
async fn chats_on_a_disk_that_was_not_mounted_come_at_the_next_start() {
    let old = OldState::sample().without_password();
    old.files.sh("mv sessions unmounted; ln -s disk sessions");
    let (mut server, files) = old.serve(&[]).await;
    assert!(server.titles("/api/sessions").await.is_empty());
    files.sh("mv unmounted disk");
    server.crash_and_restart().await;
    assert!(
        server
            .titles("/api/sessions")
            .await
            .contains(&"Capital of Australia".to_owned())
    );
}
