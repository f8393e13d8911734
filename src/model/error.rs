use super::TurnId;

/// What a caller can act on. Each front maps it to its own replies once.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    NotFound(&'static str),
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    TooLarge(String),
    #[error("{0}")]
    Conflict(String),
    /// The connection to the agent cannot do this. The text says what would.
    #[error("{0}")]
    Unable(String),
    /// A refusal that clients tell apart by its code.
    #[error("{1}")]
    Coded(Code, String),
    #[error("session already has an active stream")]
    Busy(TurnId),
    #[error("{0}")]
    Unauthenticated(&'static str),
    #[error("{0}")]
    Forbidden(String),
    #[error("Too many attempts. Try again in {seconds} seconds.")]
    Throttled { seconds: u64 },
    #[error("{0}")]
    AgentUnavailable(String),
    /// The OpenID Connect provider, or a notification service, failed us.
    #[error("{0}")]
    ProviderUnavailable(String),
    #[error("The server's disk is full, so nothing was saved. Free some space and try again.")]
    DiskFull,
    #[error(transparent)]
    Internal(#[from] anyhow::Error),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    ActiveStream,
    AuthFailed,
    Conflict,
    DestructiveGitDisabled,
    DirtyWorktree,
    FileChanged,
    FilteredPath,
    GalleryUnavailable,
    GitFailed,
    HookFailed,
    InvalidRef,
    KanbanUnavailable,
    MissingGit,
    NoUpstream,
    NonFastForward,
    NotARepo,
    NotSupported,
    OperationInProgress,
    PathOutsideWorkspace,
    RemoteTerminalBackendUnsupported,
    SessionProfileMismatch,
    SidecarFailed,
    SidecarTokenMissing,
    SpeechFailed,
    SpeechUnavailable,
    Timeout,
    UnknownBoard,
    UnknownPersonality,
    UnknownProfile,
}

impl Code {
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::Coded(self, message.into())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub const NO_SESSION: Self = Self::NotFound("Session not found");
    pub const NO_GRANT: Self = Self::NotFound("Nothing of that name is allowed.");
    pub const NO_JOB: Self = Self::NotFound("Job not found");
    pub const NO_PROJECT: Self = Self::NotFound("Project not found");
    pub const NO_SHARE: Self = Self::NotFound("Shared conversation not found");
    pub const NO_SKILL: Self = Self::NotFound("Skill not found");
    pub const NO_TERMINAL: Self = Self::NotFound("terminal not running");
    pub const NO_STREAM: Self = Self::NotFound("stream not found");

    pub fn chat_has_changed() -> Self {
        Self::Conflict("The chat has changed in the meantime, so nothing was done.".into())
    }

    pub fn no_profile(name: &str) -> Self {
        Code::UnknownProfile.error(format!("Profile '{name}' does not exist."))
    }

    pub fn masked_secret() -> Self {
        Self::invalid(
            "The text has a masked secret, which would replace the real one. Remove it, or write it out.",
        )
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Internal(error.into())
    }
}
