//! Finding a turn again after the socket, or this server, was lost.
//!
//! Resuming gives all of the turn's text so far, and events from that point on. Tools come from the
//! agent's store, but only as far as that text reaches, so that nothing is missed or repeated.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;

use super::events::{Event, Mark, clarify_parts};
use super::requests;
use super::run::GatewayRun;
use super::session::{Lease, Snapshot};
use super::transport::unread_turns;
use crate::agent::catch_up::{self, Overlap, Reach, overlap};
use crate::agent::rows::Round;
use crate::agent::{AgentError, Progress, approvals, conclusion};
use crate::model::{Approval, Choice, QuestionKind, ToolCall, Turn, TurnEvent, Wait, now};

const RETRY_INTERVAL: Duration = Duration::from_millis(200);
const GUESS: &str = "this command began while the connection was down, so the agent may be waiting \
    for approval. If it is not, answering changes nothing";

impl GatewayRun {
    pub(super) async fn rejoin(&mut self, turn: &Turn) -> Progress {
        let error = match self.attach(turn).await {
            Ok(progress) => return progress,
            Err(AgentError::NotFound) => return self.conclude(turn, None).await,
            Err(error) => error,
        };
        self.next_check = Instant::now() + RETRY_INTERVAL;
        let silence = self.last_contact.elapsed();
        let mut verdict =
            conclusion::out_of_contact(turn, &error, silence, self.gateway.config.read_timeout);
        // At start-up the socket is only a moment behind.
        if verdict.end.is_none()
            && turn.waiting != Some(Wait::AgentLost)
            && silence > RETRY_INTERVAL * 5
        {
            verdict
                .events
                .push(TurnEvent::Waiting(Some(Wait::AgentLost)));
        }
        verdict
    }

    async fn attach(&mut self, turn: &Turn) -> Result<Progress, AgentError> {
        let id = &self.position.baseline.copy_id;
        let session = match self
            .gateway
            .live(&self.chat)
            .filter(|live| live.stored_id == *id)
        {
            Some(live) => live,
            // Loading it afresh would pass off a session without its unstored parts as the one that ran.
            None if !self.gateway.is_live(&self.profile, id).await? => {
                return Err(AgentError::NotFound);
            }
            None => {
                let session = self.gateway.resume(&self.chat, &self.profile, id).await?;
                session.state().was_unwatched = true;
                session
            }
        };
        let mut rows = self.rows().await?;
        let after = self.position.baseline.after_row;
        let was_unwatched = std::mem::take(&mut session.state().was_unwatched);
        if was_unwatched && rows.end_before_next_turn(after, &self.prompt) {
            return Ok(self.conclude(turn, None).await);
        }
        let rounds = rows.rounds(after, &self.prompt);
        let has_events = unread_turns(&session) > 0;
        let missed = session.state().missed.take();
        let events = match missed {
            Some(snapshot) => self.catch_up(&session, turn, rounds, snapshot).await,
            // The agent began this turn by itself while we listened, so the mailbox has all of it.
            None if has_events && turn.reply.steps.is_empty() => {
                let mut unread = session.mailbox.unread();
                while unread
                    .pop_front()
                    .is_some_and(|event| !matches!(event, Event::Start))
                {}
                Vec::new()
            }
            None => return Ok(self.conclude(turn, None).await),
        };
        self.session = Some(session);
        Ok(events.into())
    }

    async fn catch_up(
        &mut self,
        session: &Lease,
        turn: &Turn,
        mut rounds: Vec<Round>,
        snapshot: Snapshot,
    ) -> Vec<TurnEvent> {
        let written = snapshot.inflight["assistant"].as_str().unwrap_or_default();
        rounds.truncate(rounds_within(&rounds, written, session));
        let mut events = catch_up::events(turn, rounds.clone(), Reach::Running);
        self.caught_up = events
            .iter()
            .filter_map(|event| match event {
                TurnEvent::ToolStarted(call) | TurnEvent::ToolMissed(call) => Some(call.id.clone()),
                _ => None,
            })
            .collect();
        let caught_up = turn.after(&events);
        let shown: String = caught_up.reply.texts().collect();
        self.skips_text = false;
        match overlap(&shown, written) {
            Overlap::Stored("") => {
                // Only white space can be missing.
                let (ours, theirs) = (
                    &shown[shown.trim_end().len()..],
                    &written[written.trim_end().len()..],
                );
                let space = theirs.strip_prefix(ours).filter(|space| !space.is_empty());
                events.extend(space.map(|space| TurnEvent::Text(space.to_owned())));
            }
            Overlap::Stored(rest) => events.push(TurnEvent::Text(rest.to_owned())),
            Overlap::Streamed(_) | Overlap::None => self.skips_text = true,
        }
        let wait = self.skips_text.then_some(Wait::CatchingUp);
        events.extend((turn.waiting != wait).then_some(TurnEvent::Waiting(wait)));
        events.extend(match session.socket.is_later() {
            true => reopen_requests(session, turn, &snapshot.open_requests),
            false => {
                self.infer_requests(session, turn, &caught_up, &rounds, &snapshot)
                    .await
            }
        });
        events
    }

