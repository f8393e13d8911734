//! The end of a turn on any transport: what the agent reported, checked against what it stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::catch_up::{self, Reach};
use super::error::model_failure;
use super::rows::{Round, Rows, Totals};
use super::{AgentError, End, Progress};
use crate::model::{Failure, Outcome, Turn, Usage};

/// A turn lives in the agent's memory, so a closed port all but proves that it is gone.
const REFUSED_GRACE: Duration = Duration::from_secs(5);

pub enum Conclusion {
    /// With the closing text, if the agent gave it.
    Completed(Option<String>),
    Failed(String),
    Cancelled,
    /// The agent is not running the turn, and we did not hear how it ended.
    Forgotten,
}

/// The agent's session as it was before the turn.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Baseline {
    pub copy_id: String,
    pub after_row: u64,
    pub totals: Totals,
}

impl Baseline {
    /// The last events of a turn, with whatever the agent stored and we have not seen.
    pub fn conclude(
        &self,
        turn: &Turn,
        prompt: &str,
        conclusion: Conclusion,
        (rows, totals): (Result<Rows, AgentError>, Result<Totals, AgentError>),
    ) -> Progress {
        let rows = rows
            .inspect_err(|error| tracing::warn!("cannot read the agent's rows: {error}"))
            .ok();
        let mut rounds = rows
            .as_ref()
            .map(|rows| rows.rounds(self.after_row, prompt))
            .unwrap_or_default();
        let outcome = judge(&conclusion, turn, &rounds);
        let is_complete = outcome == Outcome::Completed;
        if let Conclusion::Completed(Some(output)) = conclusion {
            catch_up::set_answer(&mut rounds, output);
        }
        let reach = if is_complete {
            Reach::Completed
        } else {
            Reach::CutShort
        };
        let rows = rows.filter(|_| is_complete);
        Progress {
            events: catch_up::events(turn, rounds, reach),
            end: Some(End {
                outcome,
                usage: totals.map(|totals| self.used(totals)).unwrap_or_default(),
                condensed: rows
                    .as_ref()
                    .and_then(|rows| rows.condensed(self.after_row, prompt)),
                copied_to: rows.map(|rows| rows.last_id()),
            }),
        }
    }

    fn used(&self, now: Totals) -> Usage {
        Usage {
            input_tokens: now.input_tokens.saturating_sub(self.totals.input_tokens),
            output_tokens: now.output_tokens.saturating_sub(self.totals.output_tokens),
            cache_read_tokens: now
                .cache_read_tokens
                .saturating_sub(self.totals.cache_read_tokens),
            cache_write_tokens: now
                .cache_write_tokens
                .saturating_sub(self.totals.cache_write_tokens),
            // The agent also says 0 when it does not know the price.
            cost: Some(now.cost - self.totals.cost).filter(|cost| *cost > 0.0),
            model: now.model,
            context: None,
        }
    }
}

/// Ends the turn if the agent has been out of reach for too long.
pub fn out_of_contact(
    turn: &Turn,
    error: &AgentError,
    silence: Duration,
    patience: Duration,
) -> Progress {
    let is_closed = matches!(error, AgentError::Unreachable { refused: true, .. });
    let patience = match is_closed {
        true => REFUSED_GRACE.min(patience),
        false => patience,
    };
    let outcome = match error {
        AgentError::WrongKey => Outcome::Failed(error.to_failure()),
        _ if silence < patience => return Progress::default(),
        _ if is_closed && turn.stopping => Outcome::Stopped,
        _ => {
            let failure =
                Failure::interrupted("The agent went away before it finished this reply.");
            Outcome::Failed(failure.with_details(error.to_string()))
        }
    };
    Progress {
        events: Vec::new(),
        end: Some(outcome.into()),
    }
}

fn judge(conclusion: &Conclusion, turn: &Turn, rounds: &[Round]) -> Outcome {
    let interrupted = |message: &str| Outcome::Failed(Failure::interrupted(message));
    match conclusion {
        Conclusion::Completed(_) => Outcome::Completed,
        Conclusion::Failed(error) => Outcome::Failed(model_failure(error)),
        Conclusion::Forgotten if rounds.last().is_some_and(|round| round.is_answer) => {
            Outcome::Completed
        }
        _ if turn.stopping => Outcome::Stopped,
        Conclusion::Cancelled => {
            interrupted("The agent cancelled this reply, probably to shut down.")
        }
        Conclusion::Forgotten => interrupted("The agent is no longer working on this reply."),
    }
}
