//! The rows on a chat as a whole: its settings, and what the agent does between its turns.

use serde_json::json;

use super::{manual_says, worked};
use crate::support::*;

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
        server.goal_ends(&session).await;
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
