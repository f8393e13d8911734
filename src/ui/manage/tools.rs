use askama::Template;
use axum::response::Html;

use super::home::HomeNotice;
use crate::agent::manage::mcp::McpEntry;
use crate::agent::manage::toolsets::Toolset;
use crate::http::Managed;
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Template)]
#[template(path = "manage/tools.html")]
struct Panel {
    home: HomeNotice,
    toolsets: Vec<Toolset>,
    /// `None` without the dashboard.
    servers: Option<Vec<McpEntry>>,
    can_reload: bool,
}

pub async fn show(Managed(manager): Managed) -> Done<Html<String>> {
    let servers = async {
        match manager.has_dashboard().await {
            true => manager.mcp_entries().await.map(Some),
            false => Ok(None),
        }
    };
    let (toolsets, servers) = tokio::try_join!(manager.toolsets(), servers)?;
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        toolsets,
        servers,
        can_reload: manager.is_default(),
    })?))
}

fn address(server: &McpEntry) -> String {
    let words = server.url.iter().chain(&server.command).chain(&server.args);
    words.map(String::as_str).collect::<Vec<_>>().join(" ")
}
