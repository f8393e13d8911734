//! What the desktop and iOS wrappers ask of the server. `tests/browser/clients.test.js` has their hooks in the page.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use reqwest::Method;
use serde_json::{Value, json};

use super::Native;
use crate::support::*;

#[tokio::test]
async fn a_tab_gets_its_profile_back_from_the_cookie_s_value() {
    let app = Native::without_agent().await;
    assert_eq!(app.server.get("/health").await["status"], "ok");
    assert_has(
        &app.get("/api/profile/active").await,
        json!({ "name": "default", "is_default": true }),
    );
    let chat = app.seed("Hello").await;
    let database = app.server.database();
    database
        .execute("UPDATE sessions SET profile = 'work'", [])
        .unwrap();

    let switch = app
        .caller
        .request(&app.server, Method::POST, "/api/profile/switch");
    let switched = switch
        .json(&json!({ "name": "work" }))
        .send()
        .await
        .unwrap();
    let cookie = switched.headers()["set-cookie"].to_str().unwrap();
    assert!(
        cookie.starts_with("hermes_profile=")
            && cookie.contains("HttpOnly")
            && !cookie.contains("Domain")
    );
    let restored = Native {
        caller: app
            .caller
            .with(&[("cookie", cookie.split(';').next().unwrap())]),
        ..app
    };
    assert_eq!(restored.get("/api/profile/active").await["name"], "work");

    let mut changes = restored.stream("/api/sessions/events").await;
    restored
        .post("/api/session/pin", json!({ "session_id": chat }))
        .await;
    assert_has(
        &changes.until("sessions_changed").await,
        json!({ "session_id": chat, "profile": "work" }),
    );
}

#[tokio::test]
async fn the_ios_wrapper_s_link_holds_the_address_and_the_name_and_no_secret() {
    const CODE: &str = "/api/auth/pairing/app";
    let app = Native::without_agent().await;
    app.post("/api/settings", json!({ "bot_name": "Hermès \"2\"" }))
        .await;
    let made = app
        .post(CODE, json!({ "address": "https://host.example/sub?a=1#b" }))
        .await;
    let payload = text(&made["url"]).strip_prefix("hermes://agent?payload=");
    let payload = BASE64_URL_SAFE_NO_PAD.decode(payload.unwrap()).unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&payload).unwrap(),
        json!({ "url": "https://host.example/sub/", "displayName": "Hermès \"2\"" })
    );
    for address in ["", "javascript:alert(1)", "https://:secret@host.example"] {
        assert_eq!(
            app.try_post(CODE, json!({ "address": address })).await.0,
            400,
            "{address}"
        );
    }
}
