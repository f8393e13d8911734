//! The approval log, and what stands allowed.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, Query, clamped, required, session_id};
use crate::http::{App, Managed};
use crate::model::{Mask, Session, Verdict};
use crate::store::{ChatGrant, LoggedApproval};

const USUAL_PAGE: u32 = 50;
const MAX_PAGE: u32 = 200;

#[derive(Deserialize, JsonSchema)]
pub struct Page {
    /// The last `approval_id` of the page before.
    before: Option<String>,
    limit: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Revocation {
    #[schemars(required)]
    pattern: Option<String>,
    /// Without it, the grant is the agent's own "always".
    session_id: Option<String>,
}

pub async fn log(State(app): State<App>, Query(page): Query<Page>) -> Reply {
    let limit = clamped(page.limit.as_deref(), 1..=MAX_PAGE).unwrap_or(USUAL_PAGE);
    let before = page.before.map(TryInto::try_into).transpose()?;
    let (log, mask) = (app.chat.approval_log(before, limit).await?, app.chat.mask());
    let entries: Value = log
        .entries
        .iter()
        .map(|entry| entry_json(entry, mask))
        .collect();
    Ok(Json(
        json!({ "entries": entries, "has_more": log.has_more }),
    ))
}

pub async fn list(State(app): State<App>, Managed(manager): Managed) -> Reply {
    let always = match manager.has_dashboard().await {
        true => Some(manager.always_allowed().await?),
        false => None,
    };
    let mask = app.chat.mask();
    let in_chat = |grant: ChatGrant| {
        let title = mask.apply(grant.title.as_str());
        json!({ "session_id": grant.chat, "title": title, "pattern": grant.pattern })
    };
    let skipping =
        |chat: Session| json!({ "session_id": chat.id, "title": mask.apply(chat.title.as_str()) });
    let in_chats = app.chat.chat_grants().await?.into_iter().map(in_chat);
    let skipping = app
        .chat
        .chats_skipping_approvals()
        .await
        .into_iter()
        .map(skipping);
    Ok(Json(json!({
        "always": always,
        "sessions": in_chats.collect::<Value>(),
        "yolo": skipping.collect::<Value>(),
    })))
}

pub async fn revoke(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Revocation>,
) -> Reply {
    let (pattern, needs_restart) = (
        required("pattern", body.pattern)?,
        body.session_id.is_none(),
    );
    match body.session_id {
        Some(id) => app.chat.revoke_chat_grant(session_id(id)?, pattern).await?,
        None => manager.stop_allowing(&pattern).await?,
    }
    Ok(Json(json!({ "ok": true, "needs_restart": needs_restart })))
}

fn entry_json(entry: &LoggedApproval, mask: Mask) -> Value {
    let (verdict, settled_at) = entry.ending.unzip();
    let (outcome, choice) = match verdict {
        None => (json!("waiting"), None),
        Some(Verdict::Answered(choice)) => (json!("answered"), Some(choice)),
        Some(Verdict::Unconfirmed(choice)) => (json!("unconfirmed"), Some(choice)),
        Some(other) => (json!(other), None),
    };
    json!({
        "approval_id": entry.id,
        "session_id": entry.chat,
        "title": mask.apply(entry.title.as_str()),
        "command": mask.apply(&entry.command),
        "truncated": entry.is_cut,
        "description": entry.description,
        "asked_at": entry.asked_at,
        "outcome": outcome,
        "choice": choice,
        "settled_at": settled_at,
        "answered_by": entry.answerer,
    })
}
