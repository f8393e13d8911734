//! The rows on what can happen during a reply.

use serde_json::json;

use super::{manual_says, worked};
use crate::support::*;

pub async fn approvals(server: Server, transport: &str) {
    let (folder, directive) = server.doomed_folder();
    let turn = server.send(&directive).await;
    let mut events = server.events(&turn).await;
    if manual_says(transport, "ask for approval") {
        let approval = events.until("approval").await;
        assert!(folder.exists());
        assert_eq!(
            server.respond(&turn, &approval, "session").await["ok"],
            true
        );
        events.until("done").await;
        let (next, directive) = server.doomed_folder();
        server.chat(&turn.session, &directive).await;
        assert!(!folder.exists() && !next.exists());
    } else {
        assert_eq!(events.until("tool_complete").await["held_back"], true);
        events.until("done").await;
        assert!(
            folder.exists()
                && server
                    .page(&format!("/session/{}", turn.session))
                    .await
                    .contains("Held back")
        );
        assert!(!worked(
            server
                .try_post("/api/session/yolo", json!({ "session_id": turn.session }))
                .await,
            transport
        ));
    }
}

pub async fn questions(server: Server, transport: &str) {
    let word = unique();
    let turn = server
        .send(&format!(
            "{word}\n{}",
            r#"@tool clarify {"question":"Which?","choices":["red","blue"]}"#
        ))
        .await;
    let (mut events, mut was_asked) = (server.events(&turn).await, false);
    while let Some(event) = events.next().await {
        if event.name == "clarify" {
            assert_eq!(event.data["choices_offered"], json!(["red", "blue"]));
            server
                .post(
                    "/api/clarify/respond",
                    json!({ "session_id": turn.session, "response": "teal" }),
                )
                .await;
            was_asked = true;
        }
    }
    assert_eq!(
        was_asked,
        manual_says(transport, "ask questions, or for a password")
    );
    assert_eq!(
        Agent::shared().last_request(&word).await.contains("teal"),
        was_asked
    );
}

pub async fn stopping(server: Server, transport: &str) {
    let (hold, word) = (unique(), unique());
    let turn = server
        .send(&format!("@say {word} \n@hold {hold}\n@say rest"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text(&word).await;
    let stopped = worked(
        server
            .try_get(&format!("/api/chat/cancel?stream_id={}", turn.stream))
            .await,
        transport,
    );
    assert_eq!(stopped, manual_says(transport, "stop a reply"));
    if stopped {
        events.until("cancel").await;
        assert_eq!(
            server.transcript(&turn.session).await[1],
            format!("assistant: {word}")
        );
    }
    Agent::shared().release(&hold).await;
    server.settled(&turn.session, 2).await;
    let next = unique();
    assert_eq!(
        server.chat(&turn.session, &next).await["answer"],
        format!("echo: {next}")
    );
    assert_eq!(
        Agent::shared()
            .last_request(&next)
            .await
            .matches(&word)
            .count(),
        2
    );
}

pub async fn steering(server: Server, transport: &str) {
    let (gate, word, steer) = (server.workspace().join("gate"), unique(), unique());
    let turn = server.send(&format!("{word}\n{}", gated(&gate))).await;
    let mut events = server.events(&turn).await;
    events.until("tool").await;
    let answer = server
        .post(
            "/api/chat/steer",
            json!({ "session_id": turn.session, "text": steer }),
        )
        .await;
    assert_eq!(answer["accepted"], manual_says(transport, "steer a reply"));
    std::fs::write(gate, "").unwrap();
    events.until("done").await;
    assert_eq!(
        answer["accepted"],
        Agent::shared().last_request(&word).await.contains(&steer)
    );
    assert_eq!(
        server
            .get(&format!("/api/chat/queue?session_id={}", turn.session))
            .await["queue"],
        json!([])
    );
    assert_eq!(server.session(&turn.session).await["user_message_count"], 1);
}

pub async fn live_reasoning(server: Server, transport: &str) {
    let hold = unique();
    let turn = server
        .send(&format!("@think pondering\n@say Begun. \n@hold {hold}"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text("Begun").await;
    assert_eq!(
        names(&events.seen).contains(&"reasoning"),
        manual_says(transport, "show reasoning live")
    );
    Agent::shared().release(&hold).await;
    assert_eq!(
        events.until("done").await["session"]["messages"][1]["reasoning"],
        "pondering"
    );
}

pub async fn restarts(mut server: Server, transport: &str) {
    let (agent, [first, second]) = (Agent::shared(), [unique(), unique()]);
    let script = format!(
        "@say Before.\n{}\n@count 5 0\n@hold {first}\n@count 40 5 5\n@hold {second}\n@count 5 0 45",
        terminal("true")
    );
    let turn = server.send(&script).await;
    server.events(&turn).await.until_text("w4 ").await;
    server.kill().await;
    agent.release(&first).await;
    server.start_again().await;
    let mut events = server.events(&turn).await;
    let survives = manual_says(transport, "finish a reply across a restart");
    if manual_says(transport, "rejoin the live text") {
        events.until_text("w44").await;
    } else if survives {
        assert_eq!(events.until("warning").await["reason"], "catching_up");
        assert!(!text_of(&events.seen).contains("w44"));
    } else {
        assert_eq!(events.until("apperror").await["type"], "interrupted");
        assert!(
            server.transcript(&turn.session).await[3]
                .starts_with(&format!("assistant: {}", words(5)))
        );
    }
    agent.release(&second).await;
    if survives {
        events.until("done").await;
        assert_eq!(
            text_of(&events.seen).trim(),
            format!("Before.\n\n{}", words(50))
        );
        assert_eq!(
            server.transcript(&turn.session).await[3..],
            [format!("assistant: {}", words(50))]
        );
    }
    assert_eq!(agent.model_requests(&first).await.len(), 2);
}
