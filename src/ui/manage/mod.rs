//! The panels that run the agent. They lie over the chat, one at a time, and each is asked for at `/ui/manage/<name>`.

mod history;
mod home;
mod insights;
mod kanban;
mod logs;
mod memory;
mod personalities;
mod profiles;
mod providers;
mod skills;
mod system;
mod tasks;
mod tools;

use axum::Router;
use axum::routing::get;

use super::Ui;

/// Each panel's name, icon and title.
pub const PANELS: &[(&str, &str, &str)] = &[
    ("inbox", "inbox", "inbox"),
    ("tasks", "clock", "manage-tasks"),
    ("skills", "spark", "manage-skills"),
    ("memory", "bookmark", "manage-memory"),
    ("kanban", "kanban", "kanban"),
    ("providers", "key", "manage-providers"),
    ("tools", "puzzle", "manage-tools"),
    ("personalities", "mask", "manage-personalities"),
    ("profiles", "people", "agent-profiles"),
    ("insights", "chart", "manage-insights"),
    ("logs", "file", "manage-logs"),
    ("system", "gauge", "manage-system"),
];

/// The first run, which is a panel that the list leaves out.
pub const SETUP: &str = "setup";

pub fn routes() -> Router<Ui> {
    Router::new()
        .route("/ui/manage/skills", get(skills::show))
        .route("/ui/manage/memory", get(memory::show))
        .route("/ui/manage/tools", get(tools::show))
        .route("/ui/manage/personalities", get(personalities::show))
        .route("/ui/manage/profiles", get(profiles::show))
        .route("/ui/manage/insights", get(insights::show))
        .route("/ui/manage/logs", get(logs::show))
        .route("/ui/manage/system", get(system::show))
        .route("/ui/manage/kanban", get(kanban::show))
        .route("/ui/manage/kanban/stamp", get(kanban::current_stamp))
        .route("/ui/manage/providers", get(providers::panel))
        .route("/ui/manage/setup", get(providers::wizard))
        .merge(tasks::routes())
}
