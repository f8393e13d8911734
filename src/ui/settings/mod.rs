//! Settings, which lies over the chat. What needs the agent or the gallery is asked for afterwards.

mod access;
mod agent;
mod extensions;
mod notifications;

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use axum::extract::State;
use axum::response::Html;
use axum::routing::get;
use axum::{Extension, Router};

use self::access::AccessView;
use self::extensions::ExtensionsView;
use self::notifications::NotificationsView;
use super::actions::Done;
use super::measures::ago;
use super::{Ui, render};
use crate::http::{App, Visitor};
use crate::i18n::Language;
use crate::model::{Preferences, Result, Share, now};

/// Each group's element id, icon and title.
pub const GROUPS: [(&str, &str, &str); 7] = [
    ("appearance", "palette", "settings-appearance"),
    ("chatSettings", "chat", "settings-chats"),
    ("notifications", "bell", "settings-notifications"),
    ("extensions", "puzzle", "settings-extensions"),
    ("agent", "model", "settings-agent"),
    ("access", "lock", "settings-access"),
    ("help", "question", "settings-help"),
];

/// Values, each with the message that names it.
type Choices = &'static [(&'static str, &'static str)];

const THEMES: Choices = &[
    ("system", "theme-system"),
    ("light", "theme-light"),
    ("dark", "theme-dark"),
];
const FONT_SIZES: Choices = &[
    ("small", "size-small"),
    ("default", "size-default"),
    ("large", "size-large"),
    ("xlarge", "size-xlarge"),
];
const SEND_KEYS: Choices = &[
    ("enter", "send-key-enter"),
    ("ctrl+enter", "send-key-ctrl"),
    ("shift+enter", "send-key-shift"),
];
const SEND_MODES: Choices = &[
    ("steer", "send-mode-steer"),
    ("queue", "send-mode-queue"),
    ("interrupt", "send-mode-interrupt"),
];

#[derive(Template)]
#[template(path = "settings/view.html")]
pub struct SettingsView {
    preferences: Arc<Preferences>,
    language: Option<Language>,
    bot_name: String,
    shares: Vec<Share>,
    notifications: NotificationsView,
    extensions: ExtensionsView,
    access: AccessView,
}

impl HtmlSafe for SettingsView {}
impl HtmlSafe for AccessView {}
impl HtmlSafe for ExtensionsView {}
impl HtmlSafe for NotificationsView {}

pub fn routes() -> Router<Ui> {
    Router::new()
        .route("/ui/settings", get(show))
        .route("/ui/settings/access", get(access::show))
        .route("/ui/settings/dashboard", get(agent::dashboard))
        .route("/ui/settings/extensions", get(extensions::show))
        .route("/ui/settings/gallery", get(extensions::gallery))
        .route("/ui/settings/notifications", get(notifications::show))
        .route("/ui/settings/profiles", get(agent::profiles))
        .route("/ui/settings/tools", get(agent::tools))
}

impl SettingsView {
    pub async fn load(app: &App, visitor: &Visitor) -> Result<Self> {
        Ok(Self {
            access: AccessView::load(app, visitor).await?,
            extensions: ExtensionsView::load(app).await?,
            notifications: NotificationsView::load(app).await?,
            shares: app.chat.shares().await?,
            preferences: app.chat.preferences(),
            language: app.chosen_language(),
            bot_name: app.bot_name(),
        })
    }
}

async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
) -> Done<Html<String>> {
    Ok(Html(render(&SettingsView::load(&app, &visitor).await?)?))
}
