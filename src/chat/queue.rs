//! Sending while a turn runs. The server holds the queue, so it drains with every window closed.

use serde::Deserialize;

use super::turns::checked_prompt;
use super::{Chat, Outgoing};
use crate::agent::Ability;
use crate::model::{Error, QueueId, QueuedMessage, Result, SessionId, Turn};
use crate::store::Placed;

/// What a message does to a running turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SendMode {
    /// Reaches the model at its next step. One that cannot is queued.
    Steer,
    #[default]
    Queue,
    Interrupt,
}

impl Chat {
    /// In the order of sending.
    pub async fn queue(&self, id: &SessionId) -> Result<Vec<QueuedMessage>> {
        self.0.store.queue(id).await
    }

    /// Sends the message now if the chat is idle. Otherwise it is queued first, so that it is never lost.
    pub async fn send_or_queue(
        &self,
        chat: SessionId,
        message: Outgoing,
        mode: SendMode,
    ) -> Result<Placed> {
        if mode == SendMode::Interrupt && self.live_turn_in(&chat).is_some() {
            self.abilities_in(Some(&chat)).require(Ability::Stop)?;
        }
        let (turn, store) = (
            self.new_turn(chat.clone(), message).await?,
            self.0.store.clone(),
        );
        let placed = self
            .place(async move { store.begin_or_queue(turn).await })
            .await?;
        if let Placed::Waiting { id, .. } = &placed {
            let followed_up = match mode {
                SendMode::Steer => self.steer_queued(chat, id.clone()).await,
                SendMode::Interrupt => self.send_queued_now(chat, id.clone()).await,
                SendMode::Queue => Ok(()),
            };
            if let Err(error) = followed_up {
                tracing::debug!("a message stays in the queue: {error:#}");
            }
        }
        Ok(placed)
    }

    /// Hands a queued message to the running turn. It leaves the queue once the model has read it.
    pub async fn steer_queued(&self, session: SessionId, id: QueueId) -> Result<()> {
        self.abilities_in(Some(&session)).require(Ability::Steer)?;
        let chat = self.clone();
        self.uninterrupted(async move {
            let refusal = || {
                Error::Conflict(
                    "The agent cannot take that message right now, so it stays in the queue."
                        .into(),
                )
            };
            let turn = chat.live_turn_in(&session).ok_or_else(refusal)?;
            let text = chat
                .0
                .store
                .begin_steering(&session, id.clone())
                .await?
                .ok_or_else(refusal)?;
            let is_taken = turn.steer(id.clone(), text).await;
            if !is_taken {
                chat.0.store.cancel_steering(id).await?;
            }
            chat.announce();
            is_taken.then_some(()).ok_or_else(refusal)
        })
        .await
    }

    /// Sends a queued message ahead of the others, and stops the running turn for it.
    pub async fn send_queued_now(&self, chat: SessionId, id: QueueId) -> Result<()> {
        if self.live_turn_in(&chat).is_some() {
            self.abilities_in(Some(&chat)).require(Ability::Stop)?;
        }
        let store = self.0.store.clone();
        let placed = self
            .place(async move { store.make_urgent(&chat, id).await })
            .await?;
        if let Placed::Waiting {
            behind: Some(turn), ..
        } = placed
        {
            self.stop(&turn).await?;
        }
        Ok(())
    }

    pub async fn edit_queued(&self, chat: &SessionId, id: QueueId, text: &str) -> Result<()> {
        self.0
            .store
            .edit_queued(
                chat,
                id,
                checked_prompt(text)?,
                self.skill_request(chat, text).await,
            )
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
