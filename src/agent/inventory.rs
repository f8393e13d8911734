//! The agent's profiles and MCP tools, which only its dashboard lists.

use std::collections::HashMap;

use serde_json::Value;

use super::json::{list, required_list};
use super::{Agent, Endpoint, State};
use crate::legacy::json::Fields;
use crate::model::{DEFAULT_PROFILE, Error, Result, text};

const MAX_DESCRIPTION_LENGTH: usize = 360;

#[derive(Debug, Clone)]
pub struct Profiles {
    /// The default one first.
    pub profiles: Vec<AgentProfile>,
    /// Without the dashboard there is only the default profile's name.
    pub is_complete: bool,
}

#[derive(Debug, Clone, Default)]
pub struct AgentProfile {
    pub name: String,
    pub description: String,
    /// Its home, on the agent's host.
    pub path: Option<String>,
    pub is_default: bool,
    pub is_gateway_running: bool,
    pub model: Option<String>,
    pub provider: Option<String>,
    pub has_env: bool,
    pub skill_count: u64,
    /// The agent does not list it, and we only have chats of it.
    pub is_absent: bool,
}

#[derive(Debug, Clone)]
pub struct McpServer {
    pub name: String,
    pub is_enabled: bool,
    /// None unless the agent is connected to it.
    pub tools: Vec<McpTool>,
}

#[derive(Debug, Clone)]
pub struct McpTool {
    /// As the model calls it.
    pub name: String,
    /// Its first sentence. Empty for a tool that the agent does not put before the model.
    pub description: String,
}

impl Agent {
    pub async fn profiles(&self) -> Result<Profiles> {
        if self.probed_dashboard().await.state != State::Ready {
            let default = AgentProfile {
                name: DEFAULT_PROFILE.to_owned(),
                is_default: true,
                is_gateway_running: self.decided_survey().await.api.endpoint.state == State::Ready,
                ..AgentProfile::default()
            };
            return Ok(Profiles {
                profiles: vec![default],
                is_complete: false,
            });
        }
        let answer = self.gateway.get(&["api", "profiles"], &[]).await?;
        Ok(Profiles {
            profiles: required_list(&answer["profiles"], "profiles")?
                .filter_map(AgentProfile::read)
                .collect(),
            is_complete: true,
        })
    }

    /// Those of the default profile, by name. Asking starts none of them.
    pub async fn mcp_servers(&self) -> Result<Vec<McpServer>> {
        if self.probed_dashboard().await.url.is_none() {
            return Err(Error::Unable(
                "Only the agent's dashboard lists MCP tools. Set HERMES_WEBUI_DASHBOARD_URL."
                    .into(),
            ));
        }
        let configured = self.gateway.get(&["api", "mcp", "servers"], &[]).await?;
        let mut servers: Vec<_> = required_list(&configured["servers"], "servers")?
            .filter_map(McpServer::read)
            .collect();
        servers.sort_by(|a, b| a.name.cmp(&b.name));
        if !servers.is_empty() {
            let toolsets = self.gateway.toolsets().await?;
            let toolsets: Vec<_> = required_list(&toolsets["toolsets"], "toolsets")?.collect();
            servers
                .iter_mut()
                .for_each(|server| server.find_tools(&toolsets));
        }
        // This makes the agent check every tool's requirements, so it is asked only if it can help.
        if servers.iter().any(|server| !server.tools.is_empty()) {
            describe(&mut servers, &self.gateway.offered_tools().await?);
        }
        Ok(servers)
    }

    pub(super) async fn probed_dashboard(&self) -> Endpoint {
        let probed = self.survey_once(|survey| survey.dashboard.state != State::Unknown);
        probed.await.dashboard
    }
}

impl AgentProfile {
    pub fn absent(name: String) -> Self {
        Self {
            name,
            is_absent: true,
            ..Self::default()
        }
    }

    fn read(row: &Value) -> Option<Self> {
        Some(Self {
            name: row.owned("name")?,
            description: description_of(row),
            path: row.owned("path"),
            is_default: row["is_default"] == true,
            is_gateway_running: row["gateway_running"] == true,
            model: row.owned("model"),
            provider: row.owned("provider"),
            has_env: row["has_env"] == true,
            skill_count: row["skill_count"].as_u64().unwrap_or_default(),
            is_absent: false,
        })
    }
}

impl McpServer {
    fn read(row: &Value) -> Option<Self> {
        Some(Self {
            name: row["name"].as_str()?.to_owned(),
            is_enabled: row["enabled"] != false,
            tools: Vec::new(),
        })
    }

    /// Its toolset is `mcp-<name>`, but is listed by the name alone unless a built-in one has that.
    fn find_tools(&mut self, toolsets: &[&Value]) {
        let named = |name: &str| toolsets.iter().find(|toolset| toolset["name"] == name);
        let toolset = named(&format!("mcp-{}", self.name)).or_else(|| named(&self.name));
        let names = toolset.into_iter().flat_map(|found| list(&found["tools"]));
        self.tools = names
            .filter_map(Value::as_str)
            .filter(|name| name.starts_with("mcp_"))
            .map(|name| McpTool {
                name: name.to_owned(),
                description: String::new(),
            })
            .collect();
    }
}

fn describe(servers: &mut [McpServer], offered: &Value) {
    let offered: HashMap<_, _> = list(&offered["sections"])
        .flat_map(|section| list(&section["tools"]))
        .filter_map(|tool| Some((tool["name"].as_str()?, tool)))
        .collect();
    for tool in servers.iter_mut().flat_map(|server| &mut server.tools) {
        if let Some(row) = offered.get(tool.name.as_str()) {
            tool.description = description_of(row);
        }
    }
}

fn description_of(row: &Value) -> String {
    let description = row["description"].as_str().unwrap_or_default();
    text::one_line(description, MAX_DESCRIPTION_LENGTH)
}
