//! What every transport does.

use serde_json::json;

use crate::support::*;

pub async fn a_turn_streams_its_tools_and_the_next_one_knows_them(server: Server, transport: &str) {
    let word = unique();
    let tool = terminal(&format!("echo {word} | tr u X; exit 3"));
    let todo = r#"@tool todo {"todos":[{"id":"1","content":"Look","status":"in_progress"}]}"#;
    let turn = server
        .send(&format!(
            "@think hm\n@say Looking.\n{tool}\n{todo}\n@count 20 1"
        ))
        .await;
    let events = server.events(&turn).await.all().await;
    let data = |name: &str| {
        &events
            .iter()
            .find(|event| event.name == name)
            .expect(name)
            .data
    };
    assert_eq!(
        text_of(&events).trim(),
        format!("Looking.\n\n{}", words(20))
    );
    assert_eq!(data("reasoning")["text"], "hm");
    assert!(text(&data("tool")["args"]["command"]).contains(&word));
    let output = word.replace('u', "X");
    assert!(
        text(&data("tool_complete")["preview"]).contains(&output)
            && data("tool_complete")["is_error"] == true
    );
    let usage = &data("done")["usage"];
    assert_eq!(
        (
            &usage["transport"],
            &usage["output_tokens"],
            &usage["used_model"]
        ),
        (&json!(transport), &json!(21), &json!("scripted"))
    );
    assert!(
        usage["input_tokens"].as_u64() > Some(0)
            && usage["tps"].as_f64() > Some(0.0)
            && usage["ttft_ms"].is_u64()
    );
    let session = server.session(&turn.session).await;
    assert_eq!(
        (
            &session["message_count"],
            &session["messages"][1]["reasoning"]
        ),
        (&json!(6), &json!("hm"))
    );
    assert_eq!(session["todo_state"]["todos"][0]["content"], "Look");

    let next = unique();
    let second = server.send_in(&turn.session, &next).await;
    assert_eq!(
        server.events(&second).await.until("done").await["usage"]["output_tokens"],
        7
    );
    assert_eq!(
        Agent::shared()
            .last_request(&next)
            .await
            .matches(&output)
            .count(),
        1
    );
    assert_eq!(
        server.transcript(&turn.session).await[6..],
        [format!("user: {next}"), format!("assistant: echo: {next}")]
    );
}

pub async fn going_back_changes_what_the_model_sees(server: Server, _: &str) {
    let (session, [first, second, third]) =
        (server.new_session().await, [(); 3].map(|()| unique()));
    let known = async |session: &str| {
        let probe = unique();
        let answer = server.chat(session, &format!("{probe}\n@say ok")).await;
        assert_eq!(answer["answer"], "ok");
        assert_eq!(
            answer["session"]["messages"]
                .as_array()
                .unwrap()
                .last()
                .unwrap()["content"],
            "ok"
        );
        let given = Agent::shared().last_request(&probe).await;
        [&first, &second, &third].map(|word| given.matches(word).count())
    };
    for word in [&first, &second, &third] {
        server.chat(&session, &format!("{word}\n@say noted")).await;
    }
    let branch = server
        .post(
            "/api/session/branch",
            json!({ "session_id": session, "keep_count": 4 }),
        )
        .await;
    // Twice, since the second turn goes on in the agent's session that the first one began.
    for _ in 0..2 {
        assert_eq!(known(text(&branch["session_id"])).await, [1, 1, 0]);
    }
    assert_eq!(known(&session).await, [1, 1, 1]);
    for route in ["undo", "retry"] {
        server
            .post(
                &format!("/api/session/{route}"),
                json!({ "session_id": session }),
            )
            .await;
    }
    assert_eq!(known(&session).await, [1, 1, 0]);
    server
        .post(
            "/api/session/truncate",
            json!({ "session_id": session, "keep_count": 2 }),
        )
        .await;
    assert_eq!(known(&session).await, [1, 0, 0]);
    server
        .post("/api/session/clear", json!({ "session_id": session }))
        .await;
    assert_eq!(known(&session).await, [0, 0, 0]);
}

