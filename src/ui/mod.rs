//! The pages. The server owns data and markup, and one partial serves both a page and its updates.
//!
//! Pages answer with HTML. The page's own requests, under `/ui/`, fail with the API's `{"error"}`.

mod actions;
mod activity;
mod appearance;
mod approval;
mod chat_list;
mod composer;
mod connection;
mod dock;
mod files;
mod frame;
mod inbox;
mod injection;
mod install;
mod library;
mod live;
mod live_reply;
mod login;
mod manage;
mod measures;
mod notices;
mod oidc;
mod page;
mod palette;
mod panel;
mod paths;
mod pickers;
mod question;
mod queue;
mod reply;
mod rewind;
mod search;
mod settings;
mod share;
mod sides;
mod spaces;
mod stream_slots;
mod terminal;
mod tool_panels;
mod transcript;
mod viewer;
mod voice;

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRef};
use axum::routing::{get, post};

pub use self::page::error_page;

use self::live_reply::LiveReplies;
use self::stream_slots::StreamSlots;
use crate::http::{App, MAX_LOGIN_BODY_BYTES};
use crate::i18n;
use crate::model::{Error, Result};

#[derive(Clone)]
struct Ui {
    app: App,
    replies: Arc<LiveReplies>,
    slots: StreamSlots,
    watches: panel::Watches,
    marks: panel::MarksCache,
}

impl FromRef<Ui> for App {
    fn from_ref(ui: &Ui) -> Self {
        ui.app.clone()
    }
}

// A partial escapes its own values, so the template that holds it must not escape it again.
impl HtmlSafe for chat_list::ChatList {}
impl HtmlSafe for composer::ComposerContext {}
impl HtmlSafe for connection::Mark {}
impl HtmlSafe for connection::ReportView {}
impl HtmlSafe for dock::Dock {}
impl HtmlSafe for files::FileView {}
impl HtmlSafe for inbox::InboxMark {}
impl HtmlSafe for reply::ReplyRow {}
impl HtmlSafe for transcript::PromptRow {}
impl HtmlSafe for transcript::Rows {}

pub fn routes(app: App) -> Router {
    let login = get(login::show).post(login::submit);
    Router::new()
        .route("/", get(page::new_chat))
        .route("/session/{id}", get(page::chat))
        .route("/{id}", get(page::chat_at_root).fallback(page::not_found))
        .route(
            "/login",
            login.layer(DefaultBodyLimit::max(MAX_LOGIN_BODY_BYTES)),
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
        .route("/ui/skins", get(appearance::list))
        .route("/ui/appearance", post(appearance::change))
        .route("/ui/markdown", post(injection::render_messages))
        .route("/ui/palette", get(palette::chats))
        .route("/connection", get(connection::page))
        .route("/ui/connection", get(connection::check))
        .route("/ui/live", get(live::stream))
        .merge(install::routes())
        .route("/ui/csrf-token", get(notices::csrf_token))
        .route("/ui/alerts/{id}/seen", post(notices::note_seen))
        .route("/ui/send", post(composer::send))
        .route("/ui/voice", get(voice::bar))
        .route("/ui/commands", get(pickers::commands))
        .route("/ui/pickers/model", get(pickers::models))
        .route("/ui/pickers/reasoning", get(pickers::efforts))
        .route("/ui/pickers/workspace", get(spaces::options))
        .route("/ui/spaces", get(spaces::list))
        .route("/ui/chats", post(actions::create))
        .route("/ui/chats/{id}/workspace", post(spaces::choose))
        .route("/ui/chats/{id}/panel", post(panel::show))
        .route(
            "/ui/chats/{id}/paths",
            get(paths::complete).post(paths::locate),
        )
        .route("/ui/chats/{id}/terminal", get(terminal::output))
        .route("/ui/chats/{id}/model", post(pickers::set_model))
        .route("/ui/chats/{id}/reasoning", post(pickers::set_effort))
        .route("/ui/chats/{id}/compress", post(actions::compress))
        .route("/ui/chats/{id}/title", post(actions::regenerate_title))
        .route(
            "/ui/chats/{id}/questions/{question}",
            post(question::respond),
        )
        .route("/ui/chats/{id}/goal/{action}", post(sides::change_goal))
        .route("/ui/chats/{id}/subagents/stop", post(sides::stop_subagent))
        .route("/ui/chats/{id}/sides/{side}", get(sides::answer))
        .route("/ui/sides/{side}/keep", post(sides::keep))
        .route("/ui/sides/{side}/dismiss", post(sides::dismiss))
        .route("/ui/stop", post(actions::stop))
        .route("/ui/rename", post(actions::rename))
        .route("/ui/library/{action}", post(library::act))
        .route("/ui/chats/{id}/duplicate", post(library::duplicate))
        .route("/ui/import", post(library::import))
        .route("/ui/projects", post(library::save_project))
        .route("/ui/projects/{id}/delete", post(library::delete_project))
        .route("/ui/pickers/project", get(pickers::projects))
        .route("/ui/unshare", post(library::revoke_share))
        .route("/ui/search", get(search::results))
        .route("/ui/chats/{id}/around/{idx}", get(transcript::around))
        .route("/ui/chats/{id}/approvals/{approval}", post(actions::answer))
        .route("/ui/chats/{id}/before/{idx}", get(transcript::older))
        .route("/ui/chats/{id}/replies/{idx}/retry", post(rewind::retry))
        .route(
            "/ui/chats/{id}/replies/{idx}/regenerate",
            post(rewind::regenerate),
        )
        .route("/ui/chats/{id}/prompts/{idx}/edit", post(rewind::edit))
        .route("/ui/chats/{id}/prompts/{idx}/remove", post(rewind::remove))
        .route("/ui/chats/{id}/branch/{keep}", post(rewind::branch))
        .route("/ui/chats/{id}/queue/{message}/edit", post(queue::edit))
        .route("/ui/chats/{id}/queue/{message}/remove", post(queue::remove))
        .route("/ui/chats/{id}/queue/{message}/send", post(queue::send_now))
        .route("/ui/chats/{id}/queue/{message}/steer", post(queue::steer))
        .route(
            "/ui/chats/{id}/skip-approvals/{is_on}",
            post(actions::skip_approvals),
        )
        .route("/ui/clear", post(rewind::clear))
        .route(
            "/ui/chats/{id}/replies/{idx}/tools/{number}",
            get(activity::whole_tool),
        )
        .fallback(page::not_found)
        .with_state(Ui {
            app,
            replies: Arc::default(),
            slots: StreamSlots::default(),
            watches: panel::Watches::default(),
            marks: panel::MarksCache::default(),
        })
}

fn render(template: &impl Template) -> Result<String> {
    template
        .render()
        .map_err(|error| Error::Internal(error.into()))
}

/// Markdown and highlighting take real time, so they stay off the threads that carry streams.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(i18n::carry(work)).await?
}
