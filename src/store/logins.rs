use rusqlite::params;

use super::{Durability, Store};
use crate::model::{Result, UnixTime, now};

impl Store {
    pub async fn add_login(&self, token_hash: String, expires_at: UnixTime) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM logins WHERE expires_at <= ?", [now()])?;
            db.execute(
                "INSERT INTO logins VALUES (?, ?)",
                params![token_hash, expires_at],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn has_login(&self, token_hash: String) -> Result<bool> {
        self.read(move |db| {
            let sql = "SELECT 1 FROM logins WHERE token_hash = ? AND expires_at > ?";
            Ok(db.prepare_cached(sql)?.exists(params![token_hash, now()])?)
        })
        .await
    }

    pub async fn remove_login(&self, token_hash: String) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM logins WHERE token_hash = ?", [token_hash])?;
            Ok(())
        })
        .await
    }
}
