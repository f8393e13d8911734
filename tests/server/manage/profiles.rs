use serde_json::json;

use super::own_profile::Profile;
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

#[tokio::test]
async fn an_isolated_server_names_no_other_profile() {
    let (agent, name) = (Agent::shared(), format!("p{}", unique()));
    let open = Server::on_both(agent, &[]).await;
    let isolated = Server::on_both(agent, &[("ISOLATED_PROFILE", "1")]).await;
    let named = json!({ "name": name });
    open.post("/api/profile/create", named.clone()).await;
    for (server, is_named) in [(&open, true), (&isolated, false)] {
        let switched = server.post("/api/profile/switch", json!({ "name": "default" }));
        let listings = [
            switched.await.to_string(),
            server.get("/api/profiles").await.to_string(),
            server.page("/ui/settings/profiles").await,
            server.page("/ui/manage/profiles").await,
        ];
        assert_eq!(listings.map(|text| text.contains(&name)), [is_named; 4]);
    }
    open.post("/api/profile/delete", named).await;
}

#[tokio::test]
async fn a_chat_has_the_model_memory_and_skills_of_its_profile() {
    let (agent, profile, word) = (Agent::shared(), Profile::new().await, unique());
    let in_root = |path: &str| std::fs::read_to_string(agent.home.join(path)).unwrap_or_default();
    let listing = profile.get("providers").await;
    let address = column(&listing["providers"], "id")
        .iter()
        .position(|id| *id == "custom")
        .unwrap();
    let server = json!({ "base_url": listing["providers"][address]["base_url"], "api_key": word });
    let provider = profile.post("providers/server", server, 200).await["provider"].take();
    profile
        .post(
            "default-model",
            json!({ "provider": provider, "model": "scripted-small" }),
            200,
        )
        .await;
    profile
        .post(
            "memory/write",
            json!({ "section": "memory", "content": format!("The boat is {word}") }),
            200,
        )
        .await;
    // The default profile has one of this name too.
    for name in ["write-haiku", "own-skill"] {
        let content = format!("---\nname: {name}\ndescription: Ours\n---\nRhyme with {word}.\n");
        profile
            .post("skills/save", json!({ "content": content }), 200)
            .await;
    }
    let commands = profile.get("commands").await;
    let listed = ["own-skill", "needs-token", "reload-mcp"]
        .map(|name| column(&commands["commands"], "name").contains(&name));
    assert_eq!(listed, [true, false, true]);

    let chat = profile.post("session/new", json!({}), 200).await["session"]["session_id"].take();
    let learn = json!({ "action": "add", "target": "user", "content": format!("Sails {word}") });
    let script = format!(
        "/write-haiku title: By THE_MODEL\n@tool skill_view {}\n@tool memory {learn}\n@say done",
        json!({ "name": "write-haiku" })
    );
    // While the dashboard answers for another test's profile, it points every chat at that one's skills.
    let with_the_skill = async || {
        profile.command(&chat, &script).await;
        Some(agent.last_request(&word).await)
            .filter(|request| request.contains(&format!("Rhyme with {word}")))
    };
    let request = eventually("the skill", with_the_skill).await;
    assert!(request.contains(&format!("The boat is {word}")));
    assert!(!request.contains("five, seven and five"));
    assert_eq!(agent.last_settings(&word).await["model"], "scripted-small");
    assert_eq!(profile.read("memories/USER.md"), format!("Sails {word}"));
    for path in [
        "config.yaml",
        "memories/MEMORY.md",
        "memories/USER.md",
        "skills/write-haiku/SKILL.md",
    ] {
        assert!(!in_root(path).contains(&word), "{path}");
    }

    // A copy has no session on the agent yet.
    let copy = profile
        .post("session/duplicate", json!({ "session_id": chat }), 200)
        .await["session"]["session_id"]
        .take();
    for chat in [chat, copy] {
        let titled = profile
            .post(
                "session/title/regenerate",
                json!({ "session_id": chat }),
                200,
            )
            .await;
        assert_eq!(titled["title"], "By scripted-small");
    }
}

#[tokio::test]
async fn a_variable_in_a_models_name_is_neither_taken_nor_expanded() {
    let profile = Profile::new().await;
    for (route, body) in [
        ("default-model", json!({ "model": "${HOME}" })),
        (
            "default-model",
            json!({ "model": "m", "provider": "${HOME}" }),
        ),
        (
            "profile/create",
            json!({ "name": unique(), "default_model": "${HOME}" }),
        ),
    ] {
        profile.post(route, body, 400).await;
    }
    let model = json!({ "provider": "custom", "base_url": format!("http://127.0.0.1:{}/v1", free_port()), "default": "in-${HOME}" });
    profile.write(
        "config.yaml",
        &json!({ "model": model, "model_catalog": { "enabled": false } }).to_string(),
    );
    assert_eq!(profile.get("models").await["default_model"], "in-${HOME}");
    let mut shown = profile.page("providers").await + &profile.page("tasks/choices").await;
    for route in [
        "models",
        "models/live",
        "providers",
        "onboarding/status",
        "profiles",
    ] {
        shown += &profile.get(route).await.to_string();
    }
    assert!(
        shown.contains("in-${HOME}") && !shown.contains("in-/"),
        "{shown}"
    );
}
