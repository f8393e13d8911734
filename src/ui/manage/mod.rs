//! The panels that run the agent. They lie over the chat, one at a time, and each is asked for at `/ui/manage/<name>`.

use axum::Router;

use super::Ui;

/// Each panel's name, icon and title.
pub const PANELS: &[(&str, &str, &str)] = &[
    ("tasks", "clock", "manage-tasks"),
    ("skills", "spark", "manage-skills"),
    ("memory", "bookmark", "manage-memory"),
    ("providers", "key", "manage-providers"),
    ("profiles", "people", "agent-profiles"),
];

pub fn routes() -> Router<Ui> {
    Router::new()
}
