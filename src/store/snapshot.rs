//! What the diagnostics read. `doctor` does so from outside, while a server may hold the database.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, Transaction};

use super::columns::Json;
use super::{AGENT_KEY, DASHBOARD_URL, FILE_NAME, Store, sessions, value};
use crate::model::{Ending, Result, TurnEvent, UnixTime};

const RECENT_TURNS: u32 = 10;

pub struct PastTurn {
    pub started_at: UnixTime,
    pub ending: Ending,
}

#[derive(Default)]
pub struct Snapshot {
    /// Newest first.
    pub turns: Vec<PastTurn>,
    pub last_workspace: Option<String>,
    pub agent_key: Option<String>,
    pub dashboard_url: Option<String>,
}

impl Snapshot {
    /// Empty if no server has run yet.
    pub fn read(state_dir: &Path) -> Result<Self> {
        let path = state_dir.join(FILE_NAME);
        if !path.exists() {
            return Ok(Self::default());
        }
        let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let db = connection.transaction()?;
        Ok(Self {
            turns: recent_turns(&db)?,
            last_workspace: value(&db, sessions::LAST_WORKSPACE)?,
            agent_key: value(&db, AGENT_KEY)?,
            dashboard_url: value(&db, DASHBOARD_URL)?,
        })
    }
}

impl Store {
    pub async fn recent_turns(&self) -> Result<Vec<PastTurn>> {
        self.read(recent_turns).await
    }
}

fn recent_turns(db: &Transaction) -> Result<Vec<PastTurn>> {
    let mut query = db.prepare(
        "SELECT started_at, (SELECT event FROM journal WHERE turn_id = id ORDER BY seq DESC LIMIT 1)
         FROM turns WHERE ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT ?",
    )?;
    let mut turns = Vec::new();
    for row in query.query_map([RECENT_TURNS], |row| row.try_into())? {
        if let (started_at, Json(TurnEvent::Ended(ending))) = row? {
            turns.push(PastTurn { started_at, ending });
        }
    }
    Ok(turns)
}
