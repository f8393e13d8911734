//! The saved workspaces, and chats' worktrees.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, InSession, Query, required, required_session};
use crate::chat::SpaceState;
use crate::http::App;
use crate::model::{Error, Result};

#[derive(Deserialize, JsonSchema)]
pub struct SpaceBody {
    path: Option<String>,
    name: Option<String>,
    create: Option<bool>,
    paths: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Suggest {
    #[serde(default)]
    prefix: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Removal {
    #[schemars(required)]
    session_id: Option<String>,
    force: Option<bool>,
}

pub async fn list(State(app): State<App>) -> Reply {
    app.chat.learn_agent_place().await;
    Ok(Json(json!({
        "workspaces": spaces(&app).await?,
        "last": app.chat.workspace_for_new_chat().await?,
        "terminal_remote_backend": app.chat.agent_place().is_remote,
    })))
}

pub async fn suggest(State(app): State<App>, Query(query): Query<Suggest>) -> Reply {
    Ok(Json(
        json!({ "suggestions": app.chat.suggest_folders(query.prefix.clone()).await?, "prefix": query.prefix }),
    ))
}

pub async fn add(State(app): State<App>, Body(body): Body<SpaceBody>) -> Reply {
    let (path, name) = (body.path.unwrap_or_default(), body.name.unwrap_or_default());
    let creates = body.create == Some(true);
    let (path, is_new) = app.chat.add_space(path, &name, creates).await?;
    if !is_new {
        return Err(Error::invalid("Workspace already in list").into());
    }
    Ok(Json(
        json!({ "ok": true, "path": path, "workspaces": spaces(&app).await? }),
    ))
}

pub async fn remove(State(app): State<App>, Body(body): Body<SpaceBody>) -> Reply {
    app.chat.remove_space(required("path", body.path)?).await?;
    changed(&app).await
}

pub async fn rename(State(app): State<App>, Body(body): Body<SpaceBody>) -> Reply {
    app.chat
        .rename_space(required("path", body.path)?, &body.name.unwrap_or_default())
        .await?;
    changed(&app).await
}

pub async fn reorder(State(app): State<App>, Body(body): Body<SpaceBody>) -> Reply {
    let paths = body.paths.filter(|paths| !paths.is_empty());
    let paths = paths.ok_or_else(|| Error::invalid("paths is required and must be a list"))?;
    app.chat.reorder_spaces(paths).await?;
    changed(&app).await
}

pub async fn worktree_status(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let report = app.chat.worktree_report(&query.id()?).await?;
    let (state, tracking) = (&report.state, &report.state.head.tracking);
    Ok(Json(json!({ "status": {
        "path": report.worktree.path,
        "exists": state.exists,
        "dirty": state.changed > 0,
        "untracked_count": state.untracked,
        "listed": state.is_listed,
        "locked_by_stream": report.has_running_turn,
        "locked_by_terminal": report.has_terminal,
        "ahead_behind": {
            "ahead": tracking.ahead,
            "behind": tracking.behind,
            "available": tracking.upstream.is_some(),
            "upstream": tracking.upstream,
        },
    }})))
}

pub async fn remove_worktree(State(app): State<App>, Body(body): Body<Removal>) -> Reply {
    let (id, is_forced) = (required_session(body.session_id)?, body.force == Some(true));
    let (path, warnings) = app.chat.remove_worktree(&id, is_forced).await?;
    let warnings = Some(warnings).filter(|warnings| !warnings.is_empty());
    Ok(Json(
        json!({ "ok": true, "removed_path": path, "warnings": warnings }),
    ))
}

async fn changed(app: &App) -> Reply {
    Ok(Json(
        json!({ "ok": true, "workspaces": spaces(app).await? }),
    ))
}

async fn spaces(app: &App) -> Result<Value> {
    let row = |state: SpaceState| {
        let mut row = json!(state.space);
        if let Some(trouble) = state.trouble {
            row["trouble"] = json!(trouble);
        }
        row
    };
    Ok(app.chat.spaces().await?.into_iter().map(row).collect())
}
