//! Settings → Notifications.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Html;

use crate::http::App;
use crate::i18n::reword;
use crate::model::{AlertChoices, Preferences, Recipient, Result, now};
use crate::push::NTFY;
use crate::ui::actions::Done;
use crate::ui::measures::ago;
use crate::ui::render;

#[derive(Template)]
#[template(path = "settings/notifications.html")]
pub struct NotificationsView {
    preferences: Arc<Preferences>,
    bot_name: String,
    devices: Vec<Recipient>,
    ntfy: Option<Recipient>,
}

impl NotificationsView {
    pub async fn load(app: &App) -> Result<Self> {
        let mut devices = app.recipients().await?;
        let ntfy = devices.extract_if(.., |each| each.id == NTFY).next();
        Ok(Self {
            preferences: app.chat.preferences(),
            bot_name: app.bot_name(),
            devices,
            ntfy,
        })
    }
}

pub async fn show(State(app): State<App>) -> Done<Html<String>> {
    Ok(Html(render(&NotificationsView::load(&app).await?)?))
}

/// Each choice of what to hear of, with its label and whether it is on.
fn kinds(choices: &AlertChoices) -> [(&'static str, &'static str, bool); 4] {
    [
        ("approvals", "notify-approvals", choices.approvals),
        ("questions", "notify-questions", choices.questions),
        ("replies", "notify-replies", choices.replies),
        ("tasks", "notify-tasks", choices.tasks),
    ]
}

/// "ntfy.sh · Last sent 2 hours ago", or what went wrong.
fn details(recipient: &Recipient) -> String {
    let host = recipient.channel.host();
    match (&recipient.failure, recipient.sent_at) {
        (Some(failure), _) => reword(failure),
        (None, Some(at)) => format!("{host} · {}", t!("notify-last-sent", ago = ago(now() - at))),
        (None, None) => host,
    }
}
