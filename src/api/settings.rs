//! `/api/settings`: the preferences, and the password.

use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Reply;
use super::request::Body;
use super::session_json::merged;
use crate::auth::{PasswordChange, PasswordSource};
use crate::customize::skins;
use crate::http::{App, Visitor};
use crate::model::{Error, Result, Secret, skin};

/// The settings are given without the default model, rather than late.
const CATALOG_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Deserialize, JsonSchema)]
pub struct Update {
    #[serde(rename = "_set_password")]
    new: Option<String>,
    #[serde(rename = "_current_password")]
    current: Option<String>,
    #[serde(rename = "_clear_password")]
    clear: Option<bool>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

pub async fn show(State(app): State<App>) -> Reply {
    Ok(Json(settings(&app).await?))
}

pub async fn update(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(mut update): Body<Update>,
) -> Reply<Response> {
    let given = std::mem::take(&mut update.others);
    let cookie = match update.password_change()? {
        Some(change) => change_password(&app, &visitor, change).await?,
        None => None,
    };
    let preferences = checked_preferences(&app, given).await?;
    app.chat.change_preferences(preferences).await?;

    let mut reply = settings(&app).await?;
    reply["logged_in"] =
        json!(cookie.is_some() || (visitor.login.is_some() && reply["auth_enabled"] == true));
    reply["auth_just_enabled"] = json!(cookie.is_some());
    let cookie = cookie.map(|cookie| app.cookies(&visitor, &headers).set_login(cookie));
    Ok((cookie, Json(reply)).into_response())
}

/// Returns a login cookie if this turned the login on.
async fn change_password(
    app: &App,
    visitor: &Visitor,
    change: PasswordChange,
) -> Result<Option<String>> {
    let by = visitor.manager_if_signed_in()?;
    if !visitor.may_set_up(&app.config.access) {
        let reason = "The first password can be set only from the server's own network, with no proxy. \
                      Run `hermes-webui password` on the server, or set HERMES_WEBUI_ONBOARDING_OPEN=1.";
        return Err(Error::Forbidden(reason.into()));
    }
    let device = &visitor.client.device;
    app.auth.change_password(by, change, device).await
}

/// Checks what `Preferences` cannot check alone. As there, an invalid value is no error.
async fn checked_preferences(
    app: &App,
    mut given: Map<String, Value>,
) -> Result<Map<String, Value>> {
    // A client may send back what it read, which must not override these variables for good.
    let standing = [
        ("bot_name", app.bot_name()),
        ("default_workspace", default_workspace(app)),
    ];
    for (name, value) in standing {
        if given.get(name).is_some_and(|given| *given == value) {
            given.remove(name);
        }
    }
    if let Some(Value::String(folder)) = given.remove("default_workspace")
        && let Ok(folder) = app.chat.folder_to_add(folder, false).await
    {
        given.insert("default_workspace".to_owned(), json!(folder));
    }
    if let Some(skin) = given.get_mut("skin")
        && !is_known_skin(app, skin).await?
    {
        *skin = json!(skin::DEFAULT);
    }
    Ok(given)
}

impl Update {
    fn password_change(self) -> Result<Option<PasswordChange>> {
        let new = match (
            self.new.as_deref().map(Secret::new),
            self.clear.unwrap_or(false),
        ) {
            (None, false) => return Ok(None),
            (None | Some(None), true) => None,
            (Some(None), false) => return Err(Error::invalid("The new password is blank")),
            (Some(Some(_)), true) => {
                return Err(Error::invalid(
                    "Send _set_password or _clear_password, not both",
                ));
            }
            (Some(new), false) => new,
        };
        Ok(Some(PasswordChange {
            current: self.current,
            new,
        }))
    }
}

async fn settings(app: &App) -> Result<Value> {
    let (ways, preferences) = (app.auth.ways().await?, app.chat.preferences());
    let catalog = tokio::time::timeout(CATALOG_PATIENCE, app.chat.models())
        .await
        .ok()
        .and_then(Result::ok)
        .unwrap_or_default();
    let derived = json!({
        "bot_name": app.bot_name(),
        "default_workspace": default_workspace(app),
        "default_model": catalog.default_model.unwrap_or_default(),
        "default_model_provider": catalog.default_provider,
        "auth_enabled": ways.any(),
        "password_auth_enabled": ways.password.is_some(),
        "password_env_var": ways.password == Some(PasswordSource::Settings),
        "webui_version": env!("CARGO_PKG_VERSION"),
        "agent_version": app.chat.agent().survey().version(),
    });
    Ok(merged(preferences.all().into(), derived))
}

/// Only the browser knows an extension's skins, so with one loaded, any name may be right.
async fn is_known_skin(app: &App, name: &Value) -> Result<bool> {
    let Some(key) = name.as_str().and_then(skin::key) else {
        return Ok(false);
    };
    Ok(skin::BUILT_IN.contains(&&*key)
        || app.chat.preferences().text("skin") == key
        || skins::rules_of(&app.config.themes_dir, &key)
            .await?
            .is_some()
        || app.extensions.status().await?.has_assets())
}

fn default_workspace(app: &App) -> String {
    let preferences = app.chat.preferences();
    let chosen = preferences
        .chosen("default_workspace")
        .filter(|_| !app.config.is_workspace_fixed);
    chosen.map_or_else(
        || app.config.default_workspace.to_string_lossy().into_owned(),
        str::to_owned,
    )
}
