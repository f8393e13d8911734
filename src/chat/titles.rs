//! Titles that the agent writes.

use std::time::Duration;

use tokio::time::timeout;

use super::Chat;
use crate::agent::Ability;
use crate::model::{
    Ending, Error, Result, Role, Session, SessionId, Title, TransportKind, now, text,
};
use crate::store::{Transcript, TurnRecord, Window};

/// How long after a first reply its title may take.
const TITLE_SECONDS: f64 = 8.0;
const MESSAGES_READ: u32 = 6;
const MAX_EXCERPT_LENGTH: usize = 600;

impl Chat {
    /// Asks for a new title, from the chat's start or from its `latest` messages.
    pub async fn regenerate_title(&self, id: &SessionId, latest: bool) -> Result<Option<Title>> {
        let title = self.title_from_model(id, latest).await?;
        self.give_title(id, title, true).await
    }

    /// Takes the title that the agent gave the chat by itself.
    pub(super) async fn take_title(&self, id: SessionId, title: Title) -> Result<()> {
        if self.recall_plan().await.is_none() {
            return self.give_title(&id, title, false).await.map(drop);
        }
        // That one describes the recalled context, which the agent took for the start of the prompt.
        let chat = self.clone();
        self.in_background(async move {
            let titled = async {
                chat.give_title(&id, chat.title_from_model(&id, false).await?, false)
                    .await
            };
            if let Err(error) = titled.await {
                tracing::info!("the chat keeps its first title: {error:#}");
            }
        });
        Ok(())
    }

    async fn give_title(
        &self,
        id: &SessionId,
        title: Title,
        is_asked_for: bool,
    ) -> Result<Option<Title>> {
        if title.is_untitled() {
            return Ok(None);
        }
        self.0
            .store
            .set_generated_title(id, title.clone(), is_asked_for)
            .await?;
        self.announce_list("session_title", Some(id));
        Ok(Some(title))
    }

    async fn title_from_model(&self, id: &SessionId, latest: bool) -> Result<Title> {
        let window = match latest {
            true => Window::Visible {
                count: Some(MESSAGES_READ),
                before: None,
            },
            false => Window::From {
                first: 0,
                limit: MESSAGES_READ * 4,
            },
        };
        let Transcript {
            session, messages, ..
        } = self.transcript(id, window).await?;
        session.check_writable()?;
        self.require(None, Ability::Titles).await?;
        let spoken = messages
            .iter()
            .filter(|row| row.role != Role::Tool && !row.content.is_empty() && !row.is_notice());
        let lines = spoken.map(|row| {
            format!(
                "{}: {}",
                row.role.as_str(),
                text::head(&row.content, MAX_EXCERPT_LENGTH)
            )
        });
        let lines: Vec<_> = lines.take(MESSAGES_READ as usize).collect();
        if lines.is_empty() {
            return Err(Error::invalid(
                "This chat has no messages to make a title from.",
            ));
        }
        let open = self.session_to_ask_in(id).await?;
        Ok(Title::new(
            &self
                .0
                .agent
                .gateway()
                .title_for(&lines.join("\n\n"), open.as_ref())
                .await?,
        ))
    }

    /// The title that the agent gives a chat after its first reply, if one comes in time.
    pub async fn title_after(&self, turn: &TurnRecord, ending: &Ending) -> Result<Option<Title>> {
        let left = turn.started_at + ending.seconds + TITLE_SECONDS - now();
        if turn.prompt_idx > 0 || ending.timing.transport != Some(TransportKind::Gateway) {
            return Ok(None);
        }
        let mut changes = self.changes();
        let is_settled = |session: &Session| session.manual_title || session.generated_title;
        let mut session = self.session(&turn.session_id).await?;
        let waiting = async {
            while !is_settled(&session) && changes.changed().await.is_ok() {
                session = self.session(&turn.session_id).await?;
            }
            Ok::<_, Error>(())
        };
        timeout(
            Duration::try_from_secs_f64(left).unwrap_or_default(),
            waiting,
        )
        .await
        .unwrap_or(Ok(()))?;
        Ok((session.generated_title && !session.manual_title).then_some(session.title))
    }
}
