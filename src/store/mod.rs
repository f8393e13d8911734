//! All SQL. One writer, two readers and one for searches share a WAL database, each on its own thread.
//!
//! Every method is one transaction. Whatever is acknowledged to a user or the agent is synced to
//! disk first; streamed text is only committed, because the agent can supply it again.

mod approvals;
mod backup;
mod columns;
mod copies;
mod credentials;
mod deletion;
mod imports;
mod inbox;
mod jobs;
mod journal;
mod library;
mod logins;
mod messages;
mod migrate;
mod mirrors;
mod news;
mod preferences;
mod projects;
mod prompts;
mod queue;
mod recipients;
mod revisions;
mod rewind;
mod search;
mod sessions;
mod shares;
mod sides;
mod snapshot;
mod turns;
mod workspaces;

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Context;
use rusqlite::{ErrorCode, OptionalExtension, Transaction, TransactionBehavior};
use tokio_rusqlite::Connection;

pub use approvals::{ApprovalLog, ChatGrant, LoggedApproval};
pub use backup::{StateLock, chat_ids, copy_database, keep_present_access, prepare_restored};
pub use credentials::LAST_CONFIGURED;
pub use inbox::{Marked, UnseenReply};
pub use jobs::KnownJob;
pub use journal::{Entry, Finish};
pub use library::{Annex, Filing, Shelves};
pub use messages::{Transcript, Window};
pub use mirrors::{Mirror, MirrorChange, Standing};
pub use queue::Placed;
pub use revisions::{Sighting, Topic};
pub use rewind::{Cut, Removed, SeenPrompt};
pub use search::{Found, Hit, Results, Scope, Search};
pub use sessions::SessionChanges;
pub use sides::{MAX_SIDES, Side, SideKind};
pub use snapshot::{PastTurn, Snapshot};
pub use turns::{Begun, NewTurn, TurnRecord};

use crate::model::{Error, Result};

pub const FILE_NAME: &str = "webui.db";
/// The key that `up` made for the agent, and the address that it gave the dashboard.
pub const AGENT_KEY: &str = "agent_key";
pub const DASHBOARD_URL: &str = "dashboard_url";
const READER_CACHE_KIB: i32 = 256;
const ROOM_BYTES: u32 = 64 << 10;

#[derive(Clone)]
pub struct Store(Arc<Connections>);

struct Connections {
    writer: Connection,
    readers: [Connection; 2],
    next_reader: AtomicUsize,
    /// A search can take long, and must not hold up a stream.
    searcher: Connection,
    /// A write has found no room.
    is_full: AtomicBool,
    lock: Option<File>,
}

#[derive(Clone, Copy, PartialEq)]
enum Durability {
    /// Survives a crash of this process.
    Committed,
    /// Survives a power cut.
    Synced,
}

impl Store {
    pub async fn open(state_dir: &Path) -> anyhow::Result<Self> {
        Self::connect(state_dir, Some(sole_lock(state_dir)?)).await
    }

    /// For a command that works whether or not a server is running.
    pub async fn open_beside_server(state_dir: &Path) -> anyhow::Result<Self> {
        Self::connect(state_dir, lock(state_dir)?).await
    }

    pub fn is_beside_server(&self) -> bool {
        self.0.lock.is_none()
    }

    async fn connect(state_dir: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let path = state_dir.join(FILE_NAME);
        let connections = async {
            // SQLite gives its side files the mode of the database.
            private_file(&path)?;
            let mut writer = connect(&path)?;
            writer.pragma_update(None, "journal_mode", "WAL")?;
            match lock {
                Some(_) => migrate::run(&mut writer, state_dir)?,
                None => migrate::require_current(&writer)?,
            }
            anyhow::Ok(Connections {
                writer: writer.into(),
                readers: [reader(&path)?, reader(&path)?],
                next_reader: AtomicUsize::new(0),
                searcher: reader(&path)?,
                is_full: AtomicBool::new(false),
                lock,
            })
        };
        let connections = connections.await;
        let connections = connections.map_err(|error| opening_failure(error, &path))?;
        Ok(Self(Arc::new(connections)))
    }

    pub async fn value(&self, name: &'static str) -> Result<Option<String>> {
        self.read(move |db| value(db, name)).await
    }

    pub async fn set_value(&self, name: &'static str, value: String) -> Result<()> {
        self.write(Durability::Synced, move |db| set_value(db, name, &value))
            .await
    }

