//! Following a turn through its event stream.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use serde_json::json;
use tokio::time::timeout_at;

use super::ApiServer;
use super::approvals::deny_all;
use super::run::{Context, Ended, Step};
use super::wire::{Frame, Frames};
use crate::agent::approvals::SoleRequest;
use crate::agent::catch_up;
use crate::agent::key_mask::KeyMask;
use crate::agent::rows::{tool_result, tool_seconds};
use crate::model::{ToolCall, ToolResult, Turn, TurnEvent};

/// A tool's result is stored just after its event.
const RESULT_DELAYS_MS: [u64; 5] = [0, 15, 50, 150, 400];
const MAX_GROUP_BYTES: usize = 64 << 10;

pub struct Live {
    frames: Frames,
    next: Option<Frame>,
    has_closed: bool,
    mask: KeyMask,
    pub requests: SoleRequest,
}

impl Live {
    pub fn new(frames: Frames, server: &ApiServer) -> Self {
        Self {
            frames,
            next: None,
            has_closed: false,
            mask: server.client.key_mask(),
            requests: SoleRequest::new(server.config.approval_timeout),
        }
    }

    pub async fn ready(&mut self) {
        match self.requests.nested_expiry {
            Some(expiry) => timeout_at(expiry, self.receive()).await.unwrap_or_default(),
            None => self.receive().await,
        }
    }

    async fn receive(&mut self) {
        if self.next.is_none() && !self.has_closed {
            let frame = self.frames.next().await.transpose();
            let frame = frame
                .inspect_err(|error| tracing::warn!("the agent's event stream broke: {error}"));
            self.next = frame.ok().flatten();
            self.has_closed = self.next.is_none();
        }
    }

    pub async fn advance(&mut self, context: &Context, turn: &Turn) -> Step {
        let text = self.take_text();
        if !text.is_empty() {
            return Step::Going(vec![TurnEvent::Text(text)]);
        }
        Step::Going(match self.next.take() {
            None if self.requests.has_expired() => {
                self.requests.close(turn, deny_all(context)).await
            }
            None if self.has_closed => return Step::Lost,
            Some(Frame::Reasoning(text)) => vec![TurnEvent::Reasoning(text)],
            Some(Frame::Interim {
                text,
                already_streamed: false,
            }) => vec![TurnEvent::Text(text)],
            Some(Frame::ToolStarted { tool, preview }) => catch_up::tool_started(
                turn,
                context.rounds().await.unwrap_or_default(),
                tool,
                preview,
            ),
            Some(Frame::ToolCompleted {
                tool,
                duration,
                error,
                preview,
            }) => {
                let mut events = self.requests.tool_ended(turn, deny_all(context)).await;
                if let Some(call) = turn.reply.running_calls().find(|call| call.name == tool) {
                    let (call, mut result) = result_of(context, turn, call, preview).await;
                    result.failed = error.unwrap_or(result.failed);
                    result.seconds = tool_seconds(duration);
                    events.push(TurnEvent::ToolFinished(call, result));
                }
                events
            }
            Some(Frame::Approval(request)) => {
                let mark = json!(request.timestamp);
                self.requests
                    .admit(turn, request, mark, deny_all(context))
                    .await
            }
            Some(Frame::Completed(report)) => return Step::Ended(Ended::Completed(report)),
            Some(Frame::Failed(report)) => return Step::Ended(Ended::Failed(report)),
            Some(Frame::Cancelled) => return Step::Ended(Ended::Cancelled),
            None | Some(Frame::Delta { .. } | Frame::Interim { .. } | Frame::Echo) => Vec::new(),
        })
    }

    /// All the text that has already arrived: what piled up during one commit forms the next.
    fn take_text(&mut self) -> String {
        let mut text = String::new();
        while text.len() < MAX_GROUP_BYTES && self.receive().now_or_never().is_some() {
            match self.next.take() {
                Some(Frame::Delta { delta }) => text += &self.mask.push(&delta),
                other => {
                    self.next = other;
                    return text + &self.mask.flush();
                }
            }
        }
        text
    }
}

/// The stored result, or else as much of it as the event gave.
async fn result_of(
    context: &Context,
    turn: &Turn,
    call: &ToolCall,
    preview: Option<String>,
) -> (ToolCall, ToolResult) {
    stored_result(context, turn, &call.id)
        .await
        .unwrap_or_else(|| {
            let start = tool_result(&preview.unwrap_or_default());
            (
                call.clone(),
                ToolResult {
                    failed: false,
                    ..start
                },
            )
        })
}

async fn stored_result(
    context: &Context,
    turn: &Turn,
    call_id: &str,
) -> Option<(ToolCall, ToolResult)> {
    for delay in RESULT_DELAYS_MS {
        tokio::time::sleep(Duration::from_millis(delay)).await;
        let mut rounds = context.rounds().await.ok()?;
        catch_up::adopt_stand_ins(turn, &mut rounds);
        let mut calls = rounds.into_iter().flat_map(|round| round.calls);
        if let (call, Some(result)) = calls.find(|(call, _)| call.id == call_id)? {
            return Some((call, result));
        }
    }
    None
}
