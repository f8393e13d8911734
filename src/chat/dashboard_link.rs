//! Whether the page links to the agent's own dashboard, and at which address. That address is never fetched.

use url::{Host, Url};

use super::Chat;
use crate::agent::State;
use crate::config::{DEFAULT_DASHBOARD_PORT, is_loopback};
use crate::model::{DashboardLink, LinkShown, Result};

const NAME: &str = "dashboard_link";

impl Chat {
    pub async fn dashboard_link(&self) -> Result<DashboardLink> {
        let stored = self.0.store.value(NAME).await?;
        Ok(stored
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default())
    }

    pub async fn set_dashboard_link(&self, link: &DashboardLink) -> Result<()> {
        let json = serde_json::json!(link).to_string();
        self.0.store.set_value(NAME, json).await
    }

    /// `None` if the link is not shown. `is_local` says that the browser is on this machine.
    pub fn dashboard_address(&self, link: &DashboardLink, is_local: bool) -> Option<String> {
        let dashboard = self.0.agent.survey().dashboard;
        let is_up = matches!(dashboard.state, State::Ready | State::SignInRequired);
        let chosen = Some(link.url.clone()).filter(|url| !url.is_empty());
        let ours = dashboard.url.and_then(|url| Url::parse(&url).ok());
        match link.enabled {
            LinkShown::Always => chosen
                .or(ours.map(String::from))
                .or_else(|| Some(format!("http://127.0.0.1:{DEFAULT_DASHBOARD_PORT}"))),
            LinkShown::Auto if is_up => chosen.or(ours
                .filter(|url| url.host().is_some_and(|host| may_reach(&host, is_local)))
                .map(String::from)),
            LinkShown::Auto | LinkShown::Never => None,
        }
    }
}

/// A name with no dot is usually a container's, which only its neighbours know.
fn may_reach(host: &Host<&str>, is_local: bool) -> bool {
    match host {
        host if is_loopback(host) => is_local,
        Host::Domain(name) => name.contains('.'),
        Host::Ipv4(_) | Host::Ipv6(_) => true,
    }
}
