//! Sessions and messages in the Python WebUI's shapes.

use serde_json::{Map, Value, json};

use super::redact::redact;
use crate::model::{FileChanges, Message, Outcome, Role, Session, ToolCall, Worktree, text};
use crate::store::Transcript;

pub const MAX_PAGE: u32 = 500;
const MAX_PAGED_RESULT_LENGTH: usize = 4_096;
const MAX_ARGUMENT_LENGTH: usize = 120;
const MAX_SNIPPET_LENGTH: usize = 200;

/// A row of the list.
pub fn list_row(session: &Session) -> Value {
    let attention = match (session.waiting_approvals, session.waiting_questions) {
        (0, 0) => Value::Null,
        (0, count) => json!({ "kind": "clarify", "count": count, "severity": "question" }),
        (count, _) => json!({ "kind": "approval", "count": count, "severity": "critical" }),
    };
    merged(
        common_fields(session),
        json!({ "cron_running": false, "attention": attention }),
    )
}

pub fn summary(transcript: &Transcript) -> Value {
    let fields = json!({
        "pending_user_message": transcript.pending_prompt.as_ref().map(|prompt| redact(&prompt.content)),
        "reasoning_effort": transcript.session.effort,
        "compression_anchor_visible_idx": transcript.session.condensed_before.map(|next| next.saturating_sub(1)),
        "manual_title": transcript.session.manual_title,
        "enabled_toolsets": null,
        "composer_draft": {},
        "share_token": null,
    });
    merged(common_fields(&transcript.session), fields)
}

/// The summary with the transcript's messages. A page of them has its tool results cut short.
pub fn full(transcript: &Transcript, is_page: bool) -> Value {
    let result_limit = if is_page {
        MAX_PAGED_RESULT_LENGTH
    } else {
        usize::MAX
    };
    let numbered = (transcript.offset..).zip(&transcript.messages);
    let messages = numbered
        .map(|(idx, row)| message(idx, row, result_limit))
        .collect();
    let mut session = merged(
        summary(transcript),
        json!({
            "pending_attachments": transcript.pending_prompt.as_ref().map_or(&[][..], |prompt| &prompt.detail.attachments),
            "pending_started_at": transcript.session.active_turn.as_ref().map(|turn| turn.started_at),
            "_messages_offset": transcript.offset,
            "_messages_truncated": transcript.offset > 0 && !transcript.messages.is_empty(),
            "_msg_limit_max": MAX_PAGE,
        }),
    );
    if transcript.session.active_turn.is_none() && transcript.session.user_message_count > 0 {
        session["regeneration_revision"] = json!(transcript.session.version());
    }
    session["messages"] = Value::Array(messages);
    session["tool_calls"] = Value::Array(call_summaries(&transcript.messages));
    session
}

pub fn usage(session: &Session) -> Value {
    json!({
        "input_tokens": session.input_tokens,
        "output_tokens": session.output_tokens,
        "total_tokens": session.input_tokens + session.output_tokens,
        "estimated_cost": session.cost,
        "model": session.model,
    })
}

/// A call's arguments as short strings.
pub fn short_arguments(call: &ToolCall) -> Map<String, Value> {
    let shorten = |value: Value| {
        let whole = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        json!(text::abbreviated(&redact(&whole), MAX_ARGUMENT_LENGTH))
    };
    call.named_arguments()
        .into_iter()
        .map(|(name, value)| (name, shorten(value)))
        .collect()
}

/// Fields of features that this version lacks hold the value that means "not used".
fn common_fields(session: &Session) -> Value {
    // A running turn's prompt is `pending_user_message`, and not yet one of the messages.
    let pending = u32::from(session.active_turn.is_some());
    let mut fields = json!({
        "session_id": session.id,
        "title": redact(session.title.as_str()),
        "workspace": session.workspace,
        "model": session.model,
        "model_provider": session.model_provider,
        "message_count": session.message_count.saturating_sub(pending),
        "user_message_count": session.user_message_count.saturating_sub(pending),
        "created_at": session.created_at,
        "updated_at": session.updated_at,
        "last_message_at": session.last_message_at,
        "pinned": false,
        "archived": false,
        "project_id": null,
        "profile": "default",
        "input_tokens": session.input_tokens,
        "output_tokens": session.output_tokens,
        "cache_read_tokens": 0,
        "cache_write_tokens": 0,
        "estimated_cost": session.cost,
        "cache_hit_percent": null,
        "personality": null,
        "context_length": session.context.map(|size| size.max),
        "last_prompt_tokens": session.context.map(|size| size.used),
        "active_stream_id": session.active_turn.as_ref().map(|turn| &turn.id),
        "source_tag": null,
        "raw_source": null,
        "session_source": null,
        "source_label": null,
        "is_streaming": pending > 0,
        "has_pending_user_message": pending > 0,
        "is_cli_session": false,
        "read_only": false,
    });
    if let Some(parent) = &session.parent_id {
        fields["parent_session_id"] = json!(parent);
    }
    merged(
        fields,
        session.worktree.as_ref().map(worktree).unwrap_or_default(),
    )
}

