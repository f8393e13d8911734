//! Turns that the agent begins by itself: a goal's, and a subagent's report.

use super::*;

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
    server.goal_ends(&session).await;
    let rows = server.settled(&session, 4).await;
    // If the two became one turn, the agent's own prompt is a step without text at the start of the reply.
    let reply = rows[3..].iter().find(|row| *row != "assistant: ");
    assert!(
        rows[2] == format!("user: @say {word}") && reply.is_some_and(|row| row.ends_with(&word)),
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
