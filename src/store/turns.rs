use rusqlite::{OptionalExtension, Row, Transaction, params};
use serde_json::Value;

use super::{
    Cut, Durability, SeenPrompt, SessionChanges, Store, copies, messages, mirrors, queue, rewind,
    sessions,
};
use crate::model::{
    AgentCopy, Detail, Error, Message, Result, Role, SendKey, Session, SessionId, Title, TurnId,
    UnixTime, now,
};

const SELECT: &str = "SELECT id, session_id, prompt_idx, started_at, bookmark FROM turns";
const SET_BOOKMARK: &str = "UPDATE turns SET bookmark = ? WHERE id = ?";

#[derive(Debug, Clone)]
pub struct TurnRecord {
    pub id: TurnId,
    pub session_id: SessionId,
    pub prompt_idx: u32,
    pub started_at: UnixTime,
    /// The transport's note of where the turn runs. Without one, the prompt was never sent.
    pub bookmark: Option<Value>,
}

impl TurnRecord {
    /// Where the turn's reply starts in the transcript.
    pub fn reply_idx(&self) -> u32 {
        self.prompt_idx + 1
    }
}

pub struct NewTurn {
    pub session_id: SessionId,
    pub prompt: String,
    pub detail: Detail,
    pub key: Option<SendKey>,
    pub changes: SessionChanges,
    /// The prompt that this one takes the place of, along with everything after it.
    pub replaces: Option<SeenPrompt>,
}

pub struct Begun {
    pub turn: TurnRecord,
    pub session: Session,
    /// The key was seen before, and `turn` is the one that it started then.
    pub is_repeat: bool,
}

impl Store {
    /// Stores the prompt and opens its turn.
    pub async fn begin_turn(&self, new: NewTurn) -> Result<Begun> {
        self.write(Durability::Synced, move |db| {
            let session = sessions::get(db, &new.session_id)?;
            let earlier = find_repeat(db, &new)?;
            let is_repeat = earlier.is_some();
            let turn = match (earlier, &session.active_turn) {
                (Some(turn), _) => turn,
                (None, Some(active)) => return Err(Error::Busy(active.id.clone())),
                (None, None) => insert(db, &session, &new)?,
            };
            Ok(Begun {
                turn,
                session: sessions::get(db, &new.session_id)?,
                is_repeat,
            })
        })
        .await
    }

    /// Opens a turn that the agent has already begun, in the chat as it was in `seen`.
    pub async fn adopt_turn(
        &self,
        seen: &Session,
        new: NewTurn,
        bookmark: Value,
        copy: Option<AgentCopy>,
    ) -> Result<TurnRecord> {
        let version = seen.version();
        self.write(Durability::Synced, move |db| {
            let session = sessions::get(db, &new.session_id)?;
            if session.version() != version || session.active_turn.is_some() {
                return Err(Error::chat_has_changed());
            }
            let turn = TurnRecord {
                bookmark: Some(bookmark),
                ..insert(db, &session, &new)?
            };
            db.execute(SET_BOOKMARK, params![turn.bookmark, turn.id])?;
            copy.iter()
                .try_for_each(|copy| copies::take(db, &session.id, copy))?;
            Ok(turn)
        })
        .await
    }

