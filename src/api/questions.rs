//! The agent's clarifying questions, and its requests for a password or a secret.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response as HttpResponse};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::approvals::pending_stream;
use super::request::{Body, InSession, Query, any_session, required};
use super::session_json::merged;
use crate::chat::{Answer, Chat, Rehearsal};
use crate::http::{App, Visitor};
use crate::model::{Error, Question, QuestionKind, Response, SessionId, now};

#[derive(Deserialize, JsonSchema)]
pub struct Clarify {
    #[schemars(required)]
    session_id: Option<String>,
    clarify_id: Option<String>,
    response: Option<String>,
    answer: Option<String>,
    choice: Option<String>,
    /// One for each of several questions.
    responses: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct GiveSecret {
    #[schemars(required)]
    session_id: Option<String>,
    request_id: Option<String>,
    /// Any type, because the error for a wrong one would quote it.
    #[serde(default)]
    value: Value,
}

pub async fn pending(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = any_session(query.session_id)?;
    Ok(Json(queue(&app.chat, &id, true)))
}

pub async fn pending_secret(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = any_session(query.session_id)?;
    Ok(Json(queue(&app.chat, &id, false)))
}

pub async fn stream(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<InSession>,
) -> Reply<HttpResponse> {
    let id = any_session(query.session_id)?;
    Ok(pending_stream(&app, visitor, "clarify", move |chat| {
        queue(chat, &id, true)
    }))
}

pub async fn respond(State(app): State<App>, Body(body): Body<Clarify>) -> Reply<HttpResponse> {
    let id = any_session(body.session_id)?;
    let text = [body.response, body.answer, body.choice]
        .into_iter()
        .flatten()
        .find(|text| !text.trim().is_empty());
    let text = match &body.responses {
        Some(texts) => texts.join("\n"),
        None => required("response", text)?.trim().to_owned(),
    };
    let named = body.clarify_id.filter(|id| !id.is_empty());
    let Some(question) = waiting(&app.chat, &id, true)
        .find(|question| named.as_deref().is_none_or(|id| id == question.id.as_str()))
    else {
        return Ok(stale());
    };
    let response = Response(
        body.responses
            .unwrap_or_else(|| vec![text.clone(); question.parts.len()]),
    );
    let is_answered = app.chat.end_rehearsal(question.id.as_str())
        || app.chat.respond(&id, &question.id, response).await? == Answer::Accepted;
    Ok(match is_answered {
        true => Json(json!({ "ok": true, "response": text })).into_response(),
        false => stale(),
    })
}

/// It must name its request, so that a password can never go to another one.
pub async fn give_secret(
    State(app): State<App>,
    Body(body): Body<GiveSecret>,
) -> Reply<HttpResponse> {
    let id = any_session(body.session_id)?;
    let named = required("request_id", body.request_id)?;
    let Value::String(value) = body.value else {
        return Err(
            Error::invalid("value must be a string. An empty one skips the request").into(),
        );
    };
    let Some(question) =
        waiting(&app.chat, &id, false).find(|question| question.id.as_str() == named)
    else {
        return Ok(stale());
    };
    let response = Response(Vec::from_iter(
        Some(value).filter(|value| !value.is_empty()),
    ));
    Ok(match app.chat.respond(&id, &question.id, response).await? {
        Answer::Accepted => Json(json!({ "ok": true })).into_response(),
        _ => stale(),
    })
}

pub fn question_json(question: &Question, session_id: &SessionId) -> Value {
    let first = question.parts.first().cloned().unwrap_or_default();
    let common = json!({
        "kind": question.kind,
        "session_id": session_id,
        "requested_at": question.asked_at,
        "timeout_seconds": (question.expires_at - question.asked_at).round() as u64,
        "expires_at": question.expires_at,
    });
    let parts = question.parts.iter().map(|part| {
        json!({ "question": part.text, "choices": part.choices, "multi_select": part.takes_several })
    });
    let fields = match question.kind {
        QuestionKind::Clarify => json!({
            "clarify_id": question.id,
            "question": question.text(),
            "choices_offered": if question.parts.len() == 1 { first.choices } else { Vec::new() },
            "questions": parts.collect::<Value>(),
        }),
        QuestionKind::Sudo => json!({ "request_id": question.id, "command": first.text }),
        QuestionKind::Secret => {
            json!({ "request_id": question.id, "env_var": first.key, "prompt": first.text })
        }
    };
    merged(common, fields)
}

fn waiting(
    chat: &Chat,
    id: &SessionId,
    clarifying: bool,
) -> impl Iterator<Item = Question> + use<> {
    let pretend = chat
        .rehearsals(id)
        .into_iter()
        .filter_map(|rehearsal| match rehearsal {
            Rehearsal::Question(question) => {
                Some(question).filter(|question| question.expires_at > now())
            }
            Rehearsal::Approval(_) => None,
        });
    let questions = chat.waiting_questions(id).into_iter().chain(pretend);
    questions.filter(move |question| (question.kind == QuestionKind::Clarify) == clarifying)
}

fn queue(chat: &Chat, id: &SessionId, clarifying: bool) -> Value {
    let waiting: Vec<_> = waiting(chat, id, clarifying).collect();
    json!({ "pending": waiting.first().map(|question| question_json(question, id)), "pending_count": waiting.len() })
}

fn stale() -> HttpResponse {
    let body = json!({ "ok": false, "error": "That question has expired or was already answered.", "stale": true });
    (StatusCode::CONFLICT, Json(body)).into_response()
}
