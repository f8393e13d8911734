//! The hooks that clients' test suites use to put an approval or a question in a queue.

use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Query, any_session, query_pairs};
use crate::chat::Rehearsal;
use crate::http::{App, Visitor, origin};
use crate::model::{
    Approval, ApprovalId, Choice, Error, Question, QuestionId, QuestionKind, QuestionPart, now,
};

const QUESTION_SECONDS: f64 = 120.0;

#[derive(Deserialize, JsonSchema)]
pub struct Pretence {
    #[schemars(required)]
    session_id: Option<String>,
    pattern_key: Option<String>,
    command: Option<String>,
    question: Option<String>,
}

pub async fn approval(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Query(query): Query<Pretence>,
) -> Reply {
    let approval = Approval {
        id: ApprovalId::random(),
        command: query.command.unwrap_or("rm -rf /tmp/test".to_owned()),
        description: "test pattern".to_owned(),
        patterns: vec![query.pattern_key.unwrap_or("test_pattern".to_owned())],
        choices: Choice::ALL.to_vec(),
        directory: None,
        asked_at: now(),
        mark: Value::Null,
        is_guess: false,
        answering: None,
    };
    rehearse(
        &app,
        &visitor,
        &headers,
        query.session_id,
        Rehearsal::Approval(approval),
    )
}

/// Each `choices` in the query is one choice.
pub async fn question(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    uri: Uri,
    Query(query): Query<Pretence>,
) -> Reply {
    let part = QuestionPart {
        text: query.question.unwrap_or("Which option?".to_owned()),
        choices: query_pairs(&uri)
            .filter(|(name, _)| name == "choices")
            .map(|(_, choice)| choice)
            .collect(),
        ..QuestionPart::default()
    };
    let asked_at = now();
    let question = Question {
        id: QuestionId::random(),
        kind: QuestionKind::Clarify,
        parts: vec![part],
        asked_at,
        expires_at: asked_at + QUESTION_SECONDS,
        mark: None,
    };
    rehearse(
        &app,
        &visitor,
        &headers,
        query.session_id,
        Rehearsal::Question(question),
    )
}

fn rehearse(
    app: &App,
    visitor: &Visitor,
    headers: &HeaderMap,
    id: Option<String>,
    rehearsal: Rehearsal,
) -> Reply {
    if !visitor.client.is_local() {
        return Err(Error::NotFound("not found").into());
    }
    origin::check_source(headers, &visitor.client, &app.config.access)?;
    let id = any_session(id)?;
    app.chat.rehearse(id.clone(), rehearsal);
    Ok(Json(json!({ "ok": true, "session_id": id })))
}
