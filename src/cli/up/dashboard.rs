//! The agent's dashboard process, which serves port 9119. Chat works without it, so its failure is
//! only a warning.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tokio::time::{Instant, sleep};
use url::Url;

use super::log::Log;
use super::process::{Launch, Process};
use crate::agent::Agent;
use crate::config::{
    Config, DEFAULT_API_PORT, DEFAULT_DASHBOARD_PORT, Environment, has_loopback_host,
};
use crate::model::TransportKind;

const START_TIMEOUT: Duration = Duration::from_secs(60);
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

/// Sets the dashboard's address in `config`, and says how to start one if none runs there.
///
/// `program` is `None` if the agent is not ours to add to. `last_url` is where `up` last put one.
pub async fn plan(
    config: &mut Config,
    environment: &Environment,
    program: Option<PathBuf>,
    last_url: Option<Url>,
) -> Result<Option<Launch>> {
    if config
        .agent
        .transport
        .is_some_and(|kind| kind != TransportKind::Gateway)
    {
        return Ok(None);
    }
    // An agent on another port is probably one of several, so the usual port may be another's.
    let usual_port = (config.agent.url.port() == Some(DEFAULT_API_PORT)
        && is_local(&config.agent.url))
    .then_some(DEFAULT_DASHBOARD_PORT);
    let port = match config.agent.dashboard.url.clone() {
        Some(url) if !is_local(&url) => return Ok(None),
        Some(url) => url.port_or_known_default().and_then(free),
        None => {
            for url in last_url
                .into_iter()
                .chain(usual_port.map(address).transpose()?)
            {
                if home_at(config, &url)
                    .await
                    .is_some_and(|home| is_same_folder(Path::new(&home), &config.hermes_home))
                {
                    tell!("Using the dashboard that is running at {url}");
                    config.agent.dashboard.url = Some(url);
                    return Ok(None);
                }
            }
            usual_port.and_then(free).or_else(|| free(0))
        }
    };
    let Some((program, port)) = program.zip(port) else {
        return Ok(None);
    };
    config.agent.dashboard.url = Some(address(port)?);
    Ok(Some(Launch {
        name: "its dashboard",
        arguments: [
            "dashboard",
            "--no-open",
            "--host",
            "127.0.0.1",
            "--port",
            &port.to_string(),
        ]
        .map(str::to_owned)
        .into(),
        variables: Vec::new(),
        secret: config
            .agent
            .dashboard
            .token
            .clone()
            .map(|token| ("HERMES_DASHBOARD_SESSION_TOKEN", token)),
        log: Log(config.state_dir.join("dashboard.log")),
        ..super::gateway::launch(config, environment, program, port)
    }))
}

/// Waits until it answers. Returns whether it is worth keeping.
pub async fn ready(process: &mut Process, agent: &Agent) -> bool {
    let deadline = Instant::now() + START_TIMEOUT;
    while agent.gateway().home().await.is_err() {
        if let Ok(Some(status)) = process.child.try_wait() {
            let what = format!(
                "Chat will use a lesser transport, because the dashboard stopped while starting ({status})"
            );
            tell!("{}", process.failure(&what));
            return false;
        }
        if Instant::now() > deadline {
            tell!(
                "The dashboard is still starting, and is used once it answers. Its log is {}",
                process.launch.log
            );
            break;
        }
        sleep(Duration::from_millis(200)).await;
    }
    true
}

pub fn is_local(url: &Url) -> bool {
    url.scheme() == "http" && has_loopback_host(url)
}

async fn home_at(config: &Config, url: &Url) -> Option<String> {
    let mut probe = config.agent.clone();
    (probe.dashboard.url, probe.read_timeout) = (Some(url.clone()), PROBE_TIMEOUT);
    Agent::new(&probe).ok()?.gateway().home().await.ok()?
}

fn is_same_folder(a: &Path, b: &Path) -> bool {
    a.canonicalize()
        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn address(port: u16) -> Result<Url> {
    Ok(format!("http://127.0.0.1:{port}").parse()?)
}

/// The port if it is free. 0 picks one.
fn free(port: u16) -> Option<u16> {
    Some(
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .ok()?
            .local_addr()
            .ok()?
            .port(),
    )
}
