//! The agent's stored rows, which fill in whatever its events leave out or we missed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::AgentError;
use super::json::{list, or_default};
use crate::legacy::json::Fields;
use crate::model::{Message, Role, ToolCall, ToolResult, Usage, now, text};

const MAX_RESULT_LENGTH: usize = 200_000;
const MAX_TOOL_SECONDS: f64 = 1e9;
const SUMMARY_MARKS: [&str; 2] = ["[PRIOR CONTEXT", "[CONTEXT COMPACTION"];

#[derive(Debug, Default, Deserialize)]
pub struct Rows {
    #[serde(alias = "messages")]
    data: Vec<Row>,
    pub session_id: Option<String>,
}

/// What one of the agent's sessions has used so far.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_read_tokens: u64,
    pub cache_write_tokens: u64,
    pub cost: f64,
    #[serde(skip)]
    pub model: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Row {
    id: u64,
    #[serde(deserialize_with = "or_default")]
    role: String,
    content: Value,
    tool_calls: Value,
    #[serde(deserialize_with = "or_default")]
    tool_call_id: Option<String>,
    #[serde(deserialize_with = "or_default")]
    reasoning: Option<String>,
    #[serde(deserialize_with = "or_default")]
    reasoning_content: Option<String>,
    #[serde(deserialize_with = "or_default")]
    finish_reason: Option<String>,
}

/// One round of the model. Only the last can be without calls.
#[derive(Debug, Clone, Default)]
pub struct Round {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<(ToolCall, Option<ToolResult>)>,
    /// The model ended its answer by itself.
    pub is_answer: bool,
}

/// A session that the agent has not stored yet is empty.
pub fn empty_if_missing<T: Default>(result: Result<T, AgentError>) -> Result<T, AgentError> {
    match result {
        Err(AgentError::NotFound) => Ok(T::default()),
        result => result,
    }
}

/// The rows of a page of sessions, which each port names differently.
pub fn sessions_in(page: &Value) -> impl Iterator<Item = &Value> {
    list(&page["data"]).chain(list(&page["sessions"]))
}

/// From a row of such a page.
pub fn usage_of(session: &Value) -> Usage {
    let totals = Totals::of(session);
    Usage {
        input_tokens: totals.input_tokens,
        output_tokens: totals.output_tokens,
        cost: session.amount("estimated_cost_usd"),
        model: totals.model,
        ..Usage::default()
    }
}

impl Totals {
    pub fn of(session: &Value) -> Self {
        let count = |name: &str| session[name].as_u64().unwrap_or(0);
        let inputs = ["input_tokens", "cache_read_tokens", "cache_write_tokens"];
        Self {
            input_tokens: inputs.map(count).into_iter().fold(0, u64::saturating_add),
            output_tokens: count("output_tokens"),
            cache_read_tokens: count("cache_read_tokens"),
            cache_write_tokens: count("cache_write_tokens"),
            cost: session.amount("estimated_cost_usd").unwrap_or(0.0),
            model: session.owned("model"),
        }
    }
}

impl Rows {
    /// The id of the row that ends the first `count`.
    pub fn id_after(&self, count: usize) -> Option<u64> {
        Some(self.data.get(count.checked_sub(1)?)?.id)
    }

    pub fn first_prompt_after(&self, after: u64) -> Option<String> {
        self.newer_than(after)
            .iter()
            .find(|row| row.is_prompt())
            .map(Row::text)
    }

    /// The prompts that the agent gave itself among the rows of the turn for `prompt`.
    pub fn other_prompts(&self, after: u64, prompt: &str) -> Vec<String> {
        let rows = self.newer_than(after);
        let Some(own) = self.position_of(after, prompt) else {
            return Vec::new();
        };
        let others = rows
            .iter()
            .enumerate()
            .filter(|(index, row)| *index != own && row.is_prompt());
        // Within a turn it also nudges itself, but never after an answer.
        let begins_a_turn =
            |(index, _): &(usize, &Row)| *index < own || rows[index - 1].is_answer();
        others
            .filter(begins_a_turn)
            .map(|(_, row)| row.text())
            .collect()
    }

