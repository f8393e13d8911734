//! Push subscriptions and the ntfy topic.

use rusqlite::{Row, params};

use super::columns::Json;
use super::{Durability, Store};
use crate::model::{Error, Recipient, Result, UnixTime, now};

const MAX_RECIPIENTS: u32 = 50;
/// A login that has run out is deleted only at the next sign-in.
const IS_CURRENT: &str =
    "NOT EXISTS (SELECT 1 FROM logins l WHERE l.id = login_id AND l.expires_at <= ?)";

impl Store {
    pub async fn recipients(&self) -> Result<Vec<Recipient>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT id, name, login_id, granted_by, channel, choices, language, app_url, sent_at, failure
                 FROM recipients WHERE {IS_CURRENT} ORDER BY name, id"
            ))?;
            Ok(query.query_map([now()], recipient)?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Takes the place of any that has its id or its address.
    pub async fn save_recipient(&self, new: Recipient) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute(
                &format!("DELETE FROM recipients WHERE NOT ({IS_CURRENT})"),
                [now()],
            )?;
            db.execute(
                "REPLACE INTO recipients VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                params![
                    new.id,
                    new.name,
                    new.login_id,
                    Json(&new.grant),
                    new.channel.url(),
                    Json(&new.channel),
                    Json(new.choices),
                    new.language,
                    new.app_url,
                    new.sent_at,
                    new.failure
                ],
            )?;
            let count: u32 =
                db.query_row("SELECT count(*) FROM recipients", [], |row| row.get(0))?;
            match count > MAX_RECIPIENTS {
                true => Err(Error::Conflict(format!(
                    "{MAX_RECIPIENTS} devices get notifications already. Remove one first."
                ))),
                false => Ok(()),
            }
        })
        .await
    }

    /// By address, since the device may have a new one by now.
    pub async fn remove_recipient(&self, url: String) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM recipients WHERE url = ?", [url])?;
            Ok(())
        })
        .await
    }

    pub async fn set_recipient_removed(&self, id: String, is_removed: bool) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            let latest = "SELECT id FROM removed_recipients ORDER BY rowid DESC LIMIT ?";
            db.execute(
                &format!("DELETE FROM removed_recipients WHERE id = ? OR id NOT IN ({latest})"),
                params![id, MAX_RECIPIENTS],
            )?;
            db.execute(
                "INSERT INTO removed_recipients SELECT ? WHERE ?",
                params![id, is_removed],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn is_recipient_removed(&self, id: String) -> Result<bool> {
        self.read(move |db| {
            Ok(db
                .prepare("SELECT 1 FROM removed_recipients WHERE id = ?")?
                .exists([id])?)
        })
        .await
    }

    /// Notes how an attempt went. A subscription that has done nothing but fail since `given_up_at` is removed.
    pub async fn note_delivery(
        &self,
        url: String,
        failure: Option<String>,
        given_up_at: UnixTime,
    ) -> Result<()> {
        self.write(Durability::Committed, move |db| {
            db.execute(
                "UPDATE recipients SET failure = ?2, sent_at = iif(?2 IS NULL, ?3, sent_at),
                    failing_since = iif(?2 IS NULL, NULL, coalesce(failing_since, ?3)) WHERE url = ?1",
                params![url, failure, now()],
            )?;
            db.execute(
                "DELETE FROM recipients WHERE url = ? AND failing_since < ? AND channel -> 'push' IS NOT NULL",
                params![url, given_up_at],
            )?;
            Ok(())
        })
        .await
    }
}

fn recipient(row: &Row) -> rusqlite::Result<Recipient> {
    Ok(Recipient {
        id: row.get(0)?,
        name: row.get(1)?,
        login_id: row.get(2)?,
        grant: row.get::<_, Json<_>>(3)?.0,
        channel: row.get::<_, Json<_>>(4)?.0,
        choices: row.get::<_, Json<_>>(5)?.0,
        language: row.get(6)?,
        app_url: row.get(7)?,
        sent_at: row.get(8)?,
        failure: row.get(9)?,
    })
}
