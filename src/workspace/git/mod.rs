//! The repository that a workspace lies in. The agent can write its `.git`, so that is untrusted.
//!
//! Everything that only looks uses libgit2, which runs no programs, and reads the working files
//! through the workspace's handle. Changes are made by the `git` program, as the user would make them.

mod branches;
mod compare;
mod failure;
mod history;
mod program;
mod staging;
mod status;
mod switching;
mod syncing;
mod worktrees;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use git2::{ErrorCode, Repository, RepositoryOpenFlags};

pub use branches::{Branch, Branches, Head};
pub use compare::FileDiff;
pub use history::Commit;
pub use status::{FileStatus, Status};
pub use switching::{Switch, SwitchMode};
pub use syncing::Remote;
pub use worktrees::WorktreeState;

use super::trouble::user_name;
use super::{RelPath, Root};
use crate::config::WorkConfig;
use crate::model::{Code, Error, Result};

pub struct Repo {
    root: Root,
    git: Repository,
    /// The folder that holds `.git`: the workspace, or one above it.
    top: PathBuf,
    config: Arc<WorkConfig>,
}

impl Repo {
    /// `None` outside a repository.
    pub fn find(root: &Root, config: Arc<WorkConfig>) -> Result<Option<Self>> {
        for top in root
            .workspace()
            .path()
            .ancestors()
            .filter(|folder| folder.join(".git").exists())
        {
            let git = match Repository::open_ext(top, RepositoryOpenFlags::NO_SEARCH, [""; 0]) {
                Ok(git) => git,
                Err(error) if error.code() == ErrorCode::NotFound => continue,
                Err(error) => return Err(unopened(top, &error)),
            };
            // Its config could name any other folder as the one to show.
            git.set_workdir(top, false)?;
            return Ok(Some(Self {
                root: root.clone(),
                git,
                top: top.to_owned(),
                config,
            }));
        }
        Ok(None)
    }

    pub fn open(root: &Root, config: Arc<WorkConfig>) -> Result<Self> {
        Self::find(root, config)?.ok_or_else(Self::missing)
    }

    pub fn missing() -> Error {
        Code::NotARepo.error("The workspace is not in a git repository")
    }

    /// Where a commit, a change of branch or staging shows.
    pub fn state_folder(&self) -> PathBuf {
        self.git.path().components().collect()
    }

    fn prefix(&self) -> &Path {
        self.root
            .workspace()
            .path()
            .strip_prefix(&self.top)
            .unwrap_or(Path::new(""))
    }

    /// `None` for a path of the repository that lies outside the workspace.
    fn in_workspace(&self, path: &[u8]) -> Option<RelPath> {
        RelPath::new(
            Path::new(OsStr::from_bytes(path))
                .strip_prefix(self.prefix())
                .ok()?
                .to_str()?,
        )
        .ok()
    }

    fn in_repository(&self, path: &RelPath) -> PathBuf {
        self.prefix().join(path.as_str())
    }
}

impl From<git2::Error> for Error {
    fn from(error: git2::Error) -> Self {
        let remedy = match error.message() {
            said if said.contains("'sdir'") => {
                ". A sparse index is not supported: `git sparse-checkout reapply --no-sparse-index` converts it."
            }
            said if said.contains("'link'") => {
                ". A split index is not supported: `git update-index --no-split-index` converts it."
            }
            _ => "",
        };
        Code::GitFailed.error(format!(
            "Git cannot read this repository: {}{remedy}",
            failure::without_paths(error.message())
        ))
    }
}

fn unopened(top: &Path, error: &git2::Error) -> Error {
    let reason = match error.code() {
        ErrorCode::Owner => format!(
            "It belongs to {}, and this server runs as {}. \
             Run both as one user, or add it to safe.directory in this user's git config.",
            top.join(".git").metadata().map_or("another user".to_owned(), |found| user_name(found.uid())),
            user_name(rustix::process::geteuid().as_raw())
        ),
        _ if top.join(".git/reftable").exists() => {
            "It uses reftable, which is not supported. `git refs migrate --ref-format=files` converts it.".to_owned()
        }
        _ => failure::without_paths(error.message()),
    };
    Code::GitFailed.error(format!("This repository cannot be opened. {reason}"))
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
