//! Following one turn through its session's mailbox.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use super::events::{Completion, Event, ToolEnd};
use super::session::Lease;
use super::transport::Position;
use super::{Gateway, requests, socket};
use crate::agent::approvals::{self, SoleRequest};
use crate::agent::key_mask::KeyMask;
use crate::agent::rows::{Round, Rows};
use crate::agent::{AgentError, Bookmark, Delivery, Progress, Prompt, Run, catch_up};
use crate::model::{
    Approval, Choice, Question, QueueId, Response, SessionId, TransportKind, Turn, TurnEvent, Wait,
};

/// No event comes if a stop lands before the turn begins, or if another client takes the session.
pub const QUIET_CHECK: Duration = Duration::from_secs(2);
const REJOIN_GRACE: Duration = Duration::from_secs(4);
const MAX_GROUP_BYTES: usize = 64 << 10;

pub struct GatewayRun {
    pub(super) gateway: Arc<Gateway>,
    pub(super) chat: SessionId,
    pub(super) profile: String,
    pub(super) prompt: String,
    pub(super) position: Position,
    /// `None` until it is found again.
    pub(super) session: Option<Lease>,
    pub(super) next_check: Instant,
    pub(super) last_contact: Instant,
    pub(super) requests: SoleRequest,
    /// Calls that were read from the store, whose events may still come.
    pub(super) caught_up: Vec<String>,
    /// The live text could not be lined up with ours, so the rest of this step comes from the store.
    pub(super) skips_text: bool,
    /// Turns of the agent's own that end before ours begins.
    earlier_turns: usize,
    /// Our prompt found the agent busy, so the first interruption is not ours.
    may_have_interrupted: bool,
    /// Each with the number of unread tool results that came before it.
    steering: Vec<(QueueId, String, usize)>,
    text_mask: KeyMask,
    reasoning_mask: KeyMask,
}

impl GatewayRun {
    pub fn new(gateway: Arc<Gateway>, prompt: &Prompt, position: Position) -> Self {
        let mask = KeyMask::new(gateway.config.secrets());
        Self {
            chat: prompt.session_id.clone(),
            profile: prompt.profile.clone(),
            prompt: prompt.text.clone(),
            position,
            session: None,
            next_check: Instant::now(),
            last_contact: Instant::now(),
            requests: SoleRequest::new(gateway.config.approval_timeout),
            caught_up: Vec::new(),
            skips_text: false,
            earlier_turns: 0,
            may_have_interrupted: false,
            steering: Vec::new(),
            text_mask: mask.clone(),
            reasoning_mask: mask,
            gateway,
        }
    }

    /// Takes up a prompt that the agent has just accepted.
    pub async fn follow(&mut self, session: Lease, earlier_turns: usize, was_busy: bool) {
        self.session = Some(session);
        self.earlier_turns = earlier_turns;
        self.may_have_interrupted = was_busy && earlier_turns == 0;
        self.next_check = Instant::now() + QUIET_CHECK;
        if self.position.seed_rows > 0 {
            let _ = self.rows().await;
        }
    }

    pub(super) async fn rows(&mut self) -> Result<Rows, AgentError> {
        let rows = self
            .gateway
            .rows(&self.profile, &self.position.baseline.copy_id)
            .await?;
        if let Some(end_of_seed) = rows.id_after(self.position.seed_rows) {
            (self.position.baseline.after_row, self.position.seed_rows) = (end_of_seed, 0);
        }
        Ok(rows)
    }

    pub(super) async fn rounds(&mut self) -> Result<Vec<Round>, AgentError> {
        Ok(self
            .rows()
            .await?
            .rounds(self.position.baseline.after_row, &self.prompt))
    }

    fn session(&self) -> Result<&Lease, AgentError> {
        self.session.as_ref().ok_or_else(socket::closed)
    }

