use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;

use crate::support::*;

/// What the Hermex app calls, apart from its management panels.
const HERMEX: [(&str, &str); 8] = [
    (
        "",
        "sessions sessions/search session projects workspaces list file file/raw media upload transcribe tts models models/live default-model reasoning \
          commands settings updates/check goal btw background background/status git-info auth/logout auth/status auth/login",
    ),
    (
        "session/",
        "status new rename delete pin archive branch duplicate compress undo retry truncate update move yolo export",
    ),
    ("chat/", "start stream stream/status cancel steer"),
    ("approval/", "pending stream respond"),
    ("clarify/", "pending stream respond"),
    ("projects/", "create rename delete"),
    ("workspaces/", "suggest add remove rename reorder"),
    (
        "git/",
        "status branches diff fetch pull push checkout stash-checkout stage unstage discard commit commit-selected commit-message commit-message-selected",
    ),
];

#[tokio::test]
async fn the_description_has_every_route_of_hermex_with_its_fields() {
    let description = Server::without_agent(&[])
        .await
        .get("/api/openapi.json")
        .await;
    for (folder, routes) in HERMEX {
        for route in routes.split_whitespace() {
            assert!(
                description["paths"][format!("/api/{folder}{route}")].is_object(),
                "{folder}{route}"
            );
        }
    }
    assert!(
        description["paths"]["/api/sessions/search"]["get"]["parameters"]
            .to_string()
            .contains("\"depth\"")
    );
    assert!(
        description["paths"]["/api/session/move"]["post"]["requestBody"]
            .to_string()
            .contains("\"project_id\"")
    );
}

#[tokio::test]
async fn a_route_that_is_left_out_says_so_and_is_in_the_list_of_differences() {
    let server = Server::without_agent(&[]).await;
    let differences = include_str!("../../../docs/differences.md");
    let routes = "updates/apply provider/quota model/set session/toolsets session/recovery/audit rollback/list shutdown plugins \
        wiki/status notes/sources escape/list";
    for route in routes.split_whitespace() {
        let (status, answer) = server.try_post(&format!("/api/{route}"), json!({})).await;
        let (name, _) = text(&answer["error"])
            .split_once(" is not supported")
            .unwrap_or_else(|| panic!("{route}: {answer}"));
        assert_eq!((status, text(&answer["code"])), (404, "not_supported"));
        assert!(
            differences.contains(&format!("`{}`", &name["/api/".len()..])),
            "{name}"
        );
    }
}

#[tokio::test]
async fn the_general_rules_hold() {
    let server = Server::without_agent(&[]).await;
    server.refuses_get("/api/none", 404, "not found").await;
    server
        .refuses_get("/api/session/new", 404, "not found")
        .await;
    server
        .refuses("/api/sessions", json!({}), 404, "not found")
        .await;
    let post = async |body: Vec<u8>| {
        server
            .request(Method::POST, "/api/session/new")
            .header("content-type", "text/plain")
            .body(body)
            .send()
            .await
            .unwrap()
    };
    let response = post(Vec::new()).await;
    assert_eq!(response.status(), 200);
    for (name, value) in [
        ("cache-control", "no-store"),
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
        ("referrer-policy", "same-origin"),
    ] {
        assert_eq!(response.headers()[name], value);
    }
    assert!(response.headers().contains_key("content-security-policy"));
    assert_eq!(post(vec![b' '; (20 << 20) + 1]).await.status(), 413);

    let status = server.get("/api/auth/status").await;
    assert_has(
        &status,
        json!({ "auth_enabled": false, "logged_in": false, "oidc_enabled": false, "password_auth_enabled": false, "passwordless_enabled": false, "passkeys_enabled": false, "passkeys_count": 0 }),
    );
    assert_eq!(
        server.post("/api/auth/login", json!({})).await,
        json!({ "ok": true, "message": "Auth not enabled" })
    );
}

#[tokio::test]
async fn a_chat_and_a_script_are_compressed_once_for_a_client_that_takes_it() {
    let server = Server::without_agent(&[]).await;
    let chat = server.seed("Long", &[&words(20_000)]).await;
    let (chat, script) = (
        format!("/api/session?session_id={chat}"),
        "/static/any/js/app.js",
    );
    for (path, codings) in [
        (&*chat, "br, gzip"),
        (&chat, "gzip;q=0.5"),
        (script, "gzip"),
    ] {
        let plain = server.request(Method::GET, path);
        let asking = |codings| {
            plain
                .try_clone()
                .unwrap()
                .header("accept-encoding", codings)
                .send()
        };
        for refusal in ["gzip;q=0", "br", "identity"] {
            let response = asking(refusal).await.unwrap();
            assert!(
                !response.headers().contains_key("content-encoding"),
                "{refusal}"
            );
        }
        let response = asking(codings).await.unwrap();
        assert_eq!(response.headers()["content-encoding"], "gzip");
        assert_eq!(response.headers()["vary"], "accept-encoding");
        let wire = response.bytes().await.unwrap();
        assert_eq!(
            std::io::read_to_string(GzDecoder::new(&wire[..])).unwrap(),
            plain.send().await.unwrap().text().await.unwrap()
        );
    }
}
