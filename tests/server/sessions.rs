use serde_json::{Value, json};

use crate::support::*;

fn ids(list: &Value) -> Vec<&str> {
    list["sessions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["session_id"].as_str().unwrap())
        .collect()
}

#[tokio::test]
async fn the_list_has_used_chats_newest_first() {
    let server = Server::new().await;
    let (older, newer, _unused) = (
        server.new_session().await,
        server.new_session().await,
        server.new_session().await,
    );
    server.chat(&newer, "first").await;
    server
        .chat(&older, &format!("line one\n{}", "語".repeat(80)))
        .await;

    let list = server.get("/api/sessions").await;
    assert_eq!(ids(&list), [&older, &newer]);
    assert_eq!(
        list["sessions"][0]["title"],
        format!("line one {}", "語".repeat(55))
    );
    insta::assert_json_snapshot!(list, {
        ".server_time" => "[time]", ".**.session_id" => "[id]", ".**.workspace" => "[path]", ".**.input_tokens" => "[count]",
        ".**.created_at" => "[time]", ".**.updated_at" => "[time]", ".**.last_message_at" => "[time]",
        ".sessions[1]" => "[another row]",
    });
}

#[tokio::test]
async fn a_title_is_trimmed_and_cut_and_outlasts_the_first_prompt() {
    let server = Server::new().await;
    let id = server.new_session().await;
    let rename = async |title: &str| {
        server
            .try_post(
                "/api/session/rename",
                json!({ "session_id": id, "title": title }),
            )
            .await
    };
    assert_eq!(rename("   ").await.1["session"]["title"], "Untitled");
    assert_eq!(
        rename(&"é".repeat(100)).await.1["session"]["title"],
        "é".repeat(80)
    );
    assert_eq!(
        rename("").await,
        (400, json!({ "error": "Missing required field(s): title" }))
    );
    rename("  Mine ").await;
    assert_eq!(server.chat(&id, "hello").await["session"]["title"], "Mine");
    let unknown = server
        .try_post(
            "/api/session/rename",
            json!({ "session_id": "nope", "title": "x" }),
        )
        .await;
    assert_eq!(unknown, (404, json!({ "error": "Session not found" })));
}

#[tokio::test]
async fn a_workspace_must_be_trusted_and_the_last_one_is_the_next_default() {
    let server = Server::without_agent(&[]).await;
    let (id, outside) = (server.new_session().await, tempfile::tempdir().unwrap());
    let project = server.workspace().join("my project ✓");
    std::fs::create_dir(&project).unwrap();
    std::fs::write(project.join("file"), "").unwrap();
    std::os::unix::fs::symlink("/etc", project.join("link")).unwrap();
    let update = async |path: &str| {
        server
            .try_post(
                "/api/session/update",
                json!({ "session_id": id, "workspace": path, "model": "big" }),
            )
            .await
    };
    let refusals = [
        ("~/missing", "Path does not exist"),
        ("~/workspace/my project ✓/file", "Path is not a directory"),
        (
            "~/workspace/my project ✓/link",
            "Path points to a system directory",
        ),
        ("/", "Path points to a system directory"),
        (
            outside.path().to_str().unwrap(),
            "Path is outside the user home directory",
        ),
    ];
    for (path, cause) in refusals {
        let (status, body) = update(path).await;
        assert!(
            status == 400 && body["error"].as_str().unwrap().starts_with(cause),
            "{path}: {body}"
        );
    }
    let session = update("~/workspace/my project ✓").await.1["session"].take();
    assert_eq!(
        (&session["workspace"], &session["model"]),
        (&json!(project), &json!("big"))
    );
    assert_eq!(
        server.session(&server.new_session().await).await["workspace"],
        json!(project)
    );

    std::fs::remove_dir_all(&project).unwrap();
    assert_eq!(
        server.session(&server.new_session().await).await["workspace"],
        json!(server.workspace())
    );
}

#[tokio::test]
async fn delete_stops_the_turn_and_removes_the_agents_copy() {
    let server = Server::new().await;
    let turn = server.send("@count 3000 20").await;
    let mut events = server.events(&turn).await;
    events.until("token").await;
    let delete = async |id: &str| {
        server
            .try_post("/api/session/delete", json!({ "session_id": id }))
            .await
    };
    let deleted = (200, json!({ "ok": true, "state_db_cleanup_failed": false }));
    assert_eq!(delete(&turn.session).await, deleted);

    assert!(!names(&events.all().await).contains(&"done"));
    assert_eq!(
        server
            .try_get(&format!("/api/session?session_id={}", turn.session))
            .await
            .0,
        404
    );
    assert!(Agent::shared().rows(&turn.session).await.is_empty());
    assert_eq!(server.get("/health").await["active_runs"], 0);
    assert_eq!(delete(&turn.session).await, deleted);
    assert_eq!(delete("../x").await.0, 400);
}

#[tokio::test]
async fn pages_count_visible_messages_and_join_up() {
    let server = Server::new().await;
    let id = server.new_session().await;
    server.chat(&id, "one").await;
    server.chat(&id, &terminal("seq 1 3000")).await;
    let whole = server.session(&id).await["messages"].take();
    let page = async |query: &str| {
        server
            .get(&format!("/api/session?session_id={id}&{query}"))
            .await["session"]
            .take()
    };

    let tail = page("msg_limit=2").await;
    let roles: Vec<_> = tail["messages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row["role"])
        .collect();
    assert_eq!(roles, ["assistant", "tool", "assistant"]);
    assert_eq!(
        (&tail["_messages_offset"], &tail["_messages_truncated"]),
        (&json!(3), &json!(true))
    );
    assert_eq!(tail["messages"][1]["content"].as_str().unwrap().len(), 4096);
    assert!(whole[4]["content"].as_str().unwrap().len() > 10_000);

    let head = page("msg_limit=50&msg_before=3").await;
    assert_eq!(
        head["messages"].as_array().unwrap()[..],
        whole.as_array().unwrap()[..3]
    );
    assert_eq!(head["_messages_truncated"], false);
    assert_eq!(page("msg_limit=junk").await["messages"], whole);
    assert_eq!(page("msg_limit=-4").await["messages"], json!([whole[5]]));
    let bare = page("messages=0").await;
    assert_eq!(
        (&bare["messages"], &bare["message_count"]),
        (&json!([]), &json!(6))
    );
}

#[tokio::test]
async fn a_long_chat_is_served_from_its_tail() {
    let server = Server::without_agent(&[]).await;
    server
        .database()
        .execute_batch(include_str!("../support/long-chat.sql"))
        .unwrap();
    let page = server.page("/session/long").await;
    assert_eq!(page.matches("class=\"msg-row").count(), 30);
    assert!(page.contains("Question 999") && page.contains("ui/chats/long/before/1970"));
    let most = server
        .get("/api/session?session_id=long&msg_limit=9999")
        .await;
    assert_eq!(most["session"]["_messages_offset"], 1500);
}

#[tokio::test]
async fn credentials_are_masked_in_answers_and_reach_the_model_whole() {
    let (server, token) = (Server::new().await, format!("sk-{}{}", unique(), unique()));
    let id = server.new_session().await;
    let session = server.chat(&id, &format!("use {token}")).await["session"].to_string();
    assert!(!session.contains(&token) && session.contains(&token[..6]));
    assert!(
        !server
            .get("/api/sessions")
            .await
            .to_string()
            .contains(&token)
    );
    assert_eq!(Agent::shared().model_requests(&token).await.len(), 1);
}
