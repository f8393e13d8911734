use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Attachment, ContextSize, Error, Extras, ProjectId, QueueId, SessionId, Source, TurnId,
    UnixTime, Worktree, text,
};

#[derive(Debug, Clone)]
pub struct Session {
    pub id: SessionId,
    /// The chat that this one was branched from.
    pub parent_id: Option<SessionId>,
    /// The chat that this one is a side question or background task of.
    pub side_of: Option<SessionId>,
    pub title: Title,
    /// The user chose the title, so nothing else may replace it.
    pub manual_title: bool,
    pub generated_title: bool,
    pub workspace: String,
    /// The worktree that the chat began in, even if it has since moved or that is gone.
    pub worktree: Option<Worktree>,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    pub effort: Option<Effort>,
    pub created_at: UnixTime,
    pub updated_at: UnixTime,
    pub last_message_at: UnixTime,
    /// Also the index that the next message gets.
    pub message_count: u32,
    pub user_message_count: u32,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_read_tokens: u64,
    pub cache_write_tokens: u64,
    pub cost: Option<f64>,
    /// How full the model's context was after the last turn, if the transport said.
    pub context: Option<ContextSize>,
    /// The model is given the messages before this index in a shortened form.
    pub condensed_before: Option<u32>,
    /// Rises when stored messages change other than by appending.
    pub revision: u32,
    pub active_turn: Option<ActiveTurn>,
    pub waiting_approvals: u32,
    pub waiting_questions: u32,
    pub pinned: bool,
    pub archived: bool,
    /// It has a reply that no window has shown.
    pub unread: bool,
    pub project_id: Option<ProjectId>,
    pub profile: String,
    /// Set on a conversation from another of the agent's surfaces.
    pub source: Option<Source>,
    /// The chat that holds this one's messages and goes on from them. The list leaves this one out.
    pub continued_in: Option<SessionId>,
    pub extras: Extras,
}

impl Session {
    pub fn needs_the_user(&self) -> bool {
        self.waiting_approvals + self.waiting_questions > 0
    }

    pub fn check_writable(&self) -> Result<(), Error> {
        match self.extras.read_only {
            true => Err(Error::Forbidden(
                "This chat is read-only. Duplicate it to go on from here.".into(),
            )),
            false => Ok(()),
        }
    }

    /// Its worktree, while that is where it works.
    pub fn own_worktree(&self) -> Option<&Worktree> {
        self.worktree
            .as_ref()
            .filter(|worktree| worktree.path == self.workspace)
    }

    /// Differs whenever the messages do.
    pub fn version(&self) -> String {
        format!("{}.{}", self.revision, self.message_count)
    }
}

#[derive(Debug, Clone)]
pub struct ActiveTurn {
    pub id: TurnId,
    pub started_at: UnixTime,
}

/// A message that waits for the running turn.
#[derive(Debug, Clone)]
pub struct QueuedMessage {
    pub id: QueueId,
    pub text: String,
    pub attachments: Vec<Attachment>,
    pub at: UnixTime,
    /// The agent has it as steering. It is sent as a message only if the model never reads it.
    pub is_steering: bool,
}

/// How hard the model should think.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    None,
    Minimal,
    Low,
    Medium,
    High,
    XHigh,
    Max,
}

impl Effort {
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::Minimal,
        Self::Low,
        Self::Medium,
        Self::High,
        Self::XHigh,
        Self::Max,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Minimal => "minimal",
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
            Self::XHigh => "xhigh",
            Self::Max => "max",
        }
    }

    /// Blank means the agent's own setting.
    pub fn optional(text: &str) -> Result<Option<Self>, Error> {
        Some(text.trim())
            .filter(|text| !text.is_empty())
            .map(str::parse)
            .transpose()
    }
}

impl FromStr for Effort {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL
            .into_iter()
            .find(|effort| effort.as_str().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::Invalid(format!(
                "Unknown reasoning effort “{}”. Use one of: {}",
                text::one_line(name, 40),
                Self::ALL.map(Self::as_str).join(", ")
            ))
        })
    }
}

/// One non-empty line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    const UNTITLED: &str = "Untitled";
    const MAX_LENGTH: usize = 80;
    const MAX_LENGTH_FROM_PROMPT: usize = 64;

    pub fn new(text: &str) -> Self {
        Self::cut(text, Self::MAX_LENGTH)
    }

    pub fn from_prompt(prompt: &str) -> Self {
        Self::cut(prompt, Self::MAX_LENGTH_FROM_PROMPT)
    }

    pub fn untitled() -> Self {
        Self(Self::UNTITLED.to_owned())
    }

    pub fn of_branch(&self) -> Self {
        self.marked(" (fork)")
    }

    pub fn of_copy(&self) -> Self {
        self.marked(" (copy)")
    }

    pub fn is_untitled(&self) -> bool {
        self.0 == Self::UNTITLED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn marked(&self, mark: &str) -> Self {
        Self(format!(
            "{}{mark}",
            text::head(&self.0, Self::MAX_LENGTH - mark.len()).trim_end()
        ))
    }

    fn cut(text: &str, limit: usize) -> Self {
        match text::one_line(text, limit) {
            line if line.is_empty() => Self::untitled(),
            line => Self(line),
        }
    }
}