pub async fn a_failure_of_the_model_is_one(server: Server, _: &str) {
    let turn = server.send("@fail 400").await;
    let failure = server.events(&turn).await.until("apperror").await;
    assert!(
        text(&failure["message"]).contains("scripted failure 400"),
        "{failure}"
    );
    assert_eq!(server.transcript(&turn.session).await.len(), 2);
    // The agent would join the failed prompt to the next.
    assert_eq!(
        server.chat(&turn.session, "again").await["answer"],
        "echo: again"
    );
}

pub async fn attachments_reach_the_model(server: Server, _: &str) {
    let (session, word, content) = (server.new_session().await, unique(), unique());
    let (_, picture) = server.upload(&session, "a picture.png", PNG).await;
    server
        .upload(&session, "año (2).txt", content.as_bytes())
        .await;
    let path = server
        .workspace()
        .join(".hermes/attachments")
        .join(&session)
        .join("año (2).txt");
    let message = format!("{word}\n@tool read_file {}", json!({ "path": path }));
    let body = json!({ "session_id": session, "message": message, "attachments": [picture, "año (2).txt"] });
    let answer = server.post("/api/chat", body).await;
    let given = Agent::shared().last_request(&word).await;
    assert!(
        given.contains("data:image/png;base64,iVBOR") && given.contains(&content),
        "{given}"
    );
    assert!(
        given.contains(&format!("a picture.png, {}]", path.display())),
        "{given}"
    );
    let prompt = &answer["session"]["messages"][0];
    assert_eq!(
        (&prompt["content"], &prompt["attachments"][0]["is_image"]),
        (&json!(message), &json!(true))
    );
    assert!(
        server
            .page(&format!("/session/{session}"))
            .await
            .contains(r#"alt="a picture.png""#)
    );
}

pub async fn a_skill_reaches_the_model(server: Server, transport: &str) {
    let commands = server.get("/api/commands").await;
    assert!(
        commands["commands"]
            .as_array()
            .unwrap()
            .iter()
            .any(|row| row["name"] == "write-haiku" && row["category"] == "Skills")
    );
    let (session, word) = (server.new_session().await, unique());
    assert_eq!(
        server
            .command(&session, &format!("/write-haiku {word}"))
            .await
            .0,
        200
    );
    assert_eq!(
        server.settled(&session, 2).await[0],
        format!("user: /write-haiku {word}")
    );
    let instruction = if transport == "gateway" {
        "Count five, seven and five"
    } else {
        "Load the skill “write-haiku”"
    };
    assert!(
        Agent::shared()
            .last_request(&word)
            .await
            .contains(instruction)
    );
}

pub async fn side_work_stays_out_of_the_chat(server: Server, _: &str) {
    let (agent, [first, question, task, last]) = (Agent::shared(), [(); 4].map(|()| unique()));
    let session = server.new_session().await;
    server.chat(&session, &first).await;
    let asked = server
        .post(
            "/api/btw",
            json!({ "session_id": session, "question": question }),
        )
        .await;
    let aside = Turn {
        session: session.clone(),
        stream: text(&asked["stream_id"]).to_owned(),
    };
    let done = server.events(&aside).await.until("done").await;
    assert_eq!(
        (&done["ephemeral"], &done["answer"]),
        (&json!(true), &json!(format!("echo: {question}")))
    );
    assert!(agent.last_request(&question).await.contains(&first));

    server
        .post(
            "/api/background",
            json!({ "session_id": session, "prompt": task }),
        )
        .await;
    let results = async || {
        server
            .get(&format!("/api/background/status?session_id={session}"))
            .await["results"]
            .take()
    };
    let result = eventually("the task", async || results().await.get(0).cloned()).await;
    assert_eq!(
        (&result["answer"], results().await),
        (&json!(format!("echo: {task}")), json!([]))
    );
    assert!(!agent.last_request(&task).await.contains(&first));

    server.chat(&session, &last).await;
    let given = agent.last_request(&last).await;
    assert!(!given.contains(&question) && !given.contains(&task));
    assert_eq!(
        server.get("/api/sessions").await["sessions"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    server
        .post("/api/session/delete", json!({ "session_id": session }))
        .await;
    assert_eq!(server.get("/health").await["sessions"], 0);
}
