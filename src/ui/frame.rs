//! The parts around the transcript that follow the chat and the agent.

use askama::Template;
use serde::Serialize;

use super::approval::Card;
use crate::agent::Health;
use crate::http::App;
use crate::model::{Choice, QueuedMessage, Result, Session, SessionId, TurnId};

/// What the page's scripts need to know.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageState {
    pub chat: Option<SessionId>,
    pub title: String,
    pub tab_title: String,
    /// The running turn.
    pub turn: Option<TurnId>,
    pub is_empty: bool,
    /// Some chat waits for an approval.
    pub needs_you: bool,
}

/// Everything between the transcript and the composer.
#[derive(Template)]
#[template(path = "dock.html")]
pub struct Dock {
    agent_problem: Option<(&'static str, &'static str)>,
    card: Option<Card>,
    waiting_elsewhere: Vec<Session>,
    chat: Option<SessionId>,
    queue: Vec<QueuedMessage>,
    is_running: bool,
    skips_approvals: bool,
}

#[derive(Template)]
#[template(path = "composer_context.html")]
pub struct ComposerContext {
    workspace: String,
    /// The agent's version while it is ready.
    agent_version: Option<String>,
}

pub struct Frame {
    pub state: PageState,
    pub dock: Dock,
    pub context: ComposerContext,
}

impl Frame {
    pub async fn load(app: &App, session: Option<&Session>) -> Result<Self> {
        let mut waiting = app.chat.sessions_awaiting_approval().await?;
        let state = PageState::new(session, !waiting.is_empty(), &app.config.bot_name);
        waiting.retain(|other| Some(&other.id) != state.chat.as_ref());
        let timeout = app.config.agent.approval_timeout.as_secs_f64();
        let health = app.chat.agent_health().health;
        let dock = Dock {
            agent_problem: health.problem(),
            card: session.and_then(|chat| {
                Card::new(&chat.id, &app.chat.waiting_approvals(&chat.id), timeout)
            }),
            waiting_elsewhere: waiting,
            chat: state.chat.clone(),
            queue: match &state.chat {
                Some(id) => app.chat.queue(id).await?,
                None => Vec::new(),
            },
            skips_approvals: state
                .chat
                .as_ref()
                .is_some_and(|id| app.chat.skips_approvals(id)),
            is_running: state.turn.is_some(),
        };
        let context = ComposerContext {
            workspace: match session {
                Some(session) => session.workspace.clone(),
                None => app.chat.workspace_for_new_chat().await?,
            },
            agent_version: match health {
                Health::Ready { version } => Some(version),
                _ => None,
            },
        };
        Ok(Self {
            state,
            dock,
            context,
        })
    }
}

impl PageState {
    fn new(session: Option<&Session>, needs_you: bool, bot_name: &str) -> Self {
        let dot = if needs_you { "● " } else { "" };
        let title = session.map(|session| session.title.as_str());
        Self {
            chat: session.map(|session| session.id.clone()),
            title: title.unwrap_or("New chat").to_owned(),
            tab_title: match title {
                Some(title) => format!("{dot}{title} — {bot_name}"),
                None => format!("{dot}{bot_name}"),
            },
            turn: session.and_then(|session| Some(session.active_turn.as_ref()?.id.clone())),
            is_empty: session.is_none_or(|session| session.message_count == 0),
            needs_you,
        }
    }
}

impl ComposerContext {
    fn folder_name(&self) -> &str {
        self.workspace
            .rsplit('/')
            .find(|part| !part.is_empty())
            .unwrap_or("/")
    }
}
