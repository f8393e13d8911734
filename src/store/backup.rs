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
         DELETE FROM logins;
         DELETE FROM recipients;",
    )?;
    Ok(())
}

/// Going back in time must not bring back a password, a passkey or a link that has been ended since.
pub fn keep_present_access(restored: &Path, state_dir: &Path) -> anyhow::Result<()> {
    let mut connection = Connection::open(restored.join(FILE_NAME))?;
    let present = state_dir.join(FILE_NAME);
    connection.execute(
        "ATTACH CAST(? AS TEXT) AS present",
        [present.as_os_str().as_encoded_bytes()],
    )?;
    let db = connection.transaction()?;
    let has = |table: &str| db.table_exists(Some("present"), table);
    let credentials = "SELECT 1 FROM present.passkeys
        UNION SELECT 1 FROM present.server_values WHERE name = 'password_hash' AND value != ''";
    let has_login = has("passkeys")? && db.prepare(credentials)?.exists([])?;
    if has_login {
        db.execute_batch(
            "DELETE FROM main.passkeys;
             INSERT INTO main.passkeys SELECT * FROM present.passkeys;
             DELETE FROM main.server_values WHERE name = 'password_hash';
             INSERT INTO main.server_values SELECT * FROM present.server_values WHERE name = 'password_hash';",
        )?;
    }
    if has("shares")? {
        db.execute_batch(
            "DELETE FROM main.shares WHERE token NOT IN (SELECT token FROM present.shares)
                AND (session_id IN (SELECT id FROM present.sessions UNION SELECT id FROM present.retired_ids)
                    OR token IN (SELECT id FROM present.imported WHERE kind = 'share'))",
        )?;
    }
    Ok(db.commit()?)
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
