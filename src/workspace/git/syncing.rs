//! Fetching, pulling and pushing.

use super::Repo;
use super::program::Hooks;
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
        let branch = head.branch.as_ref().ok_or_else(|| {
            Code::NoUpstream.error("No branch is checked out. Switch to one first.")
        });
        let said = match action {
            // It needs no opt-in, so it must not run a hook.
            Remote::Fetch => self.run(Hooks::Skip, &["fetch", "--prune", UPLOAD_PACK], b"")?,
            Remote::Pull => {
                branch.and_then(|_| self.refuse_any_filtered())?;
                self.run(
                    Hooks::Run,
                    &[
                        "pull",
                        "--ff-only",
                        "--no-rebase",
                        "--no-autostash",
                        "--no-stat",
                        UPLOAD_PACK,
                    ],
                    b"",
                )?
            }
            Remote::Push if head.tracking.upstream.is_some() => {
                self.run(Hooks::Run, &["push"], b"")?
            }
            Remote::Push => {
                let refspec = format!("refs/heads/{}", branch?);
                self.git.find_remote("origin").map_err(|_| {
                    Code::NoUpstream
                        .error("This branch has no upstream, and there is no remote named origin.")
                })?;
                self.run(
                    Hooks::Run,
                    &["push", "--set-upstream", "origin", &refspec],
                    b"",
                )?
            }
        };
        Ok(if said.is_empty() {
            "Already up to date.".to_owned()
        } else {
            said
        })
    }
}
