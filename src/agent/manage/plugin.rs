//! Putting our plugin into the agent's home, through the dashboard.

use reqwest::Method;
use serde_json::{Value, json};

use super::Manager;
use crate::agent::delivery::PLATFORM;
use crate::agent::json::list;
use crate::agent::plugin::{CONNECTION_FILE, Connection, FOLDER};
use crate::config::{has_loopback_host, web_url};
use crate::model::{Error, Result};

pub struct PluginSetup {
    pub connection: Option<Connection>,
    pub is_enabled: bool,
}

impl Manager {
    pub async fn plugin_setup(&self) -> Result<PluginSetup> {
        let path = format!("{FOLDER}/{CONNECTION_FILE}");
        let (file, config) = tokio::try_join!(self.read_file(&path), self.written_config())?;
        let is_in = |name: &str| list(&config["plugins"][name]).any(|plugin| plugin == PLATFORM);
        Ok(PluginSetup {
            connection: file.as_deref().and_then(Connection::parse),
            is_enabled: is_in("enabled") && !is_in("disabled"),
        })
    }

    /// Whether the running gateway has loaded it.
    pub async fn has_plugin_running(&self) -> bool {
        self.gateway_status().await.is_ok_and(|status| {
            let mut platforms = status.platforms.iter();
            status.is_running && platforms.any(|it| it.name == PLATFORM && it.state == "connected")
        })
    }

    /// The agent loads it at its next start.
    pub async fn install_plugin(&self, connection: &Connection) -> Result<()> {
        self.check_reaches(&connection.url).await?;
        let folder = self.in_home(FOLDER).await?;
        let request = json!({ "path": folder });
        self.ask_host(
            Method::POST,
            &["api", "files", "mkdir"],
            &[],
            Some(&request),
        )
        .await?;
        for (name, text) in connection.files() {
            self.write_path(&format!("{folder}/{name}"), &text).await?;
        }
        self.set_plugin_enabled(true).await
    }

    /// The agent's test of a model server is its only way to try an address.
    async fn check_reaches(&self, url: &str) -> Result<()> {
        // The plugin takes any certificate on loopback, and this test does not.
        if web_url(url).is_some_and(|url| url.scheme() == "https" && has_loopback_host(&url)) {
            return Ok(());
        }
        let test = json!({ "key": "OPENAI_BASE_URL", "value": url });
        let answer = self
            .ask_host(
                Method::POST,
                &["api", "providers", "validate"],
                &[],
                Some(&test),
            )
            .await?;
        match answer["reachable"] == false {
            true => Err(Error::Invalid(format!(
                "The agent gets no answer at {url}. Give the address at which it reaches this server."
            ))),
            false => Ok(()),
        }
    }

    /// Without its connection, a plugin that is still loaded sends nothing.
    pub async fn turn_plugin_off(&self) -> Result<()> {
        let path = format!("{FOLDER}/{CONNECTION_FILE}");
        if self.read_file(&path).await?.is_some() {
            self.write_path(&self.in_home(&path).await?, "{}\n").await?;
        }
        self.set_plugin_enabled(false).await
    }

    /// The agent's own route for this knows no profiles, and can narrow the toolsets of its command line.
    async fn set_plugin_enabled(&self, is_enabled: bool) -> Result<()> {
        let config = self.written_config().await?;
        let others = |name: &str| {
            list(&config["plugins"][name])
                .filter(|plugin| *plugin != PLATFORM)
                .cloned()
        };
        let enabled: Value = others("enabled")
            .chain(is_enabled.then(|| json!(PLATFORM)))
            .collect();
        let disabled = Value::from_iter(others("disabled"));
        self.merge_settings(json!({ "plugins": { "enabled": enabled, "disabled": disabled } }))
            .await
    }
}
