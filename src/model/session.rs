use super::{QueueId, SessionId, TurnId, UnixTime, text};

#[derive(Debug, Clone)]
pub struct Session {
    pub id: SessionId,
    /// The chat that this one was branched from.
    pub parent_id: Option<SessionId>,
    pub title: Title,
    /// The user chose the title, so nothing else may replace it.
    pub manual_title: bool,
    pub workspace: String,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    pub created_at: UnixTime,
    pub updated_at: UnixTime,
    pub last_message_at: UnixTime,
    /// Also the index that the next message gets.
    pub message_count: u32,
    pub user_message_count: u32,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// Rises when stored messages change other than by appending.
    pub revision: u32,
    pub active_turn: Option<ActiveTurn>,
    pub waiting_approvals: u32,
}

impl Session {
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
    pub at: UnixTime,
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
        const MARK: &str = " (fork)";
        Self(format!(
            "{}{MARK}",
            text::head(&self.0, Self::MAX_LENGTH - MARK.len()).trim_end()
        ))
    }

    pub fn is_untitled(&self) -> bool {
        self.0 == Self::UNTITLED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn cut(text: &str, limit: usize) -> Self {
        match text::one_line(text, limit) {
            line if line.is_empty() => Self::untitled(),
            line => Self(line),
        }
    }
}
