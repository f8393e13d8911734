//! Writes a turn down: commit first, announce second.

use std::sync::Arc;
use std::time::Duration;

use super::{Chat, LiveTurn};
use crate::agent::End;
use crate::model::{
    Ending, Failure, FailureKind, Outcome, Result, Turn, TurnEvent, Verdict, locked, now,
};
use crate::store::Finish;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Recorder {
    pub chat: Chat,
    pub live: Arc<LiveTurn>,
    /// The task's own copy, which it can hold across awaits.
    turn: Turn,
}

impl Recorder {
    pub fn new(chat: Chat, live: Arc<LiveTurn>) -> Self {
        let turn = live.read(Turn::clone);
        Self { chat, live, turn }
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub async fn record(&mut self, events: Vec<TurnEvent>) {
        if !events.is_empty() {
            self.commit(events, None).await;
        }
    }

    /// Stores the last events, the reply's messages and the ending in one transaction.
    pub async fn finish(&mut self, last_events: Vec<TurnEvent>, end: End) {
        let mut events = self.turn.lapse_approvals(match end.outcome {
            Outcome::Completed => Verdict::Expired,
            _ => Verdict::Withdrawn,
        });
        events.extend(last_events);
        let mut last = self.turn.clone();
        events.iter().for_each(|event| last.apply(event));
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
            self.chat.0.recheck_health.notify_one();
        }
        let has_completed = outcome == Outcome::Completed;
        let ended = TurnEvent::Ended(Ending {
            outcome,
            seconds: (now() - self.live.record.started_at).max(0.0),
            usage: end.usage.clone(),
        });
        last.apply(&ended);
        events.push(ended);
        let finish = Finish {
            messages: last.reply.to_messages(now()),
            usage: end.usage,
            has_completed,
            condensed: end.condensed,
        };
        self.commit(events, Some(finish)).await;
        *locked(&self.chat.0.last_finished_at) = Some(now());
    }

    async fn commit(&mut self, events: Vec<TurnEvent>, finish: Option<Finish>) {
        let (store, record, seq) = (&self.chat.0.store, &self.live.record, self.turn.seq);
        let next =
            until_it_works(|| store.append_events(record, seq, events.clone(), finish.clone()))
                .await;
        events.iter().for_each(|event| self.turn.apply(event));
        self.live
            .state
            .send_modify(|turn| events.iter().for_each(|event| turn.apply(event)));
        let marks_the_row = |event: &TurnEvent| {
            matches!(
                event,
                TurnEvent::ApprovalRequested(_) | TurnEvent::ApprovalSettled(..)
            )
        };
        if events.iter().any(marks_the_row) {
            self.chat.announce();
        }
        if let Some(next) = next {
            self.chat.launch(next, Turn::default());
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        locked(&self.chat.0.live).remove(&self.live.record.id);
        self.live.released.cancel();
        self.chat.announce();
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
