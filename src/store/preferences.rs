use rusqlite::Transaction;

use super::{Durability, Store, set_value, value};
use crate::model::{Preferences, Result};

const NAME: &str = "preferences";

impl Store {
    pub async fn preferences(&self) -> Result<Preferences> {
        self.read(read).await
    }

    pub async fn change_preferences(
        &self,
        how: impl FnOnce(&mut Preferences) + Send + 'static,
    ) -> Result<Preferences> {
        self.write(Durability::Synced, move |db| change(db, how))
            .await
    }
}

pub(super) fn change(db: &Transaction, how: impl FnOnce(&mut Preferences)) -> Result<Preferences> {
    let mut preferences = read(db)?;
    how(&mut preferences);
    set_value(db, NAME, &serde_json::json!(preferences).to_string())?;
    Ok(preferences)
}

fn read(db: &Transaction) -> Result<Preferences> {
    let Some(json) = value(db, NAME)? else {
        return Ok(Preferences::default());
    };
    Ok(serde_json::from_str(&json).unwrap_or_else(|error| {
        tracing::warn!("the stored settings are damaged, so the defaults apply: {error}");
        Preferences::default()
    }))
}
