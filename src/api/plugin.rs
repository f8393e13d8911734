//! The delivery plugin: what it posts, and installing it.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, required};
use crate::agent::delivery::Delivered;
use crate::http::{App, Managed, PluginStatus};
use crate::model::{DEFAULT_PROFILE, Error, JobId, UnixTime, check_profile_name, now, random_hex};

const MAX_ID_BYTES: usize = 128;
const MAX_CLOCK_DIFFERENCE_SECONDS: f64 = 86_400.0;

#[derive(Deserialize, JsonSchema)]
pub struct Delivery {
    #[schemars(required)]
    text: Option<String>,
    /// A repeat with the same id is taken once.
    id: Option<String>,
    job_id: Option<String>,
    /// The agent's session whose chat the text is added to.
    to: Option<String>,
    /// The agent's session that it was sent from.
    from: Option<String>,
    /// The item that this text offers a file of.
    follows: Option<i64>,
    profile: Option<String>,
    sent_at: Option<UnixTime>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Address {
    /// Where the agent reaches this server.
    #[schemars(required)]
    url: Option<String>,
}

/// The guard has checked the plugin's token.
pub async fn deliver(State(app): State<App>, Body(body): Body<Delivery>) -> Reply {
    let id = body.id.unwrap_or_else(|| random_hex(16));
    if !(1..=MAX_ID_BYTES).contains(&id.len()) {
        return Err(Error::Invalid(format!("id has 1 to {MAX_ID_BYTES} bytes")).into());
    }
    let job = body.job_id.as_deref().map(JobId::new).transpose();
    let is_plausible = |at: &UnixTime| (at - now()).abs() < MAX_CLOCK_DIFFERENCE_SECONDS;
    let delivered = Delivered {
        profile: body.profile.unwrap_or(DEFAULT_PROFILE.to_owned()),
        text: required("text", body.text.filter(|text| !text.trim().is_empty()))?,
        job: job.map_err(|_| Error::invalid("invalid job_id"))?,
        at: body.sent_at.filter(is_plausible).unwrap_or_else(now),
        to: body.to,
        from: body.from,
    };
    check_profile_name(&delivered.profile)?;
    let item = app.chat.take_delivery(id, delivered, body.follows).await?;
    Ok(Json(json!({ "ok": true, "id": item })))
}

pub async fn status(
    State(app): State<App>,
    Managed(manager): Managed,
) -> Reply<Json<PluginStatus>> {
    Ok(Json(app.plugin_status(&manager).await?))
}

pub async fn install(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Address>,
) -> Reply {
    app.install_plugin(&manager, &required("url", body.url)?)
        .await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn turn_off(Managed(manager): Managed) -> Reply {
    manager.turn_plugin_off().await?;
    Ok(Json(json!({ "ok": true })))
}
