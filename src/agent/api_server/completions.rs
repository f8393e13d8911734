//! The completions transport, `/v1/chat/completions`. It has no approvals, and its turn lasts only
//! as long as the connection.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::input::{self, MAX_TEXT_LENGTH};
use super::transport::Position;
use super::wire::{self, Frame, Frames, Report};
use crate::agent::client::{Client, Events};
use crate::agent::json::parse;
use crate::agent::{AgentError, Prompt};
use crate::model::text;

pub async fn start(
    client: &Client,
    prompt: &Prompt,
    position: &Position,
) -> Result<Frames, AgentError> {
    let instructions = input::instructions(prompt, &prompt.history[..position.unstored]);
    let mut messages: Vec<_> = pieces(&instructions)
        .map(|piece| json!({ "role": "system", "content": piece }))
        .collect();
    let content = input::content(prompt, &json!(messages)).await?;
    messages.push(json!({ "role": "user", "content": content }));
    let model = prompt.model.as_deref().unwrap_or("hermes-agent");
    let request = client
        .request(Method::POST, &["v1", "chat", "completions"])
        .header("X-Hermes-Session-Id", &position.baseline.copy_id)
        .json(&json!({ "model": model, "stream": true, "messages": messages }));
    Ok(frames(client.events(client.send(request).await?)))
}

pub fn frames(events: Events) -> Frames {
    wire::frames(events, frames_in)
}

/// The agent cuts each system message, and joins them with line breaks.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut piece = text::head(rest, MAX_TEXT_LENGTH);
        if piece.len() < rest.len() {
            piece = piece
                .rfind('\n')
                .filter(|end| *end > 0)
                .map_or(piece, |end| &piece[..end]);
        }
        rest = rest[piece.len()..].trim_start_matches('\n');
        (!piece.is_empty()).then_some(piece)
    })
}

fn frames_in(name: &str, data: &str) -> serde_json::Result<Vec<Frame>> {
    if data == "[DONE]" {
        return Ok(Vec::new());
    }
    let data: Value = parse(data)?;
    let text = |value: &Value| {
        value
            .as_str()
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    };
    if name == "hermes.tool.progress" {
        let frame = text(&data["tool"]).map(|tool| match data["status"].as_str() {
            Some("completed") => Frame::ToolCompleted {
                tool,
                duration: None,
                error: None,
                preview: None,
            },
            _ => Frame::ToolStarted {
                tool,
                preview: text(&data["label"]),
            },
        });
        return Ok(Vec::from_iter(frame));
    }
    let choice = &data["choices"][0];
    let end = choice["finish_reason"].as_str().map(|reason| match reason {
        "error" => Frame::Failed(Report {
            error: text(&data["error"]["message"]),
            ..Report::default()
        }),
        _ => Frame::Completed(Report {
            usage: wire::Usage::deserialize(&data["usage"]).ok(),
            ..Report::default()
        }),
    });
    let reasoning = text(&choice["delta"]["reasoning_content"]).map(Frame::Reasoning);
    let content = text(&choice["delta"]["content"]).map(|delta| Frame::Delta { delta });
    Ok([reasoning, content, end].into_iter().flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_instructions_are_split_with_nothing_lost() {
        let whole = format!("first\n{}\nlast", "語".repeat(MAX_TEXT_LENGTH + 10));
        let lengths: Vec<_> = pieces(&whole).map(|piece| piece.chars().count()).collect();
        assert_eq!(lengths, [5, MAX_TEXT_LENGTH, 15]);
    }
}
