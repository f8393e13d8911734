//! Following a run whose event stream is gone, through its status and the stored rows.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::run::{Context, Ended, Step};
use super::wire::Status;
use super::{approvals, health};
use crate::agent::catch_up::{self, Reach};
use crate::agent::{AgentError, conclusion};
use crate::model::{TransportKind, Turn, TurnEvent, Wait};

const INTERVAL: Duration = Duration::from_millis(400);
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

    pub async fn advance(&mut self, context: &Context, turn: &Turn) -> Step {
        let polled = match context.position.run_id {
            Some(_) => self.poll(context, turn).await,
            None => self.poll_without_id(context, turn).await,
        };
        self.next_poll = Instant::now() + INTERVAL;
        let (mut events, wait) = match polled {
            Ok(Step::Going(events)) => {
                self.last_contact = Instant::now();
                match context.position.is_confirmed {
                    true => (events, Wait::CatchingUp),
                    false => (events, Wait::Unconfirmed),
                }
            }
            Ok(step) => return step,
            Err(error) => {
                let patience = context.server.read_timeout();
                let verdict =
                    conclusion::out_of_contact(turn, &error, self.last_contact.elapsed(), patience);
                if verdict.end.is_some() {
                    return Step::OutOfContact(verdict);
                }
                (Vec::new(), Wait::AgentLost)
            }
        };
        if turn.waiting != Some(wait) {
            events.push(TurnEvent::Waiting(Some(wait)));
        }
        Step::Going(events)
    }

    async fn poll(&mut self, context: &Context, turn: &Turn) -> Result<Step, AgentError> {
        let status = match context.status().await {
            Err(AgentError::NotFound) => return Ok(Step::Ended(Ended::Forgotten)),
            status => status?,
        };
        Ok(match status.status.as_str() {
            "completed" => Step::Ended(Ended::Completed(status.report)),
            "failed" => Step::Ended(Ended::Failed(status.report)),
            "cancelled" | "interrupted" => Step::Ended(Ended::Cancelled),
            _ => Step::Going(self.catch_up(context, turn, &status).await?),
        })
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
        events.extend(catch_up::events(turn, rounds.clone(), Reach::Running));
        let request =
            is_asking.then(|| approvals::recovered(&turn.after(&events), &rounds, status));
        events.extend(request.map(TurnEvent::ApprovalRequested));
        Ok(events)
    }

    /// Without an id there is no status: the run is over once it has answered, or nothing runs.
    async fn poll_without_id(
        &mut self,
        context: &Context,
        turn: &Turn,
    ) -> Result<Step, AgentError> {
        let may_be_running = match context.kind {
            // A completion ends with its connection.
            TransportKind::Completions => false,
            // The agent leaves these out of its count, so only the rows can tell.
            TransportKind::Sessions => true,
            _ => health::has_active_runs(&context.server.client).await?,
        };
        let (rows, after_row) = (context.rows().await?, context.position.baseline.after_row);
        let rounds = rows.rounds(after_row, &context.prompt);
        if rows.last_id() != self.blind_progress.0 {
            self.blind_progress = (rows.last_id(), Instant::now());
        }
        let patience = match rows.last_id() > after_row {
            true => context.server.read_timeout(),
            false => PROMPT_GRACE.min(context.server.read_timeout()),
        };
        let has_answered = rounds.last().is_some_and(|round| round.is_answer);
        let has_stalled = self.blind_progress.1.elapsed() > patience;
        Ok(match may_be_running && !has_answered && !has_stalled {
            true => Step::Going(catch_up::events(turn, rounds, Reach::Running)),
            false => Step::Ended(Ended::Forgotten),
        })
    }
}
