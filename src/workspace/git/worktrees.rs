//! Worktrees made for chats: `<repo>/.worktrees/hermes-<id>`, on the branch `hermes/hermes-<id>`.

use std::path::Path;

use git2::{
    BranchType, IndexEntry, IndexEntryExtendedFlag, IndexEntryFlag, Oid, Repository,
    WorktreeAddOptions,
};

use super::program::Hooks;
use super::{Head, Repo};
use crate::model::{Code, Error, Result, Worktree, folder_name, now, random_hex, text};
use crate::workspace::diff::Form;
use crate::workspace::walk::Step;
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
        if self.git.find_branch("hermes", BranchType::Local).is_ok() {
            let reason = "The branch “hermes” is in the way of the worktrees' own, \
                which are named hermes/…. Rename it.";
            return Err(Code::InvalidRef.error(reason));
        }
        self.root.make_folder(&folder)?;
        self.ignore_worktrees(&folder)?;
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
        let listed = self.git.find_worktree(folder_name(&worktree.path));
        let mut state = WorktreeState {
            exists: path.exists(),
            is_listed: listed.is_ok_and(|found| found.path() == path),
            ..WorktreeState::default()
        };
        if !state.exists {
            return Ok(state);
        }
        let inner = self.open_worktree(worktree)?;
        let changes = inner.changes()?;
        (state.changed, state.untracked) = (
            changes.len(),
            changes.iter().filter(|file| file.is_untracked()).count(),
        );
        state.head = inner.head()?;
        Ok(state)
    }

    /// Returns what `force` overrode. The branch stays.
    pub fn remove_worktree(&self, worktree: &Worktree, force: bool) -> Result<Vec<String>> {
        let losses = self
            .open_worktree(worktree)
            .and_then(|inner| inner.losses());
        let losses =
            losses.unwrap_or_else(|error| vec![format!("a state that cannot be read ({error})")]);
        if !losses.is_empty() && !force {
            return Err(Code::DirtyWorktree.error(format!(
                "Worktree has {}. Use force=true to override.",
                losses[0]
            )));
        }
        // Git's own check for changes would run the repository's programs, and ours has been made.
        let forces: &[&str] = if force {
            &["--force", "--force"]
        } else {
            &["--force"]
        };
        self.run(
            Hooks::Skip,
            &[&["worktree", "remove"], forces, &[&worktree.path]].concat(),
            b"",
        )?;
        Ok(losses
            .iter()
            .map(|loss| format!("The worktree had {loss}."))
            .collect())
    }

    /// Takes one whose folder is gone off the repository's list.
    pub fn forget_worktree(&self, worktree: &Worktree) -> Result<()> {
        Ok(self
            .git
            .find_worktree(folder_name(&worktree.path))?
            .prune(None)?)
    }

    fn open_worktree(&self, worktree: &Worktree) -> Result<Self> {
        let root = Root::open(
            self.root.workspace().inner(&worktree.path)?,
            self.root.privacy(),
        )?;
        let inner = Self::open(&root, self.config.clone())
            .ok()
            .filter(|inner| inner.top == Path::new(&worktree.path));
        inner.ok_or_else(|| {
            Code::NotARepo
                .error("The worktree's folder is no longer a git worktree. Delete it as a folder.")
        })
    }

    /// What only this worktree holds, or what it has not pushed. Ignored files do not count.
    fn losses(&self) -> Result<Vec<String>> {
        let (changes, head) = (self.changes()?, self.head()?);
        let untracked = changes.iter().filter(|file| file.is_untracked()).count();
        let is_inner_repository = |step: &Step| match step {
            Step::Found { path, .. } => path.name() == ".git" && !path.parent().is_root(),
            _ => false,
        };
        let has_repositories = self.git.path().join("modules").exists()
            || self.root.holds(&RelPath::default(), is_inner_repository);
        let losses = [
            (
                !changes.is_empty() || self.has_unseen_changes()?,
                "uncommitted changes".to_owned(),
            ),
            (untracked > 0, text::counted(untracked, "untracked file")),
            (
                head.tracking.ahead > 0,
                text::counted(head.tracking.ahead, "unpushed commit"),
            ),
            (
                head.branch.is_none() && !is_on_a_branch(&self.git)?,
                "commits that are on no branch".to_owned(),
            ),
            (has_repositories, "other repositories inside it".to_owned()),
        ];
        Ok(losses
            .into_iter()
            .filter_map(|(holds, loss)| holds.then_some(loss))
            .collect())
    }

    /// In files whose names are not UTF-8, or that git was told not to look at.
    fn has_unseen_changes(&self) -> Result<bool> {
        let is_overlooked = |entry: &IndexEntry| {
            IndexEntryFlag::from_bits_truncate(entry.flags).is_valid()
                || IndexEntryExtendedFlag::from_bits_truncate(entry.flags_extended)
                    .is_skip_worktree()
        };
        for path in self
            .git
            .index()?
            .iter()
            .filter(is_overlooked)
            .filter_map(|entry| self.in_workspace(&entry.path))
        {
            let now = self.on_disk(&path)?;
            if now != Form::Absent
                && (now != self.in_index(&path)? || !matches!(now, Form::Bytes(_)))
            {
                return Ok(true);
            }
        }
        Ok(self.all_changed_paths()?.contains(&None))
    }

    fn ignore_worktrees(&self, folder: &RelPath) -> Result<()> {
        let is_ignored = self
            .git
            .is_path_ignored(self.in_repository(folder).join("any"))?;
        // The line below is itself a change, which can be stashed or discarded.
        let _ = self.root.create(&folder.join(".gitignore")?, "*\n");
        if is_ignored {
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

fn is_on_a_branch(git: &Repository) -> Result<bool> {
    let mut walk = git.revwalk()?;
    walk.push_head()?;
    for kept in ["refs/heads/*", "refs/remotes/*", "refs/tags/*"] {
        walk.hide_glob(kept)?;
    }
    Ok(walk.next().is_none())
}
