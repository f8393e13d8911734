//! Filing one chat, copying it, and its draft.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::profile::Profile;
use super::request::{Body, InSession, Query, required_session};
use super::session_json::{
    Full, Summary, Wrapped, full_session, merged, retained, session_summary,
};
use super::{Done, Reply, done};
use crate::http::App;
use crate::model::{Error, SessionId, is_true};
use crate::store::Filing;

const MAX_DRAFT_BYTES: usize = 1 << 20;

type Filed = Reply<Json<Done<Wrapped<Summary>>>>;

/// True unless it is given. Any JSON value is taken for its truth.
#[derive(Deserialize, JsonSchema)]
pub struct Switch(#[schemars(with = "Option<bool>")] Value);

#[derive(Deserialize, JsonSchema)]
pub struct Pin {
    #[schemars(required)]
    session_id: Option<String>,
    #[serde(default)]
    pinned: Switch,
}

#[derive(Deserialize, JsonSchema)]
pub struct Archive {
    #[schemars(required)]
    session_id: Option<String>,
    #[serde(default)]
    archived: Switch,
}

#[derive(Deserialize, JsonSchema)]
pub struct Unread {
    #[schemars(required)]
    session_id: Option<String>,
    #[serde(default)]
    unread: Switch,
}

#[derive(Deserialize, JsonSchema)]
pub struct Move {
    #[schemars(required)]
    session_id: Option<String>,
    /// Null takes the chat out of its project.
    project_id: Option<String>,
}

/// A field that is absent stays as it is.
#[derive(Deserialize, JsonSchema)]
pub struct DraftChange {
    #[schemars(required)]
    session_id: Option<String>,
    text: Option<String>,
    files: Option<Vec<Value>>,
}

pub async fn pin(State(app): State<App>, Body(body): Body<Pin>) -> Filed {
    let id = required_session(body.session_id)?;
    file(&app, id, app.chat.pinning(body.pinned.is_on())).await
}

pub async fn archive(State(app): State<App>, Body(body): Body<Archive>) -> Reply {
    let id = required_session(body.session_id)?;
    let worktree = app.chat.session(&id).await?.worktree;
    let Json(filed) = file(&app, id, Filing::Archived(body.archived.is_on())).await?;
    Ok(Json(merged(json!(filed), retained(worktree))))
}

pub async fn mark_unread(State(app): State<App>, Body(body): Body<Unread>) -> Filed {
    let id = required_session(body.session_id)?;
    file(&app, id, Filing::Unread(body.unread.is_on())).await
}

pub async fn move_to_project(
    State(app): State<App>,
    profile: Profile,
    Body(body): Body<Move>,
) -> Filed {
    let id = required_session(body.session_id)?;
    let project = match body.project_id.filter(|id| !id.is_empty()) {
        Some(id) => Some(super::projects::own(&app, &profile, &id).await?),
        None => None,
    };
    file(&app, id, Filing::Project(project)).await
}

async fn file(app: &App, id: SessionId, filing: Filing) -> Filed {
    app.chat.file(vec![id.clone()], filing).await?;
    Ok(done(Wrapped {
        session: session_summary(&app.chat, &id).await?,
    }))
}

pub async fn duplicate(
    State(app): State<App>,
    Profile(profile): Profile,
    Body(body): Body<InSession>,
) -> Reply<Json<Wrapped<Full>>> {
    let copy = app.chat.duplicate(&body.id()?, profile).await?;
    Ok(Json(Wrapped {
        session: full_session(&app.chat, &copy.id).await?,
    }))
}

pub async fn draft(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = app.chat.session(&query.id()?).await?.id;
    Ok(Json(json!({ "draft": app.chat.annex(&id).await?.draft })))
}

pub async fn change_draft(State(app): State<App>, Body(body): Body<DraftChange>) -> Reply {
    let id = required_session(body.session_id)?;
    if body.text.as_ref().map_or(0, String::len) + json!(body.files).to_string().len()
        > MAX_DRAFT_BYTES
    {
        return Err(Error::TooLarge("A draft has at most 1 MiB.".into()).into());
    }
    let changed = app.chat.change_draft(&id, move |draft| {
        draft.text = body.text.unwrap_or(std::mem::take(&mut draft.text));
        draft.files = body.files.unwrap_or(std::mem::take(&mut draft.files));
    });
    Ok(Json(json!({ "ok": true, "draft": changed.await? })))
}

pub async fn delete_untitled(State(app): State<App>, Profile(profile): Profile) -> Reply {
    let cleaned = app.chat.delete_empty(profile, true).await?;
    Ok(Json(json!({ "ok": true, "cleaned": cleaned })))
}

pub async fn delete_empty(State(app): State<App>, Profile(profile): Profile) -> Reply {
    let cleaned = app.chat.delete_empty(profile, false).await?;
    Ok(Json(json!({ "ok": true, "cleaned": cleaned })))
}

impl Switch {
    fn is_on(&self) -> bool {
        is_true(&self.0)
    }
}

impl Default for Switch {
    fn default() -> Self {
        Self(Value::Bool(true))
    }
}
