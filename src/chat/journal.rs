//! Reading a turn's events. Live and replay are one path: read past the cursor, wait, read again.

use std::sync::Arc;

use futures_util::Stream;

use super::Chat;
use crate::model::{Error, Reply, Result, SessionId, Turn, TurnEvent, TurnId, UnixTime};
use crate::store::{Entry, TurnRecord, Window};

const PAGE: u32 = 256;

pub struct StreamStatus {
    pub record: TurnRecord,
    pub last: Option<Entry>,
}

impl Chat {
    pub async fn stream_status(&self, id: &TurnId) -> Result<StreamStatus> {
        let record = self.0.store.turn(id).await?;
        Ok(StreamStatus {
            record: record.ok_or(Error::NO_STREAM)?,
            last: self.0.store.last_event(id).await?,
        })
    }

    pub async fn last_turn(&self, id: &SessionId) -> Result<Option<TurnRecord>> {
        self.0.store.last_turn(id).await
    }

    /// Waits for the chat's first turn that began after a time. Fails if the chat is deleted.
    pub async fn turn_after(&self, id: &SessionId, time: UnixTime) -> Result<TurnRecord> {
        let mut changes = self.list_changes();
        loop {
            if let Some(turn) = self.0.store.turn_after(id, time).await? {
                return Ok(turn);
            }
            self.session(id).await?;
            changes.changed().await.map_err(|_| Error::NO_SESSION)?;
        }
    }

    /// The events after position `seq`, through to the ending. A pruned journal has only that.
    ///
    /// It ends early if the chat is deleted or the server shuts down.
    pub fn events_after(
        &self,
        id: TurnId,
        mut seq: u64,
    ) -> impl Stream<Item = Result<Arc<Entry>>> + use<> {
        let (store, live) = (self.0.store.clone(), self.live_turn(&id));
        async_stream::try_stream! {
            loop {
                let running = live.as_ref().filter(|live| !live.is_finished());
                let entries = match running.and_then(|live| live.entries_after(seq)) {
                    Some(entries) => entries,
                    None => store.events_after(&id, seq, PAGE).await?.into_iter().map(Arc::new).collect(),
                };
                let may_have_more = entries.len() == PAGE as usize;
                for entry in entries {
                    let is_last = matches!(entry.event, TurnEvent::Ended(_));
                    seq = entry.seq;
                    yield entry;
                    if is_last {
                        return;
                    }
                }
                match running {
                    _ if may_have_more => {}
                    Some(live) => live.passed(seq).await,
                    None => return,
                }
            }
        }
    }

    /// Waits for the turn to end, and returns its reply as stored.
    pub async fn finished_reply(&self, turn: &TurnRecord) -> Result<Reply> {
        if let Some(live) = self.live_turn(&turn.id) {
            live.finished().await;
        }
        let window = Window::Reply {
            first: turn.reply_idx(),
        };
        let reply =
            Reply::from_messages(&self.transcript(&turn.session_id, window).await?.messages);
        if reply.ending.is_none() {
            let reason = "The server is shutting down. The turn is picked up at its next start.";
            return Err(Error::AgentUnavailable(reason.into()));
        }
        Ok(reply)
    }

    pub(super) async fn replay(&self, id: &TurnId) -> Result<Turn> {
        let mut turn = Turn::default();
        loop {
            let entries = self.0.store.events_after(id, turn.seq, PAGE).await?;
            if entries.is_empty() {
                return Ok(turn);
            }
            entries.iter().for_each(|entry| turn.apply(&entry.event));
        }
    }
}
