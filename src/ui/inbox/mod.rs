//! The inbox: a panel with four tabs, and the count that every page shows.

mod approvals;
mod digest;
mod entry;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::actions::Done;
use super::render;
use super::viewer::fingerprint;
use crate::chat::Chat;
use crate::http::{App, Managed, PluginState, PluginStatus};
use crate::model::{ApprovalId, Result};

/// Each one's name in the address, and its title.
const TABS: [(&str, &str); 4] = [
    ("new", "inbox-tab-new"),
    ("earlier", "inbox-tab-earlier"),
    ("approvals", "inbox-tab-approvals"),
    ("delivery", "inbox-tab-delivery"),
];

#[derive(Template)]
#[template(path = "inbox/mark.html")]
pub struct InboxMark {
    count: usize,
    is_urgent: bool,
    /// An open inbox is drawn anew when this changes.
    stamp: String,
}

#[derive(Template)]
#[template(path = "inbox/delivery.html")]
struct Delivery {
    plugin: PluginStatus,
    poll_seconds: Option<u64>,
}

#[derive(Deserialize)]
pub struct Place {
    tab: Option<String>,
    item: Option<i64>,
    before: Option<ApprovalId>,
}

impl InboxMark {
    pub async fn load(chat: &Chat) -> Result<Self> {
        let tally = chat.inbox_tally().await?;
        Ok(Self {
            count: tally.count,
            is_urgent: tally.is_urgent,
            stamp: fingerprint(&tally.stamp),
        })
    }
}

pub async fn show(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(place): Query<Place>,
) -> Done<Html<String>> {
    Ok(Html(match (place.item, place.tab.as_deref()) {
        (Some(id), _) => digest::whole_item(&app, manager.profile(), id).await?,
        (None, Some("earlier")) => digest::earlier(&app, manager.profile()).await?,
        (None, Some("approvals")) => approvals::show(&app, &manager, place.before).await?,
        (None, Some("delivery")) => render(&Delivery {
            plugin: app.plugin_status(&manager).await?,
            poll_seconds: app.config.jobs_poll.map(|interval| interval.as_secs()),
        })?,
        (None, _) => digest::unread(&app, manager.profile()).await?,
    }))
}
