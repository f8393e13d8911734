//! The server's queue of messages, which the Python WebUI keeps in the browser.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::redact::redact;
use super::request::{
    Body, InSession, Query, required, required_fields, required_session, session_id,
};
use crate::chat::{Outgoing, SessionSettings};
use crate::http::App;
use crate::model::{QueueId, QueuedMessage, Result, SendKey, SessionId};
use crate::store::Placed;

#[derive(Deserialize)]
pub struct Add {
    session_id: Option<String>,
    message: Option<String>,
    idempotency_key: Option<SendKey>,
}

#[derive(Deserialize)]
pub struct Change {
    session_id: Option<String>,
    queue_id: Option<String>,
    message: Option<String>,
}

pub async fn list(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let queue = app
        .chat
        .queue(&session_id(required("session_id", query.session_id)?)?)
        .await?;
    Ok(Json(
        json!({ "queue": queue.iter().map(queued_json).collect::<Value>() }),
    ))
}

pub async fn add(State(app): State<App>, Body(body): Body<Add>) -> Reply {
    let message = Outgoing {
        text: body.message.unwrap_or_default(),
        key: body.idempotency_key,
        settings: SessionSettings::default(),
    };
    let started = |id| json!({ "queued": false, "stream_id": id });
    Ok(Json(
        match app
            .chat
            .send_or_queue(required_session(body.session_id)?, message)
            .await?
        {
            Placed::Started(turn) => started(turn.id),
            Placed::AlreadyStarted(id) => started(id),
            Placed::Waiting { id, .. } => json!({ "queued": true, "queue_id": id }),
        },
    ))
}

pub async fn update(State(app): State<App>, Body(mut body): Body<Change>) -> Reply {
    let text = body.message.take().unwrap_or_default();
    let (chat, id) = body.target()?;
    app.chat.edit_queued(&chat, id, &text).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn remove(State(app): State<App>, Body(body): Body<Change>) -> Reply {
    let (chat, id) = body.target()?;
    app.chat.remove_queued(&chat, id).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn send_now(State(app): State<App>, Body(body): Body<Change>) -> Reply {
    let (chat, id) = body.target()?;
    app.chat.send_queued_now(chat, id).await?;
    Ok(Json(json!({ "ok": true })))
}

fn queued_json(message: &QueuedMessage) -> Value {
    json!({ "queue_id": message.id, "message": redact(&message.text), "queued_at": message.at })
}

impl Change {
    fn target(self) -> Result<(SessionId, QueueId)> {
        let [chat, id] =
            required_fields([("session_id", self.session_id), ("queue_id", self.queue_id)])?;
        Ok((session_id(chat)?, id.try_into()?))
    }
}
