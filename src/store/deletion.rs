//! Deleting a chat: for a moment it is only hidden, and then it is gone for good.

use rusqlite::{OptionalExtension, params};

use super::columns::Json;
use super::{Durability, Store};
use crate::model::{Result, SessionId, UnixTime, now};

/// What a deleted chat leaves to be cleared away.
pub struct Remains {
    pub workspace: String,
    pub profile: String,
    /// The agent's sessions that held it.
    pub copies: Vec<String>,
}

impl Store {
    /// Returns how many it changed.
    pub async fn set_deleted(&self, ids: Vec<SessionId>, is_deleted: bool) -> Result<usize> {
        self.write(Durability::Synced, move |db| {
            Ok(db.execute(
                "UPDATE sessions SET deleted_at = ?1
                 WHERE id IN (SELECT value FROM json_each(?2)) AND (deleted_at IS NULL) != (?1 IS NULL)",
                params![is_deleted.then(now), Json(ids)],
            )?)
        })
        .await
    }

    /// The chats that are hidden, and since when. The earliest is first.
    pub async fn hidden_chats(&self) -> Result<Vec<(SessionId, UnixTime)>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT id, deleted_at FROM sessions WHERE deleted_at IS NOT NULL ORDER BY deleted_at",
            )?;
            Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Its side questions and tasks, and its earlier parts.
    pub async fn dependants(&self, id: &SessionId) -> Result<Vec<SessionId>> {
        let id = id.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT id FROM sessions WHERE side_of = ?1 OR continued_in = ?1",
            )?;
            Ok(query
                .query_map([id], |row| row.get(0))?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    /// `None` if there is no such chat.
    pub async fn delete_session(&self, id: &SessionId) -> Result<Option<Remains>> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            let mut copies = db.prepare_cached("SELECT id FROM agent_copies WHERE session_id = ?1
                 UNION SELECT id FROM sessions WHERE id = ?1 AND extras ->> '$.has_agent_twin'")?;
            let copies = copies.query_map([&id], |row| row.get(0))?.collect::<Result<_, _>>()?;
            db.execute(
                "INSERT OR IGNORE INTO retired_ids
                 SELECT id FROM sessions WHERE id = ?1 UNION SELECT id FROM agent_copies WHERE session_id = ?1",
                [&id],
            )?;
            let sql = "DELETE FROM sessions WHERE id = ? RETURNING workspace, profile";
            let place = db.query_row(sql, [&id], |row| row.try_into());
            Ok(place.optional()?.map(|(workspace, profile)| Remains { workspace, profile, copies }))
        })
        .await
    }

    /// Chats of ours with no messages and nothing at work.
    pub async fn empty_chats(
        &self,
        profile: String,
        only_untitled: bool,
    ) -> Result<Vec<SessionId>> {
        self.read(move |db| {
            let mut query = db.prepare(
                "SELECT id FROM sessions
                 WHERE message_count = 0 AND source IS NULL AND deleted_at IS NULL AND profile = ?
                    AND (title = 'Untitled' OR NOT ?)
                    AND id NOT IN (SELECT side_of FROM sessions WHERE side_of IS NOT NULL)",
            )?;
            Ok(query
                .query_map(params![profile, only_untitled], |row| row.get(0))?
                .collect::<Result<_, _>>()?)
        })
        .await
    }
}
