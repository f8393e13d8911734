//! The ways to sign in that settings switch on.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use url::Url;

use super::{Args, Environment, agent_yaml, is_protected, items, secret, web_url};
use crate::model::{Secret, is_true};

#[derive(Debug, Clone)]
pub struct LoginConfig {
    /// Wins over the stored password.
    pub password: Option<Secret>,
    pub passkeys: bool,
    pub oidc: Option<OidcConfig>,
    /// In lower case.
    pub tailscale_users: Vec<String>,
    pub trusted_header: Option<String>,
    pub trusted_logout_url: Option<String>,
    /// Why a way in that was asked for is off. The server then must not start with no login.
    pub unusable: Vec<String>,
    pub lifetime: Duration,
    pub cookie_name: String,
    pub profile_cookie_name: String,
    pub is_profile_isolated: bool,
    /// Forces the cookie's `Secure` attribute on or off.
    pub secure: Option<bool>,
}

#[derive(Debug, Clone)]
pub struct OidcConfig {
    pub issuer: String,
    pub client_id: String,
    pub client_secret: Option<Secret>,
    pub allow_claim: String,
    pub allow_values: Vec<String>,
    pub redirect_uri: Option<Url>,
    pub scopes: Vec<String>,
}

impl LoginConfig {
    pub(super) fn new(args: &Args, environment: &Environment) -> Result<Self> {
        let mut unusable = Vec::new();
        let oidc = OidcConfig::new(args, environment).unwrap_or_else(|error| {
            unusable.push(format!("OIDC is off: {error:#}"));
            None
        });
        let tailscale_users: Vec<_> = items(&args.tailscale_users)
            .map(str::to_lowercase)
            .collect();
        let obstacle = if !tailscale_users.is_empty() {
            Some("with HERMES_WEBUI_TAILSCALE_USERS, anyone on the tailnet could send it")
        } else {
            // Ignoring the map would give every group the profile that was meant for one.
            environment
                .get("HERMES_WEBUI_GROUP_PROFILE_MAP")
                .map(|_| "this version cannot apply HERMES_WEBUI_GROUP_PROFILE_MAP")
        };
        if let Some(obstacle) = obstacle.filter(|_| args.trusted_auth_header.is_some()) {
            unusable.push(format!("The trusted header is off: {obstacle}"));
        }
        let logout_url = args.trusted_auth_logout_url.clone();
        if logout_url
            .as_ref()
            .is_some_and(|url| !url.starts_with('/') && web_url(url).is_none())
        {
            bail!(
                "HERMES_WEBUI_TRUSTED_AUTH_LOGOUT_URL must be an http or https address, or start with /"
            );
        }
        let password_file = args
            .password_file
            .as_ref()
            .map(|file| environment.absolute(file));
        Ok(Self {
            password: secret(args.password.as_deref(), password_file)?,
            passkeys: args.passkey
                || (environment.get("HERMES_WEBUI_PASSKEY").is_none()
                    && is_true(
                        &agent_yaml::read(&agent_yaml::path(environment))["webui_passkey_enabled"],
                    )),
            oidc,
            tailscale_users,
            trusted_header: args
                .trusted_auth_header
                .clone()
                .filter(|_| obstacle.is_none()),
            trusted_logout_url: logout_url,
            unusable,
            lifetime: Duration::from_secs(args.session_ttl),
            cookie_name: args.cookie_name.clone(),
            is_profile_isolated: args.isolated_profile,
            profile_cookie_name: args.profile_cookie_name.clone(),
            secure: args.secure,
        })
    }
}

impl OidcConfig {
    fn new(args: &Args, environment: &Environment) -> Result<Option<Self>> {
        let required = [
            ("ISSUER", &args.oidc_issuer),
            ("CLIENT_ID", &args.oidc_client_id),
            ("ALLOW_CLAIM", &args.oidc_allow_claim),
            ("ALLOW_VALUES", &args.oidc_allow_values),
        ];
        let missing: Vec<_> = (required
            .iter()
            .filter(|(_, value)| items(value).next().is_none()))
        .map(|(name, _)| format!("HERMES_WEBUI_OIDC_{name}"))
        .collect();
        match missing.len() {
            0 => {}
            all if all == required.len() => return Ok(None),
            _ => bail!("it also needs {}", missing.join(", ")),
        }
        let [issuer, client_id, allow_claim, _] =
            required.map(|(_, value)| value.clone().unwrap_or_default());
        if !web_url(&issuer).is_some_and(|url| is_protected(&url)) {
            bail!("HERMES_WEBUI_OIDC_ISSUER must be an https address");
        }
        let redirect_uri = args.oidc_redirect_uri.as_deref().map(|uri| {
            web_url(uri).context("HERMES_WEBUI_OIDC_REDIRECT_URI must be an http or https address")
        });
        let secret_file = args
            .oidc_client_secret_file
            .as_ref()
            .map(|file| environment.absolute(file));
        let scopes = args
            .oidc_scopes
            .split([' ', ','])
            .filter(|scope| !["", "openid"].contains(scope));
        Ok(Some(Self {
            issuer,
            client_id,
            client_secret: secret(args.oidc_client_secret.as_deref(), secret_file)?,
            allow_claim,
            allow_values: items(&args.oidc_allow_values).map(str::to_owned).collect(),
            redirect_uri: redirect_uri.transpose()?,
            scopes: scopes.map(str::to_owned).collect(),
        }))
    }

    pub fn allows(&self, value: &str) -> bool {
        let is_email = self.allow_claim == "email";
        let is_same = |allowed: &String| {
            allowed == value || (is_email && allowed.eq_ignore_ascii_case(value))
        };
        self.allow_values.iter().any(is_same)
    }
}
