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
mod routes;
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
use axum::extract::FromRef;

pub use self::page::error_page;
pub use self::routes::routes;

use self::live_reply::LiveReplies;
use self::stream_slots::StreamSlots;
use crate::http::App;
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
