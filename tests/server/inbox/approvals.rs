//! The approval log, and standing grants.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

const PHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Mobile/15E148 Safari/604.1";

async fn log(server: &Server) -> Value {
    server.get("/api/approval/log").await["entries"].take()
}

#[tokio::test]
async fn a_revoked_grant_is_asked_for_again_and_the_log_says_who_answered() {
    let server = Server::via("gateway").await;
    let chat = server.new_session().await;
    let ask = async || {
        server
            .send_in(&chat, &format!("{}\n@say Done", server.doomed_folder().1))
            .await
    };
    let turn = ask().await;
    let approval = server.next_approval(&turn).await;
    assert_has(
        &log(&server).await,
        json!([{ "outcome": "waiting", "answered_by": null, "command": approval["command"] }]),
    );
    let answer =
        json!({ "session_id": chat, "approval_id": approval["approval_id"], "choice": "session" });
    Server::answer(
        server
            .request(Method::POST, "/api/approval/respond")
            .header("user-agent", PHONE)
            .json(&answer),
    )
    .await;
    server.settled(&chat, 4).await;
    let answerer = json!({ "user": null, "device": "Safari on iPhone", "address": "127.0.0.1" });
    assert_has(
        &log(&server).await,
        json!([{ "outcome": "answered", "choice": "session", "answered_by": answerer, "session_id": chat }]),
    );

    let grants = server.get("/api/approval/grants").await["sessions"].take();
    assert_eq!(json!(column(&grants, "pattern")), approval["pattern_keys"]);
    let hold = unique();
    server
        .send_in(
            &chat,
            &format!("{}\n@hold {hold}\n@say Done", server.doomed_folder().1),
        )
        .await;
    let revoke = "/api/approval/grants/revoke";
    server
        .refuses(
            revoke,
            grants[0].clone(),
            409,
            "The agent is still at work in that chat. Wait for it, or stop it first.",
        )
        .await;
    Agent::shared().release(&hold).await;
    server.settled(&chat, 8).await;
    for grant in grants.as_array().unwrap() {
        assert_eq!(
            server.post(revoke, grant.clone()).await["needs_restart"],
            false
        );
    }
    server
        .refuses(
            revoke,
            grants[0].clone(),
            404,
            "Nothing of that name is allowed.",
        )
        .await;

    let turn = ask().await;
    let again = server.next_approval(&turn).await;
    server.respond(&turn, &again, "deny").await;
    server.settled(&chat, 12).await;
    let newest = server.get("/api/approval/log?limit=1").await;
    assert_has(
        &newest,
        json!({ "has_more": true, "entries": [{ "approval_id": again["approval_id"], "choice": "deny" }] }),
    );
    let older = server
        .get(&format!(
            "/api/approval/log?before={}",
            text(&again["approval_id"])
        ))
        .await;
    assert_eq!(
        column(&older["entries"], "approval_id").last(),
        Some(&text(&approval["approval_id"]))
    );

    server
        .post("/api/session/delete", json!({ "session_id": chat }))
        .await;
    assert_eq!(log(&server).await, json!([]));
}

#[tokio::test]
async fn a_skipped_approval_is_logged_under_the_token_that_turned_asking_off() {
    let server = Server::on(Agent::shared(), &[("PASSWORD", "secret")]).await;
    let user = Caller::with_password(&server, "secret").await;
    let made = Server::answer(
        user.request(&server, Method::POST, "/api/auth/tokens")
            .json(&json!({ "name": "Nightly script" })),
    )
    .await
    .1;
    let call = async |method, path: &str, body: Value| {
        let (status, answer) = Server::answer(
            server
                .request(method, path)
                .bearer_auth(text(&made["token"]))
                .json(&body),
        )
        .await;
        assert_eq!(status, 200, "{answer}");
        answer
    };
    let chat = &call(Method::POST, "/api/session/new", json!({})).await["session"]["session_id"];
    call(
        Method::POST,
        "/api/session/yolo",
        json!({ "session_id": chat }),
    )
    .await;
    call(Method::POST, "/api/chat", json!({ "session_id": chat, "message": format!("{}\n@say Done", server.doomed_folder().1) })).await;
    assert_has(
        &call(Method::GET, "/api/approval/log", json!({})).await["entries"],
        json!([{ "outcome": "skipped", "answered_by": { "device": "Nightly script" } }]),
    );
    assert_has(
        &call(Method::GET, "/api/approval/grants", json!({})).await,
        json!({ "always": null, "yolo": [{ "session_id": chat }] }),
    );
}

#[tokio::test]
async fn the_grants_mask_a_credential_in_a_title() {
    const KEY: &str = "sk-abcdefghijklmnopqrstuvwxyz012345";
    let server = Server::without_agent(&[]).await;
    let chat = server.seed(&format!("Rotate {KEY}"), &["Hi"]).await;
    let grant = "INSERT INTO grants VALUES (?, 'recursive delete')";
    server.database().execute(grant, [&chat]).unwrap();
    let skip = json!({ "session_id": chat });
    server.post("/api/session/yolo", skip).await;

    let grants = server.get("/api/approval/grants").await;
    for list in ["sessions", "yolo"] {
        let title = text(&grants[list][0]["title"]);
        assert!(
            title.starts_with("Rotate") && !title.contains(KEY),
            "{title}"
        );
    }
}
