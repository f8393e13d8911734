//! Fetching, pulling and pushing.

use super::program::Hooks;
use super::{Repo, lossy};
use crate::model::{Code, Result};

/// In place of whatever program the repository's config names.
const UPLOAD_PACK: &str = "--upload-pack=git-upload-pack";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Remote {
    Fetch,
    Pull,
    Push,
}

impl Repo {
    /// Returns what git said.
    pub fn sync(&self, action: Remote) -> Result<String> {
        let head = self.head()?;
        if !head.has_remote {
            return Err(Code::NoUpstream
                .error("This repository has no remote. Add one with git remote add origin."));
        }
        let branch = head
            .branch
            .map(|name| format!("refs/heads/{name}"))
            .ok_or_else(|| {
                Code::NoUpstream.error("No branch is checked out. Switch to one first.")
            });
        let said = match action {
            Remote::Fetch => self.fetch()?,
            Remote::Pull => self.pull(&branch?)?,
            Remote::Push => self.push(&branch?)?,
        };
        Ok(if said.is_empty() {
            "Already up to date.".to_owned()
        } else {
            said
        })
    }

    /// It needs no opt-in, so it runs no hook, and touches only the record of what the remotes have.
    fn fetch(&self) -> Result<String> {
        let mut is_plain = true;
        self.git
            .config()?
            .entries(Some(r"^remote\..*\.fetch$"))?
            .for_each(|refspec| {
                is_plain &= refspec.value().is_ok_and(|refspec| {
                    refspec
                        .split_once(':')
                        .is_none_or(|(_, target)| target.starts_with("refs/remotes/"))
                });
            })?;
        if !is_plain && !self.config.git_writes {
            return Err(Code::DestructiveGitDisabled.error(
                "This repository fetches into its own branches or tags, \
                 which needs HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.",
            ));
        }
        self.run(
            Hooks::Skip,
            &[
                "fetch",
                if is_plain { "--prune" } else { "--no-prune" },
                "--no-prune-tags",
                UPLOAD_PACK,
            ],
            b"",
        )
    }

    /// In two steps, because only a merge can be told to spare ignored files.
    fn pull(&self, branch: &str) -> Result<String> {
        self.git.branch_upstream_merge(branch).map_err(|_| {
            Code::NoUpstream.error("This branch has no upstream yet. Push it first.")
        })?;
        self.refuse_any_filtered()?;
        self.fetch()?;
        self.run(
            Hooks::Run,
            &[
                "merge",
                "--ff-only",
                "--no-overwrite-ignore",
                "--no-autostash",
                "--no-stat",
                "@{upstream}",
            ],
            b"",
        )
    }

    /// A branch goes to its namesake, even if it started from another and still follows that.
    fn push(&self, branch: &str) -> Result<String> {
        if self
            .git
            .branch_upstream_merge(branch)
            .is_ok_and(|upstream| *upstream == *branch.as_bytes())
        {
            return self.run(Hooks::Run, &["push"], b"");
        }
        let followed = self
            .git
            .branch_upstream_remote(branch)
            .map(|name| lossy(&name));
        let remote = followed
            .into_iter()
            .chain(["origin".to_owned()])
            .find(|name| self.git.find_remote(name).is_ok());
        let remote = remote.ok_or_else(|| {
            Code::NoUpstream
                .error("This branch has no upstream, and there is no remote named origin.")
        })?;
        self.run(
            Hooks::Run,
            &["push", "--set-upstream", "--", &remote, branch],
            b"",
        )
    }
}
