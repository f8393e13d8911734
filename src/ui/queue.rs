//! The controls on a queued message.

use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;

use super::actions::Done;
use crate::http::App;
use crate::model::{QueueId, SessionId};

type Target = Path<(SessionId, QueueId)>;

#[derive(Deserialize)]
pub struct Edit {
    message: String,
}

pub async fn edit(
    State(app): State<App>,
    Path((chat, id)): Target,
    Form(form): Form<Edit>,
) -> Done {
    app.chat.edit_queued(&chat, id, &form.message).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove(State(app): State<App>, Path((chat, id)): Target) -> Done {
    app.chat.remove_queued(&chat, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn send_now(State(app): State<App>, Path((chat, id)): Target) -> Done {
    app.chat.send_queued_now(chat, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn steer(State(app): State<App>, Path((chat, id)): Target) -> Done {
    app.chat.steer_queued(chat, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
