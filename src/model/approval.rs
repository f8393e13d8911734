use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{ApprovalId, Error, UnixTime};

/// The agent's request to run something dangerous.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approval {
    pub id: ApprovalId,
    pub command: String,
    pub description: String,
    /// The kinds of danger that the agent saw. "Session" and "always" cover these, not the command.
    pub patterns: Vec<String>,
    pub choices: Vec<Choice>,
    pub directory: Option<String>,
    pub asked_at: UnixTime,
    /// How the transport recognises this request, which has no id on the agent's side.
    pub mark: serde_json::Value,
    /// The agent may not be asking at all: the command began while nobody listened.
    #[serde(default)]
    pub is_guess: bool,
    /// An answer that was on its way to the agent when last recorded.
    pub answering: Option<Choice>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Once,
    Session,
    Always,
    Deny,
}

impl Choice {
    pub const ALL: [Self; 4] = [Self::Once, Self::Session, Self::Always, Self::Deny];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Session => "session",
            Self::Always => "always",
            Self::Deny => "deny",
        }
    }
}

impl FromStr for Choice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|choice| choice.as_str() == text)
            .ok_or_else(|| Error::invalid("Invalid choice: use once, session, always or deny"))
    }
}

/// How a request ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Answered(Choice),
    /// Allowed without asking, by an earlier "allow for session".
    AlreadyAllowed,
    /// Allowed without asking, because the chat skips approvals.
    Skipped,
    /// Denied without asking, because an answer might have reached another request.
    Ambiguous,
    /// The answer was sent, and whether it arrived in time is unknown.
    Unconfirmed(Choice),
    Expired,
    /// The turn was stopped or failed first.
    Withdrawn,
    /// A guess that turned out wrong, or that nobody acted on. It leaves no line.
    Moot,
}

/// Who answered a request. It is stored as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Answerer {
    /// Known only if OpenID Connect, Tailscale or a proxy names them.
    pub user: Option<String>,
    /// A browser and its system, or the name of an API token.
    pub device: String,
    pub address: String,
}

/// The line that a request leaves in the transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub command: String,
    pub verdict: Verdict,
}

impl Verdict {
    /// Whether a person's answer lies behind it.
    pub fn has_answerer(self) -> bool {
        matches!(
            self,
            Self::Answered(_) | Self::Unconfirmed(_) | Self::Skipped
        )
    }
}

impl Approval {
    /// The verdict when the agent turns out to have stopped waiting.
    pub fn lapsed(&self, reason: Verdict) -> Verdict {
        let reason = if self.is_guess { Verdict::Moot } else { reason };
        self.answering.map_or(reason, Verdict::Unconfirmed)
    }
}
