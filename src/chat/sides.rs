//! Side questions and background tasks: turns beside a chat, which its model never sees.

use super::{Chat, Outgoing};
use crate::model::{Reply, Result, SessionId, Turn};
use crate::store::{MAX_SIDES, Side, SideKind, TurnRecord, Window};

impl Chat {
    /// The oldest finished one gives way when the chat has too many.
    pub async fn begin_side(
        &self,
        id: SessionId,
        kind: SideKind,
        text: String,
    ) -> Result<TurnRecord> {
        let turn = self
            .new_turn(
                id.clone(),
                Outgoing {
                    text,
                    ..Outgoing::default()
                },
            )
            .await?;
        let sides = self.sides(&id).await?;
        if let Some(oldest) = sides
            .iter()
            .find(|side| side.ended_at.is_some())
            .filter(|_| sides.len() >= MAX_SIDES as usize)
        {
            self.delete(oldest.id.clone()).await?;
        }
        let chat = self.clone();
        self.uninterrupted(async move {
            let record = chat.0.store.begin_side(kind, turn).await?;
            chat.launch(record.clone(), Turn::default());
            if kind == SideKind::Question {
                chat.0.attachments.copy_all(&id, &record.session_id).await?;
            }
            Ok(record)
        })
        .await
    }

    /// Oldest first.
    pub async fn sides(&self, id: &SessionId) -> Result<Vec<Side>> {
        self.0.store.sides(id).await
    }

    pub async fn side_reply(&self, side: &Side) -> Result<Reply> {
        Ok(Reply::from_messages(
            &self
                .transcript(
                    &side.id,
                    Window::Reply {
                        first: side.reply_idx,
                    },
                )
                .await?
                .messages,
        ))
    }

    /// The finished background tasks that this has not returned before.
    pub async fn collect_tasks(&self, id: &SessionId) -> Result<Vec<(Side, Reply)>> {
        let mut finished = Vec::new();
        for side in self.sides(id).await? {
            if side.kind == SideKind::Task && side.ended_at.is_some() && !side.is_reported {
                let reply = self.side_reply(&side).await?;
                finished.extend(
                    self.0
                        .store
                        .mark_reported(&side.id)
                        .await?
                        .then_some((side, reply)),
                );
            }
        }
        Ok(finished)
    }

    /// Makes it a chat of its own.
    pub async fn keep_side(&self, side: &SessionId) -> Result<()> {
        self.0.store.keep_side(side).await?;
        self.announce_list("session_new", Some(side));
        Ok(())
    }
}
