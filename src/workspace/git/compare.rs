//! A file as it is in a commit, in the index and on disk, and the differences between those.

use git2::{FileMode, Oid, Repository, Tree};

use super::{FileStatus, Repo};
use crate::model::{Error, Result};
use crate::workspace::RelPath;
use crate::workspace::diff::{Diff, Form, MAX_FILE_BYTES};

/// The index's stage for our own side of a conflict.
const OURS: i32 = 2;

pub struct FileDiff {
    pub path: RelPath,
    pub old_path: Option<RelPath>,
    /// `A`, `D`, `M` or `R`.
    pub letter: char,
    pub diff: Diff,
}

impl Repo {
    /// `None` if the file has no such change.
    pub fn diff(&self, path: &RelPath, is_staged: bool) -> Result<Option<FileDiff>> {
        self.root.resolve_above(path)?;
        match self.changes()?.into_iter().find(|file| file.path == *path) {
            Some(file) if is_staged && file.staged.is_some() => self.staged_diff(&file).map(Some),
            Some(file) if !is_staged && file.unstaged.is_some() => {
                self.unstaged_diff(path).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// What a commit would hold: all that is staged, or else everything under `paths` as it is on disk.
    pub fn pending_diffs(
        &self,
        paths: Option<&[RelPath]>,
    ) -> Result<impl Iterator<Item = Result<FileDiff>>> {
        let is_wanted = move |file: &FileStatus| {
            paths.map_or(file.staged.is_some(), |paths| file.is_under(paths))
        };
        Ok(self
            .status()?
            .files
            .into_iter()
            .filter(is_wanted)
            .map(move |file| match paths {
                Some(_) => self.diff_from_head(&file, &self.on_disk(&file.path)?),
                None => self.staged_diff(&file),
            }))
    }

    pub(super) fn staged_diff(&self, file: &FileStatus) -> Result<FileDiff> {
        self.diff_from_head(file, &self.in_index(&file.path)?)
    }

    pub(super) fn unstaged_diff(&self, path: &RelPath) -> Result<FileDiff> {
        Ok(FileDiff::new(
            path.clone(),
            None,
            &self.in_index(path)?,
            &self.on_disk(path)?,
        ))
    }

    fn diff_from_head(&self, file: &FileStatus, new: &Form) -> Result<FileDiff> {
        let tree = self.git.head().and_then(|head| head.peel_to_tree()).ok();
        let old = self.in_tree(tree.as_ref(), file.old_path.as_ref().unwrap_or(&file.path))?;
        Ok(FileDiff::new(
            file.path.clone(),
            file.old_path.clone(),
            &old,
            new,
        ))
    }

    pub(super) fn in_tree(&self, tree: Option<&Tree>, path: &RelPath) -> Result<Form> {
        let entry = tree.and_then(|tree| tree.get_path(&self.in_repository(path)).ok());
        entry.map_or(Ok(Form::Absent), |entry| {
            self.stored(path, entry.id(), entry.filemode().cast_unsigned())
        })
    }

    pub(super) fn in_index(&self, path: &RelPath) -> Result<Form> {
        let (index, whole) = (self.git.index()?, self.in_repository(path));
        let entry = index
            .get_path(&whole, 0)
            .or_else(|| index.get_path(&whole, OURS));
        entry.map_or(Ok(Form::Absent), |entry| {
            self.stored(path, entry.id, entry.mode)
        })
    }

    pub(super) fn on_disk(&self, path: &RelPath) -> Result<Form> {
        let read =
            self.root
                .exact_slot(path.clone())
                .and_then(|slot| match slot.metadata()?.is_dir() {
                    true => {
                        let head = Repository::open(self.root.absolute(path))
                            .ok()
                            .and_then(|inner| inner.head().ok()?.target());
                        Ok(head.map_or(Form::Absent, submodule))
                    }
                    false => slot.contents(MAX_FILE_BYTES).map(Form::of),
                });
        match read {
            Err(Error::NotFound(_) | Error::Coded(..)) => Ok(Form::Absent),
            Err(Error::Forbidden(_)) => Ok(Form::Private),
            read => read,
        }
    }

    fn stored(&self, path: &RelPath, id: Oid, mode: u32) -> Result<Form> {
        Ok(match () {
            () if self.root.is_private(path) => Form::Private,
            () if mode == u32::from(FileMode::Tree) => Form::Absent,
            () if mode == u32::from(FileMode::Commit) => submodule(id),
            () if self.git.odb()?.read_header(id)?.0 as u64 > MAX_FILE_BYTES => Form::TooLarge,
            () => Form::Bytes(self.git.find_blob(id)?.content().to_vec()),
        })
    }
}

impl FileDiff {
    pub fn new(path: RelPath, old_path: Option<RelPath>, old: &Form, new: &Form) -> Self {
        let letter = match (old, new) {
            (Form::Absent, _) => 'A',
            (_, Form::Absent) => 'D',
            _ if old_path.is_some() => 'R',
            _ => 'M',
        };
        Self {
            path,
            old_path,
            letter,
            diff: Diff::between(old, new),
        }
    }

    pub fn unified(&self) -> String {
        let old_path = self.old_path.as_ref().unwrap_or(&self.path);
        self.diff.unified(
            (self.letter != 'A').then(|| old_path.as_str()),
            (self.letter != 'D').then(|| self.path.as_str()),
        )
    }
}

fn submodule(commit: Oid) -> Form {
    Form::Bytes(format!("Subproject commit {commit}\n").into_bytes())
}
