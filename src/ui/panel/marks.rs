//! Git's marks for the tree. In a large repository they come later, so that the tree need not wait.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use crate::chat::Chat;
use crate::model::{Result, locked};
use crate::workspace::git::Repo;
use crate::workspace::{RelPath, Root};

const PATIENCE: Duration = Duration::from_millis(300);
const MAX_WORKSPACES: usize = 8;

#[derive(Default)]
pub struct Marks {
    pub files: HashMap<RelPath, char>,
    /// Those with a change somewhere below them.
    pub folders: HashSet<RelPath>,
    pub branch: Option<String>,
    pub state_folder: Option<PathBuf>,
}

#[derive(Clone, Default)]
pub struct MarksCache(Arc<Mutex<VecDeque<Arc<Slot>>>>);

#[derive(Default)]
struct Slot {
    workspace: String,
    last: Mutex<Arc<Marks>>,
    reading: Arc<tokio::sync::Mutex<()>>,
}

impl MarksCache {
    /// The present marks if they come quickly, or else the last ones.
    pub async fn of(&self, chat: &Chat, root: &Root) -> Arc<Marks> {
        let slot = self.slot(root.workspace().as_str());
        let fresh = async {
            let (turn, slot, chat, root) = (
                slot.reading.clone().lock_owned().await,
                slot.clone(),
                chat.clone(),
                root.clone(),
            );
            tokio::spawn(async move {
                let started = Instant::now();
                let marks = chat.read_repo(&root, Marks::read).await;
                *locked(&slot.last) = Arc::new(marks.unwrap_or_default());
                // A slow repository is left alone for a while, or reading it would never stop.
                if started.elapsed() > PATIENCE {
                    sleep(2 * started.elapsed()).await;
                }
                drop(turn);
            })
            .await
        };
        let _ = timeout(PATIENCE, fresh).await;
        locked(&slot.last).clone()
    }

    fn slot(&self, workspace: &str) -> Arc<Slot> {
        let mut slots = locked(&self.0);
        let known = slots
            .iter()
            .position(|slot| slot.workspace == workspace)
            .and_then(|at| slots.remove(at));
        let slot = known.unwrap_or_else(|| {
            Arc::new(Slot {
                workspace: workspace.to_owned(),
                ..Slot::default()
            })
        });
        slots.push_front(slot.clone());
        slots.truncate(MAX_WORKSPACES);
        slot
    }
}

impl Marks {
    fn read(repo: &Repo) -> Result<Self> {
        let status = repo.status()?;
        let mut marks = Self {
            branch: Some(status.head.name().to_owned()),
            state_folder: Some(repo.state_folder()),
            ..Self::default()
        };
        for file in status.files {
            marks.folders.extend(file.path.parent().upwards());
            let letter = file
                .staged
                .filter(|letter| *letter != 'M' && file.unstaged != Some('U'))
                .or(file.unstaged)
                .unwrap_or('M');
            marks.files.insert(file.path, letter);
        }
        Ok(marks)
    }
}
