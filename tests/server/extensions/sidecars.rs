use axum::Json;
use axum::http::HeaderMap;
use axum::routing::get;
use reqwest::Method;

use super::*;

const CONSENT: &str = "/api/extensions/sidecar-proxy-consent";
const PROXY: &str = "/api/extensions/a/sidecar";

/// Answers with the request that it got.
async fn sidecar() -> String {
    let echo = async |method: Method, uri: Uri, headers: HeaderMap, body: String| {
        let headers: HashMap<_, _> = (headers.iter())
            .map(|(name, value)| (name.as_str(), value.to_str().unwrap()))
            .collect();
        let own = [
            ("set-cookie", "a=1"),
            ("x-hermes-x", "1"),
            ("cache-control", "max-age=9"),
            ("x-kept", "1"),
            ("accept-ranges", "bytes"),
        ];
        let seen =
            json!({ "request": format!("{method} {uri}"), "headers": headers, "body": body });
        (StatusCode::CREATED, own, Json(seen))
    };
    let redirect = async |uri: Uri| Redirect::temporary(uri.query().unwrap());
    let routes = Router::new()
        .route("/large", get(async || vec![b'x'; (512 << 10) + 1]))
        .route("/to", get(redirect));
    listen(routes.fallback(echo)).await
}

fn declare(root: &Folder, origin: &str, proxy_auth: &str) {
    let sidecar = json!({ "type": "loopback", "origin": origin, "proxy_auth": proxy_auth });
    root.write(
        "manifest.json",
        json!([{ "id": "a", "sidecar": sidecar }]).to_string(),
    );
}

fn approval(approved: bool) -> Value {
    json!({ "id": "a", "approved": approved })
}

#[tokio::test]
async fn only_a_bare_loopback_origin_is_a_sidecar() {
    let (server, root) = with_manifest(&[]).await;
    for (field, value, code) in [
        ("type", "remote", "type_unsupported"),
        ("origin", "http://sidecar.invalid", "origin_rejected"),
        ("origin", "http://localhost.invalid", "origin_rejected"),
        ("origin", "http://me@localhost:7", "origin_rejected"),
        ("origin", "http://localhost:7/path", "origin_rejected"),
        ("origin", "ws://localhost:7", "origin_rejected"),
        ("health_path", "/a/../b", "health_path_rejected"),
        ("health_path", "health", "health_path_rejected"),
        ("proxy_auth", "token-v2", "proxy_auth_unsupported"),
    ] {
        let mut sidecar = json!({ "type": "loopback", "origin": "http://[::1]:7" });
        sidecar[field] = json!(value);
        root.write(
            "manifest.json",
            json!([{ "id": "a", "sidecar": sidecar }]).to_string(),
        );
        let status = server.get(STATUS).await;
        assert_eq!(warnings(&status), [format!("sidecar_{code} a")]);
        assert_eq!(status["sidecars"], json!([]));
        assert_eq!(server.try_post(CONSENT, approval(true)).await.0, 409);
    }
}