    pub async fn turn(&self, id: &TurnId) -> Result<Option<TurnRecord>> {
        let id = id.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
            Ok(query.query_row([id], from_row).optional()?)
        })
        .await
    }

    /// The first turn of a chat that began after a time.
    pub async fn turn_after(&self, chat: &SessionId, time: UnixTime) -> Result<Option<TurnRecord>> {
        let chat = chat.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!(
                "{SELECT} WHERE session_id = ? AND started_at > ? ORDER BY started_at LIMIT 1"
            ))?;
            Ok(query.query_row(params![chat, time], from_row).optional()?)
        })
        .await
    }

    pub async fn last_turn(&self, chat: &SessionId) -> Result<Option<TurnRecord>> {
        let chat = chat.clone();
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!(
                "{SELECT} WHERE session_id = ? ORDER BY started_at DESC LIMIT 1"
            ))?;
            Ok(query.query_row([chat], from_row).optional()?)
        })
        .await
    }

    pub async fn open_turns(&self) -> Result<Vec<TurnRecord>> {
        self.read(|db| {
            let mut query = db.prepare(&format!("{SELECT} WHERE ended_at IS NULL"))?;
            Ok(query.query_map([], from_row)?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// `copy` is the agent's session that the turn is about to go into.
    pub async fn set_bookmark(
        &self,
        turn: &TurnRecord,
        bookmark: Option<Value>,
        copy: AgentCopy,
    ) -> Result<()> {
        let (id, chat) = (turn.id.clone(), turn.session_id.clone());
        self.write(Durability::Synced, move |db| {
            db.execute(SET_BOOKMARK, params![bookmark, id])?;
            copies::take(db, &chat, &copy)
        })
        .await
    }
}

pub(super) fn find_repeat(db: &Transaction, new: &NewTurn) -> Result<Option<TurnRecord>> {
    let Some(key) = &new.key else {
        return Ok(None);
    };
    let sql = format!("{SELECT} WHERE session_id = ? AND send_key = ?");
    let found = db.query_row(&sql, params![new.session_id, key.as_str()], from_row);
    let Some(turn) = found.optional()? else {
        return Ok(None);
    };
    let stored = messages::read(db, &turn.session_id, turn.prompt_idx..turn.prompt_idx + 1)?;
    check_same_message(stored.first().map(|message| &*message.content), new)?;
    Ok(Some(turn))
}

/// `stored` is the message that the key was first used for, if it is still there.
pub(super) fn check_same_message(stored: Option<&str>, new: &NewTurn) -> Result<()> {
    match stored == Some(&new.prompt) {
        true => Ok(()),
        false => Err(Error::Conflict(
            "This idempotency key belongs to a different message, or to one that was since changed or removed".into(),
        )),
    }
}

pub(super) fn insert(db: &Transaction, session: &Session, new: &NewTurn) -> Result<TurnRecord> {
    session.check_writable()?;
    mirrors::note_own_change(db, &session.id)?;
    let mut prompt_idx = session.message_count;
    if let Some(prompt) = new.replaces {
        prompt_idx -= rewind::apply(db, session, Cut::From(prompt))?.count;
    }
    let turn = TurnRecord {
        id: TurnId::random(),
        session_id: session.id.clone(),
        prompt_idx,
        started_at: now(),
        bookmark: None,
    };
    sessions::update(db, &session.id, &new.changes)?;
    let prompt = Message {
        detail: new.detail.clone(),
        ..Message::new(Role::User, &new.prompt, turn.started_at)
    };
    messages::append(db, &session.id, &[prompt])?;
    db.execute(
        "UPDATE sessions SET continued_in = NULL WHERE id = ? AND continued_in IS NOT NULL",
        [&session.id],
    )?;
    if session.title.is_untitled() {
        let file = new
            .detail
            .attachments
            .first()
            .filter(|_| new.prompt.is_empty());
        let title = Title::from_prompt(file.map_or(&new.prompt, |file| &file.name));
        db.execute(
            "UPDATE sessions SET title = ? WHERE id = ?",
            params![title, session.id],
        )?;
    }
    let key = new.key.as_ref().map(SendKey::as_str);
    queue::forget_key(db, &session.id, key)?;
    db.execute(
        "INSERT INTO turns (id, session_id, send_key, prompt_idx, started_at) VALUES (?, ?, ?, ?, ?)",
        params![turn.id, session.id, key, prompt_idx, turn.started_at],
    )?;
    Ok(turn)
}

fn from_row(row: &Row) -> rusqlite::Result<TurnRecord> {
    Ok(TurnRecord {
        id: row.get(0)?,
        session_id: row.get(1)?,
        prompt_idx: row.get(2)?,
        started_at: row.get(3)?,
        bookmark: row.get(4)?,
    })
}
