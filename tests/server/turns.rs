use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

fn content(message: &Value) -> &str {
    message["content"].as_str().unwrap()
}

#[tokio::test]
async fn a_turn_with_a_tool_streams_and_is_stored_in_the_old_shapes() {
    let server = Server::new().await;
    let script = format!(
        "@think Check first.\n@say Looking.\n{}\n@think Now answer.\n@say It said hi.",
        terminal("echo hi")
    );
    let mut events = server.events(&server.send(&script).await).await.all().await;

    assert_eq!(text_of(&events), "Looking.\n\nIt said hi.");
    let positions: Vec<usize> = events
        .iter()
        .map(|event| event.id[33..].parse().unwrap())
        .collect();
    assert_eq!(positions, Vec::from_iter(1..=events.len()));
    events.retain(|event| event.name != "token");
    let frames: Vec<_> = events
        .iter()
        .map(|event| json!({ &event.name: event.data }))
        .collect();
    insta::assert_json_snapshot!(frames, {
        ".**.session_id" => "[id]", ".**.tid" => "[call]", ".**.tool_call_id" => "[call]",
        ".**.tool_calls[].id" => "[call]", ".**.workspace" => "[path]", ".**.input_tokens" => "[count]",
        ".**.timestamp" => "[time]", ".**.created_at" => "[time]", ".**.updated_at" => "[time]",
        ".**.last_message_at" => "[time]", ".**.duration" => "[seconds]",
        ".**.regeneration_revision" => "[token]", ".**.duration_seconds" => "[seconds]", ".**._turnDuration" => "[seconds]",
        ".**.tps" => "[speed]", ".**.ttft_ms" => "[milliseconds]",
    });
}

#[tokio::test]
async fn the_model_is_told_the_format_and_workspace_and_remembers_tool_results() {
    let (server, word) = (Server::new().await, unique());
    let session = server.new_session().await;
    server
        .chat(&session, &terminal("echo $((6 * 7))-answer"))
        .await;
    server.chat(&session, &word).await;

    let messages = Agent::shared().model_requests(&word).await.remove(0);
    let roles: Vec<_> = messages
        .iter()
        .map(|message| message["role"].as_str().unwrap())
        .collect();
    assert_eq!(roles, ["system", "user", "assistant", "user"]);
    assert!(content(&messages[0]).contains("Use Markdown"));
    assert!(content(&messages[0]).contains(server.workspace().to_str().unwrap()));
    assert!(content(&messages[2]).contains("42-answer"), "{messages:#?}");
}

#[tokio::test]
async fn parallel_and_unknown_tools_are_each_listed_once_with_their_own_result() {
    let server = Server::new().await;
    let read = |name: &str| {
        let path = server.workspace().join(name);
        std::fs::write(&path, format!("text of {name}")).unwrap();
        format!("read_file {}", json!({ "path": path }))
    };
    let script = format!(
        "@also {}\n@tool {}\n@tool no_such_tool {{}}\n@say Done.",
        read("a"),
        read("b")
    );
    let answer = server.chat(&server.new_session().await, &script).await;

    let calls = answer["session"]["tool_calls"].as_array().unwrap();
    let snippets: Vec<_> = calls
        .iter()
        .map(|call| call["snippet"].as_str().unwrap())
        .collect();
    assert_eq!(snippets.len(), 3, "{snippets:?}");
    for (snippet, expected) in snippets
        .iter()
        .zip(["text of a", "text of b", "does not exist"])
    {
        assert!(snippet.contains(expected), "{snippet}");
    }
    let messages = answer["session"]["messages"].as_array().unwrap();
    assert_eq!(content(messages.last().unwrap()), "Done.");
    assert_eq!(
        messages
            .iter()
            .filter(|message| content(message) == "Done.")
            .count(),
        1
    );
}

#[tokio::test]
async fn one_turn_runs_in_a_chat_while_other_chats_go_on() {
    let (server, hold) = (Server::new().await, unique());
    let prompt = format!("@say first\n@hold {hold}");
    let turn = server.send(&prompt).await;

    let refused = server
        .try_post(
            "/api/chat/start",
            json!({ "session_id": turn.session, "message": "second" }),
        )
        .await;
    let expected =
        json!({ "error": "session already has an active stream", "active_stream_id": turn.stream });
    assert_eq!(refused, (409, expected));
    let session = server.session(&turn.session).await;
    assert_eq!(session["active_stream_id"], turn.stream);
    assert_eq!(session["pending_user_message"], prompt);
    assert_eq!(session["messages"], json!([]));
    assert_eq!(
        server.chat(&server.new_session().await, "other").await["answer"],
        "echo: other"
    );

    Agent::shared().release(&hold).await;
    server.events(&turn).await.all().await;
    assert_eq!(
        server.transcript(&turn.session).await,
        [format!("user: {prompt}"), "assistant: first".into()]
    );
}

