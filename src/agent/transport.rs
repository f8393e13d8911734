//! What the chat needs from any way of running a turn.

use std::path::PathBuf;

use base64::Engine;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::AgentError;
use crate::model::{
    AgentCopy, Approval, Attachment, Choice, Effort, Message, Outcome, Question, QueueId,
    Recollection, Response, SessionId, TransportKind, Turn, TurnEvent, Usage,
};

pub struct Prompt {
    pub session_id: SessionId,
    pub profile: String,
    /// Instructions on how to speak, which go in with the recalled context.
    pub personality: Option<String>,
    /// Empty when a chat is opened for something other than a turn.
    pub text: String,
    pub files: Vec<File>,
    pub history: Vec<Message>,
    pub recall: Vec<Recollection>,
    /// The agent's session with the chat's own id belongs to another surface.
    pub is_mirror: bool,
    /// The agent's sessions that hold exactly `history`.
    pub copies: Vec<AgentCopy>,
    /// One of the agent's sessions that a new one can be filed under.
    pub ancestor: Option<String>,
    pub workspace: String,
    pub model: Option<String>,
    pub provider: Option<String>,
    pub effort: Option<Effort>,
}

pub struct File {
    pub attachment: Attachment,
    /// Our own copy.
    pub stored: PathBuf,
}

/// Enough to find a turn on the agent again after our restart.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub transport: TransportKind,
    pub position: serde_json::Value,
}

pub struct Prepared {
    pub bookmark: Bookmark,
    /// The agent's session that the turn will go into.
    pub copy: AgentCopy,
    /// What the turn cannot honour.
    pub warnings: Vec<String>,
}

pub trait Transport: Send + Sync {
    /// Gets ready, but sends no prompt. The caller stores the result before it submits.
    fn prepare<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Result<Prepared, AgentError>>;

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

    /// False for a moment while the turn is being found again, so that an answer waits instead of failing.
    fn takes_commands(&self) -> bool {
        true
    }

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

    /// Hands `text` to the running turn. A [`TurnEvent::Steered`] follows once the model has read it.
    fn steer(&mut self, id: QueueId, text: String) -> BoxFuture<'_, Result<(), AgentError>>;

    /// Only a transport that asks questions needs this.
    fn respond<'a>(
        &'a mut self,
        _: &'a Question,
        _: &'a Response,
    ) -> BoxFuture<'a, Result<Delivery, AgentError>> {
        async { Ok(Delivery::Lapsed) }.boxed()
    }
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
    /// The last row of the turn's copy, if that can be trusted to hold exactly the chat.
    pub copied_to: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Delivered,
    /// Nothing was approved, and the request no longer waits.
    Lapsed,
}

impl Prompt {
    pub(super) fn copy_on(&self, transport: TransportKind) -> Option<&AgentCopy> {
        self.copies.iter().find(|copy| copy.transport == transport)
    }
}

impl File {
    pub(super) async fn base64(&self) -> Result<String, AgentError> {
        let bytes = tokio::fs::read(&self.stored)
            .await
            .map_err(|error| AgentError::Refused {
                problem: format!(
                    "The attachment “{}” cannot be read: {error}.",
                    self.attachment.name
                ),
                fix: "Attach it again.",
            })?;
        Ok(base64::prelude::BASE64_STANDARD.encode(bytes))
    }

    pub(super) async fn data_url(&self) -> Result<String, AgentError> {
        Ok(format!(
            "data:{};base64,{}",
            self.attachment.mime,
            self.base64().await?
        ))
    }
}

impl Bookmark {
    pub(super) fn new(transport: TransportKind, position: &impl Serialize) -> Self {
        Self {
            transport,
            position: serde_json::json!(position),
        }
    }

    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, AgentError> {
        T::deserialize(&self.position)
            .map_err(|error| AgentError::Unclear(format!("unreadable bookmark: {error}")))
    }
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            usage: Usage::default(),
            condensed: None,
            copied_to: None,
        }
    }
}

impl From<Vec<TurnEvent>> for Progress {
    fn from(events: Vec<TurnEvent>) -> Self {
        Self { events, end: None }
    }
}
