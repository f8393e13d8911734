//! OpenID Connect: the code flow with PKCE, and the claim that decides who gets in.

mod provider;

use std::net::IpAddr;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use url::Url;

use self::provider::Request;
use super::pending::Pending;
use super::throttle::network;
use super::{Auth, same};
use crate::config::OidcConfig;
use crate::model::text::one_line;
use crate::model::{Device, Error, Grant, LoginMethod, Result};

pub const FLOW_LIFETIME: Duration = Duration::from_secs(600);
const MAX_FLOWS_PER_ADDRESS: usize = 16;
const MAX_NEXT_BYTES: usize = 2_048;

pub type Flows = Pending<IpAddr, Flow>;

pub struct Flow {
    request: Request,
    /// A secret in a cookie of the browser that started the flow.
    browser: String,
    next: String,
    is_https: bool,
}

/// A finished sign-in.
pub struct Arrival {
    pub cookie: String,
    /// Where the user was going.
    pub next: String,
    pub is_https: bool,
}

/// What the provider sends the browser back with.
#[derive(Deserialize)]
pub struct Callback {
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

pub fn flows() -> Flows {
    Pending::new(FLOW_LIFETIME, MAX_FLOWS_PER_ADDRESS)
}

impl Auth {
    /// Returns the provider's page. `callback` counts unless the settings name one.
    pub async fn start_oidc(
        &self,
        callback: Url,
        next: String,
        browser: String,
        device: &Device,
    ) -> Result<Url> {
        let config = self.oidc_config()?;
        let callback = config.redirect_uri.clone().unwrap_or(callback);
        let is_https = callback.scheme() == "https";
        let (page, state, request) = Request::start(config, callback).await?;
        let next = if next.len() <= MAX_NEXT_BYTES {
            next
        } else {
            String::new()
        };
        self.0.oidc_flows.add(
            &state,
            network(device.address),
            Flow {
                request,
                browser,
                next,
                is_https,
            },
        );
        Ok(page)
    }

    pub async fn sign_in_with_oidc(
        &self,
        callback: Callback,
        browser: &str,
        device: &Device,
    ) -> Result<Arrival> {
        let config = self.oidc_config()?;
        if let Some(error) = callback.error {
            tracing::warn!(
                error = one_line(&error, 100),
                "the OIDC provider refused a sign-in"
            );
            return Err(Error::Unauthenticated("The provider did not sign you in."));
        }
        let (state, code) = callback
            .state
            .zip(callback.code)
            .ok_or_else(|| Error::invalid("state and code are required"))?;
        let flow = self
            .0
            .oidc_flows
            .take(&state)
            .filter(|flow| same(&flow.browser, browser));
        let flow = flow.ok_or(Error::Unauthenticated(
            "This sign-in has expired, or began in another browser or at another address. Try again.",
        ))?;
        let claims = flow
            .request
            .finish(code, |claims| {
                !claim_values(claims, &config.allow_claim).is_empty()
            })
            .await?;
        let cookie = self
            .sign_in(LoginMethod::Oidc, grant(config, &claims)?, device)
            .await?;
        Ok(Arrival {
            cookie,
            next: flow.next,
            is_https: flow.is_https,
        })
    }

    fn oidc_config(&self) -> Result<&OidcConfig> {
        self.0
            .config
            .oidc
            .as_ref()
            .ok_or(Error::NotFound("OIDC is not set up"))
    }
}

fn grant(config: &OidcConfig, claims: &Value) -> Result<Grant> {
    let claim = &config.allow_claim;
    // At many providers anyone can type any address.
    if claim == "email" && claim_values(claims, "email_verified") == ["false"] {
        return Err(Error::Unauthenticated(
            "The provider has not verified this account's email address.",
        ));
    }
    let values = claim_values(claims, claim);
    let mut names = ["email", "preferred_username", "sub"]
        .iter()
        .flat_map(|name| claim_values(claims, name));
    match values.iter().find(|value| config.allows(value)) {
        Some(value) => Ok(Grant::Oidc {
            issuer: config.issuer.clone(),
            claim: claim.clone(),
            value: value.clone(),
            user: one_line(&names.next().unwrap_or_default(), 320),
        }),
        None => {
            tracing::warn!(
                claim,
                values = one_line(&values.join(","), 300),
                "an OIDC account is not allowed"
            );
            Err(Error::Unauthenticated(
                "This account is not allowed here. It must match HERMES_WEBUI_OIDC_ALLOW_VALUES.",
            ))
        }
    }
}

/// A claim may be a list, and a name with dots may lead into objects.
fn claim_values(claims: &Value, name: &str) -> Vec<String> {
    let nested = || {
        name.split('.')
            .try_fold(claims, |object, part| object.get(part))
    };
    let values = match claims.get(name).or_else(nested) {
        Some(Value::Array(values)) => values.as_slice(),
        value => value.map(std::slice::from_ref).unwrap_or_default(),
    };
    let text = |value: &Value| match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    };
    values.iter().filter_map(text).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn claims_are_found_in_lists_in_objects_and_under_names_with_dots() {
        let claims = json!({ "groups": ["a", {}, 7], "realm": { "roles": ["b"] }, "https://id.example/team": "c" });
        assert_eq!(claim_values(&claims, "groups"), ["a", "7"]);
        assert_eq!(claim_values(&claims, "realm.roles"), ["b"]);
        assert_eq!(claim_values(&claims, "https://id.example/team"), ["c"]);
        assert!(claim_values(&claims, "realm").is_empty());
    }
}