#[tokio::test]
async fn a_repeated_send_runs_once() {
    let (mut server, word) = (Server::new().await, unique());
    let session = server.new_session().await;
    let send = async |server: &Server, message: &str| {
        let request = server
            .request(Method::POST, "/api/chat/start")
            .header("idempotency-key", "k");
        Server::answer(request.json(&json!({ "session_id": session, "message": message }))).await
    };
    let (first, second) = tokio::join!(send(&server, &word), send(&server, &word));
    assert_eq!((first.0, &first), (200, &second));
    let turn = Turn {
        session: session.clone(),
        stream: first.1["stream_id"].as_str().unwrap().into(),
    };
    server.events(&turn).await.all().await;

    server.crash_and_restart().await;
    assert_eq!(send(&server, &word).await, first);
    assert_eq!(send(&server, "something else").await.0, 409);
    assert_eq!(server.transcript(&session).await.len(), 2);
    assert_eq!(Agent::shared().model_requests(&word).await.len(), 1);
}

#[tokio::test]
async fn a_stream_resumes_from_any_event_with_no_gap_or_repeat() {
    let (server, hold) = (Server::new().await, unique());
    let turn = server
        .send(&format!("@count 10 5\n@hold {hold}\n@count 10 5 10"))
        .await;
    let mut before = server.events(&turn).await;
    before.until_text("w9").await;
    let after = server
        .events_after(&turn, &before.seen.last().unwrap().id)
        .await;
    Agent::shared().release(&hold).await;
    let whole = [before.seen, after.all().await].concat();
    assert_eq!(text_of(&whole).trim(), words(20));
    assert_eq!(names(&whole), ["token", "done", "stream_end"]);

    for (position, event) in whole.iter().enumerate() {
        assert_eq!(
            server.events_after(&turn, &event.id).await.all().await,
            whole[position + 1..]
        );
    }
    let by_query = Events::open(server.stream_request(&turn, "&replay=1&after_seq=2")).await;
    assert_eq!(by_query.all().await, whole[2..]);
    for useless in ["other:3".to_owned(), format!("{}:9999", turn.stream)] {
        assert_eq!(
            server.events_after(&turn, &useless).await.all().await,
            whole
        );
    }
    let status = server
        .get(&format!(
            "/api/chat/stream/status?stream_id={}",
            turn.stream
        ))
        .await;
    assert_eq!(status["active"], false);
    assert_eq!(status["journal"]["last_event_id"], whole.last().unwrap().id);
}

#[tokio::test]
async fn a_pruned_journal_answers_with_a_snapshot() {
    let mut server = Server::new().await;
    let turn = server.send("@count 5 5").await;
    let events = server.events(&turn).await.all().await;
    server.kill().await;
    server
        .database()
        .execute("UPDATE turns SET ended_at = ended_at - 7200", [])
        .unwrap();
    server.start_again().await;

    let replay = eventually("the journal to be pruned", async || {
        Some(server.events_after(&turn, &events[0].id).await.all().await)
            .filter(|replay| replay.len() == 2)
    });
    assert_eq!(replay.await, events[events.len() - 2..]);
}

#[tokio::test]
async fn stop_keeps_the_partial_text_and_frees_the_chat() {
    let (server, word) = (Server::new().await, unique());
    let turn = server.send("@count 2000 20").await;
    let mut events = server.events(&turn).await;
    events.until_text("w3").await;
    assert_eq!(server.cancel(&turn).await["cancelled"], true);

    let events = events.all().await;
    assert_eq!(events.last().unwrap().name, "cancel");
    let messages = server.session(&turn.session).await["messages"].take();
    assert_eq!(content(&messages[1]), text_of(&events));
    assert_eq!(
        (&messages[1]["_partial"], &messages[2]["_error"]),
        (&json!(true), &json!(true))
    );
    assert_eq!(server.cancel(&turn).await["cancelled"], false);

    server.chat(&turn.session, &word).await;
    let history = Agent::shared().model_requests(&word).await.remove(0);
    assert_eq!(content(&history[2]).trim(), text_of(&events).trim());
}

