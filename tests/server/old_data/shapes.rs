use base64::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn user(content: impl Into<Value>) -> Value {
    json!({ "role": "user", "content": content.into() })
}

fn reply(content: impl Into<Value>) -> Value {
    json!({ "role": "assistant", "content": content.into() })
}

#[tokio::test]
async fn messages_of_every_shape_are_read() {
    let (old, picture) = (
        OldState::empty(),
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(PNG)),
    );
    old.chat("parts", json!({ "messages": [
        user(json!([{ "type": "input_text", "text": "[Workspace::v1: /a\\]b]\nLook" }, { "type": "image_url", "image_url": { "url": picture } }])),
        reply(json!([{ "type": "thinking", "thinking": "Hm." }, { "type": "output_text", "text": "Checking." }, { "type": "tool_use", "id": "t1", "name": "terminal", "input": { "command": "ls" } }])),
        { "role": "tool", "call_id": "t1", "tool_name": "terminal", "content": "a.txt" },
        { "role": "assistant", "content": null, "tool_calls": [{ "id": "t2", "function": { "name": "patch", "arguments": "{not json" } }] },
        { "role": "user", "content": "[Workspace: /old]\nAgain", "api_content": "never shown" },
    ] }));
    old.chat(
        "thoughts",
        json!({ "messages": [
        user("Go"),
        reply("<think>One</think>First"),
        reply("<|channel>thought\nTwo<channel|>Second"),
        reply("<|turn|>thinking\nThree<turn|>Third"),
        { "role": "assistant", "content": "Fourth", "reasoning_content": "Four" },
        reply("A <think> in the text stays"),
    ] }),
    );
    old.chat("stopped", json!({
        "title": null, "pinned": null, "created_at": 1_700_000_000, "message_count": 99, "pending_user_message": "Never answered",
        "composer_draft": { "text": "Half a thought" },
        "messages": [
            user("Count"),
            { "role": "assistant", "content": "One, two", "_partial": true },
            { "role": "assistant", "content": "One, two", "_partial": true },
            { "role": "assistant", "content": "**Task cancelled:** by you", "_error": true },
        ],
    }));
    old.chat("summaries", json!({
        "messages": [user("List"), reply("Listed.")],
        "tool_calls": [{ "name": "terminal", "args": { "command": "ls" }, "snippet": "only-record.txt", "tid": "t9", "assistant_msg_idx": 1 }],
    }));
    let (server, _) = old.serve(&[]).await;

    let parts = server.session("parts").await;
    assert_has(
        &parts["messages"][0],
        json!({ "content": "Look", "attachments": [{ "is_image": true }] }),
    );
    assert_has(
        &parts["messages"][1],
        json!({ "content": "Checking.", "reasoning": "Hm.", "tool_calls": [{ "function": { "name": "terminal" } }] }),
    );
    assert_has(
        &parts["messages"][2],
        json!({ "role": "tool", "tool_call_id": "t1", "content": "a.txt" }),
    );
    assert_has(
        &parts["messages"][3]["tool_calls"],
        json!([{ "function": { "name": "patch" } }]),
    );
    assert_eq!(
        server.transcript("parts").await.last().unwrap(),
        "user: Again"
    );
    assert!(!parts.to_string().contains("never shown"));
    let path = format!(
        "/api/attachment?session_id=parts&name={}",
        text(&parts["messages"][0]["attachments"][0]["name"])
    );
    assert_eq!(
        server
            .request(reqwest::Method::GET, &path)
            .send()
            .await
            .unwrap()
            .bytes()
            .await
            .unwrap(),
        PNG
    );

    assert_has(
        &server.session("thoughts").await["messages"],
        json!([
            {}, { "reasoning": "One", "content": "First" }, { "reasoning": "Two", "content": "Second" }, { "reasoning": "Three", "content": "Third" },
            { "reasoning": "Four", "content": "Fourth" }, { "content": "A <think> in the text stays" },
        ]),
    );

    assert_has(
        &server.session("stopped").await,
        json!({ "title": "Untitled", "pinned": false, "is_streaming": false, "composer_draft": { "text": "Half a thought" } }),
    );
    let stopped = server.transcript("stopped").await;
    assert_eq!(
        stopped[..4],
        [
            "user: Count",
            "assistant: One, two",
            "assistant: **Task cancelled:** by you",
            "user: Never answered"
        ]
    );
    assert!(server.page("/session/summaries").await.contains("ls"));
    assert_has(
        &server.session("summaries").await["tool_calls"],
        json!([{ "name": "terminal", "snippet": "only-record.txt" }]),
    );
    for id in ["parts", "thoughts", "stopped"] {
        assert!(
            server
                .page(&format!("/session/{id}"))
                .await
                .contains("</html>")
        );
    }
}

