//! What waits in every chat, and replies that nobody has seen.

use serde_json::json;

use super::inbox_when;
use crate::support::*;

#[tokio::test]
async fn requests_of_all_chats_wait_in_the_inbox_and_their_replies_follow() {
    let server = Server::via("gateway").await;
    let (folder, deleting) = server.doomed_folder();
    let deleting = server.send(&format!("{deleting}\n@say Cleared")).await;
    server.next_approval(&deleting).await;
    let asking = server
        .send("@tool clarify {\"question\":\"Which colour?\"}\n@fail 400")
        .await;
    let inbox = inbox_when(&server, |inbox| inbox["waiting"][1].is_object()).await;
    assert_has(
        &inbox,
        json!({ "count": 2, "replies": [], "waiting": [
            { "session_id": deleting.session, "approvals": [{ "command": format!("rm -rf {}", folder.display()) }], "questions": [] },
            { "session_id": asking.session, "approvals": [], "questions": [{ "question": "Which colour?" }] },
        ] }),
    );
    assert!(
        server
            .page("/connection")
            .await
            .contains(r#"data-count="2""#)
    );

    server
        .respond(&deleting, &inbox["waiting"][0]["approvals"][0], "once")
        .await;
    let first = inbox_when(&server, |inbox| inbox["replies"][0].is_object()).await;
    assert_has(
        &first["replies"],
        json!([{ "session_id": deleting.session, "text": "Cleared", "failed": false }]),
    );
    let question = &inbox["waiting"][1]["questions"][0]["clarify_id"];
    server
        .post(
            "/api/clarify/respond",
            json!({ "session_id": asking.session, "clarify_id": question, "response": "Red" }),
        )
        .await;
    inbox_when(&server, |inbox| inbox["replies"][1].is_object()).await;

    // What came after the listing stays unread.
    assert_eq!(
        server
            .post("/api/inbox/read", json!({ "until": first["at"] }))
            .await["count"],
        1
    );
    assert_has(
        &server.get("/api/inbox").await,
        json!({ "waiting": [], "replies": [{ "session_id": asking.session, "failed": true }] }),
    );
    assert_eq!(server.session(&deleting.session).await["unread"], false);

    server
        .post(
            "/api/session/archive",
            json!({ "session_id": asking.session, "archived": true }),
        )
        .await;
    assert_has(
        &server.get("/api/inbox").await,
        json!({ "count": 0, "replies": [] }),
    );
}
