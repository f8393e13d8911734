//! Who gets notifications, and of what. What is in a push is checked in `tests/browser/phone.test.js`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

/// A push service and an ntfy server on loopback.
#[derive(Clone, Default)]
struct Service {
    origin: String,
    /// Each request's path, `Authorization` and, if it is JSON, body.
    received: Arc<Mutex<VecDeque<Value>>>,
    /// Those of its next answers. After them it accepts.
    statuses: Arc<Mutex<VecDeque<u16>>>,
}

impl Service {
    async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let service = Self {
            origin: format!("http://{}", listener.local_addr().unwrap()),
            ..Self::default()
        };
        let own = service.clone();
        let answer = move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let authorization = headers
                .get("authorization")
                .map(|value| value.to_str().unwrap());
            let body = serde_json::from_slice::<Value>(&body).ok();
            let status = own.statuses.lock().unwrap().pop_front().unwrap_or(201);
            let request =
                json!({ "path": uri.path(), "authorization": authorization, "body": body });
            own.received.lock().unwrap().push_back(request);
            let headers = [("location", "/moved"), ("retry-after", "0")];
            std::future::ready((StatusCode::from_u16(status).unwrap(), headers))
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
        service
    }

    fn will_answer(&self, statuses: &[u16]) {
        self.statuses.lock().unwrap().extend(statuses);
    }

    async fn next(&self) -> Value {
        eventually("a notification", async || {
            self.received.lock().unwrap().pop_front()
        })
        .await
    }

    fn device(&self, id: &str) -> Value {
        device(id, &format!("{}/{id}-secret", self.origin))
    }
}

/// With the keys of RFC 8291's example.
fn device(id: &str, endpoint: &str) -> Value {
    let key =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    json!({ "id": id, "subscription": { "endpoint": endpoint, "keys": { "p256dh": key, "auth": "BTBZMqHH6r4Tts7J_aSIgg" } } })
}

async fn recipients(caller: &Caller, server: &Server) -> Vec<String> {
    let (_, listed) = caller.get(server, "/api/push").await;
    let mut ids: Vec<_> = column(&listed["recipients"], "id")
        .into_iter()
        .map(str::to_owned)
        .collect();
    ids.sort();
    ids
}

#[tokio::test]
async fn the_manifest_keeps_its_identity_and_it_and_the_worker_are_public() {
    let server = Server::without_agent(&[("PASSWORD", "secret")]).await;
    let get = async |path: &str| server.request(Method::GET, path).send().await.unwrap();
    for (path, root) in [
        ("/manifest.json", "./"),
        ("/manifest.webmanifest", "./"),
        ("/session/manifest.json", "../"),
    ] {
        let response = get(path).await;
        assert_eq!(
            response.headers()["content-type"],
            "application/manifest+json"
        );
        assert_eq!(response.headers()["cache-control"], "no-store");
        let (url, manifest) = (
            response.url().clone(),
            response.json::<Value>().await.unwrap(),
        );
        assert_has(
            &manifest,
            json!({ "id": "./", "scope": root, "start_url": format!("{root}?source=pwa"), "name": "Hermes", "display": "standalone",
                "theme_color": "#0D0D1A", "shortcuts": [{ "url": format!("{root}?source=pwa&action=new-chat") }] }),
        );
        for icon in manifest["icons"].as_array().unwrap() {
            let file = get(url.join(text(&icon["src"])).unwrap().path()).await;
            assert_eq!(file.headers()["content-type"], text(&icon["type"]));
        }
    }
    let worker = get("/sw.js").await;
    assert_eq!(worker.headers()["service-worker-allowed"], "/");
    assert_eq!(worker.headers()["cache-control"], "no-store");
}

