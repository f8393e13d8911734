//! A turn's events under the Python WebUI's names.

use serde::Serialize;
use serde_json::{Value, json};

use super::approvals::approval_json;
use super::questions::question_json;

use super::message_json::short_arguments;
use super::session_json::{cache_hit_percent, merged};
use crate::model::{
    Ending, Mask, Outcome, QuestionKind, RecallSource, RecallState, Remark, Resolution, SessionId,
    ToolCall, TurnEvent, Usage, Verdict, Wait, text,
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
        TurnEvent::Remark(Remark::Pace { .. }) => "metering",
        TurnEvent::Remark(Remark::Interim(_)) => "interim_assistant",
        TurnEvent::Remark(Remark::MemorySaved { .. } | Remark::SkillSaved { .. }) => "state_saved",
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

#[derive(Serialize)]
pub struct Words<'a> {
    text: &'a str,
}

/// The same as [`data`] for the events that are written for every token and viewer, without building a `Value`.
pub fn words(event: &TurnEvent) -> Option<Words<'_>> {
    match event {
        TurnEvent::Text(text) | TurnEvent::Reasoning(text) => Some(Words { text }),
        _ => None,
    }
}

/// The event's data. An ending also carries `session`, which the caller adds.
pub fn data(
    event: &TurnEvent,
    session_id: &SessionId,
    waiting_approvals: usize,
    mask: Mask,
) -> Value {
    let resolved = |id, verdict| json!({ "approval_id": id, "outcome": verdict_name(verdict) });
    match event {
        TurnEvent::Text(text) | TurnEvent::TextRevised(text) | TurnEvent::Reasoning(text) => {
            json!(Words { text })
        }
        TurnEvent::ToolStarted(call) | TurnEvent::ToolMissed(call) => {
            tool("tool.started", call, mask)
        }
        TurnEvent::ToolFinished(call, result) => merged(
            tool("tool.completed", call, mask),
            json!({
                "preview": text::head(&mask.apply(&result.output), MAX_PREVIEW_LENGTH),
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
        TurnEvent::Steered(id, text) => json!({ "queue_id": id, "text": mask.apply(text) }),
        TurnEvent::AlsoPrompted(text) => json!({ "text": mask.apply(text) }),
        TurnEvent::Recalled(state) => {
            json!({ "session_id": session_id, "prefill": prefill(state) })
        }
        TurnEvent::Remark(remark) => merged(json!({ "session_id": session_id }), remarked(remark)),
        TurnEvent::Warning(message) => json!({ "type": "fallback", "message": message }),
        TurnEvent::Waiting(Some(wait)) => {
            merged(waiting(*wait), json!({ "session_id": session_id }))
        }
        TurnEvent::Waiting(None) => json!({ "state": "running" }),
        TurnEvent::ApprovalAnswering(..) => json!({ "state": "answering" }),
        TurnEvent::StopRequested => json!({ "state": "stopping" }),
        TurnEvent::Ended(ending) => {
            merged(ended(ending, mask), json!({ "session_id": session_id }))
        }
    }
}

fn tool(event_type: &str, call: &ToolCall, mask: Mask) -> Value {
    json!({
        "event_type": event_type,
        "name": call.name,
        "preview": null,
        "args": short_arguments(call, mask),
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

fn ended(ending: &Ending, mask: Mask) -> Value {
    match &ending.outcome {
        Outcome::Completed => {
            let timing = json!({
                "duration_seconds": ending.seconds,
                "tps": ending.tokens_per_second(),
                "ttft_ms": ending.timing.first_token.map(|seconds| (seconds * 1000.0).round() as u64),
                "transport": ending.timing.transport,
            });
            json!({ "usage": merged(usage(&ending.usage), timing) })
        }
        Outcome::Stopped => {
            json!({ "message": "Cancelled by user", "type": "cancelled", "status": "cancelled" })
        }
        Outcome::Failed(failure) => json!({
            "message": mask.apply(&failure.message),
            "type": failure.kind,
            "hint": failure.hint,
            "details": failure.details.as_deref().map(|text| mask.apply(text)),
        }),
    }
}

fn usage(usage: &Usage) -> Value {
    json!({
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "estimated_cost": usage.cost,
        "cache_read_tokens": usage.cache_read_tokens,
        "cache_write_tokens": usage.cache_write_tokens,
        "cache_hit_percent": cache_hit_percent(usage.cache_read_tokens, usage.input_tokens),
        "used_model": usage.model,
        "context_length": usage.context.map(|size| size.max),
        "threshold_tokens": null,
        "last_prompt_tokens": usage.context.map(|size| size.used),
    })
}

fn remarked(remark: &Remark) -> Value {
    match remark {
        Remark::Pace {
            per_second,
            usage: counted,
        } => json!({
            "tps": per_second,
            "tps_available": per_second.is_some(),
            "estimated": counted.is_none(),
            "usage": counted.as_ref().map(usage),
        }),
        Remark::Interim(text) => json!({ "text": text, "already_streamed": true }),
        Remark::MemorySaved { action } => json!({ "kind": "memory", "action": action }),
        Remark::SkillSaved { action, name } => {
            json!({ "kind": "skill", "action": action, "name": name })
        }
    }
}

fn prefill(state: &RecallState) -> Value {
    let status = match state.source {
        _ if state.error.is_some() => "error",
        RecallSource::None => "not_configured",
        _ => "loaded",
    };
    let mut prefill = json!({ "status": status, "source": state.source, "label": state.label, "message_count": state.message_count });
    if let Some(error) = &state.error {
        prefill["error"] = json!(error);
    }
    let over_budget = state.over_budget.as_ref().map(|over| {
        json!({
            "compacted": true,
            "original_source": over.source,
            "original_message_count": over.message_count,
            "original_char_count": over.characters,
            "max_chars": over.max_characters,
        })
    });
    merged(prefill, over_budget.unwrap_or_default())
}
