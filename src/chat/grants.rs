//! What runs without asking, and the record of what was asked.

use super::Chat;
use crate::model::{ApprovalId, Error, Result, Session, SessionId, locked};
use crate::store::{ApprovalLog, ChatGrant};

impl Chat {
    pub async fn approval_log(
        &self,
        before: Option<ApprovalId>,
        limit: u32,
    ) -> Result<ApprovalLog> {
        self.0.store.approval_log(before, limit).await
    }

    pub async fn chat_grants(&self) -> Result<Vec<ChatGrant>> {
        self.0.store.chat_grants().await
    }

    pub async fn revoke_chat_grant(&self, id: SessionId, pattern: String) -> Result<()> {
        if !self.is_at_rest(&id) {
            return Err(Error::Conflict(
                "The agent is still at work in that chat. Wait for it, or stop it first.".into(),
            ));
        }
        self.0.store.revoke_chat_grant(id.clone(), pattern).await?;
        self.release_on_agent(&id).await;
        Ok(())
    }

    pub async fn chats_skipping_approvals(&self) -> Vec<Session> {
        let ids = Vec::from_iter(locked(&self.0.skipping_approvals).keys().cloned());
        let mut chats = Vec::new();
        for id in ids {
            chats.extend(self.session(&id).await);
        }
        chats.sort_by(|a, b| b.last_message_at.total_cmp(&a.last_message_at));
        chats
    }
}
