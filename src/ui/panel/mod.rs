//! The workspace panel. A window says what it shows, and gets that view whenever it has changed.
//!
//! The panel's controls post to the JSON API, and the disk's own news brings their results.

mod diffs;
mod file;
mod git;
mod history;
mod marks;
mod table;
mod tree;
mod turn;
mod watches;

use std::collections::BTreeMap;
use std::path::PathBuf;

use askama::Template;
use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};

pub use diffs::DiffView;
pub use marks::MarksCache;
pub use watches::Watches;

use super::actions::{Done, in_plain_words};
use super::viewer::{fingerprint, to_json};
use super::{Ui, render};
use crate::http::Problem;
use crate::i18n::reword;
use crate::model::{Error, Result, Session, SessionId, TurnId};
use crate::workspace::RelPath;

#[derive(Deserialize)]
pub struct Look {
    view: View,
    /// Names the window whose live stream is told of changes on disk.
    window: String,
    /// The fingerprint of what it has.
    seen: String,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
enum View {
    /// Each open folder, with how many pages of it show.
    Files {
        open: BTreeMap<RelPath, usize>,
        find: String,
    },
    File {
        path: RelPath,
        mode: Option<file::Mode>,
    },
    Git,
    Diff {
        path: RelPath,
        side: git::Side,
    },
    Branches,
    Log {
        pages: Option<String>,
    },
    Commit {
        id: String,
        path: Option<RelPath>,
    },
    Turn {
        id: TurnId,
        path: Option<RelPath>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    /// `None` if the window has it already.
    html: Option<String>,
    fingerprint: String,
    /// If not, the window must ask again sooner.
    is_watched: bool,
}

/// What every view is made from.
struct Context {
    ui: Ui,
    session: Session,
    /// The view and its workspace, for a fingerprint that is known before the markup.
    subject: String,
    seen: String,
}

struct Shown {
    html: Option<String>,
    fingerprint: String,
    /// A change in one of these changes the view.
    folders: Vec<PathBuf>,
}

#[derive(Template)]
#[template(path = "panel/problem.html")]
struct ProblemView {
    message: String,
    /// The workspace, if the trouble is with that and not with something in it.
    workspace: Option<String>,
    is_savable: bool,
}

pub async fn show(
    State(ui): State<Ui>,
    Path(id): Path<SessionId>,
    Json(look): Json<Look>,
) -> Done<Json<Answer>> {
    let session = ui.app.chat.session(&id).await.map_err(in_plain_words)?;
    let subject = format!("{id} {} {}", session.workspace, to_json(&look.view)?);
    let context = Context {
        ui,
        session,
        subject,
        seen: look.seen,
    };
    let shown = match context.view(look.view).await {
        Ok(shown) => shown,
        Err(error) => context.problem(error).await?,
    };
    Ok(Json(Answer {
        is_watched: context.ui.watches.follow(&look.window, shown.folders).await,
        html: shown.html.filter(|_| shown.fingerprint != context.seen),
        fingerprint: shown.fingerprint,
    }))
}

impl Context {
    async fn view(&self, view: View) -> Result<Shown> {
        let root = async || self.ui.app.chat.root(&self.session.id).await;
        match view {
            View::Files { open, find } => tree::show(self, root().await?, open, find).await,
            View::File { path, mode } => file::show(self, root().await?, path, mode).await,
            View::Git => git::status(self, root().await?).await,
            View::Diff { path, side } => git::diff(self, root().await?, path, side).await,
            View::Branches => history::branches(self, root().await?).await,
            View::Log { pages } => {
                let pages = pages.and_then(|pages| pages.parse().ok()).unwrap_or(1);
                history::log(self, root().await?, pages).await
            }
            View::Commit { id, path } => history::commit(self, root().await?, id, path).await,
            View::Turn { id, path } => turn::show(self, id, path).await,
        }
    }

    async fn problem(&self, error: Error) -> Result<Shown> {
        let (chat, workspace) = (&self.ui.app.chat, &self.session.workspace);
        let (is_usable, trouble) = (
            chat.root(&self.session.id).await.is_ok(),
            chat.trouble_with(workspace).await?,
        );
        let view = ProblemView {
            is_savable: trouble.is_none(),
            message: match trouble.filter(|_| !is_usable) {
                Some(trouble) if trouble.is_missing && self.session.own_worktree().is_some() => {
                    t!("panel-worktree-removed")
                }
                Some(trouble) => format!("{} {}", reword(&trouble.problem), reword(&trouble.fix)),
                None => reword(&Problem::from(error).message),
            },
            workspace: (!is_usable).then(|| workspace.clone()),
        };
        Shown::new(&view, Vec::new())
    }

    /// Why nothing on disk may be changed from the panel just now.
    fn busy_lack(&self) -> Option<String> {
        self.session.active_turn.as_ref().map(|_| t!("panel-busy"))
    }

    fn git_lack(&self) -> Option<String> {
        self.ui
            .app
            .chat
            .git_lack()
            .map(str::to_owned)
            .or(self.busy_lack())
    }
}

impl Shown {
    fn new(view: &impl Template, folders: Vec<PathBuf>) -> Result<Self> {
        let html = render(view)?;
        Ok(Self {
            fingerprint: fingerprint(&html),
            html: Some(html),
            folders,
        })
    }

    /// For a view that is costly to make, and is made only if the window lacks it.
    fn unless_seen<T: Template>(
        subject: &str,
        seen: &str,
        folders: Vec<PathBuf>,
        view: impl FnOnce() -> Result<T>,
    ) -> Result<Self> {
        let fingerprint = fingerprint(subject);
        let html = (fingerprint != seen)
            .then(|| render(&view()?))
            .transpose()?;
        Ok(Self {
            html,
            fingerprint,
            folders,
        })
    }
}

/// An element id that stays with a path, so that focus does when the list around it changes.
fn row_id(path: &RelPath) -> String {
    fingerprint(path.as_str())
}
