//! What each turn changed in its workspace, found by looking at the files before and after it.
//!
//! The copies are kept in a folder of ours, so a repository is never touched and none is needed:
//!
//! | Under `snapshots/` | Holds |
//! |---|---|
//! | `objects/<hash>` | A file's bytes |
//! | `folders/<hash of path>` | A workspace's last scan, which saves reading unchanged files again |
//! | `open/<turn>` | The scan from before a running turn |
//! | `turns/<chat>/<turn>` | The files that a finished turn changed |

mod revert;
mod scan;
mod shelf;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

pub use revert::{Direction, Standing};

use self::scan::{Content, Scan};
use self::shelf::{Shelf, hash};
use super::diff::Form;
use super::git::FileDiff;
use super::{RelPath, Root};
use crate::model::{ChangeCount, Error, FileChanges, Result, SessionId, TurnId, locked};

/// Lines are counted in this many files.
const MAX_COUNTED: usize = 500;
const NOT_KEPT: Error = Error::NotFound("The changes of that turn are no longer kept.");

pub struct Snapshots {
    shelf: Shelf,
    /// Held while a running turn's record is changed or removed.
    amending: Mutex<()>,
}

/// Stored as JSON, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct TurnChanges {
    pub workspace: String,
    pub files: Vec<Change>,
    /// Reverting removes these once they are empty.
    new_folders: Vec<RelPath>,
    /// And makes these again, with their modes.
    lost_folders: BTreeMap<RelPath, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    pub path: RelPath,
    before: Option<Content>,
    after: Option<Content>,
}

#[derive(Serialize, Deserialize)]
struct Baseline {
    workspace: String,
    /// Or why there is none.
    scan: Result<Scan, String>,
}

impl Snapshots {
    pub fn new(state_dir: &Path) -> Self {
        Self {
            shelf: Shelf::new(state_dir.join("snapshots")),
            amending: Mutex::default(),
        }
    }

    /// Notes how the files are before a turn, unless that has been done. `tracked` ones count even if ignored.
    pub fn begin(&self, root: &Root, turn: &TurnId, tracked: &[RelPath]) -> Result<()> {
        let _in_use = self.shelf.in_use();
        if self.shelf.has(&open(turn)) {
            return Ok(());
        }
        self.shelf.write(
            &open(turn),
            &Baseline {
                workspace: root.workspace().as_str().to_owned(),
                scan: self.scan(root, tracked),
            },
        )
    }

    /// Keeps what the user has just done to `paths` from counting as a running turn's work.
    pub fn exempt(&self, root: &Root, turn: &TurnId, paths: &[RelPath]) -> Result<()> {
        let (_in_use, _alone) = (self.shelf.in_use(), locked(&self.amending));
        let Some(Baseline {
            workspace,
            scan: Ok(mut before),
        }) = self.shelf.read(&open(turn))
        else {
            return Ok(());
        };
        if workspace == root.workspace().as_str()
            && let Ok(now) = self.rescan(root, &before)
        {
            before.adopt(now, paths);
            self.shelf.write(
                &open(turn),
                &Baseline {
                    workspace,
                    scan: Ok(before),
                },
            )?;
        }
        Ok(())
    }

    /// The workspace in which a turn began.
    pub fn workspace_of(&self, turn: &TurnId) -> Option<String> {
        #[derive(Deserialize)]
        struct Named {
            workspace: String,
        }
        self.shelf
            .read::<Named>(&open(turn))
            .map(|baseline| baseline.workspace)
    }

