//! Sending a message, and starting and stopping its turn.

use std::sync::Arc;

use tracing::Instrument;

use super::runner::Runner;
use super::{Backstage, Chat, LiveTurn, SessionSettings};
use crate::agent::Ability;
use crate::model::{Detail, Error, ProjectId, Result, SendKey, SessionId, Turn, TurnId, locked};
use crate::store::{Begun, NewTurn, TurnRecord};

const MAX_PROMPT_BYTES: usize = 1 << 20;

/// A message on its way to the agent.
#[derive(Default)]
pub struct Outgoing {
    pub text: String,
    /// The names of uploaded files.
    pub attachments: Vec<String>,
    /// What the model is given in place of a slash command.
    pub expanded: Option<String>,
    pub key: Option<SendKey>,
    pub settings: SessionSettings,
}

impl Chat {
    /// Stores the message and starts its turn, which runs whether or not anyone watches.
    pub async fn send(&self, id: SessionId, message: Outgoing) -> Result<Begun> {
        self.begin(self.new_turn(id, message).await?).await
    }

    pub(super) async fn new_turn(&self, id: SessionId, message: Outgoing) -> Result<NewTurn> {
        let prompt = match message.text.trim().is_empty() && !message.attachments.is_empty() {
            true => String::new(),
            false => checked_prompt(&message.text)?,
        };
        if let Some(profile) = self.profile_of(id.clone()).await? {
            self.require_profile(&profile).await?;
        }
        let mut changes = self.checked(message.settings).await?;
        if changes.workspace.is_none() {
            changes.workspace = self.workspace_for_turn(&id).await?;
        }
        let attachments = self
            .attach(&id, message.attachments, changes.workspace.as_deref())
            .await?;
        self.change_backstage(&id, Backstage::drop_finished);
        Ok(NewTurn {
            prompt,
            detail: Detail {
                attachments,
                expanded: message.expanded,
                ..Detail::default()
            },
            changes,
            session_id: id,
            key: message.key,
            replaces: None,
        })
    }

    /// The chat that a first message opens. A repeat with the same key finds the same one.
    pub async fn chat_for(
        &self,
        message: &Outgoing,
        project_id: Option<ProjectId>,
        profile: String,
    ) -> Result<SessionId> {
        checked_prompt(&message.text)?;
        self.require_profile(&profile).await?;
        let id = message
            .key
            .as_ref()
            .map_or_else(SessionId::random, SendKey::new_session_id);
        Ok(self
            .create(
                id,
                SessionSettings {
                    project_id,
                    profile: Some(profile),
                    ..SessionSettings::default()
                },
                None,
            )
            .await?
            .id)
    }

    /// Returns whether the turn was running.
    pub async fn stop(&self, id: &TurnId) -> Result<bool> {
        let Some(turn) = self.live_turn(id) else {
            return Ok(false);
        };
        if let Some(kind) = turn.transport() {
            self.0
                .agent
                .survey()
                .abilities_of(kind)
                .require(Ability::Stop)?;
        }
        Ok(turn.stop().await)
    }

    pub(super) async fn begin(&self, turn: NewTurn) -> Result<Begun> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let replaces = turn.replaces.is_some();
            let begun = chat.0.store.begin_turn(turn).await?;
            if !begun.is_repeat {
                if replaces {
                    chat.change_backstage(&begun.session.id, |backstage| {
                        *backstage = Backstage::default()
                    });
                }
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
        self.announce_list("turn_start", Some(&live.record.session_id));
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
    check_size(text)?;
    // Indentation on the first line can be meaningful, as in pasted code.
    Ok(text.trim_start_matches(['\r', '\n']).trim_end().to_owned())
}

pub(super) fn check_size(text: &str) -> Result<()> {
    match text.len() > MAX_PROMPT_BYTES {
        true => Err(Error::TooLarge(
            "The message is over 1 MiB. Attach the text as a file instead.".into(),
        )),
        false => Ok(()),
    }
}
