//! The agent's API server on port 8642, and its three transports.
//!
//! On each of them a turn's events can be read once, by one subscriber, and name tools without
//! their arguments. So a turn is followed live until that one connection ends, by polling after
//! that, and in both cases completed from the agent's stored rows. It is never subscribed to twice:
//! the agent would split the events between the new connection and the dead one.

mod approvals;
mod completions;
mod health;
mod input;
mod live;
mod polling;
mod run;
mod runs;
mod sessions;
#[cfg(test)]
mod tests;
mod transport;
mod wire;

use std::sync::Mutex;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

pub use health::{Features, Health, Probe};
pub use transport::ApiTransport;

use super::client::Client;
use super::json::list;
use super::rows::{Rows, Totals, empty_if_missing};
use super::{AgentCommand, AgentError, Catalog};
use crate::config::AgentConfig;
use crate::model::{TransportKind, locked};

pub struct ApiServer {
    client: Client,
    config: AgentConfig,
    last_probe: Mutex<Probe>,
    recheck: Notify,
    probed: watch::Sender<()>,
}

impl ApiServer {
    pub fn new(client: Client, config: &AgentConfig, probed: watch::Sender<()>) -> Self {
        Self {
            client,
            last_probe: Mutex::new(Probe::pending(config)),
            config: config.clone(),
            recheck: Notify::new(),
            probed,
        }
    }

    pub async fn call(
        &self,
        method: reqwest::Method,
        path: &[&str],
        query: &[(&str, &str)],
        body: Option<&Value>,
    ) -> Result<Value, AgentError> {
        self.client
            .json(self.client.request_with_body(method, path, query, body))
            .await
    }

    pub async fn keep_probing(&self) {
        loop {
            let probe = Probe::run(&self.client, &self.config, self.last_probe()).await;
            let interval = probe.health.interval();
            *locked(&self.last_probe) = probe;
            self.probed.send_replace(());
            let _ = timeout(interval, self.recheck.notified()).await;
        }
    }

    pub fn last_probe(&self) -> Probe {
        locked(&self.last_probe).clone()
    }

    pub fn recheck(&self) {
        self.recheck.notify_one();
    }

    pub async fn health(&self) -> Health {
        health::check(&self.client).await
    }

    pub async fn models(&self, kind: TransportKind) -> Result<Catalog, AgentError> {
        Ok(match kind {
            TransportKind::Sessions => Catalog::default(),
            TransportKind::Runs if self.last_probe().features.model_options => {
                Catalog::from_options(&self.client.get(&["api", "model", "options"]).await?)
            }
            _ => Catalog::of_aliases(
                health::aliases(&self.client)
                    .await?
                    .into_iter()
                    .map(|alias| alias.id),
            ),
        })
    }

    pub(super) fn key_mask(&self) -> super::key_mask::KeyMask {
        self.client.key_mask()
    }

    pub async fn skills(&self) -> Result<Vec<AgentCommand>, AgentError> {
        let skills: Value = empty_if_missing(self.client.get(&["v1", "skills"]).await)?;
        let command = |skill: &Value| {
            Some(AgentCommand::new(
                skill["name"].as_str()?,
                &skill["description"],
                true,
            ))
        };
        Ok(list(&skills["data"]).filter_map(command).collect())
    }

    pub async fn delete(&self, id: &str) -> Result<(), AgentError> {
        self.client.delete(&["api", "sessions", id]).await
    }

    async fn rows(&self, id: &str) -> Result<Rows, AgentError> {
        empty_if_missing(self.client.get(&["api", "sessions", id, "messages"]).await)
    }

    async fn totals(&self, id: &str) -> Result<Totals, AgentError> {
        let answer: Value = empty_if_missing(self.client.get(&["api", "sessions", id]).await)?;
        Ok(Totals::of(&answer["session"]))
    }

    fn read_timeout(&self) -> Duration {
        self.config.read_timeout
    }
}
