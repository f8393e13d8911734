//! Chats that follow a conversation on another of the agent's surfaces.

use rusqlite::{OptionalExtension, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, copies, imports, messages, rewind, sessions};
use crate::model::{Error, ImportedChat, Message, Result, SessionId, UnixTime};

/// What we make of one of the agent's sessions.
pub enum Standing {
    New,
    Mirrored(Mirror),
    /// A chat of ours, the agent's copy of one, or one that was deleted here.
    Ours,
}

#[derive(Debug, Clone)]
pub struct Mirror {
    pub chat: SessionId,
    pub agent_id: String,
    /// What the agent's list said of it when it was last read.
    pub stamp: String,
    pub last_row: u64,
    pub last_row_at: UnixTime,
    /// It holds nothing but what the agent holds.
    pub is_exact: bool,
}

pub struct MirrorChange {
    pub mirror: Mirror,
    /// The chat's version that this was worked out from. `None` makes a new chat.
    pub version: Option<String>,
    /// Messages from this index on are removed first.
    pub keep: Option<u32>,
    pub added: Vec<Message>,
    /// The whole conversation as the agent has shortened it.
    pub condensed: Option<Vec<Message>>,
    /// Its title and figures, and all else for a new chat.
    pub described: ImportedChat,
    pub is_news: bool,
}

impl Store {
    /// Each of the agent's sessions goes by one or more ids.
    pub async fn standings(&self, sessions: Vec<Vec<String>>) -> Result<Vec<Standing>> {
        self.read(move |db| sessions.iter().map(|ids| standing(db, ids)).collect())
            .await
    }

    /// Refused while a turn runs there, and if the chat has changed.
    pub async fn update_mirror(&self, change: MirrorChange) -> Result<()> {
        self.write(Durability::Committed, move |db| update(db, &change))
            .await
    }

    /// The mirrors that hold nothing of the user's own: no turn, no filing and no share.
    pub async fn untouched_mirrors(&self) -> Result<Vec<(SessionId, String)>> {
        self.read(|db| {
            Ok(db
                .prepare(UNTOUCHED)?
                .query_map([], |row| row.try_into())?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Unlike a deleted chat, it returns if the agent lists it again.
    pub async fn drop_mirror(&self, id: SessionId) -> Result<()> {
        self.write(Durability::Committed, move |db| drop_if_untouched(db, &id))
            .await
    }
}

const UNTOUCHED: &str = "SELECT s.id, agent_id FROM mirrors JOIN sessions s ON s.id = session_id
    WHERE is_exact AND NOT (pinned OR archived OR manual_title) AND project_id IS NULL AND deleted_at IS NULL
        AND NOT EXISTS (SELECT 1 FROM drafts WHERE session_id = s.id)
        AND NOT EXISTS (SELECT 1 FROM shares WHERE session_id = s.id)
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE side_of = s.id)";

fn update(db: &Transaction, change: &MirrorChange) -> Result<()> {
    let (mirror, described) = (&change.mirror, &change.described);
    let (id, usage) = (&mirror.chat, &described.usage);
    let is_as_seen = match &change.version {
        Some(version) => {
            let session = sessions::get(db, id)?;
            session.version() == *version && session.active_turn.is_none()
        }
        None => {
            let standing = standing(db, &[id.to_string(), mirror.agent_id.clone()])?;
            matches!(standing, Standing::New) && imports::insert_chat(db, described)?
        }
    };
    if !is_as_seen {
        return Err(Error::chat_has_changed());
    }
    if let Some(keep) = change.keep {
        rewind::remove_from(db, id, keep)?;
    }
    messages::append(db, id, &change.added)?;
    if let Some(condensed) = &change.condensed {
        copies::condense(db, id, sessions::get(db, id)?.message_count, condensed)?;
    }
    db.execute(
        "UPDATE sessions SET title = ?1 WHERE id = ?2 AND title != ?1 AND NOT manual_title
            AND (?3 OR title = 'Untitled')",
        params![described.title, id, mirror.is_exact],
    )?;
    let [input, output] = [usage.input_tokens, usage.output_tokens].map(imports::tokens);
    db.execute(
        "UPDATE sessions SET unread = unread OR ?, input_tokens = max(input_tokens, ?),
            output_tokens = max(output_tokens, ?), cost = nullif(max(coalesce(cost, 0), ?), 0) WHERE id = ?",
        params![change.is_news, input, output, usage.cost.unwrap_or(0.0), id],
    )?;
    put(db, mirror)
}

pub(super) fn drop_if_untouched(db: &Transaction, id: &SessionId) -> Result<()> {
    if db
        .prepare_cached(&format!("{UNTOUCHED} AND s.id = ?"))?
        .exists([id])?
    {
        db.execute("DELETE FROM sessions WHERE id = ?", [id])?;
    }
    Ok(())
}

pub(super) fn put(db: &Transaction, mirror: &Mirror) -> Result<()> {
    db.prepare_cached("REPLACE INTO mirrors VALUES (?, ?, ?, ?, ?, ?)")?
        .execute(params![
            mirror.chat,
            mirror.agent_id,
            mirror.stamp,
            mirror.last_row.cast_signed(),
            mirror.last_row_at,
            mirror.is_exact
        ])?;
    Ok(())
}

pub(super) fn note_own_change(db: &Transaction, chat: &SessionId) -> Result<()> {
    db.prepare_cached("UPDATE mirrors SET is_exact = 0 WHERE session_id = ?")?
        .execute([chat])?;
    Ok(())
}

fn standing(db: &Transaction, ids: &[String]) -> Result<Standing> {
    let mut mirrors = db.prepare_cached(
        "SELECT session_id, agent_id, stamp, last_row, last_row_at, is_exact
         FROM mirrors JOIN sessions ON id = session_id
         WHERE session_id IN (SELECT value FROM json_each(?)) AND deleted_at IS NULL ORDER BY continued_in IS NOT NULL",
    )?;
    let mirror = mirrors.query_row([Json(ids)], |row| {
        let (chat, agent_id, stamp, last_row, last_row_at, is_exact): (_, _, _, i64, _, _) =
            row.try_into()?;
        Ok(Mirror {
            chat,
            agent_id,
            stamp,
            last_row: last_row.unsigned_abs(),
            last_row_at,
            is_exact,
        })
    });
    if let Some(mirror) = mirror.optional()? {
        return Ok(Standing::Mirrored(mirror));
    }
    let mut ours = db.prepare_cached(
        "SELECT 1 FROM json_each(?) AS given WHERE EXISTS (SELECT 1 FROM sessions s WHERE s.id = given.value)
            OR EXISTS (SELECT 1 FROM agent_copies c WHERE c.id = given.value)
            OR EXISTS (SELECT 1 FROM retired_ids r WHERE r.id = given.value)",
    )?;
    Ok(if ours.exists([Json(ids)])? {
        Standing::Ours
    } else {
        Standing::New
    })
}
