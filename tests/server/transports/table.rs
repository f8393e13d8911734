//! Each row of the manual's table: what really happens must be what it says.

use serde_json::{Value, json};

use super::TRANSPORTS;
use crate::support::*;

const MANUAL: &str = include_str!("../../../docs/transports.md");

fn manual_says(transport: &str, row: &str) -> bool {
    let line = MANUAL
        .lines()
        .find(|line| line.to_lowercase().starts_with(&format!("| {row} |")))
        .expect(row);
    let column = TRANSPORTS
        .iter()
        .position(|name| *name == transport)
        .unwrap();
    line.split(" | ")
        .nth(column + 1)
        .unwrap()
        .starts_with("yes")
}

/// Whether it worked. A refusal must name the transport.
fn worked((status, body): (u16, Value), transport: &str) -> bool {
    let reason = format!("The {transport} transport cannot");
    assert!(
        status == 200 || body.to_string().contains(&reason),
        "{status} {body}"
    );
    status == 200
}

pub async fn the_report_agrees(server: Server, transport: &str) {
    let report = server.get("/api/connection").await;
    let capabilities = report["capabilities"].as_array().unwrap();
    assert_eq!(
        capabilities.len(),
        MANUAL
            .lines()
            .filter(|line| line.contains(" | yes | "))
            .count()
    );
    for capability in capabilities {
        assert_eq!(
            capability["available"],
            manual_says(transport, text(&capability["label"])),
            "{capability}"
        );
    }
}

pub async fn approvals(server: Server, transport: &str) {
    let (folder, directive) = server.doomed_folder();
    let turn = server.send(&directive).await;
    let mut events = server.events(&turn).await;
    if manual_says(transport, "ask for approval") {
        let approval = events.until("approval").await;
        assert!(folder.exists());
        assert_eq!(
            server.respond(&turn, &approval, "session").await["ok"],
            true
        );
        events.until("done").await;
        let (next, directive) = server.doomed_folder();
        server.chat(&turn.session, &directive).await;
        assert!(!folder.exists() && !next.exists());
    } else {
        assert_eq!(events.until("tool_complete").await["held_back"], true);
        events.until("done").await;
        assert!(
            folder.exists()
                && server
                    .page(&format!("/session/{}", turn.session))
                    .await
                    .contains("Held back")
        );
        assert!(!worked(
            server
                .try_post("/api/session/yolo", json!({ "session_id": turn.session }))
                .await,
            transport
        ));
    }
}

pub async fn questions(server: Server, transport: &str) {
    let word = unique();
    let turn = server
        .send(&format!(
            "{word}\n{}",
            r#"@tool clarify {"question":"Which?","choices":["red","blue"]}"#
        ))
        .await;
    let (mut events, mut was_asked) = (server.events(&turn).await, false);
    while let Some(event) = events.next().await {
        if event.name == "clarify" {
            assert_eq!(event.data["choices_offered"], json!(["red", "blue"]));
            server
                .post(
                    "/api/clarify/respond",
                    json!({ "session_id": turn.session, "response": "teal" }),
                )
                .await;
            was_asked = true;
        }
    }
    assert_eq!(
        was_asked,
        manual_says(transport, "ask questions, or for a password")
    );
    assert_eq!(
        Agent::shared().last_request(&word).await.contains("teal"),
        was_asked
    );
}

