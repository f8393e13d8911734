use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;
use tokio::signal::unix::{SignalKind, signal};

use crate::support::*;

#[tokio::test]
async fn a_reply_cut_by_a_kill_or_a_stop_signal_is_completed_once() {
    for signal in [Signal::KILL, Signal::TERM] {
        let (mut server, hold) = (Server::new().await, unique());
        let prompt = format!("@count 10 5\n@hold {hold}\n@count 10 5 10");
        let turn = server.send(&prompt).await;
        let mut before = server.events(&turn).await;
        before.until_text("w9").await;
        // The model is still held and a stream is open, so an exit means that it waited for neither.
        let status = server.process.signal(signal).await;
        assert_eq!(status.success(), signal == Signal::TERM);
        server.start_again().await;

        assert_eq!(
            server.session(&turn.session).await["active_stream_id"],
            turn.stream
        );
        let after = server
            .events_after(&turn, &before.seen.last().unwrap().id)
            .await;
        Agent::shared().release(&hold).await;
        let whole = [before.seen, after.all().await].concat();
        assert_eq!(text_of(&whole), words(20));
        assert_eq!(whole.last().unwrap().name, "stream_end");
        let expected = [
            format!("user: {prompt}"),
            format!("assistant: {}", words(20)),
        ];
        assert_eq!(server.transcript(&turn.session).await, expected);
        assert_eq!(Agent::shared().model_requests(&hold).await.len(), 1);
    }
}

