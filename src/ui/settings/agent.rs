//! Settings → Agent: its profiles and its MCP tools, as it lists them, and the link to its dashboard.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Html;

use crate::agent::{McpServer, Profiles};
use crate::http::App;
use crate::model::{DashboardLink, LinkShown};
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Template)]
#[template(path = "settings/profiles.html")]
struct ProfileRows {
    listing: Profiles,
    chosen: String,
}

#[derive(Template)]
#[template(path = "settings/tools.html")]
struct ToolRows {
    servers: Vec<McpServer>,
}

#[derive(Template)]
#[template(path = "settings/dashboard.html")]
struct DashboardRows {
    link: DashboardLink,
}

pub async fn profiles(State(app): State<App>, headers: HeaderMap) -> Done<Html<String>> {
    let listing = app.offered_profiles(app.chat.agent().profiles().await?);
    Ok(Html(render(&ProfileRows {
        listing,
        chosen: app.chosen_profile(&headers).await?,
    })?))
}

pub async fn tools(State(app): State<App>) -> Done<Html<String>> {
    let servers = app.chat.agent().mcp_servers().await?;
    Ok(Html(render(&ToolRows { servers })?))
}

pub async fn dashboard(State(app): State<App>) -> Done<Html<String>> {
    let link = app.chat.dashboard_link().await?;
    Ok(Html(render(&DashboardRows { link })?))
}

impl ToolRows {
    fn has_tools(&self) -> bool {
        self.servers.iter().any(|server| !server.tools.is_empty())
    }

    /// The names of the servers that are turned on and offer nothing.
    fn unavailable(&self) -> Vec<&str> {
        let silent = self
            .servers
            .iter()
            .filter(|server| server.is_enabled && server.tools.is_empty());
        silent.map(|server| server.name.as_str()).collect()
    }
}
