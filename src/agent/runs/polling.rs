//! Following a run whose event stream is gone, through its status and the stored rows.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::approvals;
use super::catch_up::{self, Reach};
use super::run::{Conclusion, Context};
use super::wire::Status;
use crate::agent::rows::Rows;
use crate::agent::{AgentError, Progress, health};
use crate::model::{Failure, Outcome, Turn, TurnEvent, Wait};

const INTERVAL: Duration = Duration::from_millis(400);
/// Runs live in the agent's memory, so a closed port all but proves that this one is gone.
const REFUSED_GRACE: Duration = Duration::from_secs(5);
/// A run stores its prompt as it begins. One that has not done so by now never arrived.
const PROMPT_GRACE: Duration = Duration::from_secs(45);

pub struct Polling {
    next_poll: Instant,
    last_contact: Instant,
    /// The status's time at each of the last two reads of the rows.
    rows_read_at: [Option<f64>; 2],
    /// For a run with no id: the last row that it stored, and since when.
    blind_progress: (u64, Instant),
}

impl Polling {
    pub fn new() -> Self {
        Self {
            next_poll: Instant::now(),
            last_contact: Instant::now(),
            rows_read_at: [None; 2],
            blind_progress: (0, Instant::now()),
        }
    }

    pub async fn ready(&mut self) {
        sleep_until(self.next_poll).await;
    }

    pub async fn advance(&mut self, context: &Context, turn: &Turn) -> Progress {
        let polled = match context.position.run_id {
            Some(_) => self.poll(context, turn).await,
            None => self.poll_without_id(context, turn).await,
        };
        self.next_poll = Instant::now() + INTERVAL;
        let (mut progress, wait) = match polled {
            Ok(progress) => {
                self.last_contact = Instant::now();
                let has_id = context.position.run_id.is_some();
                (
                    progress,
                    if has_id {
                        Wait::CatchingUp
                    } else {
                        Wait::Unconfirmed
                    },
                )
            }
            Err(error) => (self.out_of_contact(context, turn, &error), Wait::AgentLost),
        };
        if progress.end.is_none() && turn.waiting != Some(wait) {
            progress.events.push(TurnEvent::Waiting(Some(wait)));
        }
        progress
    }

    async fn poll(&mut self, context: &Context, turn: &Turn) -> Result<Progress, AgentError> {
        let status = match context.status().await {
            Err(AgentError::NotFound) => {
                return Ok(context.conclude(turn, Conclusion::Forgotten).await);
            }
            status => status?,
        };
        let conclusion = match status.status.as_str() {
            "completed" => Conclusion::Completed(status.report),
            "failed" => Conclusion::Failed(status.report),
            "cancelled" | "interrupted" => Conclusion::Cancelled,
            _ => return Ok(self.catch_up(context, turn, &status).await?.into()),
        };
        Ok(context.conclude(turn, conclusion).await)
    }

    async fn catch_up(
        &mut self,
        context: &Context,
        turn: &Turn,
        status: &Status,
    ) -> Result<Vec<TurnEvent>, AgentError> {
        let mut events = approvals::lapsed(turn, status);
        let is_unseen_request =
            status.asking_since().is_some() && turn.approvals.len() == events.len();
        // Rows are stored a moment after the status changes, so each change is worth two reads.
        if self.rows_read_at == [Some(status.updated_at); 2] && !is_unseen_request {
            return Ok(events);
        }
        let rounds = context.rounds().await?;
        self.rows_read_at = [self.rows_read_at[1], Some(status.updated_at)];
        // The rows describe the request only if the status did not move while they were read.
        let is_asking =
            is_unseen_request && context.status().await?.asking_since() == status.asking_since();
        let request = is_asking.then(|| approvals::recovered(&rounds, status));
        events.extend(catch_up::events(turn, rounds, Reach::Running));
        events.extend(request.map(TurnEvent::ApprovalRequested));
        Ok(events)
    }

    /// Without an id there is no status: the run is over once it has answered, or nothing runs.
    async fn poll_without_id(
        &mut self,
        context: &Context,
        turn: &Turn,
    ) -> Result<Progress, AgentError> {
        let may_be_running = health::has_active_runs(&context.client).await?;
        let rows = Rows::fetch(&context.client, &context.session_id).await?;
        let rounds = rows.rounds(context.position.after_row, &context.prompt);
        if rows.last_id() != self.blind_progress.0 {
            self.blind_progress = (rows.last_id(), Instant::now());
        }
        let patience = match rows.last_id() > context.position.after_row {
            true => context.read_timeout,
            false => PROMPT_GRACE.min(context.read_timeout),
        };
        let has_answered = rounds.last().is_some_and(|round| round.is_answer);
        let has_stalled = self.blind_progress.1.elapsed() > patience;
        Ok(match may_be_running && !has_answered && !has_stalled {
            true => catch_up::events(turn, rounds, Reach::Running).into(),
            false => context.conclude(turn, Conclusion::Forgotten).await,
        })
    }

    fn out_of_contact(&self, context: &Context, turn: &Turn, error: &AgentError) -> Progress {
        let grace = match error {
            AgentError::WrongKey => Duration::ZERO,
            AgentError::Unreachable { refused: true, .. } => {
                REFUSED_GRACE.min(context.read_timeout)
            }
            _ => context.read_timeout,
        };
        let outcome = match error {
            _ if self.last_contact.elapsed() < grace => return Progress::default(),
            AgentError::Unreachable { refused: true, .. } if turn.stopping => Outcome::Stopped,
            AgentError::WrongKey => Outcome::Failed(error.to_failure()),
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
}
