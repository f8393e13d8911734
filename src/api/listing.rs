//! The list of chats, and searching it.

use std::time::Duration;

use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::request::{Query, clamped, is_on};
use super::session_json::ListRow;
use super::{Large, Reply};
use crate::http::App;
use crate::model::search::Needle;
use crate::model::{Filter, Session, UnixTime, now};
use crate::store::{Found, Results, Scope, Search};

const MAX_ARCHIVED_PAGE: u32 = 2_000;
const USUAL_DEPTH: u32 = 5;
const SEARCH_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Deserialize, JsonSchema)]
pub struct ListQuery {
    include_archived: Option<String>,
    archived_limit: Option<String>,
    archived_offset: Option<String>,
    all_profiles: Option<String>,
    /// `webui` for this server's own chats, `cli` for those of other surfaces.
    sidebar_source: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct SearchQuery {
    q: Option<String>,
    /// `0` searches only titles.
    content: Option<String>,
    /// How many of each chat's first messages to search: 5, or with `0` all.
    depth: Option<String>,
    all_profiles: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct SessionList {
    sessions: Vec<ListRow>,
    cli_count: usize,
    archived_count: usize,
    include_archived: bool,
    all_profiles: bool,
    active_profile: String,
    other_profile_count: usize,
    server_time: UnixTime,
    server_tz: &'static str,
    webui_session_count: usize,
    cli_session_count: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct SearchResults {
    sessions: Vec<Match>,
    #[serde(skip_serializing_if = "Option::is_none")]
    query: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    all_profiles: bool,
    active_profile: String,
    /// Time ran out before every chat was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
struct Match {
    #[serde(flatten)]
    row: ListRow,
    #[serde(skip_serializing_if = "Option::is_none")]
    match_type: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    match_preview: Option<String>,
    /// The index of the first message that matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    match_index: Option<u32>,
}

pub async fn list(
    State(app): State<App>,
    Profile(active_profile): Profile,
    Query(query): Query<ListQuery>,
) -> Reply<Large<SessionList>> {
    app.chat.hurry_mirrors();
    let (mut sessions, mask) = (
        app.chat
            .sessions(app.chat.preferences().usual_filter(), None)
            .await?,
        app.chat.mask(),
    );
    Large::new(move || {
        let (include_archived, all_profiles) = (
            is_on(query.include_archived.as_deref()),
            is_on(query.all_profiles.as_deref()),
        );
        let other_profile_count = sessions
            .extract_if(.., |session| {
                !all_profiles && session.profile != active_profile
            })
            .count();
        let archived_count = sessions.iter().filter(|session| session.archived).count();
        sessions.retain(|session| include_archived || !session.archived);
        let cli_count = sessions
            .iter()
            .filter(|session| session.source.is_some())
            .count();

        let is_wanted = |session: &&Session| match query.sidebar_source.as_deref() {
            Some("cli") => session.source.is_some(),
            Some("webui") => session.source.is_none(),
            _ => true,
        };
        let first = clamped(query.archived_offset.as_deref(), 0..=u32::MAX).unwrap_or(0);
        let end = clamped(query.archived_limit.as_deref(), 0..=MAX_ARCHIVED_PAGE)
            .map_or(u32::MAX, |limit| first.saturating_add(limit));
        let mut places = 0..;
        let is_on_page = |session: &&Session| {
            !session.archived
                || places
                    .next()
                    .is_some_and(|place| (first..end).contains(&place))
        };
        SessionList {
            sessions: sessions
                .iter()
                .filter(is_wanted)
                .filter(is_on_page)
                .map(|session| ListRow::new(session, mask))
                .collect(),
            cli_count,
            archived_count,
            include_archived,
            all_profiles,
            active_profile,
            other_profile_count,
            server_time: now(),
            server_tz: "+0000",
            webui_session_count: sessions.len() - cli_count,
            cli_session_count: cli_count,
        }
    })
    .await
}

pub async fn search(
    State(app): State<App>,
    Profile(active_profile): Profile,
    Query(query): Query<SearchQuery>,
) -> Reply<Large<SearchResults>> {
    let (text, all_profiles, mask) = (
        query.q.unwrap_or_default(),
        is_on(query.all_profiles.as_deref()),
        app.chat.mask(),
    );
    let needle = Needle::new(&text)?;
    let filter = Filter {
        profile: (!all_profiles).then(|| active_profile.clone()),
        ..app.chat.preferences().usual_filter()
    };
    let Results { chats, is_partial } = match needle.clone() {
        Some(needle) => {
            let scope = if query.content.is_none_or(|flag| is_on(Some(&flag))) {
                Scope::Everything
            } else {
                Scope::Titles
            };
            let depth = Some(clamped(query.depth.as_deref(), 0..=u32::MAX).unwrap_or(USUAL_DEPTH))
                .filter(|depth| *depth > 0);
            app.chat
                .search(Search {
                    needle,
                    filter,
                    scope,
                    depth,
                    max_chats: usize::MAX,
                    hits_per_chat: 1,
                    mask,
                    patience: SEARCH_PATIENCE,
                })
                .await?
        }
        None => {
            let unmatched = |session| Found {
                session,
                in_title: false,
                hits: Vec::new(),
            };
            Results {
                chats: app
                    .chat
                    .sessions(filter, None)
                    .await?
                    .into_iter()
                    .map(unmatched)
                    .collect(),
                is_partial: false,
            }
        }
    };
    Large::new(move || {
        let row = |found: &Found| {
            let hit = found.hits.first().filter(|_| !found.in_title);
            Match {
                row: ListRow::new(&found.session, mask),
                match_type: found.in_title.then_some("title").or(hit.map(|_| "content")),
                match_preview: hit.map(|hit| hit.snippet.text()),
                match_index: hit.map(|hit| hit.idx),
            }
        };
        SearchResults {
            sessions: chats.iter().map(row).collect(),
            query: needle.as_ref().map(|_| text.trim().to_lowercase()),
            count: needle.map(|_| chats.len()),
            all_profiles,
            active_profile,
            partial: is_partial.then_some(true),
        }
    })
    .await
}
