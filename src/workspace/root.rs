//! A workspace's directory handle, from which all of its files are reached.
//!
//! A path is first resolved and judged by name. The result has no link in it, and is then opened
//! one part at a time without following any. So a link that is swapped in between fails.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cap_fs_ext::{DirExt, FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::ambient_authority;
use cap_std::fs::{Dir, Metadata, OpenOptions};

use super::edit::is_temporary;
use super::fault::{AtPath, NOT_FOUND, private};
use super::path::outside;
use super::trust::resolved_as_far_as_it_exists;
use super::{FolderTrouble, Privacy, RelPath, Workspace, read_up_to};
use crate::model::{Error, Result};

#[derive(Clone)]
pub struct Root {
    dir: Arc<Dir>,
    workspace: Workspace,
    privacy: Arc<Privacy>,
}

/// A name in an open folder. Nothing need have that name yet.
pub(super) struct Slot {
    pub folder: Dir,
    /// With the links above it resolved.
    pub path: RelPath,
}

impl Root {
    pub fn open(workspace: Workspace, privacy: Arc<Privacy>) -> Result<Self> {
        let parts = workspace
            .as_str()
            .split('/')
            .filter(|part| !part.is_empty());
        let dir = Dir::open_ambient_dir("/", ambient_authority())
            .and_then(|top| descend(top, parts))
            .map_err(|error| {
                Error::Invalid(match FolderTrouble::of(workspace.as_str()) {
                    Some(trouble) => format!("{} {}", trouble.problem, trouble.fix),
                    None => format!(
                        "Cannot access path ({}): {}",
                        error.kind(),
                        workspace.as_str()
                    ),
                })
            })?;
        Ok(Self {
            dir: Arc::new(dir),
            workspace,
            privacy,
        })
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub(super) fn privacy(&self) -> Arc<Privacy> {
        self.privacy.clone()
    }

    /// Does blocking `work` away from the threads that carry streams.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let root = self.clone();
        tokio::task::spawn_blocking(crate::i18n::carry(move || work(&root))).await?
    }

    pub fn absolute(&self, path: &RelPath) -> PathBuf {
        self.workspace
            .path()
            .components()
            .chain(Path::new(path.as_str()).components())
            .collect()
    }

    /// Where `path` leads once its links are followed. It need not exist.
    pub fn resolve(&self, path: &RelPath) -> Result<RelPath> {
        let real = self.resolve_anywhere(path)?;
        match self.is_private(&real) {
            true => Err(private()),
            false => Ok(real),
        }
    }

    pub(super) fn resolve_anywhere(&self, path: &RelPath) -> Result<RelPath> {
        let real = resolved_as_far_as_it_exists(&self.absolute(path));
        let inside = real
            .strip_prefix(self.workspace.path())
            .map_err(|_| outside())?;
        RelPath::new(inside.to_str().ok_or(NOT_FOUND)?)
    }

    /// `real` has no link above its last part.
    pub fn is_private(&self, real: &RelPath) -> bool {
        self.privacy.hides(&self.absolute(real))
    }

    pub(super) fn holds_private(&self, real: &RelPath) -> bool {
        self.privacy.is_held_in(&self.absolute(real))
    }

    /// A regular file, for reading.
    pub fn file(&self, path: &RelPath) -> Result<File> {
        self.exact_slot(self.resolve(path)?)
            .and_then(|slot| slot.open())
    }

    /// Follows no link.
    pub(super) fn folder(&self, real: &RelPath) -> Result<Dir> {
        self.dir
            .try_clone()
            .and_then(|top| descend(top, real.parts()))
            .at(real)
    }

    /// Makes the folder and those above it, following no link.
    pub(super) fn make_folder(&self, real: &RelPath) -> Result<Dir> {
        let mut folder = self.dir.try_clone().at(real)?;
        for name in real.parts() {
            match folder.create_dir(name) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(error).at(real);
                }
                _ => {}
            }
            let blocked = |_| Error::Invalid(format!("“{name}” is not a folder"));
            folder = folder.open_dir_nofollow(name).map_err(blocked)?;
        }
        Ok(folder)
    }

    /// The entry itself, even if it is a link.
    pub(super) fn slot(&self, path: &RelPath) -> Result<Slot> {
        self.exact_slot(self.resolve_above(path)?)
    }

    pub(super) fn resolve_above(&self, path: &RelPath) -> Result<RelPath> {
        if path.is_root() {
            return Err(Error::invalid(
                "That is the workspace itself. Name a file or folder in it.",
            ));
        }
        if path.parts().any(is_temporary) {
            return Err(Error::invalid(
                "Names that start with .hermes-webui- are kept for this server's own use",
            ));
        }
        let real = self.resolve(&path.parent())?.join(path.name())?;
        match self.is_private(&real) {
            true => Err(private()),
            false => Ok(real),
        }
    }

    /// Follows no link.
    pub(super) fn exact_slot(&self, path: RelPath) -> Result<Slot> {
        match self.is_private(&path) {
            true => Err(private()),
            false => Ok(Slot {
                folder: self.folder(&path.parent())?,
                path,
            }),
        }
    }
}

impl Slot {
    pub fn name(&self) -> &str {
        self.path.name()
    }

    pub fn metadata(&self) -> Result<Metadata> {
        self.folder.symlink_metadata(self.name()).at(&self.path)
    }

    pub fn open(&self) -> Result<File> {
        open_file(&self.folder, self.name()).at(&self.path)
    }

    /// A file's bytes, or a link's target as git stores it. `None` if there are more than `limit`.
    pub fn contents(&self, limit: u64) -> Result<Option<Vec<u8>>> {
        match self.metadata()?.is_symlink() {
            true => link_target(&self.folder, self.name()).map(Some),
            false => read_up_to(self.open()?, limit),
        }
        .at(&self.path)
    }
}

pub(super) fn open_file(folder: &Dir, name: &str) -> io::Result<File> {
    // Opening a named pipe would otherwise wait for a writer.
    let file = folder.open_with(
        name,
        OpenOptions::new()
            .read(true)
            .follow(FollowSymlinks::No)
            .nonblock(true),
    )?;
    match file.metadata()?.is_file() {
        true => Ok(file.into_std()),
        false => Err(ErrorKind::NotFound.into()),
    }
}

pub(super) fn link_target(folder: &Dir, name: &str) -> io::Result<Vec<u8>> {
    Ok(folder
        .read_link_contents(name)?
        .into_os_string()
        .into_encoded_bytes())
}

fn descend<'a>(top: Dir, mut parts: impl Iterator<Item = &'a str>) -> io::Result<Dir> {
    parts.try_fold(top, |folder, name| folder.open_dir_nofollow(name))
}
