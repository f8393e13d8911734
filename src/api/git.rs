//! The git routes. Each acts on a session's workspace.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, InSession, Query, queried_session, required, required_session};
use super::session_json::merged;
use super::{Reply, git_json};
use crate::http::App;
use crate::model::{Error, Result, SessionId};
use crate::workspace::RelPath;
use crate::workspace::diff::Form;
use crate::workspace::git::{FileDiff, Remote, Repo, Switch, SwitchMode};

const LOG_PAGE: usize = 50;

#[derive(Deserialize, JsonSchema)]
pub struct GitQuery {
    #[schemars(required)]
    session_id: Option<String>,
    path: Option<String>,
    kind: Option<String>,
    offset: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Selection {
    #[schemars(required)]
    session_id: Option<String>,
    path: Option<String>,
    paths: Option<Vec<String>>,
    message: Option<String>,
    delete_untracked: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Checkout {
    #[schemars(required)]
    session_id: Option<String>,
    #[serde(rename = "ref")]
    target: Option<String>,
    mode: Option<SwitchMode>,
    new_branch: Option<String>,
    track: Option<bool>,
    keep_changes: Option<bool>,
}

pub async fn status(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let status = current_status(&app, &query.id()?).await?;
    Ok(Json(json!({ "git": status })))
}

pub async fn info(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let status = app.chat.look_at_repo(&query.id()?, Repo::status).await?;
    Ok(Json(json!({ "git": status.as_ref().map(git_json::info) })))
}

pub async fn diff(State(app): State<App>, Query(query): Query<GitQuery>) -> Reply {
    let id = queried_session(query.session_id)?;
    let path = RelPath::new(&required("path", query.path)?)?;
    let (kind, is_staged) = match query.kind.as_deref() {
        None | Some("" | "unstaged") => ("unstaged", false),
        Some("staged") => ("staged", true),
        Some(_) => return Err(Error::invalid("kind must be staged or unstaged").into()),
    };
    let diff = look(&app, &id, move |repo| {
        let unchanged = || FileDiff::new(path.clone(), None, &Form::Absent, &Form::Absent);
        Ok(git_json::diff(
            &repo.diff(&path, is_staged)?.unwrap_or_else(unchanged),
        ))
    })
    .await?;
    Ok(Json(
        json!({ "diff": merged(diff, json!({ "kind": kind })) }),
    ))
}

pub async fn branches(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let branches = look(&app, &query.id()?, Repo::branches).await?;
    Ok(Json(json!({ "branches": git_json::branches(&branches) })))
}

pub async fn log(State(app): State<App>, Query(query): Query<GitQuery>) -> Reply {
    let id = queried_session(query.session_id)?;
    let commits = look(&app, &id, move |repo| {
        repo.log(query.offset.unwrap_or(0), LOG_PAGE)
    })
    .await?;
    Ok(Json(
        json!({ "commits": commits.iter().map(git_json::commit).collect::<Value>() }),
    ))
}

pub async fn stage(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    change_files(&app, body, |repo, paths, _| repo.stage(paths)).await
}

pub async fn unstage(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    change_files(&app, body, |repo, paths, _| repo.unstage(paths)).await
}

pub async fn discard(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    change_files(&app, body, |repo, paths, body| {
        repo.discard(paths, body.delete_untracked == Some(true))
    })
    .await
}

pub async fn commit(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    let (id, message) = (body.chat()?, body.message()?);
    let commit = app
        .chat
        .change_repo(&id, move |repo| repo.commit(&message))
        .await?;
    Ok(Json(
        json!({ "ok": true, "commit": commit, "status": current_status(&app, &id).await? }),
    ))
}

pub async fn commit_selected(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    let (id, message, paths) = (body.chat()?, body.message()?, body.paths()?);
    let (commit, paths) = app
        .chat
        .change_repo(&id, move |repo| {
            Ok((repo.commit_only(&message, &paths)?, paths))
        })
        .await?;
    Ok(Json(
        json!({ "ok": true, "commit": commit, "paths": paths, "status": current_status(&app, &id).await? }),
    ))
}

pub async fn message(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    suggest(&app, &body.chat()?, None).await
}

pub async fn message_for_selected(State(app): State<App>, Body(body): Body<Selection>) -> Reply {
    suggest(&app, &body.chat()?, Some(body.paths()?)).await
}

pub async fn sync(State(app): State<App>, Body(body): Body<InSession>, action: Remote) -> Reply {
    let id = required_session(body.session_id)?;
    let message = app.chat.sync_repo(&id, action).await?;
    Ok(Json(
        json!({ "ok": true, "message": message, "status": current_status(&app, &id).await? }),
    ))
}

pub async fn checkout(State(app): State<App>, Body(body): Body<Checkout>) -> Reply {
    let carry = body.keep_changes == Some(true);
    switch(&app, body, move |repo, switch| {
        Ok(json!({ "message": repo.switch(switch, carry)? }))
    })
    .await
}

pub async fn stash_and_checkout(State(app): State<App>, Body(body): Body<Checkout>) -> Reply {
    switch(&app, body, |repo, switch| {
        let done = repo.stash_and_switch(switch)?;
        let answer = json!({
            "message": done.message,
            "stashed": done.stashed.is_some(),
            "stash_name": done.stashed.unwrap_or_default(),
            "restore_error": done.restore_error,
            "restored_stash": done.restored.map(|label| json!({ "message": label })),
        });
        Ok(super::with_localized(answer, "restore_error"))
    })
    .await
}

async fn switch(
    app: &App,
    body: Checkout,
    how: impl FnOnce(&mut Repo, &Switch) -> Result<Value> + Send + 'static,
) -> Reply {
    let id = required_session(body.session_id)?;
    let target = required(
        "ref",
        body.target
            .filter(|target| !target.is_empty())
            .or(body.new_branch.clone()),
    )?;
    let switch = Switch {
        target,
        mode: body.mode.unwrap_or_default(),
        new_branch: body.new_branch,
        track: body.track != Some(false),
    };
    let (outcome, branches) = app
        .chat
        .change_repo(&id, move |repo| Ok((how(repo, &switch)?, repo.branches()?)))
        .await?;
    let state = json!({
        "ok": true,
        "git": current_status(app, &id).await?,
        "branches": git_json::branches(&branches),
        "current_branch": branches.head.name(),
    });
    Ok(Json(merged(state, outcome)))
}

async fn change_files(
    app: &App,
    body: Selection,
    change: fn(&Repo, &[RelPath], &Selection) -> Result<()>,
) -> Reply {
    let (id, paths) = (body.chat()?, body.paths()?);
    app.chat
        .change_repo(&id, move |repo| change(repo, &paths, &body))
        .await?;
    Ok(Json(
        json!({ "ok": true, "git": current_status(app, &id).await? }),
    ))
}

async fn suggest(app: &App, id: &SessionId, paths: Option<Vec<RelPath>>) -> Reply {
    let suggestion = app.chat.suggest_commit_message(id, paths).await?;
    Ok(Json(
        json!({ "ok": true, "message": suggestion.message, "by_model": suggestion.is_by_model }),
    ))
}

async fn current_status(app: &App, id: &SessionId) -> Result<Value> {
    let status = app.chat.look_at_repo(id, Repo::counted_status).await?;
    Ok(status.map_or_else(
        || json!({ "is_git": false }),
        |status| git_json::status(&status),
    ))
}

async fn look<T: Send + 'static>(
    app: &App,
    id: &SessionId,
    look: impl FnOnce(&Repo) -> Result<T> + Send + 'static,
) -> Result<T> {
    app.chat.read_repo(&app.chat.root(id).await?, look).await
}

impl Selection {
    fn chat(&self) -> Result<SessionId> {
        required_session(self.session_id.clone())
    }

    fn message(&self) -> Result<String> {
        required("message", self.message.clone())
    }

    /// An empty one would mean the whole workspace, which only `.` may.
    fn paths(&self) -> Result<Vec<RelPath>> {
        let paths = self
            .paths
            .iter()
            .flatten()
            .chain(&self.path)
            .filter(|path| !path.is_empty());
        let paths: Vec<_> = paths
            .map(|path| RelPath::new(path))
            .collect::<Result<_>>()?;
        Some(paths)
            .filter(|paths| !paths.is_empty())
            .ok_or_else(|| Error::invalid("paths is required"))
    }
}
