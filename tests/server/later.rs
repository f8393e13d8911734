//! The forms of agents later than 0.19.0. None can be installed, so these run on a fake.

use serde_json::{Value, json};

use crate::support::*;

async fn start(transport: &str) -> (LaterAgent, Server) {
    let agent = LaterAgent::start().await;
    let server = agent.server(transport, &[]).await;
    (agent, server)
}

fn request(id: &str, method: &str, mut params: Value) -> Value {
    params["session_id"] = json!("live");
    json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
}

fn approval(id: &str, command: &str) -> Value {
    request(
        id,
        "approval",
        json!({ "request_id": id, "command": command, "description": "risky", "choices": ["once", "deny"] }),
    )
}

#[tokio::test]
async fn questions_come_as_requests_and_are_answered_by_id() {
    let (agent, server) = start("gateway").await;
    let turn = server.send("hi").await;
    let mut events = server.events(&turn).await;
    agent.received("method", "prompt.submit").await;
    assert_eq!(
        agent.received("method", "client.capabilities").await["params"],
        json!({ "server_requests": true })
    );

    agent.send(approval("srq-1", "rm -rf a"));
    agent.send(approval("srq-2", "rm -rf b"));
    let (withdrawn, second) = (
        events.until("approval").await,
        events.until("approval").await,
    );
    agent.emit(
        "request.cancel",
        json!({ "id": "srq-1", "method": "approval", "reason": "timeout" }),
    );
    assert_eq!(
        events.until("approval_resolved").await,
        json!({ "approval_id": withdrawn["approval_id"], "outcome": "expired" })
    );
    assert_eq!(server.respond(&turn, &withdrawn, "once").await["ok"], false);
    server.respond(&turn, &second, "once").await;
    assert_eq!(
        agent.received("id", "srq-2").await["result"],
        json!({ "choice": "once" })
    );
    assert_eq!(agent.find("id", "srq-1"), None);

    let questions = json!([
        { "qid": "colour", "question": "Which colours?", "choices": ["red", "blue"], "multi_select": true },
        { "qid": "size", "question": "How large?" },
    ]);
    agent.send(request(
        "srq-3",
        "clarify",
        json!({ "questions": questions }),
    ));
    let asked = events.until("clarify").await;
    assert!(
        server
            .page(&format!("/session/{}", turn.session))
            .await
            .contains(r#"<input type="checkbox" name="0" value="blue">"#)
    );
    let form = server.request(
        reqwest::Method::POST,
        &format!(
            "/ui/chats/{}/questions/{}",
            turn.session,
            text(&asked["clarify_id"])
        ),
    );
    let form = form
        .header("content-type", "application/x-www-form-urlencoded")
        .body("0=red&0=blue&0=&1=huge");
    assert_eq!(Server::answer(form).await.0, 204);
    assert_eq!(
        agent.received("id", "srq-3").await["result"],
        json!({ "answers": { "colour": "red, blue", "size": "huge" } })
    );

    for (id, method, params, value) in [
        ("srq-4", "sudo", json!({ "command": "sudo ls" }), "hunter2"),
        ("srq-5", "secret", json!({ "env_var": "KEY" }), ""),
    ] {
        agent.send(request(id, method, params));
        let asked = events.until("secret").await;
        server.post("/api/secret/respond", json!({ "session_id": turn.session, "request_id": asked["request_id"], "value": value })).await;
        assert_eq!(
            agent.received("id", id).await["result"],
            json!({ "value": value })
        );
    }
    agent.send(request("srq-6", "terminal.read", json!({})));
    assert_eq!(agent.received("id", "srq-6").await["error"]["code"], -32601);
    agent.emit(
        "message.complete",
        json!({ "status": "complete", "text": "Done." }),
    );
    events.until("done").await;
    assert_eq!(
        server.transcript(&turn.session).await.last().unwrap(),
        "assistant: Done."
    );
}

#[tokio::test]
async fn open_requests_are_taken_from_the_resume() {
    let (agent, mut server) = start("gateway").await;
    let turn = server.send("hi").await;
    let mut events = server.events(&turn).await;
    agent.received("method", "prompt.submit").await;
    agent.emit("message.delta", json!({ "text": "One " }));
    agent.send(approval("srq-1", "gone meanwhile"));
    agent.send(approval("srq-2", "still open"));
    let (_, kept) = (
        events.until("approval").await,
        events.until("approval").await,
    );

    let open = [
        approval("srq-2", "still open"),
        request(
            "srq-3",
            "clarify",
            json!({ "questions": [{ "qid": "q", "question": "New?" }] }),
        ),
    ];
    agent.answers("session.resume", json!({ "session_id": "live", "running": true, "inflight": { "assistant": "One two " }, "open_requests": open }));
    server.crash_and_restart().await;
    assert_eq!(
        server.next_question(&turn, "clarify").await["question"],
        "New?"
    );
    let pending = server.pending(&turn).await;
    assert_eq!(
        (
            &pending["pending"]["approval_id"],
            &pending["pending_count"]
        ),
        (&kept["approval_id"], &json!(1))
    );
    server.respond(&turn, &kept, "deny").await;
    assert_eq!(
        agent.received("id", "srq-2").await["result"],
        json!({ "choice": "deny" })
    );
    let mut events = server.events(&turn).await;
    events.until("clarify").await;
    assert_eq!(text_of(&events.seen), "One two ");
}

#[tokio::test]
async fn runs_take_a_model_an_effort_and_steering() {
    let (agent, server) = start("runs").await;
    agent.answers("/api/model/options", json!({ "model": "a", "provider": "p", "providers": [{ "slug": "q", "name": "Q", "models": ["b"] }] }));
    agent.answers("/v1/runs/run_1/steer", json!({}));
    assert_eq!(
        server.get("/api/models").await["groups"][0]["models"][0]["id"],
        "@q:b"
    );
    let session = server.new_session().await;
    server
        .post(
            "/api/session/update",
            json!({ "session_id": session, "model": "@q:b" }),
        )
        .await;
    server
        .post(
            "/api/reasoning",
            json!({ "session_id": session, "effort": "high" }),
        )
        .await;
    let turn = server.send_in(&session, "hi").await;
    let run = agent.received("path", "/v1/runs").await;
    let body = &run["body"];
    assert_eq!(
        json!([body["model"], body["provider"], body["model_options"]]),
        json!(["b", "q", { "reasoning_effort": "high" }])
    );
    assert!(run["key"].is_string());

    let mut events = server.events(&turn).await;
    agent
        .stream(
            "",
            json!({ "event": "message.interim", "text": "Looking.", "already_streamed": false }),
        )
        .await;
    agent
        .stream("", json!({ "event": "tool.started", "tool": "terminal" }))
        .await;
    agent
        .stream(
            "",
            json!({ "event": "tool.completed", "tool": "terminal", "preview": "its start" }),
        )
        .await;
    assert_eq!(events.until("tool_complete").await["preview"], "its start");
    for words in ["read in time", "too late"] {
        assert_eq!(
            server
                .post(
                    "/api/chat/steer",
                    json!({ "session_id": session, "text": words })
                )
                .await["accepted"],
            true
        );
    }
    assert_eq!(
        agent.received("path", "/v1/runs/run_1/steer").await["body"],
        json!({ "input": "read in time" })
    );
    agent
        .stream(
            "",
            json!({ "event": "run.completed", "output": "Done.", "pending_steer": "too late" }),
        )
        .await;
    let stored = events.until("done").await["session"].take();
    assert_eq!(
        (
            &stored["messages"][1]["content"],
            &stored["pending_user_message"]
        ),
        (&json!("Looking."), &json!("too late"))
    );
    assert_eq!(stored["messages"][3]["_steering"], json!(["read in time"]));
}

#[tokio::test]
async fn a_runs_status_says_what_it_waits_for_and_that_it_was_interrupted() {
    let (agent, server) = start("runs").await;
    let turn = server.send("hi").await;
    agent
        .stream("", json!({ "event": "message.delta", "delta": "" }))
        .await;
    let call = json!({ "id": "c", "function": { "name": "terminal", "arguments": r#"{"command":"rm -rf a"}"# } });
    agent.answers(
        &format!("/api/sessions/{}/messages", turn.session),
        json!({ "data": [{ "id": 1, "role": "assistant", "tool_calls": [call] }] }),
    );
    let waiting = json!({ "command": "rm -rf a", "description": "recursive delete", "choices": ["once", "session", "deny"] });
    agent.answers("/v1/runs/run_1", json!({ "status": "waiting_for_approval", "last_event": "approval.request", "updated_at": 5.0, "approval": waiting }));
    agent.close_stream();
    let approval = server.next_approval(&turn).await;
    assert_eq!(
        (&approval["description"], &approval["choices"]),
        (&waiting["description"], &waiting["choices"])
    );
    agent.answers("/v1/runs/run_1", json!({ "status": "interrupted" }));
    assert_eq!(
        server.events(&turn).await.until("apperror").await["type"],
        "interrupted"
    );
}

#[tokio::test]
async fn the_session_stream_reports_failures_and_completions_stream_reasoning() {
    let (agent, server) = start("sessions").await;
    let mut events = server.events(&server.send("hi").await).await;
    agent
        .stream("tool.started", json!({ "tool_name": "terminal" }))
        .await;
    agent
        .stream("tool.failed", json!({ "tool_name": "terminal" }))
        .await;
    agent
        .stream("run.failed", json!({ "error": "HTTP 429: rate limit" }))
        .await;
    assert_eq!(events.until("tool_complete").await["is_error"], true);
    assert_eq!(events.until("apperror").await["type"], "rate_limit");

    let (agent, server) = start("completions").await;
    let mut events = server.events(&server.send("hi").await).await;
    agent
        .stream(
            "",
            json!({ "choices": [{ "delta": { "reasoning_content": "hm" } }] }),
        )
        .await;
    assert_eq!(events.until("reasoning").await["text"], "hm");
    let capabilities = server.get("/api/connection").await["capabilities"].take();
    assert!(
        capabilities
            .as_array()
            .unwrap()
            .iter()
            .any(|row| row["name"] == "live_reasoning" && row["available"] == true)
    );
}
