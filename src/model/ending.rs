use serde::{Deserialize, Serialize};

use super::{FileChanges, RecallState, TransportKind};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub seconds: f64,
    pub usage: Usage,
    #[serde(default)]
    pub timing: Timing,
    /// What the user asked for and this turn could not honour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<FileChanges>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recall: Option<RecallState>,
}

/// Seconds from the send. A moment that passed before a restart of ours is unknown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timing {
    pub transport: Option<TransportKind>,
    pub first_event: Option<f64>,
    pub first_token: Option<f64>,
    /// Spent in tools, waits for the user included.
    pub in_tools: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ContextSize {
    pub used: u64,
    pub max: u64,
}

impl Ending {
    /// Of a turn that was not timed or counted.
    pub fn bare(outcome: Outcome) -> Self {
        Self {
            outcome,
            seconds: 0.0,
            usage: Usage::default(),
            timing: Timing::default(),
            warnings: Vec::new(),
            changes: None,
            recall: None,
        }
    }

    pub fn tokens_per_second(&self) -> Option<f64> {
        let seconds = self.seconds - self.timing.in_tools;
        (self.usage.output_tokens > 0 && seconds > 0.0)
            .then(|| self.usage.output_tokens as f64 / seconds)
    }
}

impl ContextSize {
    pub fn percent(self) -> u64 {
        ((self.used as f64 * 100.0 / self.max.max(1) as f64).round() as u64).clamp(1, 100)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Completed,
    Stopped,
    Failed(Failure),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// Parts of `input_tokens`.
    pub cache_read_tokens: u64,
    pub cache_write_tokens: u64,
    pub model: Option<String>,
    /// In US dollars, as the agent estimates it.
    pub cost: Option<f64>,
    pub context: Option<ContextSize>,
}

/// Why a turn failed, in words for the user.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
    /// What to do next.
    pub hint: String,
    pub details: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    AuthMismatch,
    RateLimit,
    QuotaExhausted,
    ModelNotFound,
    NoResponse,
    Interrupted,
    Error,
}

impl Failure {
    pub fn new(kind: FailureKind, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            hint: hint.into(),
            details: None,
        }
    }

    /// The turn was cut off, and may have done part of its work.
    pub fn interrupted(message: impl Into<String>) -> Self {
        let hint = "Check that the agent is running, then retry. Commands that already ran are not undone.";
        Self::new(FailureKind::Interrupted, message, hint)
    }

    pub fn with_details(mut self, details: impl Into<String>) -> Self {
        self.details = Some(details.into());
        self
    }
}
