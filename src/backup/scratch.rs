use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = ".backup-";

/// A folder to work in. It is locked, so that one left by a killed process can be told and removed.
pub struct Scratch {
    folder: TempDir,
    _lock: File,
}

impl Scratch {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(parent)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && File::open(entry.path()).is_ok_and(|folder| folder.try_lock().is_ok())
            {
                // An empty one may be so new that its lock is still to come.
                if fs::read_dir(entry.path()).is_ok_and(|mut files| files.next().is_some()) {
                    let _ = fs::remove_dir_all(entry.path());
                }
            }
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::open(folder.path())?;
        // Where folders cannot be locked, none is ever taken for left over.
        let _ = lock.lock();
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
