//! Messages that wait for their chat's running turn.
//!
//! The next one starts in the transaction that ends the turn before it, so no crash can strand it.

use rusqlite::{OptionalExtension, Transaction, params};

use super::columns::Json;
use super::{Durability, NewTurn, SessionChanges, Store, TurnRecord, sessions, turns};
use crate::model::{
    Detail, Error, QueueId, QueuedMessage, Result, SendKey, SessionId, TurnId, now,
};

const MAX_QUEUED: u32 = 50;
const IN_ORDER: &str = "FROM queued_messages WHERE session_id = ? AND steering IS NOT 'read'
    ORDER BY urgent_at DESC, position";

/// Where a message ended up.
pub enum Placed {
    Started(TurnRecord),
    /// Its key had already started this turn.
    AlreadyStarted(TurnId),
    Waiting {
        id: QueueId,
        behind: Option<TurnId>,
    },
}

impl Store {
    pub async fn queue(&self, chat: &SessionId) -> Result<Vec<QueuedMessage>> {
        let chat = chat.clone();
        self.read(move |db| list(db, &chat)).await
    }

    /// Starts the turn if the chat is idle, and queues its prompt otherwise.
    pub async fn begin_or_queue(&self, new: NewTurn) -> Result<Placed> {
        self.write(Durability::Synced, move |db| {
            let session = sessions::get(db, &new.session_id)?;
            if let Some(turn) = turns::find_repeat(db, &new)? {
                return Ok(Placed::AlreadyStarted(turn.id));
            }
            let (key, behind) = (
                new.key.as_ref().map(SendKey::as_str),
                session.active_turn.as_ref(),
            );
            let sql = "SELECT id, text FROM queued_messages WHERE session_id = ? AND send_key = ?";
            let earlier: Option<(QueueId, String)> = db
                .query_row(sql, params![session.id, key], |row| row.try_into())
                .optional()?;
            let id = match earlier {
                Some((id, text)) => turns::check_same_message(Some(&text), &new).map(|()| id)?,
                None if behind.is_none() => {
                    return turns::insert(db, &session, &new).map(Placed::Started);
                }
                None => push(db, &new)?,
            };
            Ok(Placed::Waiting {
                id,
                behind: behind.map(|turn| turn.id.clone()),
            })
        })
        .await
    }

    /// Moves a message to the front, from where it is sent however the running turn ends.
    pub async fn make_urgent(&self, chat: &SessionId, id: QueueId) -> Result<Placed> {
        let chat = chat.clone();
        self.write(Durability::Synced, move |db| {
            let sql = "UPDATE queued_messages SET urgent_at = ?
                       WHERE session_id = ? AND id = ? AND steering IS NOT 'read'";
            still_queued(db.execute(sql, params![now(), chat, id])?)?;
            match sessions::get(db, &chat)?.active_turn {
                Some(turn) => Ok(Placed::Waiting {
                    id,
                    behind: Some(turn.id),
                }),
                None => Ok(start_next(db, &chat, true)?
                    .map_or(Placed::Waiting { id, behind: None }, Placed::Started)),
            }
        })
        .await
    }

    /// Locks a waiting message of plain text for steering, and returns its text.
    pub async fn begin_steering(&self, chat: &SessionId, id: QueueId) -> Result<Option<String>> {
        let chat = chat.clone();
        self.write(Durability::Synced, move |db| {
            let sql = "UPDATE queued_messages SET steering = 'sent'
                       WHERE session_id = ? AND id = ? AND steering IS NULL AND detail = '{}' RETURNING text";
            Ok(db.query_row(sql, params![chat, id], |row| row.get(0)).optional()?)
        })
        .await
    }

