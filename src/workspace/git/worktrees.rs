//! Worktrees made for chats: `<repo>/.worktrees/hermes-<id>`, on the branch `hermes/hermes-<id>`.

use std::path::Path;

use git2::{Oid, Repository, WorktreeAddOptions};

use super::program::Hooks;
use super::{FileStatus, Head, Repo};
use crate::model::{Code, Error, Result, Worktree, now, random_hex, text};
use crate::workspace::{RelPath, Root};

const FOLDER: &str = ".worktrees";
const MAX_IGNORE_FILE_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct WorktreeState {
    pub exists: bool,
    /// The repository knows it as one of its worktrees.
    pub is_listed: bool,
    /// Untracked files included.
    pub changed: usize,
    pub untracked: usize,
    pub head: Head,
    /// It has commits that only the worktree itself keeps: on no branch, or in a submodule.
    pub has_own_commits: bool,
}

impl Repo {
    /// The main working folder, even from a worktree, and the commit that is checked out here.
    pub fn worktree_origin(&self) -> Result<(String, String)> {
        let common = self.git.commondir();
        let main = common
            .parent()
            .filter(|_| self.git.is_worktree() && common.ends_with(".git"))
            .unwrap_or(&self.top);
        let commit = self.git.head().and_then(|head| head.peel_to_commit());
        let commit = commit.map_err(|_| {
            Code::GitFailed.error("The repository has no commit yet to start a worktree from.")
        })?;
        Ok((main.to_string_lossy().into_owned(), commit.id().to_string()))
    }

    pub fn add_worktree(&self, commit: &str) -> Result<Worktree> {
        let name = format!("hermes-{}", random_hex(4));
        let (folder, branch_name) = (RelPath::new(FOLDER)?, format!("hermes/{name}"));
        let path = self.root.absolute(&folder).join(&name);
        self.root.make_folder(&folder)?;
        self.ignore_worktrees()?;
        let mut branch = self.git.branch(
            &branch_name,
            &self.git.find_commit(Oid::from_str(commit)?)?,
            false,
        )?;
        if let Err(error) = self.git.worktree(
            &name,
            &path,
            Some(WorktreeAddOptions::new().reference(Some(branch.get()))),
        ) {
            let _ = self.root.delete(&folder.join(&name)?, true);
            let _ = std::fs::remove_dir_all(self.git.commondir().join("worktrees").join(&name));
            let _ = branch.delete();
            return Err(error.into());
        }
        Ok(Worktree {
            path: path.to_string_lossy().into_owned(),
            branch: branch_name,
            repo_root: self.root.workspace().as_str().to_owned(),
            created_at: now(),
        })
    }

    pub fn worktree_state(&self, worktree: &Worktree) -> Result<WorktreeState> {
        let path = Path::new(&worktree.path);
        let listed = self
            .git
            .find_worktree(crate::model::folder_name(&worktree.path));
        let mut state = WorktreeState {
            exists: path.exists(),
            is_listed: listed.is_ok_and(|found| found.path() == path),
            ..WorktreeState::default()
        };
        if !state.exists {
            return Ok(state);
        }
        let root = Root::open(
            self.root.workspace().inner(&worktree.path)?,
            self.root.privacy(),
        )?;
        let inner = Self::open(&root, self.config.clone())
            .ok()
            .filter(|inner| inner.top == path);
        let inner = inner.ok_or_else(|| {
            Code::NotARepo
                .error("The worktree's folder is no longer a git worktree. Delete it as a folder.")
        })?;
        let changes = inner.changes()?;
        (state.changed, state.untracked) = (
            changes.len(),
            changes
                .iter()
                .filter(|file| FileStatus::is_untracked(file))
                .count(),
        );
        state.head = inner.head()?;
        state.has_own_commits = inner.git.path().join("modules").exists()
            || (state.head.branch.is_none() && !is_on_a_branch(&inner.git)?);
        Ok(state)
    }

    /// Returns what `force` overrode. The branch stays.
    pub fn remove_worktree(&self, worktree: &Worktree, force: bool) -> Result<Vec<String>> {
        let state = self.worktree_state(worktree)?;
        let ahead = text::counted(state.head.tracking.ahead, "unpushed commit");
        let refusals = [
            (state.changed > 0, "uncommitted changes"),
            (state.head.tracking.ahead > 0, &ahead),
            (
                state.has_own_commits,
                "commits that are on no branch, or submodules",
            ),
        ];
        if let Some((_, reason)) = refusals.into_iter().find(|(holds, _)| *holds && !force) {
            return Err(Error::Invalid(format!(
                "Worktree has {reason}. Use force=true to override."
            )));
        }
        // Git's own check for changes would run the repository's programs, and ours has been made.
        if state.exists || state.is_listed {
            self.run(
                Hooks::Skip,
                &["worktree", "remove", "--force", &worktree.path],
                b"",
            )?;
        }
        Ok(state.losses())
    }

    fn ignore_worktrees(&self) -> Result<()> {
        if self
            .git
            .is_path_ignored(self.prefix().join(FOLDER).join("any"))?
        {
            return Ok(());
        }
        let (path, line) = (RelPath::new(".gitignore")?, format!("{FOLDER}/\n"));
        match self.root.read_text(&path, MAX_IGNORE_FILE_BYTES) {
            Err(Error::NotFound(_)) => self.root.create(&path, &line),
            read => {
                let file = read?.ok_or_else(|| {
                    Error::invalid(".gitignore is over 1 MiB. Add .worktrees/ to it yourself.")
                })?;
                let gap = if file.text.is_empty() || file.text.ends_with('\n') {
                    ""
                } else {
                    "\n"
                };
                self.root
                    .save(
                        &path,
                        &format!("{}{gap}{line}", file.text),
                        Some(&file.version),
                    )
                    .map(drop)
            }
        }
    }
}

impl WorktreeState {
    /// What a removal would take with it, or leave unpushed.
    pub fn losses(&self) -> Vec<String> {
        let (tracked, ahead) = (self.changed - self.untracked, self.head.tracking.ahead);
        let losses = [
            (
                !self.exists,
                "The worktree's folder was already gone.".to_owned(),
            ),
            (
                tracked > 0,
                format!("Uncommitted changes in {}.", text::counted(tracked, "file")),
            ),
            (
                self.untracked > 0,
                format!("{}.", text::counted(self.untracked, "untracked file")),
            ),
            (
                ahead > 0,
                format!(
                    "{}, kept on the branch.",
                    text::counted(ahead, "unpushed commit")
                ),
            ),
            (
                self.has_own_commits,
                "Commits that are on no branch, or in a submodule.".to_owned(),
            ),
        ];
        losses
            .into_iter()
            .filter_map(|(holds, loss)| holds.then_some(loss))
            .collect()
    }
}

fn is_on_a_branch(git: &Repository) -> Result<bool> {
    let mut walk = git.revwalk()?;
    walk.push_head()?;
    for kept in ["refs/heads/*", "refs/remotes/*", "refs/tags/*"] {
        walk.hide_glob(kept)?;
    }
    Ok(walk.next().is_none())
}