    /// Leaves out the turns that follow the one for `prompt`, and returns whether there were any.
    pub fn end_before_next_turn(&mut self, after: u64, prompt: &str) -> bool {
        let rows = self
            .position_of(after, prompt)
            .map_or(&[][..], |own| &self.newer_than(after)[own..]);
        let next = rows
            .windows(2)
            .find(|pair| pair[0].is_answer() && pair[1].is_prompt())
            .map(|pair| pair[1].id);
        self.data
            .retain(|row| next.is_none_or(|next| row.id < next));
        next.is_some()
    }

    /// Among the newer rows. After a compression, those are no longer the turn's alone.
    fn position_of(&self, after: u64, prompt: &str) -> Option<usize> {
        let holds_prompt = |row: &Row| row.role == "user" && row.text().contains(prompt.trim());
        self.newer_than(after)
            .iter()
            .position(holds_prompt)
            .filter(|_| !self.was_condensed(after, prompt))
    }

    /// Leaves out any turn that the agent began by itself after giving `answer`.
    pub fn end_at(&mut self, after: u64, prompt: &str, answer: &str) {
        let is_answer = |row: &Row| {
            row.id > after
                && row.role == "assistant"
                && row.calls().next().is_none()
                && row.text().trim() == answer.trim()
        };
        if let Some(position) = self
            .data
            .iter()
            .position(is_answer)
            .filter(|_| !self.was_condensed(after, prompt))
        {
            self.data.truncate(position + 1);
        }
    }

    pub fn to_messages(&self) -> Vec<Message> {
        let exchanges = self.data.chunk_by(|_, next| next.role != "user");
        exchanges.flat_map(into_messages).collect()
    }

    pub fn last_id(&self) -> u64 {
        self.data.iter().map(|row| row.id).max().unwrap_or(0)
    }

    /// The rounds that answer `prompt`, which was sent when the last row was `after`.
    pub fn rounds(&self, after: u64, prompt: &str) -> Vec<Round> {
        let mut rows = self.newer_than(after);
        // Compression writes the history again under new ids, so look for the prompt instead.
        if self.was_condensed(after, prompt) {
            let is_prompt = |row: &Row| row.role == "user" && row.text().trim() == prompt.trim();
            let holds_prompt = |row: &Row| row.role == "user" && row.text().contains(prompt.trim());
            let start = rows.iter().rposition(is_prompt);
            let start = start.or_else(|| rows.iter().rposition(holds_prompt));
            rows = &rows[start.unwrap_or(rows.len())..];
        }
        into_rounds(rows)
    }

    /// The whole history in its shortened form, if the agent compressed it during this turn.
    pub fn condensed(&self, after: u64, prompt: &str) -> Option<Vec<Message>> {
        let exchanges = self
            .newer_than(after)
            .chunk_by(|_, next| next.role != "user");
        self.was_condensed(after, prompt)
            .then(|| exchanges.flat_map(into_messages).collect())
    }

    fn newer_than(&self, after: u64) -> &[Row] {
        let start = self.data.iter().position(|row| row.id > after);
        &self.data[start.unwrap_or(self.data.len())..]
    }

    /// An ordinary turn adds one user row, which is its prompt. Compression adds the history too.
    fn was_condensed(&self, after: u64, prompt: &str) -> bool {
        let rows = self.newer_than(after);
        let is_summary = |row: &Row| {
            let text = row.text();
            row.role != "tool"
                && row.finish_reason.is_none()
                && text.trim() != prompt.trim()
                && SUMMARY_MARKS.iter().any(|mark| text.starts_with(mark))
        };
        rows.iter().any(is_summary)
    }
}

impl Row {
    /// The agent also files its own notes, such as of a change of model, as the user's.
    fn is_prompt(&self) -> bool {
        self.role == "user" && !self.text().starts_with("[System:")
    }

