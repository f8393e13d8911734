//! The stored password, devices, tokens, pairing and users whom a header names.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

const SETTINGS: &str = "/api/settings";
const OWNER: [(&str, &str); 1] = [("PASSWORD", "secret")];

async fn pairing_code(by: &Caller, server: &Server) -> Value {
    let (_, made) = by
        .post(
            server,
            "/api/auth/pairing",
            json!({ "address": "https://box.example/hermes" }),
        )
        .await;
    json!({ "code": text(&made["url"]).strip_prefix("https://box.example/hermes/pair#").unwrap() })
}

async fn devices(by: &Caller, server: &Server) -> Vec<Value> {
    by.get(server, "/api/auth/devices").await.1["devices"]
        .as_array()
        .unwrap()
        .clone()
}

fn tailscale(user: &str) -> Caller {
    Caller::new(&[
        ("host", "box.tail1234.ts.net"),
        ("x-forwarded-for", "100.64.0.7"),
        ("tailscale-user-login", user),
    ])
}

#[tokio::test]
async fn a_password_is_set_changed_and_removed_in_settings() {
    let mut server = Server::without_agent(&[]).await;
    let (stranger, first) = (Caller::default(), "fïrst $pass word");
    let early_stream = stranger.watch(&server).await;
    let owner = stranger
        .sign_in(&server, SETTINGS, json!({ "_set_password": first }))
        .await;
    early_stream.all().await;
    assert_eq!(
        (stranger.status(&server).await, owner.status(&server).await),
        (401, 200)
    );
    let stored: String = (server.database())
        .query_row(
            "SELECT value FROM server_values WHERE name = 'password_hash'",
            [],
            |row| row.get(0),
        )
        .unwrap();
    assert!(stored.starts_with("$argon2id$"), "{stored}");

    server.crash_and_restart().await;
    let other = Caller::with_password(&server, first).await;
    let (script, _) = owner.new_token(&server).await;
    let refused = [
        (json!({ "_set_password": "second" }), 403),
        (
            json!({ "_set_password": "second", "_current_password": "guess" }),
            403,
        ),
        (json!({ "_clear_password": true }), 403),
        (
            json!({ "_set_password": " ", "_current_password": first }),
            400,
        ),
        (
            json!({ "_set_password": "x".repeat(1025), "_current_password": first }),
            400,
        ),
        // Ignored, as the change below shows.
        (json!({ "password_hash": "x" }), 200),
    ];
    for (body, status) in refused {
        assert_eq!(
            owner.post(&server, SETTINGS, body.clone()).await.0,
            status,
            "{body}"
        );
    }
    let other_stream = other.watch(&server).await;
    owner
        .post(
            &server,
            SETTINGS,
            json!({ "_set_password": "second", "_current_password": first }),
        )
        .await;
    other_stream.all().await;
    let statuses = [
        owner.status(&server).await,
        other.status(&server).await,
        script.status(&server).await,
    ];
    assert_eq!(statuses, [200, 401, 200]);
    assert_eq!(
        server
            .try_post("/api/auth/login", json!({ "password": first }))
            .await
            .0,
        401
    );

    let (_, settings) = owner
        .post(
            &server,
            SETTINGS,
            json!({ "_clear_password": true, "_current_password": "second" }),
        )
        .await;
    assert_eq!(
        (&settings["auth_enabled"], stranger.status(&server).await),
        (&json!(false), 200)
    );
    server
        .post(SETTINGS, json!({ "_set_password": "third" }))
        .await;
    assert_eq!(
        (owner.status(&server).await, script.status(&server).await),
        (401, 401)
    );
}

