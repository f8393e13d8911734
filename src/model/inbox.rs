//! What the agent says outside a turn.

use serde::Serialize;

use super::{JobId, SessionId, Title, UnixTime};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NewsKind {
    /// Of a job.
    Result,
    Failure,
    /// Sent unasked.
    Message,
}

/// Something for the inbox, as it arrives.
#[derive(Debug, Clone, PartialEq)]
pub struct News {
    pub profile: String,
    pub kind: NewsKind,
    pub job: Option<JobId>,
    pub job_name: Option<String>,
    pub text: String,
    /// By the agent's clock.
    pub at: UnixTime,
    /// The agent's id for the conversation that it belongs to.
    pub conversation: Option<String>,
    /// It is addressed to that conversation, and not only sent from there.
    pub joins_chat: bool,
}

#[derive(Debug, Clone)]
pub struct InboxItem {
    pub id: i64,
    pub profile: String,
    pub kind: NewsKind,
    pub job: Option<String>,
    pub job_name: Option<String>,
    pub chat: Option<(SessionId, Title)>,
    /// It is added to that chat, and not only linked to it.
    pub joins_chat: bool,
    pub at: UnixTime,
    pub is_read: bool,
    pub text: String,
    /// A list holds only the start of a long text.
    pub is_cut: bool,
}

impl NewsKind {
    pub const ALL: [Self; 3] = [Self::Result, Self::Failure, Self::Message];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Result => "result",
            Self::Failure => "failure",
            Self::Message => "message",
        }
    }
}

impl InboxItem {
    /// Whether both are results, or both failures, of one job.
    pub fn repeats(&self, other: &Self) -> bool {
        self.job.is_some()
            && (&self.profile, &self.job, self.kind) == (&other.profile, &other.job, other.kind)
    }
}