    /// 0.19.0 does not repeat what it is waiting for.
    async fn infer_requests(
        &mut self,
        session: &Lease,
        before: &Turn,
        turn: &Turn,
        rounds: &[Round],
        snapshot: &Snapshot,
    ) -> Vec<TurnEvent> {
        let running = turn.reply.running_calls().next();
        let is_same_call = running.is_some_and(|call| {
            before
                .reply
                .running_calls()
                .any(|known| known.id == call.id)
        });
        let still_waits = |approval: &Approval| {
            running.is_some_and(|call| {
                // A script that was allowed may since have asked on behalf of a command.
                approval.mark == json!(Mark::Oldest(Some(call.id.clone())))
                    && (approval.answering.is_none() || call.name == "terminal")
            })
        };
        let mut events = match turn.approvals.first() {
            Some(approval) if still_waits(approval) => Vec::new(),
            Some(_) if is_same_call => self.requests.close(turn, requests::deny_all(session)).await,
            _ => approvals::lapse(turn),
        };
        if snapshot.status != "waiting" || !is_same_call {
            events.extend(turn.lapse_questions());
        }
        let turn = turn.after(&events);
        let has_news = !session.mailbox.unread().is_empty();
        match running.filter(|_| !has_news && !turn.stopping) {
            Some(call)
                if call.name == "clarify"
                    && snapshot.status == "waiting"
                    && turn.questions.is_empty() =>
            {
                let parts = clarify_parts(&call.named_arguments().into());
                events.extend(requests::question(
                    &turn,
                    QuestionKind::Clarify,
                    parts,
                    None,
                ));
            }
            Some(call) if !is_same_call && snapshot.status != "waiting" => {
                events.extend(guessed_approval(rounds, call));
            }
            _ => {}
        }
        events
    }
}

/// For a call that began unseen, if it is one that could be allowed.
fn guessed_approval(rounds: &[Round], call: &ToolCall) -> Option<TurnEvent> {
    let mark = json!(Mark::Oldest(Some(call.id.clone())));
    let approval = Approval {
        description: GUESS.to_owned(),
        is_guess: true,
        ..approvals::recovered(rounds, mark, now())
    };
    approval
        .choices
        .contains(&Choice::Once)
        .then_some(TurnEvent::ApprovalRequested(approval))
}

/// How many rounds had ended by the snapshot. The others are still in the mailbox.
fn rounds_within(rounds: &[Round], written: &str, session: &Lease) -> usize {
    let unread = session.mailbox.unread();
    let is_announced = |id: &String| {
        unread
            .iter()
            .any(|event| matches!(event, Event::ToolStart { id: started, .. } if started == id))
    };
    let mut stored = String::new();
    let is_within = |round: &&Round| {
        stored += &round.text;
        let is_ahead =
            matches!(overlap(written, &stored), Overlap::Stored(rest) if !rest.is_empty());
        !is_ahead
            && !round
                .calls
                .first()
                .is_some_and(|(call, _)| is_announced(&call.id))
    };
    rounds.iter().take_while(is_within).count()
}

/// Closes what a later agent no longer lists, and has the rest read again.
fn reopen_requests(session: &Lease, turn: &Turn, open: &[Value]) -> Vec<TurnEvent> {
    for event in open.iter().rev().filter_map(Event::from_request) {
        session.mailbox.unread().push_front(event);
    }
    let ours = turn.approvals.iter().map(|approval| &approval.mark);
    let ours = ours.chain(
        turn.questions
            .iter()
            .filter_map(|question| question.mark.as_ref()),
    );
    let gone = ours.filter(|mark| {
        !open
            .iter()
            .any(|request| **mark == json!(Mark::Request(request["id"].clone())))
    });
    gone.filter_map(requests::read_mark)
        .flat_map(|mark| requests::withdrawn(turn, &mark))
        .collect()
}
