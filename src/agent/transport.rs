//! What the chat needs from any way of running a turn.

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use super::AgentError;
use crate::model::{Approval, Choice, Message, Outcome, SessionId, Turn, TurnEvent, Usage};

pub struct Prompt {
    pub session_id: SessionId,
    pub text: String,
    pub history: Vec<Message>,
    pub workspace: String,
    pub model: Option<String>,
}

/// Enough to find a turn on the agent again after our restart.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub transport: String,
    pub position: serde_json::Value,
}

pub trait Transport: Send + Sync {
    fn name(&self) -> &'static str;

    /// Looks, but sends nothing. The caller stores the bookmark before it submits.
    fn prepare<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Result<Bookmark, AgentError>>;

    /// Sends the prompt. After any error but [`AgentError::Unclear`], the agent does not have it.
    fn submit<'a>(
        &'a self,
        prompt: &'a Prompt,
        bookmark: &'a Bookmark,
    ) -> BoxFuture<'a, Result<Box<dyn Run>, AgentError>>;

    /// Follows a turn that was, or may have been, submitted earlier. Never sends the prompt again.
    fn rejoin(&self, prompt: &Prompt, bookmark: &Bookmark) -> Result<Box<dyn Run>, AgentError>;
}

/// One turn on the agent. The caller commits each [`Progress`] before it asks for the next.
pub trait Run: Send {
    fn bookmark(&self) -> Bookmark;

    /// Resolves when `advance` has work. Dropping it loses nothing.
    fn ready(&mut self) -> BoxFuture<'_, ()>;

    /// What has happened beyond `turn`.
    fn advance<'a>(&'a mut self, turn: &'a Turn) -> BoxFuture<'a, Progress>;

    /// Answers `approval` only if it is certain to be the request that the answer would reach.
    fn answer<'a>(
        &'a mut self,
        approval: &'a Approval,
        choice: Choice,
    ) -> BoxFuture<'a, Result<Delivery, AgentError>>;

    /// Asks the agent to stop. Safe to repeat.
    fn stop(&mut self) -> BoxFuture<'_, Result<(), AgentError>>;
}

#[derive(Debug, Default)]
pub struct Progress {
    pub events: Vec<TurnEvent>,
    pub end: Option<End>,
}

#[derive(Debug)]
pub struct End {
    pub outcome: Outcome,
    pub usage: Usage,
    /// The history as the agent shortened it, if it did.
    pub condensed: Option<Vec<Message>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Delivered,
    /// Nothing was approved, and none of the turn's known requests waits any longer.
    Lapsed,
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            usage: Usage::default(),
            condensed: None,
        }
    }
}

impl From<Vec<TurnEvent>> for Progress {
    fn from(events: Vec<TurnEvent>) -> Self {
        Self { events, end: None }
    }
}
