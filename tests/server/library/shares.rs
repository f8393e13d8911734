use base64::prelude::*;
use serde_json::json;

use super::SECRET;
use crate::support::*;

#[tokio::test]
async fn a_share_is_a_public_masked_snapshot_until_it_is_revoked() {
    let server = Server::without_agent(&[]).await;
    let files = Folder::new(server.workspace());
    files
        .write("chart.png", [PNG, &[0; 400_000]].concat())
        .write("../private.png", PNG);
    let reply = format!(
        "<script>alert(1)</script> in {0}/notes\nMEDIA:{0}/chart.png\nMEDIA:{0}/../private.png",
        files.path()
    );
    let messages = json!([
        { "role": "user", "content": format!("My key is {SECRET}") },
        { "role": "assistant", "content": "", "reasoning": "unshared", "tool_calls": [{ "id": "t", "function": { "name": "terminal", "arguments": "{}" } }] },
        { "role": "tool", "tool_call_id": "t", "content": "unshared" },
        { "role": "assistant", "content": reply },
    ]);
    let id = server
        .post(
            "/api/session/import",
            json!({ "title": format!("Key {SECRET}"), "messages": messages }),
        )
        .await["session"]["session_id"]
        .take();
    let (chat, empty) = (
        json!({ "session_id": id }),
        json!({ "session_id": server.new_session().await }),
    );
    server
        .refuses(
            "/api/share/create",
            empty,
            400,
            "This conversation has no shareable messages yet.",
        )
        .await;
    let settings = json!({ "api_redact_enabled": false, "_set_password": "a long password" });
    let owner = Caller::default()
        .sign_in(&server, "/api/settings", settings)
        .await;
    let share = async || {
        owner
            .post(&server, "/api/share/create", chat.clone())
            .await
            .1
    };

    let made = share().await;
    let token = text(&made["share"]["token"]);
    let (page, data) = (format!("/share/{token}"), format!("/api/share/{token}"));
    assert_has(
        &made,
        json!({ "ok": true, "share": { "url": page, "message_count": 2 }, "session": { "share_token": token } }),
    );
    assert_eq!(token.len(), 24);
    assert_keys(
        &server.get(&data).await["share"],
        "title messages message_count created_at updated_at",
    );
    for shown in [
        server.page(&page).await,
        server.get(&data).await.to_string(),
    ] {
        for hidden in [SECRET, "unshared", files.path(), text(&id)] {
            assert!(!shown.contains(hidden), "{hidden}");
        }
        assert!(shown.contains("[redacted-path]"));
        assert_eq!(
            shown
                .matches(&format!(
                    "data:image/png;base64,{}",
                    BASE64_STANDARD.encode(&PNG[..30])
                ))
                .count(),
            1
        );
    }
    assert!(!server.page(&page).await.contains("<script>alert"));

    owner
        .post(
            &server,
            "/api/session/truncate",
            json!({ "session_id": id, "keep_count": 1 }),
        )
        .await;
    assert_eq!(server.get(&data).await["share"]["message_count"], 2);
    assert_has(
        &share().await["share"],
        json!({ "token": token, "message_count": 1 }),
    );

    assert_has(
        &owner
            .post(&server, "/api/share/revoke", chat.clone())
            .await
            .1,
        json!({ "ok": true, "session": { "share_token": null } }),
    );
    server
        .refuses_get(&data, 404, "Shared conversation not found")
        .await;
    assert_eq!(server.try_get(&page).await.0, 404);
    let next = share().await["share"]["url"].take();
    assert_ne!(next, page);
    owner.post(&server, "/api/session/delete", chat).await;
    assert_eq!(server.try_get(text(&next)).await.0, 404);
}
