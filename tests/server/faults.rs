use serde_json::json;

use crate::support::*;

async fn behind_proxy() -> (Server, Proxy) {
    let proxy = Proxy::new(Agent::shared()).await;
    (
        Server::on(Agent::shared(), &[("GATEWAY_BASE_URL", &proxy.url)]).await,
        proxy,
    )
}

#[tokio::test]
async fn a_full_agent_means_a_visible_wait_that_survives_a_kill_and_can_be_stopped() {
    let agent = Agent::with(json!({ "maxRuns": 1 }));
    let (mut server, hold) = (Server::on(&agent, &[]).await, unique());
    let holder = server.send(&format!("@say busy\n@hold {hold}")).await;
    server.events(&holder).await.until("token").await;
    let (kept, dropped) = (
        server.send("kept-word").await,
        server.send("dropped-word").await,
    );
    for turn in [&kept, &dropped] {
        assert_eq!(
            server.events(turn).await.until("warning").await["reason"],
            "agent_busy"
        );
    }
    assert!(
        server
            .page(&format!("/session/{}", kept.session))
            .await
            .contains("The agent is busy")
    );
    server.cancel(&dropped).await;
    server.events(&dropped).await.until("cancel").await;
    server.process.signal(rustix::process::Signal::TERM).await;
    server.start_again().await;

    agent.release(&hold).await;
    assert_eq!(
        text_of(&server.events(&kept).await.all().await),
        "echo: kept-word"
    );
    assert_eq!(agent.model_requests("kept-word").await.len(), 1);
    assert!(agent.model_requests("dropped-word").await.is_empty());
}

#[tokio::test]
async fn a_draining_agent_means_a_visible_wait() {
    let (server, proxy) = behind_proxy().await;
    proxy.once("/v1/runs", Fault::Status(503));
    proxy.once("/v1/runs", Fault::Status(503));
    let events = server.events(&server.send("hello").await).await.all().await;
    assert_eq!(
        names(&events),
        ["warning", "status", "token", "done", "stream_end"]
    );
    assert_eq!(data_of(&events, "warning")["reason"], "agent_restarting");
}

#[tokio::test]
async fn a_send_whose_answer_is_lost_is_found_again_and_never_repeated() {
    let ((server, proxy), word) = (behind_proxy().await, unique());
    proxy.once("/v1/runs", Fault::LoseAnswer);
    let answer = server.chat(&server.new_session().await, &word).await;
    assert_eq!(answer["answer"], format!("echo: {word}"));
    assert_eq!(Agent::shared().model_requests(&word).await.len(), 1);
}

#[tokio::test]
async fn a_refused_send_fails_with_the_agents_reason_and_is_not_repeated() {
    let ((server, proxy), word) = (behind_proxy().await, unique());
    proxy.once("/v1/runs", Fault::Status(500));
    let error = server
        .events(&server.send(&word).await)
        .await
        .until("apperror")
        .await;
    assert_eq!(error["details"], "HTTP 500: scripted fault");
    assert!(Agent::shared().model_requests(&word).await.is_empty());
}

#[tokio::test]
async fn a_broken_event_stream_loses_nothing() {
    let (server, proxy) = behind_proxy().await;
    proxy.once("/events", Fault::CutAfter("w3"));
    let script = format!("@count 20 20\n{}\n@say The end.", terminal("echo out"));
    let turn = server.send(&script).await;
    server.events(&turn).await.until("done").await;
    let transcript = server.transcript(&turn.session).await;
    assert_eq!(transcript.len(), 4);
    assert_eq!(transcript[1], format!("assistant: {}", words(20)));
    assert_eq!(transcript[3], "assistant: The end.");
}

