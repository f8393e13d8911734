//! Settings → Access: the ways in, and who has used them.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::response::Html;

use crate::auth::{PasswordSource, Ways};
use crate::config::LoginConfig;
use crate::http::{App, Visitor};
use crate::model::{LoginMethod, LoginRecord, PasskeyRecord, Result, UnixTime, now};
use crate::ui::actions::Done;
use crate::ui::measures::ago;
use crate::ui::render;

/// A script that signs in anew for every run leaves many.
const MAX_DEVICES_SHOWN: usize = 100;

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
    pub async fn load(app: &App, visitor: &Visitor) -> Result<Self> {
        let login = visitor.manager_if_signed_in()?;
        let own_id = login.and_then(|login| login.id.clone());
        let mut devices = app.auth.devices().await?;
        devices.sort_by_key(|device| Some(&device.id) != own_id.as_ref());
        let devices_left_out = devices.len().saturating_sub(MAX_DEVICES_SHOWN);
        devices.truncate(MAX_DEVICES_SHOWN);
        Ok(Self {
            ways: app.auth.ways().await?,
            config: app.config.login.clone(),
            may_set_first_password: visitor.may_set_up(&app.config.access),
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

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
) -> Done<Html<String>> {
    Ok(Html(render(&AccessView::load(&app, &visitor).await?)?))
}

fn last_use(at: &Option<UnixTime>) -> String {
    at.map_or(t!("access-never-used"), |at| {
        t!("access-used", ago = ago(now() - at)).replace(' ', "\u{a0}")
    })
}

/// "Passkey · 100.64.0.7 · Used 2 hours ago".
fn details(login: &LoginRecord) -> String {
    let method = match login.method {
        LoginMethod::Password => Some(t!("access-password")),
        LoginMethod::Passkey => Some(t!("access-by-passkey")),
        LoginMethod::Oidc => Some(t!("access-sso")),
        LoginMethod::Pairing => Some(t!("access-by-pairing")),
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
        t!(
            "access-expires",
            days = ((at - now()) / 86_400.0).ceil() as usize
        )
    });
    let parts = [
        method.as_deref(),
        login.grant.user(),
        login.address.as_deref(),
        used.as_deref(),
        expiry.as_deref(),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
