//! What the model knows of a chat: loading it for the agent, and having the agent shorten it.

use super::Chat;
use super::models::split_provider;
use crate::agent::{Ability, Compression, File, OpenChat, Prompt};
use crate::model::{Error, Result, SessionId, Task, locked};
use crate::store::Window;

const MIN_MESSAGES_TO_COMPRESS: u32 = 4;

impl Chat {
    /// Shortens what the model is given from now on. The transcript stays whole.
    pub async fn compress(&self, id: SessionId, topic: Option<String>) -> Result<Compression> {
        let chat = self.clone();
        self.uninterrupted(async move {
            // Set before the chat is looked at, so that a turn either is seen here or waits.
            if !locked(&chat.0.compressing).insert(id.clone()) {
                return Err(Error::Conflict(
                    "This chat is already being compressed.".into(),
                ));
            }
            chat.announce();
            let compression = chat
                .compress_alone(
                    &id,
                    topic
                        .as_deref()
                        .map(str::trim)
                        .filter(|topic| !topic.is_empty()),
                )
                .await;
            locked(&chat.0.compressing).remove(&id);
            chat.announce();
            compression
        })
        .await
    }

    pub fn is_compressing(&self, id: &SessionId) -> bool {
        locked(&self.0.compressing).contains(id)
    }

    async fn compress_alone(&self, id: &SessionId, topic: Option<&str>) -> Result<Compression> {
        let session = self.session(id).await?;
        if session.active_turn.is_some() {
            return Err(Error::Conflict(
                "Session is still streaming. Wait for the reply, or stop it first.".into(),
            ));
        }
        if session.message_count < MIN_MESSAGES_TO_COMPRESS {
            return Err(Error::invalid(
                "Not enough conversation to compress: it needs at least 4 messages.",
            ));
        }
        let (gateway, mut open) = (
            self.0.agent.gateway(),
            self.open_on_agent(id, Ability::Compress).await?,
        );
        // If the answer never comes, nobody knows what the agent's session holds.
        self.0
            .store
            .keep_copy(
                &session,
                open.copy.clone().ok_or_else(Error::chat_has_changed)?,
                false,
            )
            .await?;
        let compression = gateway.compress(&mut open, topic).await?;
        if open.copy.is_none() {
            gateway.release(id).await;
        }
        self.0
            .store
            .keep_compression(&session, open.copy, compression.history.clone())
            .await?;
        Ok(compression)
    }

    /// The agent's to-do list.
    pub async fn tasks(&self, id: &SessionId) -> Result<Vec<Task>> {
        match self
            .live_turn_in(id)
            .and_then(|turn| turn.read(|turn| turn.reply.tasks()))
        {
            Some(tasks) => Ok(tasks),
            None => self.0.store.tasks(id).await,
        }
    }

    /// The chat's session on the gateway, for something that is not a turn.
    pub(super) async fn open_on_agent(&self, id: &SessionId, purpose: Ability) -> Result<OpenChat> {
        self.require(Some(id), purpose).await?;
        let gateway = self.0.agent.gateway();
        let (session, prompt) = loop {
            let session = self.session(id).await?;
            if let Some(turn) = &session.active_turn {
                return gateway.peek(id).ok_or_else(|| Error::Busy(turn.id.clone()));
            }
            let prompt = self.prompt_at(id, session.message_count).await?;
            // A turn that began meanwhile has taken the copy, which must not be replaced under it.
            if self.session(id).await?.version() == session.version() {
                break (session, prompt);
            }
        };
        let open = gateway.open(&prompt).await?;
        if let Some(copy) = open
            .copy
            .clone()
            .filter(|copy| !prompt.copies.contains(copy))
        {
            self.0.store.keep_copy(&session, copy, true).await?;
        }
        Ok(open)
    }

    /// The prompt at `idx`, with all that comes before it. Past the end, its text is empty.
    pub(super) async fn prompt_at(&self, id: &SessionId, idx: u32) -> Result<Prompt> {
        let copies = self.0.store.copies(id, idx).await?;
        Ok(Prompt {
            history: self.0.store.history(id, idx).await?,
            copies: copies.in_step,
            ancestor: copies.ancestor,
            ..self.bare_prompt_at(id, idx).await?
        })
    }

    /// Without the history, which a turn that the agent already has does not need.
    pub(super) async fn bare_prompt_at(&self, id: &SessionId, idx: u32) -> Result<Prompt> {
        let mut transcript = self
            .transcript(
                id,
                Window::From {
                    first: idx,
                    limit: 1,
                },
            )
            .await?;
        let (message, session) = (transcript.messages.pop(), transcript.session);
        let (provider, model) = split_provider(session.model_provider, session.model);
        let attachments = message
            .iter()
            .flat_map(|message| message.detail.attachments.clone());
        let files = attachments.map(|attachment| File {
            stored: self.0.attachments.path(id, &attachment.name),
            attachment,
        });
        Ok(Prompt {
            session_id: session.id,
            profile: session.profile,
            personality: session.extras.personality_prompt,
            files: files.collect(),
            text: message
                .map(|message| message.for_model())
                .unwrap_or_default(),
            history: Vec::new(),
            recall: Vec::new(),
            is_mirror: session.source.is_some(),
            copies: Vec::new(),
            ancestor: None,
            workspace: session.workspace,
            effort: session.effort.or(self.default_effort().await?),
            model,
            provider,
        })
    }
}
