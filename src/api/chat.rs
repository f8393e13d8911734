//! Sending a message, and stopping its turn.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, Query, required, required_session};
use super::session_json::full_session;
use crate::chat::{Outgoing, SeenReply, SessionSettings};
use crate::http::App;
use crate::model::{Error, Outcome, Result, SendKey, TurnId, media};
use crate::store::Begun;

#[derive(Deserialize, JsonSchema)]
pub struct Send {
    #[schemars(required)]
    session_id: Option<String>,
    message: Option<String>,
    idempotency_key: Option<String>,
    workspace: Option<String>,
    model: Option<String>,
    model_provider: Option<String>,
    attachments: Option<Vec<AttachmentRef>>,
    regenerate: Option<bool>,
    regeneration_revision: Option<String>,
}

/// An upload, by its name or as `/api/upload` described it. Only the name is trusted.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a name, or an object with a name or a path")]
pub enum AttachmentRef {
    Name(String),
    Located {
        path: String,
    },
    Named {
        #[serde(alias = "filename")]
        name: String,
    },
}

#[derive(Deserialize, JsonSchema)]
pub struct InStream {
    pub stream_id: Option<String>,
}

pub async fn start(State(app): State<App>, headers: HeaderMap, Body(body): Body<Send>) -> Reply {
    let Begun { turn, session, .. } = begin(&app, &headers, body).await?;
    Ok(Json(json!({
        "stream_id": turn.id,
        "session_id": session.id,
        "pending_started_at": turn.started_at,
        "turn_id": turn.id,
        "title": app.chat.mask().apply(session.title.as_str()),
        "effective_model_provider": session.model_provider,
    })))
}

pub async fn send_and_wait(
    State(app): State<App>,
    headers: HeaderMap,
    Body(body): Body<Send>,
) -> Reply {
    let is_blank = |text: &String| text.trim().is_empty();
    if body.message.as_ref().is_none_or(is_blank)
        && body.attachments.as_ref().is_none_or(Vec::is_empty)
    {
        return Err(Error::invalid("empty message").into());
    }
    let turn = begin(&app, &headers, body).await?.turn;
    let reply = app.chat.finished_reply(&turn).await?;
    let answer = reply.texts().next_back().unwrap_or_default();
    let outcome = reply.ending.as_ref().map(|ending| &ending.outcome);
    let is_complete = outcome == Some(&Outcome::Completed);
    let error = match outcome {
        Some(Outcome::Failed(failure)) => Some(app.chat.mask().apply(&failure.message)),
        _ => None,
    };
    Ok(Json(json!({
        "answer": answer,
        "status": if is_complete { "done" } else { "partial" },
        "session": full_session(&app.chat, &turn.session_id).await?,
        "result": {
            "final_response": answer,
            "completed": is_complete,
            "interrupted": outcome == Some(&Outcome::Stopped),
            "error": error,
        },
    })))
}

pub async fn cancel(State(app): State<App>, Query(query): Query<InStream>) -> Reply {
    let id = required("stream_id", query.stream_id)?;
    let cancelled = match TurnId::try_from(id.clone()) {
        Ok(id) => app.chat.stop(&id).await?,
        Err(_) => false,
    };
    Ok(Json(
        json!({ "ok": true, "cancelled": cancelled, "stream_id": id }),
    ))
}

async fn begin(app: &App, headers: &HeaderMap, body: Send) -> Result<Begun> {
    let id = required_session(body.session_id)?;
    if body.regenerate == Some(true) {
        let version = required("regeneration_revision", body.regeneration_revision)?;
        return app.chat.regenerate(id, SeenReply::InVersion(version)).await;
    }
    let header = headers
        .get("idempotency-key")
        .map(|key| String::from_utf8_lossy(key.as_bytes()));
    let key = body.idempotency_key.or(header.map(String::from));
    let message = Outgoing {
        text: body.message.unwrap_or_default(),
        attachments: names(body.attachments),
        expanded: None,
        key: key.map(SendKey::try_from).transpose()?,
        settings: SessionSettings {
            workspace: body.workspace,
            model: body.model,
            model_provider: body.model_provider,
            ..SessionSettings::default()
        },
    };
    app.chat.send(id, message).await
}

pub fn names(attachments: Option<Vec<AttachmentRef>>) -> Vec<String> {
    let name = |attachment| match attachment {
        AttachmentRef::Name(name) | AttachmentRef::Named { name } => name,
        AttachmentRef::Located { path } => media::file_name(&path).to_owned(),
    };
    attachments.into_iter().flatten().map(name).collect()
}
