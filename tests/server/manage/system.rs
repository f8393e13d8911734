use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn insights_logs_and_health_have_their_old_shapes() {
    let server = Server::on_both(Agent::shared(), &[]).await;
    server
        .chat(&server.new_session().await, &terminal("true"))
        .await;
    let insights = server.get("/api/insights?days=0").await;
    assert_keys(
        &insights,
        "period_days total_sessions total_messages total_input_tokens total_output_tokens total_cache_read_tokens total_cache_hit_percent total_tokens \
         total_cost models daily_tokens activity_by_day activity_by_hour",
    );
    assert_keys(
        &insights["models"][0],
        "model sessions input_tokens output_tokens total_tokens cost session_share token_share cost_share",
    );
    assert_keys(
        &insights["daily_tokens"][1],
        "date input_tokens output_tokens sessions cost",
    );
    assert!(
        insights["period_days"] == 1 && insights["total_tokens"].as_u64() > Some(0),
        "{insights}"
    );
    assert!(column(&insights["tools"], "tool").contains(&"terminal"));

    let log = server.get("/api/logs?file=gateway&tail=7").await;
    assert!(log["tail"] == 200 && log["lines"][0].is_string(), "{log}");
    assert_eq!(
        server.get("/api/logs?search=no+such+line").await["lines"],
        json!([])
    );
    server
        .refuses_get("/api/logs?file=../.env", 400, "Unknown log file")
        .await;
    let health = server.get("/api/system/health").await;
    assert_has(
        &health,
        json!({ "status": "ok", "available": true, "errors": [] }),
    );
    assert_keys(&health["disk"], "used_bytes total_bytes percent");
}

#[tokio::test]
async fn port_8642_alone_gives_what_it_has_and_the_panels_say_what_is_missing() {
    let server = Server::new().await;
    server.chat(&server.new_session().await, "Count me").await;
    assert!(server.get("/api/insights").await["total_tokens"].as_u64() > Some(0));
    assert!(column(&server.get("/api/toolsets").await["toolsets"], "name").contains(&"terminal"));
    assert_has(
        &server.get("/api/gateway/status").await,
        json!({ "running": true, "platforms": [{ "name": "api_server", "state": "connected" }] }),
    );
    assert_has(
        &server.get("/api/system/health").await,
        json!({ "status": "unavailable", "cpu": null }),
    );
    server
        .refuses(
            "/api/gateway/restart",
            json!({}),
            409,
            "This needs the agent's dashboard. Set HERMES_WEBUI_DASHBOARD_URL.",
        )
        .await;
    for panel in [
        "profiles",
        "personalities",
        "tools",
        "insights",
        "logs",
        "system",
    ] {
        let page = server.page(&format!("/ui/manage/{panel}")).await;
        assert!(
            page.contains("Connect the agent")
                && !page.contains(r#"role="switch""#)
                && !page.contains("btnRestart"),
            "{page}"
        );
    }
}
