//! The Python WebUI's JSON and event-stream API. Its shapes live here and nowhere else.

mod approvals;
mod auth;
mod chat;
mod commands;
mod events;
mod files;
mod health;
mod models;
mod questions;
mod queue;
mod redact;
mod request;
mod rewind;
mod session_json;
mod sessions;
mod sides;
mod stream;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get, post};

use crate::http::{App, MAX_BODY_BYTES, MAX_LOGIN_BODY_BYTES, Problem};
use crate::model::Error;

type Reply<T = axum::Json<serde_json::Value>> = Result<T, Problem>;

pub fn routes(app: App) -> Router {
    let login = post(auth::login).layer(DefaultBodyLimit::max(MAX_LOGIN_BODY_BYTES));
    // The upload counts its file against its own limit. This only bounds what surrounds the file.
    let upload_limit = usize::try_from(app.config.files.max_upload_bytes).unwrap_or(usize::MAX);
    let upload = post(files::upload).layer(DefaultBodyLimit::max(
        upload_limit.saturating_add(MAX_BODY_BYTES),
    ));
    Router::new()
        .route("/health", get(health::server))
        .route("/api/health/agent", get(health::agent))
        .route("/api/connection", get(health::connection))
        .route("/api/auth/status", get(auth::status))
        .route("/api/auth/login", login)
        .route("/api/auth/logout", post(auth::logout))
        .route("/api/sessions", get(sessions::list))
        .route("/api/session", get(sessions::show))
        .route("/api/session/new", post(sessions::create))
        .route("/api/session/update", post(sessions::update))
        .route("/api/session/rename", post(sessions::rename))
        .route("/api/session/delete", post(sessions::delete))
        .route("/api/session/truncate", post(rewind::truncate))
        .route("/api/session/undo", post(rewind::undo))
        .route("/api/session/retry", post(rewind::retry))
        .route("/api/session/clear", post(rewind::clear))
        .route("/api/session/branch", post(rewind::branch))
        .route(
            "/api/session/yolo",
            get(approvals::is_skipping).post(approvals::set_skipping),
        )
        .route("/api/session/status", get(sessions::status))
        .route("/api/session/usage", get(sessions::usage))
        .route("/api/session/compress", post(sessions::compress))
        .route(
            "/api/session/title/regenerate",
            post(sessions::regenerate_title),
        )
        .route("/api/chat", post(chat::send_and_wait))
        .route("/api/chat/start", post(chat::start))
        .route("/api/chat/cancel", get(chat::cancel))
        .route("/api/chat/steer", post(queue::steer))
        .route("/api/chat/queue", get(queue::list).post(queue::add))
        .route("/api/chat/queue/update", post(queue::update))
        .route("/api/chat/queue/remove", post(queue::remove))
        .route("/api/chat/queue/send", post(queue::send_now))
        .route("/api/chat/stream", get(stream::events))
        .route("/api/chat/stream/status", get(stream::status))
        .route("/api/approval/pending", get(approvals::pending))
        .route("/api/approval/respond", post(approvals::respond))
        .route("/api/approval/stream", get(approvals::stream))
        .route("/api/clarify/pending", get(questions::pending))
        .route("/api/clarify/respond", post(questions::respond))
        .route("/api/clarify/stream", get(questions::stream))
        .route("/api/secret/pending", get(questions::pending_secret))
        .route("/api/secret/respond", post(questions::give_secret))
        .route("/api/models", get(models::list))
        .route(
            "/api/reasoning",
            get(models::reasoning).post(models::set_reasoning),
        )
        .route("/api/upload", upload)
        .route("/api/attachment", get(files::attachment))
        .route("/api/file/raw", get(files::attachment))
        .route("/api/media", get(files::media))
        .route("/api/commands", get(commands::list))
        .route("/api/commands/exec", post(commands::run))
        .route("/api/goal", post(commands::goal))
        .route("/api/btw", post(sides::ask))
        .route("/api/background", post(sides::start_task))
        .route("/api/background/status", get(sides::finished_tasks))
        .route("/api/subagents", get(sides::subagents))
        .route("/api/subagents/stop", post(sides::stop_subagent))
        .route("/api/{*rest}", any(not_found))
        .method_not_allowed_fallback(not_found)
        .with_state(app)
}

async fn not_found() -> Problem {
    Error::NotFound("not found").into()
}
