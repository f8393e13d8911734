//! Hermes-Android: its preflight, its deep link, and the service that keeps a notification while the app is in the background.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Native, first_comment};
use crate::support::*;

impl Native {
    async fn listen(&self, chat: &str) -> Events {
        let mut news = self
            .stream(&format!("/api/session/stream?session_id={chat}"))
            .await;
        assert_eq!(news.next().await.unwrap().name, "initial");
        news
    }

    /// What a button of the notification does. Returns false where the app says "Expired".
    async fn press(&self, shown: &Value, choice: &str) -> bool {
        let chat = text(&shown["session_id"]);
        let path = format!("/api/approval/pending?session_id={chat}");
        let pending = &self.get(&path).await["pending"];
        if pending["approval_id"] != shown["approval_id"] {
            return false;
        }
        assert!(
            pending["choices"]
                .as_array()
                .unwrap()
                .contains(&json!(choice))
        );
        let body = json!({ "session_id": pending["session_id"], "approval_id": shown["approval_id"], "choice": choice });
        self.post("/api/approval/respond", body).await["ok"] == true
    }
}

#[tokio::test]
async fn the_preflight_accepts_the_server_and_tells_a_stranger_nothing_more() {
    let app = Native::without_agent().await;
    let (server, version) = (&app.server, env!("CARGO_PKG_VERSION"));
    assert_eq!(
        server.get("/api/status").await,
        json!({ "status": "ok", "version": version, "session_sse": true })
    );
    let root = server.request(Method::GET, "/").send().await.unwrap();
    assert_eq!(root.status(), 302);
    assert_eq!(root.headers()["location"], "login?next=%2F");
    assert_eq!(root.headers()["server"], format!("HermesWebUI/{version}"));
    assert!(server.page("/login").await.contains("Hermes WebUI"));
    for path in ["/api/sessions/events", "/api/session/stream?session_id=a1"] {
        server
            .refuses_get(path, 401, "Authentication required")
            .await;
    }

    let (status, probe) = app.try_get("/api/sessions/gateway/stream?probe=1").await;
    assert_eq!(status, 503);
    assert_eq!(
        probe,
        json!({ "enabled": true, "ok": false, "watcher_running": false, "fallback_poll_ms": 30_000, "scope": "gateway_sessions",
            "session_stream_available": true, "session_stream_path": "/api/session/stream", "error": "watcher not started" })
    );
    assert_eq!(app.try_get("/api/session/stream").await.0, 400);
    let reconnect = app.request("/api/sessions/events").send().await.unwrap();
    assert_eq!(first_comment(reconnect).await, ": keepalive");
}

#[tokio::test]
async fn a_chat_is_at_its_id_and_hides_no_other_page() {
    let app = Native::without_agent().await;
    let id = app.seed("Where is the lighthouse?").await;
    for path in [
        format!("/{id}"),
        format!("/session/{id}"),
        format!("/?session={id}"),
        format!("/?action=new-chat&session_id={id}"),
    ] {
        let page = app.get(&path).await;
        assert!(
            text(&page).contains(&format!("data-session-id=\"{id}\"")),
            "{path}"
        );
    }
    let stranger = app.server.request(Method::GET, &format!("/{id}"));
    assert_eq!(
        stranger.send().await.unwrap().headers()["location"],
        format!("login?next=%2F{id}")
    );

    assert!(text(&app.get("/settings").await).contains("showing-settings"));
    assert_eq!(app.get("/health").await["status"], "ok");
    for (path, reason) in [
        ("/0123456789ab", "no page at this address"),
        ("/favicon.ico", "no page at this address"),
        ("/%ff", "no page at this address"),
        (&format!("/{id}/more"), "no page at this address"),
        ("/?session=0123456789ab", "This chat does not exist"),
        ("/?session=../settings", "This chat does not exist"),
    ] {
        let (status, page) = app.try_get(path).await;
        assert!(status == 404 && text(&page).contains(reason), "{path}");
    }
    assert_eq!(app.try_post(&format!("/{id}"), json!({})).await.0, 404);
}

