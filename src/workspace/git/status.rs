//! Which files differ from the last commit, and by how much.

use std::time::{Duration, Instant};

use git2::{IndexEntryExtendedFlag, Status as Flags, StatusEntry, StatusOptions};

use super::{Head, Repo};
use crate::model::Result;
use crate::workspace::RelPath;
use crate::workspace::diff::{Diff, Form, Omission};

const MAX_LISTED: usize = 500;
/// After this, files are listed without being read.
const READING_PATIENCE: Duration = Duration::from_secs(2);

pub struct Status {
    pub head: Head,
    /// Tracked ones first, so that a flood of new files cannot push them off the list.
    pub files: Vec<FileStatus>,
}

#[derive(Clone)]
pub struct FileStatus {
    pub path: RelPath,
    pub old_path: Option<RelPath>,
    /// Git's letter for the change in the index.
    pub staged: Option<char>,
    /// And for the one on disk: `?` if the file is untracked, `U` if it has a conflict.
    pub unstaged: Option<char>,
    /// Additions and deletions, once counted.
    pub staged_lines: (usize, usize),
    pub unstaged_lines: (usize, usize),
    pub is_binary: bool,
}

impl Repo {
    /// Leaves out what differs on disk only in its mode or line endings.
    pub fn status(&self) -> Result<Status> {
        let (mut files, deadline) = (self.changes()?, Instant::now() + READING_PATIENCE);
        for file in files
            .iter_mut()
            .filter(|file| file.unstaged == Some('M'))
            .take_while(|_| Instant::now() < deadline)
        {
            if !self.is_folder(&file.path)
                && let (Ok(Form::Bytes(old)), Ok(Form::Bytes(new))) =
                    (self.in_index(&file.path), self.on_disk(&file.path))
                && (old == new || (!old.contains(&0) && without_cr(&old).eq(without_cr(&new))))
            {
                file.unstaged = None;
            }
        }
        files.retain(|file| file.staged.or(file.unstaged).is_some());
        Ok(Status {
            head: self.head()?,
            files,
        })
    }

    /// With the lines of the listed files counted.
    pub fn counted_status(&self) -> Result<Status> {
        let (mut status, deadline) = (self.status()?, Instant::now() + READING_PATIENCE);
        for file in status
            .files
            .iter_mut()
            .take(MAX_LISTED)
            .take_while(|_| Instant::now() < deadline)
        {
            let staged = file
                .staged
                .and_then(|_| self.staged_diff(file).ok())
                .map(|found| found.diff);
            let unstaged = file
                .unstaged
                .and_then(|_| self.unstaged_diff(&file.path).ok())
                .map(|found| found.diff);
            let lines = |diff: &Option<Diff>| {
                diff.as_ref()
                    .map_or((0, 0), |diff| (diff.additions, diff.deletions))
            };
            (file.staged_lines, file.unstaged_lines) = (lines(&staged), lines(&unstaged));
            file.is_binary = staged
                .iter()
                .chain(&unstaged)
                .any(|diff| diff.omission == Some(Omission::Binary));
        }
        Ok(status)
    }

    /// Every change in the workspace, however slight.
    pub(super) fn changes(&self) -> Result<Vec<FileStatus>> {
        let mut options = StatusOptions::new();
        options
            .include_untracked(true)
            .recurse_untracked_dirs(true)
            .renames_head_to_index(true);
        if !self.prefix().as_os_str().is_empty() {
            options.pathspec(self.prefix()).disable_pathspec_match(true);
        }
        let (entries, index) = (self.git.statuses(Some(&mut options))?, self.git.index()?);
        let mut files: Vec<_> = entries
            .iter()
            .filter_map(|entry| self.file_status(&entry))
            .collect();
        for file in files.iter_mut().filter(|file| !file.is_untracked()) {
            let entry = index.get_path(&self.in_repository(&file.path), 0);
            let flags = IndexEntryExtendedFlag::from_bits_truncate(
                entry.map_or(0, |entry| entry.flags_extended),
            );
            match file.unstaged {
                // A sparse checkout leaves these out on purpose.
                Some('D') if flags.is_skip_worktree() => file.unstaged = None,
                // After `git add -N`, git has its name and none of its text.
                Some('M') | None if flags.is_intent_to_add() => {
                    (file.staged, file.unstaged) = (None, Some('?'))
                }
                _ => {}
            }
        }
        files.retain(|file| file.staged.or(file.unstaged).is_some());
        files.sort_by(|a, b| (a.is_untracked(), &a.path).cmp(&(b.is_untracked(), &b.path)));
        Ok(files)
    }

