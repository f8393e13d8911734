//! The JSON of the runs API. The other two transports translate their events into its frames.

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use serde::Deserialize;

use crate::agent::AgentError;
use crate::agent::approvals::ApprovalRequest;
use crate::agent::client::Events;
use crate::agent::json::or_default;

pub type Frames = BoxStream<'static, Result<Frame, AgentError>>;

/// An event that `translate` cannot read is logged and skipped.
pub fn frames(
    events: Events,
    mut translate: impl FnMut(&str, &str) -> serde_json::Result<Vec<Frame>> + Send + 'static,
) -> Frames {
    let batches = events.map_ok(move |(name, data)| {
        let frames = translate(&name, &data)
            .inspect_err(|error| tracing::info!("skipped an agent event: {error}"));
        stream::iter(frames.unwrap_or_default()).map(Ok)
    });
    batches.try_flatten().boxed()
}

#[derive(Deserialize)]
pub struct Started {
    pub run_id: String,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "event")]
pub enum Frame {
    #[serde(rename = "message.delta")]
    Delta { delta: String },
    #[serde(skip)]
    Reasoning(String),
    /// Text written beside a tool call.
    #[serde(rename = "message.interim")]
    Interim {
        text: String,
        #[serde(default)]
        already_streamed: bool,
    },
    #[serde(rename = "tool.started")]
    ToolStarted {
        tool: String,
        #[serde(default, deserialize_with = "or_default")]
        preview: Option<String>,
    },
    #[serde(rename = "tool.completed")]
    ToolCompleted {
        tool: String,
        #[serde(default, deserialize_with = "or_default")]
        duration: Option<f64>,
        #[serde(default, deserialize_with = "or_default")]
        error: Option<bool>,
        /// The start of the result.
        #[serde(default, deserialize_with = "or_default")]
        preview: Option<String>,
    },
    #[serde(rename = "approval.request")]
    Approval(ApprovalRequest),
    #[serde(rename = "run.completed")]
    Completed(Report),
    #[serde(rename = "run.failed")]
    Failed(Report),
    #[serde(rename = "run.cancelled", alias = "run.interrupted")]
    Cancelled,
    /// These repeat the reply, our own requests, or what the delegating tool already shows.
    #[serde(
        rename = "reasoning.available",
        alias = "approval.responded",
        alias = "run.steered",
        alias = "subagent.start",
        alias = "subagent.complete"
    )]
    Echo,
}

/// How a run ended, in its last event or its status.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Report {
    #[serde(deserialize_with = "or_default")]
    pub output: Option<String>,
    #[serde(deserialize_with = "or_default")]
    pub usage: Option<Usage>,
    #[serde(deserialize_with = "or_default")]
    pub error: Option<String>,
    /// Steering that the model never read.
    #[serde(deserialize_with = "or_default")]
    pub pending_steer: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Usage {
    #[serde(alias = "prompt_tokens")]
    pub input_tokens: u64,
    #[serde(alias = "completion_tokens")]
    pub output_tokens: u64,
}

#[derive(Debug, Deserialize)]
pub struct Status {
    pub status: String,
    #[serde(default)]
    pub updated_at: f64,
    pub last_event: Option<String>,
    pub approval: Option<ApprovalRequest>,
    #[serde(flatten)]
    pub report: Report,
}

impl Status {
    /// When the request that now waits was made, by the agent's clock.
    ///
    /// `status` alone cannot tell, since it stays `waiting_for_approval` after an expiry.
    pub fn asking_since(&self) -> Option<f64> {
        (self.last_event.as_deref() == Some("approval.request")).then_some(self.updated_at)
    }
}
