//! The Python WebUI's JSON and event-stream API. Its shapes live here and nowhere else.

mod approvals;
mod auth;
mod changes;
mod chat;
mod commands;
mod downloads;
mod events;
mod files;
mod git;
mod git_json;
mod health;
mod logins;
mod models;
mod passkeys;
mod questions;
mod queue;
mod redact;
mod request;
mod rewind;
mod session_json;
mod sessions;
mod settings;
mod sides;
mod stream;
mod terminal;
mod uploads;
mod workspaces;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get, post};

use crate::http::{App, MAX_BODY_BYTES, MAX_LOGIN_BODY_BYTES, Problem};
use crate::model::Error;
use crate::workspace::Direction;
use crate::workspace::git::Remote;

type Reply<T = axum::Json<serde_json::Value>> = Result<T, Problem>;

pub fn routes(app: App) -> Router {
    Router::new()
        .route("/health", get(health::server))
        .route("/api/health/agent", get(health::agent))
        .route("/api/connection", get(health::connection))
        .merge(auth_routes())
        .route("/api/settings", get(settings::show).post(settings::update))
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
        .merge(file_routes(&app))
        .merge(workspace_routes())
        .merge(git_routes())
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

fn auth_routes() -> Router<App> {
    Router::new()
        .route("/api/auth/status", get(auth::status))
        .route("/api/auth/login", post(auth::login))
        .route("/api/auth/logout", post(auth::logout))
        .route("/api/auth/pair", post(auth::pair))
        .route("/api/auth/pairing", post(logins::start_pairing))
        .route("/api/auth/pairing/cancel", post(logins::cancel_pairing))
        .route("/api/auth/devices", get(logins::devices))
        .route("/api/auth/devices/revoke", post(logins::revoke))
        .route(
            "/api/auth/devices/revoke-others",
            post(logins::revoke_others),
        )
        .route(
            "/api/auth/tokens",
            get(logins::tokens).post(logins::create_token),
        )
        .route("/api/auth/tokens/revoke", post(logins::revoke))
        .route("/api/auth/passkeys", post(passkeys::list))
        .route("/api/auth/passkey/options", post(passkeys::login_options))
        .route("/api/auth/passkey/login", post(passkeys::login))
        .route(
            "/api/auth/passkey/register/options",
            post(passkeys::registration_options),
        )
        .route("/api/auth/passkey/register", post(passkeys::register))
        .route("/api/auth/passkey/delete", post(passkeys::delete))
        .layer(DefaultBodyLimit::max(MAX_LOGIN_BODY_BYTES))
}

fn file_routes(app: &App) -> Router<App> {
    // An upload counts each file against its own limit. This only bounds what surrounds the files.
    let file_limit = usize::try_from(app.config.files.max_upload_bytes).unwrap_or(usize::MAX);
    let room_for = |files: usize| {
        DefaultBodyLimit::max(
            file_limit
                .saturating_mul(files)
                .saturating_add(MAX_BODY_BYTES),
        )
    };
    Router::new()
        .route("/api/upload", post(uploads::attach).layer(room_for(1)))
        .route(
            "/api/upload/extract",
            post(uploads::extract).layer(room_for(1)),
        )
        .route(
            "/api/workspace/upload",
            post(uploads::to_workspace).layer(room_for(uploads::MAX_FILES)),
        )
        .route("/api/attachment", get(downloads::attachment))
        .route("/api/file/raw", get(downloads::raw))
        .route("/api/folder/download", get(downloads::folder))
        .route("/api/media", get(downloads::media))
        .route("/api/list", get(files::list))
        .route("/api/file", get(files::read))
        .route("/api/file/save", post(files::save))
        .route("/api/file/create", post(files::create))
        .route("/api/file/create-dir", post(files::create_folder))
        .route("/api/file/delete", post(files::delete))
        .route("/api/file/rename", post(files::rename))
        .route("/api/file/move", post(files::move_into))
        .route("/api/file/path", post(files::absolute))
}

fn workspace_routes() -> Router<App> {
    let restore = |direction| post(move |app, body| changes::restore(app, body, direction));
    Router::new()
        .route("/api/workspaces", get(workspaces::list))
        .route("/api/workspaces/suggest", get(workspaces::suggest))
        .route("/api/workspaces/add", post(workspaces::add))
        .route("/api/workspaces/remove", post(workspaces::remove))
        .route("/api/workspaces/rename", post(workspaces::rename))
        .route("/api/workspaces/reorder", post(workspaces::reorder))
        .route(
            "/api/session/worktree/status",
            get(workspaces::worktree_status),
        )
        .route(
            "/api/session/worktree/remove",
            post(workspaces::remove_worktree),
        )
        .route("/api/changes", get(changes::list))
        .route("/api/changes/diff", get(changes::diff))
        .route("/api/changes/revert", restore(Direction::Revert))
        .route("/api/changes/reapply", restore(Direction::Reapply))
        .route("/api/terminal/start", post(terminal::start))
        .route("/api/terminal/input", post(terminal::input))
        .route("/api/terminal/resize", post(terminal::resize))
        .route("/api/terminal/close", post(terminal::close))
        .route("/api/terminal/output", get(terminal::output))
}

fn git_routes() -> Router<App> {
    let sync = |action| post(move |app, body| git::sync(app, body, action));
    Router::new()
        .route("/api/git-info", get(git::info))
        .route("/api/git/status", get(git::status))
        .route("/api/git/diff", get(git::diff))
        .route("/api/git/branches", get(git::branches))
        .route("/api/git/log", get(git::log))
        .route("/api/git/stage", post(git::stage))
        .route("/api/git/unstage", post(git::unstage))
        .route("/api/git/discard", post(git::discard))
        .route("/api/git/commit", post(git::commit))
        .route("/api/git/commit-selected", post(git::commit_selected))
        .route("/api/git/commit-message", post(git::message))
        .route(
            "/api/git/commit-message-selected",
            post(git::message_for_selected),
        )
        .route("/api/git/fetch", sync(Remote::Fetch))
        .route("/api/git/pull", sync(Remote::Pull))
        .route("/api/git/push", sync(Remote::Push))
        .route("/api/git/checkout", post(git::checkout))
        .route("/api/git/stash-checkout", post(git::stash_and_checkout))
}

async fn not_found() -> Problem {
    Error::NotFound("not found").into()
}
