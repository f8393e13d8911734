//! Every protocol of the agent. Its wire formats never leave this folder, and neither does its key.

mod client;
mod error;
mod health;
mod history;
mod key_mask;
mod rows;
mod runs;
mod transport;

use std::sync::Arc;

pub use error::AgentError;
pub use health::Health;
pub use transport::{Bookmark, Delivery, End, Progress, Prompt, Run, Transport};

use self::client::Client;
use crate::config::AgentConfig;
use crate::model::SessionId;

#[derive(Clone)]
pub struct Agent {
    client: Client,
    runs: Arc<runs::Runs>,
}

impl Agent {
    pub fn new(config: &AgentConfig) -> anyhow::Result<Self> {
        let client = Client::new(config)?;
        let runs = Arc::new(runs::Runs::new(client.clone(), config));
        Ok(Self { client, runs })
    }

    /// The transport for a new turn.
    pub fn transport(&self) -> Arc<dyn Transport> {
        self.runs.clone()
    }

    /// The transport that an open turn was sent on.
    pub fn transport_of(&self, bookmark: &Bookmark) -> Option<Arc<dyn Transport>> {
        Some(self.transport()).filter(|transport| transport.name() == bookmark.transport)
    }

    pub async fn health(&self) -> Health {
        health::check(&self.client).await
    }

    /// Deletes the agent's own copy of a chat.
    pub async fn delete_session(&self, id: &SessionId) -> Result<(), AgentError> {
        match self.client.delete(&["api", "sessions", id.as_str()]).await {
            Err(AgentError::NotFound) => Ok(()),
            result => result,
        }
    }
}
