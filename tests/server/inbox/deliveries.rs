//! The plugin's route and token, with no agent.

use std::os::unix::fs::PermissionsExt;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

struct Sender {
    server: Server,
    token: String,
}

impl Sender {
    async fn new(settings: &[(&str, &str)]) -> Self {
        let server = Server::without_agent(settings).await;
        assert!(server.run_beside(&["plugin", "--if-new"], "").await.0);
        let file = server
            .home
            .path()
            .join(".hermes/plugins/webui/connection.json");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let connection: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        Self {
            token: text(&connection["token"]).to_owned(),
            server,
        }
    }

    async fn try_send(&self, body: Value) -> (u16, Value) {
        Server::answer(
            self.server
                .request(Method::POST, "/api/inbox/deliver")
                .bearer_auth(&self.token)
                .json(&body),
        )
        .await
    }

    async fn send(&self, body: Value) -> Value {
        let (status, mut answer) = self.try_send(body).await;
        assert_eq!(status, 200, "{answer}");
        answer["id"].take()
    }
}

#[tokio::test]
async fn the_token_only_delivers_and_nothing_else_does() {
    let sender = Sender::new(&[("PASSWORD", "secret")]).await;
    let (server, message) = (&sender.server, json!({ "text": "Hello" }));
    sender.send(message.clone()).await;
    for (method, path) in [
        (Method::GET, "/api/inbox"),
        (Method::POST, "/api/session/new"),
        (Method::GET, "/api/inbox/plugin"),
    ] {
        assert_eq!(
            Server::answer(server.request(method, path).bearer_auth(&sender.token))
                .await
                .0,
            401,
            "{path}"
        );
    }
    let user = Caller::with_password(server, "secret").await;
    assert_eq!(
        Server::answer(
            user.request(server, Method::POST, "/api/inbox/deliver")
                .json(&message)
        )
        .await
        .0,
        401
    );

    std::fs::remove_file(server.home.path().join(".hermes/webui/delivery-token")).unwrap();
    assert_eq!(sender.try_send(message.clone()).await.0, 401);
    let without_login = Server::without_agent(&[]).await;
    without_login
        .refuses(
            "/api/inbox/deliver",
            message,
            401,
            "This is not the plugin's token. Install the plugin again.",
        )
        .await;
}

#[tokio::test]
async fn a_home_in_use_gets_the_plugin_only_when_asked() {
    let mut server = Server::without_agent(&[("PLUGIN_URL", "ftp://webui")]).await;
    server.set_variable("PATH", "/usr/bin:/bin");
    let home = server.home.path().join(".hermes");
    std::fs::write(home.join("config.yaml"), "# Mine\n").unwrap();
    assert!(server.run_beside(&["plugin", "--if-new"], "").await.0);
    let (has_worked, said) = server.run_beside(&["plugin"], "").await;
    assert!(
        !has_worked && said.contains("HERMES_WEBUI_PLUGIN_URL: The address must start with http"),
        "{said}"
    );
    assert!(!home.join("plugins").exists());

    server.set("PLUGIN_URL", "https://webui.example/hermes/");
    let (has_worked, said) = server.run_beside(&["plugin"], "").await;
    assert!(
        has_worked && said.contains("hermes plugins enable webui"),
        "{said}"
    );
    let read = |path: &str| std::fs::read_to_string(home.join(path)).unwrap();
    assert_eq!(read("config.yaml"), "# Mine\n");

    std::fs::write(
        home.join("plugins/webui/__init__.py"),
        "# An earlier version",
    )
    .unwrap();
    server.set("PLUGIN_URL", "");
    assert!(server.run_beside(&["plugin", "--if-new"], "").await.0);
    assert!(read("plugins/webui/__init__.py").contains("def register"));
    assert!(read("plugins/webui/connection.json").contains("\"https://webui.example/hermes\""));
}

