use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn our_commands_do_what_their_controls_do() {
    let (server, word) = (Server::via("gateway").await, unique());
    let session = server.new_session().await;
    let run = async |command: &str| {
        let (status, answer) = server.command(&session, command).await;
        assert_eq!(status, 200, "{command}: {answer}");
        answer
    };
    std::fs::create_dir(server.workspace().join("my project")).unwrap();
    for command in [
        "/model SMALL",
        "/reasoning low",
        "/title Größe <b>",
        "/workspace \"~/workspace/my project\"",
        &format!("/queue {word}"),
    ] {
        run(command).await;
    }
    server.settled(&session, 2).await;
    let settings = Agent::shared().last_settings(&word).await;
    assert_eq!(
        (&settings["model"], &settings["reasoning_effort"]),
        (&json!("scripted-small"), &json!("low"))
    );
    let status = run("status").await;
    assert!(
        ["Größe <b>", "my project", "gateway"]
            .iter()
            .all(|fact| text(&status["output"]).contains(fact)),
        "{status}"
    );
    assert!(text(&run("/usage").await["output"]).contains("Output     7 tokens"));

    run("/retry").await;
    assert_eq!(server.settled(&session, 2).await.len(), 2);
    assert_eq!(Agent::shared().model_requests(&word).await.len(), 2);
    let branch = run("/fork Elsewhere").await;
    assert_eq!(
        server.session(text(&branch["value"])).await["title"],
        "Elsewhere"
    );
    assert_eq!(run("/undo").await["value"]["text"], word);
    assert!(server.transcript(&session).await.is_empty());

    let refusals = [
        ("/model scripted-", "2 models match"),
        ("/reasoning loud", "Unknown reasoning effort"),
        ("/btw", "/btw <question>"),
        ("/undo the change", "takes no text"),
        ("/help me", "takes no text"),
        ("/use none x", "no skill"),
        ("/yolo", "only in the page"),
        ("/compress", "at least 4"),
    ];
    for (command, cause) in refusals {
        let (status, error) = server.command(&session, command).await;
        assert!(
            status == 400 && text(&error["error"]).contains(cause),
            "{command}: {error}"
        );
    }
}

#[tokio::test]
async fn the_agents_commands_run_there_and_those_for_a_terminal_are_left_out() {
    let server = Server::via("gateway").await;
    let commands = server.get("/api/commands").await;
    let named = |name: &str| {
        commands["commands"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|row| row["name"] == name)
            .count()
    };
    assert_eq!(["tools", "undo", "quit", "resume"].map(named), [1, 1, 0, 0]);
    let session = server.new_session().await;
    assert!(text(&server.command(&session, "/version").await.1["output"]).contains("0.19.0"));
    assert_eq!(server.command(&session, "/nonesuch").await.0, 404);
    assert_eq!(
        server.chat(&session, "/etc/hosts is what?").await["answer"],
        "echo: /etc/hosts is what?"
    );

    assert_eq!(
        server.command(&session, "/reload-mcp").await.1["output"],
        "The MCP servers were reloaded."
    );
    let reloaded = server
        .post("/api/commands/exec", json!({ "command": "reload-skills" }))
        .await;
    assert!(
        text(&reloaded["output"]).to_lowercase().contains("skill"),
        "{reloaded}"
    );
    assert_eq!(server.get("/health").await["sessions"], 1);
}

#[tokio::test]
async fn models_are_listed_by_provider_and_an_effort_can_be_every_chats_default() {
    let (server, word) = (Server::via("gateway").await, unique());
    let models = server.get("/api/models").await;
    assert_eq!(
        (
            &models["default_model"],
            &models["groups"][0]["models"][2]["id"]
        ),
        (&json!("scripted"), &json!("scripted-small"))
    );
    assert_eq!(models["groups"][1]["models"][0]["id"], "@moa:default");
    assert_eq!(
        server
            .post("/api/reasoning", json!({ "effort": "medium" }))
            .await["reasoning_effort"],
        "medium"
    );
    assert_eq!(
        server
            .post("/api/reasoning", json!({ "display": "hide" }))
            .await["show_reasoning"],
        false
    );
    let session = server.new_session().await;
    server
        .post(
            "/api/chat",
            json!({ "session_id": session, "message": word, "model": "@custom:scripted-large" }),
        )
        .await;
    let settings = Agent::shared().last_settings(&word).await;
    assert_eq!(
        (&settings["model"], &settings["reasoning_effort"]),
        (&json!("scripted-large"), &json!("medium"))
    );

    // The agent's switch takes flags, and this one would rewrite its config file.
    let config = || std::fs::read_to_string(Agent::shared().home.join("config.yaml")).unwrap();
    let before = config();
    server
        .post(
            "/api/chat",
            json!({ "session_id": session, "message": "hi", "model": "scripted-small --global" }),
        )
        .await;
    assert_eq!(config(), before);
}

#[tokio::test]
async fn a_paused_goal_is_still_shown_after_a_restart() {
    let (mut server, hold) = (Server::via("gateway").await, unique());
    let session = server.new_session().await;
    server
        .command(&session, &format!("/goal @hold {hold}"))
        .await;
    eventually("the turn", async || {
        Agent::shared().model_requests(&hold).await.pop()
    })
    .await;
    let (status, refusal) = server
        .try_post(
            "/api/goal",
            json!({ "session_id": session, "args": "another" }),
        )
        .await;
    assert_eq!((status, &refusal["error"]), (409, &json!("agent_running")));
    server.command(&session, "/goal pause").await;
    Agent::shared().release(&hold).await;
    server.settled(&session, 2).await;
    server.crash_and_restart().await;
    assert!(
        server
            .page(&format!("/session/{session}"))
            .await
            .contains("Goal · paused")
    );
}
