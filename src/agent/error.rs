//! How a call to the agent fails, and what the user is told of it.

use std::error::Error as _;
use std::io;
use std::time::Duration;

use crate::model::{Error, Failure, FailureKind, text};

const MAX_DETAIL_LENGTH: usize = 4_000;

#[derive(Debug, thiserror::Error)]
pub enum AgentError {
    /// No connection was made, so nothing was sent.
    #[error("cannot connect: {cause}")]
    Unreachable { refused: bool, cause: String },
    /// The request may or may not have arrived.
    #[error("no usable answer: {0}")]
    Unclear(String),
    #[error("the agent refused the key")]
    WrongKey,
    #[error("the agent is busy")]
    Busy { retry_after: Duration },
    #[error("the agent is shutting down")]
    Draining,
    #[error("HTTP 404")]
    NotFound,
    #[error("HTTP {status}{}{message}", if message.is_empty() { "" } else { ": " })]
    Rejected { status: u16, message: String },
    /// The socket's own error.
    #[error("{message} (code {code})")]
    Rpc { code: i64, message: String },
    /// Nothing was sent, for a reason that is already worded for the user.
    #[error("{problem} {fix}")]
    Refused { problem: String, fix: &'static str },
}

impl AgentError {
    pub(super) fn no_profile(name: &str) -> Self {
        Self::Refused {
            problem: format!("The agent has no profile “{name}”."),
            fix: "Create it under Profiles, or duplicate the chat while you use another profile.",
        }
    }

    pub(super) fn profile_out_of_reach(name: &str) -> Self {
        Self::Refused {
            problem: format!("Only the gateway transport reaches the profile “{name}”."),
            fix: "Connect the agent's dashboard, or duplicate the chat while you use the default profile.",
        }
    }

    pub fn too_large() -> Self {
        Self::Unclear("the answer is too large".into())
    }

    pub fn to_failure(&self) -> Failure {
        let (kind, message, hint) = match self {
            Self::Refused { problem, fix } => {
                return Failure::new(FailureKind::Error, problem, *fix);
            }
            Self::Unreachable { .. } => (
                FailureKind::Error,
                "The agent is not reachable, so the message was not sent.",
                "Start the agent, or check HERMES_WEBUI_GATEWAY_BASE_URL. Then retry.",
            ),
            Self::Unclear(_) => (
                FailureKind::Error,
                "The agent did not answer properly.",
                "Check the agent's log and the network between the two. Then retry.",
            ),
            Self::WrongKey => (
                FailureKind::AuthMismatch,
                "The agent refused this server's key.",
                "Set HERMES_WEBUI_GATEWAY_API_KEY to the agent's API_SERVER_KEY, and restart this server.",
            ),
            Self::Busy { .. } | Self::Draining => (
                FailureKind::RateLimit,
                "The agent stayed too busy to take the message.",
                "Retry when its other work has finished.",
            ),
            Self::NotFound => (
                FailureKind::Error,
                "The address does not answer like a Hermes agent.",
                "Point HERMES_WEBUI_GATEWAY_BASE_URL at the agent's API server, usually port 8642.",
            ),
            Self::Rejected { status: 413, .. } => (
                FailureKind::Error,
                "The message is too large for the agent.",
                "Send less text, or put it in a file in the workspace and name the file.",
            ),
            Self::Rejected { .. } | Self::Rpc { .. } => (
                FailureKind::Error,
                "The agent refused the message.",
                "The details and the agent's log say why.",
            ),
        };
        Failure::new(kind, message, hint).with_details(self.to_string())
    }
}

impl From<AgentError> for Error {
    fn from(error: AgentError) -> Self {
        Self::AgentUnavailable(match error {
            AgentError::Refused { .. } => error.to_string(),
            AgentError::Rpc { message, .. } => format!("The agent says: {message}"),
            _ => {
                format!("The agent could not do this: {error}. The Connection screen may say why.")
            }
        })
    }
}

impl From<reqwest::Error> for AgentError {
    fn from(error: reqwest::Error) -> Self {
        // The socket's address holds its token.
        let error = error.without_url();
        let causes = || std::iter::successors(error.source(), |&cause| cause.source());
        let cause = causes()
            .last()
            .map_or_else(|| error.to_string(), ToString::to_string);
        if !error.is_connect() && !error.is_builder() {
            return Self::Unclear(cause);
        }
        let refused = causes()
            .filter_map(|cause| cause.downcast_ref::<io::Error>())
            .any(|error| error.kind() == io::ErrorKind::ConnectionRefused);
        Self::Unreachable { refused, cause }
    }
}

/// Explains the error text of a failed run, which is usually the model provider's.
pub fn model_failure(error: &str) -> Failure {
    let lowercase = error.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| lowercase.contains(word));
    let (kind, hint) = if mentions(&["http 402", "quota", "credit", "billing"]) {
        (
            FailureKind::QuotaExhausted,
            "Top up the provider account, or choose another model under Providers.",
        )
    } else if mentions(&["http 429", "rate limit"]) {
        (
            FailureKind::RateLimit,
            "The provider is limiting requests. Wait a moment, then retry.",
        )
    } else if mentions(&["http 401", "http 403", "api key", "no inference provider"]) {
        (
            FailureKind::AuthMismatch,
            "Set the provider and its key under Providers, or with “hermes model” on the agent's host.",
        )
    } else if mentions(&["http 404", "model not found", "model_not_found"]) {
        (
            FailureKind::ModelNotFound,
            "Choose a model that exists under Providers, or with “hermes model” on the agent's host.",
        )
    } else {
        (
            FailureKind::Error,
            "Retry. If it fails again, the agent's log has more.",
        )
    };
    let summary = text::one_line(error, 200);
    let failure = Failure::new(kind, format!("The model could not answer: {summary}"), hint);
    match summary == error.trim() {
        true => failure,
        false => failure.with_details(text::head(error, MAX_DETAIL_LENGTH)),
    }
}