pub async fn stopping(server: Server, transport: &str) {
    let (hold, word) = (unique(), unique());
    let turn = server
        .send(&format!("@say {word} \n@hold {hold}\n@say rest"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text(&word).await;
    let stopped = worked(
        server
            .try_get(&format!("/api/chat/cancel?stream_id={}", turn.stream))
            .await,
        transport,
    );
    assert_eq!(stopped, manual_says(transport, "stop a reply"));
    if stopped {
        events.until("cancel").await;
        assert_eq!(
            server.transcript(&turn.session).await[1],
            format!("assistant: {word}")
        );
    }
    Agent::shared().release(&hold).await;
    server.settled(&turn.session, 2).await;
    let next = unique();
    assert_eq!(
        server.chat(&turn.session, &next).await["answer"],
        format!("echo: {next}")
    );
    assert_eq!(
        Agent::shared()
            .last_request(&next)
            .await
            .matches(&word)
            .count(),
        2
    );
}

pub async fn steering(server: Server, transport: &str) {
    let (gate, word, steer) = (server.workspace().join("gate"), unique(), unique());
    let turn = server.send(&format!("{word}\n{}", gated(&gate))).await;
    let mut events = server.events(&turn).await;
    events.until("tool").await;
    let answer = server
        .post(
            "/api/chat/steer",
            json!({ "session_id": turn.session, "text": steer }),
        )
        .await;
    assert_eq!(answer["accepted"], manual_says(transport, "steer a reply"));
    std::fs::write(gate, "").unwrap();
    events.until("done").await;
    assert_eq!(
        answer["accepted"],
        Agent::shared().last_request(&word).await.contains(&steer)
    );
    assert_eq!(
        server
            .get(&format!("/api/chat/queue?session_id={}", turn.session))
            .await["queue"],
        json!([])
    );
    assert_eq!(server.session(&turn.session).await["user_message_count"], 1);
}

pub async fn live_reasoning(server: Server, transport: &str) {
    let hold = unique();
    let turn = server
        .send(&format!("@think pondering\n@say Begun. \n@hold {hold}"))
        .await;
    let mut events = server.events(&turn).await;
    events.until_text("Begun").await;
    assert_eq!(
        names(&events.seen).contains(&"reasoning"),
        manual_says(transport, "show reasoning live")
    );
    Agent::shared().release(&hold).await;
    assert_eq!(
        events.until("done").await["session"]["messages"][1]["reasoning"],
        "pondering"
    );
}

pub async fn workspace(server: Server, transport: &str) {
    let session = server.new_session().await;
    for name in ["one", "två 2"] {
        let folder = server.workspace().join(name);
        std::fs::create_dir(&folder).unwrap();
        server
            .post(
                "/api/chat",
                json!({ "session_id": session, "message": terminal("pwd"), "workspace": folder }),
            )
            .await;
        let output = server
            .transcript(&session)
            .await
            .into_iter()
            .rfind(|row| row.starts_with("tool"))
            .unwrap();
        assert_eq!(
            output.contains(folder.to_str().unwrap()),
            manual_says(transport, "start tools in the workspace"),
            "{output}"
        );
    }
}

pub async fn models_and_effort(server: Server, transport: &str) {
    let (can_choose, can_set) = (
        manual_says(transport, "choose a model"),
        manual_says(transport, "set the reasoning effort"),
    );
    assert_eq!(
        server.get("/api/models").await["groups"]
            .to_string()
            .contains("scripted-large"),
        can_choose
    );
    let (session, word) = (server.new_session().await, unique());
    server.chat(&session, "first").await;
    let effort = server
        .try_post(
            "/api/reasoning",
            json!({ "session_id": session, "effort": "high" }),
        )
        .await;
    assert_eq!(worked(effort, transport), can_set);
    let started = server
        .post(
            "/api/chat/start",
            json!({ "session_id": session, "message": word, "model": "scripted-large" }),
        )
        .await;
    let events = server
        .events(&Turn {
            session,
            stream: text(&started["stream_id"]).to_owned(),
        })
        .await
        .all()
        .await;
    let settings = Agent::shared().last_settings(&word).await;
    assert_eq!(
        (
            settings["model"] == "scripted-large",
            settings["reasoning_effort"] == "high"
        ),
        (can_choose, can_set)
    );
    assert_eq!(
        events.iter().any(|event| event.data["type"] == "fallback"),
        !can_choose
    );
    let done = events.iter().find(|event| event.name == "done").unwrap();
    assert_eq!(done.data["usage"]["used_model"], settings["model"]);
    // Only the large model has a price: a tenth of a cent for each of its 7 tokens.
    let cost = done.data["usage"]["estimated_cost"].as_f64();
    assert_eq!(
        cost.map(|dollars| (dollars * 1e3).round()),
        can_choose.then_some(7.0)
    );
}

pub async fn titles_and_context(server: Server, transport: &str) {
    let title = format!("Named {}", unique());
    let turn = server.send(&format!("title: {title}\n@say ok")).await;
    server.events(&turn).await.until("done").await;
    let has_titles = manual_says(transport, "generate titles");
    if has_titles {
        eventually("the title", async || {
            (server.session(&turn.session).await["title"] == *title).then_some(())
        })
        .await;
        assert_eq!(
            server.events(&turn).await.until("title").await["title"],
            *title
        );
    }
    let session = server.session(&turn.session).await;
    assert_eq!(session["title"] == *title, has_titles);
    assert_eq!(
        session["context_length"] == 1_000_000,
        manual_says(transport, "measure the context")
    );
    server
        .post(
            "/api/session/rename",
            json!({ "session_id": turn.session, "title": "Mine" }),
        )
        .await;
    assert_eq!(
        worked(
            server
                .try_post(
                    "/api/session/title/regenerate",
                    json!({ "session_id": turn.session })
                )
                .await,
            transport
        ),
        has_titles
    );
    assert_eq!(
        server.session(&turn.session).await["title"],
        if has_titles { &title } else { "Mine" }
    );
}

pub async fn compression(mut server: Server, transport: &str) {
    let (session, said) = (server.new_session().await, [(); 8].map(|()| unique()));
    for word in &said {
        server
            .chat(&session, &format!("{word}\n@count 300 0"))
            .await;
    }
    let compressed = worked(
        server
            .try_post("/api/session/compress", json!({ "session_id": session }))
            .await,
        transport,
    );
    assert_eq!(compressed, manual_says(transport, "compress on request"));
    assert_eq!(server.transcript(&session).await.len(), 16);
    assert_eq!(
        server
            .page(&format!("/session/{session}"))
            .await
            .contains("divider compression"),
        compressed
    );
    for next in [transport, "runs", "gateway"] {
        server.change_transport(next).await;
        let probe = unique();
        assert_eq!(
            server.chat(&session, &probe).await["answer"],
            format!("echo: {probe}")
        );
        let given = Agent::shared().last_request(&probe).await;
        assert_eq!(
            (
                given.contains("A scripted summary."),
                said.iter().all(|word| given.contains(word))
            ),
            (compressed, !compressed),
            "{next}"
        );
    }
    assert_eq!(server.transcript(&session).await.len(), 22);
}

pub async fn goals(server: Server, transport: &str) {
    let session = server.new_session().await;
    let (status, answer) = server
        .try_post(
            "/api/goal",
            json!({ "session_id": session, "args": "tidy up" }),
        )
        .await;
    assert_eq!(
        worked((status, answer.clone()), transport),
        manual_says(transport, "run agent commands and goals")
    );
    if status == 200 {
        assert_eq!(
            (&answer["goal"]["status"], &answer["kickoff_prompt"]),
            (&json!("active"), &json!("tidy up"))
        );
        // The scripted judge asks for one more turn.
        let rows = server.settled(&session, 4).await;
        assert_eq!(rows[1], "assistant: echo: tidy up");
        assert!(
            rows[2].starts_with("user: [Continuing")
                && rows[3].starts_with("assistant: echo: [Continuing"),
            "{rows:?}"
        );
        assert_eq!(
            server.session(&session).await["messages"][2]["_by_agent"],
            true
        );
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
    }
}

pub async fn subagents(server: Server, transport: &str) {
    let (hold, agent) = (unique(), Agent::shared());
    let task = json!({ "goal": format!("Count the files @ {hold}\n@hold {hold}\n@say eleven") });
    let turn = server
        .send(&format!("@tool delegate_task {task}\n@say Sent."))
        .await;
    let listed = async || {
        server
            .get(&format!("/api/subagents?session_id={}", turn.session))
            .await["subagents"]
            .take()
    };
    eventually("the subagent", async || {
        (agent.model_requests(&hold).await.len() > 1).then_some(())
    })
    .await;
    if manual_says(transport, "show subagents at work") {
        server.events(&turn).await.until("done").await;
        eventually("its report", async || {
            (listed().await[0]["state"] == "running").then_some(())
        })
        .await;
        agent.release(&hold).await;
        let rows = server.settled(&turn.session, 6).await;
        assert!(
            rows[4].starts_with("user: [ASYNC DELEGATION") && rows[4].contains("eleven"),
            "{rows:?}"
        );
        assert_eq!(
            (&listed().await[0]["state"], &listed().await[0]["activity"]),
            (&json!("done"), &json!("eleven"))
        );
    } else {
        assert_eq!(listed().await, json!([]));
        agent.release(&hold).await;
        server.events(&turn).await.until("done").await;
    }
}

pub async fn restarts(mut server: Server, transport: &str) {
    let (agent, [first, second]) = (Agent::shared(), [unique(), unique()]);
    let script = format!(
        "@say Before.\n{}\n@count 5 0\n@hold {first}\n@count 40 5 5\n@hold {second}\n@count 5 0 45",
        terminal("true")
    );
    let turn = server.send(&script).await;
    server.events(&turn).await.until_text("w4 ").await;
    server.kill().await;
    agent.release(&first).await;
    server.start_again().await;
    let mut events = server.events(&turn).await;
    let survives = manual_says(transport, "finish a reply across a restart");
    if manual_says(transport, "rejoin the live text") {
        events.until_text("w44").await;
    } else if survives {
        assert_eq!(events.until("warning").await["reason"], "catching_up");
        assert!(!text_of(&events.seen).contains("w44"));
    } else {
        assert_eq!(events.until("apperror").await["type"], "interrupted");
        assert!(
            server.transcript(&turn.session).await[3]
                .starts_with(&format!("assistant: {}", words(5)))
        );
    }
    agent.release(&second).await;
    if survives {
        events.until("done").await;
        assert_eq!(
            text_of(&events.seen).trim(),
            format!("Before.\n\n{}", words(50))
        );
        assert_eq!(
            server.transcript(&turn.session).await[3..],
            [format!("assistant: {}", words(50))]
        );
    }
    assert_eq!(agent.model_requests(&first).await.len(), 2);
}
