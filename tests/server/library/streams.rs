use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn the_list_stream_tells_of_each_change() {
    let server = Server::without_agent(&[]).await;
    let id = server.seed("Chat", &["x"]).await;
    let (mut events, mut version) = (server.stream("/api/sessions/events").await, 0);
    for route in ["pin", "rename", "archive", "delete"] {
        server
            .post(
                &format!("/api/session/{route}"),
                json!({ "session_id": id, "title": "New" }),
            )
            .await;
        let change = events.until("sessions_changed").await;
        assert_has(&change, json!({ "type": "sessions_changed" }));
        assert!(
            change["reason"].is_string() && change["version"].as_u64().unwrap() > version,
            "{change}"
        );
        version = change["version"].as_u64().unwrap();
    }
    assert_eq!(server.try_get("/api/sessions/gateway/stream").await.0, 503);
    server
        .post("/api/settings", json!({ "show_cli_sessions": false }))
        .await;
    server
        .refuses_get(
            "/api/sessions/gateway/stream",
            404,
            "agent sessions not enabled",
        )
        .await;
}

#[tokio::test]
async fn a_chat_s_streams_carry_turn_after_turn_and_resume() {
    let server = Server::new().await;
    let id = server.new_session().await;
    let path = format!("/api/sessions/{id}/events");
    let (mut turns, mut news) = (
        server.stream(&path).await,
        server
            .stream(&format!("/api/session/stream?session_id={id}"))
            .await,
    );
    assert_eq!(news.until("initial").await["session_id"], id);
    for word in ["One", "Two"] {
        let turn = server.send_in(&id, &format!("@say {word}")).await;
        assert_has(
            &news.until("server_turn_started").await,
            json!({ "session_id": id, "stream_id": turn.stream }),
        );
        turns.until("stream_end").await;
    }
    assert_eq!(text_of(&turns.seen), "OneTwo");

    let cursor = &turns
        .seen
        .iter()
        .find(|event| event.name == "done")
        .unwrap()
        .id;
    let mut resumed = server
        .stream(&format!("{path}?after_event_id={cursor}"))
        .await;
    resumed.until("done").await;
    assert_eq!(text_of(&resumed.seen), "Two");
    let mut lost = server
        .stream(&format!("{path}?after_event_id=other:1"))
        .await;
    assert_eq!(
        lost.until("session_snapshot").await["session"]["message_count"],
        4
    );
    server
        .refuses_get("/api/sessions/none/events", 404, "Session not found")
        .await;
}
