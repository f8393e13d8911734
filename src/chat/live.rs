use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use crate::model::{ApprovalId, Choice, Result, Turn};
use crate::store::TurnRecord;

const COMMAND_QUEUE: usize = 16;
/// A caller that stops a turn usually sends the next at once, so it waits this long for the end.
const STOP_WAIT: Duration = Duration::from_secs(5);

/// The handle on a running turn. Its state only ever shows what is committed.
pub struct LiveTurn {
    pub record: TurnRecord,
    pub(super) state: watch::Sender<Turn>,
    /// Cancelled when the turn's task has gone, or to make it go.
    pub(super) released: CancellationToken,
    commands: mpsc::Sender<Command>,
}

pub(super) enum Command {
    Stop,
    Answer {
        approval: ApprovalId,
        choice: Choice,
        reply: oneshot::Sender<Result<Answer>>,
    },
}

/// What came of answering an approval. Only `Accepted` allowed or denied anything.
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
            state: watch::Sender::new(turn),
            released: CancellationToken::new(),
            commands,
        };
        (live, receiver)
    }

    /// Commits wait while `look` runs, so it should only copy what it needs.
    pub fn read<T>(&self, look: impl FnOnce(&Turn) -> T) -> T {
        look(&self.state.borrow())
    }

    /// Resolves when the journal is past `seq`, or the turn is no longer run by this server.
    pub async fn passed(&self, seq: u64) {
        let mut state = self.state.subscribe();
        let passed = async { state.wait_for(|turn| turn.seq > seq).await.is_ok() };
        self.released.run_until_cancelled(passed).await;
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

    /// Drops the turn without an ending, because its chat is gone.
    pub(super) fn abandon(&self) {
        self.released.cancel();
    }

    pub(super) async fn answer(
        &self,
        approval: Option<ApprovalId>,
        choice: Choice,
    ) -> Result<Answer> {
        // "The oldest" is pinned now: by the time the command is read it could be a later request.
        let approval =
            approval.or_else(|| self.read(|turn| Some(turn.approvals.first()?.id.clone())));
        let Some(approval) = approval else {
            return Ok(Answer::NothingWaiting);
        };
        let (reply, answer) = oneshot::channel();
        let _ = self
            .commands
            .send(Command::Answer {
                approval,
                choice,
                reply,
            })
            .await;
        answer.await.unwrap_or(Ok(Answer::NothingWaiting))
    }
}
