//! `up --demo`: a throwaway home, workspace and database, and a scripted model for the real agent.

mod model;
mod script;

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use crate::config::{Config, custom};
use crate::model::Secret;

/// Time to read the card, which the agent's usual minute barely gives a newcomer.
const APPROVAL_TIMEOUT: Duration = Duration::from_secs(300);
const NOTES: &str =
    "# Notes\n\n- Water the plants\n- Renew the passport\n- Clear out the old build folder\n";

/// Dropping it stops the model and deletes the files.
pub struct Demo {
    folder: TempDir,
    _model: AbortOnDropHandle<std::io::Result<()>>,
}

impl Demo {
    /// Points `config` at the demo, so that nothing of the user's is read or written.
    pub async fn set_up(config: &mut Config) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("hermes-webui-demo-")
            .tempdir();
        let folder = folder.context("Cannot create a temporary folder for the demo")?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let model_port = listener.local_addr()?.port();
        let workspace = folder.path().join("workspace");
        let demo = Self {
            _model: AbortOnDropHandle::new(tokio::spawn(
                axum::serve(listener, model::routes(workspace.clone())).into_future(),
            )),
            folder,
        };
        fill_workspace(&workspace)?;
        fs::create_dir(demo.agent_home())?;
        fs::write(
            demo.agent_home().join("config.yaml"),
            agent_settings(model_port),
        )?;

        let agent_port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .await?
            .local_addr()?
            .port();
        config.agent.url = format!("http://127.0.0.1:{agent_port}").parse()?;
        config.agent.key = Some(Secret::random());
        config.agent.approval_timeout = APPROVAL_TIMEOUT;
        config.state_dir = demo.folder.path().join("state");
        config.files.attachment_dir = config.state_dir.join("attachments");
        if !config.extensions.is_dir_named {
            config.extensions.dir = config.state_dir.join(custom::EXTENSIONS);
        }
        config.hermes_home = demo.agent_home();
        config.agent.dashboard.url = None;
        config.default_workspace = workspace;
        config.plugin_url = None;
        config.demo = true;
        Ok(demo)
    }

    fn agent_home(&self) -> PathBuf {
        self.folder.path().join("agent")
    }
}

fn fill_workspace(workspace: &Path) -> std::io::Result<()> {
    fs::create_dir_all(workspace.join("build"))?;
    fs::write(workspace.join("build/stale.o"), "left over\n")?;
    fs::write(workspace.join("notes.md"), NOTES)
}

fn agent_settings(model_port: u16) -> String {
    format!(
        "model:
  provider: custom
  default: demo
  base_url: http://127.0.0.1:{model_port}/v1
  api_key: demo
  context_length: 200000
approvals:
  mode: manual
  timeout: {timeout}
security:
  tirith_enabled: false
  allow_lazy_installs: false
model_catalog:
  enabled: false
plugins:
  enabled: [webui]
",
        timeout = APPROVAL_TIMEOUT.as_secs()
    )
}
