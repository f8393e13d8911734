//! The agent checks keys only at providers' real hosts, so a stand-in dashboard gives those verdicts here.
//! `tests/browser/manage-setup.test.js` has the real agent.

use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

type SavedKeys = Arc<Mutex<Vec<Value>>>;

async fn on_stand_in() -> (Server, SavedKeys) {
    let fixed = |answer: Value| get(move || std::future::ready(Json(answer.clone())));
    let verdict = async |Json(body): Json<Value>| {
        Json(match text(&body["value"]) {
            "a-good-key" => json!({ "ok": true, "reachable": true }),
            "a-key-in-an-outage" => {
                json!({ "ok": false, "reachable": true, "message": "HTTP 503" })
            }
            _ => json!({ "ok": false, "reachable": true, "message": "rejected" }),
        })
    };
    let save = async |State(saved): State<SavedKeys>, Json(body): Json<Value>| {
        saved.lock().unwrap().push(body["value"].clone());
        Json(json!({ "ok": true }))
    };
    let saved = SavedKeys::default();
    let options = json!({ "providers": [
        { "slug": "openrouter", "name": "OpenRouter", "authenticated": true },
        { "slug": "box", "is_user_defined": true, "api_url": "http://me:hush@box:1/v1?key=hush" },
    ] });
    let variable = json!({ "provider": "openrouter", "is_password": true, "is_set": true, "redacted_value": "hush…" });
    let started =
        json!({ "session_id": "a", "user_code": "A", "verification_url": "javascript:void(0)" });
    let router = Router::new()
        .route("/api/status", fixed(json!({ "version": "0.19.0" })))
        .route("/api/model/options", fixed(options))
        .route(
            "/api/env",
            fixed(json!({ "OPENROUTER_API_KEY": variable })).put(save),
        )
        .route(
            "/api/providers/oauth",
            fixed(json!({ "providers": [{ "id": "nous", "flow": "device_code" }] })),
        )
        .route(
            "/api/providers/oauth/nous/start",
            post(move || std::future::ready(Json(started.clone()))),
        )
        .route("/api/providers/validate", post(verdict))
        .with_state(saved.clone());
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    let settings = [
        ("GATEWAY_BASE_URL", &*url),
        ("DASHBOARD_URL", &url),
        ("ALLOW_INSECURE", "1"),
        ("DASHBOARD_TOKEN", "a-token-for-the-stand-in"),
    ];
    (Server::without_agent(&settings).await, saved)
}

#[tokio::test]
async fn a_key_is_saved_unless_it_is_malformed_or_its_provider_refuses_it() {
    let (server, saved) = on_stand_in().await;
    let body = |key: &str| json!({ "provider": "openrouter", "api_key": key, "verify": true });
    for (key, reason) in [
        ("short", "too short"),
        ("two lines\nPATH=x", "not a key"),
        ("a-mistyped-key", "refused this key"),
    ] {
        let (status, answer) = server.try_post("/api/providers", body(key)).await;
        assert_eq!(status, 400);
        assert!(text(&answer["error"]).contains(reason), "{answer}");
    }
    for (key, verified) in [(" a-good-key\n", true), ("a-key-in-an-outage", false)] {
        assert_eq!(
            server.post("/api/providers", body(key)).await,
            json!({ "ok": true, "provider": "openrouter", "display_name": "OpenRouter", "action": "updated", "verified": verified })
        );
    }
    let replacement = json!({ "provider": "openrouter", "model": "m", "api_key": "another-key" });
    let answer = server.post("/api/onboarding/setup", replacement).await;
    assert_eq!(answer["error"], "config_exists");
    assert_eq!(*saved.lock().unwrap(), ["a-good-key", "a-key-in-an-outage"]);
}

#[tokio::test]
async fn no_part_of_a_secret_and_no_strange_link_comes_back() {
    let (server, _) = on_stand_in().await;
    let listing = server.get("/api/providers").await;
    assert_eq!(listing["providers"][0]["key_source"], "env_file");
    assert_eq!(listing["providers"][1]["base_url"], "http://box:1/v1");
    assert!(!listing.to_string().contains("hush"), "{listing}");
    for (provider, status) in [("nous", 502), ("..", 400)] {
        let body = json!({ "provider": provider });
        let answer = server.try_post("/api/onboarding/oauth/start", body).await;
        assert_eq!(answer.0, status, "{}", answer.1);
    }
    let poll = server.try_get("/api/onboarding/oauth/poll?flow_id=nous...");
    assert_eq!(poll.await.0, 404);
}

#[tokio::test]
async fn with_the_login_off_a_proxy_s_client_cannot_set_the_agent_up() {
    let (mut server, saved) = on_stand_in().await;
    let status = async |server: &Server, route: &str| {
        let request = server
            .request(Method::POST, &format!("/api/{route}"))
            .header("x-forwarded-for", "203.0.113.9")
            .json(&json!({ "provider": "openrouter", "api_key": "a-good-key" }));
        Server::answer(request).await.0
    };
    let routes = "providers providers/server providers/delete onboarding/probe onboarding/setup onboarding/complete \
        onboarding/oauth/start onboarding/oauth/cancel";
    for route in routes.split_whitespace() {
        assert_eq!(status(&server, route).await, 403, "{route}");
    }
    assert!(saved.lock().unwrap().is_empty());
    server.set("ONBOARDING_OPEN", "1");
    server.crash_and_restart().await;
    assert_eq!(status(&server, "providers").await, 200);
}

#[tokio::test]
async fn without_an_agent_the_first_run_stops_at_the_connection() {
    let server = Server::without_agent(&[("GATEWAY_BASE_URL", &closed_port_url())]).await;
    let status = server.get("/api/onboarding/status").await;
    assert_eq!(status["completed"], false);
    assert_eq!(status["system"]["setup_state"], "agent_unavailable");
    let wizard = server.page("/ui/manage/setup?step=finish").await;
    assert!(wizard.contains("The agent is not reachable"), "{wizard}");
    assert!(!wizard.contains("<form"));
    let status = server.post("/api/onboarding/complete", json!({})).await;
    assert_eq!(status["completed"], true);
}

fn closed_port_url() -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    format!("http://{}", listener.local_addr().unwrap())
}
