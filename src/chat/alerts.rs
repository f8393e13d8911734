//! Telling whoever listens that the user is wanted.

use std::sync::Mutex;

use tokio::sync::broadcast;

use super::Chat;
use crate::model::{Alert, AlertKind, Outcome, SessionId, Turn, locked, text};
use crate::store::SideKind;

/// A listener that is further behind than this misses the oldest.
const BACKLOG: usize = 256;
const MAX_REPLY_LENGTH: usize = 2_000;

pub(super) struct Alerts {
    sender: broadcast::Sender<Alert>,
    /// Turns are picked up before anyone can listen, so the first listener gets what they raised.
    first: Mutex<Option<broadcast::Receiver<Alert>>>,
}

impl Default for Alerts {
    fn default() -> Self {
        let (sender, first) = broadcast::channel(BACKLOG);
        Self {
            sender,
            first: Mutex::new(Some(first)),
        }
    }
}

impl Chat {
    pub fn alerts(&self) -> broadcast::Receiver<Alert> {
        let Alerts { sender, first } = &self.0.alerts;
        locked(first).take().unwrap_or_else(|| sender.subscribe())
    }

    /// Call it after the commit. It never blocks.
    pub(super) fn raise(&self, alert: Alert) {
        let _ = self.0.alerts.sender.send(alert);
    }

    /// A background task's end is news of the chat that it ran beside. A side question's is none.
    pub(super) async fn raise_in(&self, id: &SessionId, kind: AlertKind, text: String) {
        let Ok(session) = self.session(id).await else {
            return;
        };
        let (kind, chat) = match session.side_of.filter(|_| !kind.is_request()) {
            None => (kind, session.id),
            Some(parent) if !self.is_task_of(&parent, id).await => return,
            Some(parent) if kind == AlertKind::Reply => (AlertKind::Job, parent),
            Some(parent) => (AlertKind::JobFailure, parent),
        };
        self.raise(Alert {
            kind,
            chat: Some(chat),
            title: session.title.as_str().to_owned(),
            text,
        });
    }

    async fn is_task_of(&self, parent: &SessionId, id: &SessionId) -> bool {
        let sides = self.sides(parent).await.unwrap_or_default();
        sides
            .iter()
            .any(|side| side.id == *id && side.kind == SideKind::Task)
    }
}

/// The requests that can be answered now. Those behind them wait their turn.
pub(super) fn open_requests(turn: &Turn) -> Vec<(AlertKind, String)> {
    let approval = (turn.approvals.first())
        .map(|first| (AlertKind::Approval(first.id.clone()), first.command.clone()));
    let question =
        (turn.questions.first()).map(|first| (AlertKind::Question(first.id.clone()), first.text()));
    approval.into_iter().chain(question).collect()
}

/// A stop is the user's own doing, and with a queued message up next the agent is not done.
pub(super) fn outcome(turn: &Turn, has_next: bool) -> Option<(AlertKind, String)> {
    match &turn.reply.ending.as_ref()?.outcome {
        Outcome::Failed(failure) => Some((AlertKind::Failure, failure.message.clone())),
        Outcome::Completed if !has_next => {
            let last = turn.reply.texts().next_back().unwrap_or_default();
            Some((
                AlertKind::Reply,
                text::head(last, MAX_REPLY_LENGTH).to_owned(),
            ))
        }
        Outcome::Completed | Outcome::Stopped => None,
    }
}
