//! The dashboard's HTTP side: its two logins, its REST routes, and the upgrade to the socket.

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use regex::Regex;
use reqwest::{Method, RequestBuilder, Upgraded, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use url::Url;

use crate::agent::AgentError;
use crate::agent::client::Client;
use crate::config::{AgentConfig, DashboardConfig};
use crate::model::{Secret, locked};

/// The dashboard opens its store anew for each read, and answers 500 if that meets another's lock.
const PAUSES_BEFORE_REREAD: [Duration; 2] =
    [Duration::from_millis(100), Duration::from_millis(400)];
const MAX_STORE_CREATION: Duration = Duration::from_secs(3);

pub struct Dashboard {
    pub client: Client,
    config: DashboardConfig,
    credential: Mutex<Option<Credential>>,
}

#[derive(Debug, Deserialize)]
pub struct Status {
    pub version: String,
    /// It is bound to more than loopback, and so wants a login instead of its token.
    #[serde(default)]
    pub auth_required: bool,
    /// Given on loopback only.
    pub hermes_home: Option<String>,
}

#[derive(Clone)]
enum Credential {
    Token(Secret),
    Cookies(Secret),
}

impl Dashboard {
    pub fn new(config: &AgentConfig, url: &Url) -> anyhow::Result<Self> {
        Ok(Self {
            client: Client::without_key(config, url)?,
            config: config.dashboard.clone(),
            credential: Mutex::default(),
        })
    }

    pub async fn status(&self) -> Result<Status, AgentError> {
        let status: Value = self.client.get(&["api", "status"]).await?;
        Status::deserialize(&status).map_err(|_| AgentError::NotFound)
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        path: &[&str],
        query: &[(&str, &str)],
    ) -> Result<T, AgentError> {
        let request = || self.client.request_with_query(Method::GET, path, query);
        for pause in PAUSES_BEFORE_REREAD {
            match self.signed_in(request).await {
                Err(AgentError::Rejected { status: 500, .. }) => sleep(pause).await,
                result => return result,
            }
        }
        self.signed_in(request).await
    }

    /// A new agent creates its store on first use. If a session and a read do that at once, the
    /// session can lose, and then stores nothing. So one read goes first, whatever it finds.
    pub async fn ensure_store(&self) {
        let read = self.get::<Value>(&["api", "sessions", "none"], &[]);
        let _ = timeout(MAX_STORE_CREATION, read).await;
    }

    pub async fn call(
        &self,
        method: Method,
        path: &[&str],
        query: &[(&str, &str)],
        body: Option<&Value>,
    ) -> Result<Value, AgentError> {
        let request = || {
            self.client
                .request_with_body(method.clone(), path, query, body)
        };
        match method {
            Method::GET => self.get(path, query).await,
            _ => self.signed_in(request).await,
        }
    }

    pub async fn open_socket(&self, status: &Status) -> Result<Upgraded, AgentError> {
        let (name, pass) = match status.auth_required {
            true => {
                let ask = || {
                    self.client
                        .request(Method::POST, &["api", "auth", "ws-ticket"])
                };
                let answer: Value = self.signed_in(ask).await?;
                (
                    "ticket",
                    answer["ticket"]
                        .as_str()
                        .and_then(Secret::new)
                        .ok_or(AgentError::WrongKey)?,
                )
            }
            false => {
                let token = self.token().await?;
                *locked(&self.credential) = Some(Credential::Token(token.clone()));
                ("token", token)
            }
        };
        let request = self
            .client
            .request_with_query(Method::GET, &["api", "ws"], &[(name, pass.expose())])
            .header(header::CONNECTION, "Upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = self.client.send(request).await?;
        response.upgrade().await.map_err(|_| AgentError::NotFound)
    }

    /// Signs in again, once, if the credential has lapsed.
    async fn signed_in<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<T, AgentError> {
        let known = locked(&self.credential).clone();
        if let Some(credential) = known {
            match self.client.json(credential.added_to(request())).await {
                Err(AgentError::WrongKey) => locked(&self.credential).take(),
                result => return result,
            };
        }
        let credential = match self.status().await?.auth_required {
            true => Credential::Cookies(self.log_in().await?),
            false => Credential::Token(self.token().await?),
        };
        *locked(&self.credential) = Some(credential.clone());
        self.client.json(credential.added_to(request())).await
    }

    async fn log_in(&self) -> Result<Secret, AgentError> {
        let (username, password) = self.config.login.as_ref().ok_or(AgentError::WrongKey)?;
        let login =
            json!({ "provider": "basic", "username": username, "password": password.expose() });
        let request = self
            .client
            .request(Method::POST, &["auth", "password-login"])
            .json(&login);
        let response = self
            .client
            .send(request.timeout(self.client.timeout()))
            .await?;
        let cookies = response.headers().get_all(header::SET_COOKIE).iter();
        let pairs: Vec<_> = cookies
            .filter_map(|cookie| cookie.to_str().ok()?.split(';').next())
            .collect();
        Secret::new(&pairs.join("; ")).ok_or(AgentError::WrongKey)
    }

    /// Unless it was fixed, a loopback dashboard makes one at each start and gives it to its own page.
    async fn token(&self) -> Result<Secret, AgentError> {
        static IN_PAGE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"__HERMES_SESSION_TOKEN__\s*=\s*"([!#-~]+)""#)
                .expect("the pattern is valid")
        });
        if let Some(token) = &self.config.token {
            return Ok(token.clone());
        }
        let request = self
            .client
            .request(Method::GET, &[""])
            .timeout(self.client.timeout());
        let page = self.client.text(self.client.send(request).await?).await?;
        IN_PAGE
            .captures(&page)
            .and_then(|found| Secret::new(&found[1]))
            .ok_or(AgentError::WrongKey)
    }
}

impl Credential {
    fn added_to(&self, request: RequestBuilder) -> RequestBuilder {
        match self {
            Self::Token(token) => request.header("X-Hermes-Session-Token", token.expose()),
            Self::Cookies(cookies) => request.header(header::COOKIE, cookies.expose()),
        }
    }
}
