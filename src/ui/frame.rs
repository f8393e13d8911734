//! The parts around the transcript that follow the chat and the agent.

use serde::Serialize;

use super::appearance::Appearance;
use super::chat_list::shown_title;
use super::composer::ComposerContext;
use super::connection::Mark;
use super::dock::Dock;
use super::inbox::InboxMark;
use super::render;
use crate::agent::Ability;
use crate::http::App;
use crate::i18n::{Language, reword};
use crate::model::{Result, Session, SessionId, TurnId, UnixTime};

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
    /// Running or not. A quick turn can begin and end between two updates.
    pub last_turn: Option<LastTurn>,
    pub profile: String,
    pub bot_name: String,
    pub appearance: Appearance,
    /// `None` follows the browser.
    pub language: Option<&'static str>,
    pub is_pinned: bool,
    pub is_archived: bool,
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
#[serde(rename_all = "camelCase")]
pub struct LastTurn {
    id: TurnId,
    started_at: UnixTime,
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
    pub inbox: InboxMark,
}

impl Frame {
    pub async fn load(app: &App, session: Option<&Session>, chosen_profile: &str) -> Result<Self> {
        let mut waiting = app.chat.sessions_needing_the_user().await?;
        let profile = session.map_or(chosen_profile, |session| &session.profile);
        let state = PageState::load(app, session, profile, !waiting.is_empty()).await?;
        waiting.retain(|other| Some(&other.id) != state.chat.as_ref());
        Ok(Self {
            dock: Dock::load(app, session, waiting).await?,
            context: ComposerContext::load(app, session).await?,
            mark: Mark::new(&app.chat.agent().survey()),
            inbox: InboxMark::load(&app.chat).await?,
            state,
        })
    }

    /// Elements that replace their namesakes.
    pub fn parts(&self) -> Result<[String; 4]> {
        Ok([
            render(&self.dock)?,
            render(&self.context)?,
            render(&self.mark)?,
            render(&self.inbox)?,
        ])
    }
}

impl PageState {
    async fn load(
        app: &App,
        session: Option<&Session>,
        profile: &str,
        needs_you: bool,
    ) -> Result<Self> {
        let (dot, bot_name) = (if needs_you { "● " } else { "" }, app.bot_name());
        let is_named =
            |session: &&Session| session.message_count > 0 || !session.title.is_untitled();
        let title = session.filter(is_named).map(shown_title);
        let abilities = app.chat.abilities_in(session.map(|session| &session.id));
        let preferences = app.chat.preferences();
        let (draft, last_turn) = match session {
            Some(session) => (
                Some(app.chat.annex(&session.id).await?.draft).filter(|draft| !draft.is_empty()),
                app.chat.last_turn(&session.id).await?,
            ),
            None => (None, None),
        };
        Ok(Self {
            is_read_only: session.is_some_and(|session| session.check_writable().is_err()),
            send_key: preferences.text("send_key").to_owned(),
            usual_send_mode: preferences.text("default_message_mode").to_owned(),
            draft: draft.map(|draft| LeftDraft {
                files: draft.file_names().map(str::to_owned).collect(),
                text: draft.text,
            }),
            chat: session.map(|session| session.id.clone()),
            title: title.clone().unwrap_or_else(|| t!("new-chat")),
            tab_title: match title {
                Some(title) => format!("{dot}{title} — {bot_name}"),
                None => format!("{dot}{bot_name}"),
            },
            workspace: session.map(|session| session.workspace.clone()),
            turn: session.and_then(|session| Some(session.active_turn.as_ref()?.id.clone())),
            is_empty: session.is_none_or(|session| session.message_count == 0),
            last_turn: last_turn.map(|turn| LastTurn {
                id: turn.id,
                started_at: turn.started_at,
            }),
            profile: profile.to_owned(),
            appearance: Appearance::of(&preferences),
            language: app.chosen_language().map(Language::tag),
            is_pinned: session.is_some_and(|session| session.pinned),
            is_archived: session.is_some_and(|session| session.archived),
            bot_name,
            needs_you,
            shows_reasoning: app.chat.shows_reasoning(),
            lacks: Lacks {
                stop: abilities.lack(Ability::Stop).as_deref().map(reword),
                steer: abilities.lack(Ability::Steer).as_deref().map(reword),
                titles: app
                    .chat
                    .abilities_in(None)
                    .lack(Ability::Titles)
                    .as_deref()
                    .map(reword),
            },
        })
    }
}
