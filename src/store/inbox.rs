//! Reading the inbox, and marking it as read.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, sessions};
use crate::model::{Detail, Error, InboxItem, Outcome, Result, Session, SessionId, UnixTime, now};

const LISTED_LENGTH: u32 = 1_500;
const MAX_REPLIES: u32 = 100;
const MAX_READ_ITEMS: u32 = 100;

/// Chats with a reply that nobody has seen. The session of a job's run is left to the job's own item.
const UNSEEN: &str = "FROM sessions WHERE unread AND deleted_at IS NULL AND NOT archived AND continued_in IS NULL
    AND source IS NOT 'cron' AND message_count > 0 AND (side_of IS NULL OR side_kind = '\"task\"' AND NOT side_reported)
    AND NOT EXISTS (SELECT 1 FROM turns WHERE session_id = sessions.id AND ended_at IS NULL)";
const SELECT: &str = "SELECT inbox.id, inbox.profile, kind, job_id, job_name, s.id, s.title, at, read_at IS NOT NULL,
        substr(text, 1, ?1), length(text) > ?1, posting IS NOT NULL
    FROM inbox LEFT JOIN sessions s ON s.id = session_id AND deleted_at IS NULL";

pub struct UnseenReply {
    pub chat: Session,
    pub at: UnixTime,
    /// Its start, or why it failed.
    pub text: String,
    pub has_failed: bool,
}

/// What is to be marked.
#[derive(Debug, Default)]
pub struct Marked {
    pub items: Vec<i64>,
    pub chats: Vec<SessionId>,
    /// Also all that had arrived by then.
    pub until: Option<UnixTime>,
}

impl Store {
    /// How many replies, messages and jobs have news, and a text that differs whenever that news does.
    pub async fn unread_tally(&self) -> Result<(u32, String)> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT replies.count + items.count,
                    concat_ws(' ', replies.count, replies.stamp, items.count, items.stamp) FROM
                 (SELECT count(*) AS count, total(last_message_at) AS stamp {UNSEEN}) AS replies,
                 (SELECT count(DISTINCT coalesce(profile || ' ' || kind || ' ' || job_id, id)) AS count,
                    total(received_at) + total(is_polled) AS stamp
                  FROM inbox WHERE read_at IS NULL) AS items"
            ))?;
            Ok(query.query_row([], |row| row.try_into())?)
        })
        .await
    }

    /// The newest first.
    pub async fn unseen_replies(&self) -> Result<Vec<UnseenReply>> {
        self.read(|db| {
            let sql = format!("SELECT id {UNSEEN} ORDER BY last_message_at DESC LIMIT ?");
            let mut chats = db.prepare_cached(&sql)?;
            let ids = chats.query_map([MAX_REPLIES], |row| row.get(0))?;
            ids.map(|id| unseen_reply(db, &id?)).collect()
        })
        .await
    }

    /// All that is unread, or the latest of what is read. The newest first.
    pub async fn inbox_items(&self, is_read: bool) -> Result<Vec<InboxItem>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!(
                "{SELECT} WHERE (read_at IS NOT NULL) = ?2 ORDER BY at DESC LIMIT iif(?2, ?3, -1)"
            ))?;
            let items = query.query_map(params![LISTED_LENGTH, is_read, MAX_READ_ITEMS], item)?;
            Ok(items.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// With its whole text.
    pub async fn inbox_item(&self, id: i64) -> Result<InboxItem> {
        self.read(move |db| {
            let found = db.query_row(
                &format!("{SELECT} WHERE inbox.id = ?2"),
                params![i32::MAX, id],
                item,
            );
            found
                .optional()?
                .ok_or(Error::NotFound("The inbox no longer has that."))
        })
        .await
    }

    pub async fn mark_inbox(&self, marked: Marked, is_read: bool) -> Result<()> {
        self.write(Durability::Committed, move |db| {
            let until = marked.until.filter(|_| is_read);
            db.execute(
                "UPDATE inbox SET read_at = ?1
                 WHERE (read_at IS NULL) != (?1 IS NULL)
                    AND (id IN (SELECT value FROM json_each(?2)) OR received_at <= ?3)",
                params![is_read.then(now), Json(marked.items), until],
            )?;
            db.execute(
                &format!(
                    "UPDATE sessions SET unread = ?
                     WHERE id IN (SELECT value FROM json_each(?) UNION SELECT id {UNSEEN} AND last_message_at <= ?)"
                ),
                params![!is_read, Json(marked.chats), until],
            )?;
            Ok(())
        })
        .await
    }
}

fn unseen_reply(db: &Transaction, id: &SessionId) -> Result<UnseenReply> {
    let chat = sessions::get(db, id)?;
    // What was posted to the chat since has an item of its own.
    let mut last = db.prepare_cached(
        "SELECT created_at, substr(content, 1, ?2), detail FROM messages AS own
         WHERE session_id = ?1 AND role = 'assistant' AND NOT EXISTS (
            SELECT 1 FROM messages WHERE session_id = ?1 AND idx = own.idx - 1 AND detail ->> '$.aside' = 'delivery')
         ORDER BY idx DESC",
    )?;
    let row = last.query_row(params![id, LISTED_LENGTH], |row| row.try_into());
    let no_reply = (chat.last_message_at, String::new(), Json(Detail::default()));
    let (at, text, Json(detail)) = row.optional()?.unwrap_or(no_reply);
    let (text, has_failed) = match detail.ending.map(|ending| ending.outcome) {
        Some(Outcome::Failed(failure)) => (failure.message, true),
        _ => (text, false),
    };
    Ok(UnseenReply {
        chat,
        at,
        text,
        has_failed,
    })
}

fn item(row: &Row) -> rusqlite::Result<InboxItem> {
    Ok(InboxItem {
        id: row.get(0)?,
        profile: row.get(1)?,
        kind: row.get(2)?,
        job: row.get(3)?,
        job_name: row.get(4)?,
        chat: row.get::<_, Option<_>>(5)?.zip(row.get(6)?),
        at: row.get(7)?,
        is_read: row.get(8)?,
        text: row.get(9)?,
        is_cut: row.get(10)?,
        joins_chat: row.get(11)?,
    })
}
