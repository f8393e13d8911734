//! Deleting chats, at once or with a moment to undo it.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Chat;
use crate::model::{Error, Result, SessionId, locked, now};

/// Longer than a submit and a stop together may take.
const STOP_BEFORE_DELETE: Duration = Duration::from_secs(100);
const AGENT_DELETE_TIMEOUT: Duration = Duration::from_secs(15);
const UNDO_SECONDS: f64 = 30.0;
const PURGE_INTERVAL: Duration = Duration::from_secs(5);

impl Chat {
    /// Stops a running turn first. Returns whether the agent's own copies are gone too.
    pub async fn delete(&self, id: SessionId) -> Result<bool> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let mut is_clean = true;
            for part in chat.0.store.dependants(&id).await? {
                is_clean &= chat.delete_alone(&part).await?;
            }
            Ok(chat.delete_alone(&id).await? && is_clean)
        })
        .await
    }

    /// Hides the chats now, and deletes them unless [`Chat::undelete`] follows soon.
    pub async fn delete_softly(&self, ids: Vec<SessionId>) -> Result<()> {
        let chat = self.clone();
        self.uninterrupted(async move {
            for id in &ids {
                let mut is_still = chat.stop_turns_in(id).await;
                for part in chat.0.store.dependants(id).await? {
                    is_still &= chat.stop_turns_in(&part).await;
                }
                if !is_still {
                    chat.delete(id.clone()).await?;
                }
            }
            chat.0.store.set_deleted(ids.clone(), true).await?;
            chat.announce_list("session_delete", only(&ids));
            Ok(())
        })
        .await
    }

    pub async fn undelete(&self, ids: Vec<SessionId>) -> Result<()> {
        let _not_purging = self.0.purging.lock().await;
        let restored = self.0.store.set_deleted(ids.clone(), false).await?;
        self.announce_list("session_restore", only(&ids));
        match restored {
            0 => Err(Error::Conflict("It is too late to undo that.".into())),
            _ => Ok(()),
        }
    }

    /// Deletes the chats that have no messages, and returns how many.
    pub async fn delete_empty(&self, profile: String, only_untitled: bool) -> Result<usize> {
        let ids = self.0.store.empty_chats(profile, only_untitled).await?;
        for id in &ids {
            self.delete(id.clone()).await?;
        }
        Ok(ids.len())
    }

    pub(super) async fn purge_regularly(&self) {
        loop {
            if let Err(error) = self.purge().await {
                tracing::error!("cannot clear away deleted chats: {error:#}");
            }
            sleep(PURGE_INTERVAL).await;
        }
    }

    async fn purge(&self) -> Result<()> {
        loop {
            let _not_undoing = self.0.purging.lock().await;
            match self.0.store.hidden_chats().await?.into_iter().next() {
                Some((id, since)) if since + UNDO_SECONDS < now() => self.delete(id).await?,
                _ => return Ok(()),
            };
        }
    }

    /// Dropping a turn would leave the agent at work on it, so it gets the time to end.
    async fn stop_turns_in(&self, id: &SessionId) -> bool {
        let stop_turns = async {
            while let Some(turn) = self.live_turn_in(id)
                && self.stop(&turn.record.id).await.is_ok()
            {}
        };
        let _ = timeout(STOP_BEFORE_DELETE, stop_turns).await;
        self.live_turn_in(id).is_none()
    }

    async fn delete_alone(&self, id: &SessionId) -> Result<bool> {
        self.stop_turns_in(id).await;
        // An id that we do not know may be one of the agent's own sessions, which is not ours to delete.
        let Some(remains) = self.0.store.delete_session(id).await? else {
            return Ok(true);
        };
        let abandoned = self.live_turn_in(id).inspect(|turn| turn.release());
        locked(&self.0.skipping_approvals).remove(id);
        self.announce_list("session_delete", Some(id));
        self.0.attachments.remove_all(id, &remains.workspace).await;
        self.leave_workspace(id).await;

        let delete_copies = async {
            self.release_on_agent(id).await;
            let mut is_clean = abandoned.is_none();
            for copy in remains.copies {
                is_clean &= self
                    .0
                    .agent
                    .delete_copy(&remains.profile, &copy)
                    .await
                    .is_ok();
            }
            is_clean
        };
        Ok(timeout(AGENT_DELETE_TIMEOUT, delete_copies)
            .await
            .unwrap_or(false))
    }
}

pub(super) fn only(ids: &[SessionId]) -> Option<&SessionId> {
    ids.first().filter(|_| ids.len() == 1)
}
