use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn pinned_chats_lead_up_to_the_limit_and_archived_ones_are_paged() {
    let (server, mut ids) = (Server::without_agent(&[]).await, Vec::new());
    for title in ["A", "B", "C", "D", "E"] {
        ids.push(server.seed(title, &["x"]).await);
    }
    server.new_session().await;
    for id in &ids[..3] {
        assert_has(
            &server
                .post("/api/session/pin", json!({ "session_id": id }))
                .await,
            json!({ "ok": true, "session": { "pinned": true } }),
        );
    }
    server
        .post("/api/session/pin", json!({ "session_id": ids[0] }))
        .await;
    let fourth = json!({ "session_id": ids[3] });
    server
        .refuses(
            "/api/session/pin",
            fourth.clone(),
            400,
            "Up to 3 sessions can be pinned. Unpin one before pinning another.",
        )
        .await;
    assert_eq!(
        server.titles("/api/sessions").await,
        ["C", "B", "A", "E", "D"]
    );
    server
        .post("/api/settings", json!({ "pinned_sessions_limit": 4 }))
        .await;
    server.post("/api/session/pin", fourth).await;
    for id in &ids {
        server
            .post(
                "/api/session/pin",
                json!({ "session_id": id, "pinned": false }),
            )
            .await;
    }

    for id in &ids[..3] {
        let updated_at = server.session(id).await["updated_at"].take();
        let answer = server
            .post("/api/session/archive", json!({ "session_id": id }))
            .await;
        assert_has(
            &answer,
            json!({ "ok": true, "session": { "archived": true, "updated_at": updated_at } }),
        );
    }
    assert_has(
        &server.get("/api/sessions").await,
        json!({ "archived_count": 3, "include_archived": false, "sessions": [{ "title": "E" }, { "title": "D" }] }),
    );
    assert_eq!(
        server
            .titles("/api/sessions?include_archived=1&archived_limit=1&archived_offset=1")
            .await,
        ["E", "D", "B"]
    );
    server
        .post(
            "/api/session/archive",
            json!({ "session_id": ids[0], "archived": false }),
        )
        .await;
    assert_eq!(
        server.titles("/api/sessions?sidebar_source=webui").await,
        ["E", "D", "A"]
    );
    assert!(
        server
            .titles("/api/sessions?sidebar_source=cli")
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn a_project_is_a_label_that_a_copy_keeps() {
    let server = Server::without_agent(&[]).await;
    let id = server.seed("Plan", &["Hi", "Hello"]).await;
    let made = server
        .post(
            "/api/projects/create",
            json!({ "name": format!("  {}  ", "é".repeat(130)), "color": "#0af" }),
        )
        .await;
    assert_has(
        &made,
        json!({ "ok": true, "project": { "name": "é".repeat(128), "color": "#0af", "profile": "default" } }),
    );
    let project = &made["project"]["project_id"];
    assert_eq!(text(project).len(), 12);
    for (route, body, status) in [
        ("create", json!({ "name": "x", "color": "red;" }), 400),
        ("create", json!({ "name": " " }), 400),
        ("rename", json!({ "project_id": "none", "name": "x" }), 404),
        ("delete", json!({ "project_id": "none" }), 404),
    ] {
        assert_eq!(
            server
                .try_post(&format!("/api/projects/{route}"), body.clone())
                .await
                .0,
            status,
            "{body}"
        );
    }
    server
        .post(
            "/api/projects/rename",
            json!({ "project_id": project, "name": "Work" }),
        )
        .await;
    assert_has(
        &server.get("/api/projects").await,
        json!({ "projects": [{ "name": "Work", "color": "#0af" }], "all_profiles": false, "active_profile": "default", "other_profile_count": 0 }),
    );

    server
        .refuses(
            "/api/session/move",
            json!({ "session_id": id, "project_id": "none" }),
            404,
            "Project not found",
        )
        .await;
    server
        .post(
            "/api/session/move",
            json!({ "session_id": id, "project_id": project }),
        )
        .await;
    server
        .post("/api/session/pin", json!({ "session_id": id }))
        .await;
    let copy = server
        .post("/api/session/duplicate", json!({ "session_id": id }))
        .await["session"]
        .take();
    assert_has(
        &copy,
        json!({ "title": "Plan (copy)", "project_id": project, "pinned": false, "messages": [{ "content": "Hi" }, { "content": "Hello" }] }),
    );
    assert!(copy["session_id"] != id && copy.get("parent_session_id").is_none());
    assert_eq!(
        &server
            .post("/api/session/new", json!({ "project_id": project }))
            .await["session"]["project_id"],
        project
    );

    assert_has(
        &server
            .post(
                "/api/session/move",
                json!({ "session_id": id, "project_id": null }),
            )
            .await,
        json!({ "ok": true, "session": { "project_id": null } }),
    );
    server
        .post("/api/projects/delete", json!({ "project_id": project }))
        .await;
    assert_has(
        &server.session(text(&copy["session_id"])).await,
        json!({ "project_id": null, "message_count": 2 }),
    );
}

#[tokio::test]
async fn a_draft_is_stored_and_cleanup_takes_only_empty_chats() {
    let server = Server::without_agent(&[]).await;
    let (kept, named) = (
        server.seed("Kept", &["x"]).await,
        server.new_session().await,
    );
    let answer = server
        .post(
            "/api/session/draft",
            json!({ "session_id": kept, "text": "Later…" }),
        )
        .await;
    assert_has(
        &answer,
        json!({ "ok": true, "draft": { "text": "Later…" } }),
    );
    server
        .post(
            "/api/session/draft",
            json!({ "session_id": kept, "files": [] }),
        )
        .await;
    assert_eq!(
        server.session(&kept).await["composer_draft"]["text"],
        "Later…"
    );

    server.new_session().await;
    server
        .post(
            "/api/session/rename",
            json!({ "session_id": named, "title": "Named" }),
        )
        .await;
    for route in ["cleanup", "cleanup_zero_message"] {
        assert_eq!(
            server
                .post(&format!("/api/sessions/{route}"), json!({}))
                .await,
            json!({ "ok": true, "cleaned": 1 })
        );
    }
    assert_eq!(server.titles("/api/sessions").await, ["Kept"]);
}

#[tokio::test]
async fn prompts_are_saved_within_their_limits() {
    let server = Server::without_agent(&[]).await;
    let saved = server
        .post("/api/prompts", json!({ "text": "語".repeat(8000) }))
        .await;
    assert_has(
        &saved,
        json!({ "ok": true, "prompt": { "label": "語".repeat(60) } }),
    );
    server
        .refuses(
            "/api/prompts",
            json!({ "text": " " }),
            400,
            "text is required",
        )
        .await;
    server
        .refuses(
            "/api/prompts",
            json!({ "text": "x".repeat(8001) }),
            400,
            "text too long (max 8000 chars)",
        )
        .await;
    for n in 1..200 {
        server
            .post(
                "/api/prompts",
                json!({ "text": format!("Prompt {n}"), "label": "Mine" }),
            )
            .await;
    }
    server
        .refuses(
            "/api/prompts",
            json!({ "text": "One more" }),
            400,
            "saved prompts limit reached (max 200)",
        )
        .await;
    for _ in 0..2 {
        let request = server
            .request(Method::DELETE, "/api/prompts")
            .json(&json!({ "id": saved["prompt"]["id"] }));
        assert_eq!(Server::answer(request).await, (200, json!({ "ok": true })));
    }
    assert_eq!(
        column(&server.get("/api/prompts").await["prompts"], "label"),
        ["Mine"; 199]
    );
}
