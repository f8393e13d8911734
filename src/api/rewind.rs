//! Truncate, undo, retry, clear and branch.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, InSession, required_session};
use super::session_json::{full_session, session_summary};
use crate::http::App;
use crate::model::{Error, text};
use crate::store::Cut;

const PREVIEW_LENGTH: usize = 40;

#[derive(Deserialize, JsonSchema)]
pub struct Keep {
    #[schemars(required)]
    session_id: Option<String>,
    keep_count: Option<u32>,
    title: Option<String>,
}

pub async fn truncate(State(app): State<App>, Body(body): Body<Keep>) -> Reply {
    let id = required_session(body.session_id)?;
    let keep = body
        .keep_count
        .ok_or_else(|| Error::invalid("Missing required field(s): keep_count"))?;
    app.chat.cut(id.clone(), Cut::AllBut(keep)).await?;
    Ok(Json(
        json!({ "ok": true, "session": full_session(&app.chat, &id).await? }),
    ))
}

pub async fn undo(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let removed = app
        .chat
        .cut(required_session(body.session_id)?, Cut::LastExchange)
        .await?;
    Ok(Json(match removed.first {
        Some(prompt) => json!({
            "ok": true,
            "removed_count": removed.count,
            "removed_preview": text::abbreviated(&app.chat.mask().apply(&prompt.content), PREVIEW_LENGTH),
        }),
        None => json!({ "error": "Nothing to undo." }),
    }))
}

/// Only removes. The client sends the text again, so it is not masked.
pub async fn retry(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let removed = app
        .chat
        .cut(required_session(body.session_id)?, Cut::LastExchange)
        .await?;
    Ok(Json(match removed.first {
        Some(prompt) => {
            json!({ "ok": true, "last_user_text": prompt.content, "removed_count": removed.count })
        }
        None => json!({ "error": "No previous message to retry." }),
    }))
}

pub async fn clear(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let id = required_session(body.session_id)?;
    app.chat.cut(id.clone(), Cut::Everything).await?;
    Ok(Json(
        json!({ "ok": true, "session": session_summary(&app.chat, &id).await? }),
    ))
}

pub async fn branch(State(app): State<App>, Body(body): Body<Keep>) -> Reply {
    let id = required_session(body.session_id)?;
    let branch = app
        .chat
        .branch(&id, body.keep_count, body.title.as_deref())
        .await?;
    Ok(Json(json!({
        "session_id": branch.id,
        "title": app.chat.mask().apply(branch.title.as_str()),
        "parent_session_id": id,
    })))
}
