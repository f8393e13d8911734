//! The model and effort pickers.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, Query, optional_session};
use crate::agent::manage::Manager;
use crate::agent::manage::providers::ModelChange;
use crate::agent::{Ability, ModelChoice};
use crate::chat::Chat;
use crate::http::{App, Managed};
use crate::model::{Effort, Error, Result, SessionId};

#[derive(Deserialize, JsonSchema)]
pub struct Reasoning {
    session_id: Option<String>,
    model: Option<String>,
    display: Option<String>,
    effort: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OfProvider {
    provider: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewDefault {
    model: Option<String>,
    provider: Option<String>,
    /// With false, a costly model is not set, and the agent's warning comes back.
    confirm_expensive_model: Option<bool>,
}

/// A failure is a 200 here, as clients expect.
pub async fn of_provider(
    Managed(manager): Managed,
    Query(query): Query<OfProvider>,
) -> Json<Value> {
    let catalog = match manager.catalog().await {
        Ok(catalog) => catalog,
        Err(error) => return Json(json!({ "error": error.to_string(), "models": [] })),
    };
    let Some(provider) = query
        .provider
        .filter(|name| !name.is_empty())
        .or(catalog.default_provider)
    else {
        return Json(json!({ "error": "no_provider", "models": [] }));
    };
    let own = catalog.models.iter().filter(|model| {
        model
            .provider
            .as_ref()
            .is_some_and(|name| name.eq_ignore_ascii_case(&provider))
    });
    let models: Vec<_> = own
        .map(|model| json!({ "id": model.id, "label": model.id }))
        .collect();
    Json(json!({ "provider": provider, "count": models.len(), "models": models }))
}

pub async fn set_default(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<NewDefault>,
) -> Reply {
    let (model, accepts_cost) = (
        body.model.unwrap_or_default(),
        body.confirm_expensive_model != Some(false),
    );
    let (change, model, provider) = app
        .chat
        .set_default_model(&manager, model, body.provider, accepts_cost)
        .await?;
    Ok(Json(match change {
        ModelChange::Made => json!({ "ok": true, "model": model, "provider": provider }),
        ModelChange::Costly(warning) => {
            json!({ "ok": false, "confirm_required": true, "confirm_message": warning })
        }
    }))
}

pub async fn list(State(app): State<App>, Managed(manager): Managed) -> Reply {
    let catalog = manager.catalog().await?;
    let entry = |model: &ModelChoice| {
        // A client sends the id back alone, so one of another provider must name it.
        let other = model
            .provider
            .as_ref()
            .filter(|_| model.provider != catalog.default_provider);
        let prefix = other.map_or(String::new(), |provider| format!("@{provider}:"));
        json!({ "id": prefix + &model.id, "label": model.id })
    };
    let groups = catalog
        .models
        .chunk_by(|a, b| a.provider == b.provider)
        .map(|models| {
            json!({
                "provider": models[0].provider_name,
                "provider_id": models[0].provider,
                "models": models.iter().map(entry).collect::<Value>(),
            })
        });
    Ok(Json(json!({
        "active_provider": catalog.default_provider,
        "default_model": catalog.default_model,
        "aliases": {},
        "groups": groups.collect::<Value>(),
        "unavailable": app.chat.abilities_in(None).lack(Ability::Models),
    })))
}

pub async fn reasoning(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<Reasoning>,
) -> Reply {
    let id = optional_session(query.session_id)?;
    Ok(Json(
        state(&app.chat, &manager, id.as_ref(), query.model).await?,
    ))
}

pub async fn set_reasoning(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Reasoning>,
) -> Reply {
    let id = optional_session(body.session_id)?;
    match (&body.display, &body.effort) {
        (Some(display), _) => app.chat.set_reasoning_display(display).await?,
        (None, Some(effort)) => {
            app.chat
                .set_effort(id.as_ref(), Effort::optional(effort)?)
                .await?
        }
        (None, None) => return Err(Error::invalid("display or effort is required").into()),
    }
    Ok(Json(
        state(&app.chat, &manager, id.as_ref(), body.model).await?,
    ))
}

async fn state(
    chat: &Chat,
    manager: &Manager,
    id: Option<&SessionId>,
    model: Option<String>,
) -> Result<Value> {
    let session = match id {
        Some(id) => Some(chat.session(id).await?),
        None => None,
    };
    let effort = session
        .as_ref()
        .and_then(|session| session.effort)
        .or(chat.default_effort().await?);
    let lack = chat
        .agent()
        .decided_survey()
        .await
        .abilities()
        .lack(Ability::Effort);
    let mut is_supported = lack.is_none();
    if is_supported {
        let catalog = manager.catalog().await?;
        let model = model
            .or(session.and_then(|session| session.model))
            .or(catalog.default_model);
        is_supported = !catalog
            .models
            .iter()
            .any(|known| Some(&known.id) == model.as_ref() && !known.can_reason);
    }
    Ok(json!({
        "show_reasoning": chat.shows_reasoning(),
        "reasoning_effort": effort.map_or("", Effort::as_str),
        "supported_efforts": if is_supported { &Effort::ALL[..] } else { &[] },
        "supports_reasoning_effort": is_supported,
        "supports_thinking_toggle": is_supported,
        "unavailable": lack,
    }))
}
