//! Just enough of the OpenAI chat API to speak the demo's script to the agent.

use std::convert::Infallible;
use std::path::PathBuf;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use futures_util::Stream;
use serde_json::{Value, json};

use super::script::{self, Line};
use crate::http::MAX_BODY_BYTES;
use crate::model::random_hex;

/// The script has no tokens, so its usage is estimated from lengths.
const BYTES_PER_TOKEN: usize = 4;
const WORD_INTERVAL: Duration = Duration::from_millis(22);

pub fn routes(workspace: PathBuf) -> Router {
    Router::new()
        .route("/v1/chat/completions", post(complete))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(workspace)
}

async fn complete(State(workspace): State<PathBuf>, Json(request): Json<Value>) -> Response {
    let messages = request["messages"]
        .as_array()
        .map_or(&[][..], Vec::as_slice);
    let turn = &messages[messages
        .iter()
        .rposition(|message| message["role"] == "user")
        .unwrap_or(0)..];
    let texts = |role: &'static str| {
        let of_role = turn.iter().filter(move |message| message["role"] == role);
        of_role.map(|message| message["content"].as_str().unwrap_or_default())
    };
    let results: Vec<_> = texts("tool").collect();
    let line = script::next_line(
        // A request for a title quotes the reply after the prompt.
        texts("user")
            .next()
            .and_then(|text| text.split("\n\nAssistant:").next())
            .unwrap_or_default(),
        &results,
        &workspace,
    );
    if request["stream"] == true {
        return Sse::new(chunks(line, request.to_string().len())).into_response();
    }
    // The agent's side requests, such as for a title, are not streamed and take no tools.
    let message = json!({ "role": "assistant", "content": line.title });
    let choice = json!({ "index": 0, "message": message, "finish_reason": "stop" });
    Json(json!({ "id": "demo", "object": "chat.completion", "model": "demo", "choices": [choice] }))
        .into_response()
}

fn chunks(line: Line, request_bytes: usize) -> impl Stream<Item = Result<Event, Infallible>> {
    let chunk = |delta: Value, finish_reason: Option<&str>| {
        let choice = json!({ "index": 0, "delta": delta, "finish_reason": finish_reason });
        let chunk = json!({ "id": "demo", "object": "chat.completion.chunk", "model": "demo", "choices": [choice] });
        Ok(Event::default().data(chunk.to_string()))
    };
    async_stream::stream! {
        yield chunk(json!({ "role": "assistant", "reasoning_content": line.thought }), None);
        for word in line.text.split_inclusive([' ', '\n']) {
            yield chunk(json!({ "content": word }), None);
            tokio::time::sleep(WORD_INTERVAL).await;
        }
        if let Some((name, arguments)) = &line.tool {
            let function = json!({ "name": name, "arguments": arguments.to_string() });
            let id = format!("call_{}", random_hex(6));
            let call = json!({ "index": 0, "id": id, "type": "function", "function": function });
            yield chunk(json!({ "tool_calls": [call] }), None);
        }
        yield chunk(json!({}), Some(if line.tool.is_some() { "tool_calls" } else { "stop" }));
        let (input, output) = (request_bytes / BYTES_PER_TOKEN, line.text.len() / BYTES_PER_TOKEN);
        let usage = json!({ "prompt_tokens": input, "completion_tokens": output, "total_tokens": input + output });
        let last = json!({ "id": "demo", "model": "demo", "choices": [], "usage": usage });
        yield Ok(Event::default().data(last.to_string()));
        yield Ok(Event::default().data("[DONE]"));
    }
}
