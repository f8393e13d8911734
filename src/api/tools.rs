//! The agent's toolsets and MCP servers.

use axum::Json;
use axum::extract::{Path, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Reply;
use super::request::Body;
use crate::agent::McpServer;
use crate::agent::manage::mcp::{HIDDEN, McpEntry, McpTest, NewMcpServer};
use crate::agent::manage::toolsets::Toolset;
use crate::http::{App, Managed};

#[derive(Deserialize, JsonSchema)]
pub struct Toggle {
    enabled: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct ToolsetList {
    toolsets: Vec<Toolset>,
}

pub async fn toolsets(Managed(manager): Managed) -> Reply<Json<ToolsetList>> {
    Ok(Json(ToolsetList {
        toolsets: manager.toolsets().await?,
    }))
}

pub async fn toggle_toolset(
    Managed(manager): Managed,
    Path(name): Path<String>,
    Body(Toggle { enabled }): Body<Toggle>,
) -> Reply {
    manager.set_toolset(&name, enabled).await?;
    Ok(Json(
        json!({ "ok": true, "name": name, "enabled": enabled }),
    ))
}

pub async fn servers(State(app): State<App>, Managed(manager): Managed) -> Reply {
    let entries = manager.mcp_entries().await?;
    // The agent tells which are connected only for the profile that it was started in.
    let connected = match manager.is_default() {
        true => app.chat.agent().mcp_servers().await?,
        false => Vec::new(),
    };
    let rows = entries
        .into_iter()
        .map(|entry| server_row(entry, &connected));
    Ok(Json(
        json!({ "servers": rows.collect::<Value>(), "toggle_supported": true, "reload_required": true }),
    ))
}

pub async fn add_server(
    Managed(manager): Managed,
    Path(name): Path<String>,
    Body(new): Body<NewMcpServer>,
) -> Reply {
    manager.add_mcp_server(name.trim(), new).await?;
    Ok(Json(json!({ "ok": true, "name": name.trim() })))
}

pub async fn toggle_server(
    Managed(manager): Managed,
    Path(name): Path<String>,
    Body(Toggle { enabled }): Body<Toggle>,
) -> Reply {
    manager.set_mcp_server(&name, enabled).await?;
    Ok(Json(
        json!({ "ok": true, "name": name, "enabled": enabled }),
    ))
}

pub async fn remove_server(Managed(manager): Managed, Path(name): Path<String>) -> Reply {
    manager.remove_mcp_server(&name).await?;
    Ok(Json(json!({ "ok": true, "name": name })))
}

pub async fn test_server(
    Managed(manager): Managed,
    Path(name): Path<String>,
) -> Reply<Json<McpTest>> {
    Ok(Json(manager.test_mcp_server(&name).await?))
}

fn server_row(entry: McpEntry, connected: &[McpServer]) -> Value {
    let tool_count = connected
        .iter()
        .find(|server| server.name == entry.name)
        .map_or(0, |server| server.tools.len());
    let env: Map<_, _> = entry
        .env_names
        .into_iter()
        .map(|name| (name, json!(HIDDEN)))
        .collect();
    let mut row = match (entry.url, entry.command) {
        (Some(url), _) if entry.has_token => {
            json!({ "transport": "http", "url": url, "headers": { "Authorization": HIDDEN } })
        }
        (Some(url), _) => json!({ "transport": "http", "url": url }),
        (None, Some(command)) => {
            json!({ "transport": "stdio", "command": command, "args": entry.args, "env": env })
        }
        (None, None) => json!({ "transport": "invalid" }),
    };
    row["status"] = json!(match entry.is_enabled {
        _ if row["transport"] == "invalid" => "invalid_config",
        false => "disabled",
        true if tool_count > 0 => "active",
        true => "configured",
    });
    row["active"] = json!(row["status"] == "active");
    (row["name"], row["enabled"], row["tool_count"]) = (
        json!(entry.name),
        json!(entry.is_enabled),
        json!(tool_count),
    );
    row
}