    fn is_answer(&self) -> bool {
        let has_words = !self.text().trim().is_empty();
        self.finish_reason.as_deref() == Some("stop") && has_words && self.calls().next().is_none()
    }

    fn text(&self) -> String {
        match &self.content {
            Value::String(text) => super::recall::without_block(text).to_owned(),
            Value::Null => String::new(),
            Value::Array(parts) => {
                let texts: Vec<_> = parts
                    .iter()
                    .filter_map(|part| part["text"].as_str())
                    .collect();
                super::recall::without_block(&texts.join("\n")).to_owned()
            }
            other => other.to_string(),
        }
    }

    fn calls(&self) -> impl Iterator<Item = ToolCall> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        list(&self.tool_calls).map(move |call| ToolCall {
            id: text(&call["id"]),
            name: text(&call["function"]["name"]),
            arguments: match &call["function"]["arguments"] {
                Value::String(arguments) => arguments.clone(),
                other => other.to_string(),
            },
        })
    }
}

fn into_rounds(rows: &[Row]) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    for row in rows {
        match row.role.as_str() {
            "assistant" => {
                let mut round = rounds
                    .pop_if(|round| round.calls.is_empty())
                    .unwrap_or_default();
                let reasoning = row
                    .reasoning_content
                    .as_deref()
                    .filter(|text| !text.trim().is_empty());
                join(&mut round.text, &row.text());
                join(
                    &mut round.reasoning,
                    reasoning.or(row.reasoning.as_deref()).unwrap_or_default(),
                );
                round.calls = row.calls().map(|call| (call, None)).collect();
                round.is_answer =
                    row.finish_reason.as_deref() == Some("stop") && round.calls.is_empty();
                rounds.push(round);
            }
            "tool" => {
                let mut calls = rounds.iter_mut().rev().flat_map(|round| &mut round.calls);
                let id = row.tool_call_id.as_deref().unwrap_or_default();
                if let Some((_, result)) =
                    calls.find(|(call, result)| call.id == id && result.is_none())
                {
                    *result = Some(tool_result(&row.text()));
                }
            }
            _ => {}
        }
    }
    number_repeated_ids(&mut rounds);
    rounds
}

/// Some providers give every call the same id.
fn number_repeated_ids(rounds: &mut [Round]) {
    let mut seen = HashMap::<String, u32>::new();
    for (call, _) in rounds.iter_mut().flat_map(|round| &mut round.calls) {
        let count = seen.entry(call.id.clone()).or_default();
        *count += 1;
        if *count > 1 {
            call.id = format!("{}-{count}", call.id);
        }
    }
}

fn into_messages(exchange: &[Row]) -> Vec<Message> {
    let prompt = exchange.first().filter(|row| row.role == "user");
    let mut messages =
        Vec::from_iter(prompt.map(|row| Message::new(Role::User, row.text(), now())));
    for round in into_rounds(exchange) {
        let mut message = Message::new(Role::Assistant, round.text, now());
        message.detail.calls = round.calls.iter().map(|(call, _)| call.clone()).collect();
        messages.push(message);
        messages.extend(round.calls.iter().filter_map(|(call, result)| {
            Some(Message::tool_result(call, result.as_ref()?, now()))
        }));
    }
    messages
}

fn join(text: &mut String, more: &str) {
    if more.trim().is_empty() {
        return;
    }
    if !text.is_empty() {
        text.push_str("\n\n");
    }
    text.push_str(more);
}

pub fn tool_result(output: &str) -> ToolResult {
    ToolResult {
        output: text::without_middle(output, MAX_RESULT_LENGTH).into_owned(),
        ..ToolResult::of_output(output)
    }
}

/// A tool's duration as the agent reports it, unless it is one that a turn's sum could not hold.
pub fn tool_seconds(reported: Option<f64>) -> Option<f64> {
    reported.filter(|seconds| (0.0..MAX_TOOL_SECONDS).contains(seconds))
}
