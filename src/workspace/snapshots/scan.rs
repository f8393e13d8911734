//! The state of a workspace's own files at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use cap_std::fs::{Metadata, MetadataExt};
use serde::{Deserialize, Serialize};

use super::shelf::{Shelf, hash};
use crate::model::{Error, Result, now};
use crate::workspace::diff::MAX_FILE_BYTES;
use crate::workspace::root::Slot;
use crate::workspace::walk::{Reach, Step};
use crate::workspace::{RelPath, Root};

const MAX_ENTRIES: usize = 20_000;
const MAX_BYTES: u64 = 256 << 20;
/// A turn waits for the scan before it.
const PATIENCE: Duration = Duration::from_secs(5);
/// A file can change again within one tick of the file system's clock without its stamp changing.
const CLOCK_TICK_SECONDS: f64 = 2.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Scan {
    pub files: BTreeMap<RelPath, Seen>,
    /// Each with its mode.
    pub folders: BTreeMap<RelPath, u32>,
    /// Ignored, private or unreadable, with all that is below them.
    passed_over: BTreeSet<RelPath>,
    /// Files of an earlier scan that are still there.
    pub unreadable: BTreeSet<RelPath>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub content: Content,
    /// While the file has this stamp, it need not be read again.
    stamp: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    /// The hash of its bytes. For a file too large to keep, its size and time.
    pub id: String,
    pub mode: u32,
    pub is_link: bool,
}

impl Scan {
    /// Looks at each of `also` even if it is ignored.
    pub fn take(
        &mut self,
        root: &Root,
        shelf: &Shelf,
        last: &Self,
        also: &[RelPath],
    ) -> Result<(), String> {
        let deadline = Instant::now() + PATIENCE;
        let slow = || format!("reading the workspace took over {} s", PATIENCE.as_secs());
        let mut found =
            self.list(root, deadline)
                .ok_or_else(|| match Instant::now() < deadline {
                    true => format!(
                        "the workspace has over {},000 files and folders that no .gitignore names",
                        MAX_ENTRIES / 1000
                    ),
                    false => slow(),
                })?;
        found.extend(self.look_up(root, also));
        let sizes = found.iter().map(|(_, file)| file.len());
        if sizes.filter(|size| *size <= MAX_FILE_BYTES).sum::<u64>() > MAX_BYTES {
            return Err(format!(
                "the workspace has over {} MiB in files that no .gitignore names",
                MAX_BYTES >> 20
            ));
        }
        let mut outcome = Ok(());
        for (path, metadata) in found {
            let stamp = stamp(&metadata);
            let content = match last
                .files
                .get(&path)
                .filter(|seen| stamp.is_some() && seen.stamp == stamp)
            {
                Some(seen) => Ok(seen.content.clone()),
                None if Instant::now() > deadline => {
                    outcome = Err(slow());
                    continue;
                }
                None => root
                    .exact_slot(path.clone())
                    .and_then(|slot| Content::of(&slot, |id, bytes| shelf.keep(id, bytes))),
            };
            match content {
                Ok(content) => drop(self.files.insert(path, Seen { content, stamp })),
                Err(Error::NotFound(_)) => {}
                Err(Error::DiskFull) => return Err("the server's disk is full".to_owned()),
                Err(_) => {
                    self.unreadable.insert(path.clone());
                    self.passed_over.insert(path);
                }
            }
        }
        outcome
    }

    /// Takes what `now` has at and below `paths` in place of its own.
    pub fn adopt(&mut self, now: Self, paths: &[RelPath]) {
        let is_named = |path: &RelPath| paths.iter().any(|named| path.starts_with(named));
        self.files.retain(|path, _| !is_named(path));
        self.files
            .extend(now.files.into_iter().filter(|(path, _)| is_named(path)));
        self.passed_over
            .extend(now.passed_over.into_iter().filter(is_named));
        self.folders
            .extend(now.folders.into_iter().filter(|(path, _)| is_named(path)));
    }

    /// Whether the scan would have found a file there.
    pub fn looked_at(&self, path: &RelPath) -> bool {
        !path.upwards().any(|path| self.passed_over.contains(&path))
    }

    /// The files among `paths` that the listing passed over.
    fn look_up(&mut self, root: &Root, paths: &[RelPath]) -> Vec<(RelPath, Metadata)> {
        let unseen = paths.iter().filter(|path| !self.looked_at(path));
        let mut found = Vec::new();
        for path in Vec::from_iter(unseen.take(MAX_ENTRIES)) {
            match root
                .exact_slot(path.clone())
                .and_then(|slot| slot.metadata())
            {
                Ok(metadata) if !metadata.is_dir() => found.push((path.clone(), metadata)),
                Ok(_) | Err(Error::NotFound(_)) => {}
                Err(_) => drop(self.unreadable.insert(path.clone())),
            }
        }
        found
    }

    /// `None` if there are too many, or too little time.
    fn list(&mut self, root: &Root, deadline: Instant) -> Option<Vec<(RelPath, Metadata)>> {
        let mut found = Vec::new();
        let walked = root.walk(&RelPath::default(), Reach::OwnWork, |step| {
            match step {
                Step::Found { path, kind, folder }
                    if kind.is_dir() || kind.is_file() || kind.is_symlink() =>
                {
                    match folder.symlink_metadata(path.name()) {
                        Ok(metadata) if metadata.is_dir() => {
                            self.folders.insert(path, metadata.mode() & 0o7777);
                        }
                        Ok(metadata) => found.push((path, metadata)),
                        Err(_) => drop(self.passed_over.insert(path)),
                    }
                }
                Step::Found { path, .. }
                | Step::Ignored(path, _)
                | Step::Private(path)
                | Step::Unnamed(path)
                | Step::Unreadable(path) => drop(self.passed_over.insert(path)),
            }
            match found.len() + self.folders.len() > MAX_ENTRIES
                || self.passed_over.len() > 5 * MAX_ENTRIES
                || Instant::now() > deadline
            {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        walked.is_continue().then_some(found)
    }
}

impl Content {
    pub fn of(slot: &Slot, keep: impl FnOnce(&str, &[u8]) -> io::Result<()>) -> Result<Self> {
        let metadata = slot.metadata()?;
        let id = match slot.contents(MAX_FILE_BYTES)? {
            Some(bytes) => {
                let id = hash(&bytes);
                keep(&id, &bytes).map_err(super::shelf::unwritten)?;
                id
            }
            None => format!(
                "{}:{}.{}",
                metadata.len(),
                metadata.mtime(),
                metadata.mtime_nsec()
            ),
        };
        Ok(Self {
            id,
            mode: metadata.mode() & 0o777,
            is_link: metadata.is_symlink(),
        })
    }

    pub fn is_kept(&self) -> bool {
        !self.id.contains(':')
    }
}

fn stamp(file: &Metadata) -> Option<String> {
    let is_settled = (file.ctime() as f64) < now() - CLOCK_TICK_SECONDS;
    is_settled.then(|| {
        format!(
            "{} {} {}.{} {}.{}",
            file.ino(),
            file.len(),
            file.mtime(),
            file.mtime_nsec(),
            file.ctime(),
            file.ctime_nsec()
        )
    })
}