#[tokio::test]
async fn a_password_cannot_be_changed_where_that_would_mislead_or_expose() {
    let change = json!({ "_set_password": "another", "_current_password": "secret" });
    let configured = Server::without_agent(&OWNER).await;
    let owner = Caller::with_password(&configured, "secret").await;
    assert_eq!(
        owner.post(&configured, SETTINGS, change.clone()).await.0,
        409
    );
    let said = Process::spawn_with_input(configured.home.path(), &["password"], &[], "another")
        .refusal()
        .await;
    assert!(said.contains("HERMES_WEBUI_PASSWORD"), "{said}");

    let mut server = Server::without_agent(&[("ALLOWED_HOSTS", "box.example")]).await;
    let proxied = Caller::new(&[("host", "box.example"), ("x-forwarded-for", "192.168.1.2")]);
    assert_eq!(
        (
            proxied.status(&server).await,
            proxied.post(&server, SETTINGS, change).await.0
        ),
        (200, 403)
    );

    server
        .post(SETTINGS, json!({ "_set_password": "secret" }))
        .await;
    for (hosts, address) in [("box.example", "127.0.0.1"), ("", "0.0.0.0")] {
        server.set("ALLOWED_HOSTS", hosts);
        server.set("HOST", address);
        server.crash_and_restart().await;
        let owner = Caller::with_password(&server, "secret").await;
        let removal = json!({ "_clear_password": true, "_current_password": "secret" });
        assert_eq!(owner.post(&server, SETTINGS, removal).await.0, 409);
    }
}

#[tokio::test]
async fn a_body_that_arrives_after_its_login_has_ended_does_nothing() {
    let server = Server::without_agent(&OWNER).await;
    let (owner, thief) = (
        Caller::with_password(&server, "secret").await,
        Caller::with_password(&server, "secret").await,
    );
    let mut socket = TcpStream::connect(server.url.strip_prefix("http://").unwrap())
        .await
        .unwrap();
    let head = format!(
        "POST /api/auth/tokens HTTP/1.1\r\nHost: localhost\r\nCookie: {}\r\nContent-Length: 12\r\n\
         Expect: 100-continue\r\nConnection: close\r\n\r\n",
        thief.header("cookie")
    );
    socket.write_all(head.as_bytes()).await.unwrap();
    socket.readable().await.unwrap();
    owner
        .post(&server, "/api/auth/devices/revoke-others", json!({}))
        .await;
    tokio::time::sleep(Duration::from_millis(150)).await;
    socket.write_all(br#"{"name":"x"}"#).await.unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).await.unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 100") && answer.contains("the login has ended"),
        "{answer}"
    );
    assert_eq!(
        owner.get(&server, "/api/auth/tokens").await.1["tokens"],
        json!([])
    );
}

#[tokio::test]
async fn signing_in_again_replaces_a_browsers_login_but_not_a_scripts() {
    let server = Server::without_agent(&OWNER).await;
    let first = Caller::with_password(&server, "secret").await;
    for (headers, status) in [(&[][..], 200), (&[("origin", &*server.url)], 401)] {
        first
            .with(headers)
            .sign_in(&server, "/api/auth/login", json!({ "password": "secret" }))
            .await;
        assert_eq!(first.status(&server).await, status);
    }
}

#[tokio::test]
async fn the_command_line_resets_the_password_of_a_running_server() {
    let server = Server::without_agent(&[]).await;
    let forgetful = Caller::default()
        .sign_in(&server, SETTINGS, json!({ "_set_password": "forgotten" }))
        .await;
    let stream = forgetful.watch(&server).await;
    for unusable in ["", " \n", "two\nlines"] {
        assert!(!server.run_beside(&["password"], unusable).await.0);
    }
    assert_eq!(forgetful.status(&server).await, 200);

    assert!(
        server
            .run_beside(&["password"], "\u{feff}ne\u{301}w one\r\n")
            .await
            .0
    );
    assert_eq!(forgetful.status(&server).await, 401);
    assert_eq!(
        Caller::with_password(&server, "néw one")
            .await
            .status(&server)
            .await,
        200
    );
    stream.all().await;

    assert!(server.run_beside(&["password", "--clear"], "").await.0);
    assert_eq!(Caller::default().status(&server).await, 200);
}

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

