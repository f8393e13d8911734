//! Going back in a chat: cutting its end off, or copying its start into a new chat.

use rusqlite::{OptionalExtension, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, messages, mirrors, sessions};
use crate::model::{
    Error, Extras, Message, Result, Role, Session, SessionId, Title, UnixTime, now,
};

/// A prompt as a window saw it. Its index alone could name another one after an edit elsewhere.
#[derive(Debug, Clone, Copy)]
pub struct SeenPrompt {
    pub idx: u32,
    pub at: UnixTime,
}

/// What to remove from the end of a chat.
#[derive(Debug, Clone, Copy)]
pub enum Cut {
    AllBut(u32),
    From(SeenPrompt),
    LastExchange,
    /// The title, the queue and what was allowed for the session too.
    Everything,
}

#[derive(Debug, Clone)]
pub struct Removed {
    pub count: u32,
    pub first: Option<Message>,
}

impl Store {
    /// Refused while a turn runs.
    pub async fn cut(&self, id: &SessionId, cut: Cut) -> Result<Removed> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            let session = sessions::get(db, &id)?;
            match session.active_turn {
                Some(turn) => Err(Error::Busy(turn.id)),
                None => apply(db, &session, cut),
            }
        })
        .await
    }

    /// A new chat with the first `keep` finished messages of `source`, or all of them.
    pub async fn branch(
        &self,
        source: &SessionId,
        keep: Option<u32>,
        title: Option<Title>,
    ) -> Result<Session> {
        let source = source.clone();
        self.write(Durability::Synced, move |db| {
            let parent = sessions::get(db, &source)?;
            let is_named = title.is_some();
            let title = title.unwrap_or_else(|| parent.title.of_branch());
            let id = copy_start(db, &parent, keep, title)?.id;
            db.execute(
                "UPDATE sessions SET manual_title = ? WHERE id = ?",
                params![is_named, id],
            )?;
            sessions::get(db, &id)
        })
        .await
    }

    /// A chat of its own with all the finished messages of `source`. It is never read-only.
    pub async fn duplicate(&self, source: &SessionId, profile: String) -> Result<Session> {
        let source = source.clone();
        self.write(Durability::Synced, move |db| {
            let original = sessions::get(db, &source)?;
            // The Python WebUI has not stored such a chat yet, and its clients expect this.
            let is_changed = original.archived
                || original.pinned
                || original.updated_at != original.created_at
                || db
                    .prepare("SELECT 1 FROM drafts WHERE session_id = ?")?
                    .exists([&source])?;
            if original.message_count == 0 && original.title.is_untitled() && !is_changed {
                return Err(Error::NO_SESSION);
            }
            let id = copy_start(db, &original, None, original.title.of_copy())?.id;
            db.execute(
                "UPDATE sessions SET parent_id = NULL, manual_title = 1, profile = ?1,
                    (input_tokens, output_tokens, cost) =
                        (SELECT input_tokens, output_tokens, cost FROM sessions WHERE id = ?2)
                 WHERE id = ?3",
                params![profile, source, id],
            )?;
            sessions::get(db, &id)
        })
        .await
    }
}

pub(super) fn copy_start(
    db: &Transaction,
    parent: &Session,
    keep: Option<u32>,
    title: Title,
) -> Result<Session> {
    let id = SessionId::random();
    let extras = Extras {
        personality: parent.extras.personality.clone(),
        personality_prompt: parent.extras.personality_prompt.clone(),
        toolsets: parent.extras.toolsets.clone(),
        ..Extras::default()
    };
    let finished = parent.message_count - u32::from(parent.active_turn.is_some());
    let keep = keep.map_or(finished, |keep| keep.min(finished));
    db.execute(
        "INSERT INTO sessions (id, parent_id, title, workspace, worktree, model, model_provider, effort,
            project_id, profile, extras, created_at, updated_at, last_message_at)
         SELECT ?1, id, ?2, workspace, worktree, model, model_provider, effort, project_id, profile, ?5, ?3, ?3, ?3
         FROM sessions WHERE id = ?4",
        params![id, title, now(), parent.id, Json(extras)],
    )?;
    let copies = [
        "INSERT INTO messages (session_id, idx, role, created_at, detail, content)
         SELECT ?1, idx, role, created_at, detail, content FROM messages
         WHERE session_id = ?2 AND idx < ?3",
        "INSERT INTO condensed_histories SELECT ?1, next_idx, messages FROM condensed_histories
         WHERE session_id = ?2 AND next_idx <= ?3",
    ];
    for sql in copies {
        db.execute(sql, params![id, parent.id, keep])?;
    }
    recount(db, &id, keep)?;
    sessions::get(db, &id)
}

pub(super) fn apply(db: &Transaction, session: &Session, cut: Cut) -> Result<Removed> {
    let (id, end) = (&session.id, session.message_count);
    session.check_writable()?;
    mirrors::note_own_change(db, id)?;
    let start = match cut {
        Cut::AllBut(keep) => keep.min(end),
        Cut::From(prompt) => prompt.idx.min(end),
        Cut::Everything => 0,
        Cut::LastExchange => {
            let sql =
                "SELECT idx FROM messages WHERE session_id = ? AND role = 'user' ORDER BY idx DESC";
            db.query_row(sql, [id], |row| row.get(0))
                .optional()?
                .unwrap_or(end)
        }
    };
    let first = messages::read(db, id, start..start + 1)?.pop();
    match cut {
        Cut::From(seen)
            if !first
                .as_ref()
                .is_some_and(|row| row.role == Role::User && row.at == seen.at) =>
        {
            return Err(Error::chat_has_changed());
        }
        Cut::Everything => {
            let sql =
                "UPDATE sessions SET title = ?, manual_title = 0, generated_title = 0 WHERE id = ?";
            db.execute(sql, params![Title::untitled(), id])?;
            db.execute("DELETE FROM queued_messages WHERE session_id = ?", [id])?;
            db.execute("DELETE FROM grants WHERE session_id = ?", [id])?;
        }
        _ => {}
    }
    if first.is_some() {
        remove_from(db, id, start)?;
    }
    Ok(Removed {
        count: end - start,
        first,
    })
}

pub(super) fn remove_from(db: &Transaction, id: &SessionId, start: u32) -> Result<()> {
    let statements = [
        "DELETE FROM messages WHERE session_id = ?1 AND idx >= ?2",
        "DELETE FROM condensed_histories WHERE session_id = ?1 AND next_idx > ?2",
        "UPDATE agent_copies SET next_idx = NULL WHERE session_id = ?1 AND next_idx > ?2",
        // A removed reply must not be readable from its stream. The ending holds none of its text.
        "DELETE FROM journal WHERE turn_id IN (SELECT id FROM turns WHERE session_id = ?1 AND prompt_idx >= ?2)
            AND seq < (SELECT max(seq) FROM journal AS own WHERE own.turn_id = journal.turn_id)",
    ];
    for sql in statements {
        db.execute(sql, params![id, start])?;
    }
    recount(db, id, start)
}

fn recount(db: &Transaction, id: &SessionId, count: u32) -> Result<()> {
    db.execute(
        "UPDATE sessions SET message_count = ?2, revision = revision + 1, context = NULL, goal = NULL, updated_at = ?3,
            user_message_count = (SELECT count(*) FROM messages
                WHERE session_id = ?1 AND role = 'user' AND detail ->> '$.aside' IS NULL) WHERE id = ?1",
        params![id, count, now()],
    )?;
    Ok(())
}
