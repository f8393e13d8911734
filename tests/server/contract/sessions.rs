use serde_json::json;

use crate::support::*;

const SUMMARY: &str = "session_id title workspace model model_provider message_count user_message_count created_at updated_at last_message_at \
    pinned archived project_id profile input_tokens output_tokens cache_read_tokens cache_write_tokens estimated_cost cache_hit_percent \
    personality context_length active_stream_id source_tag raw_source session_source source_label is_streaming has_pending_user_message \
    is_cli_session read_only";

#[tokio::test]
async fn replies_have_every_field_and_default() {
    let server = Server::without_agent(&[]).await;
    let new = server
        .post("/api/session/new", json!({ "unknown": 1 }))
        .await["session"]
        .take();
    assert_keys(
        &new,
        &format!(
            "{SUMMARY} pending_user_message manual_title enabled_toolsets composer_draft share_token messages"
        ),
    );
    assert_has(
        &new,
        json!({
            "title": "Untitled", "profile": "default", "message_count": 0, "input_tokens": 0, "cache_read_tokens": 0, "pinned": false,
            "project_id": null, "source_tag": null, "active_stream_id": null, "is_cli_session": false, "read_only": false, "messages": [],
        }),
    );
    assert!(new.get("parent_session_id").is_none() && new.get("worktree_path").is_none());
    assert!(
        regex::Regex::new("^[0-9a-f]{12}$")
            .unwrap()
            .is_match(text(&new["session_id"]))
    );

    let id = server.seed("Chat", &["a", "b", "c", "d"]).await;
    let session = server.session(&id).await;
    assert_keys(
        &session,
        "tool_calls pending_attachments pending_started_at regeneration_revision",
    );
    assert_has(
        &session,
        json!({ "_messages_offset": 0, "_messages_truncated": false, "_msg_limit_max": 500, "user_message_count": 2 }),
    );
    let list = server.get("/api/sessions").await;
    assert_keys(
        &list,
        "cli_count archived_count include_archived all_profiles active_profile other_profile_count server_time webui_session_count cli_session_count",
    );
    assert_has(
        &list,
        json!({ "server_tz": "+0000", "sessions": [{ "cron_running": false, "attention": null }] }),
    );
    assert_keys(&list["sessions"][0], SUMMARY);
    let usage = "model input_tokens output_tokens total_tokens estimated_cost";
    assert_keys(
        &server
            .get(&format!("/api/session/usage?session_id={id}"))
            .await,
        usage,
    );
    let status = "session_id title profile workspace personality message_count created_at updated_at hermes_home agent_running active_stream_id";
    assert_keys(
        &server
            .get(&format!("/api/session/status?session_id={id}"))
            .await,
        &format!("{usage} {status}"),
    );

    let health = server.get("/health?deep=1").await;
    assert_keys(
        &health,
        "status sessions active_streams active_runs runs last_run_finished_at server_started_at uptime_seconds checks tasks",
    );
    assert_keys(&health["accept_loop"], "requests_total last_request_at");
    assert_keys(
        &server.get("/api/health/agent").await,
        "alive checked_at details",
    );
}

#[tokio::test]
async fn every_route_names_a_missing_or_unknown_session() {
    let server = Server::without_agent(&[]).await;
    let others = json!({ "title": "x", "keep_count": 0, "message": "x" });
    let routes = "update rename pin archive move duplicate branch truncate undo retry clear draft compress title/regenerate".split(' ');
    for path in routes
        .map(|route| format!("/api/session/{route}"))
        .chain(["/api/chat/start", "/api/share/create", "/api/share/revoke"].map(String::from))
    {
        let mut body = others.clone();
        for id in [json!(null), json!("")] {
            body["session_id"] = id;
            let (status, answer) = server.try_post(&path, body.clone()).await;
            assert!(
                status == 400 && text(&answer["error"]).contains("session_id"),
                "{path}: {answer}"
            );
        }
        body["session_id"] = json!("none");
        server.refuses(&path, body, 404, "Session not found").await;
    }
    for route in "session session/status session/usage session/export list git/status git-info session/worktree/status".split(' ') {
        let (status, answer) = server.try_get(&format!("/api/{route}")).await;
        assert!(status == 400 && text(&answer["error"]).contains("session_id"), "{route}: {answer}");
        server.refuses_get(&format!("/api/{route}?session_id=none"), 404, "Session not found").await;
    }
    server
        .refuses(
            "/api/session/rename",
            json!({}),
            400,
            "Missing required field(s): session_id, title",
        )
        .await;
    assert_has(
        &server
            .post("/api/session/delete", json!({ "session_id": "none" }))
            .await,
        json!({ "ok": true, "state_db_cleanup_failed": false }),
    );
    assert_eq!(
        server
            .try_post("/api/session/delete", json!({ "session_id": "../x" }))
            .await
            .0,
        400
    );
}

