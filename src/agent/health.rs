use serde_json::Value;

use super::AgentError;
use super::client::Client;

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

impl Health {
    /// What is wrong and how to fix it, if chat cannot work.
    pub fn problem(&self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Unknown | Self::Ready { .. } => return None,
            Self::NoModel => (
                "The agent has no model yet.",
                "Run “hermes model” on its host to choose one.",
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
            version: report["version"].as_str().unwrap_or("unknown").to_owned(),
        },
        Err(AgentError::WrongKey) => Health::WrongKey,
        Err(AgentError::NotFound | AgentError::Rejected { .. }) => Health::NotAnAgent,
        Err(error) => Health::Unreachable {
            cause: error.to_string(),
        },
    }
}

/// Whether the agent has any run in progress. An agent that does not say counts as running one.
pub async fn has_active_runs(client: &Client) -> Result<bool, AgentError> {
    let report = detailed(client).await?;
    Ok(report["readiness"]["checks"]["background_queues"]["active_api_runs"] != 0)
}

async fn detailed(client: &Client) -> Result<Value, AgentError> {
    client.get(&["health", "detailed"]).await
}
