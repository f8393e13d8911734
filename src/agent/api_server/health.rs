//! Probing port 8642: whether an agent answers there, and what it offers.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;

use crate::agent::client::Client;
use crate::agent::json::list;
use crate::agent::rows::empty_if_missing;
use crate::agent::{AgentError, Endpoint, State, Trouble};
use crate::config::AgentConfig;
use crate::model::{TransportKind, now};

const UNKNOWN_VERSION: &str = "unknown";

#[derive(Debug, Clone)]
pub struct Probe {
    pub health: Health,
    pub endpoint: Endpoint,
    pub features: Features,
}

/// The last four are those of agents later than 0.19.0.
#[derive(Debug, Clone, Copy, Default)]
pub struct Features {
    runs: bool,
    sessions: bool,
    completions: bool,
    pub has_aliases: bool,
    pub model_options: bool,
    pub run_steer: bool,
    pub runs_idempotency: bool,
    pub reasoning_streaming: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Health {
    /// Not checked yet.
    Unknown,
    Ready {
        version: String,
    },
    NoModel,
    WrongKey,
    /// Something else answers at the address.
    NotAnAgent,
    Unreachable {
        cause: String,
    },
}

/// One of the agent's `model_routes`.
#[derive(Deserialize)]
pub struct Alias {
    pub id: String,
    /// The model that it stands for.
    pub root: String,
}

impl Probe {
    pub(super) fn pending(config: &AgentConfig) -> Self {
        let endpoint = Endpoint {
            url: Some(config.url.to_string()),
            login: Some(if config.key.is_some() {
                "API key"
            } else {
                "no key set"
            }),
            ..Endpoint::default()
        };
        Self {
            health: Health::Unknown,
            endpoint,
            features: Features::default(),
        }
    }

    /// What the agent offered `before` stands while it cannot be asked.
    pub(super) async fn run(client: &Client, config: &AgentConfig, before: Self) -> Self {
        let (checked_at, started) = (now(), Instant::now());
        let mut health = check(client).await;
        let latency = started.elapsed();
        let mut features = before.features;
        if health.state() == State::Ready {
            match Features::fetch(client).await {
                Ok(offered) => features = offered,
                Err(error) => health = error.into(),
            }
        }
        let endpoint = Endpoint {
            state: health.state(),
            version: match &health {
                Health::Ready { version } => Some(version.clone()),
                _ => None,
            },
            latency: (health.state() != State::Unreachable).then_some(latency),
            trouble: health
                .problem()
                .map(|(problem, fix)| Trouble::new(problem, fix)),
            cause: match &health {
                Health::Unreachable { cause } => Some(cause.clone()),
                _ => None,
            },
            checked_at: Some(checked_at),
            ..Self::pending(config).endpoint
        };
        Self {
            health,
            endpoint,
            features,
        }
    }
}

impl Features {
    pub fn offers(&self, kind: TransportKind) -> bool {
        match kind {
            TransportKind::Gateway => false,
            TransportKind::Runs => self.runs,
            TransportKind::Sessions => self.sessions,
            TransportKind::Completions => self.completions,
        }
    }

    async fn fetch(client: &Client) -> Result<Self, AgentError> {
        let (report, aliases) = tokio::join!(
            client.get::<Value>(&["v1", "capabilities"]),
            aliases(client)
        );
        let report = empty_if_missing(report)?;
        let has = |name: &str| {
            let feature = &report["features"][name];
            *feature == true || (feature.is_object() && feature["supported"] != false)
        };
        Ok(Self {
            runs: has("run_submission") && has("run_events_sse"),
            sessions: has("session_chat_streaming"),
            // An agent too old to list its features has this one.
            completions: has("chat_completions_streaming") || report.is_null(),
            has_aliases: aliases.is_ok_and(|aliases| !aliases.is_empty()),
            model_options: has("model_options"),
            run_steer: has("run_steer"),
            runs_idempotency: has("runs_idempotency"),
            reasoning_streaming: has("reasoning_streaming"),
        })
    }
}

impl From<AgentError> for Health {
    fn from(error: AgentError) -> Self {
        match error {
            AgentError::WrongKey => Self::WrongKey,
            AgentError::NotFound | AgentError::Rejected { .. } => Self::NotAnAgent,
            error => Self::Unreachable {
                cause: error.to_string(),
            },
        }
    }
}

impl Health {
    fn state(&self) -> State {
        match self {
            Self::Unknown => State::Unknown,
            Self::Ready { .. } | Self::NoModel => State::Ready,
            Self::WrongKey => State::SignInRequired,
            Self::NotAnAgent => State::Unsupported,
            Self::Unreachable { .. } => State::Unreachable,
        }
    }

    /// Until the next probe.
    pub(super) fn interval(&self) -> Duration {
        Duration::from_secs(match self {
            Self::Ready { .. } => 10,
            Self::Unreachable { .. } => 1,
            // The agent logs every refused key.
            _ => 5,
        })
    }

    /// What is wrong and how to fix it, if chat cannot work.
    fn problem(&self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Unknown | Self::Ready { .. } => return None,
            Self::NoModel => (
                "The agent has no model yet.",
                "Choose one under Providers, or with “hermes model” on its host.",
            ),
            Self::WrongKey => (
                "The agent refused this server's key.",
                "Set HERMES_WEBUI_GATEWAY_API_KEY to the agent's API_SERVER_KEY.",
            ),
            Self::NotAnAgent => (
                "The agent's address is answered by something else.",
                "Point HERMES_WEBUI_GATEWAY_BASE_URL at the agent's API server, usually port 8642.",
            ),
            Self::Unreachable { .. } => (
                "The agent is not reachable.",
                "Start it, or check HERMES_WEBUI_GATEWAY_BASE_URL. It is picked up as soon as it appears.",
            ),
        })
    }
}

pub async fn check(client: &Client) -> Health {
    match detailed(client).await {
        Ok(report) if report["platform"] != "hermes-agent" => Health::NotAnAgent,
        Ok(report) if report["readiness"]["checks"]["model"]["status"] == "degraded" => {
            Health::NoModel
        }
        Ok(report) => Health::Ready {
            version: report["version"]
                .as_str()
                .unwrap_or(UNKNOWN_VERSION)
                .to_owned(),
        },
        // An older agent, or a proxy that passes on only the OpenAI routes.
        Err(AgentError::NotFound) => match models(client).await {
            Ok(models) if list(&models["data"]).any(|model| model["owned_by"] == "hermes") => {
                Health::Ready {
                    version: UNKNOWN_VERSION.to_owned(),
                }
            }
            Err(AgentError::WrongKey) => Health::WrongKey,
            _ => Health::NotAnAgent,
        },
        Err(error) => error.into(),
    }
}

pub async fn aliases(client: &Client) -> Result<Vec<Alias>, AgentError> {
    let models = models(client).await?;
    let routes = list(&models["data"]).filter(|model| !model["parent"].is_null());
    Ok(routes
        .filter_map(|model| Alias::deserialize(model).ok())
        .collect())
}

async fn models(client: &Client) -> Result<Value, AgentError> {
    client.get(&["v1", "models"]).await
}

/// Whether the agent has any run in progress. An agent that does not say counts as running one.
pub async fn has_active_runs(client: &Client) -> Result<bool, AgentError> {
    let report = detailed(client).await?;
    Ok(report["readiness"]["checks"]["background_queues"]["active_api_runs"] != 0)
}

async fn detailed(client: &Client) -> Result<Value, AgentError> {
    client.get(&["health", "detailed"]).await
}