#[tokio::test]
async fn a_compression_chain_is_one_chat_and_a_branch_stands_alone() {
    let old = OldState::empty();
    let snapshot = |parent: Option<&str>, messages: Value| json!({ "title": "Long", "pre_compression_snapshot": true, "parent_session_id": parent, "messages": messages });
    old.chat("first", snapshot(None, json!([user("1"), reply("2"), user("3"), reply("4")])))
        .chat("second", snapshot(Some("first"), json!([user("3"), reply("4"), user("5"), reply("6")])))
        .chat("last", json!({ "title": "Long", "parent_session_id": "second", "messages": [user("7"), reply("8")] }))
        .chat("fork", json!({ "title": "Fork", "parent_session_id": "first", "session_source": "fork", "messages": [
            { "role": "user", "content": "1", "attachments": ["plan.txt"] }, reply("other"),
        ] }))
        .chat("orphan", json!({ "title": "Orphan", "parent_session_id": "missing", "messages": [user("9")] }));
    old.files.write("attachments/first/plan.txt", "the plan");
    let (server, _) = old.serve(&[]).await;

    let mut titles = server.titles("/api/sessions").await;
    titles.sort();
    assert_eq!(titles, ["Fork", "Long", "Orphan"]);
    assert_eq!(
        column(&server.session("last").await["messages"], "content"),
        ["1", "2", "3", "4", "5", "6", "7", "8"]
    );
    assert_eq!(
        server.session("first").await["continuation_session_id"],
        "last"
    );
    assert_has(
        &server.session("fork").await,
        json!({ "parent_session_id": "first", "messages": [{ "content": "1" }, { "content": "other" }] }),
    );
    assert_eq!(
        server
            .page("/api/attachment?session_id=fork&name=plan.txt")
            .await,
        "the plan"
    );
}

#[tokio::test]
async fn an_imported_chat_goes_on_with_the_history_that_the_model_had() {
    let agent = Agent::shared();
    for transport in ["gateway", "runs"] {
        let (old, id, word) = (OldState::empty(), unique(), unique());
        old.chat(&id, json!({
            "workspace": "/gone/with/the/old/machine", "model": "retired-model",
            "messages": [user("Dropped by compression"), reply("Fine."), user("My cat is Miso"), reply("Noted."), { "role": "assistant", "content": "**Error:** quota", "_error": true }],
            "context_messages": [user("[CONTEXT COMPACTION] We spoke of pets"), user("My cat is Miso"), reply("Noted.")],
        }));
        let connection = [
            ("GATEWAY_BASE_URL", &*agent.url),
            ("GATEWAY_API_KEY", &agent.key),
            ("DASHBOARD_URL", &agent.dashboard.url),
            ("TRANSPORT", transport),
        ];
        let (server, _) = old.serve(&connection).await;

        assert_eq!(
            server.chat(&id, &format!("{word}\n@say Miso.")).await["answer"],
            "Miso."
        );
        let given = agent.last_request(&word).await;
        assert!(
            given.contains("We spoke of pets") && given.contains("My cat is Miso"),
            "{transport}"
        );
        assert!(
            !given.contains("Dropped by compression") && !given.contains("**Error:** quota"),
            "{transport}"
        );
        let transcript = server.transcript(&id).await;
        assert_eq!(
            (transcript.len(), &*transcript[0]),
            (7, "user: Dropped by compression")
        );
    }
}

#[tokio::test]
async fn nothing_is_lost_to_a_long_chain_or_to_two_files_of_one_name() {
    let old = OldState::empty();
    for n in 0..23 {
        old.chat(&format!("part{n}"), json!({
            "title": format!("Part {n}"), "pre_compression_snapshot": n < 22, "parent_session_id": format!("part{}", n - 1),
            "messages": [user(format!("Question {n}")), reply(format!("Answer {n}"))],
        }));
    }
    let with_report = |chat: &str| json!({ "role": "user", "content": format!("See\n\n[Attached files: /old/attachments/{chat}/report.txt]"), "attachments": ["report.txt"] });
    old.chat("branch", json!({ "title": "Branch", "messages": [with_report("trunk"), reply("One"), with_report("branch"), reply("Two")] }));
    old.files
        .write("attachments/trunk/report.txt", "first")
        .write("attachments/branch/report.txt", "second");
    let (server, _) = old.serve(&[]).await;

    let mut titles = server.titles("/api/sessions").await;
    titles.sort();
    assert_eq!(titles, ["Branch", "Part 0", "Part 1", "Part 22"]);
    assert_eq!(
        server.session("part22").await["messages"][0]["content"],
        "Question 2"
    );
    for (name, content) in [("report.txt", "first"), ("report-1.txt", "second")] {
        assert_eq!(
            server
                .page(&format!("/api/attachment?session_id=branch&name={name}"))
                .await,
            content
        );
    }
}

#[tokio::test]
async fn unfinished_thoughts_pictures_in_results_and_rows_with_no_time_are_placed() {
    let (old, picture) = (
        OldState::empty(),
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(PNG)),
    );
    old.chat(
        "odd",
        json!({ "created_at": 1e9, "updated_at": 1.5e9, "messages": [
        user("Look"),
        { "role": "tool", "content": [{ "type": "image_url", "image_url": { "url": picture } }] },
        { "role": "assistant", "content": "<think>Only a thought", "_partial": true },
    ] }),
    );
    let (server, _) = old.serve(&[]).await;
    assert_has(
        &server.session("odd").await,
        json!({ "last_message_at": 1.5e9, "messages": [
        {}, { "content": "[A picture that was not imported]" }, { "content": "", "reasoning": "Only a thought" },
    ] }),
    );
}
