//! The Python WebUI's JSON and event-stream API. Its shapes live here and nowhere else.

mod approvals;
mod auth;
mod changes;
mod chat;
mod commands;
mod cron_json;
mod cron_runs;
mod crons;
mod dashboard;
mod downloads;
mod events;
mod extension_json;
mod extensions;
mod files;
mod git;
mod git_json;
mod grants;
mod health;
mod inbox;
mod insights;
mod inventory;
mod kanban;
mod large;
mod left_out;
mod library;
mod listing;
mod logins;
mod memory;
mod message_json;
mod models;
mod onboarding;
mod openapi;
mod passkeys;
mod personalities;
mod plugin;
mod profile;
mod profiles;
mod projects;
mod prompts;
mod providers;
mod push;
mod questions;
mod queue;
mod rehearsals;
mod request;
mod rewind;
mod routes;
mod session_json;
mod session_news;
mod session_streams;
mod sessions;
mod settings;
mod shares;
mod sides;
mod skills;
mod speech;
mod stream;
mod system;
mod table;
mod terminal;
mod tools;
mod transfer;
mod tray;
mod uploads;
mod workspaces;

use axum::Json;
use schemars::JsonSchema;
use serde::Serialize;

pub use table::routes;

use self::large::Large;
use crate::http::Problem;

type Reply<T = Json<serde_json::Value>> = Result<T, Problem>;

/// The reply to a change, with whatever was changed beside it.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct Done<T> {
    ok: bool,
    #[serde(flatten)]
    result: T,
}

fn done<T>(result: T) -> Json<Done<T>> {
    Json(Done { ok: true, result })
}

/// For a success that tells of a failure in `field`. Like a `Problem`, it gains `localized` if that differs.
fn with_localized(mut answer: serde_json::Value, field: &str) -> serde_json::Value {
    let localized = answer[field].as_str().map(crate::i18n::reword);
    if let Some(localized) = localized.filter(|localized| answer[field] != *localized) {
        answer["localized"] = localized.into();
    }
    answer
}
