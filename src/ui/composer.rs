//! The message box: what it posts, and the controls beside it.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Form, Json};
use serde::Deserialize;

use super::actions::{Done, in_plain_words, typed};
use super::measures::{dollars, tokens};
use super::spaces::shown_name;
use crate::agent::{Abilities, Ability};
use crate::chat::{Effect, Outgoing, SendMode};
use crate::http::App;
use crate::i18n::reword;
use crate::model::{
    ContextSize, Draft, Effort, Error, ProjectId, Result, SendKey, Session, SessionId, Worktree,
};

#[derive(Deserialize)]
pub struct Send {
    /// Absent in a new chat.
    chat: Option<SessionId>,
    message: String,
    key: SendKey,
    #[serde(default)]
    mode: SendMode,
    /// Names, one a line.
    #[serde(default)]
    attachments: String,
    /// For a new chat: the project that the list shows.
    project: Option<ProjectId>,
}

#[derive(Template)]
#[template(path = "composer_context.html")]
pub struct ComposerContext {
    workspace: String,
    /// Its name in the saved list, or else its folder's.
    place: String,
    session: Option<Session>,
    effort: Option<Effort>,
    abilities: Abilities,
}

pub async fn send(
    State(app): State<App>,
    headers: HeaderMap,
    Form(form): Form<Send>,
) -> Done<impl IntoResponse> {
    let (chat, effect) = deliver(&app, form, app.chosen_profile(&headers).await?)
        .await
        .map_err(in_plain_words)?;
    let effect = match effect {
        Effect::Notice(text) => Effect::Notice(reword(&text)),
        Effect::Output(text) => Effect::Output(reword(&text)),
        other => other,
    };
    Ok((
        [(
            "x-chat-id",
            chat.map(|id| id.to_string()).unwrap_or_default(),
        )],
        Json(effect),
    ))
}

async fn deliver(app: &App, form: Send, profile: String) -> Result<(Option<SessionId>, Effect)> {
    let message = Outgoing {
        attachments: form.attachments.lines().map(str::to_owned).collect(),
        ..typed(&form.message, form.key)
    };
    if let Some(effect) = app.chat.run_chatless_command(&profile, &message.text).await {
        return Ok((form.chat, effect));
    }
    let id = match form.chat {
        Some(id) => id,
        None if message.attachments.is_empty() => {
            app.chat.chat_for(&message, form.project, profile).await?
        }
        None => return Err(Error::NO_SESSION),
    };
    let effect = match app.chat.run_command(&id, message).await? {
        Ok(effect) => effect,
        Err(message)
            if form.mode == SendMode::Steer && app.chat.answer_with(&id, &message).await? =>
        {
            Effect::None
        }
        Err(message) => app
            .chat
            .send_or_queue(id.clone(), *message, form.mode)
            .await
            .map(|_| Effect::None)?,
    };
    if app
        .chat
        .annex(&id)
        .await
        .is_ok_and(|annex| !annex.draft.is_empty())
    {
        let _ = app
            .chat
            .change_draft(&id, |draft| *draft = Draft::default())
            .await;
    }
    Ok((Some(id), effect))
}

impl ComposerContext {
    pub async fn load(app: &App, session: Option<&Session>) -> Result<Self> {
        let workspace = match session {
            Some(session) => session.workspace.clone(),
            None => app.chat.workspace_for_new_chat().await?,
        };
        Ok(Self {
            place: shown_name(&app.chat.workspace_name(&workspace).await?, &workspace),
            workspace,
            effort: session
                .and_then(|session| session.effort)
                .or(app.chat.default_effort().await?),
            // These controls are for the next turn, whichever transport runs the present one.
            abilities: app.chat.abilities_in(None),
            session: session.cloned(),
        })
    }

    fn worktree(&self) -> Option<&Worktree> {
        self.session.as_ref()?.own_worktree()
    }

    fn personality(&self) -> Option<&str> {
        let extras = &self.session.as_ref()?.extras;
        extras
            .personality
            .as_deref()
            .filter(|_| extras.personality_prompt.is_some())
    }

    fn model(&self) -> Option<&str> {
        self.session.as_ref()?.model.as_deref()
    }

    /// A choice that the transport cannot honour can still be taken back.
    fn lack(&self, ability: Ability, is_chosen: bool) -> Option<String> {
        self.abilities.lack(ability).filter(|_| !is_chosen)
    }

    /// An earlier figure would be stale on a transport that does not measure.
    fn context_size(&self) -> Option<ContextSize> {
        self.session
            .as_ref()?
            .context
            .filter(|_| self.abilities.has(Ability::ContextGauge))
    }

    fn used(&self) -> Option<&Session> {
        self.session
            .as_ref()
            .filter(|session| session.message_count > 1)
    }
}
