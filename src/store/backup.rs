//! The database's side of a backup and of a restore.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};

use super::{FILE_NAME, migrate, sole_lock};
use crate::model::SessionId;

/// Keeps any server off a state folder.
pub struct StateLock {
    _file: File,
}

impl StateLock {
    pub fn take(state_dir: &Path) -> anyhow::Result<Self> {
        Ok(Self {
            _file: sole_lock(state_dir)?,
        })
    }
}

/// Copies the database, of any format, from one folder to another as it is at one instant.
pub fn copy_database(state_dir: &Path, to: &Path) -> anyhow::Result<()> {
    migrate::keep_copy(&read_only(state_dir)?, &to.join(FILE_NAME))
}

pub fn chat_ids(state_dir: &Path) -> anyhow::Result<Vec<SessionId>> {
    let connection = read_only(state_dir)?;
    let mut query = connection.prepare("SELECT id FROM sessions")?;
    Ok(query
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?)
}

/// Checks an unpacked database, and has it forget what may have changed since it was copied.
pub fn prepare_restored(folder: &Path) -> anyhow::Result<()> {
    let mut connection = Connection::open(folder.join(FILE_NAME))?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "its database is damaged: {verdict}");
    migrate::run(&mut connection, folder)?;
    connection.execute_batch(
        "-- The agent's sessions have gone on.
         UPDATE agent_copies SET next_idx = NULL;
         -- No transport can read this bookmark, so the turn ends as interrupted and is not sent again.
         UPDATE turns SET bookmark = '{}' WHERE ended_at IS NULL;
         UPDATE queued_messages SET urgent_at = NULL;
         -- Some may have been revoked.
         DELETE FROM logins;",
    )?;
    Ok(())
}

fn read_only(state_dir: &Path) -> anyhow::Result<Connection> {
    let path = state_dir.join(FILE_NAME);
    ensure!(
        path.is_file(),
        "There is no database in {}",
        state_dir.display()
    );
    Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .with_context(|| format!("Cannot open {}", path.display()))
}
