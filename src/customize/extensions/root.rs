//! The folder that extensions are served from.

use std::fs::File;
use std::io::{self, ErrorKind};

use cap_fs_ext::OpenOptionsSyncExt;
use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};

use super::urls::is_visible;
use crate::config::ExtensionConfig;

pub struct Root(pub Dir);

impl Root {
    pub fn open(config: &ExtensionConfig) -> io::Result<Self> {
        Dir::open_ambient_dir(&config.dir, ambient_authority()).map(Self)
    }

    /// A plain file that is not hidden.
    pub fn file(&self, path: &str) -> io::Result<File> {
        if !is_visible(path) {
            return Err(ErrorKind::NotFound.into());
        }
        // Opening a named pipe would otherwise wait for a writer.
        let file = self
            .0
            .open_with(path, OpenOptions::new().read(true).nonblock(true))?;
        match file.metadata()?.is_file() {
            true => Ok(file.into_std()),
            false => Err(ErrorKind::NotFound.into()),
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.file(path).is_ok()
    }

    /// In order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.entries().into_iter().flatten().flatten();
        let mut names: Vec<_> = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect();
        names.sort();
        names
    }
}
