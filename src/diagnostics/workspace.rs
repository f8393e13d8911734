//! Whether the agent and this server see the same workspace.

use std::time::Duration;

use serde::Serialize;
use tokio::task::spawn_blocking;

use crate::agent::{Agent, State};

const MARKER: &str = ".hermes-webui-check-";
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Serialize)]
pub struct WorkspaceCheck {
    pub path: String,
    /// `None` if it could not be found out.
    pub is_shared: Option<bool>,
    pub finding: String,
    pub fix: Option<&'static str>,
}

impl WorkspaceCheck {
    pub fn pending(path: String) -> Self {
        Self {
            path,
            is_shared: None,
            finding: "Checking…".to_owned(),
            fix: None,
        }
    }

    /// A folder of the same name proves nothing, so this writes a file and has the agent look for it.
    pub async fn run(agent: &Agent, path: String) -> Self {
        let (is_shared, finding, fix) = match look(agent, &path).await {
            Ok(true) => (
                Some(true),
                "The agent sees the same files as this server.".to_owned(),
                None,
            ),
            Ok(false) => (
                Some(false),
                "The agent does not see this server's files there.".to_owned(),
                Some(
                    "Mount the same folder at the same path on both sides, \
                     or point HERMES_WEBUI_DEFAULT_WORKSPACE at one that they share.",
                ),
            ),
            Err((finding, fix)) => (None, finding, Some(fix)),
        };
        Self {
            path,
            is_shared,
            finding,
            fix,
        }
    }
}

async fn look(agent: &Agent, path: &str) -> Result<bool, (String, &'static str)> {
    if agent.survey().dashboard.state != State::Ready {
        return Err((
            "Not checked: only the dashboard can list the agent's files.".to_owned(),
            "Get the dashboard ready first.",
        ));
    }
    let folder = path.to_owned();
    let marker = spawn_blocking(|| tempfile::Builder::new().prefix(MARKER).tempfile_in(folder))
        .await
        .unwrap_or_else(|error| Err(error.into()))
        .map_err(|error| {
            (
                format!(
                    "Not checked: this server cannot write there ({}).",
                    error.kind()
                ),
                "Point HERMES_WEBUI_DEFAULT_WORKSPACE at a writable folder.",
            )
        })?;
    let name = marker
        .path()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let listed = tokio::time::timeout(PATIENCE, agent.gateway().folder_has(path, &name)).await;
    let unlisted = |cause: String| {
        (
            format!("Not checked: the dashboard did not list the folder ({cause})."),
            "The dashboard's log may say why.",
        )
    };
    listed
        .map_err(|_| unlisted("no answer".to_owned()))?
        .map_err(|error| unlisted(error.to_string()))
}