#[tokio::test]
async fn a_repeat_is_taken_once_and_bad_input_is_named() {
    let mut sender = Sender::new(&[]).await;
    let long = json!({ "id": "a", "text": format!("<b>{}</b>", "語".repeat(2_000)), "to": "no such chat" });
    let id = sender.send(long.clone()).await;
    sender.server.crash_and_restart().await;
    assert_eq!(sender.send(long.clone()).await, id);
    let server = &sender.server;
    assert_has(
        &server.get("/api/inbox").await,
        json!({ "count": 1, "items": [{ "kind": "message", "truncated": true, "session_id": null }] }),
    );
    assert_eq!(
        server.get(&format!("/api/inbox/item?id={id}")).await["text"],
        long["text"]
    );

    server
        .post("/api/inbox/read", json!({ "item_ids": [id] }))
        .await;
    assert_has(
        &server.get("/api/inbox?read=1").await,
        json!({ "count": 0, "items": [{ "id": id, "read": true }] }),
    );
    assert_eq!(
        server
            .post(
                "/api/inbox/read",
                json!({ "item_ids": [id], "read": false })
            )
            .await["count"],
        1
    );

    for (body, status, cause) in [
        (json!({ "text": " " }), 400, "text is required"),
        (json!({ "text": 1 }), 400, "Invalid field text"),
        (
            json!({ "text": "a", "job_id": "../x" }),
            400,
            "invalid job_id",
        ),
        (json!({ "text": "a", "profile": "No Such" }), 400, "rofile"),
    ] {
        let (actual, answer) = sender.try_send(body).await;
        assert!(
            actual == status && text(&answer["error"]).contains(cause),
            "{actual} {answer}"
        );
    }
    server
        .refuses(
            "/api/inbox/read",
            json!({}),
            400,
            "item_ids, session_ids or until is required",
        )
        .await;
    server
        .refuses_get(
            "/api/inbox/item?id=99",
            404,
            "The inbox no longer has that.",
        )
        .await;
}

#[tokio::test]
async fn a_busy_job_counts_once_and_cannot_flood_the_inbox() {
    let sender = Sender::new(&[]).await;
    sender.send(json!({ "text": "Keep me" })).await;
    for run in 1..120 {
        sender
            .send(json!({ "text": format!("Run {run}"), "job_id": "busy" }))
            .await;
    }
    assert_eq!(
        sender.try_send(json!({ "text": "One too many" })).await.0,
        429
    );
    let inbox = sender.server.get("/api/inbox").await;
    let texts = column(&inbox["items"], "text");
    assert_eq!(
        (&inbox["count"], texts.len(), texts[0], texts[50]),
        (&json!(2), 51, "Run 119", "Keep me")
    );
}

#[tokio::test]
async fn a_delivery_waits_for_the_running_turn_and_then_joins_its_chat() {
    let agent = Agent::shared();
    let mut sender = Sender::new(&[
        ("GATEWAY_BASE_URL", &agent.url),
        ("GATEWAY_API_KEY", &agent.key),
    ])
    .await;
    let hold = unique();
    let turn = sender.server.send(&format!("@say One\n@hold {hold}")).await;
    agent.has_stored(&turn.session, 1).await;
    sender
        .send(json!({ "text": "Stretch your legs", "to": turn.session }))
        .await;
    sender.server.crash_and_restart().await;
    agent.release(&hold).await;
    let server = &sender.server;
    let transcript = server.settled(&turn.session, 4).await;
    assert_eq!(
        [&transcript[1], &transcript[3]],
        ["assistant: One", "assistant: Stretch your legs"]
    );
    assert_has(
        &server.get("/api/inbox").await,
        json!({ "replies": [{ "text": "One" }], "items": [{ "session_id": turn.session }] }),
    );

    server
        .post(
            "/api/session/unread",
            json!({ "session_id": turn.session, "unread": false }),
        )
        .await;
    assert_eq!(server.get("/api/inbox").await["count"], 0);
}

#[tokio::test]
async fn a_file_joins_its_message_and_a_hidden_chat_holds_up_no_other() {
    let sender = Sender::new(&[]).await;
    let (server, mut chats) = (&sender.server, Vec::new());
    for _ in 0..2 {
        chats.push(server.seed("Sales", &["Chart?", "Later."]).await);
    }
    chats.sort();
    server
        .database()
        .execute(
            "UPDATE sessions SET deleted_at = 4e9 WHERE id = ?",
            [&chats[0]],
        )
        .unwrap();
    sender
        .send(json!({ "text": "Unseen", "to": chats[0] }))
        .await;
    sender
        .send(json!({ "text": "Sales rose.", "to": chats[1] }))
        .await;
    assert_eq!(
        server.settled(&chats[1], 4).await[3],
        "assistant: Sales rose."
    );

    let id = sender.send(json!({ "text": "Costs fell." })).await;
    for _ in 0..2 {
        assert_eq!(
            sender
                .send(json!({ "text": "MEDIA:/tmp/chart.png", "follows": id }))
                .await,
            id
        );
    }
    assert_eq!(
        server.get("/api/inbox").await["items"][0]["text"],
        "Costs fell.\nMEDIA:/tmp/chart.png"
    );
}