    async fn step(&mut self, session: &Lease, turn: &Turn) -> Progress {
        let words = self.take_words(session);
        if !words.is_empty() {
            self.next_check = Instant::now() + QUIET_CHECK;
            let has_resumed = turn.waiting == Some(Wait::Compressing);
            return [
                Vec::from_iter(has_resumed.then_some(TurnEvent::Waiting(None))),
                words,
            ]
            .concat()
            .into();
        }
        let event = session.mailbox.unread().pop_front();
        match event {
            Some(event) => self.handle(session, turn, event).await,
            None if session.socket.closed.is_cancelled() => {
                self.lose_session();
                Progress::default()
            }
            None if self.requests.has_expired() => self
                .requests
                .close(turn, requests::deny_all(session))
                .await
                .into(),
            None if self.next_check <= Instant::now() => {
                self.check_still_running(session, turn).await
            }
            None => Progress::default(),
        }
    }

    fn lose_session(&mut self) {
        self.session = None;
        (self.next_check, self.last_contact) = (Instant::now(), Instant::now());
        // The agent's snapshot will repeat what was held back, and cannot say what became of the rest.
        self.text_mask.flush();
        self.earlier_turns = 0;
        self.steering.clear();
    }

    /// All the text and reasoning that has already arrived: what piled up during one commit forms the next.
    fn take_words(&mut self, session: &Lease) -> Vec<TurnEvent> {
        let (mut reasoning, mut text) = (String::new(), String::new());
        let mut unread = session.mailbox.unread();
        while reasoning.len() + text.len() < MAX_GROUP_BYTES {
            match unread.front() {
                Some(Event::Reasoning(piece)) => reasoning += &self.reasoning_mask.push(piece),
                Some(Event::Text(piece)) => {
                    reasoning += &self.reasoning_mask.flush();
                    text += &self
                        .text_mask
                        .push(if self.skips_text { "" } else { piece });
                }
                Some(_) => {
                    reasoning += &self.reasoning_mask.flush();
                    text += &self.text_mask.flush();
                    break;
                }
                None => break,
            }
            unread.pop_front();
        }
        let reasoning = (!reasoning.is_empty()).then_some(TurnEvent::Reasoning(reasoning));
        reasoning
            .into_iter()
            .chain((!text.is_empty()).then_some(TurnEvent::Text(text)))
            .collect()
    }

    async fn handle(&mut self, session: &Lease, turn: &Turn, event: Event) -> Progress {
        self.next_check = Instant::now() + QUIET_CHECK;
        let events = match event {
            Event::Start | Event::Text(_) | Event::Reasoning(_) => Vec::new(),
            Event::Compressing => vec![TurnEvent::Waiting(Some(Wait::Compressing))],
            Event::ToolStart { id, .. } if self.caught_up.contains(&id) => Vec::new(),
            Event::ToolStart { name, label, .. } => {
                self.skips_text = false;
                let mut events = Vec::from_iter(turn.waiting.map(|_| TurnEvent::Waiting(None)));
                events.extend(catch_up::tool_started(
                    turn,
                    self.rounds().await.unwrap_or_default(),
                    name,
                    label,
                ));
                events
            }
            Event::ToolEnd(end) => self.tool_ended(session, turn, end).await,
            Event::Approval(request, id) => {
                requests::approval(&mut self.requests, session, turn, request, id).await
            }
            Event::Question(kind, parts, mark) => requests::question(turn, kind, parts, Some(mark)),
            Event::Withdrawn(mark) => requests::withdrawn(turn, &mark),
            Event::End(completion) if self.is_ours(&completion, turn) => {
                return self.conclude(turn, Some(completion)).await;
            }
            Event::End(_) => {
                let parting = turn
                    .reply
                    .open_step()
                    .map(|_| TurnEvent::Text("\n\n".to_owned()));
                [
                    approvals::lapse(turn),
                    turn.lapse_questions(),
                    Vec::from_iter(parting),
                ]
                .concat()
            }
        };
        events.into()
    }

    fn is_ours(&mut self, completion: &Completion, turn: &Turn) -> bool {
        let is_cut_off_by_us =
            std::mem::take(&mut self.may_have_interrupted) && completion.status == "interrupted";
        let is_earlier = self.earlier_turns > 0 || is_cut_off_by_us;
        self.earlier_turns = self.earlier_turns.saturating_sub(1);
        // A stop also withdraws our prompt from behind the agent's own turn.
        !is_earlier || turn.stopping
    }

