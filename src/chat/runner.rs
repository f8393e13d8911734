//! The task that owns one turn. Events, answers and stops all pass through it, one at a time, so
//! the first answer to a request wins.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::allowance::Allowance;
use super::handoff::{Handoff, hand_off};
use super::live::Command;
use super::recorder::{Recorder, until_it_works};
use super::{Answer, Chat, LiveTurn};
use crate::agent::{AgentError, Delivery, End, Progress, Run};
use crate::model::{
    Answerer, Approval, ApprovalId, Choice, Error, Failure, Outcome, QuestionId, Resolution,
    Response, Result, TurnEvent, Verdict, locked,
};

/// The agent forgets a stop that arrives while it is still setting the turn up.
const STOP_REPEAT: Duration = Duration::from_secs(1);
const STOP_DEADLINE: Duration = Duration::from_secs(30);

pub struct Runner {
    recorder: Recorder,
    commands: mpsc::Receiver<Command>,
    stopping_since: Option<Instant>,
    next_stop: Instant,
}

impl Runner {
    pub fn new(chat: Chat, live: Arc<LiveTurn>, commands: mpsc::Receiver<Command>) -> Self {
        Self {
            recorder: Recorder::new(chat, live),
            stopping_since: None,
            next_stop: Instant::now(),
            commands,
        }
    }

    pub async fn run(mut self) {
        let abandoned = self.recorder.live.released.clone();
        let shutdown = self.recorder.chat.0.shutdown.clone();
        let work = async {
            match hand_off(&mut self.recorder, &mut self.commands).await {
                Handoff::Running(mut run) => {
                    shutdown.run_until_cancelled(self.follow(&mut *run)).await;
                }
                Handoff::Ended(outcome) => self.recorder.finish(Vec::new(), outcome.into()).await,
                Handoff::Postponed => {}
            }
        };
        let work = AssertUnwindSafe(work).catch_unwind();
        if let Some(Err(_)) = abandoned.run_until_cancelled(work).await {
            // Left open, the turn would refuse every later message in its chat.
            let failure =
                Failure::interrupted("This server hit an internal error, which its log has.");
            self.recorder
                .finish(Vec::new(), Outcome::Failed(failure).into())
                .await;
        }
    }

    async fn follow(&mut self, run: &mut dyn Run) {
        self.stopping_since = self.recorder.turn().stopping.then(Instant::now);
        let mut allowance = Allowance::default();
        loop {
            let progress = tokio::select! {
                biased;
                Some(command) = self.commands.recv(), if run.takes_commands() => {
                    self.obey(run, command).await;
                    continue;
                }
                () = sleep_until(self.next_stop), if self.stopping_since.is_some() => self.press_stop(run).await,
                () = run.ready() => run.advance(self.recorder.turn()).await,
            };
            if !allowance.admits(&progress.events) {
                return self.cut_off(run).await;
            }
            if let Some(end) = progress.end {
                return self.recorder.finish(progress.events, end).await;
            }
            self.record(run, progress.events).await;
        }
    }

    /// Ends a turn that has grown too large, and keeps what it had until now.
    async fn cut_off(&mut self, run: &mut dyn Run) {
        let _ = timeout(STOP_DEADLINE, run.stop()).await;
        let failure = AgentError::too_large().to_failure();
        self.recorder
            .finish(Vec::new(), Outcome::Failed(failure).into())
            .await;
    }

    async fn obey(&mut self, run: &mut dyn Run, command: Command) {
        match command {
            Command::Stop if self.stopping_since.is_some() => {}
            Command::Stop => {
                let mut events = vec![TurnEvent::StopRequested];
                events.extend(self.recorder.turn().lapse_approvals(Verdict::Withdrawn));
                events.extend(self.recorder.turn().lapse_questions());
                self.recorder.record(events).await;
                self.stopping_since = Some(Instant::now());
            }
            Command::Answer {
                approval,
                choice,
                by,
                reply,
            } => {
                let _ = reply.send(self.answer(run, &approval, choice, &by).await);
            }
            Command::Respond {
                question,
                response,
                reply,
            } => {
                let _ = reply.send(self.respond(run, question, &response).await);
            }
            Command::Steer { id, text, reply } => {
                let _ =
                    reply.send(self.stopping_since.is_none() && run.steer(id, text).await.is_ok());
            }
        }
    }

    async fn press_stop(&mut self, run: &mut dyn Run) -> Progress {
        let left = STOP_DEADLINE.saturating_sub(
            self.stopping_since
                .map_or(Duration::ZERO, |at| at.elapsed()),
        );
        if left.is_zero() {
            let failure = Failure::interrupted(
                "The agent did not confirm the stop, so it may still be working.",
            );
            return Progress {
                events: Vec::new(),
                end: Some(End::from(Outcome::Failed(failure))),
            };
        }
        if let Ok(Err(error)) = timeout(left, run.stop()).await {
            tracing::debug!("the stop was not taken: {error}");
        }
        self.next_stop = Instant::now() + STOP_REPEAT;
        Progress::default()
    }

