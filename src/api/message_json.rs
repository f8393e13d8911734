//! Messages in the Python WebUI's shapes.

use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::model::{
    Detail, Ending, FileChanges, Mask, Message, Outcome, Role, ToolCall, TurnId, UnixTime, text,
};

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
    #[schemars(with = "Map<String, Value>")]
    extras: Extras,
}

/// What only some messages have.
#[derive(Serialize, Default)]
struct Extras {
    #[serde(skip_serializing_if = "String::is_empty")]
    reasoning: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<CallJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish_reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// An object for each file, and then the name of each that was lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "Not::not")]
    _by_agent: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    _steering: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    _partial: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    _changes: Option<ChangesJson>,
    #[serde(rename = "_turnDuration", skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(rename = "_usedModel", skip_serializing_if = "Option::is_none")]
    model: Option<Option<String>>,
    #[serde(skip_serializing_if = "Not::not")]
    _error: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    provider_details: Option<Option<String>>,
}

#[derive(Serialize)]
struct CallJson {
    id: String,
    r#type: &'static str,
    function: FunctionJson,
}

#[derive(Serialize)]
struct FunctionJson {
    name: String,
    arguments: String,
}

#[derive(Serialize)]
struct ChangesJson {
    stream_id: TurnId,
    files: usize,
    additions: usize,
    deletions: usize,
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
            extras: Extras::new(message.detail, mask),
            content: message.content,
            timestamp: message.at,
            id: idx + 1,
        }
    }
}

impl Extras {
    fn new(detail: Detail, mask: Mask) -> Self {
        let steering = detail.steering().map(|text| mask.apply(text).into_owned());
        let files = detail.attachments.iter().map(|file| json!(file));
        let lost = detail.lost_files.iter().map(|name| json!(name));
        let (_steering, attachments) = (steering.collect(), files.chain(lost).collect());
        let (tool_call_id, name) = (detail.answers.map(|call| (call.call_id, call.name))).unzip();
        let call_json = |call: ToolCall| CallJson {
            id: call.id,
            r#type: "function",
            function: FunctionJson {
                name: call.name,
                arguments: masked(call.arguments, mask),
            },
        };
        let mut extras = Self {
            reasoning: masked(detail.reasoning, mask),
            finish_reason: (!detail.calls.is_empty()).then_some("tool_calls"),
            tool_calls: detail.calls.into_iter().map(call_json).collect(),
            tool_call_id,
            name,
            attachments,
            _by_agent: detail.by_agent,
            _steering,
            _partial: detail.partial,
            ..Self::default()
        };
        if let Some(ending) = detail.ending {
            extras.add_ending(ending, mask);
        }
        extras
    }

    fn add_ending(&mut self, ending: Ending, mask: Mask) {
        if let Some(FileChanges::Tracked(count)) = ending.changes {
            self._changes = Some(ChangesJson {
                stream_id: count.turn_id,
                files: count.files,
                additions: count.additions,
                deletions: count.deletions,
            });
        }
        match ending.outcome {
            Outcome::Completed => {
                self.finish_reason = Some("stop");
                if ending.seconds > 0.0 {
                    (self.seconds, self.model) = (Some(ending.seconds), Some(ending.usage.model));
                }
            }
            Outcome::Stopped => self._error = true,
            Outcome::Failed(failure) => {
                self._error = true;
                self.provider_details = Some(failure.details.map(|text| masked(text, mask)));
            }
        }
    }
}

fn masked(mut text: String, mask: Mask) -> String {
    mask.apply_in_place(&mut text);
    text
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
