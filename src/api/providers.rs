//! The agent's providers: keys, logins by code, and servers of one's own.

use axum::Json;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, Query, required};
use super::session_json::merged;
use crate::agent::manage::providers::{
    Access, KeyCheck, LoginState, Provider, Providers, ServerAddress,
};
use crate::http::{Managed, MaySetUp};
use crate::model::{Error, Result, Secret, now};

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    #[schemars(required)]
    provider: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewKey {
    #[schemars(required)]
    provider: Option<String>,
    api_key: Option<String>,
    /// Has the agent try the key first.
    verify: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OwnServer {
    #[schemars(required)]
    base_url: Option<String>,
    api_key: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Flow {
    #[schemars(required)]
    flow_id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Refresh {
    provider: Option<String>,
}

pub async fn list(Managed(manager): Managed) -> Reply {
    let providers = manager.providers().await?;
    Ok(Json(json!({
        "providers": providers.all.iter().map(row).collect::<Value>(),
        "active_provider": providers.default.map(|default| default.provider),
    })))
}

pub async fn set_key(_: MaySetUp, Managed(manager): Managed, Body(body): Body<NewKey>) -> Reply {
    let id = required("provider", body.provider)?;
    let providers = manager.providers().await?;
    let provider = known(&providers, &id)?;
    let Some(key) = body.api_key.as_deref().and_then(Secret::new) else {
        if provider.key().is_none() {
            return Err(Error::invalid("This provider has no key to remove").into());
        }
        manager.remove_provider(&providers, provider).await?;
        return Ok(Json(changed(provider, "removed")));
    };
    let is_verified =
        body.verify == Some(true) && manager.check_key(provider, &key).await? == KeyCheck::Accepted;
    manager.save_key(provider, &key).await?;
    Ok(Json(merged(
        changed(provider, "updated"),
        json!({ "verified": is_verified }),
    )))
}

pub async fn remove(_: MaySetUp, Managed(manager): Managed, Body(body): Body<Named>) -> Reply {
    let id = required("provider", body.provider)?;
    let providers = manager.providers().await?;
    let provider = known(&providers, &id)?;
    manager.remove_provider(&providers, provider).await?;
    Ok(Json(changed(provider, "removed")))
}

pub async fn add_server(
    _: MaySetUp,
    Managed(manager): Managed,
    Body(body): Body<OwnServer>,
) -> Reply {
    let (address, key) = (body.address()?, body.key());
    let probed = manager.probe_server(&address, key.as_ref()).await?;
    let server = probed.map_err(|fault| fault.explain(&address))?;
    let id = manager
        .save_server(&server.address, key.as_ref(), &server.models)
        .await?;
    Ok(Json(json!({
        "ok": true,
        "provider": id,
        "base_url": server.address.as_str(),
        "models": labelled(&server.models),
    })))
}

pub async fn refresh(Managed(manager): Managed, Body(body): Body<Refresh>) -> Reply {
    manager.refresh_models().await?;
    Ok(Json(json!({ "ok": true, "provider": body.provider })))
}

pub async fn start_login(_: MaySetUp, Managed(manager): Managed, Body(body): Body<Named>) -> Reply {
    let provider = required("provider", body.provider)?;
    let login = manager.start_device_login(&provider).await?;
    Ok(Json(json!({
        "ok": true,
        "provider": provider,
        "flow_id": login.flow,
        "status": "pending",
        "user_code": login.code,
        "verification_uri": login.page.as_str(),
        "expires_at": now() + f64::from(login.seconds_left),
        "poll_interval_seconds": login.poll_seconds,
    })))
}

pub async fn poll_login(Managed(manager): Managed, Query(query): Query<Flow>) -> Reply {
    let flow = required("flow_id", query.flow_id)?;
    let (status, error) = match manager.device_login_state(&flow).await? {
        LoginState::Pending => ("pending", None),
        LoginState::Done => ("success", None),
        LoginState::Expired => ("expired", None),
        LoginState::Failed(reason) => ("error", Some(reason)),
    };
    Ok(Json(
        json!({ "ok": true, "flow_id": flow, "status": status, "error": error }),
    ))
}

pub async fn cancel_login(_: MaySetUp, Managed(manager): Managed, Body(body): Body<Flow>) -> Reply {
    let flow = required("flow_id", body.flow_id)?;
    manager.cancel_device_login(&flow).await?;
    Ok(Json(
        json!({ "ok": true, "flow_id": flow, "status": "cancelled" }),
    ))
}

impl OwnServer {
    pub fn address(&self) -> Result<ServerAddress> {
        ServerAddress::new(&required("base_url", self.base_url.clone())?)
    }

    pub fn key(&self) -> Option<Secret> {
        self.api_key.as_deref().and_then(Secret::new)
    }
}

pub fn labelled(models: &[String]) -> Value {
    let entry = |id| json!({ "id": id, "label": id });
    models.iter().map(entry).collect()
}

fn known<'a>(providers: &'a Providers, id: &str) -> Result<&'a Provider> {
    providers
        .find(id)
        .ok_or_else(|| Error::invalid("The agent has nothing of that name."))
}

fn changed(provider: &Provider, action: &str) -> Value {
    json!({ "ok": true, "provider": provider.id, "display_name": provider.name, "action": action })
}

fn row(provider: &Provider) -> Value {
    let (source, base_url) = match &provider.access {
        Access::Key(key) if key.is_saved() => ("env_file", None),
        _ if !provider.is_ready => ("none", None),
        Access::Key(_) | Access::Other => ("env_var", None),
        Access::DeviceLogin => ("oauth", None),
        Access::Server { url, .. } => ("config_yaml", Some(url)),
    };
    json!({
        "id": provider.id,
        "display_name": provider.name,
        "has_key": source != "none",
        "configurable": provider.key().is_some(),
        "key_source": source,
        "models": labelled(&provider.models),
        "models_total": provider.models.len(),
        "is_oauth": matches!(provider.access, Access::DeviceLogin),
        "is_self_hosted": base_url.is_some(),
        "is_custom": base_url.is_some(),
        "base_url": base_url,
        "auth_error": null,
    })
}
