//! Each test has a board of its own. None uses triage or a real profile, either of which would start runs.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

struct Board {
    server: Server,
    slug: String,
}

impl Board {
    async fn new() -> Self {
        let server = Server::on_both(Agent::shared(), &[]).await;
        let slug = format!("test-{}", unique()).to_lowercase();
        let made = server
            .post(
                "/api/kanban/boards",
                json!({ "slug": slug, "name": "Test" }),
            )
            .await;
        assert_has(
            &made,
            json!({ "board": { "slug": slug, "name": "Test" }, "current": "default", "read_only": false }),
        );
        Self { server, slug }
    }

    fn path(&self, route: &str) -> String {
        let joint = if route.contains('?') { '&' } else { '?' };
        format!("/api/kanban/{route}{joint}board={}", self.slug)
    }

    async fn get(&self, route: &str) -> Value {
        self.server.get(&self.path(route)).await
    }

    async fn post(&self, route: &str, body: Value) -> Value {
        self.server.post(&self.path(route), body).await
    }

    async fn send(&self, method: Method, route: &str, body: Value) -> (u16, Value) {
        Server::answer(self.server.request(method, &self.path(route)).json(&body)).await
    }

    async fn add(&self, task: Value) -> String {
        text(&self.post("tasks", task).await["task"]["id"]).to_owned()
    }
}

#[tokio::test]
async fn tasks_are_made_changed_linked_and_listed_in_the_old_shapes() {
    let board = Board::new().await;
    let fields = json!({ "board": board.slug, "title": "One", "assignee": "no-profile", "tenant": "acme", "status": "blocked", "workspace_path": "/relayed" });
    let task = board.server.post("/api/kanban/tasks", fields).await["task"].take();
    assert_has(
        &task,
        json!({ "status": "blocked", "assignee": "no-profile", "workspace_path": null, "age": {}, "age_seconds": {} }),
    );
    let (one, two) = (
        text(&task["id"]),
        board.add(json!({ "title": "Two" })).await,
    );

    let link = json!({ "parent_id": one, "child_id": two });
    assert_has(&board.post("links", link.clone()).await, link.clone());
    let comment = board
        .post(&format!("tasks/{one}/comments"), json!({ "body": "Hello" }))
        .await;
    assert_has(
        &board.get(&format!("tasks/{one}")).await,
        json!({ "comments": [{ "id": comment["comment_id"], "author": "webui", "body": "Hello" }], "links": { "children": [two] } }),
    );
    let listed = board.get("board?tenant=acme").await;
    assert_eq!(
        column(&listed["columns"], "name"),
        ["triage", "todo", "ready", "running", "blocked", "done"]
    );
    assert_has(
        &listed["columns"][4]["tasks"],
        json!([{ "id": one, "comment_count": 1, "link_counts": { "children": 1 } }]),
    );
    assert_eq!(listed["columns"][1]["tasks"], json!([]));
    assert_eq!(
        board
            .get(&format!("board?since={}", listed["latest_event_id"]))
            .await["changed"],
        false
    );
    assert_has(
        &board.get("stats").await,
        json!({ "by_status": { "blocked": 1, "todo": 1 }, "by_assignee": {} }),
    );
    assert!(column(&board.get("assignees").await["assignees"], "name").contains(&"no-profile"));
    assert_keys(
        &board.get("config").await,
        "columns assignees default_tenant lane_by_profile include_archived_by_default render_markdown",
    );
    assert_has(
        &board.get(&format!("tasks/{one}/log?tail=10")).await,
        json!({ "task_id": one, "exists": false, "content": "" }),
    );
    assert_eq!(board.post("links/delete", link).await["changed"], true);

    let (_, changed) = board
        .send(
            Method::PATCH,
            &format!("tasks/{one}"),
            json!({ "assignee": null, "priority": 3 }),
        )
        .await;
    assert_has(
        &changed["task"],
        json!({ "title": "One", "assignee": null, "priority": 3 }),
    );
    assert_eq!(
        board.post(&format!("tasks/{one}/unblock"), json!({})).await["task"]["status"],
        "ready"
    );
    assert_eq!(
        board
            .post(&format!("tasks/{two}/block"), json!({ "reason": "Wait" }))
            .await["task"]["status"],
        "blocked"
    );
    assert_has(
        &board.post("dispatch?dry_run=1", json!({})).await,
        json!({ "spawned": [] }),
    );
    assert_has(
        &board
            .post(
                "tasks/bulk",
                json!({ "ids": [one, "t_none"], "archive": true }),
            )
            .await,
        json!({ "results": [{ "id": one, "ok": true }, { "ok": false, "error": "task not found" }] }),
    );
    assert_has(
        &board.get("board?include_archived=1").await["columns"][6],
        json!({ "name": "archived", "tasks": [{ "id": one }] }),
    );
}

