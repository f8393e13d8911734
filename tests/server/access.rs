use reqwest::{Method, RequestBuilder};
use serde_json::json;

use crate::support::*;

const PASSWORD: &str = "correct horse $battery ✓";

async fn log_in(server: &Server) -> String {
    let request = server
        .request(Method::POST, "/api/auth/login")
        .json(&json!({ "password": PASSWORD }));
    let response = request.send().await.unwrap();
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(
        cookie.ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=2592000"),
        "{cookie}"
    );
    cookie.split(';').next().unwrap().to_owned()
}

async fn status(mut request: RequestBuilder, headers: &[(&str, &str)]) -> u16 {
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn without_a_login_only_the_public_routes_answer() {
    let server = Server::without_agent(&[("PASSWORD", PASSWORD)]).await;
    let private = [
        "/api/sessions",
        "/api/chat/stream?stream_id=a",
        "/api/nope",
        "/ui/live",
        "/api/health/agent",
    ];
    for path in private {
        assert_eq!(
            server.try_get(path).await,
            (401, json!({ "error": "Authentication required" })),
            "{path}"
        );
    }
    assert_eq!(server.try_post("/ui/send", json!({})).await.0, 401);
    for (path, target) in [
        ("/", "login?next=%2F"),
        ("/session/a?b=c", "../login?next=%2Fsession%2Fa%3Fb%3Dc"),
    ] {
        let response = server.request(Method::GET, path).send().await.unwrap();
        assert_eq!(
            (
                response.status().as_u16(),
                response.headers()["location"].to_str().unwrap()
            ),
            (302, target)
        );
    }
    for path in ["/health", "/login", "/static/any/theme.js"] {
        assert_eq!(server.try_get(path).await.0, 200, "{path}");
    }
    let auth = server.get("/api/auth/status").await;
    assert_eq!(
        (&auth["auth_enabled"], &auth["logged_in"]),
        (&json!(true), &json!(false))
    );
}

#[tokio::test]
async fn a_login_outlives_a_restart_but_not_a_logout_or_a_new_password() {
    let mut server = Server::without_agent(&[("PASSWORD", PASSWORD)]).await;
    let (kept, ended) = (log_in(&server).await, log_in(&server).await);
    let list = async |server: &Server, cookie: &str| {
        status(
            server.request(Method::GET, "/api/sessions"),
            &[("cookie", cookie)],
        )
        .await
    };
    server.crash_and_restart().await;
    assert_eq!(list(&server, &ended).await, 200);

    let stream = Events::open(
        server
            .request(Method::GET, "/ui/live?browser=b")
            .header("cookie", &ended),
    )
    .await;
    assert_eq!(
        status(
            server.request(Method::POST, "/api/auth/logout"),
            &[("cookie", &ended)]
        )
        .await,
        200
    );
    stream.all().await;
    assert_eq!(
        (list(&server, &ended).await, list(&server, &kept).await),
        (401, 200)
    );
    assert_eq!(
        list(
            &server,
            &format!("{}.{}", kept.split('.').next().unwrap(), "0".repeat(64))
        )
        .await,
        401
    );

    server.set("PASSWORD", "another");
    server.crash_and_restart().await;
    assert_eq!(list(&server, &kept).await, 401);
}

#[tokio::test]
async fn five_wrong_passwords_throttle_both_login_routes() {
    let server = Server::without_agent(&[("PASSWORD", PASSWORD)]).await;
    let guesses =
        (0..8).map(|_| server.try_post("/api/auth/login", json!({ "password": "guess" })));
    let mut statuses: Vec<_> = futures_util::future::join_all(guesses)
        .await
        .iter()
        .map(|answer| answer.0)
        .collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [401, 401, 401, 401, 401, 429, 429, 429]);
    assert_eq!(
        server
            .try_post("/api/auth/login", json!({ "password": PASSWORD }))
            .await
            .0,
        429
    );
    let form = server.request(Method::POST, "/login").body("password=x");
    assert_eq!(
        status(
            form,
            &[("content-type", "application/x-www-form-urlencoded")]
        )
        .await,
        429
    );
}

