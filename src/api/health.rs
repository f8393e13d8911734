use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;

use super::Reply;
use super::request::Query;
use crate::agent::{Health, Survey};
use crate::http::App;
use crate::model::now;

#[derive(Deserialize, JsonSchema)]
pub struct HealthQuery {
    deep: Option<String>,
}

/// The server's own health. It stays `ok` while the agent is down, so that nothing restarts us for that.
pub async fn server(
    State(app): State<App>,
    Query(query): Query<HealthQuery>,
) -> (StatusCode, Json<Value>) {
    let sessions = app.chat.session_count().await;
    let is_disk_full = app.chat.is_disk_full().await;
    let (code, status) = match &sessions {
        // Chats can still be read, and a restart would not help.
        Ok(_) if is_disk_full => (StatusCode::OK, "degraded"),
        Ok(_) => (StatusCode::OK, "ok"),
        Err(error) => {
            tracing::error!("the database cannot be read: {error:#}");
            (StatusCode::SERVICE_UNAVAILABLE, "degraded")
        }
    };
    // The route is public, so it gives no ids.
    let turns = app.chat.live_turns();
    let started = turns.iter().map(|turn| turn.record.started_at);
    let runs: Vec<_> = started
        .map(|at| json!({ "started_at": at, "age_seconds": now() - at }))
        .collect();
    let mut body = json!({
        "status": status,
        "disk_full": is_disk_full,
        "sessions": sessions.unwrap_or(0),
        "active_streams": runs.len(),
        "active_runs": runs.len(),
        "runs": runs,
        "last_run_finished_at": app.chat.last_finished_at(),
        "server_started_at": app.traffic.started_at,
        "uptime_seconds": now() - app.traffic.started_at,
        "accept_loop": {
            "requests_total": app.traffic.requests(),
            "last_request_at": app.traffic.last_request_at(),
        },
    });
    if let Some(progress) = app.chat.import_progress() {
        body["import"] = json!(progress);
    }
    if query.deep.is_some_and(|deep| deep == "1" || deep == "true") {
        let agent = state_name(&app.chat.agent().survey());
        body["checks"] = json!({ "database": { "status": status }, "agent": { "status": agent } });
        body["tasks"] = json!(Handle::current().metrics().num_alive_tasks());
    }
    (code, Json(body))
}

/// What Hermes-Android asks before it takes an address for a server. It is public, so it says no more than the `Server` header.
pub async fn status() -> Json<Value> {
    Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION"), "session_sse": true }))
}

pub async fn agent(State(app): State<App>) -> Json<Value> {
    let survey = app.chat.agent().survey();
    let mut details = json!({ "state": state_name(&survey), "transport": survey.chosen() });
    if let Some(version) = survey.version() {
        details["version"] = json!(version);
    }
    if let Some(trouble) = survey.problem() {
        details["problem"] = json!(trouble.problem);
        details["fix"] = json!(trouble.fix);
    }
    let alive = match survey.api.health {
        _ if survey.chosen().is_some() => Some(true),
        Health::Unknown => None,
        Health::Ready { .. } | Health::NoModel | Health::WrongKey => Some(true),
        Health::NotAnAgent | Health::Unreachable { .. } => Some(false),
    };
    Json(
        json!({ "alive": alive, "checked_at": survey.api.endpoint.checked_at, "details": details }),
    )
}

pub async fn connection(State(app): State<App>) -> Reply {
    Ok(Json(json!(app.fresh_report().await?)))
}

fn state_name(survey: &Survey) -> &'static str {
    match survey.api.health {
        _ if survey.chosen().is_some() && survey.problem().is_none() => "ok",
        Health::Ready { .. } if survey.problem().is_some() => "transport_unavailable",
        Health::Unknown | Health::Ready { .. } => "unknown",
        Health::NoModel => "no_model",
        Health::WrongKey => "wrong_key",
        Health::NotAnAgent => "not_an_agent",
        Health::Unreachable { .. } => "unreachable",
    }
}
