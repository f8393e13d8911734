//! The agent's profiles and MCP tools, to look at only.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::Reply;
use super::profile::Profile;
use crate::agent::{AgentProfile, McpServer};
use crate::http::App;

#[derive(Serialize, JsonSchema)]
pub struct ProfileList {
    profiles: Vec<ProfileRow>,
    active: String,
    /// True without the dashboard, when only the default profile is known.
    single_profile_mode: bool,
}

#[derive(Serialize, JsonSchema)]
struct ProfileRow {
    name: String,
    description: String,
    path: Option<String>,
    is_default: bool,
    is_active: bool,
    gateway_running: bool,
    model: Option<String>,
    provider: Option<String>,
    has_env: bool,
    visible: bool,
    skill_count: u64,
    enabled_skills: u64,
    total_skills: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct McpToolList {
    tools: Vec<McpToolRow>,
    total: usize,
    /// Enabled, but the agent has no tool of theirs.
    unavailable_servers: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct McpToolRow {
    name: String,
    server: String,
    description: String,
    active: bool,
    enabled: bool,
    status: &'static str,
    /// Always empty: the agent does not tell a tool's parameters.
    schema_summary: Vec<Value>,
}

pub async fn profiles(
    State(app): State<App>,
    Profile(active): Profile,
) -> Reply<Json<ProfileList>> {
    let known = app.chat.agent().profiles().await?;
    let row = |profile: AgentProfile| ProfileRow {
        is_active: profile.name == active,
        name: profile.name,
        description: profile.description,
        path: profile.path,
        is_default: profile.is_default,
        gateway_running: profile.is_gateway_running,
        model: profile.model,
        provider: profile.provider,
        has_env: profile.has_env,
        visible: true,
        skill_count: profile.skill_count,
        enabled_skills: profile.skill_count,
        total_skills: profile.skill_count,
    };
    Ok(Json(ProfileList {
        profiles: known.profiles.into_iter().map(row).collect(),
        single_profile_mode: !known.is_complete,
        active,
    }))
}

pub async fn mcp_tools(State(app): State<App>) -> Reply<Json<McpToolList>> {
    let servers = app.chat.agent().mcp_servers().await?;
    let tools: Vec<_> = servers.iter().flat_map(tool_rows).collect();
    let unavailable = servers
        .into_iter()
        .filter(|server| server.is_enabled && server.tools.is_empty());
    Ok(Json(McpToolList {
        total: tools.len(),
        tools,
        unavailable_servers: unavailable.map(|server| server.name).collect(),
    }))
}

fn tool_rows(server: &McpServer) -> impl Iterator<Item = McpToolRow> {
    server.tools.iter().map(|tool| McpToolRow {
        name: tool.name.clone(),
        server: server.name.clone(),
        description: tool.description.clone(),
        active: server.is_enabled,
        enabled: server.is_enabled,
        status: match server.is_enabled {
            true => "active",
            false => "disabled",
        },
        schema_summary: Vec::new(),
    })
}
