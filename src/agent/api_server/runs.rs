//! The runs transport, `/v1/runs`: the only one on this port with approvals and a stop route.

use futures_util::{StreamExt, TryFutureExt};
use reqwest::Method;
use serde_json::json;

use super::transport::Position;
use super::wire::{self, Frames};
use super::{ApiServer, input};
use crate::agent::client::Events;
use crate::agent::json::parse;
use crate::agent::{AgentError, Prompt, history};
use crate::model::random_hex;

pub async fn start(
    server: &ApiServer,
    prompt: &Prompt,
    position: &mut Position,
) -> Result<Frames, AgentError> {
    let (client, features) = (server.client.clone(), server.last_probe().features);
    let mut body = json!({
        "session_id": position.baseline.copy_id,
        "conversation_history": history::flatten(&prompt.history),
        "instructions": input::instructions(prompt, &[]),
    });
    if let Some(model) = &prompt.model {
        body["model"] = json!(model);
    }
    if features.model_options {
        if let Some(provider) = &prompt.provider {
            body["provider"] = json!(provider);
        }
        if let Some(effort) = prompt.effort {
            body["model_options"] = json!({ "reasoning_effort": effort });
        }
    }
    body["input"] = match input::content(prompt, &body).await? {
        parts if parts.is_array() => json!([{ "role": "user", "content": parts }]),
        text => text,
    };
    let mut request = client.request(Method::POST, &["v1", "runs"]).json(&body);
    if features.runs_idempotency {
        // We never repeat a request, but a proxy might.
        request = request.header("Idempotency-Key", random_hex(16));
    }
    let started: wire::Started = client.json(request).await?;
    let request = client.request(Method::GET, &["v1", "runs", &started.run_id, "events"]);
    position.run_id = Some(started.run_id);
    // The run is ours from here on, so a failure to subscribe only ends the stream.
    let events = async move { Ok(client.events(client.send(request).await?)) }.try_flatten_stream();
    Ok(frames(events.boxed()))
}

pub fn frames(events: Events) -> Frames {
    wire::frames(events, |_, data| Ok(vec![parse(data)?]))
}
