use std::sync::Arc;

use tracing::Instrument;

use super::runner::Runner;
use super::{Chat, LiveTurn, SessionSettings};
use crate::model::{Error, Result, SendKey, SessionId, Turn, TurnId, locked};
use crate::store::{Begun, NewTurn, TurnRecord};

const MAX_PROMPT_BYTES: usize = 1 << 20;

/// A message on its way to the agent.
pub struct Outgoing {
    pub text: String,
    pub key: Option<SendKey>,
    pub settings: SessionSettings,
}

impl Chat {
    /// Stores the message and starts its turn, which runs whether or not anyone watches.
    pub async fn send(&self, id: SessionId, message: Outgoing) -> Result<Begun> {
        self.begin(self.new_turn(id, message).await?).await
    }

    pub(super) async fn new_turn(&self, id: SessionId, message: Outgoing) -> Result<NewTurn> {
        Ok(NewTurn {
            prompt: checked_prompt(&message.text)?,
            changes: self.checked(message.settings).await?,
            session_id: id,
            key: message.key,
            replaces: None,
        })
    }

    /// Opens a chat with its first message. A repeat with the same key finds the same chat.
    pub async fn send_in_new_chat(&self, message: Outgoing) -> Result<Begun> {
        checked_prompt(&message.text)?;
        let id = message
            .key
            .as_ref()
            .map_or_else(SessionId::random, SendKey::new_session_id);
        let session = self.create(id, SessionSettings::default()).await?;
        self.send(session.id, message).await
    }

    /// Returns whether the turn was running.
    pub async fn stop(&self, id: &TurnId) -> bool {
        match self.live_turn(id) {
            Some(turn) => turn.stop().await,
            None => false,
        }
    }

    pub(super) async fn begin(&self, turn: NewTurn) -> Result<Begun> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let begun = chat.0.store.begin_turn(turn).await?;
            if !begun.is_repeat {
                chat.launch(begun.turn.clone(), Turn::default());
            }
            Ok(begun)
        })
        .await
    }

    pub(super) fn launch(&self, record: TurnRecord, turn: Turn) {
        let span = tracing::info_span!("turn", id = %record.id);
        let (live, commands) = LiveTurn::new(record, turn);
        let live = Arc::new(live);
        locked(&self.0.live).insert(live.record.id.clone(), live.clone());
        self.announce();
        self.0.tasks.spawn(
            Runner::new(self.clone(), live, commands)
                .run()
                .instrument(span),
        );
    }
}

pub(super) fn checked_prompt(text: &str) -> Result<String> {
    if text.trim().is_empty() {
        return Err(Error::invalid("message is required"));
    }
    if text.len() > MAX_PROMPT_BYTES {
        return Err(Error::TooLarge(
            "The message is over 1 MiB. Put the text in a file in the workspace, and name the file.".into(),
        ));
    }
    // Indentation on the first line can be meaningful, as in pasted code.
    Ok(text.trim_start_matches(['\r', '\n']).trim_end().to_owned())
}
