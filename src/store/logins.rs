//! Signed-in devices and API tokens. Only a hash of each secret is stored.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store};
use crate::model::{Device, LoginRecord, Result, now};

const CURRENT: &str =
    "SELECT id, method, granted_by, name, address, created_at, seen_at, expires_at
    FROM logins WHERE (expires_at IS NULL OR expires_at > ?)";

impl Store {
    pub async fn add_login(&self, token_hash: String, login: LoginRecord) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM logins WHERE expires_at <= ?", [now()])?;
            insert(db, &token_hash, &login)
        })
        .await
    }

    pub async fn login_by_hash(&self, token_hash: String) -> Result<Option<LoginRecord>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!("{CURRENT} AND token_hash = ?"))?;
            Ok(query
                .query_row(params![now(), token_hash], record)
                .optional()?)
        })
        .await
    }

    pub async fn has_login(&self, id: String) -> Result<bool> {
        self.read(move |db| {
            Ok(db
                .prepare_cached(&format!("{CURRENT} AND id = ?"))?
                .exists(params![now(), id])?)
        })
        .await
    }

    /// The most recently used first.
    pub async fn logins(&self) -> Result<Vec<LoginRecord>> {
        self.read(|db| {
            let mut query = db.prepare(&format!(
                "{CURRENT} ORDER BY coalesce(seen_at, created_at) DESC"
            ))?;
            Ok(query
                .query_map([now()], record)?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    /// A token keeps the name that it was given.
    pub async fn note_login_use(&self, id: String, device: Device) -> Result<()> {
        self.write(Durability::Committed, move |db| {
            db.execute(
                "UPDATE logins SET seen_at = ?, address = ?, name = iif(method = 'token', name, ?) WHERE id = ?",
                params![now(), device.address.to_string(), device.name(), id],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn remove_logins(&self, ids: Vec<String>) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute(
                "DELETE FROM logins WHERE id IN (SELECT value FROM json_each(?))",
                [Json(ids)],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn remove_devices_except(&self, kept: Option<String>) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            remove_devices_except(db, kept)
        })
        .await
    }
}

pub(super) fn insert(db: &Transaction, token_hash: &str, login: &LoginRecord) -> Result<()> {
    db.execute(
        "INSERT INTO logins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            token_hash,
            login.id,
            login.method,
            Json(&login.grant),
            login.name,
            login.address,
            login.created_at,
            login.seen_at,
            login.expires_at
        ],
    )?;
    Ok(())
}

pub(super) fn remove_devices_except(db: &Transaction, kept: Option<String>) -> Result<()> {
    db.execute(
        "DELETE FROM logins WHERE method != 'token' AND id IS NOT ?",
        [kept],
    )?;
    Ok(())
}

fn record(row: &Row) -> rusqlite::Result<LoginRecord> {
    let (id, method, Json(grant), name, address, created_at, seen_at, expires_at) =
        row.try_into()?;
    Ok(LoginRecord {
        id,
        method,
        grant,
        name,
        address,
        created_at,
        seen_at,
        expires_at,
    })
}
