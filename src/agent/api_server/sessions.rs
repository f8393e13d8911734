//! The sessions transport, `/api/sessions/{id}/chat/stream`. It has no approvals and no stop.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::input;
use super::transport::Position;
use super::wire::{self, Frame, Frames, Report};
use crate::agent::client::{Client, Events};
use crate::agent::json::parse;
use crate::agent::{AgentError, Prompt};

pub async fn create(client: &Client, id: &str) -> Result<(), AgentError> {
    client
        .post::<Value>(&["api", "sessions"], &json!({ "id": id }))
        .await
        .map(drop)
}

pub async fn start(
    client: &Client,
    prompt: &Prompt,
    position: &Position,
) -> Result<Frames, AgentError> {
    let instructions = input::instructions(prompt, &prompt.history[..position.unstored]);
    let mut body = json!({ "system_message": instructions });
    body["message"] = input::content(prompt, &body).await?;
    let path = [
        "api",
        "sessions",
        &position.baseline.copy_id,
        "chat",
        "stream",
    ];
    let response = client
        .send(client.request(Method::POST, &path).json(&body))
        .await?;
    Ok(frames(client.events(response)))
}

pub fn frames(events: Events) -> Frames {
    let mut last_words = None;
    wire::frames(events, move |name, data| {
        Ok(Vec::from_iter(frame(name, &parse(data)?, &mut last_words)))
    })
}

fn frame(name: &str, data: &Value, last_words: &mut Option<String>) -> Option<Frame> {
    let text = |field: &str| data[field].as_str().map(str::to_owned);
    let failed = |error| {
        Frame::Failed(Report {
            error,
            ..Report::default()
        })
    };
    Some(match name {
        "assistant.delta" => Frame::Delta {
            delta: text("delta")?,
        },
        "tool.started" => Frame::ToolStarted {
            tool: text("tool_name")?,
            preview: text("preview"),
        },
        "tool.completed" | "tool.failed" => Frame::ToolCompleted {
            tool: text("tool_name")?,
            duration: None,
            error: (name == "tool.failed").then_some(true),
            preview: None,
        },
        "assistant.completed" => {
            *last_words = text("content");
            return None;
        }
        // 0.19.0 reports a failure of the model as a success that stored nothing.
        "run.completed" if data["messages"] == json!([]) => failed(last_words.take()),
        // The closing text is left to the rows, since the event's has images written into it.
        "run.completed" => Frame::Completed(Report {
            usage: wire::Usage::deserialize(&data["usage"]).ok(),
            ..Report::default()
        }),
        "run.failed" | "error" => failed(text("error").or(text("message")).or(last_words.take())),
        "run.cancelled" => Frame::Cancelled,
        _ => return None,
    })
}
