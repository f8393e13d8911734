//! The link to the agent's own dashboard.

use axum::extract::State;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::Body;
use crate::http::{App, Visitor};
use crate::model::{DashboardLink, LinkShown};

/// What it leaves out goes back to its default.
#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    enabled: Option<LinkShown>,
    url: Option<String>,
}

pub async fn config(State(app): State<App>) -> Reply<Json<DashboardLink>> {
    Ok(Json(app.chat.dashboard_link().await?))
}

pub async fn configure(
    State(app): State<App>,
    Body(choice): Body<Choice>,
) -> Reply<Json<DashboardLink>> {
    let link = DashboardLink::new(
        choice.enabled.unwrap_or_default(),
        &choice.url.unwrap_or_default(),
    )?;
    app.chat.set_dashboard_link(&link).await?;
    Ok(Json(link))
}

pub async fn status(State(app): State<App>, Extension(visitor): Extension<Visitor>) -> Reply {
    let link = app.chat.dashboard_link().await?;
    let url = app.chat.dashboard_address(&link, visitor.client.is_local());
    Ok(Json(
        json!({ "enabled": link.enabled, "running": url.is_some(), "url": url, "browser_url": url }),
    ))
}
