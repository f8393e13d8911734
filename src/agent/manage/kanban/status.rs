//! The columns, and the moves between them that the agent allows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Triage,
    Todo,
    Scheduled,
    Ready,
    Running,
    Blocked,
    Review,
    Done,
    Archived,
    #[serde(other)]
    Unknown,
}

impl Status {
    /// The agent's own refusal names no rule, so the rules are repeated here.
    pub fn check_move(self, to: Self) -> Result<()> {
        let is_open = matches!(self, Self::Ready | Self::Running);
        match to {
            Self::Unknown => Err(Error::invalid("There is no such column.")),
            _ if to == self => Ok(()),
            Self::Running | Self::Review => Err(Error::invalid(
                "Only the agent moves cards there. To start a run, assign the card and move it to Ready.",
            )),
            Self::Blocked if !is_open => Err(Error::Conflict(
                "Only a ready or running card can be blocked.".into(),
            )),
            Self::Done if !is_open && self != Self::Blocked => Err(Error::Conflict(
                "Only a ready, running or blocked card can be marked as done.".into(),
            )),
            Self::Scheduled if !is_open && !matches!(self, Self::Todo | Self::Blocked) => {
                Err(Error::Conflict(
                    "Only a card that is to do, ready, running or blocked can be scheduled.".into(),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Whether its column shows even when it is empty.
    pub fn is_usual(self) -> bool {
        !matches!(self, Self::Scheduled | Self::Review | Self::Unknown)
    }
}