#[tokio::test]
async fn the_login_page_only_leads_back_into_the_app() {
    let server = Server::without_agent(&[]).await;
    let cases = [
        ("/session/a?b", "./session/a?b"),
        ("//other.example/x", "./"),
        ("/\\other.example", "./"),
        ("/../../x", "./x"),
        ("javascript:x", "./"),
    ];
    for (next, target) in cases {
        let query = serde_urlencoded::to_string([("next", next)]).unwrap();
        let response = server
            .request(Method::GET, &format!("/login?{query}"))
            .send()
            .await
            .unwrap();
        assert_eq!(response.headers()["location"], target, "{next}");
    }
}

#[tokio::test]
async fn writes_must_come_from_our_own_origin() {
    let server = Server::without_agent(&[("ALLOWED_ORIGINS", "https://listed.example")]).await;
    let cases: [(&[(&str, &str)], u16); 10] = [
        (&[], 200),
        (&[("origin", &server.url)], 200),
        (&[("origin", "https://listed.example")], 200),
        (
            &[("origin", "https://localhost"), ("host", "localhost:443")],
            200,
        ),
        (&[("origin", "http://127.0.0.1:1")], 403),
        (&[("origin", "null")], 403),
        (&[("referer", "https://other.example/")], 403),
        (&[("sec-fetch-site", "same-site")], 403),
        (
            &[
                ("origin", "https://listed.example"),
                ("sec-fetch-site", "cross-site"),
            ],
            403,
        ),
        (
            &[
                ("origin", "https://other.example"),
                ("x-forwarded-host", "other.example"),
            ],
            403,
        ),
    ];
    for (headers, expected) in cases {
        assert_eq!(
            status(server.request(Method::POST, "/api/session/new"), headers).await,
            expected,
            "{headers:?}"
        );
    }
    for (method, path) in [
        (Method::POST, "/api/auth/login"),
        (Method::GET, "/api/chat/cancel?stream_id=a"),
    ] {
        assert_eq!(
            status(
                server.request(method, path),
                &[("sec-fetch-site", "cross-site")]
            )
            .await,
            403
        );
    }
    for (origin, is_echoed) in [
        ("https://listed.example", true),
        ("https://other.example", false),
    ] {
        let response = server
            .request(Method::OPTIONS, "/api/chat")
            .header("origin", origin)
            .send()
            .await
            .unwrap();
        assert_eq!(
            response
                .headers()
                .contains_key("access-control-allow-origin"),
            is_echoed
        );
        let methods = response.headers().get("access-control-allow-methods");
        let allows_patch = methods.is_some_and(|list| list.to_str().unwrap().contains("PATCH"));
        assert_eq!(allows_patch, is_echoed);
    }
}

#[tokio::test]
async fn a_browser_that_is_logged_in_also_needs_the_pages_token() {
    let server = Server::without_agent(&[("PASSWORD", PASSWORD)]).await;
    let cookie = log_in(&server).await;
    let page = server
        .request(Method::GET, "/")
        .header("cookie", &cookie)
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    let token = &page.split_once("data-csrf-token=\"").unwrap().1[..64];
    let create = async |more: &[(&str, &str)]| {
        status(
            server
                .request(Method::POST, "/api/session/new")
                .header("cookie", &cookie),
            more,
        )
        .await
    };
    assert_eq!(create(&[]).await, 200);
    assert_eq!(create(&[("origin", &server.url)]).await, 403);
    assert_eq!(
        create(&[("origin", &server.url), ("x-hermes-csrf-token", "0")]).await,
        403
    );
    assert_eq!(
        create(&[("origin", &server.url), ("x-hermes-csrf-token", token)]).await,
        200
    );
}

