//! The stored password and the passkeys.

use rusqlite::{Transaction, params};

use super::logins::remove_devices_except;
use super::{Durability, Store, set_value, value};
use crate::model::{PasskeyRecord, Result, now};

pub(super) const PASSWORD_HASH: &str = "password_hash";
/// A hash of the configured password at the last start, or empty if there was none.
pub const LAST_CONFIGURED: &str = "last_configured_password";

pub struct Credentials {
    pub password_hash: Option<String>,
    pub passkeys: u32,
}

impl Store {
    pub async fn credentials(&self) -> Result<Credentials> {
        self.read(credentials).await
    }

    /// Whether the last server on this database had a password in its settings.
    pub async fn started_with_configured_password(&self) -> Result<bool> {
        Ok(self
            .value(LAST_CONFIGURED)
            .await?
            .is_some_and(|hash| !hash.is_empty()))
    }

    /// Sets or removes the password, and signs out every device but `kept`.
    pub async fn set_password_hash(
        &self,
        hash: Option<String>,
        kept: Option<String>,
    ) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            set_value(db, PASSWORD_HASH, &hash.unwrap_or_default())?;
            remove_devices_except(db, kept)
        })
        .await
    }

    /// The oldest first.
    pub async fn passkeys(&self) -> Result<Vec<PasskeyRecord>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT id, label, rp_id, credential, created_at, last_used_at FROM passkeys ORDER BY created_at",
            )?;
            let records = query.query_map([], |row| {
                let (id, label, rp_id, credential, created_at, last_used_at) = row.try_into()?;
                Ok(PasskeyRecord { id, label, rp_id, credential, created_at, last_used_at })
            })?;
            Ok(records.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// False if it is there already.
    pub async fn add_passkey(&self, passkey: PasskeyRecord) -> Result<bool> {
        self.write(Durability::Synced, move |db| insert_passkey(db, &passkey))
            .await
    }

    /// False if it has been removed.
    pub async fn note_passkey_use(
        &self,
        id: String,
        rp_id: String,
        credential: String,
    ) -> Result<bool> {
        self.write(Durability::Synced, move |db| {
            let sql =
                "UPDATE passkeys SET rp_id = ?, credential = ?, last_used_at = ? WHERE id = ?";
            Ok(db.execute(sql, params![rp_id, credential, now(), id])? > 0)
        })
        .await
    }

    pub async fn remove_passkey(&self, id: String) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM passkeys WHERE id = ?", [id])?;
            Ok(())
        })
        .await
    }
}

fn credentials(db: &Transaction) -> Result<Credentials> {
    let mut count = db.prepare_cached("SELECT count(*) FROM passkeys")?;
    Ok(Credentials {
        password_hash: value(db, PASSWORD_HASH)?.filter(|hash| !hash.is_empty()),
        passkeys: count.query_row([], |row| row.get(0))?,
    })
}

pub(super) fn insert_passkey(db: &Transaction, key: &PasskeyRecord) -> Result<bool> {
    let values = params![
        key.id,
        key.label,
        key.rp_id,
        key.credential,
        key.created_at,
        key.last_used_at
    ];
    Ok(db.execute(
        "INSERT OR IGNORE INTO passkeys VALUES (?, ?, ?, ?, ?, ?)",
        values,
    )? > 0)
}
