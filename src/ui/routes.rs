//! Every address of the pages and their controls.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::stream_slots::StreamSlots;
use super::{
    Ui, actions, activity, appearance, composer, connection, inbox, injection, install, library,
    live, login, manage, notices, oidc, page, palette, panel, paths, pickers, question, queue,
    rewind, search, settings, share, sides, spaces, terminal, transcript, voice,
};
use crate::http::{App, MAX_LOGIN_BODY_BYTES};

/// For a body with lists in it, which take many times their size once they are parsed.
const SMALL_BODY: DefaultBodyLimit = DefaultBodyLimit::max(1 << 20);

pub fn routes(app: App) -> Router {
    pages()
        .merge(window_routes())
        .merge(turn_routes())
        .merge(message_routes())
        .merge(library_routes())
        .merge(workspace_routes())
        .fallback(page::not_found)
        .with_state(Ui {
            app,
            replies: Arc::default(),
            slots: StreamSlots::default(),
            watches: panel::Watches::default(),
            marks: panel::MarksCache::default(),
        })
}

fn pages() -> Router<Ui> {
    Router::new()
        .route("/", get(page::new_chat))
        .route("/session/{id}", get(page::chat))
        .route("/{id}", get(page::chat_at_root).fallback(page::not_found))
        .route(
            "/login",
            get(login::show)
                .post(login::submit)
                .layer(DefaultBodyLimit::max(MAX_LOGIN_BODY_BYTES)),
        )
        .route("/share/{token}", get(share::page))
        .route("/pair", get(login::pair))
        .route("/api/auth/oidc/start", get(oidc::start))
        .route("/api/auth/oidc/callback", get(oidc::callback))
        .route("/settings", get(page::settings))
        .merge(settings::routes())
        .route("/manage/{name}", get(page::manage))
        .merge(manage::routes())
        .route("/ui/manage/inbox", get(inbox::show))
        .route(
            "/static/{version}/skins/{name}",
            get(appearance::stylesheet),
        )
        .route("/connection", get(connection::page))
        .route("/ui/connection", get(connection::check))
        .merge(install::routes())
}

fn window_routes() -> Router<Ui> {
    Router::new()
        .route("/ui/skins", get(appearance::list))
        .route("/ui/appearance", post(appearance::change).layer(SMALL_BODY))
        .route("/ui/live", get(live::stream))
        .route("/ui/csrf-token", get(notices::csrf_token))
        .route("/ui/alerts/{id}/seen", post(notices::note_seen))
        .route("/ui/voice", get(voice::bar))
}

fn turn_routes() -> Router<Ui> {
    Router::new()
        .route("/ui/send", post(composer::send))
        .route("/ui/commands", get(pickers::commands))
        .route("/ui/pickers/model", get(pickers::models))
        .route("/ui/pickers/reasoning", get(pickers::efforts))
        .route("/ui/chats/{id}/model", post(pickers::set_model))
        .route("/ui/chats/{id}/reasoning", post(pickers::set_effort))
        .route("/ui/chats/{id}/compress", post(actions::compress))
        .route(
            "/ui/chats/{id}/questions/{question}",
            post(question::respond).layer(SMALL_BODY),
        )
        .route("/ui/chats/{id}/goal/{action}", post(sides::change_goal))
        .route("/ui/chats/{id}/subagents/stop", post(sides::stop_subagent))
        .route("/ui/chats/{id}/sides/{side}", get(sides::answer))
        .route("/ui/sides/{side}/keep", post(sides::keep))
        .route("/ui/sides/{side}/dismiss", post(sides::dismiss))
        .route("/ui/stop", post(actions::stop))
        .route("/ui/chats/{id}/approvals/{approval}", post(actions::answer))
        .route("/ui/chats/{id}/queue/{message}/edit", post(queue::edit))
        .route("/ui/chats/{id}/queue/{message}/remove", post(queue::remove))
        .route("/ui/chats/{id}/queue/{message}/send", post(queue::send_now))
        .route("/ui/chats/{id}/queue/{message}/steer", post(queue::steer))
        .route(
            "/ui/chats/{id}/skip-approvals/{is_on}",
            post(actions::skip_approvals),
        )
}

fn message_routes() -> Router<Ui> {
    Router::new()
        .route("/ui/markdown", post(injection::render_messages))
        .route("/ui/chats/{id}/around/{idx}", get(transcript::around))
        .route("/ui/chats/{id}/before/{idx}", get(transcript::older))
        .route("/ui/chats/{id}/replies/{idx}/retry", post(rewind::retry))
        .route(
            "/ui/chats/{id}/replies/{idx}/regenerate",
            post(rewind::regenerate),
        )
        .route("/ui/chats/{id}/prompts/{idx}/edit", post(rewind::edit))
        .route("/ui/chats/{id}/prompts/{idx}/remove", post(rewind::remove))
        .route("/ui/chats/{id}/branch/{keep}", post(rewind::branch))
        .route("/ui/clear", post(rewind::clear))
        .route(
            "/ui/chats/{id}/replies/{idx}/tools/{number}",
            get(activity::whole_tool),
        )
}

fn library_routes() -> Router<Ui> {
    Router::new()
        .route("/ui/palette", get(palette::chats))
        .route("/ui/chats", post(actions::create))
        .route("/ui/chats/{id}/title", post(actions::regenerate_title))
        .route("/ui/rename", post(actions::rename))
        .route("/ui/library/{action}", post(library::act))
        .route("/ui/chats/{id}/duplicate", post(library::duplicate))
        .route("/ui/import", post(library::import))
        .route("/ui/projects", post(library::save_project))
        .route("/ui/projects/{id}/delete", post(library::delete_project))
        .route("/ui/pickers/project", get(pickers::projects))
        .route("/ui/unshare", post(library::revoke_share))
        .route("/ui/search", get(search::results))
}

fn workspace_routes() -> Router<Ui> {
    Router::new()
        .route("/ui/pickers/workspace", get(spaces::options))
        .route("/ui/spaces", get(spaces::list))
        .route("/ui/chats/{id}/workspace", post(spaces::choose))
        .route("/ui/chats/{id}/panel", post(panel::show).layer(SMALL_BODY))
        .route(
            "/ui/chats/{id}/paths",
            get(paths::complete).post(paths::locate).layer(SMALL_BODY),
        )
        .route("/ui/chats/{id}/terminal", get(terminal::output))
}
