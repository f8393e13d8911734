//! The stored password.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::*;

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