#[tokio::test]
async fn only_public_or_listed_addresses_are_taken_and_dead_ones_are_pruned() {
    let (service, unlisted) = (Service::start().await, Service::start().await);
    let mut server = Server::without_agent(&[("PUSH_ALLOWED_ORIGINS", &service.origin)]).await;
    let port = unlisted.origin.rsplit(':').next().unwrap();
    for start in [
        "http://127.0.0.1",
        "https://127.0.0.1",
        "https://localhost",
        "https://2130706433",
        "https://[::ffff:127.0.0.1]",
    ] {
        let url = format!("{start}:{port}/topic");
        for (path, body) in [
            ("/api/push/subscribe", device("a", &url)),
            ("/api/push/ntfy", json!({ "url": url })),
        ] {
            let (status, answer) = server.try_post(path, body).await;
            assert!(
                status == 400 && text(&answer["error"]).contains("PUSH_ALLOWED_ORIGINS"),
                "{url}: {answer}"
            );
        }
    }
    let mut off_the_curve = service.device("a");
    off_the_curve["subscription"]["keys"]["p256dh"] = json!(format!("B{}", "A".repeat(86)));
    for body in [
        off_the_curve,
        service.device("ntfy"),
        service.device("a b"),
        device("a", "nowhere"),
        json!({ "id": "a" }),
    ] {
        assert_eq!(
            server.try_post("/api/push/subscribe", body.clone()).await.0,
            400,
            "{body}"
        );
    }
    for (topic, token) in [("", ""), ("a?auth=b", ""), ("topic", "line\nbreak")] {
        let body = json!({ "url": format!("{}/{topic}", service.origin), "token": token });
        assert_eq!(
            server.try_post("/api/push/ntfy", body).await.0,
            400,
            "{topic}"
        );
    }

    for id in ["a", "b", "c"] {
        server.post("/api/push/subscribe", service.device(id)).await;
    }
    let renewal = json!({ "old_endpoint": format!("{}/a-secret", service.origin), "subscription": service.device("new")["subscription"] });
    server.post("/api/push/renew", renewal).await;
    let try_out = async |server: &Server, id: &str| {
        server
            .try_post("/api/push/test", json!({ "id": id }))
            .await
            .0
    };
    service.will_answer(&[307, 410, 403, 403]);
    assert_eq!(try_out(&server, "a").await, 502);
    assert_eq!(try_out(&server, "b").await, 409);
    assert_eq!(try_out(&server, "c").await, 502);
    let a_month_ago =
        "UPDATE recipients SET failing_since = failing_since - 31 * 86400 WHERE id = 'c'";
    server.database().execute(a_month_ago, []).unwrap();
    assert_eq!(try_out(&server, "c").await, 502);
    for path in ["/new-secret", "/b-secret", "/c-secret", "/c-secret"] {
        assert_eq!(service.next().await["path"], path);
    }
    let listed = server.get("/api/push").await;
    let failure = format!(
        "The notification service at {} answered with status 307.",
        service.origin
    );
    assert_has(
        &listed,
        json!({ "recipients": [{ "id": "a", "last_error": failure }] }),
    );
    for shown in [
        listed.to_string(),
        server.page("/settings").await,
        server.process.log(),
    ] {
        assert!(!shown.contains("-secret") && !shown.contains("BTBZ"));
    }

    server.set("PUSH_ALLOWED_ORIGINS", "");
    server.crash_and_restart().await;
    assert_eq!(try_out(&server, "a").await, 400);
    assert_eq!(
        server.get("/api/push").await["public_key"],
        listed["public_key"]
    );
    assert!(
        service.received.lock().unwrap().is_empty() && unlisted.received.lock().unwrap().is_empty()
    );
}

#[tokio::test]
async fn a_subscription_ends_with_its_login_and_does_not_come_back_from_a_backup() {
    let service = Service::start().await;
    let mut server = Server::without_agent(&[("PUSH_ALLOWED_ORIGINS", &service.origin)]).await;
    server
        .post("/api/push/subscribe", service.device("before-the-login"))
        .await;
    server.set("PASSWORD", "secret");
    server.crash_and_restart().await;
    let mut callers = Vec::new();
    for id in ["kept", "signed-out", "expired"] {
        let caller = Caller::with_password(&server, "secret").await;
        assert_eq!(
            caller
                .post(&server, "/api/push/subscribe", service.device(id))
                .await
                .0,
            200
        );
        callers.push(caller);
    }
    let (user, topic) = (
        &callers[0],
        json!({ "url": format!("{}/topic", service.origin) }),
    );
    callers[1]
        .post(&server, "/api/push/ntfy", topic.clone())
        .await;
    callers[1]
        .post(&server, "/api/auth/logout", json!({}))
        .await;
    let expire = "UPDATE logins SET expires_at = 1 WHERE id = (SELECT login_id FROM recipients WHERE id = 'expired')";
    server.database().execute(expire, []).unwrap();
    assert_eq!(recipients(user, &server).await, ["kept", "ntfy"]);

    let (script, token) = user.new_token(&server).await;
    script.post(&server, "/api/push/ntfy", topic).await;
    user.post(&server, "/api/auth/tokens/revoke", json!({ "id": token }))
        .await;
    assert_eq!(recipients(user, &server).await, ["kept"]);

    let is_removed = async |id: &str| {
        user.get(&server, &format!("/api/push/device?id={id}"))
            .await
            .1["removed"]
            == true
    };
    user.post(&server, "/api/push/remove", json!({ "id": "kept" }))
        .await;
    assert!(is_removed("kept").await && !is_removed("signed-out").await);
    user.post(&server, "/api/push/subscribe", service.device("kept"))
        .await;
    assert!(!is_removed("kept").await);

    let key = user.get(&server, "/api/push").await.1["public_key"].take();
    user.post(
        &server,
        "/api/push/ntfy",
        json!({ "url": format!("{}/topic", service.origin) }),
    )
    .await;
    server.back_up_and_restore().await;
    let user = Caller::with_password(&server, "secret").await;
    assert_eq!(
        user.get(&server, "/api/push").await.1,
        json!({ "public_key": key, "recipients": [] })
    );
}

