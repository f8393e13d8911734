//! Which of the agent's own sessions hold a chat, and how much of it.

use rusqlite::{OptionalExtension, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, sessions};
use crate::model::{AgentCopy, Error, Message, Result, Session, SessionId, now};

#[derive(Debug, Default)]
pub struct Copies {
    /// Those that hold exactly the messages asked about, newest first.
    pub in_step: Vec<AgentCopy>,
    /// The newest of any kind, of this chat or else of the one that it was branched from.
    pub ancestor: Option<String>,
}

impl Store {
    /// The copies of the messages before `end`.
    pub async fn copies(&self, chat: &SessionId, end: u32) -> Result<Copies> {
        let chat = chat.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT id, transport, setup, last_row FROM agent_copies
                 WHERE session_id = ? AND next_idx = ? ORDER BY used_at DESC",
            )?;
            let in_step = query.query_map(params![chat, end], |row| {
                Ok(AgentCopy {
                    id: row.get(0)?,
                    transport: row.get(1)?,
                    setup: row.get(2)?,
                    last_row: row.get::<_, i64>(3)?.unsigned_abs(),
                })
            })?;
            let ancestor = db.query_row(
                "SELECT id FROM agent_copies
                 WHERE session_id IN (?1, (SELECT parent_id FROM sessions WHERE id = ?1))
                 ORDER BY session_id = ?1 DESC, used_at DESC",
                [&chat],
                |row| row.get(0),
            );
            Ok(Copies {
                in_step: in_step.collect::<Result<_, _>>()?,
                ancestor: ancestor.optional()?,
            })
        })
        .await
    }

    /// The chat that the agent's session `id` holds whole.
    pub async fn chat_copied_as(&self, id: String) -> Result<Option<SessionId>> {
        self.read(move |db| {
            let sql = "SELECT s.id FROM agent_copies c JOIN sessions s ON s.id = session_id
                       WHERE c.id = ? AND next_idx = message_count";
            Ok(db.query_row(sql, [id], |row| row.get(0)).optional()?)
        })
        .await
    }

    /// Notes a copy that was made or changed between turns, of the chat as it was in `seen`.
    pub async fn keep_copy(&self, seen: &Session, copy: AgentCopy, is_in_step: bool) -> Result<()> {
        let (chat, version, end) = (seen.id.clone(), seen.version(), seen.message_count);
        self.write(Durability::Synced, move |db| {
            if sessions::get(db, &chat)?.version() != version {
                return Err(Error::chat_has_changed());
            }
            take(db, &chat, &copy)?;
            if is_in_step {
                mark_in_step(db, &chat, end, copy.last_row)?;
            }
            Ok(())
        })
        .await
    }

    /// Notes what came of compressing the chat as it was in `seen`. A prompt may be waiting behind that.
    pub async fn keep_compression(
        &self,
        seen: &Session,
        copy: Option<AgentCopy>,
        condensed: Option<Vec<Message>>,
    ) -> Result<()> {
        let (chat, revision, end) = (seen.id.clone(), seen.revision, seen.message_count);
        self.write(Durability::Synced, move |db| {
            if sessions::get(db, &chat)?.revision != revision {
                return Err(Error::chat_has_changed());
            }
            if let Some(copy) = copy {
                mark_in_step(db, &chat, end, copy.last_row)?;
            }
            if let Some(condensed) = condensed {
                condense(db, &chat, end, &condensed)?;
                let sql =
                    "UPDATE sessions SET revision = revision + 1, context = NULL WHERE id = ?";
                db.execute(sql, [&chat])?;
            }
            Ok(())
        })
        .await
    }
}

/// Notes that `copy` is about to change, and so holds nothing certain until it is marked again.
pub(super) fn take(db: &Transaction, chat: &SessionId, copy: &AgentCopy) -> Result<()> {
    db.execute(
        "REPLACE INTO agent_copies (session_id, id, transport, setup, used_at)
         SELECT ?1, ?2, ?3, ?4, max(?5, coalesce(max(used_at), 0) + 0.001)
         FROM agent_copies WHERE session_id = ?1",
        params![chat, copy.id, copy.transport, copy.setup, now()],
    )?;
    Ok(())
}

/// Notes that the copy taken last holds the messages before `end`.
pub(super) fn mark_in_step(
    db: &Transaction,
    chat: &SessionId,
    end: u32,
    last_row: u64,
) -> Result<()> {
    db.execute(
        "UPDATE agent_copies SET last_row = ?2, next_idx = ?3
         WHERE session_id = ?1 AND used_at = (SELECT max(used_at) FROM agent_copies WHERE session_id = ?1)",
        params![chat, last_row.cast_signed(), end],
    )?;
    Ok(())
}

pub(super) fn condense(
    db: &Transaction,
    chat: &SessionId,
    end: u32,
    messages: &[Message],
) -> Result<()> {
    db.execute(
        "REPLACE INTO condensed_histories VALUES (?, ?, ?)",
        params![chat, end, Json(messages)],
    )?;
    Ok(())
}
