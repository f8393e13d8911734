//! A board's events, gathered from its cards.
//!
//! The agent has a socket for them, which is not used: it goes on reading the board after its client
//! has left, and each read makes a board that has been archived anew.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Card, CardDetail, Kanban};
use crate::model::{Error, Result};

const MAX_CARDS_READ: usize = 200;

#[derive(Deserialize, Serialize)]
pub struct Event {
    id: u64,
    task_id: String,
    run_id: Option<u64>,
    kind: String,
    payload: Value,
    created_at: i64,
}

pub struct Feed {
    kanban: Kanban,
    pub cursor: u64,
    pub latest_event_id: u64,
    /// Each card as it was last time. Those that differ are read first.
    fingerprints: HashMap<String, u64>,
}

impl CardDetail {
    /// What was said with its latest block. The card's own summary may be from an earlier run.
    pub fn block_reason(&self) -> Option<&str> {
        let block = self.events.iter().rfind(|event| event.kind == "blocked")?;
        block.payload["reason"].as_str()
    }
}

impl Kanban {
    pub fn feed(&self, since: u64) -> Feed {
        Feed {
            kanban: self.clone(),
            cursor: since,
            latest_event_id: since,
            fingerprints: HashMap::new(),
        }
    }
}

impl Feed {
    /// The oldest events after the cursor, which moves past them.
    pub async fn read(&mut self, limit: usize) -> Result<Vec<Event>> {
        let columns = self.kanban.columns(true).await?;
        let latest = columns.latest_event_id;
        let mut cards: Vec<_> = columns
            .cards()
            .map(|card| (card, fingerprint(card)))
            .collect();
        cards.sort_by_key(|(card, now)| {
            (
                self.fingerprints.get(&card.id) == Some(now),
                Reverse(card.active_at()),
            )
        });
        let mut events = Vec::new();
        for (card, _) in cards.iter().take(MAX_CARDS_READ) {
            // Ids count up by one, so this many are all there is.
            if events.len() as u64 >= latest.saturating_sub(self.cursor) {
                break;
            }
            let own = match self.kanban.card(&card.id).await {
                Err(Error::NotFound(_)) => continue,
                detail => detail?.events,
            };
            events.extend(
                own.into_iter()
                    .filter(|event| event.id > self.cursor && event.id <= latest),
            );
        }
        events.sort_by_key(|event| event.id);
        self.cursor = events
            .get(limit)
            .map_or(latest.max(self.cursor), |next| next.id - 1);
        events.truncate(limit);
        self.latest_event_id = latest;
        self.fingerprints = cards
            .into_iter()
            .map(|(card, now)| (card.id.clone(), now))
            .collect();
        Ok(events)
    }
}

fn fingerprint(card: &Card) -> u64 {
    let (mut row, mut hasher) = (json!(card), DefaultHasher::new());
    row["age"].take();
    row.to_string().hash(&mut hasher);
    hasher.finish()
}