#[tokio::test]
async fn stop_ends_the_running_command() {
    let server = Server::new().await;
    let pid_file = server.workspace().join("pid");
    let turn = server
        .send(&terminal(&format!(
            "echo $$ > {}; sleep 600",
            pid_file.display()
        )))
        .await;
    let pid = eventually("the command to start", async || {
        rustix::process::Pid::from_raw(
            std::fs::read_to_string(&pid_file)
                .ok()?
                .trim()
                .parse()
                .ok()?,
        )
    });
    let pid = pid.await;
    server.cancel(&turn).await;

    server.events(&turn).await.until("cancel").await;
    eventually("the command to end", async || {
        rustix::process::test_kill_process(pid).err()
    })
    .await;
    let transcript = server.transcript(&turn.session).await.join("\n");
    assert!(
        !transcript.contains("Operation interrupted"),
        "{transcript}"
    );
}

#[tokio::test]
async fn a_model_failure_names_its_cause_and_stays_out_of_the_next_prompt() {
    let (server, word) = (Server::new().await, unique());
    let turn = server.send("@fail 401").await;
    let events = server.events(&turn).await.all().await;
    assert_eq!(names(&events), ["apperror"]);
    assert_eq!(data_of(&events, "apperror")["type"], "auth_mismatch");
    assert!(
        data_of(&events, "apperror")["message"]
            .as_str()
            .unwrap()
            .contains("scripted failure 401")
    );

    assert_eq!(
        server.chat(&turn.session, &word).await["answer"],
        format!("echo: {word}")
    );
    let history = Agent::shared().model_requests(&word).await.remove(0);
    assert_eq!(content(&history[2]), "[No reply was given.]");
}

#[tokio::test]
async fn bad_sends_are_refused_with_their_cause_and_store_nothing() {
    let server = Server::without_agent(&[]).await;
    let id = server.new_session().await;
    let cases = [
        (
            json!({ "message": "hi" }),
            400,
            "Missing required field(s): session_id",
        ),
        (
            json!({ "session_id": id, "message": " \n" }),
            400,
            "message is required",
        ),
        (
            json!({ "session_id": "nope", "message": "hi" }),
            404,
            "Session not found",
        ),
        (
            json!({ "session_id": id, "message": "hi", "workspace": "/etc" }),
            400,
            "system directory",
        ),
        (
            json!({ "session_id": id, "message": "hi", "attachments": ["a.txt"] }),
            400,
            "no attachment “a.txt”",
        ),
        (
            json!({ "session_id": id, "message": "x".repeat((1 << 20) + 1) }),
            413,
            "1 MiB",
        ),
    ];
    for (body, status, cause) in cases {
        let answer = server.try_post("/api/chat/start", body).await;
        assert!(
            answer.0 == status && answer.1["error"].as_str().unwrap().contains(cause),
            "{answer:?}"
        );
    }
    assert_eq!(
        server
            .try_post("/api/chat", json!({ "session_id": id }))
            .await
            .1["error"],
        "empty message"
    );
    assert_eq!(
        server.try_get("/api/chat/stream?stream_id=x").await,
        (404, json!({ "error": "stream not found" }))
    );
    assert_eq!(
        server.get("/api/chat/stream/status?stream_id=x").await["active"],
        false
    );
    assert_eq!(server.try_get("/api/chat/cancel").await.0, 400);
    assert_eq!(server.session(&id).await["has_pending_user_message"], false);
    assert!(server.transcript(&id).await.is_empty());
}

#[tokio::test]
async fn compression_shortens_what_the_model_sees_but_not_the_transcript() {
    let agent = Agent::with(json!({ "contextLength": 100_000 }));
    let (server, word) = (Server::on(&agent, &[]).await, unique());
    let session = server.new_session().await;
    let filler = "lorem ipsum ".repeat(1500);
    let mut turns = 0;
    while !json!(agent.rows(&session).await)
        .to_string()
        .contains("CONTEXT COMPACTION")
    {
        assert!(turns < 40, "the agent never compressed");
        let script = format!(
            "{}\n@say reply {turns}\n{filler}",
            terminal(&format!("echo out {turns}"))
        );
        assert_eq!(
            server.chat(&session, &script).await["answer"],
            format!("reply {turns}")
        );
        turns += 1;
    }
    let transcript = server.transcript(&session).await;
    assert_eq!(transcript.len(), turns * 4);
    assert!(!transcript.concat().contains("CONTEXT COMPACTION"));

    let last_row = agent.rows(&session).await.pop().unwrap();
    server.chat(&session, &word).await;
    let history = json!(agent.model_requests(&word).await.remove(0)).to_string();
    assert!(
        history.contains("A scripted summary.") && history.contains(&format!("out {}", turns - 1))
    );
    assert!(history.len() < transcript.concat().len());
    assert!(
        agent.rows(&session).await.contains(&last_row),
        "the agent had to compress again"
    );
}
