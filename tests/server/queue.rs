use serde_json::{Value, json};

use crate::support::*;

async fn enqueue(server: &Server, turn: &Turn, message: &str) -> Value {
    let body =
        json!({ "session_id": turn.session, "message": message, "idempotency_key": message });
    server.post("/api/chat/queue", body).await
}

async fn change(server: &Server, turn: &Turn, verb: &str, queued: &Value) -> u16 {
    let body =
        json!({ "session_id": turn.session, "queue_id": queued["queue_id"], "message": "edited" });
    server
        .try_post(&format!("/api/chat/queue/{verb}"), body)
        .await
        .0
}

/// The chat's prompts, once `count` of them have been answered.
async fn answered(server: &Server, turn: &Turn, count: usize) -> Vec<String> {
    eventually("the queue to drain", async || {
        let transcript = server.transcript(&turn.session).await;
        let prompts: Vec<_> = transcript
            .iter()
            .filter_map(|row| row.strip_prefix("user: "))
            .map(str::to_owned)
            .collect();
        (prompts.len() >= count).then_some(prompts)
    })
    .await
}

#[tokio::test]
async fn the_queue_drains_in_order_after_a_kill_with_nobody_watching() {
    let (mut server, hold, last) = (Server::new().await, unique(), unique());
    let prompt = format!("@say busy\n@hold {hold}");
    let turn = server.send(&prompt).await;
    server.events(&turn).await.until("token").await;
    let (first, second) = (
        enqueue(&server, &turn, "first").await,
        enqueue(&server, &turn, "second").await,
    );
    assert_eq!(
        enqueue(&server, &turn, &last).await,
        enqueue(&server, &turn, &last).await
    );
    assert_eq!(change(&server, &turn, "update", &first).await, 200);
    assert_eq!(change(&server, &turn, "remove", &second).await, 200);
    server.crash_and_restart().await;
    Agent::shared().release(&hold).await;

    assert_eq!(
        answered(&server, &turn, 3).await,
        [&prompt, "edited", &last]
    );
    assert_eq!(
        Agent::shared().history_before(&last).await[3],
        "echo: edited"
    );
    assert_eq!(change(&server, &turn, "update", &first).await, 409);
    assert_eq!(enqueue(&server, &turn, &last).await["queued"], false);
    assert_eq!(Agent::shared().model_requests(&last).await.len(), 1);
}

#[tokio::test]
async fn a_stop_pauses_the_queue_until_one_of_its_messages_is_sent() {
    let server = Server::new().await;
    let turn = server.send("@count 3000 20").await;
    enqueue(&server, &turn, "first").await;
    let second = enqueue(&server, &turn, "second").await;
    server.cancel(&turn).await;
    let session = server.events(&turn).await.until("cancel").await["session"].take();
    assert_eq!(session["active_stream_id"], Value::Null);
    let queue = server
        .get(&format!("/api/chat/queue?session_id={}", turn.session))
        .await;
    assert_eq!(
        (
            &queue["queue"][0]["message"],
            &queue["queue"][1]["queue_id"]
        ),
        (&json!("first"), &second["queue_id"])
    );

    change(&server, &turn, "send", &second).await;
    assert_eq!(answered(&server, &turn, 3).await[1..], ["second", "first"]);
}

#[tokio::test]
async fn the_queue_has_a_limit_and_goes_with_its_chat() {
    let (server, word) = (Server::new().await, unique());
    let turn = server.send("@count 3000 20").await;
    for n in 0..50 {
        enqueue(&server, &turn, &format!("{word} {n}")).await;
    }
    let (status, refusal) = server
        .try_post(
            "/api/chat/queue",
            json!({ "session_id": turn.session, "message": "more" }),
        )
        .await;
    assert_eq!(
        (status, &refusal["error"]),
        (409, &json!("50 messages are already waiting in this chat."))
    );
    server
        .post("/api/session/delete", json!({ "session_id": turn.session }))
        .await;
    assert_eq!(server.get("/health").await["active_runs"], 0);
    assert!(Agent::shared().model_requests(&word).await.is_empty());
}
