use serde_json::{Value, json};

use crate::support::*;

async fn three_exchanges() -> (Server, String) {
    let server = Server::new().await;
    let id = server.new_session().await;
    for message in ["one", "two", "three"] {
        server.chat(&id, message).await;
    }
    (server, id)
}

async fn model_sees(server: &Server, id: &str) -> Vec<String> {
    let word = unique();
    server.chat(id, &word).await;
    Agent::shared().history_before(&word).await
}

async fn act(server: &Server, verb: &str, id: &str) -> Value {
    server
        .post(&format!("/api/session/{verb}"), json!({ "session_id": id }))
        .await
}

#[tokio::test]
async fn undo_retry_truncate_and_clear_change_what_the_model_sees() {
    let (server, id) = three_exchanges().await;
    assert_eq!(
        act(&server, "undo", &id).await,
        json!({ "ok": true, "removed_count": 2, "removed_preview": "three" })
    );
    assert_eq!(
        act(&server, "retry", &id).await,
        json!({ "ok": true, "last_user_text": "two", "removed_count": 2 })
    );
    assert_eq!(model_sees(&server, &id).await, ["one", "echo: one"]);

    let truncated = server
        .post(
            "/api/session/truncate",
            json!({ "session_id": id, "keep_count": 1 }),
        )
        .await;
    assert_eq!(truncated["session"]["user_message_count"], 1);
    assert_eq!(
        model_sees(&server, &id).await,
        ["one", "[No reply was given.]"]
    );

    assert_eq!(
        act(&server, "clear", &id).await["session"]["title"],
        "Untitled"
    );
    assert_eq!(
        act(&server, "undo", &id).await,
        json!({ "error": "Nothing to undo." })
    );
    assert_eq!(
        act(&server, "retry", &id).await,
        json!({ "error": "No previous message to retry." })
    );
    assert!(model_sees(&server, &id).await.is_empty());
}

#[tokio::test]
async fn a_bad_count_or_a_running_turn_removes_nothing() {
    let (server, hold) = (Server::new().await, unique());
    let turn = server
        .send(&format!("@say removed-text\n@hold {hold}"))
        .await;
    for keep in [json!(-1), json!(1.5), json!("1"), json!(null)] {
        let body = json!({ "session_id": turn.session, "keep_count": keep });
        assert_eq!(
            server.try_post("/api/session/truncate", body).await.0,
            400,
            "{keep}"
        );
    }
    assert_eq!(
        server
            .try_post("/api/session/clear", json!({ "session_id": turn.session }))
            .await
            .0,
        409
    );
    Agent::shared().release(&hold).await;
    assert_eq!(
        text_of(&server.events(&turn).await.all().await),
        "removed-text"
    );

    act(&server, "undo", &turn.session).await;
    assert_eq!(
        names(&server.events(&turn).await.all().await),
        ["done", "stream_end"]
    );
}

#[tokio::test]
async fn the_key_of_a_removed_message_is_refused_rather_than_ignored() {
    let server = Server::new().await;
    let id = server.new_session().await;
    let body = json!({ "session_id": id, "message": "hi", "idempotency_key": "k" });
    server.post("/api/chat", body.clone()).await;
    act(&server, "undo", &id).await;
    assert_eq!(server.try_post("/api/chat/start", body).await.0, 409);
}

#[tokio::test]
async fn a_branch_starts_from_a_point_and_then_goes_its_own_way() {
    let (server, id) = three_exchanges().await;
    let branch = server
        .post(
            "/api/session/branch",
            json!({ "session_id": id, "keep_count": 4 }),
        )
        .await;
    assert_eq!(
        (&branch["title"], &branch["parent_session_id"]),
        (&json!("one (fork)"), &json!(id))
    );
    let branch = branch["session_id"].as_str().unwrap();
    assert_eq!(server.session(branch).await["parent_session_id"], id);
    assert_eq!(server.transcript(&id).await.len(), 6);

    act(&server, "delete", &id).await;
    assert_eq!(
        model_sees(&server, branch).await,
        ["one", "echo: one", "two", "echo: two"]
    );
}

#[tokio::test]
async fn regenerate_replaces_the_last_reply_once() {
    let (server, word) = (Server::new().await, unique());
    let id = server.new_session().await;
    let revision = server.chat(&id, &word).await["session"]["regeneration_revision"].take();
    let body = json!({ "session_id": id, "regenerate": true, "regeneration_revision": revision });
    let stream = server.post("/api/chat/start", body.clone()).await["stream_id"].take();
    server
        .events(&Turn {
            session: id.clone(),
            stream: stream.as_str().unwrap().into(),
        })
        .await
        .until("done")
        .await;

    assert_eq!(server.try_post("/api/chat/start", body).await.0, 409);
    assert_eq!(server.transcript(&id).await.len(), 2);
    let requests = Agent::shared().model_requests(&word).await;
    assert_eq!(requests.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
}
