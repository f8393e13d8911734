use axum::extract::State;
use axum::response::Response;
use axum::response::sse::Event;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, InSession, Query, required, required_session};
use crate::chat::{Answer, Chat};
use crate::http::{App, Visitor};
use crate::model::{Approval, ApprovalId, Choice, SessionId};

#[derive(Deserialize)]
pub struct Respond {
    session_id: Option<String>,
    choice: Option<String>,
    approval_id: Option<String>,
    yolo: Option<bool>,
}

#[derive(Deserialize)]
pub struct Skip {
    session_id: Option<String>,
    enabled: Option<bool>,
}

pub async fn is_skipping(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = required("session_id", query.session_id)?.try_into()?;
    Ok(Json(
        json!({ "yolo_enabled": app.chat.skips_approvals(&id) }),
    ))
}

pub async fn set_skipping(State(app): State<App>, Body(body): Body<Skip>) -> Reply {
    let is_on = body.enabled.unwrap_or(true);
    app.chat
        .set_skip_approvals(&required_session(body.session_id)?, is_on)
        .await?;
    Ok(Json(json!({ "ok": true, "yolo_enabled": is_on })))
}

pub async fn pending(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = required("session_id", query.session_id)?.try_into()?;
    Ok(Json(queue(&app.chat, &id)))
}

pub async fn respond(State(app): State<App>, Body(body): Body<Respond>) -> Reply {
    let id: SessionId = required("session_id", body.session_id)?.try_into()?;
    let choice: Choice = body.choice.as_deref().unwrap_or("deny").parse()?;

    // An id that cannot be ours is stale like any other. It must not come to mean "the oldest".
    let stale = |_| ApprovalId::random();
    let named = body.approval_id.filter(|id| !id.is_empty());
    let approval = named.map(|id| ApprovalId::try_from(id).unwrap_or_else(stale));
    let answer = app.chat.answer(&id, approval, choice).await?;
    // A stale click approves nothing, and that includes everything after it.
    if body.yolo == Some(true) && answer == Answer::Accepted {
        app.chat.set_skip_approvals(&id, true).await?;
    }
    Ok(Json(match answer {
        Answer::Accepted => json!({ "ok": true, "choice": choice }),
        Answer::NothingWaiting => json!({ "ok": true, "choice": choice, "stale_cleared": true }),
        Answer::AnotherWaiting => json!({ "ok": false, "choice": choice }),
    }))
}

pub async fn stream(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<InSession>,
) -> Reply<Response> {
    let id = required("session_id", query.session_id)?.try_into()?;
    Ok(pending_stream(&app, visitor, "approval", move |chat| {
        queue(chat, &id)
    }))
}

/// Sends what `look` sees as `initial`, and again under `name` at each change.
pub fn pending_stream(
    app: &App,
    visitor: Visitor,
    name: &'static str,
    look: impl Fn(&Chat) -> Value + Send + 'static,
) -> Response {
    let (chat, mut changes) = (app.chat.clone(), app.chat.changes());
    let events = async_stream::stream! {
        let mut sent = look(&chat);
        yield Ok(Event::default().event("initial").data(sent.to_string()));
        while changes.changed().await.is_ok() {
            let current = look(&chat);
            if current != sent {
                yield Ok(Event::default().event(name).data(current.to_string()));
                sent = current;
            }
        }
    };
    app.event_stream(visitor, events)
}

pub fn approval_json(approval: &Approval, session_id: &SessionId) -> Value {
    json!({
        "approval_id": approval.id,
        "session_id": session_id,
        "command": approval.command,
        "description": approval.description,
        "pattern_key": approval.patterns.first().map_or("", String::as_str),
        "pattern_keys": approval.patterns,
        "allow_permanent": approval.choices.contains(&Choice::Always),
        "choices": approval.choices,
    })
}

fn queue(chat: &Chat, id: &SessionId) -> Value {
    let waiting = chat.waiting_approvals(id);
    json!({
        "pending": waiting.first().map(|approval| approval_json(approval, id)),
        "pending_count": waiting.len(),
    })
}
