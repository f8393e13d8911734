//! Staging, discarding and committing. A path names a file, or all the changes under a folder.

use super::program::Hooks;
use super::{FileStatus, Repo};
use crate::model::{Code, Error, Result};
use crate::workspace::RelPath;
use crate::workspace::fault::AtPath;

const MAX_MESSAGE_BYTES: usize = 64 << 10;
const PATHSPECS_FROM_INPUT: [&str; 2] = ["--pathspec-from-file=-", "--pathspec-file-nul"];

impl Repo {
    /// Staging marks a conflict as resolved, so such a file must be named itself.
    pub fn stage(&self, paths: &[RelPath]) -> Result<()> {
        let mut files = self.selected(paths)?;
        files.retain(|file| !file.has_conflict() || paths.contains(&file.path));
        self.add_to_index(&files)
    }

    pub fn unstage(&self, paths: &[RelPath]) -> Result<()> {
        let mut files = self.changes()?;
        files.retain(|file| {
            file.is_under(paths)
                || file
                    .old_path
                    .as_ref()
                    .is_some_and(|old| paths.contains(old))
        });
        refuse_conflicts(&files)?;
        let renamed = files
            .iter()
            .filter_map(|file| Some([file.old_path.as_ref()?, &file.path]));
        let pathspecs = pathspecs(paths.iter().chain(renamed.flatten()));
        self.run(
            Hooks::Run,
            &[&["reset", "--quiet"][..], &PATHSPECS_FROM_INPUT].concat(),
            &pathspecs,
        )
        .map(drop)
    }

    /// Puts files back as they are in the index.
    pub fn discard(&self, paths: &[RelPath], delete_untracked: bool) -> Result<()> {
        let files = self.selected(paths)?;
        refuse_conflicts(&files)?;
        let (untracked, tracked): (Vec<_>, Vec<_>) = files
            .iter()
            .filter(|file| file.unstaged.is_some())
            .partition(|file| file.is_untracked());
        for file in &untracked {
            let reason = match () {
                () if !delete_untracked => {
                    "is untracked, so discarding deletes it. That needs delete_untracked=true."
                }
                () if self.is_folder(&file.path) => {
                    "is a repository of its own. Delete it as a folder."
                }
                () => continue,
            };
            return Err(Code::GitFailed.error(format!("“{}” {reason}", file.path)));
        }
        self.refuse_displacing(&tracked, &untracked)?;
        self.refuse_filtered(tracked.iter().map(|file| self.in_repository(&file.path)))?;
        self.drop_from_index(&untracked)?;
        for file in untracked {
            let slot = self.root.exact_slot(file.path.clone())?;
            slot.folder.remove_file(slot.name()).at(&file.path)?;
        }
        self.run(
            Hooks::Run,
            &["checkout-index", "--force", "--index", "-z", "--stdin"],
            &names(tracked),
        )
        .map(drop)
    }

    /// Commits what is staged. Returns the commit's short id.
    pub fn commit(&self, message: &str) -> Result<String> {
        let message = checked_message(message)?;
        let tree = self.git.head().and_then(|head| head.peel_to_tree()).ok();
        let staged = self.git.diff_tree_to_index(tree.as_ref(), None, None)?;
        if staged.deltas().len() == 0 && self.head()?.operation.is_none() {
            return Err(Code::GitFailed.error("Nothing is staged, so there is nothing to commit"));
        }
        let is_outside = |path: &std::path::Path| !path.starts_with(self.prefix());
        if staged
            .deltas()
            .any(|delta| delta.new_file().path().is_some_and(is_outside))
        {
            let reason = "Changes outside this workspace are staged too. \
                Unstage them, or commit from the repository's top folder.";
            return Err(Code::PathOutsideWorkspace.error(reason));
        }
        self.run(
            Hooks::Run,
            &["commit", "--cleanup=whitespace", "--message", &message],
            b"",
        )?;
        Ok(self.head()?.commit.unwrap_or_default())
    }

