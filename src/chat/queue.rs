//! Sending while a turn runs. The server holds the queue, so it drains with every window closed.

use super::turns::checked_prompt;
use super::{Chat, Outgoing};
use crate::model::{QueueId, QueuedMessage, Result, SessionId, Turn};
use crate::store::Placed;

impl Chat {
    /// In the order of sending.
    pub async fn queue(&self, id: &SessionId) -> Result<Vec<QueuedMessage>> {
        self.0.store.queue(id).await
    }

    /// Sends the message now if the chat is idle, and otherwise after the running turn.
    pub async fn send_or_queue(&self, id: SessionId, message: Outgoing) -> Result<Placed> {
        let (turn, store) = (self.new_turn(id, message).await?, self.0.store.clone());
        self.place(async move { store.begin_or_queue(turn).await })
            .await
    }

    /// Sends a queued message ahead of the others, and stops the running turn for it.
    pub async fn send_queued_now(&self, chat: SessionId, id: QueueId) -> Result<()> {
        let store = self.0.store.clone();
        let placed = self
            .place(async move { store.make_urgent(&chat, id).await })
            .await?;
        if let Placed::Waiting {
            behind: Some(turn), ..
        } = placed
        {
            self.stop(&turn).await;
        }
        Ok(())
    }

    pub async fn edit_queued(&self, chat: &SessionId, id: QueueId, text: &str) -> Result<()> {
        self.0
            .store
            .edit_queued(chat, id, checked_prompt(text)?)
            .await?;
        self.announce();
        Ok(())
    }

    pub async fn remove_queued(&self, chat: &SessionId, id: QueueId) -> Result<()> {
        self.0.store.remove_queued(chat, id).await?;
        self.announce();
        Ok(())
    }

    async fn place(
        &self,
        store: impl Future<Output = Result<Placed>> + Send + 'static,
    ) -> Result<Placed> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let placed = store.await?;
            match &placed {
                Placed::Started(turn) => chat.launch(turn.clone(), Turn::default()),
                _ => chat.announce(),
            }
            Ok(placed)
        })
        .await
    }
}
