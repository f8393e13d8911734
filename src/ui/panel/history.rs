//! Branches, the log, and one commit.

use askama::Template;

use super::diffs::DiffView;
use super::{Context, Shown};
use crate::model::{Result, now};
use crate::ui::measures::ago;
use crate::workspace::git::{Branch, Branches, Commit, FileDiff, Repo};
use crate::workspace::{RelPath, Root};

const PAGE: usize = 50;
const MAX_PAGES: usize = 20;

#[derive(Template)]
#[template(path = "panel/branches.html")]
struct BranchesView {
    branches: Branches,
    lack: Option<String>,
}

#[derive(Template)]
#[template(path = "panel/log.html")]
struct LogView {
    commits: Vec<Commit>,
    /// How many of the newest are not pushed.
    ahead: usize,
    next_pages: Option<usize>,
}

#[derive(Template)]
#[template(path = "panel/commit.html")]
struct CommitView {
    commit: Commit,
    files: Vec<DiffView>,
    left_out: usize,
}

pub async fn branches(context: &Context, root: Root) -> Result<Shown> {
    let lack = context.git_lack();
    in_repo(context, root, move |repo| {
        let mut branches = repo.branches()?;
        let tracked: Vec<_> = branches
            .local
            .iter()
            .filter_map(|branch| branch.tracking.upstream.clone())
            .collect();
        branches
            .remote
            .retain(|branch| !tracked.contains(&branch.name));
        Shown::new(&BranchesView { branches, lack }, vec![repo.state_folder()])
    })
    .await
}

pub async fn log(context: &Context, root: Root, pages: usize) -> Result<Shown> {
    in_repo(context, root, move |repo| {
        let wanted = pages.clamp(1, MAX_PAGES) * PAGE;
        let mut commits = repo.log(0, wanted + 1)?;
        let next_pages = (commits.len() > wanted && pages < MAX_PAGES).then(|| pages + 1);
        commits.truncate(wanted);
        Shown::new(
            &LogView {
                commits,
                ahead: repo.head()?.tracking.ahead,
                next_pages,
            },
            vec![repo.state_folder()],
        )
    })
    .await
}

pub async fn commit(
    context: &Context,
    root: Root,
    id: String,
    only: Option<RelPath>,
) -> Result<Shown> {
    let (subject, seen) = (context.subject.clone(), context.seen.clone());
    in_repo(context, root, move |repo| {
        Shown::unless_seen(&subject, &seen, Vec::new(), || {
            let (commit, diffs) = repo.commit_diffs(&id, only.as_ref())?;
            let total = diffs.len();
            let files = match only {
                Some(_) => diffs
                    .map(|diff: Result<FileDiff>| diff.map(DiffView::alone))
                    .collect::<Result<_>>()?,
                None => DiffView::together(diffs)?,
            };
            Ok(CommitView {
                commit,
                left_out: total - files.len(),
                files,
            })
        })
    })
    .await
}

impl BranchesView {
    /// Each with its title, and the mode in which the API switches to it.
    fn groups(&self) -> [(String, &str, &[Branch]); 2] {
        [
            (t!("git-local"), "local", &self.branches.local),
            (t!("git-remote"), "remote", &self.branches.remote),
        ]
    }
}

async fn in_repo(
    context: &Context,
    root: Root,
    show: impl FnOnce(&Repo) -> Result<Shown> + Send + 'static,
) -> Result<Shown> {
    context.ui.app.chat.read_repo(&root, show).await
}

fn age(commit: &Commit) -> String {
    ago(now() - commit.at as f64)
}
