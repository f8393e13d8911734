//! The Python WebUI's JSON and event-stream API. Its shapes live here and nowhere else.

mod approvals;
mod auth;
mod chat;
mod events;
mod health;
mod queue;
mod redact;
mod request;
mod rewind;
mod session_json;
mod sessions;
mod stream;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get, post};

use crate::http::{App, MAX_LOGIN_BODY_BYTES, Problem};
use crate::model::Error;

type Reply<T = axum::Json<serde_json::Value>> = Result<T, Problem>;

pub fn routes(app: App) -> Router {
    let login = post(auth::login).layer(DefaultBodyLimit::max(MAX_LOGIN_BODY_BYTES));
    Router::new()
        .route("/health", get(health::server))
        .route("/api/health/agent", get(health::agent))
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
        .route("/api/chat", post(chat::send_and_wait))
        .route("/api/chat/start", post(chat::start))
        .route("/api/chat/cancel", get(chat::cancel))
        .route("/api/chat/queue", get(queue::list).post(queue::add))
        .route("/api/chat/queue/update", post(queue::update))
        .route("/api/chat/queue/remove", post(queue::remove))
        .route("/api/chat/queue/send", post(queue::send_now))
        .route("/api/chat/stream", get(stream::events))
        .route("/api/chat/stream/status", get(stream::status))
        .route("/api/approval/pending", get(approvals::pending))
        .route("/api/approval/respond", post(approvals::respond))
        .route("/api/approval/stream", get(approvals::stream))
        .route("/api/{*rest}", any(not_found))
        .method_not_allowed_fallback(not_found)
        .with_state(app)
}

async fn not_found() -> Problem {
    Error::NotFound("not found").into()
}
