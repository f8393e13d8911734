//! The Spaces panel, and choosing where a chat works.

use std::path::PathBuf;

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Html;

use super::actions::{Done, in_plain_words};
use super::pickers::{InChat, Pick, session};
use super::render;
use super::viewer::fingerprint;
use crate::chat::{SessionSettings, SpaceState};
use crate::http::App;
use crate::i18n::reword;
use crate::model::{Result, Session, SessionId, folder_name};
use crate::workspace::FolderTrouble;

#[derive(Template)]
#[template(path = "spaces/list.html")]
struct List {
    /// Each with whether a worktree can be made of it.
    spaces: Vec<(SpaceState, bool)>,
    current: String,
    home: PathBuf,
}

#[derive(Template)]
#[template(path = "spaces/options.html")]
struct Options {
    spaces: Vec<SpaceState>,
    current: String,
    home: PathBuf,
    /// The chat's own, if it has left that.
    left_worktree: Option<String>,
    can_have_worktree: bool,
}

pub async fn list(State(app): State<App>, Query(query): Query<InChat>) -> Done<Html<String>> {
    let mut spaces = Vec::new();
    for state in app.chat.spaces().await? {
        let is_repository = app.chat.can_have_worktree(&state.space.path).await;
        spaces.push((state, is_repository));
    }
    Ok(Html(render(&List {
        spaces,
        current: current(&app, session(&app, query).await?.as_ref()).await?,
        home: app.config.home.clone(),
    })?))
}

pub async fn options(State(app): State<App>, Query(query): Query<InChat>) -> Done<Html<String>> {
    let session = session(&app, query).await?;
    let (current, worktree) = (
        current(&app, session.as_ref()).await?,
        session.and_then(|session| session.worktree),
    );
    let mut left_worktree = worktree
        .map(|worktree| worktree.path)
        .filter(|path| *path != current);
    if let Some(path) = &left_worktree
        && app.chat.trouble_with(path).await?.is_some()
    {
        left_worktree = None;
    }
    let can_have_worktree = app.chat.can_have_worktree(&current).await;
    Ok(Html(render(&Options {
        spaces: app.chat.spaces().await?,
        current,
        left_worktree,
        can_have_worktree,
        home: app.config.home.clone(),
    })?))
}

pub async fn choose(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Form(pick): Form<Pick>,
) -> Done {
    let settings = SessionSettings {
        workspace: Some(pick.value),
        ..SessionSettings::default()
    };
    app.chat
        .update(&id, settings)
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

async fn current(app: &App, session: Option<&Session>) -> Result<String> {
    match session {
        Some(session) => Ok(session.workspace.clone()),
        None => app.chat.workspace_for_new_chat().await,
    }
}

impl Options {
    fn is_current_saved(&self) -> bool {
        self.spaces
            .iter()
            .any(|state| state.space.path == self.current)
    }
}

/// The default space's name is ours. Any other is the user's, or its folder's.
pub fn shown_name(name: &str, path: &str) -> String {
    match name == "Home" && folder_name(path) != name {
        true => reword(name),
        false => name.to_owned(),
    }
}

fn flagged(path: &str, trouble: &FolderTrouble) -> String {
    match trouble.is_missing {
        true => t!("space-gone", path = path),
        false => t!("space-read-only", path = path),
    }
}

fn from_home(home: &std::path::Path, path: &str) -> String {
    let rest = std::path::Path::new(path)
        .strip_prefix(home)
        .ok()
        .filter(|_| home.parent().is_some());
    rest.map_or(path.to_owned(), |rest| format!("~/{}", rest.display()))
}