pub fn worktree(worktree: &Worktree) -> Value {
    json!({
        "worktree_path": worktree.path,
        "worktree_branch": worktree.branch,
        "worktree_repo_root": worktree.repo_root,
        "worktree_created_at": worktree.created_at,
    })
}

fn message(idx: u32, message: &Message, result_limit: usize) -> Value {
    let detail = &message.detail;
    let limit = if message.role == Role::Tool {
        result_limit
    } else {
        usize::MAX
    };
    let content = redact(&message.content);
    let content = if content.len() > limit {
        text::head(&content, limit)
    } else {
        &content
    };
    let mut row =
        json!({ "role": message.role, "content": content, "timestamp": message.at, "id": idx + 1 });
    if !detail.reasoning.is_empty() {
        row["reasoning"] = json!(redact(&detail.reasoning));
    }
    if !detail.calls.is_empty() {
        row["tool_calls"] = detail.calls.iter().map(call).collect();
        row["finish_reason"] = json!("tool_calls");
    }
    if let Some(answers) = &detail.answers {
        row["tool_call_id"] = json!(answers.call_id);
        row["name"] = json!(answers.name);
    }
    if !detail.attachments.is_empty() {
        row["attachments"] = json!(detail.attachments);
    }
    if detail.by_agent {
        row["_by_agent"] = json!(true);
    }
    let steering: Vec<_> = detail.steering().map(redact).collect();
    if !steering.is_empty() {
        row["_steering"] = json!(steering);
    }
    if let Some(FileChanges::Tracked(count)) = detail
        .ending
        .as_ref()
        .and_then(|ending| ending.changes.as_ref())
    {
        row["_changes"] = json!({
            "stream_id": count.turn_id,
            "files": count.files,
            "additions": count.additions,
            "deletions": count.deletions,
        });
    }
    if detail.partial {
        row["_partial"] = json!(true);
    }
    match detail
        .ending
        .as_ref()
        .map(|ending| (&ending.outcome, ending))
    {
        Some((Outcome::Completed, ending)) => merged(
            row,
            json!({
                "finish_reason": "stop",
                "_turnDuration": ending.seconds,
                "_usedModel": ending.usage.model,
            }),
        ),
        Some((Outcome::Stopped, _)) => merged(row, json!({ "_error": true })),
        Some((Outcome::Failed(failure), _)) => {
            let details = failure.details.as_deref().map(redact);
            merged(row, json!({ "_error": true, "provider_details": details }))
        }
        None => row,
    }
}

fn call(call: &ToolCall) -> Value {
    json!({
        "id": call.id,
        "type": "function",
        "function": { "name": call.name, "arguments": redact(&call.arguments) },
    })
}

/// Each call with the start of its result. `assistant_msg_idx` counts within `messages`.
fn call_summaries(messages: &[Message]) -> Vec<Value> {
    let summarise = |position: usize, call: &ToolCall| {
        let mut results = messages[position + 1..]
            .iter()
            .take_while(|row| row.role == Role::Tool);
        let result = results.find(|row| {
            row.detail
                .answers
                .as_ref()
                .is_some_and(|a| a.call_id == call.id)
        });
        let output = redact(result.map_or("", |row| &row.content));
        json!({
            "name": call.name,
            "args": short_arguments(call),
            "snippet": text::head(&output, MAX_SNIPPET_LENGTH),
            "tid": call.id,
            "assistant_msg_idx": position,
        })
    };
    let calls = messages
        .iter()
        .enumerate()
        .flat_map(|(position, row)| row.detail.calls.iter().map(move |call| (position, call)));
    calls
        .map(|(position, call)| summarise(position, call))
        .collect()
}

pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}
