use rusqlite::{Transaction, params};

use super::{Durability, Store};
use crate::model::{Error, Result, SavedPrompt};

const MAX_PROMPTS: u32 = 200;

impl Store {
    /// The oldest first.
    pub async fn saved_prompts(&self) -> Result<Vec<SavedPrompt>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT id, label, text, created_at FROM saved_prompts ORDER BY created_at, rowid",
            )?;
            let prompts = query.query_map([], |row| {
                let (id, label, text, created_at) = row.try_into()?;
                Ok(SavedPrompt {
                    id,
                    label,
                    text,
                    created_at,
                })
            })?;
            Ok(prompts.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn save_prompt(&self, prompt: SavedPrompt) -> Result<SavedPrompt> {
        self.write(Durability::Synced, move |db| {
            if db.query_row("SELECT count(*) FROM saved_prompts", [], |row| {
                row.get::<_, u32>(0)
            })? >= MAX_PROMPTS
            {
                return Err(Error::Invalid(format!(
                    "saved prompts limit reached (max {MAX_PROMPTS})"
                )));
            }
            insert(db, &prompt).map(|()| prompt)
        })
        .await
    }

    pub async fn delete_prompt(&self, id: String) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM saved_prompts WHERE id = ?", [id])?;
            Ok(())
        })
        .await
    }
}

pub(super) fn insert(db: &Transaction, prompt: &SavedPrompt) -> Result<()> {
    let values = params![prompt.id, prompt.label, prompt.text, prompt.created_at];
    db.execute(
        "INSERT OR IGNORE INTO saved_prompts VALUES (?, ?, ?, ?)",
        values,
    )?;
    Ok(())
}
