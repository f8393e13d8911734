//! Hermex, the native iOS app, which uses only JSON and event streams.

use reqwest::Method;
use serde_json::{Value, json};

use super::{LOGIN, Native, PASSWORD, first_comment};
use crate::support::*;

/// Each method and folder under `/api/`, with its routes.
const ROUTES: [(Method, &str, &str); 19] = [
    (
        Method::GET,
        "",
        "sessions sessions/search session projects workspaces workspaces/suggest list file file/raw media models models/live reasoning providers \
         commands personalities profiles settings insights updates/check memory skills skills/content background/status git-info crons",
    ),
    (
        Method::POST,
        "",
        "upload transcribe tts default-model reasoning personality/set profile/switch profile/create settings updates/check memory/write \
         skills/toggle goal btw background",
    ),
    (Method::GET, "session/", "status yolo export"),
    (
        Method::POST,
        "session/",
        "new rename delete pin archive branch duplicate compress undo retry truncate update move yolo",
    ),
    (Method::GET, "chat/", "stream stream/status cancel"),
    (Method::POST, "chat/", "start steer"),
    (
        Method::GET,
        "",
        "approval/pending approval/stream clarify/pending clarify/stream",
    ),
    (Method::POST, "", "approval/respond clarify/respond"),
    (Method::POST, "projects/", "create rename delete"),
    (Method::POST, "workspaces/", "add remove rename reorder"),
    (Method::GET, "crons/", "status output delivery-options"),
    (
        Method::POST,
        "crons/",
        "create update delete run pause resume",
    ),
    (Method::GET, "git/", "status branches diff"),
    (
        Method::POST,
        "git/",
        "fetch pull push checkout stash-checkout stage unstage discard commit commit-selected commit-message commit-message-selected",
    ),
    (
        Method::GET,
        "kanban/",
        "config board boards stats assignees events events/stream tasks/t1 tasks/t1/log",
    ),
    (
        Method::POST,
        "kanban/",
        "boards boards/b1/switch dispatch tasks tasks/bulk tasks/t1/comments tasks/t1/block tasks/t1/unblock links links/delete",
    ),
    (Method::PATCH, "kanban/", "boards/b1 tasks/t1"),
    (Method::DELETE, "kanban/", "boards/b1"),
    (Method::POST, "auth/", "logout"),
];

/// The app fails the whole stream if one of these is neither null nor of its type.
#[track_caller]
fn assert_types(object: &Value, is_right: fn(&Value) -> bool, fields: &str) {
    for field in fields.split_whitespace() {
        let value = &object[field];
        assert!(value.is_null() || is_right(value), "{field} is {value}");
    }
}

fn assert_done_decodes(done: &Value) {
    const COUNTS: &str =
        "context_length threshold_tokens last_prompt_tokens input_tokens output_tokens";
    let (usage, session) = (&done["usage"], &done["session"]);
    assert!(usage["output_tokens"].is_u64() && session["messages"].is_array());
    for object in [usage, session] {
        assert_types(object, Value::is_u64, COUNTS);
        assert_types(object, Value::is_number, "estimated_cost tps");
    }
    assert_types(
        session,
        Value::is_u64,
        "message_count _messages_offset compression_anchor_visible_idx",
    );
    assert_types(
        session,
        Value::is_number,
        "created_at updated_at last_message_at pending_started_at",
    );
    assert_types(
        session,
        Value::is_boolean,
        "pinned archived is_cli_session _messages_truncated",
    );
    assert_types(session, Value::is_array, "tool_calls pending_attachments");
    assert_types(
        session,
        Value::is_string,
        "session_id title workspace model model_provider project_id profile active_stream_id pending_user_message worktree_path",
    );
}

#[tokio::test]
async fn every_route_of_its_own_answers_or_says_why_not() {
    let app = Native::without_agent().await;
    let (status, refusal) = app.try_post("/api/updates/apply", json!({})).await;
    assert_eq!((status, text(&refusal["code"])), (404, "not_supported"));
    for (method, folder, routes) in ROUTES {
        for route in routes.split_whitespace() {
            let path = format!("/api/{folder}{route}");
            let request = app.caller.request(&app.server, method.clone(), &path);
            let response = request.send().await.unwrap();
            let status = response.status().as_u16();
            if status != 200 {
                let answer: Value = response.json().await.unwrap();
                let is_missing =
                    answer["error"] == "not found" || answer["code"] == "not_supported";
                assert!(
                    ![401, 403, 500].contains(&status)
                        && !is_missing
                        && answer["error"].is_string(),
                    "{method} {path}: {status} {answer}"
                );
            }
        }
    }
    assert_eq!(app.caller.status(&app.server).await, 401);
}

