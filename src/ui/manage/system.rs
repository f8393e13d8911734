use askama::Template;
use axum::response::Html;

use super::home::HomeNotice;
use crate::agent::manage::system::{Fill, GatewayStatus, Host, Platform};
use crate::http::Managed;
use crate::i18n::reword;
use crate::ui::actions::Done;
use crate::ui::measures::{decimal, duration};
use crate::ui::render;

#[derive(Template)]
#[template(path = "manage/system.html")]
struct Panel {
    home: HomeNotice,
    /// Or why it is not known, as while it restarts.
    gateway: Result<GatewayStatus, String>,
    host: Option<Host>,
    restart_failure: Option<String>,
    can_restart: bool,
    has_dashboard: bool,
}

pub async fn show(Managed(manager): Managed) -> Done<Html<String>> {
    let (gateway, host, failure) = tokio::join!(
        manager.gateway_status(),
        manager.host(),
        manager.restart_failure()
    );
    let is_running = gateway.as_ref().is_ok_and(|gateway| gateway.is_running);
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        gateway: gateway.map_err(|error| reword(&error.to_string())),
        host: host.ok(),
        restart_failure: failure.ok().flatten().filter(|_| !is_running),
        can_restart: manager.can_restart_gateway().await,
        has_dashboard: manager.has_dashboard().await,
    })?))
}

impl Panel {
    fn running(&self) -> Option<&GatewayStatus> {
        self.gateway
            .as_ref()
            .ok()
            .filter(|gateway| gateway.is_running)
    }
}

fn label(platform: &Platform) -> String {
    reword(&platform.label())
}

/// Its tone, and its name.
fn state(platform: &Platform) -> (&'static str, String) {
    match platform.state.as_str() {
        "connected" => ("good", t!("system-connected")),
        "connecting" | "retrying" => ("limited", t!("system-connecting")),
        _ => ("bad", t!("system-disconnected")),
    }
}

fn of_total(fill: &Fill) -> String {
    let gigabytes = |bytes: u64| decimal(bytes as f64 / 1e9, 1);
    t!(
        "system-gigabytes",
        used = gigabytes(fill.used_bytes),
        total = gigabytes(fill.total_bytes)
    )
}
