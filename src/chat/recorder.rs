//! Writes a turn down: commit first, announce second.

use std::sync::Arc;
use std::time::Duration;

use super::remarks::Remarks;
use super::{Chat, LiveTurn, alerts};
use crate::agent::End;
use crate::model::{
    Ending, Failure, FailureKind, Outcome, RecallSource, Remark, Result, Timing, Turn, TurnEvent,
    Verdict, locked, now,
};
use crate::store::Finish;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Recorder {
    pub chat: Chat,
    pub live: Arc<LiveTurn>,
    /// The task's own copy, which it can hold across awaits.
    turn: Turn,
    timing: Timing,
    remarks: Remarks,
    /// It was picked up after a restart, so its first moments were not seen.
    is_resumed: bool,
}

impl Recorder {
    pub fn new(chat: Chat, live: Arc<LiveTurn>) -> Self {
        let turn = live.read(Turn::clone);
        Self {
            is_resumed: turn.seq > 0,
            chat,
            live,
            turn,
            timing: Timing::default(),
            remarks: Remarks::default(),
        }
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub async fn record(&mut self, events: Vec<TurnEvent>) {
        if !events.is_empty() {
            self.note_firsts(&events);
            let events = self.remarks.add_to(events, &self.turn);
            self.commit(events, None).await;
        }
    }

    /// Stores the last events, the reply's messages and the ending in one transaction.
    pub async fn finish(&mut self, last_events: Vec<TurnEvent>, end: End) {
        let mut events = self.turn.lapse_approvals(match end.outcome {
            Outcome::Completed => Verdict::Expired,
            _ => Verdict::Withdrawn,
        });
        self.note_firsts(&last_events);
        events.extend(self.turn.lapse_questions());
        events.extend(self.remarks.add_to(last_events, &self.turn));
        let mut last = self.turn.after(&events);
        let outcome = match end.outcome {
            Outcome::Completed if last.reply.steps.is_empty() => Outcome::Failed(Failure::new(
                FailureKind::NoResponse,
                "The agent finished without a reply.",
                "Retry. If it happens again, the agent's log has the reason.",
            )),
            outcome => outcome,
        };
        if let Outcome::Failed(failure) = &outcome {
            tracing::warn!(details = failure.details, "{}", failure.message);
            self.chat.0.agent.recheck();
        }
        let has_failed = matches!(outcome, Outcome::Failed(_));
        let has_completed = outcome == Outcome::Completed;
        let seconds = self.seconds();
        // Whatever changed during a turn without tools was someone else's doing.
        let changes = match last.reply.tools().count() {
            0 => None,
            _ => self.chat.note_files_after(&self.live.record).await,
        };
        let ending = Ending {
            outcome,
            seconds,
            changes,
            usage: end.usage.clone(),
            timing: Timing {
                transport: self.live.transport(),
                in_tools: last
                    .reply
                    .tools()
                    .filter_map(|tool| tool.result.as_ref()?.seconds)
                    .sum(),
                ..self.timing.clone()
            },
            warnings: last.warnings.clone(),
            recall: last
                .recall
                .clone()
                .filter(|recall| recall.source != RecallSource::None || recall.error.is_some()),
        };
        if has_completed {
            events.push(TurnEvent::Remark(Remark::Pace {
                per_second: ending.tokens_per_second(),
                usage: Some(ending.usage.clone()),
            }));
        }
        let ended = TurnEvent::Ended(ending);
        last.apply(&ended);
        events.push(ended);
        let finish = Finish {
            messages: last.reply.to_messages(now()),
            usage: end.usage,
            has_completed,
            condensed: end.condensed,
            copied_to: end.copied_to.filter(|_| !has_failed),
        };
        self.commit(events, Some(finish)).await;
        self.chat.release_snapshot(&self.live.record.id);
        self.chat
            .look_after_reply(&self.live.record.session_id, &last.reply);
        *locked(&self.chat.0.last_finished_at) = Some(now());
    }

    fn seconds(&self) -> f64 {
        (now() - self.live.record.started_at).max(0.0)
    }

    fn note_firsts(&mut self, events: &[TurnEvent]) {
        let seconds = self.seconds();
        for event in events.iter().filter(|_| !self.is_resumed) {
            if let TurnEvent::Text(_) | TurnEvent::Reasoning(_) | TurnEvent::ToolStarted(_) = event
            {
                self.timing.first_event.get_or_insert(seconds);
            }
            if let TurnEvent::Text(_) = event {
                self.timing.first_token.get_or_insert(seconds);
            }
        }
    }

    async fn commit(&mut self, events: Vec<TurnEvent>, finish: Option<Finish>) {
        let (store, record, seq) = (&self.chat.0.store, &self.live.record, self.turn.seq);
        let next =
            until_it_works(|| store.append_events(record, seq, events.clone(), finish.clone()))
                .await;
        let known = alerts::open_requests(&self.turn);
        events.iter().for_each(|event| self.turn.apply(event));
        let shows_outside = events.iter().any(shows_outside_the_reply);
        self.live.publish(events);
        if shows_outside {
            self.chat
                .announce_list("attention", Some(&record.session_id));
        }
        let mut news = alerts::open_requests(&self.turn);
        news.retain(|request| !known.contains(request));
        news.extend(alerts::outcome(&self.turn, next.is_some()));
        if let Some(next) = next {
            self.chat.launch(next, Turn::default());
        }
        for (kind, text) in news {
            self.chat.raise_in(&record.session_id, kind, text).await;
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        locked(&self.chat.0.live).remove(&self.live.record.id);
        self.live.release();
        self.chat
            .announce_list("turn_end", Some(&self.live.record.session_id));
    }
}

fn shows_outside_the_reply(event: &TurnEvent) -> bool {
    match event {
        TurnEvent::ToolFinished(call, _) => call.name == "todo",
        TurnEvent::ApprovalRequested(_)
        | TurnEvent::ApprovalSettled(..)
        | TurnEvent::QuestionAsked(_)
        | TurnEvent::QuestionSettled(..)
        | TurnEvent::Steered(..) => true,
        _ => false,
    }
}

/// A turn outlasts a full disk: the agent keeps what we have not read, so waiting loses nothing.
pub async fn until_it_works<T, F: Future<Output = Result<T>>>(mut attempt: impl FnMut() -> F) -> T {
    let mut has_complained = false;
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(error) if !has_complained => {
                tracing::error!("the database failed, so the turn waits for it: {error:#}");
                has_complained = true;
            }
            Err(_) => {}
        }
        tokio::time::sleep(RETRY_INTERVAL).await;
    }
}
