use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::Query;
use crate::agent::Health;
use crate::http::App;
use crate::model::now;

#[derive(Deserialize)]
pub struct HealthQuery {
    deep: Option<String>,
}

/// The server's own health. It stays `ok` while the agent is down, so that nothing restarts us for that.
pub async fn server(
    State(app): State<App>,
    Query(query): Query<HealthQuery>,
) -> (StatusCode, Json<Value>) {
    let sessions = app.chat.session_count().await;
    let (code, status) = match &sessions {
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
    if query.deep.is_some_and(|deep| deep == "1" || deep == "true") {
        let agent = state_name(&app.chat.agent_health().health);
        body["checks"] = json!({ "database": { "status": status }, "agent": { "status": agent } });
    }
    (code, Json(body))
}

pub async fn agent(State(app): State<App>) -> Json<Value> {
    let check = app.chat.agent_health();
    let mut details = json!({ "state": state_name(&check.health) });
    if let Health::Ready { version } = &check.health {
        details["version"] = json!(version);
    }
    if let Some((problem, fix)) = check.health.problem() {
        details["problem"] = json!(problem);
        details["fix"] = json!(fix);
    }
    let alive = match check.health {
        Health::Unknown => None,
        Health::Ready { .. } | Health::NoModel | Health::WrongKey => Some(true),
        Health::NotAnAgent | Health::Unreachable { .. } => Some(false),
    };
    Json(json!({ "alive": alive, "checked_at": check.at, "details": details }))
}

fn state_name(health: &Health) -> &'static str {
    match health {
        Health::Unknown => "unknown",
        Health::Ready { .. } => "ok",
        Health::NoModel => "no_model",
        Health::WrongKey => "wrong_key",
        Health::NotAnAgent => "not_an_agent",
        Health::Unreachable { .. } => "unreachable",
    }
}
