//! Signing in to a provider with a code. The agent does the waiting, and keeps the tokens.

use reqwest::Method;
use url::Url;

use super::{Manager, web_address};
use crate::agent::json::list;
use crate::legacy::json::Fields;
use crate::model::{Error, Result, text};

const MAX_FLOW_LENGTH: usize = 200;

pub struct DeviceLogin {
    /// The provider and the agent's session, joined by a dot.
    pub flow: String,
    pub code: String,
    pub page: Url,
    pub seconds_left: u32,
    pub poll_seconds: u64,
}

pub enum LoginState {
    Pending,
    Done,
    Expired,
    /// With the provider's reason.
    Failed(String),
}

impl Manager {
    pub async fn start_device_login(&self, provider: &str) -> Result<DeviceLogin> {
        let known = self.device_login_providers().await?;
        if !known.iter().any(|id| id == provider) {
            return Err(Error::invalid("This provider has no sign-in by code."));
        }
        let path = ["api", "providers", "oauth", provider, "start"];
        let started = self.ask(Method::POST, &path, &[], None).await?;
        let read = || {
            let seconds_left = started["expires_in"].as_u64().unwrap_or(900);
            Some(DeviceLogin {
                flow: format!("{provider}.{}", started.owned("session_id")?),
                code: started.owned("user_code")?,
                page: web_address(&started["verification_url"])?,
                seconds_left: seconds_left.try_into().ok()?,
                poll_seconds: started["poll_interval"].as_u64().unwrap_or(5).clamp(1, 30),
            })
        };
        read().ok_or_else(|| {
            Error::AgentUnavailable("The provider gave no code or no page to sign in at.".into())
        })
    }

    pub async fn device_login_state(&self, flow: &str) -> Result<LoginState> {
        let (provider, session) = parts(flow)?;
        let path = ["api", "providers", "oauth", provider, "poll", session];
        let answer = match self.ask(Method::GET, &path, &[], None).await {
            Err(Error::NotFound(_)) => return Ok(LoginState::Expired),
            answer => answer?,
        };
        Ok(match answer["status"].as_str().unwrap_or_default() {
            "pending" => LoginState::Pending,
            "approved" => LoginState::Done,
            "expired" => LoginState::Expired,
            status => {
                let reason = answer["error_message"].as_str().unwrap_or(status);
                LoginState::Failed(text::one_line(reason, 300))
            }
        })
    }

    pub async fn cancel_device_login(&self, flow: &str) -> Result<()> {
        let path = ["api", "providers", "oauth", "sessions", parts(flow)?.1];
        self.ask(Method::DELETE, &path, &[], None).await.map(drop)
    }

    pub(super) async fn sign_out_of(&self, provider: &str) -> Result<()> {
        let path = ["api", "providers", "oauth", provider];
        self.ask(Method::DELETE, &path, &[], None).await.map(drop)
    }

    pub(super) async fn device_login_providers(&self) -> Result<Vec<String>> {
        let path = ["api", "providers", "oauth"];
        let listing = self.ask(Method::GET, &path, &[], None).await?;
        let by_code = list(&listing["providers"]).filter(|row| row["flow"] == "device_code");
        Ok(by_code.filter_map(|row| row.owned("id")).collect())
    }
}

fn parts(flow: &str) -> Result<(&str, &str)> {
    let is_name = |part: &str| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        !part.is_empty() && part.bytes().all(is_plain)
    };
    flow.split_once('.')
        .filter(|(a, b)| flow.len() <= MAX_FLOW_LENGTH && is_name(a) && is_name(b))
        .ok_or(Error::NotFound("The agent has nothing of that name."))
}
