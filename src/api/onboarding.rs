//! The first run, for clients that have a wizard of their own.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::providers::{OwnServer, labelled};
use super::request::{Body, required};
use super::{Reply, models, with_localized, workspaces};
use crate::agent::manage::Manager;
use crate::agent::manage::providers::{Access, Provider, Providers, ServerFault};
use crate::agent::{Health, State as PortState};
use crate::chat::Setup;
use crate::http::{App, Managed, MaySetUp};
use crate::model::{Error, Secret};

#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    #[schemars(required)]
    provider: Option<String>,
    model: Option<String>,
    api_key: Option<String>,
    base_url: Option<String>,
    confirm_overwrite: Option<bool>,
}

pub async fn status(State(app): State<App>, Managed(manager): Managed) -> Reply {
    report(&app, &manager).await
}

pub async fn set_up(
    _: MaySetUp,
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Choice>,
) -> Reply {
    let setup = Setup {
        provider: required("provider", body.provider)?,
        model: body.model.unwrap_or_default(),
        key: body.api_key.as_deref().and_then(Secret::new),
        base_url: body.base_url,
        may_replace: body.confirm_overwrite == Some(true),
    };
    if !app.chat.set_up(&manager, setup).await? {
        return Ok(Json(json!({
            "error": "config_exists",
            "message": "The agent is set up already. Send confirm_overwrite to replace that.",
            "requires_confirm": true,
        })));
    }
    report(&app, &manager).await
}

pub async fn complete(_: MaySetUp, State(app): State<App>, Managed(manager): Managed) -> Reply {
    app.chat.close_setup().await?;
    report(&app, &manager).await
}

/// A server's failure is a 200 here, as clients expect.
pub async fn probe(_: MaySetUp, Managed(manager): Managed, Body(body): Body<OwnServer>) -> Reply {
    let failure = |code: &str, error: Error| {
        let answer = json!({ "ok": false, "error": code, "detail": error.to_string() });
        Json(with_localized(answer, "detail"))
    };
    let address = match body.address() {
        Ok(address) => address,
        Err(error) => return Ok(failure("invalid_url", error)),
    };
    let fault = match manager.probe_server(&address, body.key().as_ref()).await? {
        Ok(server) => {
            let (url, models) = (server.address.as_str(), labelled(&server.models));
            return Ok(Json(
                json!({ "ok": true, "status": 200, "base_url": url, "models": models }),
            ));
        }
        Err(fault) => fault,
    };
    let code = match fault {
        ServerFault::Unreachable => "unreachable",
        ServerFault::NotOnLocalhost | ServerFault::LocalhostInContainer => "connect_refused",
        ServerFault::Status(500..) => "http_5xx",
        ServerFault::KeyRefused | ServerFault::Status(_) => "http_4xx",
        ServerFault::NoModels => "parse",
    };
    Ok(failure(code, fault.explain(&address)))
}

async fn report(app: &App, manager: &Manager) -> Reply {
    let providers = match manager.has_dashboard().await {
        true => Some(manager.providers().await?),
        false => None,
    };
    let survey = app.chat.agent().decided_survey().await;
    let is_found = providers.is_some() || survey.api.endpoint.state == PortState::Ready;
    let default = providers.as_ref().and_then(|all| all.default.as_ref());
    let is_ready = providers.as_ref().map_or(
        matches!(survey.api.health, Health::Ready { .. }),
        Providers::can_answer,
    );
    let is_configured = is_ready || default.is_some();
    let (provider, model) = default.map_or(("", ""), |it| (&it.provider, &it.model));
    let offered = providers.iter().flat_map(|providers| &providers.all);
    let spaces = workspaces::list(State(app.clone())).await?.0;
    // This reports on an agent that may be down, which `setup_state` then says.
    let catalog = models::list(State(app.clone()), Managed(manager.clone()))
        .await
        .ok();
    Ok(Json(json!({
        "completed": is_ready || app.chat.is_setup_closed() || app.config.access.skip_onboarding,
        "settings": {
            "default_model": model,
            "default_workspace": spaces["last"],
            "password_enabled": app.auth.ways().await?.password.is_some(),
            "bot_name": app.bot_name(),
        },
        "system": {
            "hermes_found": is_found,
            "config_exists": is_configured,
            "provider_configured": is_configured,
            "provider_ready": is_ready,
            "chat_ready": is_ready,
            "setup_state": match (is_found, is_configured, is_ready) {
                (false, ..) => "agent_unavailable",
                (_, false, _) => "needs_provider",
                (.., false) => "provider_incomplete",
                _ => "ready",
            },
            "provider_note": survey.problem().filter(|_| !is_ready).map(|it| it.problem).unwrap_or_default(),
            "current_provider": provider,
            "current_model": model,
        },
        "setup": {
            "providers": offered.filter_map(offer).chain([own_server()]).collect::<Value>(),
            "categories": [{ "id": "easy_start", "label": "Hosted" }, { "id": "self_hosted", "label": "Self-hosted" }],
            "current": { "provider": provider, "model": model },
        },
        "workspaces": { "items": spaces["workspaces"], "last": spaces["last"] },
        "models": catalog.map_or(json!({ "groups": [] }), |catalog| catalog.0),
    })))
}

fn offer(provider: &Provider) -> Option<Value> {
    matches!(provider.access, Access::Key(_) | Access::DeviceLogin).then(|| {
        json!({
            "id": provider.id,
            "label": provider.name,
            "category": "easy_start",
            "env_var": provider.key().map(|key| &key.variable),
            "requires_base_url": false,
            "key_optional": provider.key().is_none(),
            "models": labelled(&provider.models),
        })
    })
}

fn own_server() -> Value {
    json!({
        "id": "custom",
        "label": "Custom",
        "category": "self_hosted",
        "requires_base_url": true,
        "key_optional": true,
        "models": [],
    })
}