#[tokio::test]
async fn it_signs_in_under_a_sub_path_and_holds_a_whole_conversation() {
    let settings = [LOGIN[0], ("BASE_PATH", "/hermes")];
    let mut server = Server::on_both(Agent::shared(), &settings).await;
    server.url = format!(
        "{}/hermes",
        server.url.trim_end_matches('/').trim_end_matches("/hermes")
    );
    assert_eq!(server.get("/health").await["status"], "ok");
    assert_has(
        &server.get("/api/auth/status").await,
        json!({ "auth_enabled": true, "password_auth_enabled": true }),
    );
    server
        .refuses_get("/api/sessions", 401, "Authentication required")
        .await;
    let login = json!({ "password": PASSWORD });
    assert_eq!(server.post("/api/auth/login", login).await["ok"], true);
    let app = Native::signed_in(server).await;
    assert!(app.caller.header("cookie").starts_with("hermes_session="));
    for screen in
        "sessions projects workspaces models profiles settings commands personalities reasoning"
            .split(' ')
    {
        app.get(&format!("/api/{screen}")).await;
    }

    let (chat, hold) = (app.new_chat().await, unique());
    let (folder, remove) = app.server.doomed_folder();
    let question = json!({ "question": "Which one?", "choices": ["red", "blue"] });
    let script = format!(
        "title: Spring cleaning\n@think Let me see\n@say One moment\n{remove}\n@tool clarify {question}\n@hold {hold}\n@say Done"
    );
    let mut approvals = app
        .stream(&format!("/api/approval/stream?session_id={chat}"))
        .await;
    assert_eq!(approvals.until("initial").await["pending_count"], 0);
    let stream = app.send(&chat, &script).await;
    let path = format!("/api/chat/stream?stream_id={stream}");
    let mut events = app.stream(&path).await;
    let again = json!({ "session_id": chat, "message": "Hello?" });
    let (status, busy) = app.try_post("/api/chat/start", again).await;
    assert_eq!((status, text(&busy["active_stream_id"])), (409, &*stream));

    let approval = events.until("approval").await;
    assert_eq!(
        approvals.until("approval").await["pending"]["approval_id"],
        approval["approval_id"]
    );
    let allow =
        json!({ "session_id": chat, "approval_id": approval["approval_id"], "choice": "once" });
    app.post("/api/approval/respond", allow).await;
    let asked = events.until("clarify").await;
    let answer =
        json!({ "session_id": chat, "clarify_id": asked["clarify_id"], "response": "red" });
    app.post("/api/clarify/respond", answer.clone()).await;
    let (status, late) = app.try_post("/api/clarify/respond", answer).await;
    assert_eq!((status, &late["stale"]), (409, &json!(true)));
    assert!(!folder.exists());

    // The phone sleeps, and comes back to a turn that has nothing to say.
    let mut seen = events.seen;
    let seq = seen
        .last()
        .unwrap()
        .id
        .strip_prefix(&format!("{stream}:"))
        .unwrap();
    let resumed = format!("{path}&replay=1&after_seq={seq}");
    let status = format!("/api/chat/stream/status?stream_id={stream}");
    assert_eq!(app.get(&status).await["active"], true);
    assert_eq!(
        first_comment(app.request(&resumed).send().await.unwrap()).await,
        ": heartbeat"
    );
    Agent::shared().release(&hold).await;
    seen.extend(app.stream(&resumed).await.all().await);

    assert_eq!(
        text_of(&seen).split_whitespace().collect::<String>(),
        "OnemomentDone"
    );
    assert_eq!(seen.last().unwrap().name, "stream_end");
    for (name, keys) in [
        ("reasoning", "text"),
        ("interim_assistant", "text already_streamed"),
        ("tool", "name preview args tid"),
        ("tool_complete", "name preview args duration is_error tid"),
        ("metering", "tps tps_available estimated"),
        ("title", "session_id title"),
    ] {
        assert_keys(data_of(&seen, name), keys);
    }
    assert_done_decodes(data_of(&seen, "done"));

    let page = format!("/api/session?session_id={chat}&messages=1&msg_limit=1&expand_renderable=1");
    let last = app.get(&page).await["session"].take();
    assert_has(
        &last,
        json!({ "_messages_truncated": true, "title": "Spring cleaning" }),
    );
    let earlier = format!(
        "/api/session?session_id={chat}&messages=1&msg_limit=50&msg_before={}",
        last["_messages_offset"]
    );
    assert_eq!(
        app.get(&earlier).await["session"]["messages"][0]["role"],
        "user"
    );

    let stopped = app
        .send(&chat, &format!("@say Wait\n@hold {}", unique()))
        .await;
    let mut events = app
        .stream(&format!("/api/chat/stream?stream_id={stopped}"))
        .await;
    events.until("token").await;
    app.get(&format!("/api/chat/cancel?stream_id={stopped}"))
        .await;
    events.until("cancel").await;
    let failed = app.send(&chat, "@fail 401").await;
    let mut events = app
        .stream(&format!("/api/chat/stream?stream_id={failed}"))
        .await;
    assert!(events.until("apperror").await["message"].is_string());

    let named = json!({ "session_id": chat, "archived": true });
    app.post("/api/session/archive", named.clone()).await;
    let listed = app
        .get("/api/sessions?include_archived=1&archived_limit=5")
        .await;
    assert_eq!(column(&listed["sessions"], "session_id"), [&chat]);
    app.post("/api/session/delete", named).await;
    for (path, error) in [(&page, "Session not found"), (&path, "stream not found")] {
        let (status, answer) = app.try_get(path).await;
        assert_eq!((status, text(&answer["error"])), (404, error));
    }
}
