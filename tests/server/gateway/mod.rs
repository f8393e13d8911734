//! What only the socket does, against the real dashboard.

mod compression;
mod connection;
mod own_turns;

use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

const CLARIFY: &str = r#"@tool clarify {"question":"Which colour?","choices":["red","blue"]}"#;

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
