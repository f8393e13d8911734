//! The delivery plugin, as both fronts see it: the agent has its files, and this server its token.

use serde::Serialize;

use super::App;
use crate::agent::manage::Manager;
use crate::agent::plugin::Connection;
use crate::auth::DeliveryToken;
use crate::config::has_loopback_host;
use crate::model::{Result, UnixTime};

#[derive(Clone, Copy, PartialEq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PluginState {
    Off,
    /// It holds a token that is not this server's.
    Foreign,
    NeedsRestart,
    On,
}

#[derive(Serialize, schemars::JsonSchema)]
pub struct PluginStatus {
    pub state: PluginState,
    /// The address that it has, or else the likely one.
    pub url: Option<String>,
    /// Only through the dashboard.
    pub can_install: bool,
    pub last_delivery_at: Option<UnixTime>,
}

impl App {
    pub async fn plugin_status(&self, manager: &Manager) -> Result<PluginStatus> {
        let (is_running, can_install) =
            tokio::join!(manager.has_plugin_running(), manager.has_dashboard());
        let mut status = PluginStatus {
            state: if is_running {
                PluginState::On
            } else {
                PluginState::Off
            },
            url: self.likely_plugin_url(),
            can_install,
            last_delivery_at: self.chat.last_delivery_at(manager.profile()).await?,
        };
        if can_install {
            let setup = manager.plugin_setup().await?;
            let token = self.with_delivery_token(|file| Ok(file.get())).await?;
            let connection = setup.connection.filter(|_| setup.is_enabled);
            status.state = match &connection {
                None => PluginState::Off,
                Some(connection) if !token.is_some_and(|token| connection.has(&token)) => {
                    PluginState::Foreign
                }
                Some(_) if is_running => PluginState::On,
                Some(_) => PluginState::NeedsRestart,
            };
            status.url = connection.map(|connection| connection.url).or(status.url);
        }
        Ok(status)
    }

    pub async fn install_plugin(&self, manager: &Manager, url: &str) -> Result<()> {
        let token = self.with_delivery_token(DeliveryToken::get_or_make).await?;
        manager.install_plugin(&Connection::new(url, &token)?).await
    }

    /// The token is a file, so it is read and written off the async threads.
    pub(super) async fn with_delivery_token<T: Send + 'static>(
        &self,
        work: impl FnOnce(&DeliveryToken) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let file = DeliveryToken::in_folder(&self.config.state_dir);
        tokio::task::spawn_blocking(move || work(&file)).await?
    }

    fn likely_plugin_url(&self) -> Option<String> {
        let is_beside_us = has_loopback_host(&self.config.agent.url);
        self.config
            .plugin_url
            .clone()
            .or(is_beside_us.then(|| self.config.local_url()))
    }
}