#[tokio::test]
async fn with_the_login_off_only_loopback_and_listed_names_are_served() {
    let server =
        Server::without_agent(&[("ALLOWED_HOSTS", "Listed.example, second.example")]).await;
    let hosts = [
        ("localhost:1", 200),
        ("[::1]:8787", 200),
        ("app.localhost", 200),
        ("listed.example:80", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("other.example@localhost", 403),
        ("192.0.2.1", 403),
    ];
    for (host, expected) in hosts {
        assert_eq!(
            status(
                server.request(Method::GET, "/api/sessions"),
                &[("host", host)]
            )
            .await,
            expected,
            "{host}"
        );
    }
    let (_, page) = Server::answer(
        server
            .request(Method::GET, "/")
            .header("host", "other.example"),
    )
    .await;
    assert!(
        page.as_str()
            .unwrap()
            .contains("HERMES_WEBUI_ALLOWED_HOSTS")
    );
}

#[tokio::test]
async fn every_answer_carries_the_security_headers() {
    let server = Server::without_agent(&[]).await;
    for path in ["/", "/api/sessions", "/api/nope", "/nope", "/session/nope"] {
        let response = server.request(Method::GET, path).send().await.unwrap();
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert!(
            header("content-security-policy").starts_with("default-src 'none'; script-src 'self';"),
            "{path}"
        );
        assert_eq!(
            (header("x-frame-options"), header("x-content-type-options")),
            ("DENY", "nosniff")
        );
        assert_eq!(
            (header("cache-control"), header("referrer-policy")),
            ("no-store", "same-origin")
        );
    }
    let not_found = (404, json!({ "error": "not found" }));
    assert_eq!(server.try_get("/api/session/new").await, not_found);
    assert_eq!(server.try_post("/api/sessions", json!({})).await, not_found);
}

#[tokio::test]
async fn a_bad_body_is_refused_with_its_cause() {
    let server = Server::without_agent(&[]).await;
    let cases = [
        (
            "{\"model\": ".to_owned(),
            400,
            "Malformed JSON: EOF while parsing a value at line 1",
        ),
        (
            "{} trailing".to_owned(),
            400,
            "Malformed JSON: trailing characters",
        ),
        ("[1]".to_owned(), 400, "must be a JSON object"),
        (
            "{\"model\": 5}".to_owned(),
            400,
            "Invalid field model: invalid type: integer `5`",
        ),
        (
            format!("{{\"model\":{}", "[".repeat(100_000)),
            400,
            "Malformed JSON",
        ),
        (format!("\"{}\"", "x".repeat(20 << 20)), 413, "20 MiB"),
    ];
    for (body, expected, cause) in cases {
        let (status, answer) =
            Server::answer(server.request(Method::POST, "/api/session/new").body(body)).await;
        assert!(
            status == expected && answer["error"].as_str().unwrap().contains(cause),
            "{status} {answer}"
        );
    }
    assert_eq!(server.get("/health").await["sessions"], 0);
    for body in ["", "\u{feff}{\"later_field\": [1]}\r\n"] {
        assert_eq!(
            status(
                server.request(Method::POST, "/api/session/new").body(body),
                &[]
            )
            .await,
            200
        );
    }
}

#[tokio::test]
async fn the_agents_key_reaches_no_browser_and_no_log_even_when_a_tool_prints_it() {
    let (server, key) = (Server::new().await, &Agent::shared().key);
    let (file, (start, end)) = (server.workspace().join("leak"), key.split_at(9));
    std::fs::write(&file, key).unwrap();
    let turn = server
        .send(&format!(
            "{}\n@say {start}\n@say {end}",
            terminal(&format!("cat {}", file.display()))
        ))
        .await;
    let events = server.events(&turn).await.all().await;
    assert_eq!(text_of(&events).trim(), "[agent key]");

    let page = server.page(&format!("/session/{}", turn.session)).await;
    let health = server.get("/api/health/agent").await.to_string();
    for text in [format!("{events:?}"), page, health, server.process.log()] {
        assert!(!text.contains(key), "{text}");
    }
}