#[tokio::test]
async fn a_cut_network_means_a_visible_wait_and_loses_nothing() {
    let (relay, hold) = (Relay::to(&Agent::shared().url).await, unique());
    let server = Server::on(Agent::shared(), &[("GATEWAY_BASE_URL", &relay.url)]).await;
    let turn = server
        .send(&format!("@count 3 0\n@hold {hold}\n@count 3 0 3"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text("w2").await;
    relay.set_up(false);
    assert_eq!(events.until("warning").await["reason"], "agent_lost");
    Agent::shared().release(&hold).await;
    Agent::shared().has_stored(&turn.session, 2).await;
    relay.set_up(true);
    events.until("done").await;
    assert_eq!(text_of(&events.seen).trim_end(), words(6));
    assert_eq!(Agent::shared().model_requests(&hold).await.len(), 1);
}

#[tokio::test]
async fn unknown_and_garbled_events_are_skipped() {
    let (server, proxy) = behind_proxy().await;
    let garbage = "data: {\"event\":\"later.feature\"}\n\ndata: not json\n\ndata: {\"event\":\"message.delta\",\"delta\":5}\n\n";
    proxy.once("/events", Fault::Prefix(garbage));
    let events = server.events(&server.send("hello").await).await.all().await;
    assert_eq!(names(&events), ["token", "done", "stream_end"]);
    assert_eq!(text_of(&events), "echo: hello");
}

#[tokio::test]
async fn an_answer_that_did_not_reach_the_agent_keeps_its_card() {
    let (server, proxy) = behind_proxy().await;
    let (folder, delete) = server.doomed_folder();
    let turn = server.send(&delete).await;
    let approval = server.next_approval(&turn).await;
    proxy.once("/approval", Fault::Status(502));
    let body = json!({ "session_id": turn.session, "choice": "once" });
    assert_eq!(server.try_post("/api/approval/respond", body).await.0, 502);

    assert_eq!(server.pending(&turn).await["pending"], approval);
    server.respond(&turn, &approval, "deny").await;
    server.events(&turn).await.until("done").await;
    assert!(folder.exists());
}

#[tokio::test]
async fn a_wrong_key_names_the_setting() {
    let server = Server::on(
        Agent::shared(),
        &[("GATEWAY_API_KEY", "not-the-right-key-0123456789")],
    )
    .await;
    let error = server
        .events(&server.send("hello").await)
        .await
        .until("apperror")
        .await;
    assert_eq!(error["type"], "auth_mismatch");
    assert!(
        error["hint"]
            .as_str()
            .unwrap()
            .contains("HERMES_WEBUI_GATEWAY_API_KEY")
    );
    eventually("the notice", async || {
        server
            .page("/")
            .await
            .contains("HERMES_WEBUI_GATEWAY_API_KEY")
            .then_some(())
    })
    .await;
    assert!(!server.process.log().contains("not-the-right-key"));
}

#[tokio::test]
async fn deleting_a_chat_whose_send_is_under_way_still_stops_the_run() {
    let (server, proxy) = behind_proxy().await;
    let release = std::sync::Arc::new(tokio::sync::Notify::new());
    proxy.once("/v1/runs", Fault::Hold(release.clone()));
    let turn = server.send("@count 3000 20").await;
    eventually("the send", async || {
        proxy.has_seen("/v1/runs").then_some(())
    })
    .await;

    let mut events = server.events(&turn).await;
    let slow_agent = async {
        assert_eq!(events.until("status").await["state"], "stopping");
        // Longer than a plain stop waits for its turn.
        tokio::time::sleep(std::time::Duration::from_secs(6)).await;
        release.notify_one();
    };
    tokio::join!(
        server.post("/api/session/delete", json!({ "session_id": turn.session })),
        slow_agent
    );
    assert!(proxy.has_seen("/stop"));
    assert!(Agent::shared().rows(&turn.session).await.is_empty());
}

#[tokio::test]
async fn a_send_that_was_lost_on_the_way_fails_even_while_the_agent_has_other_work() {
    let (proxy, hold, word) = (Proxy::new(Agent::shared()).await, unique(), unique());
    let settings = [
        ("GATEWAY_BASE_URL", &*proxy.url),
        ("GATEWAY_READ_TIMEOUT", "10"),
    ];
    let (server, other) = (
        Server::on(Agent::shared(), &settings).await,
        Server::new().await,
    );
    other
        .events(&other.send(&format!("@say busy\n@hold {hold}")).await)
        .await
        .until("token")
        .await;
    proxy.once("/v1/runs", Fault::Status(502));
    let events = server.events(&server.send(&word).await).await.all().await;
    Agent::shared().release(&hold).await;

    assert_eq!(data_of(&events, "warning")["reason"], "unconfirmed");
    assert_eq!(events.last().unwrap().data["type"], "interrupted");
    assert!(Agent::shared().model_requests(&word).await.is_empty());
}
