//! Reaching the dashboard: its login, a broken line, and a locked store.

use super::*;

async fn relayed(settings: &[(&str, &str)]) -> (Server, Relay) {
    let relay = Relay::to(&Agent::shared().dashboard.url).await;
    let connection = [("DASHBOARD_URL", &*relay.url), ("TRANSPORT", "gateway")];
    (
        Server::on(Agent::shared(), &[&connection, settings].concat()).await,
        relay,
    )
}

#[tokio::test]
async fn a_password_login_needs_no_other_port_and_outlasts_the_dashboard() {
    let agent = Agent::with(json!({ "started": false, "dashboard": "password" }));
    let login = [
        ("DASHBOARD_USERNAME", &*agent.dashboard.username),
        ("DASHBOARD_PASSWORD", "wrong"),
    ];
    let mut server = Server::on_both(&agent, &login).await;
    let (works, report) = server.doctor(&[]).await;
    assert!(
        !works
            && report.contains("Sign-in required")
            && report.contains("HERMES_WEBUI_DASHBOARD_PASSWORD"),
        "{report}"
    );

    server.set("DASHBOARD_PASSWORD", &agent.dashboard.password);
    server.crash_and_restart().await;
    let (session, word) = (server.new_session().await, unique());
    assert_eq!(
        server
            .chat(&session, &format!("{}\n@say {word}", terminal("true")))
            .await["answer"],
        word
    );
    assert!(!server.page("/").await.contains("agentNotice"));

    let turn = server.send_in(&session, "@say Partly. \n@hold never").await;
    let mut events = server.events(&turn).await;
    events.until_text("Partly").await;
    agent.kill_dashboard().await;
    assert_eq!(events.until("apperror").await["type"], "interrupted");
    assert_eq!(server.transcript(&session).await[5], "assistant: Partly.");

    // It forgets its logins when it restarts.
    agent.start_dashboard().await;
    eventually("the socket", async || {
        (server.get("/api/connection").await["transport"] == "gateway").then_some(())
    })
    .await;
    assert_eq!(
        server.chat(&session, "again").await["answer"],
        "echo: again"
    );
    assert!(agent.last_request("again").await.contains(&word));
    assert!(!is_in_any_file(
        server.home.path(),
        &agent.dashboard.password
    ));
}

#[tokio::test]
async fn chats_share_one_socket_and_a_broken_one_loses_nothing() {
    let (server, relay) = relayed(&[]).await;
    let hold = unique();
    let script = format!(
        "@count 3 0\n@hold {hold}\n@count 3 0 3\n{}\n@count 300 10 6",
        terminal("echo between")
    );
    let turns = [server.send(&script).await, server.send(&script).await];
    let mut events = server.events(&turns[0]).await;
    events.until_text("w2").await;
    server.events(&turns[1]).await.until_text("w2").await;
    assert_eq!(relay.sockets(), 1);

    relay.set_up(false);
    assert_eq!(events.until("warning").await["reason"], "agent_lost");
    Agent::shared().release(&hold).await;
    eventually("the second round", async || {
        (Agent::shared().model_requests(&hold).await.len() == 4).then_some(())
    })
    .await;
    relay.set_up(true);
    events.until_text("w9 ").await;
    for turn in &turns {
        let events = server.events(turn).await.all().await;
        assert_eq!(
            text_of(&events)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            words(306)
        );
        assert!(!names(&events).contains(&"text_revised"));
        let rows = server.transcript(&turn.session).await;
        assert!(
            rows.len() == 4
                && rows[1] == format!("assistant: {}", words(6))
                && rows[2].contains("between"),
            "{rows:?}"
        );
    }
}

#[tokio::test]
async fn a_turn_stays_on_its_transport_and_the_next_takes_the_best_that_is_left() {
    let (server, relay) = relayed(&[("TRANSPORT", "auto"), ("GATEWAY_READ_TIMEOUT", "8")]).await;
    let hold = unique();
    let turn = server.send(&format!("@say Begun. \n@hold {hold}")).await;
    let mut events = server.events(&turn).await;
    events.until_text("Begun").await;
    relay.set_up(false);
    assert_eq!(events.until("apperror").await["type"], "interrupted");
    assert_eq!(Agent::shared().model_requests(&hold).await.len(), 1);
    Agent::shared().release(&hold).await;

    let next = server.send_in(&turn.session, "next").await;
    assert_eq!(
        server.events(&next).await.until("done").await["usage"]["transport"],
        "runs"
    );
    assert!(server.page("/").await.contains(r#"data-tone="limited""#));
}

#[tokio::test]
async fn the_agents_store_is_opened_before_a_session_needs_it() {
    let (_server, relay) = relayed(&[]).await;
    eventually("a read", async || (relay.store_reads() > 0).then_some(())).await;
}

#[tokio::test]
async fn a_store_that_is_locked_for_a_moment_costs_no_message_and_a_broken_one_fails_the_turn() {
    let (server, relay) = relayed(&[]).await;
    let session = server.new_session().await;
    server.chat(&session, "one").await;
    relay.fail_store_reads(2);
    assert_eq!(server.chat(&session, "two").await["answer"], "echo: two");

    relay.fail_store_reads(usize::MAX);
    server.send_in(&session, "three").await;
    let rows = server.settled(&session, 6).await;
    assert!(
        rows[4] == "user: three" && rows[5].contains("refused"),
        "{rows:?}"
    );
}
