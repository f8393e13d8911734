use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::reply;
use crate::api::Reply;
use crate::api::request::{Query, clamped};
use crate::api::stream::unnumbered;
use crate::http::{App, Managed, Visitor, last_event_number};

const BATCH: u32 = 200;
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Deserialize, JsonSchema)]
pub struct Since {
    board: Option<String>,
    since: Option<String>,
    limit: Option<String>,
}

impl Since {
    fn cursor(&self) -> u64 {
        self.since
            .as_ref()
            .and_then(|since| since.parse().ok())
            .unwrap_or(0)
    }

    fn limit(&self) -> usize {
        clamped(self.limit.as_deref(), 1..=BATCH).unwrap_or(BATCH) as usize
    }
}

pub async fn list(Managed(manager): Managed, Query(query): Query<Since>) -> Reply {
    let mut feed = manager.kanban(query.board.as_deref())?.feed(query.cursor());
    let events = feed.read(query.limit()).await?;
    reply(
        json!({ "events": events, "cursor": feed.cursor, "latest_event_id": feed.latest_event_id }),
    )
}

pub async fn stream(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Managed(manager): Managed,
    Query(query): Query<Since>,
    headers: HeaderMap,
) -> Reply<Response> {
    // The cursor belongs to one board, so the stream stays with it when the current one changes.
    let boards = manager.kanban(None)?.boards().await?;
    let slug = query.board.as_deref().filter(|slug| !slug.is_empty());
    let board = boards.named(slug.unwrap_or(&boards.current))?.slug.clone();
    let since = query.cursor().max(last_event_number(&headers));
    let mut feed = manager.kanban(Some(&board))?.feed(since);
    let events = async_stream::try_stream! {
        yield unnumbered("hello", json!({ "cursor": since, "board": board }));
        loop {
            let events = feed.read(query.limit()).await?;
            if !events.is_empty() {
                let data = json!({ "events": events, "cursor": feed.cursor });
                yield unnumbered("events", data).id(feed.cursor.to_string());
            }
            tokio::time::sleep(PAUSE).await;
        }
    };
    Ok(app.event_stream(visitor, events))
}
