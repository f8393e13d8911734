use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_first_turn_has_the_original_s_events_and_fields() {
    let server = Server::via("gateway").await;
    let id = server.new_session().await;
    let message = format!("@think Hm\n{}\n@say Done", terminal("echo hi"));
    let started = server
        .post(
            "/api/chat/start",
            json!({ "session_id": id, "message": message }),
        )
        .await;
    assert_keys(
        &started,
        "stream_id session_id pending_started_at turn_id title",
    );
    let stream = text(&started["stream_id"]);
    assert_eq!(stream.len(), 32);
    let events = server
        .stream(&format!(
            "/api/chat/stream?stream_id={stream}&replay=1&after_seq=0"
        ))
        .await
        .all()
        .await;
    let data = |name: &str| {
        &events
            .iter()
            .find(|event| event.name == name)
            .unwrap_or_else(|| panic!("no {name}"))
            .data
    };

    assert_eq!(
        (&*events[0].name, &events[0].id),
        ("context_status", &format!("{stream}:1"))
    );
    let last: Vec<_> = events[events.len() - 4..]
        .iter()
        .map(|event| &*event.name)
        .collect();
    assert_eq!(last, ["done", "title_status", "title", "stream_end"]);
    assert_has(
        data("tool"),
        json!({ "event_type": "tool.started", "name": "terminal", "args": { "command": "echo hi" } }),
    );
    assert_has(
        data("tool_complete"),
        json!({ "event_type": "tool.completed", "tid": data("tool")["tid"], "is_error": false }),
    );
    assert_keys(data("metering"), "session_id tps tps_available usage");
    let usage = "input_tokens output_tokens estimated_cost cache_read_tokens cache_write_tokens duration_seconds tps ttft_ms used_model context_length threshold_tokens last_prompt_tokens";
    assert_keys(&data("done")["usage"], usage);
    assert_keys(data("title_status"), "session_id status");
    let status = server
        .get(&format!("/api/chat/stream/status?stream_id={stream}"))
        .await;
    assert_has(
        &status,
        json!({ "active": false, "replay_available": true, "journal": { "session_id": id, "terminal": true, "last_event": "stream_end" } }),
    );
    assert_keys(
        &status["journal"],
        "run_id last_seq last_event_id terminal_state",
    );
}

#[tokio::test]
async fn idle_and_unknown_things_answer_as_the_original_does() {
    let server = Server::without_agent(&[]).await;
    let id = server.new_session().await;
    let blank = json!({ "session_id": id, "message": "  " });
    server
        .refuses("/api/chat/start", blank.clone(), 400, "message is required")
        .await;
    server
        .refuses("/api/chat", blank, 400, "empty message")
        .await;
    server
        .refuses_get("/api/chat/stream?stream_id=none", 404, "stream not found")
        .await;
    assert_has(
        &server.get("/api/chat/stream/status?stream_id=none").await,
        json!({ "active": false, "stream_id": "none", "replay_available": false }),
    );
    assert_eq!(
        server.get("/api/chat/cancel?stream_id=none").await,
        json!({ "ok": true, "cancelled": false, "stream_id": "none" })
    );
    assert_eq!(server.try_get("/api/chat/cancel").await.0, 400);
    assert_has(
        &server
            .post("/api/chat/steer", json!({ "session_id": id, "text": "x" }))
            .await,
        json!({ "accepted": false, "fallback": "not_running" }),
    );
    assert_eq!(
        server
            .try_post("/api/chat/steer", json!({ "session_id": id }))
            .await
            .0,
        400
    );
    assert_eq!(
        server.get("/api/approval/pending?session_id=none").await,
        json!({ "pending": null, "pending_count": 0 })
    );
    assert_eq!(
        server
            .post("/api/approval/respond", json!({ "session_id": "none" }))
            .await["ok"],
        true
    );
    assert_eq!(
        server
            .try_post(
                "/api/approval/respond",
                json!({ "session_id": id, "choice": "maybe" })
            )
            .await
            .0,
        400
    );
    assert_eq!(
        server
            .try_post(
                "/api/clarify/respond",
                json!({ "session_id": id, "response": " " })
            )
            .await
            .0,
        400
    );
    assert_eq!(
        server
            .get(&format!("/api/session/yolo?session_id={id}"))
            .await,
        json!({ "yolo_enabled": false })
    );
}

#[tokio::test]
async fn pretend_approvals_and_questions_queue_for_test_suites() {
    let server = Server::without_agent(&[]).await;
    let mut events = server.stream("/api/approval/stream?session_id=suite").await;
    assert_eq!(
        events.until("initial").await,
        json!({ "pending": null, "pending_count": 0 })
    );
    for command in ["first", "second"] {
        let answer = server
            .get(&format!(
                "/api/approval/inject_test?session_id=suite&pattern_key=k&command={command}"
            ))
            .await;
        assert_eq!(answer, json!({ "ok": true, "session_id": "suite" }));
    }
    assert_eq!(
        events.until("approval").await["pending"]["command"],
        "first"
    );
    let pending = async |kind: &str| {
        server
            .get(&format!("/api/{kind}/pending?session_id=suite"))
            .await
    };
    assert_has(
        &pending("approval").await,
        json!({ "pending_count": 2, "pending": { "command": "first", "pattern_key": "k", "pattern_keys": ["k"] } }),
    );
    assert_eq!(
        server
            .post(
                "/api/approval/respond",
                json!({ "session_id": "suite", "approval_id": "wrong" })
            )
            .await["ok"],
        false
    );
    assert_eq!(
        server
            .post(
                "/api/approval/respond",
                json!({ "session_id": "suite", "choice": "once" })
            )
            .await,
        json!({ "ok": true, "choice": "once" })
    );
    assert_has(
        &pending("approval").await,
        json!({ "pending_count": 1, "pending": { "command": "second" } }),
    );

    server
        .get("/api/clarify/inject_test?session_id=suite&question=Colour&choices=red&choices=blue")
        .await;
    let question = pending("clarify").await["pending"].take();
    assert_has(
        &question,
        json!({ "kind": "clarify", "question": "Colour", "choices_offered": ["red", "blue"], "session_id": "suite" }),
    );
    assert_keys(
        &question,
        "clarify_id requested_at timeout_seconds expires_at",
    );
    let answer =
        json!({ "session_id": "suite", "answer": "red", "clarify_id": question["clarify_id"] });
    assert_eq!(
        server.post("/api/clarify/respond", answer.clone()).await,
        json!({ "ok": true, "response": "red" })
    );
    let (status, stale) = server.try_post("/api/clarify/respond", answer).await;
    assert_eq!(status, 409);
    assert_has(&stale, json!({ "ok": false, "stale": true }));
}
