//! The folder in which snapshots are kept, and the bounds on it.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, SystemTime};

use regex::bytes::Regex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::model::{Error, Result};
use crate::workspace::{make_private, write_error};

pub const FOLDERS: &str = "folders";
pub const OPEN: &str = "open";
pub const TURNS: &str = "turns";
const OBJECTS: &str = "objects";

const MAX_BYTES: u64 = 1 << 30;
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// After this much is added, pruning does not wait for its hour.
const GROWTH_BYTES: u64 = 128 << 20;
const BLOCK_BYTES: u64 = 4096;

pub struct Shelf {
    root: PathBuf,
    max_bytes: u64,
    /// Pruning must not drop an object that a scan has stored and not yet named.
    pruning: RwLock<()>,
    added_bytes: AtomicU64,
}

impl Shelf {
    pub fn new(root: PathBuf) -> Self {
        Self {
            root,
            max_bytes: MAX_BYTES,
            pruning: RwLock::default(),
            added_bytes: AtomicU64::default(),
        }
    }

    pub fn in_use(&self) -> RwLockReadGuard<'_, ()> {
        self.pruning.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has(&self, name: &Path) -> bool {
        self.root.join(name).exists()
    }

    pub fn read<T: DeserializeOwned>(&self, name: &Path) -> Option<T> {
        serde_json::from_slice(&fs::read(self.root.join(name)).ok()?).ok()
    }

    pub fn write(&self, name: &Path, record: &impl Serialize) -> Result<()> {
        serde_json::to_vec(record)
            .map_err(io::Error::from)
            .and_then(|json| self.put(name, &json))
            .map_err(unwritten)
    }

    pub fn remove(&self, name: &Path) {
        let path = self.root.join(name);
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }

    pub fn keep(&self, id: &str, bytes: &[u8]) -> io::Result<()> {
        let name = Path::new(OBJECTS).join(id);
        match self
            .root
            .join(&name)
            .metadata()
            .is_ok_and(|kept| kept.len() == bytes.len() as u64)
        {
            true => Ok(()),
            false => self.put(&name, bytes),
        }
    }

    /// Objects are not synced to disk, so each is checked before it is believed.
    pub fn object(&self, id: &str) -> Option<Vec<u8>> {
        fs::read(self.root.join(OBJECTS).join(id))
            .ok()
            .filter(|bytes| hash(bytes) == id)
    }

    pub fn has_grown(&self) -> bool {
        self.added_bytes.load(Ordering::Relaxed) > GROWTH_BYTES
    }

    /// Keeps running turns' records, then the newest others that fit, and the objects that they name.
    pub fn prune(&self) {
        static ID: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#""id":"([0-9a-f]{64})""#).expect("the pattern is valid"));
        let _alone = self.pruning.write().unwrap_or_else(PoisonError::into_inner);
        self.added_bytes.store(0, Ordering::Relaxed);
        let (objects, chats) = (self.root.join(OBJECTS), paths_in(&self.root.join(TURNS)));
        let folders = [self.root.join(OPEN), self.root.join(FOLDERS)]
            .into_iter()
            .chain(chats.clone());
        let mut records: Vec<_> = folders
            .flat_map(|folder| paths_in(&folder))
            .map(|path| (!path.starts_with(self.root.join(OPEN)), age(&path), path))
            .collect();
        records.sort();
        let (mut kept, mut bytes) = (HashSet::new(), 0);
        for (may_go, age, path) in records {
            let json = fs::read(&path).unwrap_or_default();
            let named = ID
                .captures_iter(&json)
                .map(|found| objects.join(&*String::from_utf8_lossy(&found[1])));
            let new: HashSet<_> = named.filter(|object| !kept.contains(object)).collect();
            let with_it = bytes
                + new
                    .iter()
                    .chain([&path])
                    .map(|file| size_on_disk(file))
                    .sum::<u64>();
            if age > MAX_AGE || (may_go && with_it > self.max_bytes) {
                let _ = fs::remove_file(path);
            } else {
                bytes = with_it;
                kept.extend(new);
            }
        }
        paths_in(&objects)
            .iter()
            .filter(|object| !kept.contains(*object))
            .for_each(|object| drop(fs::remove_file(object)));
        chats.iter().for_each(|chat| drop(fs::remove_dir(chat)));
    }

    fn put(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        make_private(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path)?;
        self.added_bytes.fetch_add(
            (bytes.len() as u64).next_multiple_of(BLOCK_BYTES),
            Ordering::Relaxed,
        );
        Ok(())
    }
}

pub fn hash(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub fn unwritten(error: io::Error) -> Error {
    write_error(error, "cannot store a snapshot")
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

fn age(path: &Path) -> Duration {
    let modified = path.metadata().and_then(|file| file.modified());
    modified
        .ok()
        .and_then(|at| SystemTime::now().duration_since(at).ok())
        .unwrap_or_default()
}

fn size_on_disk(path: &Path) -> u64 {
    path.metadata()
        .map_or(0, |file| file.len().next_multiple_of(BLOCK_BYTES))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_keeps_running_turns_then_the_newest_that_fit() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf {
            max_bytes: 5 * BLOCK_BYTES,
            ..Shelf::new(folder.path().to_owned())
        };
        let records = [
            ("turns/a/expired", 31 * 24),
            ("turns/a/old", 3),
            ("open/running", 5),
            ("turns/b/new", 1),
        ];
        for (name, hours) in records {
            shelf.keep(&hash(name.as_bytes()), name.as_bytes()).unwrap();
            shelf
                .write(
                    Path::new(name),
                    &serde_json::json!({ "id": hash(name.as_bytes()) }),
                )
                .unwrap();
            let file = fs::File::open(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600))
                .unwrap();
        }
        shelf.prune();
        let left = records.map(|(name, _)| {
            (
                shelf.has(Path::new(name)),
                shelf.object(&hash(name.as_bytes())).is_some(),
            )
        });
        assert_eq!(
            left,
            [(false, false), (false, false), (true, true), (true, true)]
        );
    }
}
