//! A turn's events under the Python WebUI's names.

use serde_json::{Value, json};

use super::approvals::approval_json;
use super::questions::question_json;
use super::redact::redact;
use super::session_json::{merged, short_arguments};
use crate::model::{
    Ending, Outcome, QuestionKind, Resolution, SessionId, ToolCall, TurnEvent, Verdict, Wait, text,
};

const MAX_PREVIEW_LENGTH: usize = 4_000;

pub fn name(event: &TurnEvent) -> &'static str {
    match event {
        TurnEvent::Text(_) => "token",
        TurnEvent::TextRevised(_) => "text_revised",
        TurnEvent::Reasoning(_) => "reasoning",
        TurnEvent::ToolStarted(_) | TurnEvent::ToolMissed(_) => "tool",
        TurnEvent::ToolFinished(..) => "tool_complete",
        TurnEvent::ApprovalRequested(_) => "approval",
        TurnEvent::ApprovalSettled(..) | TurnEvent::DecidedUnasked(..) => "approval_resolved",
        TurnEvent::QuestionAsked(question) if question.kind == QuestionKind::Clarify => "clarify",
        TurnEvent::QuestionAsked(_) => "secret",
        TurnEvent::QuestionSettled(..) => "question_resolved",
        TurnEvent::Steered(..) => "steered",
        TurnEvent::Remark(_) => "metering",
        TurnEvent::Recalled(_) => "context_status",
        TurnEvent::AlsoPrompted(_) => "agent_prompt",
        TurnEvent::Waiting(Some(Wait::Compressing)) => "compressing",
        TurnEvent::Waiting(Some(_)) | TurnEvent::Warning(_) => "warning",
        TurnEvent::Waiting(None) | TurnEvent::ApprovalAnswering(..) | TurnEvent::StopRequested => {
            "status"
        }
        TurnEvent::Ended(ending) => match ending.outcome {
            Outcome::Completed => "done",
            Outcome::Stopped => "cancel",
            Outcome::Failed(_) => "apperror",
        },
    }
}

/// The event's data. An ending also carries `session`, which the caller adds.
pub fn data(event: &TurnEvent, session_id: &SessionId, waiting_approvals: usize) -> Value {
    let resolved = |id, verdict| json!({ "approval_id": id, "outcome": verdict_name(verdict) });
    match event {
        TurnEvent::Text(text) | TurnEvent::TextRevised(text) | TurnEvent::Reasoning(text) => {
            json!({ "text": text })
        }
        TurnEvent::ToolStarted(call) | TurnEvent::ToolMissed(call) => tool("tool.started", call),
        TurnEvent::ToolFinished(call, result) => merged(
            tool("tool.completed", call),
            json!({
                "preview": text::head(&redact(&result.output), MAX_PREVIEW_LENGTH),
                "is_error": result.failed,
                "held_back": result.was_held_back(),
                "duration": result.seconds,
            }),
        ),
        TurnEvent::ApprovalRequested(approval) => merged(
            approval_json(approval, session_id),
            json!({ "pending_count": waiting_approvals.max(1) }),
        ),
        TurnEvent::ApprovalSettled(id, verdict) => resolved(id, *verdict),
        TurnEvent::DecidedUnasked(approval, verdict) => resolved(&approval.id, *verdict),
        TurnEvent::QuestionAsked(question) => question_json(question, session_id),
        TurnEvent::QuestionSettled(id, resolution) => {
            json!({ "id": id, "outcome": resolution_name(resolution) })
        }
        TurnEvent::Steered(id, text) => json!({ "queue_id": id, "text": redact(text) }),
        TurnEvent::AlsoPrompted(text) => json!({ "text": redact(text) }),
        TurnEvent::Recalled(state) => json!({ "session_id": session_id, "prefill": state }),
        TurnEvent::Remark(remark) => json!(remark),
        TurnEvent::Warning(message) => json!({ "type": "fallback", "message": message }),
        TurnEvent::Waiting(Some(wait)) => {
            merged(waiting(*wait), json!({ "session_id": session_id }))
        }
        TurnEvent::Waiting(None) => json!({ "state": "running" }),
        TurnEvent::ApprovalAnswering(..) => json!({ "state": "answering" }),
        TurnEvent::StopRequested => json!({ "state": "stopping" }),
        TurnEvent::Ended(ending) => merged(ended(ending), json!({ "session_id": session_id })),
    }
}

fn tool(event_type: &str, call: &ToolCall) -> Value {
    json!({
        "event_type": event_type,
        "name": call.name,
        "preview": null,
        "args": short_arguments(call),
        "tid": call.id,
    })
}

fn waiting(wait: Wait) -> Value {
    json!({ "type": "waiting", "reason": wait, "message": wait.explanation() })
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Answered(choice) => choice.as_str(),
        Verdict::AlreadyAllowed => "already_allowed",
        Verdict::Skipped => "skipped",
        Verdict::Ambiguous => "ambiguous",
        Verdict::Unconfirmed(_) => "unconfirmed",
        Verdict::Expired => "expired",
        Verdict::Withdrawn | Verdict::Moot => "withdrawn",
    }
}

fn resolution_name(resolution: &Resolution) -> &'static str {
    match resolution {
        Resolution::Answered(_) | Resolution::Given => "answered",
        Resolution::Declined => "skipped",
        Resolution::Unanswered => "expired",
    }
}

fn ended(ending: &Ending) -> Value {
    match &ending.outcome {
        Outcome::Completed => json!({
            "usage": {
                "input_tokens": ending.usage.input_tokens,
                "output_tokens": ending.usage.output_tokens,
                "estimated_cost": ending.usage.cost,
                "duration_seconds": ending.seconds,
                "tps": ending.tokens_per_second(),
                "ttft_ms": ending.timing.first_token.map(|seconds| (seconds * 1000.0).round() as u64),
                "used_model": ending.usage.model,
                "context_length": ending.usage.context.map(|size| size.max),
                "last_prompt_tokens": ending.usage.context.map(|size| size.used),
                "transport": ending.timing.transport,
            },
        }),
        Outcome::Stopped => {
            json!({ "message": "Cancelled by user", "type": "cancelled", "status": "cancelled" })
        }
        Outcome::Failed(failure) => json!({
            "message": redact(&failure.message),
            "type": failure.kind,
            "hint": failure.hint,
            "details": failure.details.as_deref().map(redact),
        }),
    }
}
