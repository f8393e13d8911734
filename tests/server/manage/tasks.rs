//! Scheduled jobs, through either port. `tests/browser/manage-tasks.test.js` lets them run.

use serde_json::{Value, json};

use crate::support::*;

async fn listed(server: &Server, id: &Value) -> Option<Value> {
    let listing = server.get("/api/crons").await;
    let mut jobs = listing["jobs"].as_array().unwrap().iter();
    jobs.find(|job| job["id"] == *id).cloned()
}

async fn a_job_is_made_changed_paused_and_deleted(server: Server) {
    let fields = json!({ "prompt": "Water\nthe plants", "schedule": "2099-01-01T09:00:00Z", "model": null, "toast_notifications": false });
    let id = &server.post("/api/crons/create", fields).await["job"]["id"];
    let named = json!({ "job_id": id });
    assert_has(
        &listed(&server, id).await.unwrap(),
        json!({ "name": "Water the plants", "schedule": { "kind": "once" }, "repeat": { "times": 1 }, "deliver": "local", "enabled": true,
            "toast_notifications": false, "profile": null, "owner_profile": "default", "read_only": false }),
    );

    let changes = json!({ "job_id": id, "schedule": "every 30d", "skills": ["write-haiku"], "name": null, "model": null });
    assert_has(
        &server.post("/api/crons/update", changes).await["job"],
        json!({ "name": "Water the plants", "schedule": { "minutes": 43_200 }, "repeat": { "times": null }, "skills": ["write-haiku"], "toast_notifications": false }),
    );
    for (changes, cause) in [
        (
            json!({ "job_id": id, "schedule": "now and then" }),
            "Invalid schedule",
        ),
        (
            json!({ "job_id": id, "schedule": "2001-01-01T09:00:00Z" }),
            "in the past",
        ),
        (
            json!({ "job_id": id, "prompt": " ", "skills": [] }),
            "needs instructions",
        ),
        (
            json!({ "job_id": id, "name": "n".repeat(201) }),
            "at most 200",
        ),
        (
            json!({ "job_id": id, "profile": "other" }),
            "the profile that owns it",
        ),
        (json!({ "job_id": "../config" }), "invalid job_id"),
        (json!({}), "job_id required"),
    ] {
        let (status, answer) = server.try_post("/api/crons/update", changes).await;
        assert!(
            status == 400 && text(&answer["error"]).contains(cause),
            "{status} {answer}"
        );
    }

    server.post("/api/crons/pause", named.clone()).await;
    assert_has(
        &listed(&server, id).await.unwrap(),
        json!({ "state": "paused", "enabled": false }),
    );
    assert_eq!(
        server.post("/api/crons/resume", named.clone()).await["job"]["state"],
        "scheduled"
    );

    let query = format!("job_id={}", text(id));
    assert_eq!(
        server.get(&format!("/api/crons/status?{query}")).await["running"],
        false
    );
    assert_has(
        &server.get(&format!("/api/crons/history?{query}")).await,
        json!({ "total": 0, "offset": 0 }),
    );
    server
        .refuses_get(
            &format!("/api/crons/run?{query}&filename=../jobs.json"),
            404,
            "run not found",
        )
        .await;
    assert_eq!(
        server.get("/api/crons/delivery-options").await["platforms"]
            .as_array()
            .unwrap()
            .len(),
        2
    );

    assert_eq!(
        server.post("/api/crons/delete", named.clone()).await["job_id"],
        *id
    );
    assert_eq!(listed(&server, id).await, None);
    assert_eq!(
        server.get(&format!("/api/crons/output?{query}")).await["outputs"],
        json!([])
    );
    for action in ["update", "pause", "resume", "run", "delete"] {
        server
            .refuses(
                &format!("/api/crons/{action}"),
                named.clone(),
                404,
                "Job not found",
            )
            .await;
    }
}

#[tokio::test]
async fn the_dashboard_manages_jobs() {
    a_job_is_made_changed_paused_and_deleted(Server::on_both(Agent::shared(), &[]).await).await;
}

#[tokio::test]
async fn the_api_server_alone_manages_jobs_and_refuses_a_model() {
    let server = Server::on(Agent::shared(), &[]).await;
    let fields = json!({ "prompt": "Hello", "schedule": "every 30d", "model": "scripted-small" });
    let (_, answer) = server.try_post("/api/crons/create", fields).await;
    assert!(
        text(&answer["error"]).contains("HERMES_WEBUI_DASHBOARD_URL"),
        "{answer}"
    );
    a_job_is_made_changed_paused_and_deleted(server).await;
}

#[tokio::test]
async fn only_a_job_without_its_own_model_would_be_stopped_by_another_default() {
    let server = Server::on_both(Agent::shared(), &[]).await;
    let fields = json!({ "prompt": "Hello", "schedule": "every 30d" });
    let id = &server.post("/api/crons/create", fields).await["job"]["id"];
    let would_stop = async |query: &str| {
        let answer = server.get(&format!("/api/crons/unpinned?{query}")).await;
        answer["jobs"]
            .as_array()
            .unwrap()
            .iter()
            .any(|job| job["id"] == *id)
    };
    assert!(!would_stop("model=scripted&provider=custom").await);
    assert!(would_stop("model=scripted&provider=openrouter").await);
    assert!(would_stop("model=scripted-small").await);

    server
        .post("/api/crons/pin", json!({ "job_ids": [id] }))
        .await;
    assert_has(
        &listed(&server, id).await.unwrap(),
        json!({ "model": "scripted", "provider": "custom" }),
    );
    assert!(!would_stop("model=scripted-small&provider=openrouter").await);

    server
        .post(
            "/api/crons/update",
            json!({ "job_id": id, "model": null, "provider": "" }),
        )
        .await;
    assert!(would_stop("model=scripted-small").await);
    server
        .post("/api/crons/delete", json!({ "job_id": id }))
        .await;
}
