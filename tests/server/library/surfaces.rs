//! Conversations that the real agent has on its other surfaces.

use serde_json::{Value, json};

use crate::support::*;

/// A turn through the agent's own command line, which tags it with `source`.
async fn on_command_line(agent: &Agent, source: &str, prompt: &str) {
    let mut command = tokio::process::Command::new(&agent.program);
    command
        .args(["chat", "--quiet", "--source", source, "--query", prompt])
        .env("HERMES_HOME", &agent.home)
        .env("HOME", &agent.home);
    let output = command.current_dir(&agent.home).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

async fn as_another_client(agent: &Agent, session: &str, prompt: &str) {
    let body =
        json!({ "model": "hermes-agent", "messages": [{ "role": "user", "content": prompt }] });
    let request = http()
        .post(format!("{}/v1/chat/completions", agent.url))
        .bearer_auth(&agent.key)
        .header("x-hermes-session-id", session);
    request
        .json(&body)
        .send()
        .await
        .unwrap()
        .error_for_status()
        .unwrap()
        .text()
        .await
        .unwrap();
}

async fn found(server: &Server, word: &str) -> Value {
    let path = format!("/api/sessions/search?q={word}&depth=0");
    eventually(word, async || {
        server.get(&path).await["sessions"].get(0).cloned()
    })
    .await
}

#[tokio::test]
async fn they_are_listed_searched_kept_current_and_continued_without_being_taken() {
    let agent = Agent::with(json!({ "dashboard": "token" }));
    let mut server = Server::on_both(&agent, &[("AGENT_SESSIONS_POLL", "1")]).await;
    let own = server.new_session().await;
    server.chat(&own, "@say Ours").await;
    let mut changes = server.stream("/api/sessions/gateway/stream").await;
    tokio::join!(
        on_command_line(&agent, "smart-fridge", "@say Buy kefir"),
        as_another_client(&agent, "relay-1", "@say My cat is Miso")
    );

    let unknown = found(&server, "kefir").await;
    assert_has(
        &unknown,
        json!({ "is_cli_session": true, "raw_source": "smart-fridge", "session_source": "other" }),
    );
    assert!(
        server
            .page("/")
            .await
            .contains(text(&unknown["source_label"]))
    );
    assert_has(
        &found(&server, "Miso").await,
        json!({ "session_id": "relay-1", "raw_source": "api_server" }),
    );
    assert_has(
        &server.get("/api/sessions").await,
        json!({ "cli_session_count": 2, "webui_session_count": 1 }),
    );
    while !changes
        .until("sessions_changed")
        .await
        .to_string()
        .contains("relay-1")
    {}

    // Read while its client is in the middle of a turn.
    let hold = unique();
    let looking = async {
        eventually("the model to be asked", async || {
            (!agent.model_requests(&hold).await.is_empty()).then_some(())
        })
        .await;
        assert!(server.page("/session/relay-1").await.contains("Miso"));
        agent.release(&hold).await;
    };
    let prompt = format!("@hold {hold}\n@say She is grey");
    tokio::join!(as_another_client(&agent, "relay-1", &prompt), looking);
    assert_eq!(
        server.settled("relay-1", 4).await[3],
        "assistant: She is grey"
    );

    for transport in ["gateway", "runs"] {
        server.change_transport(transport).await;
        let word = unique();
        assert_eq!(
            server.chat("relay-1", &format!("{word}\n@say Here")).await["answer"],
            "Here"
        );
        assert!(
            agent.last_request(&word).await.contains("She is grey"),
            "{transport}"
        );
    }
    assert_eq!(agent.rows("relay-1").await.len(), 4);

    let gone = text(&unknown["session_id"]);
    server
        .post("/api/session/delete", json!({ "session_id": gone }))
        .await;
    server.crash_and_restart().await;
    as_another_client(&agent, "relay-2", "@say Last of all").await;
    found(&server, "Last of all").await;
    let listed = server.get("/api/sessions").await["sessions"].take();
    assert_eq!(column(&listed, "session_id"), ["relay-2", "relay-1", &own]);
    assert_has(
        &server
            .post(
                "/api/session/import_cli",
                json!({ "session_id": "relay-2" }),
            )
            .await,
        json!({ "imported": false, "session": { "message_count": 2 } }),
    );
    server
        .refuses(
            "/api/session/import_cli",
            json!({ "session_id": "none" }),
            404,
            "Session not found in CLI store",
        )
        .await;
    server
        .post("/api/settings", json!({ "show_cli_sessions": false }))
        .await;
    assert!(
        !column(&server.get("/api/sessions").await["sessions"], "session_id").contains(&"relay-2")
    );
}

#[tokio::test]
async fn an_import_fills_in_a_followed_chat_and_keeps_what_was_done_with_it() {
    let agent = Agent::with(json!({}));
    let server = Server::on(&agent, &[("AGENT_SESSIONS_POLL", "1")]).await;
    as_another_client(&agent, "followed", "@say Seen by the agent").await;
    found(&server, "Seen by the agent").await;
    let mut answer = Value::Null;
    for route in ["session/pin", "session/rename", "share/create"] {
        answer = server
            .post(
                &format!("/api/{route}"),
                json!({ "session_id": "followed", "title": "Mine" }),
            )
            .await;
    }
    let old = OldState::empty();
    old.chat(
        "followed",
        json!({ "title": "Old", "messages": [{ "role": "user", "content": "Only in the file" }] }),
    );
    assert!(server.run_beside(&["import", old.files.path()], "").await.0);
    assert_has(
        &server.session("followed").await,
        json!({ "title": "Mine", "pinned": true, "share_token": answer["share"]["token"], "messages": [{ "content": "Only in the file" }] }),
    );
}