    async fn tool_ended(&mut self, session: &Lease, turn: &Turn, end: ToolEnd) -> Vec<TurnEvent> {
        let mut events = Vec::new();
        // A later agent withdraws its requests itself.
        if !session.socket.is_later() {
            events = self
                .requests
                .tool_ended(turn, requests::deny_all(session))
                .await;
            if turn.reply.running_calls().count() <= 1 {
                events.extend(turn.lapse_questions());
            }
        }
        let running = || turn.reply.running_calls();
        let is_known = self.caught_up.contains(&end.tool_id);
        self.caught_up.retain(|id| *id != end.tool_id);
        let by_name = || running().find(|call| call.name == end.name && !is_known);
        if let Some(call) = running()
            .find(|call| call.id == end.tool_id)
            .or_else(by_name)
        {
            let mut call = call.clone();
            call.arguments = end.arguments.unwrap_or(call.arguments);
            events.push(TurnEvent::ToolFinished(call, end.result));
        }
        // The agent adds waiting steering to each tool result.
        let read = self
            .steering
            .extract_if(.., |(.., results_before)| *results_before == 0);
        events.extend(read.map(|(id, text, _)| TurnEvent::Steered(id, text)));
        self.steering
            .iter_mut()
            .for_each(|(.., results_before)| *results_before -= 1);
        events
    }
}

impl Run for GatewayRun {
    fn bookmark(&self) -> Bookmark {
        Bookmark::new(TransportKind::Gateway, &self.position)
    }

    fn takes_commands(&self) -> bool {
        self.session.is_some() || self.last_contact.elapsed() > REJOIN_GRACE
    }

    fn ready(&mut self) -> BoxFuture<'_, ()> {
        async move {
            let Some(session) = &self.session else {
                return sleep_until(self.next_check).await;
            };
            let wake_at = self
                .requests
                .nested_expiry
                .map_or(self.next_check, |at| at.min(self.next_check));
            tokio::select! {
                () = session.mailbox.has_mail() => {}
                () = session.socket.closed.cancelled() => {}
                () = sleep_until(wake_at) => {}
            }
        }
        .boxed()
    }

    fn advance<'a>(&'a mut self, turn: &'a Turn) -> BoxFuture<'a, Progress> {
        async move {
            match self.session.as_ref().map(|session| session.lease()) {
                Some(session) => self.step(&session, turn).await,
                None => self.rejoin(turn).await,
            }
        }
        .boxed()
    }

    fn answer<'a>(
        &'a mut self,
        approval: &'a Approval,
        choice: Choice,
    ) -> BoxFuture<'a, Result<Delivery, AgentError>> {
        async move {
            let delivery = requests::answer(self.session()?, approval, choice).await?;
            if delivery == Delivery::Delivered {
                self.requests.note_delivery();
            }
            Ok(delivery)
        }
        .boxed()
    }

    fn respond<'a>(
        &'a mut self,
        question: &'a Question,
        response: &'a Response,
    ) -> BoxFuture<'a, Result<Delivery, AgentError>> {
        async move { requests::respond(self.session()?, question, response).await }.boxed()
    }

    fn stop(&mut self) -> BoxFuture<'_, Result<(), AgentError>> {
        async move {
            let session = self.session()?;
            // Past our turn's end, it would hit one of the agent's own.
            if !session.mailbox.has_ending() {
                session.call("session.interrupt", json!({})).await?;
            }
            Ok(())
        }
        .boxed()
    }

    fn steer(&mut self, id: QueueId, text: String) -> BoxFuture<'_, Result<(), AgentError>> {
        async move {
            let session = self.session()?;
            let has_ended = || session.mailbox.has_ending();
            if has_ended()
                || session
                    .call("session.steer", json!({ "text": text }))
                    .await?["status"]
                    != "queued"
            {
                return Err(AgentError::NotFound);
            }
            let results_before = session
                .mailbox
                .unread()
                .iter()
                .filter(|event| matches!(event, Event::ToolEnd(_)))
                .count();
            self.steering.push((id, text, results_before));
            Ok(())
        }
        .boxed()
    }
}
