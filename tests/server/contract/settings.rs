use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn settings_have_their_defaults_merge_and_ignore_what_is_invalid() {
    let mut server = Server::without_agent(&[]).await;
    let defaults = server.get("/api/settings").await;
    assert_has(
        &defaults,
        json!({
            "skin": "default", "font_size": "default", "send_key": "enter", "default_message_mode": "steer", "sidebar_density": "compact",
            "language": "en", "bot_name": "Hermes", "pinned_sessions_limit": 3, "show_thinking": true, "show_cli_sessions": true,
            "api_redact_enabled": true, "auto_scroll_follow": true, "check_for_updates": true, "onboarding_completed": false,
            "show_token_usage": false, "show_tps": false, "sound_enabled": false, "notifications_enabled": false, "rtl": false,
            "sync_to_insights": false, "show_cron_sessions": false, "auth_enabled": false, "password_auth_enabled": false, "theme": "dark",
        }),
    );
    assert_keys(
        &defaults,
        "default_workspace default_model default_model_provider password_env_var webui_version agent_version",
    );

    for (sent, stored) in [
        (
            json!({ "send_key": "ctrl+enter", "show_tps": 1, "bot_name": "Ada" }),
            json!({ "send_key": "ctrl+enter", "show_tps": true, "bot_name": "Ada" }),
        ),
        (
            json!({ "send_key": "space", "pinned_sessions_limit": 100, "bot_name": " " }),
            json!({ "send_key": "ctrl+enter", "pinned_sessions_limit": 3, "bot_name": "Hermes" }),
        ),
        (
            json!({ "theme": "solarized" }),
            json!({ "theme": "dark", "skin": "poseidon" }),
        ),
        (
            json!({ "theme": "light", "skin": "plaid" }),
            json!({ "theme": "light", "skin": "default" }),
        ),
        (
            json!({ "password_hash": "00", "unknown": 1 }),
            json!({ "auth_enabled": false, "auth_just_enabled": false, "logged_in": false }),
        ),
    ] {
        let answer = server.post("/api/settings", sent).await;
        assert_has(&answer, stored);
        assert!(answer.get("password_hash").is_none() && answer.get("unknown").is_none());
    }
    server.crash_and_restart().await;
    assert_has(
        &server.get("/api/settings").await,
        json!({ "theme": "light", "send_key": "ctrl+enter" }),
    );
}

#[tokio::test]
async fn the_default_model_is_written_to_the_agent() {
    let agent = Agent::with(json!({ "dashboard": "token" }));
    let server = Server::on_both(&agent, &[]).await;
    let models = server.get("/api/models").await;
    assert_keys(&models, "active_provider default_model aliases groups");
    assert_keys(&models["groups"][0], "provider provider_id models");
    assert_eq!(
        server.try_post("/api/default-model", json!({})).await.0,
        400
    );

    assert_eq!(
        server
            .post("/api/default-model", json!({ "model": "another-model" }))
            .await["ok"],
        true
    );
    assert!(
        Folder::new(&agent.home)
            .read("config.yaml")
            .contains("another-model")
    );
    assert_eq!(
        server.get("/api/models").await["default_model"],
        "another-model"
    );
    let word = unique();
    server.chat(&server.new_session().await, &word).await;
    assert_eq!(agent.last_settings(&word).await["model"], "another-model");
}

#[tokio::test]
async fn sending_back_what_was_read_overrides_no_variable() {
    let mut server = Server::without_agent(&[]).await;
    server
        .post("/api/settings", server.get("/api/settings").await)
        .await;
    server.set("BOT_NAME", "Ada");
    server.crash_and_restart().await;
    assert_eq!(server.get("/api/settings").await["bot_name"], "Ada");
}