    /// Records the events, except that a request that the user has allowed in advance is not shown.
    async fn record(&mut self, run: &mut dyn Run, mut events: Vec<TurnEvent>) {
        let is_request = |event: &mut TurnEvent| matches!(event, TurnEvent::ApprovalRequested(_));
        let request = events.pop_if(is_request);
        self.recorder.record(events).await;
        let Some(TurnEvent::ApprovalRequested(approval)) = request else {
            return;
        };
        let delivery = match self.standing_permission(&approval).await {
            Some(verdict) => run
                .answer(&approval, Choice::Once)
                .await
                .ok()
                .zip(Some(verdict)),
            None => None,
        };
        let (chat, id) = (self.recorder.chat.clone(), approval.id.clone());
        let skipper = locked(&chat.0.skipping_approvals)
            .get(&self.recorder.live.record.session_id)
            .cloned();
        let event = match delivery {
            Some((Delivery::Delivered, verdict)) => TurnEvent::DecidedUnasked(approval, verdict),
            Some((Delivery::Lapsed, _)) if approval.is_guess => return,
            _ => TurnEvent::ApprovalRequested(approval),
        };
        self.recorder.record(vec![event]).await;
        if let Some(by) = skipper {
            until_it_works(|| chat.0.store.note_answerer(&id, &by)).await;
        }
    }

    async fn respond(
        &mut self,
        run: &mut dyn Run,
        id: QuestionId,
        response: &Response,
    ) -> Result<Answer> {
        let Some(question) = self
            .recorder
            .turn()
            .questions
            .iter()
            .find(|question| question.id == id)
        else {
            return Ok(Answer::NothingWaiting);
        };
        let (resolution, answer) =
            match run.respond(question, response).await.map_err(unconfirmed)? {
                Delivery::Delivered => (question.resolution(response), Answer::Accepted),
                Delivery::Lapsed => (Resolution::Unanswered, Answer::NothingWaiting),
            };
        self.recorder
            .record(vec![TurnEvent::QuestionSettled(id, resolution)])
            .await;
        Ok(answer)
    }

    async fn standing_permission(&self, approval: &Approval) -> Option<Verdict> {
        let (turn, chat) = (self.recorder.turn(), &self.recorder.chat);
        let session_id = &self.recorder.live.record.session_id;
        // An answer goes to the oldest request, so it cannot skip past one that waits.
        if !turn.approvals.is_empty() || turn.stopping || !approval.choices.contains(&Choice::Once)
        {
            return None;
        }
        if chat.skips_approvals(session_id) {
            return Some(Verdict::Skipped);
        }
        let is_granted = approval.choices.contains(&Choice::Session)
            && chat
                .0
                .store
                .is_granted(session_id, &approval.patterns)
                .await
                .unwrap_or(false);
        is_granted.then_some(Verdict::AlreadyAllowed)
    }

    async fn answer(
        &mut self,
        run: &mut dyn Run,
        id: &ApprovalId,
        choice: Choice,
        by: &Answerer,
    ) -> Result<Answer> {
        let approval = match self.recorder.turn().approvals.first() {
            Some(oldest) if oldest.id == *id => oldest.clone(),
            Some(_) => return Ok(Answer::AnotherWaiting),
            None => return Ok(Answer::NothingWaiting),
        };
        if !approval.choices.contains(&choice) {
            let name = choice.as_str();
            return Err(Error::Invalid(format!(
                "Invalid choice: this request does not offer {name}"
            )));
        }
        // Taken now, so that the answer below does not count as one that might have arrived.
        let lapse = vec![TurnEvent::ApprovalSettled(
            id.clone(),
            approval.lapsed(Verdict::Expired),
        )];
        let store = &self.recorder.chat.0.store;
        until_it_works(|| store.note_answerer(id, by)).await;
        self.recorder
            .record(vec![TurnEvent::ApprovalAnswering(id.clone(), choice)])
            .await;
        let (events, answer) = match run.answer(&approval, choice).await {
            Ok(Delivery::Delivered) => (
                vec![TurnEvent::ApprovalSettled(
                    id.clone(),
                    Verdict::Answered(choice),
                )],
                Answer::Accepted,
            ),
            Ok(Delivery::Lapsed) => (lapse, Answer::NothingWaiting),
            Err(error) => return Err(unconfirmed(error)),
        };
        self.recorder.record(events).await;
        Ok(answer)
    }
}

fn unconfirmed(error: AgentError) -> Error {
    Error::AgentUnavailable(format!(
        "The agent did not confirm the answer ({error}). Try again."
    ))
}
