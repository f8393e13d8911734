//! The one stream that a window holds.

use std::time::Duration;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::response::sse::Event;
use futures_util::{Stream, StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

use super::chat_list::{Listing, View};
use super::frame::PageState;
use super::live_reply::Splice;
use super::notices::PageNotice;
use super::page::reader_zone;
use super::stream_slots::Slot;
use super::viewer::{CHATS_PER_PAGE, Changes, Viewer, to_json};
use super::{Ui, render};
use crate::http::{Managed, Visitor, assets};
use crate::i18n::Language;
use crate::model::{Error, Result, SessionId};

/// The least time between updates. The first token after a pause is never held back.
const FRAME_INTERVAL: Duration = Duration::from_millis(125);
/// A browser's cost of laying out an update grows with the reply, so past 16 kB updates are spaced
/// in proportion. That keeps its work for each token level.
const INTERVAL_PER_BYTE: Duration = Duration::from_micros(8);
const MAX_FRAME_INTERVAL: Duration = Duration::from_secs(1);
/// Scripts cannot see comments, so a quiet stream proves itself with an empty update.
const QUIET_INTERVAL: Duration = Duration::from_secs(15);
const MAX_LIST_PAGES: u32 = 200;

#[derive(Deserialize)]
pub struct LiveQuery {
    chat: Option<SessionId>,
    #[serde(default)]
    cursor: String,
    /// Names the browser whose connections are counted. Without it, the answer is a single update.
    browser: Option<String>,
    pages: Option<u32>,
    #[serde(default)]
    view: View,
    /// Names the window, whose workspace panel is told of changes on disk.
    window: Option<String>,
    /// Settings or a panel lies over the chat, or nobody is at the window.
    #[serde(default)]
    unseen: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Update {
    cursor: String,
    /// A page whose scripts are of another version must load again.
    version: &'static str,
    state: Option<PageState>,
    /// Elements that replace their namesakes.
    parts: Vec<String>,
    is_reset: bool,
    rows: String,
    splices: Vec<Splice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<PageNotice>,
}

pub async fn stream(
    State(ui): State<Ui>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<LiveQuery>,
    Managed(chosen): Managed,
    headers: HeaderMap,
) -> Response {
    let is_watched = query.browser.is_some() && !query.unseen;
    let slot = query.browser.and_then(|browser| ui.slots.claim(browser));
    let limit = query.pages.unwrap_or(1).clamp(1, MAX_LIST_PAGES) * CHATS_PER_PAGE;
    let listing = Listing {
        view: query.view,
        limit,
        zone: reader_zone(&headers),
        profile: chosen.profile().to_owned(),
    };
    let mut viewer = Viewer::new(
        ui.clone(),
        query.chat,
        listing,
        serde_json::from_str(&query.cursor).unwrap_or_default(),
    );
    viewer.is_watched = is_watched;
    let news = query
        .window
        .filter(|_| slot.is_some())
        .map(|window| ui.watches.news(window));
    let news = stream::iter(news)
        .flatten()
        .map(|()| Some(Ok(Event::default().event("disk").data("changed"))));
    // The stream ends when the updates do.
    let updates = updates(ui.clone(), viewer, slot)
        .map(Some)
        .chain(stream::iter([None]));
    ui.app.event_stream(
        visitor,
        stream::select(updates, news).scan((), |(), event| std::future::ready(event)),
    )
}

fn updates(ui: Ui, mut viewer: Viewer, slot: Option<Slot>) -> impl Stream<Item = Result<Event>> {
    // The stream outlives the request, and with it the request's language.
    let language = Language::current();
    async_stream::try_stream! {
        let mut announced = ui.app.chat.changes();
        let mut notices = slot.as_ref().map(|_| ui.app.push.windows().watch());
        let mut changes = language.scope(viewer.all_changes()).await;
        loop {
            if let Err(Error::NotFound(_)) = changes {
                yield Event::default().event("gone").data("deleted");
                return;
            }
            let update = language.during(|| Update::new(changes?, &viewer))?;
            yield Event::default().data(to_json(&update)?);
            let Some(notices) = &mut notices else {
                yield Event::default().event("poll").data("no free stream");
                return;
            };
            let spacing = INTERVAL_PER_BYTE.saturating_mul(viewer.reply_bytes());
            sleep(spacing.clamp(FRAME_INTERVAL, MAX_FRAME_INTERVAL)).await;
            let only_the_reply = tokio::select! {
                biased;
                _ = announced.changed() => false,
                _ = notices.changed() => false,
                () = viewer.reply_moved() => true,
                () = sleep(QUIET_INTERVAL) => false,
            };
            changes = match only_the_reply {
                true => language.scope(viewer.reply_changes()).await,
                false => language.scope(viewer.all_changes()).await,
            };
        }
    }
}

impl Update {
    fn new(changes: Changes, viewer: &Viewer) -> Result<Self> {
        let mut parts = Vec::from_iter(changes.list.as_ref().map(render).transpose()?);
        if let Some(frame) = &changes.frame {
            parts.extend(frame.parts()?);
        }
        Ok(Self {
            cursor: to_json(&viewer.cursor)?,
            version: assets::version(),
            state: changes.frame.map(|frame| frame.state),
            parts,
            is_reset: changes.is_reset,
            rows: if changes.rows.is_empty() {
                String::new()
            } else {
                render(&changes.rows)?
            },
            splices: changes.splices,
            notices: changes.notices,
        })
    }
}
