use std::ops::Range;

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Store, sessions};
use crate::model::{Message, Result, Role, Session, SessionId, Task};

/// Which messages to read. `before` is an index; `None` means the end.
#[derive(Debug, Clone, Copy)]
pub enum Window {
    /// The last `count` finished rows that are not tool results, and the results among them.
    Visible {
        count: Option<u32>,
        before: Option<u32>,
    },
    /// The last `count` prompts, each with its whole reply.
    Exchanges { count: u32, before: Option<u32> },
    /// At most `limit` rows from an index on.
    From { first: u32, limit: u32 },
    /// `count` prompts with their replies, from the one that holds an index, and none from `before` on.
    Around { idx: u32, count: u32, before: u32 },
    /// The reply that starts at an index.
    Reply { first: u32 },
}

/// A chat and a run of its messages, read at one instant.
#[derive(Debug, Clone)]
pub struct Transcript {
    pub session: Session,
    /// The index of the first message.
    pub offset: u32,
    pub messages: Vec<Message>,
    /// The running turn's prompt, which [`Window::Visible`] keeps apart from the finished rows.
    pub pending_prompt: Option<Message>,
}

impl Store {
    pub async fn transcript(&self, id: &SessionId, window: Window) -> Result<Transcript> {
        let id = id.clone();
        self.read(move |db| {
            let session = sessions::get(db, &id)?;
            let mut end = session.message_count;
            let mut pending_prompt = None;
            if session.active_turn.is_some() && matches!(window, Window::Visible { .. }) {
                end = end.saturating_sub(1);
                pending_prompt = read(db, &id, end..end + 1)?.pop();
            }
            let range = window.range(db, &id, end)?;
            Ok(Transcript {
                offset: range.start,
                messages: read(db, &id, range)?,
                session,
                pending_prompt,
            })
        })
        .await
    }

    /// The agent's to-do list as the stored messages leave it.
    pub async fn tasks(&self, id: &SessionId) -> Result<Vec<Task>> {
        let id = id.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT content FROM messages INDEXED BY todo_results
                 WHERE session_id = ? AND detail ->> '$.answers.name' = 'todo' ORDER BY idx DESC",
            )?;
            for output in query.query_map([id], |row| row.get::<_, String>(0))? {
                if let Some(tasks) = Task::list_in(&output?) {
                    return Ok(tasks);
                }
            }
            Ok(Vec::new())
        })
        .await
    }

    /// What the model should know before the message at `end`.
    pub async fn history(&self, id: &SessionId, end: u32) -> Result<Vec<Message>> {
        let id = id.clone();
        self.read(move |db| {
            let sql = "SELECT next_idx, messages FROM condensed_histories
                       WHERE session_id = ? AND next_idx <= ?";
            let condensed = db.query_row(sql, params![id, end], |row| row.try_into());
            let (next, Json(mut history)): (u32, Json<Vec<Message>>) =
                condensed.optional()?.unwrap_or((0, Json(Vec::new())));
            history.extend(read(db, &id, next..end)?);
            Ok(history)
        })
        .await
    }
}

impl Window {
    fn range(self, db: &Transaction, id: &SessionId, end: u32) -> Result<Range<u32>> {
        let last = |count: Option<u32>, counted: &str, before: Option<u32>| {
            let end = before.map_or(end, |before| before.min(end));
            let start = match count {
                None => 0,
                Some(0) => end,
                Some(count) => db
                    .prepare_cached(&format!(
                        "SELECT idx FROM messages WHERE session_id = ? AND idx < ? AND {counted}
                         ORDER BY idx DESC LIMIT 1 OFFSET ?"
                    ))?
                    .query_row(params![id, end, count - 1], |row| row.get(0))
                    .optional()?
                    .unwrap_or(0),
            };
            Result::<_>::Ok(start..end)
        };
        match self {
            Self::Visible { count, before } => last(count, "role != 'tool'", before),
            Self::Exchanges { count, before } => last(Some(count), "role = 'user'", before),
            Self::From { first, limit } => Ok(first..end.min(first.saturating_add(limit))),
            Self::Around { idx, count, before } => {
                let start = last(Some(1), "role = 'user'", Some(idx.saturating_add(1)))?.start;
                let sql =
                    "SELECT idx FROM messages WHERE session_id = ? AND idx > ? AND role = 'user'
                           ORDER BY idx LIMIT 1 OFFSET ?";
                let next = db
                    .query_row(sql, params![id, start, count - 1], |row| row.get(0))
                    .optional()?;
                Ok(start..next.unwrap_or(end).min(before))
            }
            Self::Reply { first } => {
                let sql = "SELECT min(idx) FROM messages
                           WHERE session_id = ? AND idx >= ? AND role = 'user'";
                let next: Option<u32> = db.query_row(sql, params![id, first], |row| row.get(0))?;
                Ok(first..next.unwrap_or(end))
            }
        }
    }
}

pub(super) fn read(db: &Transaction, id: &SessionId, range: Range<u32>) -> Result<Vec<Message>> {
    let mut query = db.prepare_cached(
        "SELECT role, content, created_at, detail FROM messages
         WHERE session_id = ? AND idx >= ? AND idx < ? ORDER BY idx",
    )?;
    let rows = query.query_map(params![id, range.start, range.end], from_row)?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// By the row's own id, which the search index knows.
pub(super) fn by_id(db: &Transaction, id: i64) -> Result<Option<Message>> {
    let mut query =
        db.prepare_cached("SELECT role, content, created_at, detail FROM messages WHERE id = ?")?;
    Ok(query.query_row([id], from_row).optional()?)
}

fn from_row(row: &Row) -> rusqlite::Result<Message> {
    Ok(Message {
        role: row.get(0)?,
        content: row.get(1)?,
        at: row.get(2)?,
        detail: row.get::<_, Json<_>>(3)?.0,
    })
}

pub(super) fn append(db: &Transaction, id: &SessionId, messages: &[Message]) -> Result<()> {
    let Some(last) = messages.last() else {
        return Ok(());
    };
    let mut insert = db.prepare_cached(
        "INSERT INTO messages (session_id, idx, role, content, created_at, detail)
         SELECT id, message_count + ?, ?, ?, ?, ? FROM sessions WHERE id = ?",
    )?;
    for (number, message) in (0_u32..).zip(messages) {
        insert.execute(params![
            number,
            message.role,
            message.content,
            message.at,
            Json(&message.detail),
            id
        ])?;
    }
    let prompts = messages
        .iter()
        .filter(|row| row.role == Role::User && row.detail.aside.is_none());
    db.prepare_cached(
        "UPDATE sessions SET message_count = message_count + ?1,
            user_message_count = user_message_count + ?2, last_message_at = ?3, updated_at = ?3
         WHERE id = ?4",
    )?
    .execute(params![
        messages.len() as u32,
        prompts.count() as u32,
        last.at,
        id
    ])?;
    Ok(())
}
