//! Following a run through its event stream.

use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt};
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::approvals;
use super::catch_up::{self, Reach};
use super::run::{Conclusion, Context};
use super::wire::{ApprovalRequest, Frame};
use crate::agent::key_mask::KeyMask;
use crate::agent::{AgentError, Progress};
use crate::model::{ToolCall, ToolResult, Turn, TurnEvent, Verdict};

/// A tool's result is stored just after its event.
const RESULT_DELAYS_MS: [u64; 5] = [0, 15, 50, 150, 400];
/// Ending a nested request just before the agent would leaves the way clear for the next one.
const NESTED_SHARE_OF_TIMEOUT: f64 = 0.95;
const MAX_GROUP_BYTES: usize = 64 << 10;

pub struct Live {
    events: BoxStream<'static, Result<String, AgentError>>,
    next: Option<Frame>,
    has_closed: bool,
    mask: KeyMask,
    /// Set while the agent may hold an unanswered request from inside a script: when to give up on it.
    nested_expiry: Option<Instant>,
    /// The agent may hold a request that we have closed, and would give it the next answer.
    is_out_of_step: bool,
}

impl Live {
    pub fn new(events: BoxStream<'static, Result<String, AgentError>>, mask: KeyMask) -> Self {
        Self {
            events,
            next: None,
            has_closed: false,
            mask,
            nested_expiry: None,
            is_out_of_step: false,
        }
    }

    pub async fn ready(&mut self) {
        match self.nested_expiry {
            Some(expiry) => timeout_at(expiry, self.receive()).await.unwrap_or_default(),
            None => self.receive().await,
        }
    }

    async fn receive(&mut self) {
        while self.next.is_none() && !self.has_closed {
            match self.events.next().await {
                Some(Ok(data)) => match serde_json::from_str(&data) {
                    Ok(frame) => self.next = Some(frame),
                    Err(error) => tracing::info!("skipped an agent event: {error}"),
                },
                Some(Err(error)) => {
                    tracing::warn!("the agent's event stream broke: {error}");
                    self.has_closed = true;
                }
                None => self.has_closed = true,
            }
        }
    }

    /// `None` once the stream has closed before the run's end.
    pub async fn advance(&mut self, context: &Context, turn: &Turn) -> Option<Progress> {
        let text = self.take_text();
        if !text.is_empty() {
            return Some(vec![TurnEvent::Text(text)].into());
        }
        let Some(frame) = self.next.take() else {
            if self.nested_expiry.is_some_and(|at| at <= Instant::now()) {
                return Some(self.close_requests(context, turn).await.into());
            }
            return (!self.has_closed).then(Progress::default);
        };
        Some(match frame {
            Frame::ToolStarted { tool, preview } => {
                tool_started(context, turn, tool, preview).await.into()
            }
            Frame::ToolCompleted {
                tool,
                duration,
                error,
            } => {
                let mut events = self.requests_ended_with_a_tool(context, turn).await;
                events.extend(tool_completed(context, turn, &tool, duration, error).await);
                events.into()
            }
            Frame::Approval(request) => self.request(context, turn, request).await.into(),
            Frame::Completed(report) => context.conclude(turn, Conclusion::Completed(report)).await,
            Frame::Failed(report) => context.conclude(turn, Conclusion::Failed(report)).await,
            Frame::Cancelled => context.conclude(turn, Conclusion::Cancelled).await,
            Frame::Delta { .. } | Frame::Echo => Progress::default(),
        })
    }

    async fn request(
        &mut self,
        context: &Context,
        turn: &Turn,
        request: ApprovalRequest,
    ) -> Vec<TurnEvent> {
        let is_alone =
            turn.approvals.is_empty() && self.nested_expiry.is_none() && !self.is_out_of_step;
        let is_nested = approvals::is_nested(&request, turn);
        let approval = approvals::requested(request, turn);
        if is_alone {
            let patience = context.approval_timeout.mul_f64(NESTED_SHARE_OF_TIMEOUT);
            self.nested_expiry = is_nested.then(|| Instant::now() + patience);
            return vec![TurnEvent::ApprovalRequested(approval)];
        }
        // The earlier request may have expired or not, so an answer could reach either.
        let mut events = self.close_requests(context, turn).await;
        events.push(TurnEvent::DecidedUnasked(approval, Verdict::Ambiguous));
        events
    }

    /// No event says that a request expired, except that its tool ends.
    async fn requests_ended_with_a_tool(
        &mut self,
        context: &Context,
        turn: &Turn,
    ) -> Vec<TurnEvent> {
        let running = turn.reply.tools().filter(|tool| tool.result.is_none());
        match self.nested_expiry {
            // A script can end while its request still waits, first in line for the next answer.
            Some(_) => self.close_requests(context, turn).await,
            None if running.count() <= 1 => approvals::lapse(turn),
            None => Vec::new(),
        }
    }

    /// The agent took an answer, so it holds no request of ours any more.
    pub fn note_delivery(&mut self) {
        self.nested_expiry = None;
    }

    async fn close_requests(&mut self, context: &Context, turn: &Turn) -> Vec<TurnEvent> {
        self.nested_expiry = None;
        self.is_out_of_step = approvals::deny_all(context).await.is_err();
        approvals::lapse(turn)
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

async fn tool_started(
    context: &Context,
    turn: &Turn,
    name: String,
    preview: Option<String>,
) -> Vec<TurnEvent> {
    let rounds = context.rounds().await.unwrap_or_default();
    let events = catch_up::events(turn, rounds, Reach::NextCall(&name));
    if !events.is_empty() {
        return events;
    }
    vec![TurnEvent::ToolStarted(ToolCall {
        id: catch_up::stand_in_id(turn),
        name,
        arguments: json!({ "preview": preview }).to_string(),
    })]
}

async fn tool_completed(
    context: &Context,
    turn: &Turn,
    name: &str,
    seconds: Option<f64>,
    failed: Option<bool>,
) -> Option<TurnEvent> {
    let tool = turn
        .reply
        .tools()
        .find(|tool| tool.result.is_none() && tool.call.name == name)?;
    let stored = stored_result(context, turn, &tool.call.id).await;
    let (call, output) = stored.unwrap_or_else(|| (tool.call.clone(), String::new()));
    let failed = failed.unwrap_or(false);
    Some(TurnEvent::ToolFinished(
        call,
        ToolResult {
            output,
            failed,
            seconds,
        },
    ))
}

async fn stored_result(
    context: &Context,
    turn: &Turn,
    call_id: &str,
) -> Option<(ToolCall, String)> {
    for delay in RESULT_DELAYS_MS {
        tokio::time::sleep(Duration::from_millis(delay)).await;
        let mut rounds = context.rounds().await.ok()?;
        catch_up::adopt_stand_ins(turn, &mut rounds);
        let mut calls = rounds.into_iter().flat_map(|round| round.calls);
        if let (call, Some(result)) = calls.find(|(call, _)| call.id == call_id)? {
            return Some((call, result.output));
        }
    }
    None
}