#[tokio::test]
async fn paging_counts_visible_messages_and_cuts_tool_rows() {
    let server = Server::without_agent(&[]).await;
    let messages = json!([
        { "role": "user", "content": "first" },
        { "role": "user", "content": "second" },
        { "role": "assistant", "content": "Looking", "tool_calls": [{ "id": "t", "function": { "name": "terminal", "arguments": "{}" } }] },
        { "role": "tool", "tool_call_id": "t", "content": "x ".repeat(5000) },
        { "role": "assistant", "content": "last" },
    ]);
    let id = server
        .post("/api/session/import", json!({ "messages": messages }))
        .await["session"]["session_id"]
        .take();
    let page = async |query: &str| {
        server
            .get(&format!("/api/session?session_id={}&{query}", text(&id)))
            .await["session"]
            .take()
    };
    assert_has(
        &page("messages=0").await,
        json!({ "messages": [], "tool_calls": [], "message_count": 5 }),
    );
    let end = page("msg_limit=2&expand_renderable=1").await;
    assert_has(
        &end,
        json!({ "_messages_offset": 2, "_messages_truncated": true, "messages": [{ "content": "Looking" }, { "role": "tool" }, { "content": "last" }] }),
    );
    assert!((4096..4300).contains(&text(&end["messages"][1]["content"]).len()));
    assert_has(
        &page("msg_limit=2&msg_before=2").await,
        json!({ "_messages_offset": 0, "_messages_truncated": false, "messages": [{}, {}] }),
    );
    assert_has(
        &page("msg_limit=0").await["messages"],
        json!([{ "content": "last" }]),
    );
    assert_eq!(
        text(&page("msg_limit=junk").await["messages"][3]["content"]).len(),
        10_000
    );
}

#[tokio::test]
async fn changes_answer_as_the_original_does() {
    let server = Server::without_agent(&[]).await;
    let id = server
        .seed("Chat", &["a", "b", "c", "d", &"é".repeat(50), "f"])
        .await;
    let change = async |route: &str, mut body: serde_json::Value| {
        body["session_id"] = json!(id);
        server
            .try_post(&format!("/api/session/{route}"), body)
            .await
    };
    for count in [json!(-1), json!(1.5), json!("many")] {
        for route in ["truncate", "branch"] {
            assert_eq!(
                change(route, json!({ "keep_count": count })).await.0,
                400,
                "{route} {count}"
            );
        }
    }
    assert_has(
        &change("branch", json!({ "keep_count": 2 })).await.1,
        json!({ "title": "Chat (fork)", "parent_session_id": id }),
    );
    assert_eq!(
        change("rename", json!({ "title": format!(" {}", "é".repeat(90)) }))
            .await
            .1["session"]["title"],
        "é".repeat(80)
    );
    assert_has(
        &change("rename", json!({ "title": "  " })).await.1["session"],
        json!({ "title": "Untitled" }),
    );
    assert_has(
        &change("undo", json!({})).await.1,
        json!({ "ok": true, "removed_count": 2, "removed_preview": "é".repeat(40) + "..." }),
    );
    assert_has(
        &change("retry", json!({})).await.1,
        json!({ "ok": true, "removed_count": 2, "last_user_text": "c" }),
    );
    assert_has(
        &change("truncate", json!({ "keep_count": 1 })).await.1,
        json!({ "ok": true, "session": { "messages": [{ "content": "a" }] } }),
    );
    assert_has(
        &change("clear", json!({})).await.1,
        json!({ "ok": true, "session": { "title": "Untitled", "message_count": 0 } }),
    );
    assert_eq!(
        change("undo", json!({})).await,
        (200, json!({ "error": "Nothing to undo." }))
    );
    assert_eq!(
        change("retry", json!({})).await,
        (200, json!({ "error": "No previous message to retry." }))
    );
}