#[tokio::test]
async fn work_done_while_the_server_was_down_is_recovered_even_after_the_agent_restarts() {
    let agent = Agent::with(json!({}));
    let (mut server, hold) = (Server::on(&agent, &[]).await, unique());
    let turn = server
        .send(&format!(
            "@say Before.\n@hold {hold}\n{}\n@think Why.\n@say After.",
            terminal("echo out")
        ))
        .await;
    server.events(&turn).await.until_text("Before.").await;
    server.kill().await;
    agent.release(&hold).await;
    agent.has_stored(&turn.session, 4).await;
    agent.kill().await;
    agent.start().await;
    server.start_again().await;

    let messages = server.events(&turn).await.until("done").await["session"]["messages"].take();
    assert_eq!(messages.as_array().unwrap().len(), 4);
    assert_eq!(messages[1]["content"], "Before.");
    assert!(
        messages[2]["content"]
            .as_str()
            .unwrap()
            .contains(r#""output": "out""#)
    );
    assert_eq!(
        (&messages[3]["content"], &messages[3]["reasoning"]),
        (&json!("After."), &json!("Why."))
    );
}

#[tokio::test]
async fn a_kill_at_any_moment_after_a_send_neither_loses_nor_doubles_it() {
    let mut server = Server::new().await;
    for delay in [0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 30, 60, 120, 250, 400] {
        let word = unique();
        let turn = server.send(&format!("{word}\n@count 20 10")).await;
        tokio::time::sleep(Duration::from_millis(delay)).await;
        server.crash_and_restart().await;

        let events = server.events(&turn).await.all().await;
        let transcript = server.transcript(&turn.session).await;
        assert!(
            transcript.len() == 2 && transcript[0].contains(&word),
            "{delay} ms: {transcript:?}"
        );
        match Agent::shared().model_requests(&word).await.len() {
            1 => assert_eq!(
                transcript[1],
                format!("assistant: {}", words(20)),
                "{delay} ms"
            ),
            // Killed between noting the send and making it, which cannot be told from just after.
            0 => assert_eq!(
                events.last().unwrap().data["type"],
                "interrupted",
                "{delay} ms"
            ),
            count => panic!("{delay} ms: the model was asked {count} times"),
        }
    }
    let check: String = server
        .database()
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    assert_eq!(check, "ok");
}

#[tokio::test]
async fn a_waiting_approval_comes_back_with_its_id_and_the_next_one_is_still_asked() {
    let mut server = Server::new().await;
    let ((first, delete_first), (second, delete_second)) =
        (server.doomed_folder(), server.doomed_folder());
    let turn = server
        .send(&format!("{delete_first}\n{delete_second}\n@say Both gone."))
        .await;
    let approval = server.next_approval(&turn).await;
    server.crash_and_restart().await;

    let mut events = server.events(&turn).await;
    events.until("warning").await;
    assert_eq!(server.pending(&turn).await["pending"], approval);
    assert_eq!(
        server.respond(&turn, &approval, "once").await,
        json!({ "ok": true, "choice": "once" })
    );

    let next = events.until("approval").await;
    assert_eq!(next["command"], format!("rm -rf {}", second.display()));
    assert!(!first.exists() && second.exists());
    server.respond(&turn, &next, "once").await;
    events.until("done").await;
    assert!(!second.exists());
    let transcript = server.transcript(&turn.session).await;
    assert_eq!(
        (transcript.len(), &*transcript[5]),
        (6, "assistant: Both gone.")
    );
}

#[tokio::test]
async fn a_request_that_expired_during_downtime_cannot_approve_its_successor() {
    let agent = Agent::with(json!({ "approvalTimeout": 12 }));
    let mut server = Server::on(&agent, &[]).await;
    let ((first, delete_first), (second, delete_second)) =
        (server.doomed_folder(), server.doomed_folder());
    let turn = server
        .send(&format!("{delete_first}\n{delete_second}"))
        .await;
    let stale = server.next_approval(&turn).await;
    server.kill().await;
    agent.has_stored(&turn.session, 4).await;
    server.start_again().await;

    assert_ne!(
        server.respond(&turn, &stale, "once").await,
        json!({ "ok": true, "choice": "once" })
    );
    let current = server.next_approval(&turn).await;
    assert_eq!(current["command"], format!("rm -rf {}", second.display()));
    server.respond(&turn, &current, "deny").await;
    server.events(&turn).await.until("done").await;
    assert!(first.exists() && second.exists());
}

#[tokio::test]
async fn stop_works_on_a_turn_that_was_picked_up() {
    let mut server = Server::new().await;
    let turn = server.send("@count 3000 20").await;
    server.events(&turn).await.until_text("w3").await;
    server.crash_and_restart().await;
    server.cancel(&turn).await;

    let events = server.events(&turn).await.all().await;
    assert_eq!(events.last().unwrap().name, "cancel");
    let text = text_of(&events);
    assert_eq!(text.trim(), words(text.split_whitespace().count()));
}

#[tokio::test]
async fn a_dead_agent_ends_the_turn_with_its_partial_text_and_retry_works_once_it_is_back() {
    let agent = Agent::with(json!({}));
    let (server, hold) = (Server::on(&agent, &[]).await, unique());
    let turn = server
        .send(&format!("@count 5 5\n@hold {hold}\n@say end"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text("w4").await;
    agent.kill().await;

    let error = events.until("apperror").await;
    assert_eq!(error["type"], "interrupted");
    assert_eq!(
        error["session"]["messages"][1]["content"],
        format!("{} ", words(5))
    );
    assert!(!names(&events.all().await).contains(&"done"));

    agent.start().await;
    agent.release(&hold).await;
    let retry = format!("/ui/chats/{}/replies/1/retry", turn.session);
    assert!(
        server
            .page(&format!("/session/{}", turn.session))
            .await
            .contains(&retry[1..])
    );
    assert_eq!(server.try_post(&retry, json!({})).await.0, 204);
    assert_eq!(server.try_post(&retry, json!({})).await.0, 409);
    let transcript = eventually("the retry", async || {
        Some(server.transcript(&turn.session).await).filter(|rows| rows.len() == 5)
    });
    assert_eq!(transcript.await[4], format!("assistant: {} end", words(5)));
}

#[tokio::test]
async fn the_server_starts_without_its_agent_and_connects_when_it_appears() {
    let agent = Agent::with(json!({ "started": false }));
    let server = Server::on(&agent, &[]).await;
    let is_alive = async |expected: bool| {
        eventually("the agent's state", async || {
            (server.get("/api/health/agent").await["alive"] == expected).then_some(())
        })
        .await;
    };
    is_alive(false).await;
    assert_eq!(server.get("/health").await["status"], "ok");
    assert!(
        server
            .page("/")
            .await
            .contains("The agent is not reachable")
    );
    let turn = server.send("hello").await;
    let error = server.events(&turn).await.until("apperror").await;
    assert!(
        error["hint"]
            .as_str()
            .unwrap()
            .contains("HERMES_WEBUI_GATEWAY_BASE_URL")
    );

    agent.start().await;
    is_alive(true).await;
    assert!(
        !server
            .page("/")
            .await
            .contains("The agent is not reachable")
    );
    server
        .try_post(
            &format!("/ui/chats/{}/replies/1/retry", turn.session),
            json!({}),
        )
        .await;
    let expected = ["user: hello", "assistant: echo: hello"];
    eventually("the retry", async || {
        (server.transcript(&turn.session).await == expected).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_hang_up_stops_the_server_unless_it_was_ignored_and_always_reaches_a_terminals_job() {
    // Whatever the tests were started under, their children now get the usual handling.
    drop(signal(SignalKind::hangup()).unwrap());
    let mut server = Server::without_agent(&[]).await;
    assert!(server.process.signal(Signal::HUP).await.success());

    let terminal = [("HERMES_WEBUI_TERMINAL".to_owned(), "1".to_owned())];
    server.process = Process::spawn_ignoring_hangups(server.home.path(), &terminal);
    server.url = server.process.url().await;
    server.process.send(Signal::HUP);
    let chat = json!({ "session_id": server.new_session().await });
    server.post("/api/terminal/start", chat.clone()).await;
    // A shell cannot trap a signal that was ignored when it started.
    let job = "sh -c 'trap \"touch hung-up; exit\" HUP; touch begun; for i in $(seq 900); do sleep 0.1; done'\n";
    let input = json!({ "session_id": chat["session_id"], "data": job });
    server.post("/api/terminal/input", input).await;
    let has = |name: &str| server.workspace().join(name).exists().then_some(());
    eventually("the job", async || has("begun")).await;
    server.post("/api/terminal/close", chat).await;
    eventually("the job's end", async || has("hung-up")).await;
    assert_eq!(server.get("/health").await["status"], "ok");
}
