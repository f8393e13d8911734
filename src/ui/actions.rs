//! What the page's controls post. The results arrive on the live stream, as in every other window.

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::{Extension, Form};
use serde::Deserialize;

use crate::chat::{Answer, Outgoing, SessionSettings};
use crate::http::{App, Problem, Visitor};
use crate::model::{ApprovalId, Error, ProjectId, SendKey, SessionId, TurnId};

pub type Done<T = StatusCode> = Result<T, Problem>;

#[derive(Deserialize)]
pub struct Stop {
    turn: TurnId,
}

#[derive(Deserialize)]
pub struct Rename {
    chat: SessionId,
    title: String,
}

#[derive(Deserialize)]
pub struct InChat {
    pub chat: SessionId,
}

#[derive(Deserialize)]
pub struct Place {
    workspace: Option<String>,
    worktree: Option<bool>,
    project: Option<ProjectId>,
}

#[derive(Deserialize)]
pub struct Decide {
    choice: String,
}

/// An empty chat, for a file or a setting that comes before the first message.
pub async fn create(
    State(app): State<App>,
    headers: HeaderMap,
    Query(place): Query<Place>,
) -> Done<impl IntoResponse> {
    let settings = SessionSettings {
        workspace: place.workspace,
        project_id: place.project,
        profile: Some(app.chosen_profile(&headers).await?),
        ..SessionSettings::default()
    };
    Ok(in_chat(
        &app.chat
            .create(SessionId::random(), settings, place.worktree)
            .await?
            .id,
    ))
}

pub async fn stop(State(app): State<App>, Form(form): Form<Stop>) -> Done {
    app.chat.stop(&form.turn).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn compress(State(app): State<App>, Path(id): Path<SessionId>) -> Done {
    let compression = app.chat.compress(id, None).await.map_err(in_plain_words)?;
    match compression.history {
        Some(_) => Ok(StatusCode::NO_CONTENT),
        None => Err(Error::Conflict(format!(
            "{} {}",
            compression.headline,
            compression.note.unwrap_or_default()
        ))
        .into()),
    }
}

pub async fn regenerate_title(State(app): State<App>, Path(id): Path<SessionId>) -> Done {
    let title = app
        .chat
        .regenerate_title(&id, true)
        .await
        .map_err(in_plain_words)?;
    title.ok_or_else(|| Error::AgentUnavailable("The model gave no title.".into()))?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn rename(State(app): State<App>, Form(form): Form<Rename>) -> Done {
    app.chat
        .rename(&form.chat, &form.title)
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn answer(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path((id, approval)): Path<(SessionId, ApprovalId)>,
    Form(form): Form<Decide>,
) -> Done {
    if app
        .chat
        .answer(
            &id,
            Some(approval),
            form.choice.parse()?,
            visitor.answerer(),
        )
        .await?
        != Answer::Accepted
    {
        let reason = "That request had already been answered or had expired, so this answer changed nothing.";
        return Err(Error::Conflict(reason.into()).into());
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn skip_approvals(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path((id, is_on)): Path<(SessionId, bool)>,
) -> Done {
    app.chat
        .set_skip_approvals(&id, is_on.then(|| visitor.answerer()))
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

/// A message from a form, whose line breaks the browser may have rewritten.
pub fn typed(text: &str, key: SendKey) -> Outgoing {
    Outgoing {
        text: text.replace("\r\n", "\n"),
        key: Some(key),
        ..Outgoing::default()
    }
}

/// Success, and the chat that the window should show.
pub fn in_chat(id: &SessionId) -> impl IntoResponse + use<> {
    (StatusCode::NO_CONTENT, [("x-chat-id", id.to_string())])
}

/// The API's wording is fixed by its clients, and not meant for people.
pub fn in_plain_words(error: Error) -> Error {
    match error {
        Error::Busy(_) => {
            Error::Conflict("A reply is still being written. Wait for it, or stop it first.".into())
        }
        Error::NotFound(_) => Error::NotFound("This chat has been deleted."),
        other => other,
    }
}
