//! Messages in the Python WebUI's shapes.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::model::{FileChanges, Mask, Message, Outcome, Role, ToolCall, UnixTime, text};

const MAX_ARGUMENT_LENGTH: usize = 120;
const MAX_SNIPPET_LENGTH: usize = 200;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Message")]
pub struct MessageJson {
    /// `user`, `assistant`, `tool` or `system`.
    role: &'static str,
    content: String,
    timestamp: UnixTime,
    id: u32,
    /// `reasoning`, `tool_calls`, `tool_call_id`, `attachments`, `_error` and others, where they apply.
    #[serde(flatten)]
    more: Map<String, Value>,
}

/// A tool call with the start of its result.
#[derive(Serialize, JsonSchema)]
pub struct CallSummary {
    name: String,
    args: Map<String, Value>,
    snippet: String,
    tid: String,
    /// Counts within the messages of this reply.
    assistant_msg_idx: usize,
}

/// `first` is the index of the first message. Tool results are cut to `result_limit` characters.
pub fn messages_and_calls(
    first: u32,
    mut messages: Vec<Message>,
    result_limit: Option<usize>,
    mask: Mask,
) -> (Vec<MessageJson>, Vec<CallSummary>) {
    for message in &mut messages {
        mask.apply_in_place(&mut message.content);
        for (_, result) in &mut message.detail.summarised {
            mask.apply_in_place(&mut result.output);
        }
    }
    let calls = call_summaries(&messages, mask);
    let shaped = (first..)
        .zip(messages)
        .map(|(idx, message)| MessageJson::new(idx, message, result_limit, mask));
    (shaped.collect(), calls)
}

impl MessageJson {
    /// Its content is masked already.
    fn new(idx: u32, mut message: Message, result_limit: Option<usize>, mask: Mask) -> Self {
        if let Some(limit) = result_limit.filter(|_| message.role == Role::Tool) {
            let kept = text::head(&message.content, limit).len();
            message.content.truncate(kept);
        }
        Self {
            role: if message.detail.aside.is_some() {
                "system"
            } else {
                message.role.as_str()
            },
            more: details(&message, mask),
            content: message.content,
            timestamp: message.at,
            id: idx + 1,
        }
    }
}

fn details(Message { detail, .. }: &Message, mask: Mask) -> Map<String, Value> {
    let mut fields = Map::new();
    let mut set = |name: &str, value: Value| drop(fields.insert(name.to_owned(), value));
    if !detail.reasoning.is_empty() {
        set("reasoning", json!(mask.apply(&detail.reasoning)));
    }
    if !detail.calls.is_empty() {
        let call = |call: &ToolCall| json!({ "id": call.id, "type": "function", "function": { "name": call.name, "arguments": mask.apply(&call.arguments) } });
        set("tool_calls", detail.calls.iter().map(call).collect());
        set("finish_reason", json!("tool_calls"));
    }
    if let Some(answers) = &detail.answers {
        set("tool_call_id", json!(answers.call_id));
        set("name", json!(answers.name));
    }
    if !detail.attachments.is_empty() || !detail.lost_files.is_empty() {
        let lost = detail.lost_files.iter().map(|name| json!(name));
        set(
            "attachments",
            detail
                .attachments
                .iter()
                .map(|file| json!(file))
                .chain(lost)
                .collect(),
        );
    }
    if detail.by_agent {
        set("_by_agent", json!(true));
    }
    if detail.steering().next().is_some() {
        set(
            "_steering",
            detail.steering().map(|text| mask.apply(text)).collect(),
        );
    }
    if detail.partial {
        set("_partial", json!(true));
    }
    if let Some(ending) = &detail.ending {
        if let Some(FileChanges::Tracked(count)) = &ending.changes {
            set(
                "_changes",
                json!({ "stream_id": count.turn_id, "files": count.files, "additions": count.additions, "deletions": count.deletions }),
            );
        }
        match &ending.outcome {
            Outcome::Completed => {
                set("finish_reason", json!("stop"));
                if ending.seconds > 0.0 {
                    set("_turnDuration", json!(ending.seconds));
                    set("_usedModel", json!(ending.usage.model));
                }
            }
            Outcome::Stopped => set("_error", json!(true)),
            Outcome::Failed(failure) => {
                set("_error", json!(true));
                set(
                    "provider_details",
                    json!(failure.details.as_deref().map(|text| mask.apply(text))),
                );
            }
        }
    }
    fields
}

/// The results are masked already.
fn call_summaries(messages: &[Message], mask: Mask) -> Vec<CallSummary> {
    let mut summaries = Vec::new();
    for (position, message) in messages.iter().enumerate() {
        let output_of = |call: &ToolCall| {
            let mut results = messages[position + 1..]
                .iter()
                .take_while(|row| row.role == Role::Tool);
            let result = results.find(|row| {
                row.detail
                    .answers
                    .as_ref()
                    .is_some_and(|answers| answers.call_id == call.id)
            });
            result.map_or("", |row| &row.content)
        };
        let summarised = message
            .detail
            .summarised
            .iter()
            .map(|(call, result)| (call, result.output.as_str()));
        let calls = summarised.chain(
            message
                .detail
                .calls
                .iter()
                .map(|call| (call, output_of(call))),
        );
        summaries.extend(calls.map(|(call, output)| CallSummary {
            name: call.name.clone(),
            args: short_arguments(call, mask),
            snippet: text::head(output, MAX_SNIPPET_LENGTH).to_owned(),
            tid: call.id.clone(),
            assistant_msg_idx: position,
        }));
    }
    summaries
}

/// A call's arguments as short strings.
pub fn short_arguments(call: &ToolCall, mask: Mask) -> Map<String, Value> {
    let shorten = |value: Value| {
        let whole = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        json!(text::abbreviated(&mask.apply(&whole), MAX_ARGUMENT_LENGTH))
    };
    call.named_arguments()
        .into_iter()
        .map(|(name, value)| (name, shorten(value)))
        .collect()
}
