//! Side questions and background tasks. Each is a chat of one turn that the list leaves out.

use rusqlite::params;

use super::columns::Json;
use super::{Durability, NewTurn, Store, TurnRecord, rewind, sessions, turns};
use crate::model::{Error, Result, SessionId, Title, UnixTime};

pub const MAX_SIDES: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SideKind {
    /// Knows the chat so far.
    Question,
    /// Starts from nothing.
    Task,
}

#[derive(Debug, Clone)]
pub struct Side {
    pub id: SessionId,
    pub kind: SideKind,
    pub prompt: String,
    pub reply_idx: u32,
    pub ended_at: Option<UnixTime>,
    pub is_reported: bool,
}

impl Store {
    /// Opens `new` beside its chat, not in it.
    pub async fn begin_side(&self, kind: SideKind, mut new: NewTurn) -> Result<TurnRecord> {
        self.write(Durability::Synced, move |db| {
            let parent = sessions::get(db, &new.session_id)?;
            let sql = "SELECT count(*) FROM sessions WHERE side_of = ?";
            if db.query_row(sql, [&parent.id], |row| row.get::<_, u32>(0))? >= MAX_SIDES {
                return Err(Error::Conflict(format!(
                    "This chat has {MAX_SIDES} side questions and background tasks running. Wait for one, or stop it."
                )));
            }
            let keep = (kind == SideKind::Task).then_some(0);
            let side = rewind::copy_start(db, &parent, keep, Title::from_prompt(&new.prompt))?;
            db.execute(
                "UPDATE sessions SET side_of = ?, side_kind = ?, manual_title = 1 WHERE id = ?",
                params![parent.id, Json(kind), side.id],
            )?;
            new.session_id = side.id.clone();
            turns::insert(db, &side, &new)
        })
        .await
    }

    /// Oldest first.
    pub async fn sides(&self, chat: &SessionId) -> Result<Vec<Side>> {
        let chat = chat.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT s.id, side_kind, content, prompt_idx, ended_at, side_reported FROM sessions s
                 JOIN turns t ON t.rowid = (SELECT min(rowid) FROM turns WHERE session_id = s.id)
                 JOIN messages m ON m.session_id = s.id AND idx = prompt_idx
                 WHERE side_of = ? ORDER BY s.created_at",
            )?;
            let sides = query.query_map([chat], |row| {
                Ok(Side {
                    id: row.get(0)?,
                    kind: row.get::<_, Json<_>>(1)?.0,
                    prompt: row.get(2)?,
                    reply_idx: row.get::<_, u32>(3)? + 1,
                    ended_at: row.get(4)?,
                    is_reported: row.get(5)?,
                })
            })?;
            Ok(sides.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Returns whether this call was the first to report it.
    pub async fn mark_reported(&self, side: &SessionId) -> Result<bool> {
        let side = side.clone();
        self.write(Durability::Synced, move |db| {
            let sql = "UPDATE sessions SET side_reported = 1 WHERE id = ? AND NOT side_reported";
            Ok(db.execute(sql, [side])? > 0)
        })
        .await
    }

    /// Makes it an ordinary chat.
    pub async fn keep_side(&self, side: &SessionId) -> Result<()> {
        let side = side.clone();
        self.write(Durability::Synced, move |db| {
            sessions::get(db, &side)?;
            db.execute(
                "UPDATE sessions SET side_of = NULL, side_kind = NULL WHERE id = ?",
                [side],
            )?;
            Ok(())
        })
        .await
    }
}