#[tokio::test]
async fn the_proxy_needs_consent_for_the_present_origin_and_stays_on_it() {
    let (origin, other) = (sidecar().await, sidecar().await);
    let (mut server, root) = with_manifest(&[]).await;
    // A proxy in the environment would turn every 201 into this gallery's 404.
    server.set_variable("HTTP_PROXY", &Gallery::new().await.url);
    server.crash_and_restart().await;
    declare(&root, &origin, "legacy");
    let page = Caller::new(&[("referer", &server.url)]);
    let get =
        async |caller: &Caller, path: &str| caller.get(&server, &format!("{PROXY}{path}")).await;
    assert_eq!(get(&page, "/x").await.0, 403);
    assert_has(
        &server.post(CONSENT, approval(true)).await["sidecars"],
        json!([{ "id": "a", "type": "loopback", "health_url": format!("{origin}/health"),
            "proxy": { "available": true, "consented": true, "consent_required": false, "path": format!("{PROXY}/") } }]),
    );
    for (path, seen) in [
        ("", "/"),
        ("/", "/"),
        ("/a%20b/c?q=%26&r", "/a%20b/c?q=%26&r"),
        ("/to?/b", "/b"),
    ] {
        assert_eq!(get(&page, path).await.1["request"], format!("GET {seen}"));
    }
    for path in ["/a//b", "/a/", "/a%2F..%2Fb", "/%252e%252e/b", "/a%5Cb"] {
        assert_eq!(get(&page, path).await.0, 400, "{path}");
    }
    for path in ["/large", &format!("/to?{other}/x")] {
        assert_eq!(get(&page, path).await.0, 502, "{path}");
    }
    for (headers, status) in [
        (&[][..], 403),
        (&[("origin", "https://other.example")], 403),
        (&[("sec-fetch-site", "same-origin")], 403),
        (&[("sec-fetch-site", "none")], 201),
    ] {
        assert_eq!(
            get(&Caller::new(headers), "/x").await.0,
            status,
            "{headers:?}"
        );
    }

    server
        .post(TOGGLE, json!({ "id": "a", "enabled": false }))
        .await;
    assert_eq!(get(&page, "/x").await.0, 409);
    server
        .post(TOGGLE, json!({ "id": "a", "enabled": true }))
        .await;
    declare(&root, &other, "legacy");
    assert_eq!(get(&page, "/x").await.0, 403);
    assert_has(
        &server.get(STATUS).await["sidecars"][0]["proxy"],
        json!({ "consented": false, "origin_changed": true }),
    );

    declare(&root, &origin, "token-v1");
    assert_eq!(get(&page, "/x").await.0, 403);
    assert_eq!(server.try_post(CONSENT, approval(true)).await.0, 403);
    let withdrawn = server.post(CONSENT, approval(false)).await;
    assert_has(
        &withdrawn["sidecars"][0]["proxy"],
        json!({ "consented": false, "posture": "local_unprotected" }),
    );
}

#[tokio::test]
async fn a_sidecar_gets_its_token_and_none_of_the_users_credentials() {
    let (server, root) = with_manifest(&[("PASSWORD", "secret")]).await;
    let (origin, state) = (sidecar().await, state_of(&server));
    declare(&root, &origin, "token-v1");
    let user = Caller::with_password(&server, "secret").await;
    let (_, status) = user.post(&server, CONSENT, approval(true)).await;
    assert_has(
        &status["sidecars"][0]["proxy"],
        json!({ "proxy_auth": "token-v1", "posture": "protected" }),
    );
    let token = state.read("sidecar-auth/a.token");
    assert_eq!(
        (token.len(), state.mode("sidecar-auth/a.token")),
        (43, 0o600)
    );

    let page = user.new_token(&server).await.0.with(&[
        ("cookie", user.header("cookie")),
        ("origin", &server.url),
        ("x-csrf-token", "x"),
        ("x-hermes-sidecar-token", "forged"),
        ("connection", "x-hop"),
        ("x-hop", "1"),
        ("x-mine", "1"),
    ]);
    for method in [Method::POST, Method::PUT, Method::PATCH, Method::DELETE] {
        let request = page.request(&server, method.clone(), &format!("{PROXY}/x"));
        let response = request.body("hello").send().await.unwrap();
        let headers = response.headers();
        assert_eq!(response.status(), 201);
        assert_eq!(
            [&headers["cache-control"], &headers["x-kept"]],
            ["no-store", "1"]
        );
        assert!(!headers.contains_key("set-cookie") && !headers.contains_key("x-hermes-x"));
        let sent = json!({ "accept": "*/*", "content-length": "5", "host": origin["http://".len()..], "x-mine": "1", "x-hermes-sidecar-token": token });
        assert_eq!(
            response.json::<Value>().await.unwrap(),
            json!({ "request": format!("{method} /x"), "headers": sent, "body": "hello" })
        );
    }

    // A range would count in the bytes from before the compression.
    let request = page
        .request(&server, Method::GET, PROXY)
        .header("accept-encoding", "gzip");
    let response = request.send().await.unwrap();
    assert_eq!(response.headers()["content-encoding"], "gzip");
    assert!(!response.headers().contains_key("accept-ranges"));

    state.sh("rm sidecar-auth/a.token");
    assert_eq!(page.get(&server, PROXY).await.0, 503);
    user.post(&server, CONSENT, approval(true)).await;
    assert_eq!(page.get(&server, PROXY).await.0, 201);
    user.post(&server, CONSENT, approval(false)).await;
    assert_eq!(page.get(&server, PROXY).await.0, 403);
    assert!(!state.has("sidecar-auth/a.token"));
}
