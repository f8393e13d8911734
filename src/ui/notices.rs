//! Alerts as an open page gets them, and what the page and its service worker send back.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use serde::Serialize;

use crate::http::{App, Visitor};
use crate::model::{AlertChoices, Preferences, SessionId};
use crate::push::{Notice, Notification};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageNotice {
    id: String,
    number: u64,
    chat: Option<SessionId>,
    /// The choice of the browser's that decides on it.
    choice: &'static str,
    is_due: bool,
    sounds: bool,
    shows: bool,
    whole: Notification,
    without_text: Notification,
}

impl PageNotice {
    pub fn new(notice: &Notice, preferences: &Preferences) -> Self {
        let bulletin = &notice.bulletin;
        Self {
            id: bulletin.id.clone(),
            number: notice.number,
            chat: bulletin.alert.chat.clone(),
            choice: AlertChoices::name_for(&bulletin.alert.kind),
            is_due: notice.is_due,
            sounds: !notice.is_due && preferences.is_on("sound_enabled"),
            shows: notice.is_due && preferences.is_on("notifications_enabled"),
            whole: bulletin.notification(false),
            without_text: bulletin.notification(true),
        }
    }
}

pub async fn note_seen(State(app): State<App>, Path(id): Path<String>) -> Json<()> {
    app.push.windows().note_seen(&id);
    Json(())
}

/// For the service worker, which has no page to read it from. No other origin can read an answer of ours.
pub async fn csrf_token(Extension(visitor): Extension<Visitor>) -> Json<String> {
    Json(visitor.csrf_token())
}