#[tokio::test]
async fn the_tray_follows_a_turn_and_answers_its_approvals() {
    let app = Native::on_shared_agent().await;
    let (chat, hold) = (app.new_chat().await, unique());
    let [(first, remove_first), (second, remove_second)] =
        [(); 2].map(|()| app.server.doomed_folder());
    let mut early = app.listen(&chat).await;
    let script =
        format!("@say Clearing up\n{remove_first}\n{remove_second}\n@hold {hold}\n@say All\\ntidy");
    let stream = app.send(&chat, &script).await;
    let about = json!({ "session_id": chat, "route": format!("/session/{chat}") });
    for name in ["server_turn_started", "turn_started"] {
        let started = early.until(name).await;
        assert_has(&started, about.clone());
        assert_has(
            &started,
            json!({ "stream_id": stream, "input_type": "chat" }),
        );
    }
    let asked = early.until("approval_required").await;
    assert_has(&asked, about);
    assert_has(
        &asked,
        json!({ "choices": ["once", "deny"], "pending_count": 1 }),
    );
    let command = format!("rm -rf {}", first.display());
    assert!(text(&asked["description"]).contains(&command), "{asked}");

    // The usual case: the app goes to the background while the approval waits.
    let mut late = app.listen(&chat).await;
    assert_has(
        &late.seen[0].data,
        json!({ "summary": "Clearing up", "tool": { "name": "terminal", "status": "running" } }),
    );
    assert_has(
        &late.until("server_turn_started").await,
        json!({ "source": "subscribe_recovery", "recovered": true }),
    );
    assert_eq!(late.until("approval_required").await, asked);
    assert!(app.press(&asked, "once").await);
    let next = late.until("approval_required").await;
    assert!(!app.press(&asked, "once").await);
    assert!(app.press(&next, "deny").await);
    // This takes the buttons away.
    while late.until("activity_summary").await["tool"]["status"] != "failed" {}
    assert!(!first.exists() && second.exists());

    Agent::shared().release(&hold).await;
    assert_has(
        &late.until("turn_completed").await,
        json!({ "stream_id": stream, "status": "completed", "summary": "All tidy" }),
    );
    let path = format!("/api/session/stream?session_id={chat}&known_count=1");
    let mut returned = app.stream(&path).await;
    assert_eq!(
        returned.until("initial").await,
        json!({ "session_id": chat })
    );
    assert_has(
        &returned.next().await.unwrap().data,
        json!({ "known_count": 1, "message_count": 6, "source": "subscribe_recovery" }),
    );
}

#[tokio::test]
async fn the_tray_hears_of_an_ending_only_when_the_chat_is_idle() {
    let app = Native::on_shared_agent().await;
    let (chat, hold) = (app.new_chat().await, unique());
    let mut news = app.listen(&chat).await;
    app.send(&chat, &format!("@hold {hold}\n@say First")).await;
    let queued = json!({ "session_id": chat, "message": "@fail 401" });
    app.post("/api/chat/queue", queued).await;
    Agent::shared().release(&hold).await;
    let failed = news.until("turn_failed").await;
    assert!(failed["status"] == "error" && !text(&failed["error"]).is_empty());
    assert!(!names(&news.seen).contains(&"turn_completed"));

    let task = json!({ "session_id": chat, "prompt": "@say Counted them" });
    let task = app.post("/api/background", task).await;
    for name in ["bg_task_complete", "process_complete"] {
        assert_has(
            &news.until(name).await,
            json!({ "task_id": task["task_id"], "status": "completed", "summary": "Counted them" }),
        );
    }
}

#[tokio::test]
async fn the_tray_cannot_allow_a_command_that_it_cannot_show() {
    let app = Native::without_agent().await;
    let command = format!("echo+{}%0Arm+-rf+x", "a".repeat(300));
    app.get(&format!(
        "/api/approval/inject_test?session_id=a1&command={command}"
    ))
    .await;
    let asked = app.listen("a1").await.until("approval_required").await;
    assert_eq!(asked["choices"], json!(["deny"]));
    assert!(text(&asked["description"]).starts_with("Open the chat"));
}

#[tokio::test]
async fn the_dashboard_link_is_shown_to_whom_it_can_serve_and_is_kept() {
    const CONFIG: &str = "/api/dashboard/config";
    let mut app = Native::on_shared_agent().await;
    let link = async |app: &Native, headers: &[(&str, &str)]| {
        let visitor = app.caller.with(headers);
        visitor.get(&app.server, "/api/dashboard/status").await.1["url"].take()
    };
    let remote = [("x-forwarded-for", "192.0.2.7")];
    assert_eq!(
        app.get(CONFIG).await,
        json!({ "enabled": "auto", "url": "" })
    );
    let own = json!(format!("{}/", Agent::shared().dashboard.url));
    eventually("the link", async || {
        (link(&app, &[]).await == own).then_some(())
    })
    .await;
    assert_eq!(link(&app, &remote).await, Value::Null);

    let chosen = json!({ "enabled": "auto", "url": "https://agent.example:8443" });
    let typed = json!({ "url": " https://Agent.example:8443/ " });
    assert_eq!(app.post(CONFIG, typed).await, chosen);
    assert_eq!(link(&app, &remote).await, chosen["url"]);
    for url in [
        "javascript:alert(1)",
        "ftp://agent.example",
        "agent.example",
        "https://me:secret@agent.example",
        "https://agent.example/path",
        "https://agent.example/?token=1",
    ] {
        let (status, answer) = app.try_post(CONFIG, json!({ "url": url })).await;
        assert!(
            status == 400 && text(&answer["error"]).contains("must be like"),
            "{url}"
        );
    }
    assert_eq!(
        app.try_post(CONFIG, json!({ "enabled": "maybe" })).await.0,
        400
    );

    app.server.set("DASHBOARD_URL", "");
    app.server.crash_and_restart().await;
    assert_eq!(app.get(CONFIG).await, chosen);
    assert_eq!(link(&app, &[]).await, Value::Null);
    for (enabled, expected) in [("always", &chosen["url"]), ("never", &Value::Null)] {
        app.post(CONFIG, json!({ "enabled": enabled, "url": chosen["url"] }))
            .await;
        assert_eq!(link(&app, &remote).await, *expected);
    }
}