    /// Stores `value` unless the name has one already, and returns whichever stands.
    pub async fn value_or(&self, name: &'static str, value: String) -> Result<String> {
        if let Some(value) = self.value(name).await? {
            return Ok(value);
        }
        self.write(Durability::Synced, move |db| {
            set_value(db, name, &value)?;
            Ok(value)
        })
        .await
    }

    async fn read<T, F>(&self, query: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&Transaction) -> Result<T> + Send + 'static,
    {
        let turn = self.0.next_reader.fetch_add(1, Ordering::Relaxed);
        read_on(&self.0.readers[turn % self.0.readers.len()], query).await
    }

    async fn write<T, F>(&self, durability: Durability, change: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&Transaction) -> Result<T> + Send + 'static,
    {
        let result = self.0.writer.call_raw(move |db| {
            db.execute_batch(match durability {
                Durability::Committed => "PRAGMA synchronous = NORMAL",
                Durability::Synced => "PRAGMA synchronous = FULL",
            })?;
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = change(&transaction)?;
            transaction.commit()?;
            Ok(value)
        });
        let result = result.await.context("the database thread has stopped")?;
        if matches!(result, Err(Error::DiskFull)) {
            self.0.is_full.store(true, Ordering::Relaxed);
        }
        result
    }

    /// From when a write finds no room, until one of about a message's size succeeds.
    pub async fn is_disk_full(&self) -> bool {
        let try_for_room = |db: &Transaction| {
            db.execute(
                "REPLACE INTO server_values VALUES ('room', hex(randomblob(?)))",
                [ROOM_BYTES / 2],
            )?;
            Ok(())
        };
        if self.0.is_full.load(Ordering::Relaxed)
            && self
                .write(Durability::Committed, try_for_room)
                .await
                .is_ok()
        {
            self.0.is_full.store(false, Ordering::Relaxed);
            let _ = self
                .write(Durability::Committed, |db| set_value(db, "room", ""))
                .await;
        }
        self.0.is_full.load(Ordering::Relaxed)
    }
}

fn opening_failure(error: anyhow::Error, path: &Path) -> anyhow::Error {
    let code = error
        .chain()
        .find_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code());
    error.context(match code {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => format!(
            "{} is damaged, and is left as it is. Put a backup in its place with `hermes-webui restore FILE --replace`, \
             or move it and its -wal file away to start afresh",
            path.display()
        ),
        _ => format!("Cannot open {}", path.display()),
    })
}

async fn read_on<T, F>(reader: &Connection, query: F) -> Result<T>
where
    T: Send + 'static,
    F: FnOnce(&Transaction) -> Result<T> + Send + 'static,
{
    let result = reader.call_raw(|db| query(&db.transaction()?)).await;
    result.context("the database thread has stopped")?
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            _ => Self::Internal(error.into()),
        }
    }
}

fn value(db: &Transaction, name: &str) -> Result<Option<String>> {
    let mut query = db.prepare_cached("SELECT value FROM server_values WHERE name = ?")?;
    Ok(query.query_row([name], |row| row.get(0)).optional()?)
}

fn set_value(db: &Transaction, name: &str, value: &str) -> Result<()> {
    db.execute("REPLACE INTO server_values VALUES (?, ?)", [name, value])?;
    Ok(())
}

fn connect(path: &Path) -> rusqlite::Result<rusqlite::Connection> {
    let connection = rusqlite::Connection::open(path)?;
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608")?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Its own cache is small, because the system's holds the file too.
fn reader(path: &Path) -> rusqlite::Result<Connection> {
    let connection = connect(path)?;
    connection.pragma_update(None, "cache_size", -READER_CACHE_KIB)?;
    Ok(connection.into())
}

fn private_file(path: &Path) -> std::io::Result<File> {
    OpenOptions::new()
        .append(true)
        .create(true)
        .mode(0o600)
        .open(path)
}

fn sole_lock(state_dir: &Path) -> anyhow::Result<File> {
    lock(state_dir)?.with_context(|| {
        format!(
            "Another hermes-webui is using {}. Stop it, or set HERMES_WEBUI_STATE_DIR to another folder.",
            state_dir.display()
        )
    })
}

/// Two servers on one database would both pick up its open turns. `None` if another has it.
fn lock(state_dir: &Path) -> anyhow::Result<Option<File>> {
    let folder = state_dir.display();
    let file = (DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(state_dir))
    .and_then(|()| private_file(&state_dir.join("webui.lock")))
    .with_context(|| {
        format!("Cannot write to {folder}. Set HERMES_WEBUI_STATE_DIR to a writable folder")
    })?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).context(format!("Cannot lock {folder}")),
    }
}
