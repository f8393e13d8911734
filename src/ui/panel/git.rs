//! What is not committed yet, and the chat's worktree.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::diffs::DiffView;
use super::{Context, Shown, row_id};
use crate::chat::WorktreeReport;
use crate::model::{Result, folder_name};
use crate::ui::viewer::fingerprint;
use crate::workspace::git::{FileStatus, Repo, Status};
use crate::workspace::{RelPath, Root};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Staged,
    Unstaged,
}

#[derive(Template)]
#[template(path = "panel/git.html")]
struct GitView {
    /// Differs for each workspace.
    key: String,
    /// `None` outside a repository.
    status: Option<Status>,
    groups: Vec<Group>,
    worktree: Option<WorktreeReport>,
    is_in_worktree: bool,
    opt_in: Option<&'static str>,
    lack: Option<String>,
}

struct Group {
    /// For its element's id.
    name: &'static str,
    title: String,
    side: Side,
    is_conflict: bool,
    total: usize,
    files: Vec<FileStatus>,
}

#[derive(Template)]
#[template(path = "panel/diff.html")]
struct FileDiffView {
    /// `None` once the file has no such changes.
    file: Option<DiffView>,
    path: RelPath,
    side: Side,
    lack: Option<String>,
}

pub async fn status(context: &Context, root: Root) -> Result<Shown> {
    let (chat, lack) = (&context.ui.app.chat, context.git_lack());
    let worktree = match context.session.worktree {
        Some(_) => chat
            .worktree_report(&context.session.id)
            .await
            .ok()
            .filter(|report| report.state.exists),
        None => None,
    };
    let (opt_in, is_in_worktree) = (chat.git_lack(), context.session.own_worktree().is_some());
    chat.look_in(&root, move |root, repo| {
        let status = repo.as_ref().map(Repo::counted_status).transpose()?;
        let mut folders = vec![root.workspace().path().to_owned()];
        folders.extend(repo.as_ref().map(Repo::state_folder));
        folders.extend(
            status
                .iter()
                .flat_map(Status::listed)
                .map(|file| root.absolute(&file.path.parent()))
                .filter(|folder| folder.is_dir()),
        );
        let groups = status.as_ref().map(groups).unwrap_or_default();
        Shown::new(
            &GitView {
                key: fingerprint(root.workspace().as_str()),
                status,
                groups,
                worktree,
                opt_in,
                is_in_worktree,
                lack,
            },
            folders,
        )
    })
    .await
}

pub async fn diff(context: &Context, root: Root, path: RelPath, side: Side) -> Result<Shown> {
    let (chat, lack) = (&context.ui.app.chat, context.git_lack());
    chat.look_in(&root, move |root, repo| {
        let repo = repo.ok_or_else(Repo::missing)?;
        let file = repo.diff(&path, side == Side::Staged)?.map(DiffView::alone);
        let folders = vec![repo.state_folder(), root.absolute(&path.parent())];
        Shown::new(
            &FileDiffView {
                file,
                path,
                side,
                lack,
            },
            folders,
        )
    })
    .await
}

fn groups(status: &Status) -> Vec<Group> {
    let group = |name, title, side, is_conflict, belongs: fn(&FileStatus) -> bool| Group {
        name,
        title: t!(title),
        side,
        is_conflict,
        total: status.count(belongs),
        files: status
            .listed()
            .iter()
            .filter(|file| belongs(file))
            .cloned()
            .collect(),
    };
    let groups = [
        group(
            "Conflicts",
            "git-group-conflicts",
            Side::Unstaged,
            true,
            FileStatus::has_conflict,
        ),
        group("Staged", "git-group-staged", Side::Staged, false, |file| {
            file.staged.is_some()
        }),
        group(
            "Changes",
            "git-group-changes",
            Side::Unstaged,
            false,
            |file| file.unstaged.is_some() && !file.has_conflict(),
        ),
    ];
    groups.into_iter().filter(|group| group.total > 0).collect()
}

fn under_way(operation: &str) -> String {
    t!(match operation {
        "merge" => "git-merging",
        "revert" => "git-reverting",
        "cherry-pick" => "git-cherry-picking",
        _ => "git-rebasing",
    })
}

impl GitView {
    fn has_staged(&self) -> bool {
        self.groups.iter().any(|group| group.side == Side::Staged)
    }
}

impl Side {
    fn name(self) -> &'static str {
        match self {
            Self::Staged => "staged",
            Self::Unstaged => "unstaged",
        }
    }

    /// A file's letter and lines on this side.
    fn of(self, file: &FileStatus) -> (char, (usize, usize)) {
        match self {
            Self::Staged => (file.staged.unwrap_or('M'), file.staged_lines),
            Self::Unstaged => (file.unstaged.unwrap_or('M'), file.unstaged_lines),
        }
    }
}
