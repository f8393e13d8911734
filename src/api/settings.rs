//! `/api/settings`. The password is the one setting that can be changed here.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Reply;
use super::request::Body;
use crate::auth::{PasswordChange, PasswordSource};
use crate::http::{App, Visitor};
use crate::model::text::abbreviated;
use crate::model::{Error, Result, Secret};

#[derive(Deserialize)]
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
    Body(update): Body<Update>,
) -> Reply<impl IntoResponse> {
    let mut cookie = None;
    if let Some(change) = update.password_change(&settings(&app).await?)? {
        let by = visitor
            .login
            .is_some()
            .then(|| visitor.manager())
            .transpose()?;
        if by.is_none() && !visitor.may_set_first_password(&app.config.access) {
            let reason = "The first password can be set only from the server's own network, with no proxy. \
                          Run `hermes-webui password` on the server, or set HERMES_WEBUI_ONBOARDING_OPEN=1.";
            return Err(Error::Forbidden(reason.into()).into());
        }
        cookie = app
            .auth
            .change_password(by, change, &visitor.client.device)
            .await?;
    }
    let cookie = cookie.map(|cookie| app.cookies(&visitor, &headers).set_login(cookie));
    Ok((cookie, Json(settings(&app).await?)))
}

impl Update {
    /// A client may send back what it read, but any other change is refused rather than dropped.
    fn password_change(self, settings: &Value) -> Result<Option<PasswordChange>> {
        if let Some((name, _)) = self
            .others
            .iter()
            .find(|(name, value)| settings[name] != **value)
        {
            return Err(Error::Invalid(format!(
                "{} cannot be changed in this version",
                abbreviated(name, 80)
            )));
        }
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
    let ways = app.auth.ways().await?;
    Ok(json!({
        "bot_name": app.config.bot_name,
        "default_workspace": app.config.default_workspace.to_string_lossy(),
        "auth_enabled": ways.any(),
        "password_auth_enabled": ways.password.is_some(),
        "password_env_var": ways.password == Some(PasswordSource::Settings),
        "webui_version": env!("CARGO_PKG_VERSION"),
        "agent_version": app.chat.agent().survey().version(),
    }))
}