#[tokio::test]
async fn events_come_in_order_from_a_cursor_and_on_a_stream() {
    let board = Board::new().await;
    let one = board.add(json!({ "title": "One" })).await;
    let two = board.add(json!({ "title": "Two" })).await;
    board
        .post(&format!("tasks/{one}/comments"), json!({ "body": "Hello" }))
        .await;
    assert_has(
        &board.get("events?limit=2").await,
        json!({ "events": [{ "id": 1, "task_id": one, "kind": "created" }, { "id": 2, "task_id": two }], "cursor": 2, "latest_event_id": 3 }),
    );
    let mut stream = board
        .server
        .stream(&board.path("events/stream?since=2"))
        .await;
    assert_eq!(
        stream.until("hello").await,
        json!({ "cursor": 2, "board": board.slug })
    );
    assert_has(
        &stream.until("events").await,
        json!({ "events": [{ "kind": "commented" }], "cursor": 3 }),
    );
    board.post(&format!("tasks/{two}/block"), json!({})).await;
    let next = stream.next().await.unwrap();
    assert_eq!(
        (&*next.id, column(&next.data["events"], "kind")),
        ("4", vec!["blocked"])
    );
}

#[tokio::test]
async fn refusals_name_their_cause_and_change_nothing() {
    let board = Board::new().await;
    let id = board
        .add(json!({ "title": "Finished", "status": "done" }))
        .await;
    let task = format!("tasks/{id}");
    for (method, route, body, status, cause) in [
        (Method::POST, "tasks", json!({}), 400, "needs a title"),
        (
            Method::POST,
            "tasks",
            json!({ "title": "x".repeat(501) }),
            400,
            "500 characters",
        ),
        (
            Method::POST,
            "tasks",
            json!({ "title": "x", "status": "running" }),
            400,
            "Only the agent",
        ),
        (
            Method::POST,
            "tasks",
            json!({ "title": "x", "parents": ["t_none"] }),
            400,
            "unknown parent",
        ),
        (
            Method::PATCH,
            &task,
            json!({ "title": "x", "status": "nowhere" }),
            400,
            "no such column",
        ),
        (
            Method::PATCH,
            &task,
            json!({ "assignee": "x", "status": "blocked" }),
            409,
            "ready or running",
        ),
        (
            Method::PATCH,
            &task,
            json!({ "tenant": "other" }),
            400,
            "tenant",
        ),
        (
            Method::POST,
            &format!("{task}/block"),
            json!({}),
            409,
            "block refused",
        ),
        (
            Method::POST,
            &format!("{task}/unblock"),
            json!({}),
            409,
            "unblock refused",
        ),
        (
            Method::POST,
            &format!("{task}/comments"),
            json!({ "body": " " }),
            400,
            "some text",
        ),
        (
            Method::PATCH,
            "tasks/t_none",
            json!({}),
            404,
            "task not found",
        ),
        (
            Method::PATCH,
            "tasks/..%2Fconfig",
            json!({}),
            404,
            "task not found",
        ),
        (
            Method::POST,
            "boards",
            json!({ "slug": "../x" }),
            400,
            "slug",
        ),
        (
            Method::PATCH,
            "boards/none",
            json!({}),
            404,
            "board 'none' does not exist",
        ),
        (
            Method::DELETE,
            "boards/default",
            json!({}),
            400,
            "cannot be removed",
        ),
    ] {
        let (got, answer) = board.send(method, route, body).await;
        assert!(
            got == status && text(&answer["error"]).contains(cause),
            "{route}: {got} {answer}"
        );
    }
    assert_has(
        &board.get("board").await["columns"][5]["tasks"],
        json!([{ "title": "Finished", "assignee": null }]),
    );
    assert_eq!(board.get("stats").await["by_status"], json!({ "done": 1 }));

    let (_, twin) = board
        .send(Method::POST, "boards", json!({ "name": board.slug }))
        .await;
    let twin = text(&twin["board"]["slug"]);
    assert_eq!(twin, format!("{}-2", board.slug));
    let (_, removed) = board
        .send(
            Method::DELETE,
            &format!("boards/{twin}?delete=1"),
            json!({}),
        )
        .await;
    assert_has(
        &removed,
        json!({ "result": { "action": "deleted" }, "current": "default" }),
    );
}

#[tokio::test]
async fn without_the_dashboard_the_routes_and_the_panel_say_what_is_needed() {
    let server = Server::without_agent(&[]).await;
    let cause =
        "kanban unavailable: This needs the agent's dashboard. Set HERMES_WEBUI_DASHBOARD_URL.";
    server.refuses_get("/api/kanban/board", 503, cause).await;
    assert!(
        server
            .page("/ui/manage/kanban")
            .await
            .contains("HERMES_WEBUI_DASHBOARD_URL")
    );
}
