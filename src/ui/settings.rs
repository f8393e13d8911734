//! The Settings screen: the ways in, the list of chats, and shared links.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, Response};

use super::actions::Done;
use super::connection::Mark;
use super::page::{Head, respond};
use super::render;
use crate::auth::{PasswordSource, Ways};
use crate::config::LoginConfig;
use crate::http::{App, Visitor, assets};
use crate::model::text::ago;
use crate::model::{LoginMethod, LoginRecord, PasskeyRecord, Result, Share, UnixTime, now};

/// A script that signs in anew for every run leaves many.
const MAX_DEVICES_SHOWN: usize = 100;

/// Each is a preference, what it does, and more about that.
const SWITCHES: [(&str, &str, &str); 3] = [
    (
        "show_cli_sessions",
        "List chats from other surfaces",
        "The command line, messengers and other apps on the same agent.",
    ),
    (
        "show_cron_sessions",
        "List scheduled jobs under All",
        "Otherwise their runs are only under Scheduled.",
    ),
    (
        "api_redact_enabled",
        "Mask secrets in exports and the API",
        "Shared links are always masked.",
    ),
];
const SEND_KEYS: [(&str, &str); 3] = [
    ("enter", "Enter"),
    ("ctrl+enter", "Ctrl or ⌘ + Enter"),
    ("shift+enter", "Shift + Enter"),
];

#[derive(Template)]
#[template(path = "settings/page.html")]
struct SettingsPage {
    head: Head,
    view: AccessView,
    shares: Vec<Share>,
    mark: Mark,
    csrf_token: String,
}

#[derive(Template)]
#[template(path = "settings/access.html")]
pub struct AccessView {
    ways: Ways,
    config: LoginConfig,
    may_set_first_password: bool,
    own_id: Option<String>,
    /// Who this visitor is, if a header says so.
    named_user: Option<String>,
    passkeys: Vec<PasskeyRecord>,
    devices: Vec<LoginRecord>,
    devices_left_out: usize,
    tokens: Vec<LoginRecord>,
}

impl AccessView {
    async fn load(app: &App, visitor: &Visitor) -> Result<Self> {
        let login = visitor.manager_if_signed_in()?;
        let own_id = login.and_then(|login| login.id.clone());
        let mut devices = app.auth.devices().await?;
        devices.sort_by_key(|device| Some(&device.id) != own_id.as_ref());
        let devices_left_out = devices.len().saturating_sub(MAX_DEVICES_SHOWN);
        devices.truncate(MAX_DEVICES_SHOWN);
        Ok(Self {
            ways: app.auth.ways().await?,
            config: app.config.login.clone(),
            may_set_first_password: login.is_some()
                || visitor.may_set_first_password(&app.config.access),
            named_user: login
                .filter(|_| own_id.is_none())
                .and_then(|login| login.grant.user())
                .map(str::to_owned),
            passkeys: app.auth.passkeys().await?,
            tokens: app.auth.tokens().await?,
            own_id,
            devices,
            devices_left_out,
        })
    }

    fn is_own(&self, device: &LoginRecord) -> bool {
        self.own_id.as_ref() == Some(&device.id)
    }

    fn has_other_devices(&self) -> bool {
        self.devices.iter().any(|device| !self.is_own(device))
    }
}

pub async fn page(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
) -> Response {
    let loaded = tokio::try_join!(AccessView::load(&app, &visitor), app.chat.shares());
    let page = loaded.map(|(view, shares)| SettingsPage {
        head: Head::new(&app, &uri),
        mark: Mark::new(&app.chat.agent().survey()),
        csrf_token: visitor.csrf_token(),
        view,
        shares,
    });
    respond(&app, &uri, StatusCode::OK, page)
}

pub async fn access(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
) -> Done<Html<String>> {
    Ok(Html(render(&AccessView::load(&app, &visitor).await?)?))
}

fn last_use(at: &Option<UnixTime>) -> String {
    at.map_or("Not used yet".to_owned(), |at| {
        format!("Used {}", ago(now() - at)).replace(' ', "\u{a0}")
    })
}

/// "Passkey · 100.64.0.7 · Used 2 hours ago".
fn details(login: &LoginRecord) -> String {
    let method = match login.method {
        LoginMethod::Password => Some("Password"),
        LoginMethod::Passkey => Some("Passkey"),
        LoginMethod::Oidc => Some("Single sign-on"),
        LoginMethod::Pairing => Some("Paired"),
        LoginMethod::Token => None,
    };
    let used = login
        .seen_at
        .or(login.created_at)
        .map(|_| last_use(&login.seen_at));
    let expiry = login
        .expires_at
        .filter(|_| login.method == LoginMethod::Token);
    let expiry = expiry.map(|at| {
        format!(
            "Expires in {}",
            super::counted(((at - now()) / 86_400.0).ceil() as usize, "day")
        )
    });
    let parts = [
        method,
        login.grant.user(),
        login.address.as_deref(),
        used.as_deref(),
        expiry.as_deref(),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
