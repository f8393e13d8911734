//! The dock's controls for work beside a chat: side questions, background tasks, subagents and goals.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse};
use serde::Deserialize;

use super::actions::{Done, in_chat, in_plain_words};
use super::files::FileView;
use super::{off_thread, render};
use crate::http::App;
use crate::markdown;
use crate::model::{Error, Outcome, SessionId, media};
use crate::store::Filing;

#[derive(Deserialize)]
pub struct StopSubagent {
    subagent: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoalAction {
    Pause,
    Resume,
    Clear,
}

#[derive(Template)]
#[template(path = "dock/side_answer.html")]
struct SideAnswer {
    prose: markdown::Html,
    files: Vec<FileView>,
    outcome: Outcome,
}

pub async fn answer(
    State(app): State<App>,
    Path((id, side)): Path<(SessionId, SessionId)>,
) -> Done<Html<String>> {
    let side = app
        .chat
        .sides(&id)
        .await?
        .into_iter()
        .find(|listed| listed.id == side);
    let side = side.ok_or(Error::NotFound("That has been dismissed."))?;
    let reply = app.chat.side_reply(&side).await?;
    // A full disk must not stop anyone from reading.
    let _ = app
        .chat
        .file(vec![side.id.clone()], Filing::Unread(false))
        .await;
    let html = off_thread(move || {
        let (text, offers) = media::split_offers(reply.texts().next_back().unwrap_or_default());
        render(&SideAnswer {
            prose: markdown::render(&text, &format!("side-{}", side.id)).outlined(),
            files: offers.into_iter().map(FileView::offered).collect(),
            outcome: reply
                .ending
                .clone()
                .map_or(Outcome::Completed, |ending| ending.outcome),
        })
    });
    Ok(Html(html.await?))
}

pub async fn keep(State(app): State<App>, Path(side): Path<SessionId>) -> Done<impl IntoResponse> {
    app.chat.keep_side(&side).await.map_err(in_plain_words)?;
    Ok(in_chat(&side))
}

pub async fn dismiss(State(app): State<App>, Path(side): Path<SessionId>) -> Done {
    // Another window may just have kept it as a chat.
    if app
        .chat
        .session(&side)
        .await
        .is_ok_and(|session| session.side_of.is_some())
    {
        app.chat.delete(side).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn stop_subagent(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Form(form): Form<StopSubagent>,
) -> Done {
    if !app.chat.stop_subagent(&id, &form.subagent).await? {
        return Err(Error::Conflict("That subagent had already finished.".into()).into());
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn change_goal(
    State(app): State<App>,
    Path((id, action)): Path<(SessionId, GoalAction)>,
) -> Done {
    let word = match action {
        GoalAction::Pause => "pause",
        GoalAction::Resume => "resume",
        GoalAction::Clear => "clear",
    };
    app.chat.goal(&id, word).await.map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}
