//! The server's queue of messages, which the Python WebUI keeps in the browser.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::chat::{AttachmentRef, names};
use super::request::{Body, InSession, Query, required_fields, required_session, session_id};
use crate::agent::Ability;
use crate::chat::{Outgoing, SendMode};
use crate::http::App;
use crate::model::{Mask, QueueId, QueuedMessage, Result, SendKey, SessionId};
use crate::store::Placed;

#[derive(Deserialize, JsonSchema)]
pub struct Add {
    #[schemars(required)]
    session_id: Option<String>,
    message: Option<String>,
    idempotency_key: Option<SendKey>,
    attachments: Option<Vec<AttachmentRef>>,
    mode: Option<SendMode>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Steer {
    #[schemars(required)]
    session_id: Option<String>,
    text: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Change {
    #[schemars(required)]
    session_id: Option<String>,
    queue_id: Option<String>,
    message: Option<String>,
}

pub async fn list(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let (queue, mask) = (app.chat.queue(&query.id()?).await?, app.chat.mask());
    let rows = queue.iter().map(|message| queued_json(message, mask));
    Ok(Json(json!({ "queue": rows.collect::<Value>() })))
}

pub async fn add(State(app): State<App>, Body(body): Body<Add>) -> Reply {
    let message = Outgoing {
        text: body.message.unwrap_or_default(),
        key: body.idempotency_key,
        attachments: names(body.attachments),
        ..Outgoing::default()
    };
    let id = required_session(body.session_id)?;
    let mode = body.mode.unwrap_or_default();
    let placed = app.chat.send_or_queue(id, message, mode).await?;
    let started = |id| json!({ "queued": false, "stream_id": id });
    Ok(Json(match placed {
        Placed::Started(turn) => started(turn.id),
        Placed::AlreadyStarted(id) => started(id),
        Placed::Waiting { id, .. } => json!({ "queued": true, "queue_id": id }),
    }))
}

/// A client queues text that is not accepted, so such text is not kept here as well.
pub async fn steer(State(app): State<App>, Body(body): Body<Steer>) -> Reply {
    let [id, text] = required_fields([("session_id", body.session_id), ("text", body.text)])?;
    let id = session_id(id)?;
    let refused = |reason: &str| {
        Ok(Json(
            json!({ "accepted": false, "fallback": reason, "stream_id": null }),
        ))
    };
    if app.chat.session(&id).await?.active_turn.is_none() {
        return refused("not_running");
    }
    if !app.chat.abilities_in(Some(&id)).has(Ability::Steer) {
        return refused("gateway_steer_queued");
    }
    let message = Outgoing {
        text,
        ..Outgoing::default()
    };
    let turn = match app.chat.send_or_queue(id, message, SendMode::Steer).await? {
        Placed::Started(turn) => Some(turn.id),
        Placed::AlreadyStarted(id) => Some(id),
        Placed::Waiting { behind, .. } => behind,
    };
    Ok(Json(
        json!({ "accepted": true, "fallback": null, "stream_id": turn }),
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

fn queued_json(message: &QueuedMessage, mask: Mask) -> Value {
    json!({
        "queue_id": message.id,
        "message": mask.apply(&message.text),
        "queued_at": message.at,
        "steering": message.is_steering,
        "attachments": message.attachments,
    })
}

impl Change {
    fn target(self) -> Result<(SessionId, QueueId)> {
        let [chat, id] =
            required_fields([("session_id", self.session_id), ("queue_id", self.queue_id)])?;
        Ok((session_id(chat)?, id.try_into()?))
    }
}
