use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use tokio::sync::{Notify, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use crate::model::{
    Answerer, ApprovalId, Choice, QuestionId, QueueId, Response, Result, TransportKind, Turn,
    TurnEvent, locked,
};
use crate::store::{Entry, TurnRecord};

const LATEST_ENTRIES: usize = 32;
const COMMAND_QUEUE: usize = 16;
/// A caller that stops a turn usually sends the next at once, so it waits this long for the end.
const STOP_WAIT: Duration = Duration::from_secs(5);

/// The handle on a running turn. Its state only ever shows what is committed.
pub struct LiveTurn {
    pub record: TurnRecord,
    shown: RwLock<Shown>,
    /// Wakes the viewers at each commit, and on release.
    news: Notify,
    /// Cancelled when the turn's task has gone, or to make it go.
    pub(super) released: CancellationToken,
    commands: mpsc::Sender<Command>,
    /// Known once the prompt is on its way.
    transport: Mutex<Option<TransportKind>>,
}

struct Shown {
    turn: Turn,
    /// The end of the journal, which spares the database a read for each viewer and token.
    latest: VecDeque<Arc<Entry>>,
}

pub(super) enum Command {
    Stop,
    Answer {
        approval: ApprovalId,
        choice: Choice,
        by: Answerer,
        reply: oneshot::Sender<Result<Answer>>,
    },
    Respond {
        question: QuestionId,
        response: Response,
        reply: oneshot::Sender<Result<Answer>>,
    },
    /// The reply says whether the agent took it.
    Steer {
        id: QueueId,
        text: String,
        reply: oneshot::Sender<bool>,
    },
}

/// What came of answering an approval or a question. Only `Accepted` reached the agent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    /// That request has expired or was answered, and nothing else waits.
    NothingWaiting,
    /// That is not the request whose turn it is.
    AnotherWaiting,
}

impl LiveTurn {
    pub(super) fn new(record: TurnRecord, turn: Turn) -> (Self, mpsc::Receiver<Command>) {
        let (commands, receiver) = mpsc::channel(COMMAND_QUEUE);
        let live = Self {
            record,
            shown: RwLock::new(Shown {
                turn,
                latest: VecDeque::new(),
            }),
            news: Notify::new(),
            released: CancellationToken::new(),
            commands,
            transport: Mutex::default(),
        };
        (live, receiver)
    }

    /// Commits wait while `look` runs, so it should only copy what it needs.
    pub fn read<T>(&self, look: impl FnOnce(&Turn) -> T) -> T {
        look(&self.shown().turn)
    }

    fn shown(&self) -> RwLockReadGuard<'_, Shown> {
        self.shown.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shows events that have been committed.
    pub(super) fn publish(&self, events: Vec<TurnEvent>) {
        let mut shown = self.shown.write().unwrap_or_else(PoisonError::into_inner);
        for event in events {
            shown.turn.apply(&event);
            if shown.latest.len() == LATEST_ENTRIES {
                shown.latest.pop_front();
            }
            let seq = shown.turn.seq;
            shown.latest.push_back(Arc::new(Entry { seq, event }));
        }
        drop(shown);
        self.news.notify_waiters();
    }

    /// `None` for a reader that is too far behind, and must read the journal.
    pub(super) fn entries_after(&self, seq: u64) -> Option<Vec<Arc<Entry>>> {
        let latest = &self.shown().latest;
        let known = seq.checked_sub(latest.front()?.seq - 1)?;
        Some(latest.iter().skip(known as usize).cloned().collect())
    }

    /// Resolves when the journal is past `seq`, or the turn is no longer run by this server.
    pub async fn passed(&self, seq: u64) {
        loop {
            // Made before the check, so that it hears of a commit that follows it.
            let news = self.news.notified();
            if self.read(|turn| turn.seq > seq) || self.is_finished() {
                return;
            }
            news.await;
        }
    }

    pub fn transport(&self) -> Option<TransportKind> {
        *locked(&self.transport)
    }

    pub(super) fn set_transport(&self, kind: Option<TransportKind>) {
        *locked(&self.transport) = kind;
    }

    pub async fn finished(&self) {
        self.released.cancelled().await;
    }

    pub fn is_finished(&self) -> bool {
        self.released.is_cancelled()
    }

    pub(super) async fn stop(&self) -> bool {
        let is_running = self.commands.send(Command::Stop).await.is_ok();
        let _ = tokio::time::timeout(STOP_WAIT, self.finished()).await;
        is_running
    }

    /// If the turn's task is still there, it goes without recording an ending.
    pub(super) fn release(&self) {
        self.released.cancel();
        self.news.notify_waiters();
    }

    pub(super) async fn answer(
        &self,
        approval: Option<ApprovalId>,
        choice: Choice,
        by: Answerer,
    ) -> Result<Answer> {
        // "The oldest" is pinned now: by the time the command is read it could be a later request.
        let approval =
            approval.or_else(|| self.read(|turn| Some(turn.approvals.first()?.id.clone())));
        let Some(approval) = approval else {
            return Ok(Answer::NothingWaiting);
        };
        let answer = self
            .ask(|reply| Command::Answer {
                approval,
                choice,
                by,
                reply,
            })
            .await;
        answer.unwrap_or(Ok(Answer::NothingWaiting))
    }

    pub(super) async fn respond(&self, question: QuestionId, response: Response) -> Result<Answer> {
        let answer = self
            .ask(|reply| Command::Respond {
                question,
                response,
                reply,
            })
            .await;
        answer.unwrap_or(Ok(Answer::NothingWaiting))
    }

    pub(super) async fn steer(&self, id: QueueId, text: String) -> bool {
        self.ask(|reply| Command::Steer { id, text, reply })
            .await
            .unwrap_or(false)
    }

    /// `None` if the turn's task dropped the command, because the agent does not have the turn.
    async fn ask<T>(&self, command: impl FnOnce(oneshot::Sender<T>) -> Command) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.commands.send(command(reply)).await.ok()?;
        answer.await.ok()
    }
}
