//! Every registered route, with every method, against the guard.

use regex::Regex;
use reqwest::Method;

use crate::support::*;

const PUBLIC: [&str; 19] = [
    "/api/auth/login",
    "/api/auth/oidc/callback",
    "/api/auth/oidc/start",
    "/api/auth/pair",
    "/api/auth/passkey/login",
    "/api/auth/passkey/options",
    "/api/auth/status",
    "/api/share/1",
    "/api/status",
    "/health",
    "/login",
    "/manifest.json",
    "/manifest.webmanifest",
    "/pair",
    "/session/manifest.json",
    "/session/manifest.webmanifest",
    "/share/1",
    // The login page wears the skin too.
    "/static/1/skins/1",
    "/sw.js",
];
const READS: [Method; 2] = [Method::GET, Method::HEAD];
const WRITES: [Method; 4] = [Method::POST, Method::PUT, Method::PATCH, Method::DELETE];

/// The router's own list, as the server logs it, with a value for each parameter.
async fn server_and_paths() -> (Server, Vec<String>) {
    let server = Server::without_agent(&[
        ("PASSWORD", "secret"),
        ("PASSKEY", "1"),
        ("LOG_LEVEL", "trace"),
    ])
    .await;
    let (route, parameter) = (
        Regex::new(r#"RouteId\(\d+\): "(/[^"]*)""#).unwrap(),
        Regex::new(r"\{[^}]*\}").unwrap(),
    );
    let log = server.process.log();
    let mut paths: Vec<_> = route
        .captures_iter(&log)
        .map(|found| parameter.replace_all(&found[1], "1").into_owned())
        .collect();
    paths.sort();
    paths.dedup();
    for known in [
        "/",
        "/api/git/push",
        "/api/auth/tokens",
        "/ui/chats/1/approvals/1",
    ] {
        assert!(
            paths.iter().any(|path| path == known),
            "{known} is not among {paths:?}"
        );
    }
    (server, paths)
}

#[tokio::test]
async fn all_but_the_public_routes_need_a_login() {
    let (server, paths) = server_and_paths().await;
    let mut open = Vec::new();
    for path in &paths {
        for method in READS.into_iter().chain(WRITES) {
            let response = server.request(method, path).send().await.unwrap();
            let leads_to_login = response
                .headers()
                .get("location")
                .is_some_and(|to| to.to_str().unwrap().contains("login?next="));
            if response.status() != 401 && !leads_to_login {
                open.push(path.as_str());
            }
        }
    }
    open.dedup();
    assert_eq!(open, PUBLIC);
}

#[tokio::test]
async fn every_write_checks_its_origin_and_its_token() {
    let (server, paths) = server_and_paths().await;
    let user = Caller::with_password(&server, "secret").await;
    let refusal = async |headers: &[(&str, &str)], method: &Method, path: &str| {
        let (status, body) =
            Server::answer(user.with(headers).request(&server, method.clone(), path)).await;
        assert_eq!(status, 403, "{method} {path} with {headers:?}");
        body.to_string()
    };
    for (path, method) in paths
        .iter()
        .flat_map(|path| WRITES.map(|method| (path.as_str(), method)))
    {
        assert!(
            refusal(&[("sec-fetch-site", "cross-site")], &method, path)
                .await
                .contains("Cross-origin")
        );
        // As in the Python WebUI, these two take any origin that the browser does not call cross-site.
        if ["/api/auth/login", "/api/chat/cancel"].contains(&path) {
            continue;
        }
        assert!(
            refusal(&[("origin", "https://other.example")], &method, path)
                .await
                .contains("Cross-origin")
        );
        // A login means nothing to the plugin's route.
        if !PUBLIC.contains(&path) && path != "/api/inbox/deliver" {
            assert!(
                refusal(&[("origin", &server.url)], &method, path)
                    .await
                    .contains("Session expired")
            );
        }
    }
    assert_eq!(user.status(&server).await, 200);
}
