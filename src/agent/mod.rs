//! Every protocol of the agent. Its wire formats never leave this folder, and neither do its secrets.
//!
//! Nothing that the agent sends is trusted to be well formed: a frame that cannot be read is skipped,
//! and every frame, answer and wait has a bound.

mod abilities;
mod api_server;
mod approvals;
mod catalog;
mod catch_up;
mod client;
mod conclusion;
pub mod delivery;
mod error;
mod gateway;
mod history;
mod inventory;
mod json;
mod key_mask;
pub mod manage;
pub mod plugin;
mod recall;
mod rows;
mod surfaces;
mod survey;
#[cfg(test)]
mod tests;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::timeout;

pub use abilities::{Abilities, Ability};
pub use api_server::Health;
pub use catalog::{AgentCommand, Catalog, ModelChoice};
pub use error::AgentError;
pub use gateway::{CommandResult, Compression, Gateway, Notice, OpenChat, Subagent, SubagentState};
pub use inventory::{AgentProfile, McpServer, Profiles};
pub use surfaces::Conversation;
pub use survey::{Endpoint, State, Survey, Trouble};
pub use transport::{Bookmark, Delivery, End, File, Prepared, Progress, Prompt, Run, Transport};

use self::api_server::{ApiServer, ApiTransport};
use self::client::Client;
use crate::config::AgentConfig;
use crate::model::{DEFAULT_PROFILE, Failure, FailureKind, TransportKind, now};

/// How long a turn or a report waits to hear from a port.
const PROBE_PATIENCE: Duration = Duration::from_secs(12);

#[derive(Clone)]
pub struct Agent {
    api: Arc<ApiServer>,
    gateway: Arc<Gateway>,
    wanted: Option<TransportKind>,
    own_gateway: Option<Arc<Notify>>,
    probed: watch::Sender<()>,
    /// Held while the agent turns a text into sound.
    speaking: Arc<tokio::sync::Mutex<()>>,
}

impl Agent {
    pub fn new(config: &AgentConfig) -> anyhow::Result<Self> {
        let probed = watch::Sender::new(());
        Ok(Self {
            api: Arc::new(ApiServer::new(Client::new(config)?, config, probed.clone())),
            gateway: Arc::new(Gateway::new(config, probed.clone())?),
            wanted: config.transport,
            own_gateway: config.own_gateway.clone(),
            probed,
            speaking: Arc::default(),
        })
    }

    /// Probes both ports and holds the socket, for as long as it is polled.
    pub async fn keep_watch(&self) {
        tokio::join!(self.api.keep_probing(), self.gateway.keep_connected());
    }

    /// Signals the end of each probe.
    pub fn probes(&self) -> watch::Receiver<()> {
        self.probed.subscribe()
    }

    /// What the last probes found. It never waits.
    pub fn survey(&self) -> Survey {
        Survey {
            api: self.api.last_probe(),
            dashboard: self.gateway.endpoint(),
            wanted: self.wanted,
        }
    }

    pub fn recheck(&self) {
        self.api.recheck();
        self.gateway.recheck();
    }

    pub async fn fresh_survey(&self) -> Survey {
        let asked_at = now();
        self.recheck();
        self.survey_once(|survey| survey.is_as_new_as(asked_at))
            .await
    }

    /// The survey, once the first probes have shown which transport is best.
    pub async fn decided_survey(&self) -> Survey {
        self.survey_once(Survey::is_decided).await
    }

    /// Port 8642 alone, asked now.
    pub async fn health(&self) -> Health {
        self.api.health().await
    }

    pub fn gateway(&self) -> &Arc<Gateway> {
        &self.gateway
    }

    pub async fn transport_for_new_turn(&self) -> Result<Arc<dyn Transport>, Failure> {
        let mut survey = self.decided_survey().await;
        if survey.candidate().is_none() {
            survey = self.fresh_survey().await;
        }
        survey
            .candidate()
            .map(|kind| self.transport(kind))
            .ok_or_else(|| {
                let Trouble { problem, fix } = survey
                    .trouble_of(survey.fallback())
                    .unwrap_or_else(Trouble::no_answer_yet);
                Failure::new(
                    FailureKind::Error,
                    format!("The message was not sent. {problem}"),
                    fix,
                )
            })
    }

    pub fn transport(&self, kind: TransportKind) -> Arc<dyn Transport> {
        match kind {
            TransportKind::Gateway => Arc::new(self.gateway.clone()),
            kind => Arc::new(ApiTransport::new(self.api.clone(), kind)),
        }
    }

    /// The models that the transport in use can choose from.
    pub async fn models(&self) -> Result<Catalog, AgentError> {
        match self.decided_survey().await.abilities().kind {
            TransportKind::Gateway => self.gateway.models().await,
            kind => self.api.models(kind).await,
        }
    }

    /// Whether a turn could run in that profile now.
    pub async fn check_reachable(&self, profile: &str) -> Result<(), AgentError> {
        if profile == DEFAULT_PROFILE {
            return Ok(());
        }
        if self.decided_survey().await.candidate() != Some(TransportKind::Gateway) {
            return Err(AgentError::profile_out_of_reach(profile));
        }
        match self.gateway.has_profile(profile).await? {
            true => Ok(()),
            false => Err(AgentError::no_profile(profile)),
        }
    }

    /// The agent's slash commands and skills. Port 8642 knows only the skills.
    pub async fn commands(&self) -> Result<Vec<AgentCommand>, AgentError> {
        match self.decided_survey().await.abilities().kind {
            TransportKind::Gateway => self.gateway.commands().await,
            _ => self.api.skills().await,
        }
    }

    /// Deletes one of the agent's copies of a chat. Both ports share a store, so either can.
    pub async fn delete_copy(&self, profile: &str, id: &str) -> Result<(), AgentError> {
        let deleted = match self.gateway.endpoint().state {
            State::Ready => self.gateway.delete(profile, id).await,
            _ if profile == DEFAULT_PROFILE => self.api.delete(id).await,
            _ => Err(AgentError::profile_out_of_reach(profile)),
        };
        match deleted {
            Err(AgentError::NotFound) => Ok(()),
            result => result,
        }
    }

    async fn survey_once(&self, is_enough: impl Fn(&Survey) -> bool) -> Survey {
        let mut probes = self.probes();
        let waiting =
            async { while !is_enough(&self.survey()) && probes.changed().await.is_ok() {} };
        let _ = timeout(PROBE_PATIENCE, waiting).await;
        self.survey()
    }
}
