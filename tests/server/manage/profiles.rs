use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_turn_stays_in_its_profile_across_a_crash_and_never_runs_in_another() {
    let (agent, name, hold) = (Agent::shared(), format!("p{}", unique()), unique());
    let mut server = Server::on_both(agent, &[]).await;
    let created = server
        .post(
            "/api/profile/create",
            json!({ "name": name, "clone_config": true }),
        )
        .await;
    assert_has(
        &created,
        json!({ "ok": true, "profile": { "name": name, "model": "scripted", "is_active": false } }),
    );
    for (route, body, status, error) in [
        ("create", json!({ "name": "current" }), 400, "Use another"),
        ("create", json!({ "name": name }), 400, "already exists"),
        (
            "create",
            json!({ "name": "../up" }),
            400,
            "Invalid profile name",
        ),
        (
            "create",
            json!({ "name": "x", "base_url": "file:///", "default_model": "m" }),
            400,
            "base_url",
        ),
        (
            "switch",
            json!({ "name": "nobody" }),
            404,
            "Profile 'nobody' does not exist.",
        ),
        (
            "delete",
            json!({ "name": "default" }),
            400,
            "cannot be deleted",
        ),
    ] {
        let refusal = server
            .try_post(&format!("/api/profile/{route}"), body)
            .await;
        assert!(
            refusal.0 == status && text(&refusal.1["error"]).contains(error),
            "{refusal:?}"
        );
    }

    let user = Caller::new(&[("cookie", &format!("hermes_profile={name}.chosen"))]);
    assert_eq!(
        user.get(&server, "/api/profile/active").await.1["name"],
        name
    );
    let chat =
        user.post(&server, "/api/session/new", json!({})).await.1["session"]["session_id"].take();
    let say = async |server: &Server, message: &str| {
        user.post(
            server,
            "/api/chat/start",
            json!({ "session_id": chat, "message": message }),
        )
        .await
    };
    assert_eq!(
        say(&server, &format!("@say before\n@hold {hold}\n@say after"))
            .await
            .0,
        200
    );
    eventually("the turn", async || agent.model_requests(&hold).await.pop()).await;
    server
        .refuses(
            "/api/profile/delete",
            json!({ "name": name }),
            409,
            "A chat of this profile is at work. Wait for its reply, or stop it first.",
        )
        .await;
    server.crash_and_restart().await;
    agent.release(&hold).await;
    let reply = eventually("the reply", async || {
        let session = user
            .get(&server, &format!("/api/session?session_id={}", text(&chat)))
            .await
            .1["session"]
            .take();
        session["active_stream_id"]
            .is_null()
            .then(|| session["messages"][1]["content"].clone())
    });
    assert_eq!(reply.await, "beforeafter");
    let stored = |store: &str| {
        let store = rusqlite::Connection::open(agent.home.join(store)).unwrap();
        store
            .prepare("SELECT 1 FROM messages WHERE instr(content, ?)")
            .unwrap()
            .exists([&hold])
            .unwrap()
    };
    assert!(stored(&format!("profiles/{name}/state.db")) && !stored("state.db"));

    server.change_transport("runs").await;
    let (status, refusal) = say(&server, "Again").await;
    assert!(
        status == 409 && text(&refusal["error"]).contains("Only the gateway transport"),
        "{refusal}"
    );
    server.change_transport("gateway").await;
    server
        .post("/api/profile/delete", json!({ "name": name }))
        .await;
    let (status, refusal) = say(&server, "Again").await;
    assert!(
        status == 409 && text(&refusal["error"]).contains("has no profile"),
        "{refusal}"
    );
    let left_over = Caller::new(&[("cookie", "hermes_profile=long-gone.signature")]);
    assert_eq!(left_over.get(&server, "/api/models").await.0, 200);
    assert_eq!(
        user.get(&server, "/api/personalities").await.1["code"],
        "unknown_profile"
    );
}

#[tokio::test]
async fn an_isolated_server_keeps_to_one_profile() {
    let server = Server::without_agent(&[("ISOLATED_PROFILE", "1")]).await;
    for route in ["switch", "create", "delete"] {
        server
            .refuses(
                &format!("/api/profile/{route}"),
                json!({ "name": "work" }),
                403,
                "This server keeps to one profile, because HERMES_WEBUI_ISOLATED_PROFILE is set.",
            )
            .await;
    }
    let user = Caller::new(&[("cookie", "hermes_profile=work.chosen")]);
    assert_eq!(
        user.get(&server, "/api/sessions").await.1["active_profile"],
        "default"
    );
}
