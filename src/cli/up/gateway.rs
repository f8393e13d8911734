//! The agent's gateway process, which serves port 8642.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::time::{Instant, sleep};

use super::log::Log;
use super::process::{Launch, Process};
use crate::agent::{Agent, Health};
use crate::config::{Config, Environment};
use crate::model::Secret;

const START_TIMEOUT: Duration = Duration::from_secs(120);

/// Whether a gateway holds this Hermes home. Two of them would corrupt its state.
pub fn is_running_in(home: &Path) -> bool {
    let lock = File::open(home.join("gateway.lock"));
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

pub fn launch(config: &Config, environment: &Environment, program: PathBuf, port: u16) -> Launch {
    Launch {
        name: "the agent",
        program,
        arguments: ["gateway", "run"].map(str::to_owned).into(),
        variables: vec![
            ("API_SERVER_ENABLED", "true".to_owned()),
            ("API_SERVER_HOST", "127.0.0.1".to_owned()),
            ("API_SERVER_PORT", port.to_string()),
        ],
        secret: Some((
            "API_SERVER_KEY",
            config.agent.key.clone().unwrap_or_else(Secret::random),
        )),
        home: config.hermes_home.clone(),
        workspace: config.default_workspace.clone(),
        log: Log(config.state_dir.join("agent.log")),
        hidden_variables: environment.own_variables().map(str::to_owned).collect(),
    }
}

/// Waits until the agent answers, or explains why it will not.
pub async fn ready(process: &mut Process, agent: &Agent) -> Result<Health> {
    let deadline = Instant::now() + START_TIMEOUT;
    loop {
        match agent.health().await {
            health @ (Health::Ready { .. } | Health::NoModel) => return Ok(health),
            Health::WrongKey => bail!(
                "The agent uses the API_SERVER_KEY of its own settings in {}, which is not ours. \
                     Set HERMES_WEBUI_GATEWAY_API_KEY to that key, written out in full.",
                process.launch.home.display()
            ),
            _ => {}
        }
        let log = process.launch.log.read();
        if log.contains("aiohttp not installed") {
            bail!(
                "The installed agent cannot serve its API without the Python package aiohttp. Install \
                     it beside {} (with pipx: `pipx inject hermes-agent aiohttp`), and try again.",
                process.launch.program.display()
            );
        }
        if log.contains("Refusing to start") {
            bail!(
                "The agent refused its key as missing or weak. Set API_SERVER_KEY in {}/.env to the \
                     output of `openssl rand -hex 32`, or remove that line and HERMES_WEBUI_GATEWAY_API_KEY.",
                process.launch.home.display()
            );
        }
        if let Some(status) = process.child.try_wait()? {
            return Err(process.failure(&format!("The agent stopped while starting ({status})")));
        }
        if Instant::now() > deadline {
            return Err(process.failure("The agent did not open its port"));
        }
        sleep(Duration::from_millis(200)).await;
    }
}

/// The shell command that sets this agent's model.
pub fn model_command(launch: &Launch) -> String {
    let quoted = |path: &Path| {
        let path = path.to_string_lossy();
        shlex::try_quote(&path).map_or_else(|_| path.to_string(), String::from)
    };
    format!(
        "HERMES_HOME={} {} model",
        quoted(&launch.home),
        quoted(&launch.program)
    )
}
