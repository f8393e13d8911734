//! Verbs that go back in a chat. The model is given the transcript, so each changes what it sees next.

use super::{Chat, Outgoing};
use crate::model::{
    Error, Message, Outcome, Reply, Result, Role, Session, SessionId, Title, locked,
};
use crate::store::{Begun, Cut, NewTurn, Removed, SeenPrompt, SessionChanges, Transcript, Window};

/// How a caller names the last reply as it saw it.
pub enum SeenReply {
    StartingAt(u32),
    /// By [`Session::version`].
    InVersion(String),
}

impl Chat {
    pub async fn cut(&self, id: SessionId, cut: Cut) -> Result<Removed> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let removed = chat.0.store.cut(&id, cut).await?;
            if matches!(cut, Cut::Everything) {
                locked(&chat.0.skipping_approvals).remove(&id);
            }
            chat.announce_list("session_truncate", Some(&id));
            if let Cut::Everything = cut {
                let workspace = chat.session(&id).await?.workspace;
                chat.0.attachments.remove_all(&id, &workspace).await;
            }
            if removed.count > 0 && chat.live_turn_in(&id).is_none() {
                chat.release_on_agent(&id).await;
            }
            Ok(removed)
        })
        .await
    }

    pub async fn branch(
        &self,
        id: &SessionId,
        keep: Option<u32>,
        title: Option<&str>,
    ) -> Result<Session> {
        let title = title.map(Title::new).filter(|title| !title.is_untitled());
        let (chat, id) = (self.clone(), id.clone());
        self.uninterrupted(async move {
            let branch = chat.0.store.branch(&id, keep, title).await?;
            chat.0.attachments.copy_all(&id, &branch.id).await?;
            chat.announce_list("session_branch", Some(&branch.id));
            Ok(branch)
        })
        .await
    }

    /// Replaces a prompt, and everything after it, with a new turn. Its attachments stay.
    pub async fn edit(
        &self,
        id: SessionId,
        prompt: SeenPrompt,
        mut message: Outgoing,
    ) -> Result<Begun> {
        let earlier = self
            .transcript(
                &id,
                Window::From {
                    first: prompt.idx,
                    limit: 1,
                },
            )
            .await?
            .messages;
        message.expanded = self.skill_request(&id, &message.text).await;
        message.attachments.extend(
            earlier
                .into_iter()
                .flat_map(|row| row.detail.attachments)
                .map(|file| file.name),
        );
        let turn = NewTurn {
            replaces: Some(prompt),
            ..self.new_turn(id, message).await?
        };
        self.begin(turn).await
    }

    /// Replaces the last reply with a new one.
    pub async fn regenerate(&self, id: SessionId, seen: SeenReply) -> Result<Begun> {
        let last = self.last_exchange(&id, seen).await?;
        self.resend(last, true).await
    }

    /// Sends again the prompt of the last reply, which failed.
    ///
    /// A failure with nothing to show is replaced. Partial work stays, for reader and model alike.
    pub async fn retry(&self, id: SessionId, seen: SeenReply) -> Result<Begun> {
        let last = self.last_exchange(&id, seen).await?;
        let reply = Reply::from_messages(&last.messages[1..]);
        match reply.ending.map(|ending| ending.outcome) {
            Some(Outcome::Failed(_)) => self.resend(last, reply.steps.is_empty()).await,
            _ => Err(Error::chat_has_changed()),
        }
    }

    /// Its first message is the prompt.
    async fn last_exchange(&self, id: &SessionId, seen: SeenReply) -> Result<Transcript> {
        let last = self
            .transcript(
                id,
                Window::Exchanges {
                    count: 1,
                    before: None,
                },
            )
            .await?;
        let is_as_seen = match seen {
            SeenReply::StartingAt(idx) => last.offset + 1 == idx,
            SeenReply::InVersion(version) => last.session.version() == version,
        };
        let has_prompt = last
            .messages
            .first()
            .is_some_and(|first| first.role == Role::User && first.detail.aside.is_none());
        if is_as_seen && has_prompt {
            Ok(last)
        } else {
            Err(Error::chat_has_changed())
        }
    }

    async fn resend(&self, mut exchange: Transcript, replaces: bool) -> Result<Begun> {
        let Message {
            content,
            at,
            mut detail,
            ..
        } = exchange.messages.swap_remove(0);
        let names = detail.attachments.drain(..).map(|file| file.name).collect();
        let workspace = self.workspace_for_turn(&exchange.session.id).await?;
        detail.attachments = self
            .attach(&exchange.session.id, names, workspace.as_deref())
            .await?;

        let key = format!("resend in version {}", exchange.session.version());
        let turn = NewTurn {
            session_id: exchange.session.id,
            prompt: content,
            detail,
            // Two clicks, or two windows, send one prompt again once.
            key: Some(key.try_into()?),
            changes: SessionChanges {
                workspace,
                ..SessionChanges::default()
            },
            replaces: replaces.then_some(SeenPrompt {
                idx: exchange.offset,
                at,
            }),
        };
        self.begin(turn).await
    }
}