#[tokio::test]
async fn a_topic_hears_once_of_each_question_failure_and_last_reply() {
    let service = Service::start().await;
    let settings = [
        ("TRANSPORT", "gateway"),
        ("PUSH_ALLOWED_ORIGINS", &service.origin),
    ];
    let mut server = Server::on_both(Agent::shared(), &settings).await;
    let topic = json!({ "url": format!("{}/ntfy/mine", service.origin), "token": "tk_1", "app_url": "https://hermes.example/app/", "choices": {} });
    server.post("/api/push/ntfy", topic).await;
    let session = server.seed("Paint", &["Hello", "Hi"]).await;
    server
        .post(
            "/api/session/rename",
            json!({ "session_id": session, "title": "Paint" }),
        )
        .await;

    // The first attempt fails, and is made again.
    service.will_answer(&[503]);
    let turn = server
        .send_in(
            &session,
            "@tool clarify {\"question\":\"Which colour?\"}\n@say Not the last.",
        )
        .await;
    let expected = json!({ "path": "/ntfy/", "authorization": "Bearer tk_1", "body": {
        "topic": "mine", "title": "The agent has a question · Paint", "message": "Which colour?", "priority": 4,
        "click": format!("https://hermes.example/app/session/{session}"),
    } });
    assert_eq!(
        [service.next().await, service.next().await],
        [expected.clone(), expected]
    );

    // Neither the restart nor the reply before a queued message is news.
    server.crash_and_restart().await;
    let queued = json!({ "session_id": session, "message": "@say The *last*." });
    server.post("/api/chat/queue", queued).await;
    let question = server.next_question(&turn, "clarify").await;
    let answer =
        json!({ "session_id": session, "clarify_id": question["clarify_id"], "response": "red" });
    server.post("/api/clarify/respond", answer).await;
    assert_has(
        &service.next().await["body"],
        json!({ "title": "Paint", "message": "The last.", "priority": 3 }),
    );

    // Nor is a side question's reply, or a kind that is turned off.
    let side = server
        .post(
            "/api/btw",
            json!({ "session_id": session, "question": "@say Aside." }),
        )
        .await;
    let side = Turn {
        session: session.clone(),
        stream: text(&side["stream_id"]).to_owned(),
    };
    server.events(&side).await.all().await;
    let choices = json!({ "id": "ntfy", "choices": { "questions": false, "hide_text": true } });
    server.post("/api/push/choose", choices).await;
    let turn = server
        .send_in(&session, "@tool clarify {\"question\":\"Sure?\"}")
        .await;
    server.next_question(&turn, "clarify").await;
    server.cancel(&turn).await;
    server.settled(&session, 0).await;

    // A window that is open, with nobody at it, only delays the news.
    let _window = Caller::default().watch(&server).await;
    server.send_in(&session, "@fail 400").await;
    assert_has(
        &service.next().await["body"],
        json!({ "title": "Hermes", "message": "The reply failed" }),
    );
}

#[tokio::test]
async fn a_topic_hears_once_of_each_delivery_and_background_task_unless_its_task_is_muted() {
    let service = Service::start().await;
    let server = Server::on(
        Agent::shared(),
        &[("PUSH_ALLOWED_ORIGINS", &service.origin)],
    )
    .await;
    Folder::new(&server.home).write(".hermes/webui/delivery-token", "token");
    server
        .post(
            "/api/push/ntfy",
            json!({ "url": format!("{}/topic", service.origin) }),
        )
        .await;
    server
        .post(
            "/api/push/choose",
            json!({ "id": "ntfy", "choices": { "hide_text": false } }),
        )
        .await;
    let muted = json!({ "prompt": "Hello", "schedule": "every 30d", "toast_notifications": false });
    let muted = json!({ "job_id": server.post("/api/crons/create", muted).await["job"]["id"], "text": "Unheard" });
    let failure = json!({ "id": "same", "text": "⚠️ Cron 'Backup' failed: no *room*" });
    let deliver = async |body: &Value| {
        let request = server
            .request(Method::POST, "/api/inbox/deliver")
            .bearer_auth("token");
        assert_eq!(Server::answer(request.json(body)).await.0, 200);
    };
    deliver(&muted).await;
    deliver(&failure).await;
    assert_has(
        &service.next().await["body"],
        json!({ "title": "A task failed · Backup", "message": "no *room*" }),
    );
    deliver(&failure).await;
    deliver(&json!({ "text": "It is **done**" })).await;
    assert_has(
        &service.next().await["body"],
        json!({ "title": "Hermes", "message": "It is done" }),
    );
    assert_eq!(server.get("/api/inbox").await["count"], 3);
    server
        .post(
            "/api/background",
            json!({ "session_id": server.new_session().await, "prompt": "@say Found it." }),
        )
        .await;
    assert_eq!(service.next().await["body"]["message"], "Found it.");
    assert_eq!(
        server.get("/api/inbox").await["replies"][0]["text"],
        "Found it."
    );
    server.post("/api/crons/delete", muted).await;
}
