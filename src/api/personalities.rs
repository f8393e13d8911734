use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, required, required_session};
use crate::http::{App, Managed};

#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    #[schemars(required)]
    session_id: Option<String>,
    /// Empty takes it away.
    name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Change {
    #[schemars(required)]
    name: Option<String>,
    prompt: Option<String>,
    /// Refuses a name that is taken. Otherwise the name must exist.
    create: Option<bool>,
}

pub async fn list(Managed(manager): Managed) -> Reply {
    let rows = manager
        .personalities()
        .await?
        .into_iter()
        .map(|each| json!({ "name": each.name, "description": each.description }));
    Ok(Json(json!({ "personalities": rows.collect::<Value>() })))
}

pub async fn set(State(app): State<App>, Body(body): Body<Choice>) -> Reply {
    let name = body.name.filter(|name| !name.trim().is_empty());
    let prompt = app
        .chat
        .set_personality(
            &required_session(body.session_id)?,
            name.as_deref().unwrap_or_default(),
        )
        .await?;
    Ok(Json(
        json!({ "ok": true, "personality": name, "prompt": prompt }),
    ))
}

pub async fn save(Managed(manager): Managed, Body(body): Body<Change>) -> Reply {
    let (name, prompt) = (
        required("name", body.name)?,
        body.prompt.unwrap_or_default(),
    );
    let name = manager
        .save_personality(&name, &prompt, body.create == Some(true))
        .await?;
    Ok(Json(json!({ "ok": true, "name": name })))
}

pub async fn delete(Managed(manager): Managed, Body(body): Body<Change>) -> Reply {
    let name = required("name", body.name)?;
    manager.delete_personality(&name).await?;
    Ok(Json(json!({ "ok": true, "name": name })))
}
