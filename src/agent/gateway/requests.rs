//! Approvals and questions on the socket. A later agent gives each an id; 0.19.0 gives approvals none.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::events::{Event, Mark};
use super::session::Lease;
use crate::agent::approvals::{self, ApprovalRequest, SoleRequest};
use crate::agent::{AgentError, Delivery};
use crate::model::{
    Approval, Choice, Question, QuestionId, QuestionKind, QuestionPart, Resolution, Response, Turn,
    TurnEvent, Verdict, now,
};

const NOTHING_WAITS: i64 = 4009;
/// The agent's own, which it does not report.
const SUDO_SECONDS: f64 = 120.0;
const QUESTION_SECONDS: f64 = 300.0;

pub async fn approval(
    sole: &mut SoleRequest,
    session: &Lease,
    turn: &Turn,
    request: ApprovalRequest,
    id: Option<Value>,
) -> Vec<TurnEvent> {
    let Some(id) = id else {
        let call = turn
            .reply
            .running_calls()
            .next_back()
            .filter(|_| !approvals::is_nested(&request, turn));
        let mark = json!(Mark::Oldest(call.map(|call| call.id.clone())));
        return sole.admit(turn, request, mark, deny_all(session)).await;
    };
    let mark = json!(Mark::Request(id));
    let is_new = turn.approvals.iter().all(|known| known.mark != mark);
    Vec::from_iter(
        is_new.then(|| TurnEvent::ApprovalRequested(approvals::identified(request, turn, mark))),
    )
}

pub fn question(
    turn: &Turn,
    kind: QuestionKind,
    mut parts: Vec<QuestionPart>,
    mark: Option<Mark>,
) -> Vec<TurnEvent> {
    let mark = mark.map(|mark| json!(mark));
    if turn.questions.iter().any(|known| known.mark == mark) {
        return Vec::new();
    }
    if let (QuestionKind::Sudo, Some(part)) =
        (kind, parts.first_mut().filter(|part| part.text.is_empty()))
    {
        let call = turn.reply.running_calls().next_back();
        part.text = call
            .and_then(|call| call.text_argument("command"))
            .unwrap_or_default();
    }
    let seconds = if kind == QuestionKind::Sudo {
        SUDO_SECONDS
    } else {
        QUESTION_SECONDS
    };
    let unanswerable = turn.questions.iter().filter(|known| known.mark.is_none());
    let replaced = unanswerable
        .map(|known| TurnEvent::QuestionSettled(known.id.clone(), Resolution::Unanswered));
    let asked = Question {
        id: QuestionId::random(),
        kind,
        parts,
        asked_at: now(),
        expires_at: now() + seconds,
        mark,
    };
    replaced.chain([TurnEvent::QuestionAsked(asked)]).collect()
}

pub fn withdrawn(turn: &Turn, mark: &Mark) -> Vec<TurnEvent> {
    let mark = json!(mark);
    let approvals = turn
        .approvals
        .iter()
        .filter(|approval| approval.mark == mark);
    let questions = turn
        .questions
        .iter()
        .filter(|question| question.mark.as_ref() == Some(&mark));
    approvals
        .map(|approval| {
            TurnEvent::ApprovalSettled(approval.id.clone(), approval.lapsed(Verdict::Expired))
        })
        .chain(questions.map(|question| {
            TurnEvent::QuestionSettled(question.id.clone(), Resolution::Unanswered)
        }))
        .collect()
}

pub async fn answer(
    session: &Lease,
    approval: &Approval,
    choice: Choice,
) -> Result<Delivery, AgentError> {
    // After this round trip, the mailbox has everything that the agent said before it.
    session.status().await?;
    if let Some(Mark::Request(id)) = read_mark(&approval.mark) {
        return respond_to(session, id, json!({ "choice": choice })).await;
    }
    let moves_on = |event: &Event| {
        matches!(
            event,
            Event::ToolEnd(_) | Event::Approval(..) | Event::End(_)
        )
    };
    let is_followed = session
        .mailbox
        .unread()
        .iter()
        .find(|event| moves_on(event))
        .map(|event| matches!(event, Event::Approval(..)));
    if let Some(is_followed) = is_followed {
        // Another request may be queued behind this one, and must not find it still there.
        if is_followed && !approval.is_guess {
            deny_all(session).await?;
        }
        return Ok(Delivery::Lapsed);
    }
    // A denial covers anything unseen too, so that it is sure to reach this request.
    let answered = session
        .call(
            "approval.respond",
            json!({ "choice": choice, "all": choice == Choice::Deny }),
        )
        .await?;
    Ok(if answered["resolved"] == 0 {
        Delivery::Lapsed
    } else {
        Delivery::Delivered
    })
}

pub async fn deny_all(session: &Lease) -> Result<(), AgentError> {
    session
        .call(
            "approval.respond",
            json!({ "choice": Choice::Deny, "all": true }),
        )
        .await
        .map(drop)
}

pub async fn respond(
    session: &Lease,
    question: &Question,
    Response(texts): &Response,
) -> Result<Delivery, AgentError> {
    let first = texts.first().map_or("", String::as_str);
    let (method, field) = match question.kind {
        QuestionKind::Clarify => ("clarify.respond", "answer"),
        QuestionKind::Sudo => ("sudo.respond", "password"),
        QuestionKind::Secret => ("secret.respond", "value"),
    };
    match question.mark.as_ref().and_then(read_mark) {
        Some(Mark::Request(id)) => {
            let answers = question
                .parts
                .iter()
                .zip(texts)
                .map(|(part, text)| (part.key.clone(), json!(text)));
            let result = match question.kind {
                QuestionKind::Clarify if texts.is_empty() => json!({}),
                QuestionKind::Clarify => json!({ "answers": answers.collect::<Map<_, _>>() }),
                _ => json!({ "value": first }),
            };
            session.status().await?;
            respond_to(session, id, result).await
        }
        Some(Mark::Prompt(id)) => match session
            .socket
            .call(method, json!({ "request_id": id, field: first }))
            .await
        {
            Ok(answer) if answer["status"] != "expired" => Ok(Delivery::Delivered),
            Ok(_)
            | Err(AgentError::Rpc {
                code: NOTHING_WAITS,
                ..
            }) => Ok(Delivery::Lapsed),
            // Its words could quote what it was sent.
            Err(AgentError::Rpc { code, .. }) => Err(AgentError::Rpc {
                code,
                message: "it refused the answer".into(),
            }),
            Err(error) => Err(error),
        },
        _ => Ok(Delivery::Lapsed),
    }
}

pub fn read_mark(mark: &Value) -> Option<Mark> {
    Mark::deserialize(mark).ok()
}

async fn respond_to(session: &Lease, id: Value, result: Value) -> Result<Delivery, AgentError> {
    let mark = Mark::Request(id.clone());
    if session
        .mailbox
        .unread()
        .iter()
        .any(|event| matches!(event, Event::Withdrawn(gone) if *gone == mark))
    {
        return Ok(Delivery::Lapsed);
    }
    session.socket.respond(&id, result).await?;
    // A response has no answer, so a call behind it shows that it arrived.
    session.status().await.map(|_| Delivery::Delivered)
}
