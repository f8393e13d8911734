use std::fmt;

use serde::{Deserialize, Serialize};

/// A way of running a turn on the agent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TransportKind {
    Gateway,
    Runs,
    Sessions,
    Completions,
}

impl TransportKind {
    pub const BEST_FIRST: [Self; 4] =
        [Self::Gateway, Self::Runs, Self::Sessions, Self::Completions];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Gateway => "gateway",
            Self::Runs => "runs",
            Self::Sessions => "sessions",
            Self::Completions => "completions",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::BEST_FIRST
            .into_iter()
            .find(|kind| kind.as_str() == name)
    }
}

impl fmt::Display for TransportKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A session in the agent's own store that holds a chat, or a part of one.
#[derive(Debug, Clone, PartialEq)]
pub struct AgentCopy {
    pub id: String,
    pub transport: TransportKind,
    /// The transport's note of how it was set up.
    pub setup: serde_json::Value,
    /// Its last row that our transcript accounts for.
    pub last_row: u64,
}
