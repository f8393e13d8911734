//! The parts around the transcript that follow the chat and the agent.

use serde::Serialize;

use super::composer::ComposerContext;
use super::connection::Mark;
use super::dock::Dock;
use super::render;
use crate::agent::Ability;
use crate::http::App;
use crate::model::{Result, Session, SessionId, TurnId};

/// What the page's scripts need to know.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageState {
    pub chat: Option<SessionId>,
    pub title: String,
    pub tab_title: String,
    /// `None` until the chat exists.
    pub workspace: Option<String>,
    /// The running turn.
    pub turn: Option<TurnId>,
    pub is_empty: bool,
    /// Some chat waits for an approval or an answer.
    pub needs_you: bool,
    pub shows_reasoning: bool,
    pub is_read_only: bool,
    pub send_key: String,
    pub usual_send_mode: String,
    /// What another client left unsent in this chat.
    pub draft: Option<LeftDraft>,
    pub lacks: Lacks,
}

#[derive(Serialize)]
pub struct LeftDraft {
    text: String,
    files: Vec<String>,
}

/// Why each control is disabled, if it is.
#[derive(Serialize)]
pub struct Lacks {
    stop: Option<String>,
    steer: Option<String>,
    titles: Option<String>,
}

pub struct Frame {
    pub state: PageState,
    pub dock: Dock,
    pub context: ComposerContext,
    pub mark: Mark,
}

impl Frame {
    pub async fn load(app: &App, session: Option<&Session>) -> Result<Self> {
        let mut waiting = app.chat.sessions_needing_the_user().await?;
        let state = PageState::load(app, session, !waiting.is_empty()).await?;
        waiting.retain(|other| Some(&other.id) != state.chat.as_ref());
        Ok(Self {
            dock: Dock::load(app, session, waiting).await?,
            context: ComposerContext::load(app, session).await?,
            mark: Mark::new(&app.chat.agent().survey()),
            state,
        })
    }

    /// Elements that replace their namesakes.
    pub fn parts(&self) -> Result<[String; 3]> {
        Ok([
            render(&self.dock)?,
            render(&self.context)?,
            render(&self.mark)?,
        ])
    }
}

impl PageState {
    async fn load(app: &App, session: Option<&Session>, needs_you: bool) -> Result<Self> {
        let (dot, bot_name) = (if needs_you { "● " } else { "" }, app.bot_name());
        let is_named =
            |session: &&Session| session.message_count > 0 || !session.title.is_untitled();
        let title = session
            .filter(is_named)
            .map(|session| session.title.as_str());
        let abilities = app.chat.abilities_in(session.map(|session| &session.id));
        let preferences = app.chat.preferences();
        let draft = match session {
            Some(session) => {
                Some(app.chat.annex(&session.id).await?.draft).filter(|draft| !draft.is_empty())
            }
            None => None,
        };
        Ok(Self {
            is_read_only: session.is_some_and(|session| session.check_continuable().is_err()),
            send_key: preferences.text("send_key").to_owned(),
            usual_send_mode: preferences.text("default_message_mode").to_owned(),
            draft: draft.map(|draft| LeftDraft {
                files: draft.file_names().map(str::to_owned).collect(),
                text: draft.text,
            }),
            chat: session.map(|session| session.id.clone()),
            title: title.unwrap_or("New chat").to_owned(),
            tab_title: match title {
                Some(title) => format!("{dot}{title} — {bot_name}"),
                None => format!("{dot}{bot_name}"),
            },
            workspace: session.map(|session| session.workspace.clone()),
            turn: session.and_then(|session| Some(session.active_turn.as_ref()?.id.clone())),
            is_empty: session.is_none_or(|session| session.message_count == 0),
            needs_you,
            shows_reasoning: app.chat.shows_reasoning(),
            lacks: Lacks {
                stop: abilities.lack(Ability::Stop),
                steer: abilities.lack(Ability::Steer),
                titles: app.chat.abilities_in(None).lack(Ability::Titles),
            },
        })
    }
}