#[tokio::test]
async fn tailscale_signs_in_listed_users_and_what_they_made_goes_with_them() {
    let mut server = Server::without_agent(&[
        ("TAILSCALE_USERS", "Owner@example.com, zoë@example.com"),
        ("TRUSTED_AUTH_HEADER", "remote-user"),
    ])
    .await;
    let owner = tailscale("owner@example.com");
    let login = ("tailscale-user-login", "owner@example.com");
    let host = ("host", "box.tail1234.ts.net");
    let cases = [
        (owner.clone(), 200),
        (tailscale("=?utf-8?q?zo=C3=AB@example.com?="), 200),
        (tailscale("guest@example.com"), 401),
        (Caller::default(), 401),
        (owner.with(&[("tailscale-funnel-request", "?1")]), 401),
        (owner.with(&[login]), 401),
        (
            Caller::new(&[login, host, ("x-forwarded-for", "100.64.0.7, 203.0.113.9")]),
            401,
        ),
        (Caller::new(&[login, host]), 401),
        (
            Caller::new(&[login, ("x-forwarded-for", "100.64.0.7")]),
            401,
        ),
        (
            tailscale("guest@example.com").with(&[("remote-user", "owner")]),
            401,
        ),
    ];
    for (number, (caller, status)) in cases.iter().enumerate() {
        assert_eq!(caller.status(&server).await, *status, "case {number}");
    }
    let (_, page) = tailscale("guest@example.com").get(&server, "/login").await;
    assert!(
        text(&page).contains("guest@example.com")
            && text(&page).contains("HERMES_WEBUI_TAILSCALE_USERS")
    );
    let from_page = owner.with(&[("origin", "https://box.tail1234.ts.net")]);
    assert_eq!(
        from_page
            .post(&server, "/api/session/new", json!({}))
            .await
            .0,
        403
    );

    let (script, _) = owner.new_token(&server).await;
    let phone = Caller::default()
        .sign_in(
            &server,
            "/api/auth/pair",
            pairing_code(&owner, &server).await,
        )
        .await;
    assert_eq!(
        (script.status(&server).await, phone.status(&server).await),
        (200, 200)
    );
    server.set("TAILSCALE_USERS", "zoë@example.com");
    server.crash_and_restart().await;
    for caller in [owner, script, phone] {
        assert_eq!(caller.status(&server).await, 401);
    }
}

#[tokio::test]
async fn a_trusted_header_signs_in_and_names_the_way_out() {
    let settings = [
        ("TRUSTED_AUTH_HEADER", "Remote-User"),
        ("TRUSTED_AUTH_LOGOUT_URL", "https://sso.example/out"),
    ];
    let server = Server::without_agent(&settings).await;
    let user = Caller::new(&[("remote-user", "owner"), ("host", "box.example")]);
    assert_eq!(user.status(&server).await, 200);
    let own_port = format!("other.example:{}", server.url.rsplit(':').next().unwrap());
    for stranger in [
        Caller::new(&[("remote-user", "owner"), ("host", &own_port)]),
        Caller::new(&[("remote-user", "")]),
        user.with(&[("tailscale-funnel-request", "?1")]),
        tailscale("owner"),
    ] {
        assert_eq!(stranger.status(&server).await, 401);
    }
    assert_eq!(
        user.post(&server, "/api/auth/logout", json!({})).await.1["trusted_logout_url"],
        "https://sso.example/out"
    );
}

#[tokio::test]
async fn passkeys_and_oidc_answer_as_absent_until_they_are_set_up() {
    let server = Server::without_agent(&[]).await;
    assert_eq!(
        server.post("/api/auth/passkeys", json!({})).await,
        json!({ "credentials": [], "disabled": true })
    );
    for step in ["options", "login", "register/options", "register", "delete"] {
        assert_eq!(
            server
                .try_post(&format!("/api/auth/passkey/{step}"), json!({}))
                .await
                .0,
            404,
            "{step}"
        );
    }
    for step in ["start", "callback"] {
        assert_eq!(
            server.try_get(&format!("/api/auth/oidc/{step}")).await.0,
            404,
            "{step}"
        );
    }

    let server = Server::without_agent(&[("PASSKEY", "1")]).await;
    assert_eq!(
        server
            .try_post("/api/auth/passkey/login", json!({}))
            .await
            .0,
        400
    );
    server
        .post(SETTINGS, json!({ "_set_password": "secret" }))
        .await;
    for _ in 0..5 {
        assert_eq!(
            server
                .try_post(
                    "/api/auth/passkey/login",
                    json!({ "id": "x", "response": [] })
                )
                .await
                .0,
            401
        );
    }
    assert_eq!(
        server
            .try_post("/api/auth/login", json!({ "password": "secret" }))
            .await
            .0,
        429
    );
}