    pub async fn cancel_steering(&self, id: QueueId) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute(
                "UPDATE queued_messages SET steering = NULL WHERE id = ? AND steering = 'sent'",
                [id],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn edit_queued(
        &self,
        chat: &SessionId,
        id: QueueId,
        text: String,
        expanded: Option<String>,
    ) -> Result<()> {
        let chat = chat.clone();
        self.write(Durability::Synced, move |db| {
            let sql =
                "UPDATE queued_messages SET text = ?, detail = json_patch(detail, json_object('expanded', ?))
                       WHERE session_id = ? AND id = ? AND steering IS NULL";
            still_queued(db.execute(sql, params![text, expanded, chat, id])?)
        })
        .await
    }

    pub async fn remove_queued(&self, chat: &SessionId, id: QueueId) -> Result<()> {
        let chat = chat.clone();
        self.write(Durability::Synced, move |db| {
            let sql =
                "DELETE FROM queued_messages WHERE session_id = ? AND id = ? AND steering IS NULL";
            still_queued(db.execute(sql, params![chat, id])?)
        })
        .await
    }
}

/// Opens the turn of the first message. After a stop or a failure only an urgent one goes on, since
/// the others were written for a reply that never came.
pub(super) fn start_next(
    db: &Transaction,
    chat: &SessionId,
    has_completed: bool,
) -> Result<Option<TurnRecord>> {
    let sql = format!("SELECT id, send_key, text, detail, urgent_at IS NOT NULL {IN_ORDER}");
    type Row = (QueueId, Option<String>, String, Json<Detail>, bool);
    let first: Option<Row> = db
        .query_row(&sql, [chat], |row| row.try_into())
        .optional()?;
    let Some((id, key, prompt, Json(detail), _)) =
        first.filter(|(.., is_urgent)| has_completed || *is_urgent)
    else {
        return Ok(None);
    };
    db.execute("DELETE FROM queued_messages WHERE id = ?", [id])?;
    let new = NewTurn {
        session_id: chat.clone(),
        prompt,
        detail,
        key: key.map(SendKey::try_from).transpose()?,
        changes: SessionChanges::default(),
        replaces: None,
    };
    turns::insert(db, &sessions::get(db, chat)?, &new).map(Some)
}

pub(super) fn mark_read(db: &Transaction, id: &QueueId) -> Result<()> {
    db.execute(
        "UPDATE queued_messages SET steering = 'read' WHERE id = ?",
        [id],
    )?;
    Ok(())
}

/// Steering that the model never read becomes an ordinary message.
pub(super) fn take_back_steering(db: &Transaction, chat: &SessionId) -> Result<()> {
    let sql =
        "UPDATE queued_messages SET steering = NULL WHERE session_id = ? AND steering = 'sent'";
    db.execute(sql, [chat])?;
    Ok(())
}

/// A message that is sent directly must not be sent again from the queue.
pub(super) fn forget_key(db: &Transaction, chat: &SessionId, key: Option<&str>) -> Result<()> {
    db.execute(
        "DELETE FROM queued_messages WHERE session_id = ? AND send_key = ?",
        params![chat, key],
    )?;
    Ok(())
}

fn list(db: &Transaction, chat: &SessionId) -> Result<Vec<QueuedMessage>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id, text, queued_at, detail, steering IS NOT NULL {IN_ORDER}"
    ))?;
    let rows = query.query_map([chat], |row| {
        Ok(QueuedMessage {
            id: row.get(0)?,
            text: row.get(1)?,
            at: row.get(2)?,
            attachments: row.get::<_, Json<Detail>>(3)?.0.attachments,
            is_steering: row.get(4)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

fn push(db: &Transaction, new: &NewTurn) -> Result<QueueId> {
    let waiting: u32 = db.query_row(
        &format!("SELECT count(*) {IN_ORDER}"),
        [&new.session_id],
        |row| row.get(0),
    )?;
    if waiting >= MAX_QUEUED {
        return Err(Error::Conflict(format!(
            "{MAX_QUEUED} messages are already waiting in this chat."
        )));
    }
    let id = QueueId::random();
    db.execute(
        "INSERT INTO queued_messages (id, session_id, send_key, text, detail, queued_at)
         VALUES (?, ?, ?, ?, ?, ?)",
        params![
            id,
            new.session_id,
            new.key.as_ref().map(SendKey::as_str),
            new.prompt,
            Json(&new.detail),
            now()
        ],
    )?;
    Ok(id)
}

fn still_queued(changed_rows: usize) -> Result<()> {
    match changed_rows {
        0 => Err(Error::Conflict(
            "That message has already been sent or removed.".into(),
        )),
        _ => Ok(()),
    }
}
