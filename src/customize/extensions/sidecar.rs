//! A program on this machine that an extension talks to, and the user's consent to pass requests on to it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::urls::is_plain_path;
use super::{ExtensionId, Extensions, Status, WarningCode};
use crate::config::web_url;
use crate::legacy::json::Fields;
use crate::model::{Error, Result};

const HOSTS: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

#[derive(Debug, Clone)]
pub struct Sidecar {
    pub origin: String,
    pub health_path: String,
    pub proxy_auth: ProxyAuth,
    pub consent: Consent,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub enum ProxyAuth {
    #[serde(rename = "legacy")]
    Legacy,
    /// Each request carries a token, and so the login must be on.
    #[serde(rename = "token-v1")]
    Token,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Consent {
    NotGiven,
    Given,
    /// It was given for another origin, and no longer counts.
    OriginChanged,
}

impl Sidecar {
    pub(super) fn read(declared: &Value, approved: Option<&String>) -> Result<Self, WarningCode> {
        if declared.text("type") != Some("loopback") {
            return Err(WarningCode::SidecarTypeUnsupported);
        }
        let origin = declared.text("origin").and_then(bare_origin);
        let origin = origin.ok_or(WarningCode::SidecarOriginRejected)?;
        let is_bare = |path: &&str| {
            is_plain_path(path) && !path.contains(['?', '#', ' ', '"', '\'', '<', '>'])
        };
        let health_path = match &declared["health_path"] {
            Value::Null => Some("/health"),
            path => path.as_str().filter(is_bare),
        };
        Ok(Self {
            health_path: health_path
                .ok_or(WarningCode::SidecarHealthPathRejected)?
                .to_owned(),
            proxy_auth: match &declared["proxy_auth"] {
                auth if auth.is_null() || auth == "legacy" => ProxyAuth::Legacy,
                auth if auth == "token-v1" => ProxyAuth::Token,
                _ => return Err(WarningCode::SidecarProxyAuthUnsupported),
            },
            consent: match approved.map(|approved| bare_origin(approved)) {
                None => Consent::NotGiven,
                Some(Some(approved)) if approved == origin => Consent::Given,
                Some(_) => Consent::OriginChanged,
            },
            origin,
        })
    }

    pub fn health_url(&self) -> String {
        format!("{}{}", self.origin, self.health_path)
    }

    /// With no login, whoever reaches this server could have the token sent for them.
    pub(super) fn check_login(&self, is_login_on: bool) -> Result<()> {
        match self.proxy_auth == ProxyAuth::Token && !is_login_on {
            true => Err(Error::Forbidden(
                "This sidecar takes a token, which needs the login to be on. Set a password first."
                    .into(),
            )),
            false => Ok(()),
        }
    }
}

impl Extensions {
    /// Consent holds for the sidecar's present origin. It can always be withdrawn.
    pub async fn set_consent(
        &self,
        id: ExtensionId,
        is_approved: bool,
        is_login_on: bool,
    ) -> Result<Status> {
        self.change(move |shared| {
            let (status, state) = (shared.status(), &shared.state);
            let extension = status.listed(&id)?;
            if is_approved {
                let sidecar = extension.usable_sidecar()?;
                sidecar.check_login(is_login_on)?;
                if sidecar.proxy_auth == ProxyAuth::Token {
                    state.ensure_token(&id)?;
                }
                state.edit_overrides(|overrides| {
                    overrides.consents.insert(id, sidecar.origin.clone());
                })?;
            } else {
                state.edit_overrides(|overrides| {
                    overrides.consents.remove(&id);
                })?;
                state.remove_token(&id)?;
            }
            Ok(shared.status())
        })
        .await
    }
}

fn bare_origin(text: &str) -> Option<String> {
    let url = web_url(text)?;
    let origin = url.origin().ascii_serialization();
    let is_bare = url.as_str().strip_suffix('/') == Some(&origin);
    (is_bare && HOSTS.contains(&url.host_str()?)).then_some(origin)
}
