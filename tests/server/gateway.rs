//! What only the socket does, against the real dashboard.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

const CLARIFY: &str = r#"@tool clarify {"question":"Which colour?","choices":["red","blue"]}"#;

async fn relayed(settings: &[(&str, &str)]) -> (Server, Relay) {
    let relay = Relay::to(&Agent::shared().dashboard.url).await;
    let connection = [("DASHBOARD_URL", &*relay.url), ("TRANSPORT", "gateway")];
    (
        Server::on(Agent::shared(), &[&connection, settings].concat()).await,
        relay,
    )
}

fn copies(server: &Server, session: &str) -> Vec<String> {
    let database = server.database();
    let mut query = database
        .prepare("SELECT id FROM agent_copies WHERE session_id = ? ORDER BY used_at")
        .unwrap();
    query
        .query_map([session], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// The agent marks a session as ended when it is closed.
fn is_closed(copy: &str) -> bool {
    let store = rusqlite::Connection::open(Agent::shared().home.join("state.db")).unwrap();
    store
        .query_row(
            "SELECT ended_at IS NOT NULL FROM sessions WHERE id = ?",
            [copy],
            |row| row.get(0),
        )
        .unwrap()
}

fn is_in_any_file(folder: &Path, secret: &str) -> bool {
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .any(|path| match path.is_dir() {
            true => is_in_any_file(&path, secret),
            false => String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(secret),
        })
}

async fn clarify(server: &Server, turn: &Turn, question: &Value, response: &str) -> (u16, Value) {
    let body = json!({ "session_id": turn.session, "clarify_id": question["clarify_id"], "response": response });
    server.try_post("/api/clarify/respond", body).await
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
async fn an_open_question_and_an_open_approval_survive_a_restart() {
    let mut server = Server::via("gateway").await;
    let (folder, directive) = server.doomed_folder();
    let word = unique();
    let turn = server
        .send(&format!("{word}\n{CLARIFY}\n{directive}"))
        .await;
    let question = server.next_question(&turn, "clarify").await;
    assert_eq!(
        server.get("/api/sessions").await["sessions"][0]["attention"]["kind"],
        "clarify"
    );
    server.crash_and_restart().await;
    assert_eq!(server.next_question(&turn, "clarify").await, question);
    assert_eq!(
        clarify(&server, &turn, &json!({ "clarify_id": "other" }), "green")
            .await
            .1["stale"],
        true
    );
    assert_eq!(clarify(&server, &turn, &question, " ").await.0, 400);
    assert_eq!(clarify(&server, &turn, &question, "teal").await.0, 200);
    assert_eq!(clarify(&server, &turn, &question, "pink").await.0, 409);

    let approval = server.next_approval(&turn).await;
    server.crash_and_restart().await;
    assert_eq!(server.next_approval(&turn).await, approval);
    assert_eq!(
        server.respond(&turn, &approval, "once").await,
        json!({ "ok": true, "choice": "once" })
    );
    server.events(&turn).await.until("done").await;
    assert!(!folder.exists() && Agent::shared().last_request(&word).await.contains("teal"));
}

#[tokio::test]
async fn what_is_asked_while_the_server_is_down_can_still_be_answered() {
    let (mut server, agent) = (Server::via("gateway").await, Agent::shared());
    let (folder, directive) = server.doomed_folder();
    let (hold, answer) = (unique(), unique());
    let mut turns = Vec::new();
    for asks in [&*directive, CLARIFY] {
        turns.push(
            server
                .send(&format!("@say One moment. \n@hold {hold}\n{asks}"))
                .await,
        );
        server
            .events(turns.last().unwrap())
            .await
            .until_text("moment")
            .await;
    }
    let stored: Vec<_> = turns
        .iter()
        .map(|turn| copies(&server, &turn.session).remove(0))
        .collect();
    server.kill().await;
    agent.release(&hold).await;
    for copy in &stored {
        agent.has_stored(copy, 2).await;
    }
    server.start_again().await;

    let approval = server.next_approval(&turns[0]).await;
    assert!(text(&approval["command"]).contains(folder.to_str().unwrap()));
    assert_eq!(
        server.respond(&turns[0], &approval, "once").await["ok"],
        true
    );
    server.events(&turns[0]).await.until("done").await;
    assert!(!folder.exists());

    let question = server.next_question(&turns[1], "clarify").await;
    assert_eq!(question["question"], "Which colour?");
    assert_eq!(clarify(&server, &turns[1], &question, &answer).await.0, 200);
    eventually("the answer", async || {
        agent.model_requests(&answer).await.pop()
    })
    .await;
}

#[tokio::test]
async fn a_password_and_a_secret_reach_the_agent_and_nothing_else() {
    let agent = Agent::with(json!({ "started": false, "dashboard": "token" }));
    let server = Server::on_both(&agent, &[]).await;
    let (password, secret) = (format!(" {} ü", unique()), unique());
    let turn = server
        .send(&format!(
            "{}\n{}",
            terminal("sudo true"),
            r#"@tool skill_view {"name":"needs-token"}"#
        ))
        .await;
    let give = async |request: &Value, value: Value| {
        let body = json!({ "session_id": turn.session, "request_id": request["request_id"], "value": value });
        server.try_post("/api/secret/respond", body).await
    };
    let mut events = server.events(&turn).await;
    let sudo = events.until("secret").await;
    assert_eq!(
        (&sudo["kind"], &sudo["command"]),
        (&json!("sudo"), &json!("sudo true"))
    );
    let by_clarify = server
        .try_post(
            "/api/clarify/respond",
            json!({ "session_id": turn.session, "response": "x" }),
        )
        .await;
    let (status, mistyped) = give(&sudo, json!(123_456)).await;
    assert!(by_clarify.0 == 409 && status == 400 && !mistyped.to_string().contains("123456"));
    // The agent now addresses its request for a secret to this other chat.
    server.chat(&server.new_session().await, "hello").await;
    assert_eq!(give(&sudo, json!(password)).await.0, 200);

    let request = events.until("secret").await;
    assert_eq!(request["env_var"], "EXAMPLE_TOKEN");
    assert_eq!(give(&sudo, json!(password)).await.0, 409);
    assert_eq!(give(&request, json!(secret)).await.0, 200);
    events.until("done").await;
    assert!(
        server.transcript(&turn.session).await[2]
            .contains(&format!("sudo got {} characters", password.len()))
    );
    assert!(
        std::fs::read_to_string(agent.home.join(".env"))
            .unwrap()
            .contains(&secret)
    );
    assert!(
        !is_in_any_file(server.home.path(), password.trim())
            && !is_in_any_file(server.home.path(), &secret)
    );
}

#[tokio::test]
async fn an_expired_approval_cannot_allow_the_next_command() {
    let agent =
        Agent::with(json!({ "started": false, "dashboard": "token", "approvalTimeout": 3 }));
    let server = Server::on_both(&agent, &[("APPROVAL_TIMEOUT", "3")]).await;
    let [(first, one), (second, two)] = [server.doomed_folder(), server.doomed_folder()];
    let turn = server.send(&format!("{one}\n{two}")).await;
    let mut events = server.events(&turn).await;
    let expired = events.until("approval").await;
    assert_eq!(
        events.until("approval_resolved").await["outcome"],
        "expired"
    );
    events.until("approval").await;
    assert_ne!(
        server.respond(&turn, &expired, "once").await,
        json!({ "ok": true, "choice": "once" })
    );
    events.until("done").await;
    assert!(first.exists() && second.exists());
}

#[tokio::test]
async fn steering_that_the_model_never_read_becomes_the_next_message() {
    let server = Server::via("gateway").await;
    let (hold, steer) = (unique(), unique());
    let turn = server.send(&format!("@say Begun. \n@hold {hold}")).await;
    server.events(&turn).await.until_text("Begun").await;
    let queued = server
        .post(
            "/api/chat/queue",
            json!({ "session_id": turn.session, "message": steer, "mode": "steer" }),
        )
        .await;
    assert_eq!(
        server
            .get(&format!("/api/chat/queue?session_id={}", turn.session))
            .await["queue"][0]["steering"],
        true
    );
    let removal = json!({ "session_id": turn.session, "queue_id": queued["queue_id"] });
    assert_eq!(
        server.try_post("/api/chat/queue/remove", removal).await.0,
        409
    );
    Agent::shared().release(&hold).await;
    assert_eq!(
        server.settled(&turn.session, 4).await[2..],
        [
            format!("user: {steer}"),
            format!("assistant: echo: {steer}")
        ]
    );
    assert_eq!(
        Agent::shared()
            .last_request(&steer)
            .await
            .matches(&steer)
            .count(),
        1
    );
    let idle = server
        .post(
            "/api/chat/steer",
            json!({ "session_id": turn.session, "text": "late" }),
        )
        .await;
    assert_eq!(
        (&idle["accepted"], &idle["fallback"]),
        (&json!(false), &json!("not_running"))
    );
}

#[tokio::test]
async fn an_idle_session_is_closed_and_its_chat_goes_on() {
    let server = Server::on_both(Agent::shared(), &[("IDLE_SESSION_TIMEOUT", "1")]).await;
    let (gate, [word, steer]) = (server.workspace().join("gate"), [unique(), unique()]);
    let daemon = json!({ "command": format!("until test -e {}; do sleep 0.1; done", gate.display()), "background": true });
    let busy = server.new_session().await;
    server
        .chat(&busy, &format!("@tool terminal {daemon}"))
        .await;

    let session = server.new_session().await;
    server
        .post(
            "/api/reasoning",
            json!({ "session_id": session, "effort": "low" }),
        )
        .await;
    server.chat(&session, &word).await;
    let copy = copies(&server, &session).remove(0);
    eventually("the session to close", async || {
        is_closed(&copy).then_some(())
    })
    .await;
    assert!(!is_closed(&copies(&server, &busy)[0]));

    let turn = server.send_in(&session, &gated(&gate)).await;
    server.events(&turn).await.until("tool").await;
    assert_eq!(copies(&server, &session), [&*copy]);
    assert_eq!(
        Agent::shared().last_settings(&word).await["reasoning_effort"],
        "low"
    );

    // The agent does not store steering, so after the next close it needs our transcript again.
    server
        .post(
            "/api/chat/steer",
            json!({ "session_id": session, "text": steer }),
        )
        .await;
    std::fs::write(&gate, "").unwrap();
    server.events(&turn).await.until("done").await;
    eventually("the session to close", async || {
        is_closed(&copy).then_some(())
    })
    .await;
    server.chat(&session, "and now").await;
    assert_eq!(
        Agent::shared()
            .last_request(&word)
            .await
            .matches(&steer)
            .count(),
        1
    );
}

#[tokio::test]
async fn a_turn_that_the_agent_takes_while_the_server_is_down_is_shown() {
    let (mut server, agent, hold) = (Server::via("gateway").await, Agent::shared(), unique());
    let task = json!({ "goal": format!("Count\n@hold {hold}\n@say eleven") });
    let session = server.new_session().await;
    server
        .chat(&session, &format!("@tool delegate_task {task}\n@say Sent."))
        .await;
    let copy = copies(&server, &session).remove(0);
    server.kill().await;
    agent.release(&hold).await;
    agent.has_stored(&copy, 6).await;
    server.start_again().await;
    let rows = server.settled(&session, 6).await;
    assert!(
        rows[4].starts_with("user: [ASYNC DELEGATION") && rows[5].starts_with("assistant: eleven"),
        "{rows:?}"
    );
    assert_eq!(
        server.chat(&session, "thanks").await["answer"],
        "echo: thanks"
    );
    assert_eq!(copies(&server, &session), [copy]);
}

#[tokio::test]
async fn a_queued_message_and_a_turn_of_the_agents_own_do_not_lose_each_other() {
    let (server, hold, word) = (
        Server::via("gateway").await,
        unique(),
        format!("goal-met-{}", unique()),
    );
    let session = server.new_session().await;
    server
        .post(
            "/api/goal",
            json!({ "session_id": session, "args": format!("work\n@say Working. \n@hold {hold}") }),
        )
        .await;
    server
        .post(
            "/api/chat/queue",
            json!({ "session_id": session, "message": format!("@say {word}") }),
        )
        .await;
    Agent::shared().release(&hold).await;
    let state = async || {
        server
            .post("/api/goal", json!({ "session_id": session }))
            .await["goal"]
            .take()
    };
    eventually("the goal's end", async || {
        (state().await["status"] == "done").then_some(())
    })
    .await;
    let rows = server.settled(&session, 4).await;
    assert!(
        rows[2] == format!("user: @say {word}") && rows[3].ends_with(&word),
        "{rows:?}"
    );
    assert!(rows.iter().all(|row| !row.contains("**Error")), "{rows:?}");
}

#[tokio::test]
async fn a_subagent_can_be_stopped() {
    let (server, hold) = (Server::via("gateway").await, unique());
    let session = server.new_session().await;
    server
        .chat(
            &session,
            &format!(
                "@tool delegate_task {}",
                json!({ "goal": format!("Wait\n@hold {hold}") })
            ),
        )
        .await;
    let listed = async || {
        server
            .get(&format!("/api/subagents?session_id={session}"))
            .await["subagents"]
            .get(0)
            .cloned()
    };
    let subagent = eventually("the subagent", listed).await;
    let stop = async |chat: &str| {
        server
            .post(
                "/api/subagents/stop",
                json!({ "session_id": chat, "subagent_id": subagent["id"] }),
            )
            .await
    };
    assert_eq!(stop(&server.new_session().await).await["stopped"], false);
    assert_eq!(stop(&session).await["stopped"], true);
    eventually("its end", async || {
        listed()
            .await
            .filter(|subagent| subagent["state"] == "stopped")
    })
    .await;
    Agent::shared().release(&hold).await;
}

#[tokio::test]
async fn a_stop_before_the_agent_has_begun_ends_the_turn() {
    let server = Server::via("gateway").await;
    let turn = server.send("@hold never").await;
    eventually("the prompt", async || copies(&server, &turn.session).pop()).await;
    server.cancel(&turn).await;
    server.events(&turn).await.until("cancel").await;
    assert_eq!(
        server.chat(&turn.session, "next").await["answer"],
        "echo: next"
    );
}

#[tokio::test]
async fn the_agents_own_compression_keeps_the_transcript_whole() {
    let agent =
        Agent::with(json!({ "started": false, "dashboard": "token", "contextLength": 64_000 }));
    let server = Server::on_both(&agent, &[]).await;
    let (session, mut turns) = (server.new_session().await, 0);
    loop {
        turns += 1;
        let turn = server
            .send_in(
                &session,
                &format!("@say reply{turns}\n{}", "filler ".repeat(4_000)),
            )
            .await;
        let events = server.events(&turn).await.all().await;
        assert_eq!(text_of(&events).trim(), format!("reply{turns}"));
        if names(&events).contains(&"compressed") {
            assert!(names(&events).contains(&"compressing"));
            break;
        }
        assert!(turns < 20, "the agent never compressed");
    }
    assert!(
        server
            .page(&format!("/session/{session}"))
            .await
            .contains("divider compression")
    );
    assert_eq!(
        server.chat(&session, "after").await["answer"],
        "echo: after"
    );
    assert_eq!(server.transcript(&session).await.len(), (turns + 1) * 2);
}

#[tokio::test]
async fn a_message_sent_during_a_compression_waits_and_is_remembered() {
    let (server, [hold, word, probe]) = (Server::via("gateway").await, [(); 3].map(|()| unique()));
    let session = server.new_session().await;
    for _ in 0..8 {
        server.chat(&session, "@count 300 0").await;
    }
    let compress = server.post(
        "/api/session/compress",
        json!({ "session_id": session, "focus_topic": format!("hold-summary-{hold}") }),
    );
    let send = async {
        let is_taken = || {
            server
                .database()
                .query_row("SELECT next_idx IS NULL FROM agent_copies", [], |row| {
                    row.get(0)
                })
                == Ok(true)
        };
        eventually("the compression", async || is_taken().then_some(())).await;
        server.send_in(&session, &word).await;
        Agent::shared().release(&hold).await;
    };
    tokio::join!(compress, send);
    server.settled(&session, 18).await;
    server.chat(&session, &probe).await;
    let given = Agent::shared().last_request(&probe).await;
    assert!(
        given.contains("A scripted summary.") && given.matches(&word).count() == 2,
        "{given}"
    );
    assert_eq!(copies(&server, &session).len(), 1);
}

#[tokio::test]
async fn a_subagents_report_is_shown_even_after_a_failed_turn() {
    let (server, [hold, probe]) = (Server::via("gateway").await, [unique(), unique()]);
    let session = server.new_session().await;
    server
        .chat(
            &session,
            &format!(
                "@tool delegate_task {}",
                json!({ "goal": format!("Count\n@hold {hold}\n@say eleven") })
            ),
        )
        .await;
    assert_eq!(
        server.chat(&session, "@fail 400").await["status"],
        "partial"
    );
    Agent::shared().release(&hold).await;
    assert!(server.settled(&session, 8).await[6].starts_with("user: [ASYNC DELEGATION"));
    assert_eq!(
        server.chat(&session, &probe).await["answer"],
        format!("echo: {probe}")
    );
    assert!(
        Agent::shared()
            .last_request(&probe)
            .await
            .contains("ASYNC DELEGATION")
    );
}

#[tokio::test]
async fn a_message_that_meets_a_subagents_report_loses_neither() {
    for mode in ["interrupt", "steer"] {
        let more = json!({ "display": { "busy_input_mode": mode } });
        let agent = Agent::with(json!({ "started": false, "dashboard": "token", "more": more }));
        let (server, [hold, word, probe]) = (
            Server::on_both(&agent, &[]).await,
            [(); 3].map(|()| unique()),
        );
        let turn = server
            .send(&format!(
                "@tool delegate_task {{\"goal\":\"Count\"}}\n@hold {hold}\n@say Sent."
            ))
            .await;
        let state = async || {
            server
                .get(&format!("/api/subagents?session_id={}", turn.session))
                .await["subagents"][0]["state"]
                .clone()
        };
        eventually("the subagent's end", async || {
            (state().await == "done").then_some(())
        })
        .await;
        server
            .post(
                "/api/chat/queue",
                json!({ "session_id": turn.session, "message": word }),
            )
            .await;
        agent.release(&hold).await;
        eventually("the message", async || {
            agent.model_requests(&word).await.pop()
        })
        .await;
        let page = async || server.page(&format!("/session/{}", turn.session)).await;
        eventually("the report", async || {
            page()
                .await
                .contains("<pre tabindex=\"0\">[ASYNC DELEGATION")
                .then_some(())
        })
        .await;
        server.settled(&turn.session, 6).await;
        // A branch is seeded from the transcript alone.
        let branch = server
            .post("/api/session/branch", json!({ "session_id": turn.session }))
            .await;
        server.chat(text(&branch["session_id"]), &probe).await;
        let given = agent.last_request(&probe).await;
        assert!(
            given.contains("ASYNC DELEGATION") && given.contains(&word),
            "{mode}: {given}"
        );
    }
}

#[tokio::test]
async fn the_turns_of_a_goal_stay_apart_across_a_restart_and_a_model_switch_is_no_turn() {
    let (mut server, agent, hold) = (Server::via("gateway").await, Agent::shared(), unique());
    let session = server.new_session().await;
    server.chat(&session, "hello").await;
    server.command(&session, "/model small").await;
    server.command(&session, "/goal status").await;
    server.crash_and_restart().await;

    // The agent quotes the goal in each of its own prompts, after words that keep this from being a directive there.
    let started = server
        .post(
            "/api/goal",
            json!({ "session_id": session, "args": format!("@hold {hold}") }),
        )
        .await;
    eventually("the first turn", async || {
        agent.model_requests(&hold).await.pop()
    })
    .await;
    assert_eq!(
        server.session(&session).await["active_stream_id"],
        started["stream_id"]
    );
    let copy = copies(&server, &session).remove(0);
    server.kill().await;
    agent.release(&hold).await;
    eventually("the second turn", async || {
        agent
            .rows(&copy)
            .await
            .pop()
            .filter(|row| text(&row["content"]).starts_with("echo: [Continuing"))
    })
    .await;
    server.start_again().await;
    let rows = server.settled(&session, 6).await;
    assert!(
        rows.len() == 6
            && rows[3] == "assistant: Working."
            && rows[4].starts_with("user: [Continuing"),
        "{rows:?}"
    );
}
