//! How to reach the agent's two ports.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::sync::Notify;
use url::Url;

use super::{Args, Environment, secret, web_url};
use crate::model::{Secret, TransportKind};

pub const DEFAULT_API_PORT: u16 = 8642;
pub const DEFAULT_DASHBOARD_PORT: u16 = 9119;

#[derive(Debug, Clone)]
pub struct AgentConfig {
    pub url: Url,
    pub key: Option<Secret>,
    pub dashboard: DashboardConfig,
    /// `None` takes the best that is ready.
    pub transport: Option<TransportKind>,
    /// The longest silence before a connection counts as lost.
    pub read_timeout: Duration,
    /// The agent's `approvals.timeout`, which it does not report.
    pub approval_timeout: Duration,
    /// Restarts the gateway, if `up` has started it.
    pub own_gateway: Option<Arc<Notify>>,
}

#[derive(Debug, Clone)]
pub struct DashboardConfig {
    /// Without it, the dashboard is not used.
    pub url: Option<Url>,
    pub token: Option<Secret>,
    pub login: Option<(String, Secret)>,
    pub idle_timeout: Duration,
}

impl AgentConfig {
    pub(super) fn new(args: &Args, environment: &Environment) -> Result<Self> {
        let one_line = |name: &str,
                        value: &Option<String>,
                        file: &Option<PathBuf>,
                        agents_own: Option<&str>| {
            let file = file.as_ref().map(|file| environment.absolute(file));
            let secret = secret(value.as_deref(), file)?
                .or_else(|| Secret::new(environment.agent_setting(agents_own?)?));
            if secret
                .as_ref()
                .is_some_and(|secret| secret.expose().contains(char::is_control))
            {
                bail!("HERMES_WEBUI_{name} must be one line of text");
            }
            Ok(secret)
        };
        let password = one_line(
            "DASHBOARD_PASSWORD",
            &args.dashboard_password,
            &args.dashboard_password_file,
            None,
        )?;
        let login = match (args.dashboard_username.clone(), password) {
            (None, None) => None,
            (Some(username), Some(password)) => Some((username, password)),
            _ => bail!(
                "Set both HERMES_WEBUI_DASHBOARD_USERNAME and HERMES_WEBUI_DASHBOARD_PASSWORD, or neither"
            ),
        };
        let dashboard_url = |url: &String| {
            agent_url(
                url,
                "DASHBOARD_URL",
                DEFAULT_DASHBOARD_PORT,
                "DASHBOARD_TOKEN or HERMES_WEBUI_DASHBOARD_PASSWORD",
            )
        };
        let own_token = Some("HERMES_DASHBOARD_SESSION_TOKEN");
        Ok(Self {
            url: api_url(args, environment)?,
            key: one_line(
                "GATEWAY_API_KEY",
                &args.gateway_api_key,
                &args.gateway_api_key_file,
                Some("API_SERVER_KEY"),
            )?,
            dashboard: DashboardConfig {
                url: args.dashboard_url.as_ref().map(dashboard_url).transpose()?,
                token: one_line(
                    "DASHBOARD_TOKEN",
                    &args.dashboard_token,
                    &args.dashboard_token_file,
                    own_token,
                )?,
                login,
                idle_timeout: Duration::from_secs(args.idle_session_timeout),
            },
            transport: TransportKind::named(&args.transport),
            read_timeout: Duration::from_secs(args.gateway_read_timeout),
            own_gateway: None,
            approval_timeout: Duration::from_secs(args.approval_timeout),
        })
    }

    pub fn secrets(&self) -> impl Iterator<Item = &Secret> {
        let password = self.dashboard.login.as_ref().map(|(_, password)| password);
        self.key.iter().chain(&self.dashboard.token).chain(password)
    }
}

fn api_url(args: &Args, environment: &Environment) -> Result<Url> {
    let text = match (
        &args.gateway_base_url,
        environment.agent_setting("API_SERVER_PORT"),
    ) {
        (Some(url), _) => url.clone(),
        (None, port) => {
            let port = port.map_or(Ok(DEFAULT_API_PORT), |port| port.trim().parse());
            format!(
                "http://127.0.0.1:{}",
                port.context("API_SERVER_PORT is not a port number")?
            )
        }
    };
    let mut url = agent_url(
        &text,
        "GATEWAY_BASE_URL",
        DEFAULT_API_PORT,
        "GATEWAY_API_KEY",
    )?;
    // OpenAI-style clients are told an address that ends in /v1, so people paste that one.
    let path = url.path().trim_end_matches('/');
    let path = path.strip_suffix("/v1").unwrap_or(path).to_owned();
    url.set_path(&path);
    Ok(url)
}

/// The text is not echoed, because it may hold a password.
fn agent_url(text: &str, setting: &str, usual_port: u16, secret_setting: &str) -> Result<Url> {
    let url = web_url(text).with_context(|| {
        format!("HERMES_WEBUI_{setting} must be an http or https address, such as http://127.0.0.1:{usual_port}")
    })?;
    if !url.username().is_empty() || url.password().is_some() || url.query().is_some() {
        bail!(
            "HERMES_WEBUI_{setting} must not hold a login or a query. Put the secret in HERMES_WEBUI_{secret_setting}."
        );
    }
    Ok(url)
}
