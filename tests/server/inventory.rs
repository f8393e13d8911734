//! The agent's profiles and MCP tools.

use serde_json::json;

use crate::support::*;

/// The test agent lacks the `mcp` extra, so a plugin registers tools as connected servers would.
const PLUGIN: &str = r#"
from tools.registry import registry

def register(ctx):
    for server, tool in [("my-notes", "mcp__my_notes__find"), ("memory", "mcp__memory__recall")]:
        schema = {"name": tool, "description": "Looks it up. At length.", "parameters": {"type": "object", "properties": {}}}
        registry.register(name=tool, toolset=f"mcp-{server}", schema=schema, handler=lambda *_, **__: "{}")
        registry.register_toolset_alias(server, f"mcp-{server}")
"#;

#[tokio::test]
async fn the_dashboard_lists_profiles_and_mcp_tools() {
    let server = json!({ "command": "false" });
    let servers = json!({ "my-notes": server, "memory": server, "web": server, "off": { "command": "false", "enabled": false } });
    let agent = Agent::with(
        json!({ "started": false, "more": { "mcp_servers": servers, "plugins": { "enabled": ["connected"] } } }),
    );
    Folder::new(&agent.home)
        .write("plugins/connected/plugin.yaml", "name: connected")
        .write("plugins/connected/__init__.py", PLUGIN)
        .write(
            "profiles/work/config.yaml",
            "model: {default: other, provider: custom}",
        );
    agent.start_dashboard().await;
    let server = Server::on_both(&agent, &[]).await;

    assert_has(
        &server.get("/api/profiles").await,
        json!({ "active": "default", "single_profile_mode": false, "profiles": [
            { "name": "default", "is_default": true, "is_active": true, "model": "scripted", "visible": true },
            { "name": "work", "is_default": false, "is_active": false, "model": "other", "provider": "custom", "skill_count": 0 },
        ] }),
    );
    assert_has(
        &server.get("/api/mcp/tools").await,
        json!({ "total": 2, "unavailable_servers": ["web"], "tools": [
            { "name": "mcp__memory__recall", "server": "memory" },
            { "name": "mcp__my_notes__find", "server": "my-notes", "description": "Looks it up.", "status": "active", "schema_summary": [] },
        ] }),
    );
    let (tools, profiles) = (
        server.page("/ui/settings/tools").await,
        server.page("/ui/settings/profiles").await,
    );
    assert!(
        tools.contains(r#"<code class="mcp-tool-name">mcp__my_notes__find</code>"#)
            && tools.contains("Not connected: web"),
        "{tools}"
    );
    assert_eq!(profiles.matches(r#"class="profile-card""#).count(), 2);
    assert_has(
        &server.get("/api/mcp/servers").await,
        json!({ "servers": [{ "name": "memory" }, { "status": "active", "tool_count": 1 }, { "status": "disabled" }, { "status": "configured" }] }),
    );

    agent.kill_dashboard().await;
    assert_eq!(server.try_get("/api/mcp/tools").await.0, 502);
}

#[tokio::test]
async fn without_it_there_is_the_default_profile_and_a_reason() {
    let server = Server::new().await;
    assert_has(
        &server.get("/api/profiles").await,
        json!({ "single_profile_mode": true, "profiles": [{ "name": "default", "is_active": true, "gateway_running": true }] }),
    );
    let (status, answer) = server.try_get("/api/mcp/tools").await;
    assert!(
        status == 409 && text(&answer["error"]).contains("DASHBOARD_URL"),
        "{answer}"
    );
}
