//! Branches, and how far each is from its upstream.

use git2::{BranchType, Oid, Reference, RepositoryState};

use super::{Commit, Repo, lossy};
use crate::model::Result;

const MAX_BRANCHES: usize = 500;

#[derive(Default, Clone)]
pub struct Head {
    /// `None` while detached.
    pub branch: Option<String>,
    /// Abbreviated. `None` before the first commit.
    pub commit: Option<String>,
    pub tracking: Tracking,
    /// A merge or the like that has begun and not ended.
    pub operation: Option<&'static str>,
    pub has_remote: bool,
}

#[derive(Default, Clone)]
pub struct Tracking {
    pub upstream: Option<String>,
    pub ahead: usize,
    pub behind: usize,
}

pub struct Branch {
    pub name: String,
    pub tip: Commit,
    pub tracking: Tracking,
}

pub struct Branches {
    pub head: Head,
    pub local: Vec<Branch>,
    pub remote: Vec<Branch>,
}

impl Repo {
    pub fn head(&self) -> Result<Head> {
        let named = self.git.find_reference("HEAD")?;
        let resolved = named.resolve().ok();
        Ok(Head {
            branch: named
                .symbolic_target_bytes()
                .map(|name| lossy(name.strip_prefix(b"refs/heads/").unwrap_or(name))),
            commit: resolved
                .as_ref()
                .and_then(Reference::target)
                .map(abbreviated),
            tracking: resolved
                .and_then(|head| self.tracking(&head))
                .unwrap_or_default(),
            operation: match self.git.state() {
                RepositoryState::Clean | RepositoryState::Bisect => None,
                RepositoryState::Merge => Some("merge"),
                RepositoryState::Revert | RepositoryState::RevertSequence => Some("revert"),
                RepositoryState::CherryPick | RepositoryState::CherryPickSequence => {
                    Some("cherry-pick")
                }
                _ => Some("rebase"),
            },
            has_remote: !self.git.remotes()?.is_empty(),
        })
    }

    pub fn branches(&self) -> Result<Branches> {
        Ok(Branches {
            head: self.head()?,
            local: self.branches_of(BranchType::Local)?,
            remote: self.branches_of(BranchType::Remote)?,
        })
    }

    /// The most recently changed first.
    fn branches_of(&self, kind: BranchType) -> Result<Vec<Branch>> {
        let references = self
            .git
            .branches(Some(kind))?
            .flatten()
            .map(|(branch, _)| branch.into_reference());
        // `origin/HEAD` only names another branch, and so has no target of its own.
        let mut tips: Vec<_> = references
            .filter_map(|named| {
                Some((
                    Commit::from(&self.git.find_commit(named.target()?).ok()?),
                    named,
                ))
            })
            .collect();
        tips.sort_by(|(a, first), (b, second)| {
            (b.at, first.name_bytes()).cmp(&(a.at, second.name_bytes()))
        });
        let branch = |(tip, named): (Commit, Reference)| Branch {
            name: lossy(named.shorthand_bytes()),
            tracking: self.tracking(&named).unwrap_or_default(),
            tip,
        };
        Ok(tips.into_iter().take(MAX_BRANCHES).map(branch).collect())
    }

    fn tracking(&self, branch: &Reference) -> Option<Tracking> {
        let name = self.git.branch_upstream_name(branch.name().ok()?).ok()?;
        let upstream = self.git.find_reference(name.as_str().ok()?).ok()?;
        let (ahead, behind) = self
            .git
            .graph_ahead_behind(branch.target()?, upstream.resolve().ok()?.target()?)
            .ok()?;
        Some(Tracking {
            upstream: Some(lossy(upstream.shorthand_bytes())),
            ahead,
            behind,
        })
    }
}

impl Head {
    /// The branch, or else the commit.
    pub fn name(&self) -> &str {
        self.branch
            .as_deref()
            .or(self.commit.as_deref())
            .unwrap_or_default()
    }
}

pub(super) fn abbreviated(id: Oid) -> String {
    id.to_string()[..7].to_owned()
}
