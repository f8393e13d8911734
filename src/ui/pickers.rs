//! The lists that the page asks for when one is opened: models, efforts and slash commands.

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Html;
use serde::Deserialize;

use super::actions::{Done, in_plain_words};
use super::render;
use crate::agent::{Ability, Catalog};
use crate::chat::CommandInfo;
use crate::http::{App, Managed};
use crate::i18n::reword;
use crate::model::{Effort, Result, Session, SessionId};

#[derive(Deserialize)]
pub struct InChat {
    chat: Option<SessionId>,
}

/// An empty value is the default.
#[derive(Deserialize)]
pub struct Pick {
    pub value: String,
    #[serde(default)]
    provider: String,
}

#[derive(Template)]
#[template(path = "picker_options.html")]
struct Options {
    options: Vec<Choice>,
    note: Option<String>,
}

#[derive(Default)]
struct Choice {
    group: String,
    label: String,
    hint: String,
    value: String,
    provider: String,
    is_current: bool,
}

#[derive(Template)]
#[template(path = "command_options.html")]
struct Commands {
    commands: Vec<CommandInfo>,
}

pub async fn models(
    State(app): State<App>,
    Managed(chosen): Managed,
    Query(query): Query<InChat>,
) -> Done<Html<String>> {
    let chat = session(&app, query).await?;
    let manager = chat
        .as_ref()
        .map_or(chosen, |chat| app.chat.agent().manager(&chat.profile));
    let (model, provider) = chat
        .map(|chat| (chat.model, chat.model_provider))
        .unwrap_or_default();
    let (catalog, note) = match manager.catalog().await {
        Ok(catalog) => (catalog, app.chat.abilities_in(None).lack(Ability::Models)),
        Err(error) => (Catalog::default(), Some(error.to_string())),
    };
    let default = Choice {
        label: t!("picker-agent-default"),
        hint: catalog.default_model.unwrap_or_default(),
        is_current: model.is_none(),
        ..Choice::default()
    };
    let listed = catalog.models.into_iter().map(|listed| Choice {
        is_current: model.as_ref() == Some(&listed.id)
            && (provider.is_none() || provider == listed.provider),
        group: reword(&listed.provider_name),
        label: listed.id.clone(),
        value: listed.id,
        provider: listed.provider.unwrap_or_default(),
        hint: String::new(),
    });
    Ok(Html(render(&Options {
        options: [default].into_iter().chain(listed).collect(),
        note,
    })?))
}

pub async fn efforts(State(app): State<App>, Query(query): Query<InChat>) -> Done<Html<String>> {
    let current = session(&app, query).await?.and_then(|chat| chat.effort);
    let note = app.chat.abilities_in(None).lack(Ability::Effort);
    let default = Choice {
        label: t!("picker-default"),
        hint: app
            .chat
            .default_effort()
            .await?
            .map_or(t!("picker-agent-setting"), |effort| {
                effort.as_str().to_owned()
            }),
        is_current: current.is_none(),
        ..Choice::default()
    };
    let efforts = Effort::ALL
        .into_iter()
        .filter(|_| note.is_none())
        .map(|effort| Choice {
            label: label(effort),
            value: effort.as_str().to_owned(),
            is_current: current == Some(effort),
            ..Choice::default()
        });
    Ok(Html(render(&Options {
        options: [default].into_iter().chain(efforts).collect(),
        note,
    })?))
}

/// Where chats can be moved. `chat` is the one that is moved, if it is only one.
pub async fn projects(
    State(app): State<App>,
    Managed(chosen): Managed,
    Query(query): Query<InChat>,
) -> Done<Html<String>> {
    let chat = session(&app, query).await?;
    let profile = chat
        .as_ref()
        .map_or(chosen.profile(), |chat| &chat.profile)
        .to_owned();
    let current = chat.map(|chat| chat.project_id);
    let none = Choice {
        label: t!("picker-no-project"),
        is_current: current == Some(None),
        ..Choice::default()
    };
    let listed = app
        .chat
        .projects()
        .await?
        .into_iter()
        .filter(|project| project.profile == profile)
        .map(|project| Choice {
            label: project.name,
            value: project.id.to_string(),
            is_current: current == Some(Some(project.id)),
            ..Choice::default()
        });
    let new = Choice {
        label: t!("filing-new-project"),
        value: "+".to_owned(),
        ..Choice::default()
    };
    Ok(Html(render(&Options {
        options: [none].into_iter().chain(listed).chain([new]).collect(),
        note: None,
    })?))
}

pub async fn commands(State(app): State<App>, Managed(manager): Managed) -> Done<Html<String>> {
    Ok(Html(render(&Commands {
        commands: app.chat.commands(manager.profile()).await,
    })?))
}

pub async fn set_model(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Form(pick): Form<Pick>,
) -> Done {
    app.chat
        .set_model(&id, Some(pick.value), Some(pick.provider))
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn set_effort(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Form(pick): Form<Pick>,
) -> Done {
    app.chat
        .set_effort(Some(&id), Effort::optional(&pick.value)?)
        .await
        .map_err(in_plain_words)?;
    Ok(StatusCode::NO_CONTENT)
}

pub fn label(effort: Effort) -> String {
    match effort {
        Effort::None => t!("effort-none"),
        Effort::Minimal => t!("effort-minimal"),
        Effort::Low => t!("effort-low"),
        Effort::Medium => t!("effort-medium"),
        Effort::High => t!("effort-high"),
        Effort::XHigh => t!("effort-extra-high"),
        Effort::Max => t!("effort-maximum"),
    }
}

fn about(command: &CommandInfo) -> String {
    match (&command.lack, command.category) {
        (Some(lack), _) => reword(lack),
        (None, "Agent" | "Skills") => command.description.clone(),
        (None, _) => reword(&command.description),
    }
}

pub async fn session(app: &App, query: InChat) -> Result<Option<Session>> {
    match query.chat {
        Some(id) => app
            .chat
            .session(&id)
            .await
            .map(Some)
            .map_err(in_plain_words),
        None => Ok(None),
    }
}

impl Options {
    fn starts_group(&self, index: &usize) -> bool {
        index
            .checked_sub(1)
            .is_some_and(|before| self.options[before].group != self.options[*index].group)
    }
}
