use std::path::Path;

use anyhow::{Context, Result, bail};
use rusqlite::Connection;

/// Append only: a released migration is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/0001_chats.sql"),
    include_str!("migrations/0002_workspaces.sql"),
    include_str!("migrations/0003_logins.sql"),
    include_str!("migrations/0004_library.sql"),
    include_str!("migrations/0005_tasks.sql"),
    include_str!("migrations/0006_revisions.sql"),
    include_str!("migrations/0007_inbox.sql"),
    include_str!("migrations/0008_push.sql"),
];

pub fn run(connection: &mut Connection, state_dir: &Path) -> Result<()> {
    let version = version(connection)?;
    if version as usize > MIGRATIONS.len() {
        bail!(
            "it was written by a newer hermes-webui (format {version}; this one reads up to {}). \
             Upgrade, or use another state folder",
            MIGRATIONS.len()
        );
    }
    if (1..MIGRATIONS.len()).contains(&(version as usize)) {
        let copy = state_dir.join(format!("webui.format-{version}.db"));
        keep_copy(connection, &copy)
            .with_context(|| format!("cannot copy it to {} before upgrading it", copy.display()))?;
        tracing::info!(
            "upgrading the database, whose old form is kept as {}",
            copy.display()
        );
    }
    for (next_version, sql) in (1_u32..).zip(MIGRATIONS).skip(version as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(sql)?;
        transaction.pragma_update(None, "user_version", next_version)?;
        transaction.commit()?;
    }
    Ok(())
}

/// A consistent copy, which only its owner can read.
pub fn keep_copy(connection: &Connection, path: &Path) -> Result<()> {
    let copy = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    // As bytes, since a folder's name need not be UTF-8.
    connection.execute(
        "VACUUM INTO CAST(? AS TEXT)",
        [copy.path().as_os_str().as_encoded_bytes()],
    )?;
    copy.as_file().sync_all()?;
    copy.persist(path)?;
    Ok(())
}

/// For a database that a running server holds, and that must not change under it.
pub fn require_current(connection: &Connection) -> Result<()> {
    if version(connection)? as usize != MIGRATIONS.len() {
        bail!("another version of hermes-webui is using it. Stop that one first");
    }
    Ok(())
}

fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}