    /// Commits these as they are on disk, and leaves whatever else is staged as it is.
    pub fn commit_only(&self, message: &str, paths: &[RelPath]) -> Result<String> {
        let (message, files) = (checked_message(message)?, self.selected(paths)?);
        if files.is_empty() {
            return Err(Code::GitFailed.error("Those files have no changes to commit"));
        }
        refuse_conflicts(&files)?;
        // Git takes each named path from the disk, which would bring these back.
        let removed = files.iter().filter_map(|file| {
            file.old_path
                .as_ref()
                .or((file.staged == Some('D')).then_some(&file.path))
        });
        let is_chosen = |path: &RelPath| {
            files
                .iter()
                .any(|file| file.is_untracked() && file.path == *path)
        };
        if let Some(path) = removed
            .into_iter()
            .find(|path| self.exists(path) && !is_chosen(path))
        {
            return Err(Code::GitFailed.error(format!(
                "“{path}” is staged as removed, and is still on disk. \
                 Commit what is staged instead."
            )));
        }
        self.refuse_filtered(files.iter().map(|file| self.in_repository(&file.path)))?;
        let untracked: Vec<_> = files
            .iter()
            .filter(|file| file.is_untracked())
            .cloned()
            .collect();
        self.add_to_index(&untracked)?;
        let args = [
            &[
                "commit",
                "--only",
                "--cleanup=whitespace",
                "--message",
                &message,
            ][..],
            &PATHSPECS_FROM_INPUT,
        ]
        .concat();
        let committed = self.run(
            Hooks::Run,
            &args,
            &pathspecs(
                files
                    .iter()
                    .flat_map(|file| file.old_path.iter().chain([&file.path])),
            ),
        );
        if committed.is_err() {
            self.drop_from_index(&Vec::from_iter(&untracked))?;
        }
        committed.and_then(|_| Ok(self.head()?.commit.unwrap_or_default()))
    }

    fn add_to_index(&self, files: &[FileStatus]) -> Result<()> {
        let files = files.iter().filter(|file| file.unstaged.is_some());
        self.refuse_filtered(files.clone().map(|file| self.in_repository(&file.path)))?;
        let (deleted, files): (Vec<_>, Vec<_>) = files.partition(|file| file.unstaged == Some('D'));
        self.drop_from_index(&deleted)?;
        // Unlike `git add`, this takes names and not patterns, and stays quick for any number of them.
        self.run(
            Hooks::Run,
            &[
                "update-index",
                "--add",
                "--remove",
                "--replace",
                "-z",
                "--stdin",
            ],
            &names(files),
        )
        .map(drop)
    }

    fn drop_from_index(&self, files: &[&FileStatus]) -> Result<()> {
        match files {
            [] => Ok(()),
            _ => self
                .run(
                    Hooks::Run,
                    &["update-index", "--force-remove", "-z", "--stdin"],
                    &names(files.iter().copied()),
                )
                .map(drop),
        }
    }

    /// Git deletes whatever stands where a file is to come back, even if that is ignored or untracked.
    pub(super) fn refuse_displacing(
        &self,
        restored: &[&FileStatus],
        leaving: &[&FileStatus],
    ) -> Result<()> {
        let is_leaving = |path: &RelPath| leaving.iter().any(|file| file.path == *path);
        for file in restored
            .iter()
            .filter(|file| matches!(file.unstaged, Some('D' | 'T')))
        {
            if let Some(obstacle) = self.root.obstacle_to(&file.path, is_leaving) {
                return Err(Code::DirtyWorktree.error(format!(
                    "“{obstacle}” is in the way of “{}”. Move or delete it first.",
                    file.path
                )));
            }
        }
        Ok(())
    }

    fn exists(&self, path: &RelPath) -> bool {
        self.root
            .exact_slot(path.clone())
            .and_then(|slot| slot.metadata())
            .is_ok()
    }

    /// A folder stands only for the changes that are shown, and never for a private file.
    fn selected(&self, paths: &[RelPath]) -> Result<Vec<FileStatus>> {
        let mut files = self.status()?.files;
        files.retain(|file| file.is_under(paths) && !self.root.is_private(&file.path));
        for path in paths.iter().filter(|path| !path.is_root()) {
            self.root.resolve_above(path)?;
            let is_changed = files
                .iter()
                .any(|file| file.is_under(std::slice::from_ref(path)));
            if !is_changed && !self.exists(path) {
                return Err(Code::GitFailed.error(format!("There is no file “{path}”")));
            }
        }
        Ok(files)
    }
}

fn refuse_conflicts(files: &[FileStatus]) -> Result<()> {
    match files.iter().find(|file| file.has_conflict()) {
        Some(file) => {
            Err(Code::Conflict.error(format!("“{}” has a conflict. Resolve it first.", file.path)))
        }
        None => Ok(()),
    }
}

fn checked_message(message: &str) -> Result<String> {
    match message.trim() {
        "" => Err(Code::GitFailed.error("Commit message is required")),
        long if long.len() > MAX_MESSAGE_BYTES || long.contains('\0') => Err(Error::invalid(
            "A commit message has at most 64 KiB, and no NUL",
        )),
        message => Ok(message.replace("\r\n", "\n")),
    }
}

fn names<'a>(files: impl IntoIterator<Item = &'a FileStatus>) -> Vec<u8> {
    files
        .into_iter()
        .flat_map(|file| format!("{}\0", file.path).into_bytes())
        .collect()
}

fn pathspecs<'a>(paths: impl Iterator<Item = &'a RelPath>) -> Vec<u8> {
    paths
        .flat_map(|path| format!(":(literal){path}\0").into_bytes())
        .collect()
}
