//! Stored rows as our messages. The agent's own rows have the same shapes.

use std::collections::HashMap;

use serde_json::Value;

use super::content::{Content, Pictures, call, without_workspace};
use super::json::Fields;
use crate::model::{
    Aside, Ending, Failure, FailureKind, Message, Note, Outcome, Role, ToolCall, ToolResult,
    UnixTime,
};

/// `summaries` point into `rows`. A row with no time takes the one before it, or `start`.
///
/// Every attachment is listed as lost until its file is found.
pub fn messages(
    rows: &[Value],
    summaries: &[Value],
    start: UnixTime,
    pictures: &mut Pictures,
) -> Vec<Message> {
    let mut reader = Reader {
        messages: Vec::new(),
        open: Vec::new(),
        at: start,
        pictures,
    };
    let mut places = Vec::new();
    for row in rows {
        reader.at = row
            .time("timestamp")
            .or(row.time("_ts"))
            .unwrap_or(reader.at);
        reader.add(row);
        places.push(reader.messages.len().saturating_sub(1));
    }
    let mut messages = reader.messages;
    add_summaries(&mut messages, summaries, &places);
    // Only the last row of a reply has its ending.
    for index in 1..messages.len() {
        if messages[index].role != Role::User && !messages[index - 1].is_notice() {
            messages[index - 1].detail.ending = None;
        }
    }
    messages
}

struct Reader<'a> {
    messages: Vec<Message>,
    /// The calls since the last prompt that have no result yet.
    open: Vec<ToolCall>,
    at: UnixTime,
    pictures: &'a mut Pictures,
}

impl Reader<'_> {
    fn add(&mut self, row: &Value) {
        let mut content = Content::of(&row["content"]);
        for (id, output, failed) in std::mem::take(&mut content.results) {
            self.add_result(&id, None, output, failed);
        }
        let role = row.text("role").unwrap_or_default().trim().to_lowercase();
        if role != "user" {
            content = content.without_pictures();
        }
        match role.as_str() {
            "user" => self.add_prompt(row, content),
            "assistant" if row.flag("_error") => self.add_notice(row, content.text),
            "assistant" if Aside::of(&content.text) != Some(Aside::Summary) => {
                self.add_answer(row, content)
            }
            "assistant" => {
                self.add_aside(std::mem::take(&mut content.text));
                if !row.items("tool_calls").is_empty() {
                    self.add_answer(row, content);
                }
            }
            "tool" | "function" => {
                let id = row
                    .text("tool_call_id")
                    .or(row.text("call_id"))
                    .or(row.text("tool_use_id"))
                    .unwrap_or_default();
                self.add_result(
                    id,
                    row.text("name").or(row.text("tool_name")),
                    content.text,
                    row.flag("is_error"),
                );
            }
            _ => self.add_aside(content.text),
        }
    }

    fn add_prompt(&mut self, row: &Value, mut content: Content) {
        let files = content.take_files(row.items("attachments"), self.pictures);
        let mut prompt = Message::new(Role::User, without_workspace(&content.text), self.at);
        if prompt.content.trim().is_empty() && files.is_empty() {
            return;
        }
        prompt.detail.aside = Aside::of(&prompt.content);
        prompt.detail.lost_files = files;
        prompt.detail.by_agent = row.flag("_by_agent");
        self.open.clear();
        self.messages.push(prompt);
    }

    fn add_aside(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.messages.push(Message::aside(
                Aside::of(&text).unwrap_or(Aside::System),
                text,
                self.at,
            ));
        }
    }

    fn add_answer(&mut self, row: &Value, mut content: Content) {
        content.gather_reasoning(row);
        let mut answer = Message::new(Role::Assistant, content.text, self.at);
        let detail = &mut answer.detail;
        detail.reasoning = content.reasoning;
        detail.calls = row
            .items("tool_calls")
            .iter()
            .filter(|call| call.is_object())
            .map(call)
            .collect();
        content
            .calls
            .retain(|call| detail.calls.iter().all(|known| known.id != call.id));
        detail.calls.extend(content.calls);
        for (number, call) in detail
            .calls
            .iter_mut()
            .enumerate()
            .filter(|(_, call)| call.id.is_empty())
        {
            call.id = format!("call_{}_{number}", self.messages.len());
        }
        detail.partial = row.flag("_partial");
        detail.summarised = row
            .items("_partial_tool_calls")
            .iter()
            .map(summarised)
            .collect();
        detail.notes = row
            .items("_steering")
            .iter()
            .filter_map(|text| Some(Note::Steering(text.as_str()?.to_owned())))
            .collect();
        if detail.calls.is_empty() && !detail.partial {
            let mut ending = Ending::bare(Outcome::Completed);
            ending.seconds = row.amount("_turnDuration").unwrap_or(0.0);
            ending.usage.model = row.owned("_usedModel");
            detail.ending = Some(ending);
        }
        let is_repeat = |last: &Message| {
            last.detail.partial
                && (&last.content, &last.detail) == (&answer.content, &answer.detail)
        };
        if !self.messages.last().is_some_and(is_repeat) {
            self.open.extend(answer.detail.calls.iter().cloned());
            self.messages.push(answer);
        }
    }

    fn add_notice(&mut self, row: &Value, text: String) {
        let (first, rest) = text.trim().split_once("\n\n").unwrap_or((text.trim(), ""));
        let plain = |text: &str| {
            text.replace("**", "")
                .trim_matches(['*', ' ', '\n'])
                .to_owned()
        };
        let outcome = match first.starts_with("**Task cancelled") {
            true => Outcome::Stopped,
            false => Outcome::Failed(Failure {
                details: row.owned("provider_details"),
                ..Failure::new(
                    FailureKind::Error,
                    plain(first.strip_prefix("**Error:**").unwrap_or(first)),
                    plain(rest),
                )
            }),
        };
        let mut notice = Message::new(Role::Assistant, text, self.at);
        notice.detail.ending = Some(Ending::bare(outcome));
        self.messages.push(notice);
    }

    fn add_result(&mut self, id: &str, name: Option<&str>, output: String, failed: bool) {
        let fits = |call: &ToolCall| {
            call.id == id || (id.is_empty() && name.is_none_or(|name| call.name == name))
        };
        let call = match self.open.iter().position(fits) {
            Some(position) => self.open.remove(position),
            None => ToolCall {
                id: if id.is_empty() {
                    format!("call_{}", self.messages.len())
                } else {
                    id.to_owned()
                },
                name: name.unwrap_or("tool").to_owned(),
                arguments: String::new(),
            },
        };
        let mut result = ToolResult::of_output(output);
        result.failed |= failed;
        self.messages
            .push(Message::tool_result(&call, &result, self.at));
    }
}

