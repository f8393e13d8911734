//! The Python WebUI's routes that this server does not have. `docs/differences.md` lists them too.

use axum::Json;
use axum::http::Uri;
use serde_json::{Value, json};

use crate::http::Problem;
use crate::model::{Code, Error};

/// Each name stands for the route under `/api/` and for those below it.
const LEFT_OUT: [(&str, &str); 7] = [
    (
        "provider model plugins",
        "Manage the agent with its own dashboard or its `hermes` command.",
    ),
    (
        "updates shutdown",
        "Update and stop this server as you would any other program.",
    ),
    (
        "rollback",
        "Use /api/changes to see and undo what a turn did to files.",
    ),
    (
        "session/toolsets",
        "The agent takes no list of toolsets for one chat.",
    ),
    (
        "session/recovery",
        "The database needs no repair after a crash.",
    ),
    (
        "csp-report",
        "The browser's console shows what the page's policy blocked.",
    ),
    (
        "wiki notes escape",
        "Only the files inside a workspace are served.",
    ),
];

pub async fn refuse(uri: Uri) -> Problem {
    let path = uri.path().strip_prefix("/api/").unwrap_or_default();
    let is_this = |name: &&str| {
        path.strip_prefix(*name)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    let found = LEFT_OUT
        .iter()
        .find_map(|(names, instead)| Some((names.split(' ').find(is_this)?, instead)));
    let error = found.map(|(name, instead)| {
        Code::NotSupported.error(format!(
            "/api/{name} is not supported in this version. {instead}"
        ))
    });
    error.unwrap_or(Error::NotFound("not found")).into()
}

pub async fn no_updates() -> Json<Value> {
    Json(json!({ "disabled": true }))
}
