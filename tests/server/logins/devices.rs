//! Devices, tokens and pairing.

use super::*;

#[tokio::test]
async fn revoking_a_device_or_a_token_closes_its_streams_and_no_others() {
    let mut server = Server::without_agent(&OWNER).await;
    let owner = Caller::with_password(&server, "secret").await;
    let phone = Caller::new(&[("user-agent", "Mozilla/5.0 (iPhone) Safari/604.1")]);
    let phone = phone
        .sign_in(&server, "/api/auth/login", json!({ "password": "secret" }))
        .await;
    let (script, token_id) = owner.new_token(&server).await;
    let listed = devices(&owner, &server).await;
    let listed_phone = listed
        .iter()
        .find(|device| device["current"] == false)
        .unwrap();
    assert_eq!(
        (listed.len(), text(&listed_phone["name"])),
        (2, "Safari on iPhone")
    );

    let mut own_stream = owner.watch(&server).await;
    for (caller, path, id) in [
        (&phone, "devices", &listed_phone["id"]),
        (&script, "tokens", &token_id),
    ] {
        let (stream, path) = (
            caller.watch(&server).await,
            format!("/api/auth/{path}/revoke"),
        );
        assert_eq!(owner.post(&server, &path, json!({ "id": id })).await.0, 200);
        stream.all().await;
        assert_eq!(caller.status(&server).await, 401);
        assert_eq!(owner.post(&server, &path, json!({ "id": id })).await.0, 404);
    }
    let (_, chat) = owner.post(&server, "/api/session/new", json!({})).await;
    let title = json!({ "session_id": chat["session"]["session_id"], "title": "Still watching" });
    owner.post(&server, "/api/session/rename", title).await;
    while !own_stream
        .next()
        .await
        .unwrap()
        .data
        .to_string()
        .contains("Still watching")
    {}

    let other = Caller::with_password(&server, "secret").await;
    owner
        .post(&server, "/api/auth/devices/revoke-others", json!({}))
        .await;
    assert_eq!(
        (other.status(&server).await, owner.status(&server).await),
        (401, 200)
    );

    server.set("PASSWORD", "another");
    server.crash_and_restart().await;
    assert_eq!(
        devices(&Caller::with_password(&server, "another").await, &server)
            .await
            .len(),
        1
    );
}

#[tokio::test]
async fn a_token_works_until_it_expires_but_manages_no_logins_and_is_stored_nowhere() {
    let server = Server::without_agent(&[OWNER[0], ("LOG_LEVEL", "debug")]).await;
    let owner = Caller::with_password(&server, "secret").await;
    let (script, _) = owner.new_token(&server).await;
    assert_eq!(
        script
            .with(&[("origin", &server.url)])
            .post(&server, "/api/session/new", json!({}))
            .await
            .0,
        200
    );
    let body = json!({ "name": "more", "id": "x", "address": "https://box.example", "_set_password": "x" });
    for path in [
        "/api/auth/tokens",
        "/api/auth/pairing",
        "/api/auth/devices/revoke",
        "/api/auth/devices/revoke-others",
    ] {
        assert_eq!(
            script.post(&server, path, body.clone()).await.0,
            403,
            "{path}"
        );
    }
    for body in [
        json!({}),
        json!({ "name": "x".repeat(81) }),
        json!({ "name": "x", "expires_in_days": 0 }),
    ] {
        assert_eq!(owner.post(&server, "/api/auth/tokens", body).await.0, 400);
    }

    let (_, listed) = owner.get(&server, "/api/auth/tokens").await;
    assert!(
        listed["tokens"][0]["last_used_at"].is_number() && listed["tokens"][0]["name"] == "nightly",
        "{listed}"
    );
    let cookie_token = &owner.header("cookie")["hermes_session=".len()..][..64];
    let as_bearer = Caller::new(&[("authorization", &format!("Bearer hwu_{cookie_token}"))]);
    assert_eq!(as_bearer.status(&server).await, 401);
    let kept = Folder::new(&server.home).sh("cat .hermes/webui/webui.db* | tr -cd '[:alnum:]'");
    for secret in [
        &script.header("authorization")["Bearer hwu_".len()..],
        cookie_token,
    ] {
        assert!(
            [&kept, &listed.to_string(), &server.process.log()]
                .iter()
                .all(|text| !text.contains(secret))
        );
    }

    server
        .database()
        .execute(
            "UPDATE logins SET expires_at = 1 WHERE method = 'token'",
            [],
        )
        .unwrap();
    assert_eq!(script.status(&server).await, 401);
}

#[tokio::test]
async fn a_pairing_code_works_once_and_only_while_its_page_stands_by_it() {
    let server = Server::without_agent(&OWNER).await;
    let owner = Caller::with_password(&server, "secret").await;
    let is_refused = async |code: Value| server.try_post("/api/auth/pair", code).await.0 == 401;

    let (cancelled, code) = (
        pairing_code(&owner, &server).await,
        pairing_code(&owner, &server).await,
    );
    owner
        .post(&server, "/api/auth/pairing/cancel", cancelled.clone())
        .await;
    let phone = Caller::default()
        .sign_in(&server, "/api/auth/pair", code.clone())
        .await;
    assert_eq!(phone.status(&server).await, 200);
    assert!(is_refused(code).await && is_refused(cancelled).await);

    let orphaned = pairing_code(&phone, &server).await;
    owner
        .post(&server, "/api/auth/devices/revoke-others", json!({}))
        .await;
    assert!(is_refused(orphaned).await);
    assert_eq!(
        owner
            .post(
                &server,
                "/api/auth/pairing",
                json!({ "address": "javascript:x" })
            )
            .await
            .0,
        400
    );
}
