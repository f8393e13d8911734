use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::request::{Body, required};
use super::{Done, Reply, done};
use crate::http::App;
use crate::model::SavedPrompt;

#[derive(Deserialize, JsonSchema)]
pub struct Save {
    text: Option<String>,
    label: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct PromptList {
    prompts: Vec<SavedPrompt>,
}

#[derive(Serialize, JsonSchema)]
pub struct Saved {
    prompt: SavedPrompt,
}

pub async fn list(State(app): State<App>) -> Reply<Json<PromptList>> {
    Ok(Json(PromptList {
        prompts: app.chat.saved_prompts().await?,
    }))
}

pub async fn save(State(app): State<App>, Body(body): Body<Save>) -> Reply<Json<Done<Saved>>> {
    let text = body.text.unwrap_or_default();
    let label = body.label.unwrap_or_default();
    let prompt = app.chat.save_prompt(&text, &label).await?;
    Ok(done(Saved { prompt }))
}

pub async fn delete(State(app): State<App>, Body(body): Body<Named>) -> Reply {
    app.chat.delete_prompt(required("id", body.id)?).await?;
    Ok(Json(json!({ "ok": true })))
}
