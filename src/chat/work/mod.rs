//! What is done in a chat's workspace: its files, its repository, each turn's changes and its terminal.
//!
//! Every verb checks the workspace again, since the disk and the saved list both change.

mod changes;
mod files;
mod git;
mod spaces;
mod suggestion;
mod terminal;
mod trust;
mod worktrees;

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

pub use files::Landed;
pub use spaces::SpaceState;
pub use worktrees::WorktreeReport;

use crate::config::{Config, WorkConfig};
use crate::model::{AgentPlace, Result, SessionId};
use crate::workspace::{Privacy, RelPath, Snapshots, Terminals, Trust};

const MAX_GIT_READERS: usize = 16;

pub(super) struct Work {
    trust: Trust,
    privacy: Arc<Privacy>,
    config: Arc<WorkConfig>,
    agent_place: Mutex<AgentPlace>,
    snapshots: Arc<Snapshots>,
    terminals: Terminals,
    /// A read cannot be interrupted, so one that hangs must not be joined by ever more.
    git_readers: Arc<Semaphore>,
    /// Those in which a git command of ours is running.
    busy_repos: Mutex<HashSet<PathBuf>>,
    /// The version of each file that the API last gave out, for clients that save without naming one.
    last_read: Mutex<VecDeque<(SessionId, RelPath, String)>>,
}

impl Work {
    pub fn new(config: &Config, trust: Trust, agent_place: AgentPlace) -> Self {
        Self {
            trust,
            privacy: Arc::new(Privacy::new(config)),
            config: Arc::new(config.work.clone()),
            agent_place: agent_place.into(),
            snapshots: Arc::new(Snapshots::new(&config.state_dir)),
            terminals: Terminals::default(),
            git_readers: Arc::new(Semaphore::new(MAX_GIT_READERS)),
            busy_repos: Mutex::default(),
            last_read: Mutex::default(),
        }
    }
}

async fn on_disk<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await?
}
