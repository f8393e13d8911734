//! Saved workspaces, and the worktrees that were made for chats.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Durability, Store};
use crate::model::{AgentPlace, Result, SessionId, Space, Worktree};

const AGENT_PLACE: &str = "agent_place";

impl Store {
    /// In the user's order.
    pub async fn spaces(&self) -> Result<Vec<Space>> {
        self.read(spaces).await
    }

    pub async fn change_spaces<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Vec<Space>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write(Durability::Synced, move |db| {
            let mut list = spaces(db)?;
            let outcome = change(&mut list)?;
            db.execute("DELETE FROM spaces", [])?;
            for space in &list {
                db.execute(
                    "INSERT INTO spaces (path, name) VALUES (?, ?)",
                    [&space.path, &space.name],
                )?;
            }
            Ok(outcome)
        })
        .await
    }

    pub async fn agent_place(&self) -> Result<AgentPlace> {
        Ok(self
            .value(AGENT_PLACE)
            .await?
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default())
    }

    pub async fn set_agent_place(&self, place: AgentPlace) -> Result<()> {
        self.set_value(AGENT_PLACE, serde_json::json!(place).to_string())
            .await
    }

    /// Whether the chat still has the workspace that it had in format 1.
    pub async fn was_checked_once(&self, id: &SessionId) -> Result<bool> {
        let id = id.clone();
        self.read(move |db| {
            Ok(db
                .prepare("SELECT 1 FROM sessions WHERE id = ? AND checked_once = workspace")?
                .exists([id])?)
        })
        .await
    }

    pub async fn add_worktree(&self, worktree: Worktree) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            let values = params![
                worktree.path,
                worktree.branch,
                worktree.repo_root,
                worktree.created_at
            ];
            db.execute("INSERT INTO worktrees VALUES (?, ?, ?, ?)", values)?;
            Ok(())
        })
        .await
    }

    pub async fn worktree_at(&self, path: &str) -> Result<Option<Worktree>> {
        let path = path.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT path, branch, repo_root, created_at FROM worktrees WHERE path = ?",
            )?;
            Ok(query
                .query_row([path], |row| worktree(row, 0))
                .optional()?
                .flatten())
        })
        .await
    }
}

/// From four columns, of which `first` is the path.
pub(super) fn worktree(row: &Row, first: usize) -> rusqlite::Result<Option<Worktree>> {
    let Some(path) = row.get(first)? else {
        return Ok(None);
    };
    Ok(Some(Worktree {
        path,
        branch: row.get(first + 1)?,
        repo_root: row.get(first + 2)?,
        created_at: row.get(first + 3)?,
    }))
}

fn spaces(db: &Transaction) -> Result<Vec<Space>> {
    let mut query = db.prepare_cached("SELECT path, name FROM spaces ORDER BY position")?;
    let rows = query.query_map([], |row| {
        Ok(Space {
            path: row.get(0)?,
            name: row.get(1)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
