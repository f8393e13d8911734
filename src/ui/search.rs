//! Search results, in the list's place.

use std::time::Duration;

use askama::Template;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Html;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Deserialize;

use super::actions::Done;
use super::chat_list::{View, date, origin, shown_title};
use super::files::with_query;
use super::page::reader_zone;
use super::render;
use crate::http::App;
use crate::model::search::Needle;
use crate::model::{Error, Filter, Mask, Role, Session, now};
use crate::store::{Found, Hit, Results, Scope, Search};

const CHATS_PER_PAGE: usize = 25;
const MAX_PAGES: usize = 40;
const HITS_PER_CHAT: usize = 3;
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
pub struct SearchQuery {
    q: String,
    #[serde(default)]
    view: View,
    #[serde(default)]
    scope: Scope,
    /// How far back a chat's last message may lie. 0 is any time.
    #[serde(default)]
    days: u32,
    pages: Option<usize>,
}

#[derive(Template)]
#[template(path = "search_results.html")]
struct ResultsView {
    results: Results,
    has_more: bool,
    needle: Needle,
    zone: Offset,
}

pub async fn results(
    State(app): State<App>,
    Query(query): Query<SearchQuery>,
    headers: HeaderMap,
) -> Done<Html<String>> {
    let needle =
        Needle::new(&query.q)?.ok_or_else(|| Error::invalid("Type something to search for."))?;
    let needle = needle.in_any_order();
    let listed = query.view.filter(&app.chat.preferences());
    // What the list keeps out of the way is still found.
    let filter = Filter {
        archived: listed.archived.filter(|only_archived| *only_archived),
        hidden_sources: Vec::new(),
        since: (query.days > 0).then(|| now() - f64::from(query.days) * 86_400.0),
        ..listed
    };
    let pages = query.pages.unwrap_or(1).clamp(1, MAX_PAGES);
    let search = Search {
        needle: needle.clone(),
        filter,
        scope: query.scope,
        depth: None,
        max_chats: pages * CHATS_PER_PAGE + usize::from(pages < MAX_PAGES),
        hits_per_chat: HITS_PER_CHAT,
        // The transcript that a result leads to is not masked either.
        mask: Mask(false),
        patience: PATIENCE,
    };
    let mut results = app.chat.search(search).await?;
    let has_more = results.chats.len() > pages * CHATS_PER_PAGE;
    results.chats.truncate(pages * CHATS_PER_PAGE);
    Ok(Html(render(&ResultsView {
        results,
        has_more,
        needle,
        zone: reader_zone(&headers),
    })?))
}

impl ResultsView {
    /// The title before, at and after the match.
    fn title(&self, found: &Found) -> (String, String, String) {
        let title = shown_title(&found.session);
        let at = self
            .needle
            .find_in(&title)
            .filter(|_| found.in_title)
            .unwrap_or(0..0);
        (
            title[..at.start].to_owned(),
            title[at.clone()].to_owned(),
            title[at.end..].to_owned(),
        )
    }

    /// The day of its last message, and the form that `<local-day>` gives it.
    fn day(&self, chat: &Session) -> (Date, &'static str) {
        let day = date(chat.last_message_at, self.zone);
        match day.year() == date(now(), self.zone).year() {
            true => (day, "day"),
            false => (day, "short-month"),
        }
    }
}

fn link(chat: &Session, hit: &Hit) -> String {
    with_query(
        &format!("session/{}", chat.id),
        &[
            ("message", &hit.idx.to_string()),
            ("find", &hit.snippet.found),
        ],
    )
}

fn speaker(hit: &Hit) -> String {
    match hit.role {
        Role::User => t!("chat-you"),
        Role::Assistant => t!("reply-label"),
        Role::Tool => t!("search-in-tool"),
    }
}
