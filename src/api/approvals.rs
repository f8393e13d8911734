//! Waiting approvals: showing, answering and skipping them.

use axum::extract::State;
use axum::response::Response;
use axum::response::sse::Event;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, InSession, Query, any_session, required_session};
use crate::chat::{Answer, Chat, Rehearsal};
use crate::http::{App, Visitor};
use crate::model::{Answerer, Approval, ApprovalId, Choice, Result, SessionId};

#[derive(Deserialize, JsonSchema)]
pub struct Respond {
    #[schemars(required)]
    session_id: Option<String>,
    choice: Option<String>,
    approval_id: Option<String>,
    yolo: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Skip {
    #[schemars(required)]
    session_id: Option<String>,
    enabled: Option<bool>,
}

pub async fn is_skipping(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = any_session(query.session_id)?;
    Ok(Json(
        json!({ "yolo_enabled": app.chat.skips_approvals(&id) }),
    ))
}

pub async fn set_skipping(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(body): Body<Skip>,
) -> Reply {
    let is_on = body.enabled.unwrap_or(true);
    let id = required_session(body.session_id)?;
    app.chat
        .set_skip_approvals(&id, is_on.then(|| visitor.answerer()))
        .await?;
    for approval in waiting(&app.chat, &id).into_iter().filter(|_| is_on) {
        app.chat.end_rehearsal(approval.id.as_str());
    }
    Ok(Json(json!({ "ok": true, "yolo_enabled": is_on })))
}

pub async fn pending(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = any_session(query.session_id)?;
    Ok(Json(queue(&app.chat, &id)))
}

pub async fn respond(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(body): Body<Respond>,
) -> Reply {
    let id = any_session(body.session_id)?;
    let choice: Choice = body.choice.as_deref().unwrap_or("deny").parse()?;
    // An id that cannot be ours is stale like any other. It must not come to mean "the oldest".
    let stale = |_| ApprovalId::random();
    let named = body.approval_id.filter(|id| !id.is_empty());
    let named = named.map(|id| ApprovalId::try_from(id).unwrap_or_else(stale));
    let answer = answer(&app.chat, &id, named, choice, visitor.answerer()).await?;
    // A stale click approves nothing, and that includes everything after it.
    if body.yolo == Some(true) && answer == Answer::Accepted {
        // The answer has been taken, even if it was to a pretend request with no chat behind it.
        if let Err(error) = app
            .chat
            .set_skip_approvals(&id, Some(visitor.answerer()))
            .await
        {
            tracing::debug!("approvals are not skipped: {error:#}");
        }
    }
    Ok(Json(match answer {
        Answer::Accepted => json!({ "ok": true, "choice": choice }),
        Answer::NothingWaiting => json!({ "ok": true, "choice": choice, "stale_cleared": true }),
        Answer::AnotherWaiting => json!({ "ok": false, "choice": choice }),
    }))
}

/// As `Chat::answer`, with the pretend requests in the queue. Without a name it is for the oldest.
async fn answer(
    chat: &Chat,
    id: &SessionId,
    named: Option<ApprovalId>,
    choice: Choice,
    answerer: Answerer,
) -> Result<Answer> {
    let oldest = waiting(chat, id).first().map(|oldest| oldest.id.clone());
    let named = named.or(oldest.clone());
    let is_out_of_turn = oldest.is_some() && oldest != named;
    if !is_out_of_turn && oldest.is_some_and(|oldest| chat.end_rehearsal(oldest.as_str())) {
        return Ok(Answer::Accepted);
    }
    Ok(match chat.answer(id, named, choice, answerer).await? {
        Answer::NothingWaiting if is_out_of_turn => Answer::AnotherWaiting,
        answer => answer,
    })
}

pub async fn stream(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<InSession>,
) -> Reply<Response> {
    let id = any_session(query.session_id)?;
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

pub fn waiting(chat: &Chat, id: &SessionId) -> Vec<Approval> {
    let pretend = chat
        .rehearsals(id)
        .into_iter()
        .filter_map(|rehearsal| match rehearsal {
            Rehearsal::Approval(approval) => Some(approval),
            Rehearsal::Question(_) => None,
        });
    chat.waiting_approvals(id)
        .into_iter()
        .chain(pretend)
        .collect()
}

fn queue(chat: &Chat, id: &SessionId) -> Value {
    let waiting = waiting(chat, id);
    json!({
        "pending": waiting.first().map(|approval| approval_json(approval, id)),
        "pending_count": waiting.len(),
    })
}