    /// The changed paths of the whole repository. `None` for one that the workspace cannot name.
    pub(super) fn all_changed_paths(&self) -> Result<Vec<Option<RelPath>>> {
        let entries = self.git.statuses(Some(
            StatusOptions::new()
                .include_untracked(true)
                .recurse_untracked_dirs(true),
        ))?;
        Ok(entries
            .iter()
            .map(|entry| self.in_workspace(entry.path_bytes()))
            .collect())
    }

    pub fn tracked_paths(&self) -> Result<Vec<RelPath>> {
        Ok(self
            .git
            .index()?
            .iter()
            .filter_map(|entry| self.in_workspace(&entry.path))
            .collect())
    }

    pub(super) fn is_folder(&self, path: &RelPath) -> bool {
        self.root.folder(path).is_ok()
    }

    fn file_status(&self, entry: &StatusEntry) -> Option<FileStatus> {
        let flags = entry.status();
        let letter = |letters: &[(Flags, char)]| {
            letters
                .iter()
                .find(|(flag, _)| flags.intersects(*flag))
                .map(|(_, letter)| *letter)
        };
        let delta = entry.head_to_index().or_else(|| entry.index_to_workdir())?;
        let staged = [
            (Flags::INDEX_RENAMED, 'R'),
            (Flags::INDEX_NEW, 'A'),
            (Flags::INDEX_DELETED, 'D'),
            (Flags::INDEX_TYPECHANGE, 'T'),
            (Flags::INDEX_MODIFIED, 'M'),
        ];
        let unstaged = [
            (Flags::CONFLICTED, 'U'),
            (Flags::WT_NEW, '?'),
            (Flags::WT_DELETED, 'D'),
            (Flags::WT_TYPECHANGE, 'T'),
            (Flags::WT_MODIFIED, 'M'),
        ];
        Some(FileStatus {
            path: self.in_workspace(delta.new_file().path_bytes()?)?,
            old_path: delta
                .old_file()
                .path_bytes()
                .filter(|_| flags.is_index_renamed())
                .and_then(|path| self.in_workspace(path)),
            staged: letter(&staged),
            unstaged: letter(&unstaged),
            staged_lines: (0, 0),
            unstaged_lines: (0, 0),
            is_binary: false,
        })
    }
}

impl Status {
    pub fn listed(&self) -> &[FileStatus] {
        &self.files[..self.files.len().min(MAX_LISTED)]
    }

    pub fn count(&self, test: impl Fn(&FileStatus) -> bool) -> usize {
        self.files.iter().filter(|file| test(file)).count()
    }
}

impl FileStatus {
    pub fn is_untracked(&self) -> bool {
        self.unstaged == Some('?')
    }

    pub fn has_conflict(&self) -> bool {
        self.unstaged == Some('U')
    }

    /// It is tracked, and differs on disk from the index.
    pub fn is_unstaged(&self) -> bool {
        self.unstaged.is_some() && !self.is_untracked()
    }

    pub(super) fn is_under(&self, paths: &[RelPath]) -> bool {
        paths.iter().any(|path| self.path.starts_with(path))
    }
}

fn without_cr(bytes: &[u8]) -> impl Iterator<Item = &u8> {
    bytes
        .iter()
        .enumerate()
        .filter(|(at, byte)| **byte != b'\r' || bytes.get(at + 1) != Some(&b'\n'))
        .map(|(_, byte)| byte)
}
