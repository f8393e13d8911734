//! A chat's terminal, which runs on this server's machine and not on the agent's.

use std::sync::Arc;

use crate::chat::Chat;
use crate::config::Terminal as Setting;
use crate::model::{Code, Error, Result, SessionId};
use crate::workspace::{Size, Terminal};

impl Chat {
    pub fn require_terminal(&self) -> Result<()> {
        let reason = match self.0.work.config.terminal {
            Setting::On => return Ok(()),
            Setting::Off => "The terminal is turned off.",
            Setting::OffInContainer => {
                "The terminal is off, because this server runs in a container: its shell would run \
                 there, beside the server's own data, and not where the agent does."
            }
        };
        Err(Error::Forbidden(format!(
            "{reason} Set HERMES_WEBUI_TERMINAL=1 and restart the server to turn it on."
        )))
    }

    pub async fn start_terminal(
        &self,
        id: &SessionId,
        size: Size,
        restart: bool,
    ) -> Result<Arc<Terminal>> {
        self.require_terminal()?;
        self.learn_agent_place().await;
        if self.agent_place().is_remote {
            return Err(Code::RemoteTerminalBackendUnsupported.error(
                "The agent runs its commands on another machine or in a sandbox, and this \
                 terminal can run only on the server's own.",
            ));
        }
        let root = self.root(id).await?;
        if restart {
            self.close_terminal(id).await;
        }
        self.0
            .work
            .terminals
            .start(id, root.workspace(), size, &self.0.work.config)
    }

    pub fn terminal(&self, id: &SessionId) -> Result<Arc<Terminal>> {
        self.0.work.terminals.of(id).ok_or(Error::NO_TERMINAL)
    }

    /// Returns whether it had one.
    pub async fn close_terminal(&self, id: &SessionId) -> bool {
        self.0.work.terminals.close(id).await
    }
}
