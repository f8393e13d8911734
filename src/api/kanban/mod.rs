//! The routes under `/api/kanban/`.

pub mod boards;
pub mod events;
pub mod tasks;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::session_json::merged;
use super::{Json, Reply};
use crate::agent::manage::kanban::Card;

#[derive(Deserialize, JsonSchema)]
pub struct OnBoard {
    /// A slug. The agent's current board, if absent.
    board: Option<String>,
}

fn reply(fields: Value) -> Reply {
    Ok(Json(merged(fields, json!({ "read_only": false }))))
}

fn task_json(card: &Card) -> Value {
    merged(json!(card), json!({ "age_seconds": card.age }))
}
