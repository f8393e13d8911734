//! The JSON of the runs API.

use serde::{Deserialize, Serialize};

use crate::agent::history;
use crate::model::SessionId;

#[derive(Serialize)]
pub struct NewRun<'a> {
    pub input: &'a str,
    pub session_id: &'a SessionId,
    pub conversation_history: Vec<history::Entry>,
    pub instructions: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<&'a str>,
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
    #[serde(rename = "tool.started")]
    ToolStarted {
        tool: String,
        preview: Option<String>,
    },
    #[serde(rename = "tool.completed")]
    ToolCompleted {
        tool: String,
        duration: Option<f64>,
        error: Option<bool>,
    },
    #[serde(rename = "approval.request")]
    Approval(ApprovalRequest),
    #[serde(rename = "run.completed")]
    Completed(Report),
    #[serde(rename = "run.failed")]
    Failed(Report),
    #[serde(rename = "run.cancelled", alias = "run.interrupted")]
    Cancelled,
    /// The first repeats the reply, and the second our own answer.
    #[serde(rename = "reasoning.available", alias = "approval.responded")]
    Echo,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ApprovalRequest {
    pub command: String,
    pub description: Option<String>,
    pub pattern_keys: Vec<String>,
    pub choices: Vec<String>,
    pub timestamp: f64,
}

/// How a run ended, in its last event or its status.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Report {
    pub output: Option<String>,
    pub usage: Option<Usage>,
    pub error: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub input_tokens: u64,
    pub output_tokens: u64,
}

#[derive(Debug, Deserialize)]
pub struct Status {
    pub status: String,
    #[serde(default)]
    pub updated_at: f64,
    pub last_event: Option<String>,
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
