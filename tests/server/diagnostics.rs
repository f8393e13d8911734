use serde_json::{Value, json};

use crate::support::*;

fn states(report: &Value) -> Vec<&str> {
    report["transports"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| text(&row["state"]))
        .collect()
}

#[tokio::test]
async fn doctor_reports_a_working_connection_with_nothing_private_in_it() {
    let (agent, word) = (Agent::shared(), unique());
    let server = Server::on_both(agent, &[("DASHBOARD_TOKEN", &agent.dashboard.token)]).await;
    server.chat(&server.new_session().await, &word).await;
    let ((works, json), (_, plain)) = (server.doctor(&["--json"]).await, server.doctor(&[]).await);
    let report: Value = serde_json::from_str(&json).unwrap();
    assert!(
        works && plain.contains("Chat works, on the gateway transport."),
        "{plain}"
    );
    assert_eq!(
        (states(&report), &report["workspace"]["is_shared"]),
        (vec!["ready"; 4], &json!(true))
    );
    let (dashboard, turn) = (&report["endpoints"][0], &report["turns"][0]);
    assert_eq!(
        (&dashboard["version"], &dashboard["login"]),
        (&json!("0.19.0"), &json!("loopback token"))
    );
    assert!(dashboard["latency_ms"].is_u64() && turn["transport"] == "gateway");
    let times = ["first_event", "first_token", "done"].map(|name| turn[name].as_f64().unwrap());
    assert!(times[0] > 0.0 && times.is_sorted());
    assert_eq!(
        server.get("/api/connection").await["turns"],
        report["turns"]
    );
    assert_eq!(std::fs::read_dir(server.workspace()).unwrap().count(), 0);
    for shown in [
        json,
        plain,
        server.page("/connection").await,
        server.page("/ui/connection").await,
    ] {
        assert!(
            [&agent.key, &agent.dashboard.token, &word]
                .iter()
                .all(|private| !shown.contains(*private))
        );
    }
}

#[tokio::test]
async fn each_failure_names_its_setting() {
    let agent = Agent::shared();
    let closed = format!("http://127.0.0.1:{}", free_port());
    let cases = [
        (
            "runs",
            ("GATEWAY_API_KEY", "a-wrong-key-0123456789"),
            "Sign-in required",
        ),
        ("sessions", ("GATEWAY_BASE_URL", &closed), "Unreachable"),
        (
            "gateway",
            ("DASHBOARD_TOKEN", "a-wrong-token-0123456789"),
            "Sign-in required",
        ),
        ("gateway", ("DASHBOARD_URL", &closed), "Unreachable"),
        ("gateway", ("DASHBOARD_URL", &agent.url), "Unsupported"),
        ("gateway", ("DASHBOARD_URL", ""), "Unsupported"),
    ];
    for (transport, (name, value), state) in cases {
        let server = Server::on_both(agent, &[("TRANSPORT", transport), (name, value)]).await;
        let (setting, word) = (format!("HERMES_WEBUI_{name}"), unique());
        let (works, report) = server.doctor(&[]).await;
        assert!(
            !works
                && report.contains(&format!("{transport:<12} {state}"))
                && report.contains(&setting),
            "{report}"
        );
        assert!(!report.contains("a-wrong"));
        // The other port works, but a named transport is never swapped for another.
        let failure = server
            .events(&server.send(&word).await)
            .await
            .until("apperror")
            .await;
        assert!(text(&failure["hint"]).contains(&setting), "{failure}");
        assert!(
            agent.model_requests(&word).await.is_empty()
                && !server.process.log().contains("a-wrong")
        );
    }
}

#[tokio::test]
async fn auto_takes_the_best_that_the_agent_offers() {
    let agent = Agent::shared();
    let offers = [
        (
            Fault::Answer(
                r#"{"features":{"session_chat_streaming":true,"chat_completions_streaming":true}}"#,
            ),
            "sessions",
            "ready",
        ),
        (Fault::Status(404), "completions", "unsupported"),
    ];
    for (capabilities, best, sessions) in offers {
        let proxy = Proxy::new(agent).await;
        proxy.always("/v1/capabilities", capabilities);
        let server = Server::on(agent, &[("GATEWAY_BASE_URL", &proxy.url)]).await;
        let turn = server.send("hi").await;
        assert_eq!(
            server.events(&turn).await.until("done").await["usage"]["transport"],
            best
        );
        let report = server.get("/api/connection").await;
        assert_eq!(
            states(&report),
            ["unsupported", "unsupported", sessions, "ready"]
        );
        assert!(text(&report["reason"]).contains("runs: unsupported"));
    }
}

#[tokio::test]
async fn a_proxy_with_only_the_openai_routes_still_holds_a_conversation() {
    let (agent, word) = (Agent::shared(), unique());
    let proxy = Proxy::new(agent).await;
    for route in ["/health/detailed", "/v1/capabilities", "/messages"] {
        proxy.always(route, Fault::Status(404));
    }
    let server = Server::on(agent, &[("GATEWAY_BASE_URL", &proxy.url)]).await;
    let session = server.new_session().await;
    assert_eq!(
        server
            .chat(&session, &format!("{}\n@say {word}", terminal("true")))
            .await["answer"],
        word
    );
    let next = unique();
    server.chat(&session, &next).await;
    assert_eq!(agent.last_request(&next).await.matches(&word).count(), 2);
    let turn = server.send_in(&session, &"語".repeat(65_537)).await;
    assert!(
        text(&server.events(&turn).await.until("apperror").await["message"]).contains("65,536")
    );
}

#[tokio::test]
async fn a_port_that_never_answers_delays_no_page() {
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let server =
        Server::without_agent(&[("GATEWAY_BASE_URL", &url), ("DASHBOARD_URL", &url)]).await;
    let _held = (silent.accept().await, silent.accept().await);
    // Both probes are still open, so these pages cannot have waited for them.
    assert!(
        server.page("/").await.contains("Connecting")
            && server.page("/connection").await.contains("Checking")
    );
    assert_eq!(server.get("/api/health/agent").await["alive"], Value::Null);
}