fn summarised(summary: &Value) -> (ToolCall, ToolResult) {
    let mut result = ToolResult::of_output(
        summary
            .text("snippet")
            .or(summary.text("preview"))
            .unwrap_or_default(),
    );
    result.failed |= summary.flag("is_error");
    (call(summary), result)
}

/// Keeps the summaries of calls that no message holds. `places` gives each row's message.
fn add_summaries(messages: &mut [Message], summaries: &[Value], places: &[usize]) {
    let mut held = HashMap::<(String, String), usize>::new();
    let details = messages.iter().map(|message| &message.detail);
    for call in details.flat_map(|detail| {
        detail
            .calls
            .iter()
            .chain(detail.summarised.iter().map(|(call, _)| call))
    }) {
        for id in [&call.id, ""] {
            *held.entry((call.name.clone(), id.to_owned())).or_default() += 1;
        }
    }
    for (number, summary) in summaries
        .iter()
        .enumerate()
        .filter(|(_, summary)| summary.is_object())
    {
        let (mut call, result) = summarised(summary);
        if let Some(count @ 1..) = held.get_mut(&(call.name.clone(), call.id.clone())) {
            *count -= 1;
            continue;
        }
        if call.id.is_empty() {
            call.id = format!("summary_{number}");
        }
        let place = summary["assistant_msg_idx"]
            .as_u64()
            .and_then(|index| places.get(usize::try_from(index).ok()?));
        let (before, after) = messages.split_at_mut(place.copied().unwrap_or(messages.len()));
        let mut nearest_first = after.iter_mut().chain(before.iter_mut().rev());
        if let Some(answer) =
            nearest_first.find(|row| row.role == Role::Assistant && !row.is_notice())
        {
            answer.detail.summarised.push((call, result));
        }
    }
}