    /// Stores what has changed since `begin`. `None` if nothing has.
    pub fn end(&self, root: &Root, chat: &SessionId, turn: &TurnId) -> Result<Option<FileChanges>> {
        let _in_use = self.shelf.in_use();
        let scans = self
            .shelf
            .read::<Baseline>(&open(turn))
            .ok_or(NOT_KEPT)?
            .scan;
        let (before, after) = match scans
            .and_then(|before| self.rescan(root, &before).map(|after| (before, after)))
        {
            Ok(scans) => scans,
            Err(reason) => return Ok(Some(FileChanges::Untracked(reason))),
        };
        let changes = TurnChanges::between(root, &before, &after);
        if changes.files.is_empty() {
            return Ok(None);
        }
        self.shelf
            .write(&finished(chat).join(turn.as_str()), &changes)?;
        let diffs = changes
            .files
            .iter()
            .take(MAX_COUNTED)
            .map(|change| self.diff(change).diff);
        let (additions, deletions) = diffs.fold((0, 0), |sum, diff| {
            (sum.0 + diff.additions, sum.1 + diff.deletions)
        });
        Ok(Some(FileChanges::Tracked(ChangeCount {
            turn_id: turn.clone(),
            files: changes.files.len(),
            additions,
            deletions,
        })))
    }

    pub fn release(&self, turn: &TurnId) {
        let _alone = locked(&self.amending);
        self.shelf.remove(&open(turn));
    }

    pub fn forget(&self, chat: &SessionId) {
        self.shelf.remove(&finished(chat));
    }

    pub fn changes(&self, chat: Option<&SessionId>, turn: &TurnId) -> Result<TurnChanges> {
        chat.and_then(|chat| self.shelf.read(&finished(chat).join(turn.as_str())))
            .ok_or(NOT_KEPT)
    }

    pub fn diff(&self, change: &Change) -> FileDiff {
        let form = |content: &Option<Content>| {
            content.as_ref().map_or(Form::Absent, |content| {
                Form::of(self.shelf.object(&content.id))
            })
        };
        FileDiff::new(
            change.path.clone(),
            None,
            &form(&change.before),
            &form(&change.after),
        )
    }

    /// Drops the oldest copies until the rest are within the limits.
    pub fn prune(&self) {
        self.shelf.prune();
    }

    pub fn prune_if_grown(&self) {
        if self.shelf.has_grown() {
            self.shelf.prune();
        }
    }

    /// The turn may have added some of the files to a `.gitignore`.
    fn rescan(&self, root: &Root, before: &Scan) -> Result<Scan, String> {
        self.scan(root, &Vec::from_iter(before.files.keys().cloned()))
    }

    fn scan(&self, root: &Root, also: &[RelPath]) -> Result<Scan, String> {
        let name = Path::new(shelf::FOLDERS).join(hash(root.workspace().as_str().as_bytes()));
        let last = self.shelf.read::<Scan>(&name).unwrap_or_default();
        let mut scan = Scan::default();
        let outcome = scan.take(root, &self.shelf, &last, also);
        // Even an unfinished scan gives the next one a start.
        if !scan.files.is_empty() {
            self.shelf
                .write(&name, &scan)
                .map_err(|error| error.to_string())?;
        }
        outcome.map(|()| scan)
    }
}

impl TurnChanges {
    fn between(root: &Root, before: &Scan, after: &Scan) -> Self {
        let paths: BTreeSet<_> = before.files.keys().chain(after.files.keys()).collect();
        let content = |scan: &Scan, path| {
            scan.files
                .get(path)
                .map(|file: &scan::Seen| file.content.clone())
        };
        let changes = paths.into_iter().map(|path| Change {
            path: path.clone(),
            before: content(before, path),
            after: content(after, path),
        });
        // A file that the first scan passed over may be old, and reverting it would delete it.
        let is_known = |change: &Change| {
            (change.before.is_some() || before.looked_at(&change.path))
                && !after.unreadable.contains(&change.path)
        };
        Self {
            workspace: root.workspace().as_str().to_owned(),
            files: changes
                .filter(|change| change.before != change.after && is_known(change))
                .collect(),
            new_folders: after
                .folders
                .keys()
                .filter(|path| !before.folders.contains_key(path) && before.looked_at(path))
                .cloned()
                .collect(),
            lost_folders: before
                .folders
                .iter()
                .filter(|(path, _)| !after.folders.contains_key(path))
                .map(|(path, mode)| (path.clone(), *mode))
                .collect(),
        }
    }
}

fn open(turn: &TurnId) -> PathBuf {
    Path::new(shelf::OPEN).join(turn.as_str())
}

fn finished(chat: &SessionId) -> PathBuf {
    Path::new(shelf::TURNS).join(chat.as_str())
}
