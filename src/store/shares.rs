//! Public snapshots. A revoked one is deleted.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, sessions};
use crate::model::{Error, Result, SessionId, Share, ShareToken, SharedMessage, now};

const COLUMNS: &str = "token, title, message_count, created_at, updated_at";
/// A chat's share goes with it, even while the deletion can be undone.
const SERVED: &str =
    "NOT EXISTS (SELECT 1 FROM sessions WHERE id = session_id AND deleted_at IS NOT NULL)";

impl Store {
    /// A chat that is shared already keeps its token.
    pub async fn share(
        &self,
        chat: &SessionId,
        title: String,
        messages: Vec<SharedMessage>,
    ) -> Result<Share> {
        let chat = chat.clone();
        self.write(Durability::Synced, move |db| {
            sessions::get(db, &chat)?;
            let (token, created_at) = of_chat(db, &chat)?.map_or_else(
                || (ShareToken::short(), now()),
                |old| (old.token, old.created_at),
            );
            let share = Share {
                token,
                title,
                message_count: messages.len() as u32,
                created_at,
                updated_at: now(),
            };
            put(db, &share, Some(&chat), &messages).map(|()| share)
        })
        .await
    }

    pub async fn revoke_share(&self, token: ShareToken) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM shares WHERE token = ?", [token])?;
            Ok(())
        })
        .await
    }

    pub async fn shared(&self, token: ShareToken) -> Result<(Share, Vec<SharedMessage>)> {
        self.read(move |db| {
            let sql =
                format!("SELECT {COLUMNS}, messages FROM shares WHERE token = ? AND {SERVED}");
            let found = db.query_row(&sql, [token], |row| {
                Ok((from_row(row)?, row.get::<_, Json<_>>(5)?.0))
            });
            found.optional()?.ok_or(Error::NO_SHARE)
        })
        .await
    }

    /// The newest first.
    pub async fn shares(&self) -> Result<Vec<Share>> {
        self.read(|db| {
            let mut query = db.prepare(&format!(
                "SELECT {COLUMNS} FROM shares WHERE {SERVED} ORDER BY updated_at DESC"
            ))?;
            Ok(query.query_map([], from_row)?.collect::<Result<_, _>>()?)
        })
        .await
    }
}

pub(super) fn of_chat(db: &Transaction, chat: &SessionId) -> Result<Option<Share>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT {COLUMNS} FROM shares WHERE session_id = ?"
    ))?;
    Ok(query.query_row([chat], from_row).optional()?)
}

pub(super) fn put(
    db: &Transaction,
    share: &Share,
    chat: Option<&SessionId>,
    messages: &[SharedMessage],
) -> Result<()> {
    db.execute(
        "REPLACE INTO shares VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            share.token,
            chat,
            share.title,
            share.message_count,
            share.created_at,
            share.updated_at,
            Json(messages)
        ],
    )?;
    Ok(())
}

fn from_row(row: &Row) -> rusqlite::Result<Share> {
    Ok(Share {
        token: row.get(0)?,
        title: row.get(1)?,
        message_count: row.get(2)?,
        created_at: row.get(3)?,
        updated_at: row.get(4)?,
    })
}
