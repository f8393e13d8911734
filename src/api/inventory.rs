//! The tools that the agent's MCP servers offer.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::Reply;
use crate::agent::McpServer;
use crate::http::App;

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
