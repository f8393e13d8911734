//! The log, and what one commit changed.

use super::branches::abbreviated;
use super::{FileDiff, Repo, lossy};
use crate::model::{Code, Result, text};
use crate::workspace::RelPath;

const MAX_SUBJECT_LENGTH: usize = 300;
const MAX_BODY_LENGTH: usize = 10_000;

pub struct Commit {
    pub id: String,
    pub short_id: String,
    pub subject: String,
    pub body: String,
    pub author: String,
    pub at: i64,
}

impl Repo {
    /// Newest first.
    pub fn log(&self, skip: usize, limit: usize) -> Result<Vec<Commit>> {
        if self.head()?.commit.is_none() {
            return Ok(Vec::new());
        }
        let mut walk = self.git.revwalk()?;
        walk.push_head()?;
        walk.skip(skip)
            .take(limit)
            .map(|id| Ok(Commit::from(&self.git.find_commit(id?)?)))
            .collect()
    }

    /// The commit, and each file of the workspace in which it differs from its first parent.
    pub fn commit_diffs(
        &self,
        id: &str,
        only: Option<&RelPath>,
    ) -> Result<(
        Commit,
        impl ExactSizeIterator<Item = Result<FileDiff>> + use<'_>,
    )> {
        let commit = self.commit_named(id)?;
        let (old, new) = (
            commit.parent(0).and_then(|parent| parent.tree()).ok(),
            commit.tree()?,
        );
        let mut changes = self.git.diff_tree_to_tree(old.as_ref(), Some(&new), None)?;
        changes.find_similar(Some(git2::DiffFindOptions::new().renames(true)))?;
        let paths = changes.deltas().filter_map(|delta| {
            let path = self.in_workspace(delta.new_file().path_bytes()?)?;
            let old_path = self
                .in_workspace(delta.old_file().path_bytes()?)
                .filter(|old| *old != path);
            only.is_none_or(|only| *only == path)
                .then_some((path, old_path))
        });
        let diffs = paths
            .collect::<Vec<_>>()
            .into_iter()
            .map(move |(path, old_path)| {
                let (before, after) = (
                    self.in_tree(old.as_ref(), old_path.as_ref().unwrap_or(&path))?,
                    self.in_tree(Some(&new), &path)?,
                );
                Ok(FileDiff::new(path, old_path, &before, &after))
            });
        Ok((Commit::from(&commit), diffs))
    }

    pub(super) fn commit_named(&self, name: &str) -> Result<git2::Commit<'_>> {
        let found = self
            .git
            .revparse_single(name)
            .and_then(|object| object.peel_to_commit());
        found.map_err(|_| {
            Code::InvalidRef.error(format!(
                "There is no branch or commit “{}”",
                text::one_line(name, 100)
            ))
        })
    }
}

impl From<&git2::Commit<'_>> for Commit {
    fn from(commit: &git2::Commit) -> Self {
        Self {
            id: commit.id().to_string(),
            short_id: abbreviated(commit.id()),
            subject: text::one_line(
                &lossy(commit.summary_bytes().unwrap_or_default()),
                MAX_SUBJECT_LENGTH,
            ),
            body: text::abbreviated(
                &lossy(commit.body_bytes().unwrap_or_default()),
                MAX_BODY_LENGTH,
            ),
            author: text::one_line(&lossy(commit.author().name_bytes()), MAX_SUBJECT_LENGTH),
            at: commit.time().seconds(),
        }
    }
}
