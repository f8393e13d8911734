//! The controls on a message that go back in the chat.

use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::actions::{Done, InChat, in_chat, in_plain_words, typed};
use crate::chat::SeenReply;
use crate::http::App;
use crate::model::{SendKey, SessionId, UnixTime};
use crate::store::{Cut, SeenPrompt};

#[derive(Deserialize)]
pub struct Edit {
    at: UnixTime,
    message: String,
    key: SendKey,
}

#[derive(Deserialize)]
pub struct Remove {
    at: UnixTime,
}

pub async fn edit(
    State(app): State<App>,
    Path((id, idx)): Path<(SessionId, u32)>,
    Form(form): Form<Edit>,
) -> Done {
    let prompt = SeenPrompt { idx, at: form.at };
    app.chat
        .edit(id, prompt, typed(&form.message, form.key))
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove(
    State(app): State<App>,
    Path((id, idx)): Path<(SessionId, u32)>,
    Form(form): Form<Remove>,
) -> Done {
    let cut = Cut::From(SeenPrompt { idx, at: form.at });
    app.chat.cut(id, cut).await.map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn clear(State(app): State<App>, Form(form): Form<InChat>) -> Done {
    app.chat
        .cut(form.chat, Cut::Everything)
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn retry(State(app): State<App>, Path((id, idx)): Path<(SessionId, u32)>) -> Done {
    app.chat
        .retry(id, SeenReply::StartingAt(idx))
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn regenerate(State(app): State<App>, Path((id, idx)): Path<(SessionId, u32)>) -> Done {
    app.chat
        .regenerate(id, SeenReply::StartingAt(idx))
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn branch(
    State(app): State<App>,
    Path((id, keep)): Path<(SessionId, u32)>,
) -> Done<impl IntoResponse> {
    let branch = app
        .chat
        .branch(&id, Some(keep), None)
        .await
        .map_err(in_plain_words)?;
    Ok(in_chat(&branch.id))
}
