//! Searching titles and messages. The index only says where to look, and every match is checked in the text.

use std::time::{Duration, Instant};

use rusqlite::{OptionalExtension, Transaction, params};
use tokio_util::sync::CancellationToken;

use super::library::each_listed;
use super::{Durability, Store, messages, read_on, sessions};
use crate::model::search::{Needle, Snippet, terms};
use crate::model::{Filter, Mask, Result, Role, Session, SessionId};

/// With more candidates than this, walking the chats in order finds a page of them sooner.
const FEW_CANDIDATES: usize = 2_000;
/// Indexed in one transaction, so that streaming turns are not kept waiting.
const BATCH_ROWS: u32 = 500;
const BATCH_BYTES: usize = 128 << 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Everything,
    Titles,
    Prompts,
    Replies,
    Tools,
}

pub struct Search {
    pub needle: Needle,
    pub filter: Filter,
    pub scope: Scope,
    /// How many of each chat's first messages to read.
    pub depth: Option<u32>,
    pub max_chats: usize,
    pub hits_per_chat: usize,
    pub mask: Mask,
    pub patience: Duration,
}

#[derive(Default)]
pub struct Results {
    /// In the order of the list.
    pub chats: Vec<Found>,
    /// Time ran out before every chat was read.
    pub is_partial: bool,
}

pub struct Found {
    pub session: Session,
    pub in_title: bool,
    pub hits: Vec<Hit>,
}

pub struct Hit {
    pub idx: u32,
    pub role: Role,
    pub snippet: Snippet,
}

/// The rows that may match, in rising order. `None` rules out nothing.
struct Candidates(Option<Vec<i64>>);

impl Store {
    /// Dropping the future ends the search.
    pub async fn search(&self, search: Search) -> Result<Results> {
        let unwanted = CancellationToken::new();
        let _ends_it = unwanted.clone().drop_guard();
        read_on(&self.0.searcher, move |db| {
            let (deadline, candidates) = (
                Instant::now() + search.patience,
                Candidates::of(db, &search.needle)?,
            );
            let mut results = Results::default();
            let select = "SELECT id, title, search_id FROM sessions";
            each_listed(db, select, &candidates.condition(), &search.filter, |row| {
                results.is_partial = unwanted.is_cancelled() || Instant::now() > deadline;
                let (id, title, search_id): (SessionId, String, i64) = row.try_into()?;
                let in_title = matches!(search.scope, Scope::Everything | Scope::Titles)
                    && candidates.has(search_id)
                    && search.needle.find_in(&title).is_some();
                let hits = search.hits_in(db, &id, &candidates)?;
                if in_title || !hits.is_empty() {
                    results.chats.push(Found {
                        session: sessions::get(db, &id)?,
                        in_title,
                        hits,
                    });
                }
                Ok(!results.is_partial && results.chats.len() < search.max_chats)
            })?;
            Ok(results)
        })
        .await
    }

    /// Brings the index up to date for some of the backlog. Returns whether there was any.
    pub async fn index_some(&self) -> Result<bool> {
        if !self
            .read(|db| {
                Ok(db
                    .prepare_cached("SELECT 1 FROM search_backlog")?
                    .exists([])?)
            })
            .await?
        {
            return Ok(false);
        }
        self.write(Durability::Committed, |db| {
            let mut backlog =
                db.prepare_cached("SELECT id FROM search_backlog ORDER BY id LIMIT ?")?;
            let ids: Vec<i64> = backlog
                .query_map([BATCH_ROWS], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            // The index writes out all that it holds in memory before each look-up, so those go first.
            let (mut texts, mut bytes) = (Vec::new(), 0);
            for id in ids {
                let text = indexed_text(db, id)?;
                db.prepare_cached("DELETE FROM search_index WHERE rowid = ?")?
                    .execute([id])?;
                db.prepare_cached("DELETE FROM search_backlog WHERE id = ?")?
                    .execute([id])?;
                bytes += text.as_ref().map_or(0, String::len);
                texts.extend(text.map(|text| (id, text)));
                if bytes > BATCH_BYTES {
                    break;
                }
            }
            let mut insert =
                db.prepare_cached("INSERT INTO search_index (rowid, terms) VALUES (?, ?)")?;
            for (id, text) in texts {
                insert.execute(params![id, terms(&text)])?;
            }
            Ok(true)
        })
        .await
    }
}

impl Search {
    fn hits_in(
        &self,
        db: &Transaction,
        chat: &SessionId,
        candidates: &Candidates,
    ) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        let wanted = match self.scope {
            Scope::Titles => return Ok(hits),
            Scope::Everything => None,
            Scope::Prompts => Some(Role::User),
            Scope::Replies => Some(Role::Assistant),
            Scope::Tools => Some(Role::Tool),
        };
        let mut query = db.prepare_cached(
            "SELECT id, idx FROM messages WHERE session_id = ? AND idx < ? ORDER BY idx",
        )?;
        for row in query.query_map(params![chat, self.depth.unwrap_or(u32::MAX)], |row| {
            row.try_into()
        })? {
            let (id, idx) = row?;
            if candidates.has(id)
                && let Some(message) = messages::by_id(db, id)?
                    .filter(|row| wanted.is_none_or(|role| row.role == role))
                && let Some(snippet) = self.snippet_of(&message.searchable())
            {
                hits.push(Hit {
                    idx,
                    role: message.role,
                    snippet,
                });
                if hits.len() == self.hits_per_chat {
                    break;
                }
            }
        }
        Ok(hits)
    }

    /// Masked before it is cut, since half a credential is no longer recognised.
    fn snippet_of(&self, text: &str) -> Option<Snippet> {
        let (found, masked) = (self.needle.find_in(text)?, self.mask.apply(text));
        Some(match masked == text {
            true => Snippet::around(text, found),
            false => self
                .needle
                .snippet_of(&masked)
                .unwrap_or_else(|| Snippet::around(&masked, 0..0)),
        })
    }
}

impl Candidates {
    fn of(db: &Transaction, needle: &Needle) -> Result<Self> {
        // A term holds no ASCII punctuation, so it cannot close its quotes.
        let quoted: Vec<_> = needle
            .terms()
            .iter()
            .map(|term| format!("\"{term}\""))
            .collect();
        if quoted.is_empty() {
            return Ok(Self(None));
        }
        let mut query = db.prepare_cached(
            "SELECT rowid FROM search_index (?) UNION ALL SELECT id FROM search_backlog",
        )?;
        let mut ids: Vec<i64> = query
            .query_map([quoted.join(" ")], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        ids.sort();
        Ok(Self(Some(ids)))
    }

    fn has(&self, id: i64) -> bool {
        self.0
            .as_ref()
            .is_none_or(|ids| ids.binary_search(&id).is_ok())
    }

    /// Narrows down the chats, where that pays.
    fn condition(&self) -> String {
        match self.0.as_ref().filter(|ids| ids.len() <= FEW_CANDIDATES) {
            Some(ids) => format!(
                "id IN (WITH ids AS (SELECT value FROM json_each('{ids:?}'))
                        SELECT session_id FROM messages WHERE id IN ids
                        UNION SELECT id FROM sessions WHERE search_id IN ids)"
            ),
            None => "1".to_owned(),
        }
    }
}

/// `None` if the row is gone.
fn indexed_text(db: &Transaction, id: i64) -> Result<Option<String>> {
    if id > 0 {
        return Ok(messages::by_id(db, id)?.map(|message| message.searchable()));
    }
    let mut query = db.prepare_cached("SELECT title FROM sessions WHERE search_id = ?")?;
    Ok(query.query_row([id], |row| row.get(0)).optional()?)
}
