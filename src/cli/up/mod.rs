//! `up`: the server with an agent behind it. It stops what it started, and nothing else.

mod dashboard;
mod gateway;
mod install;
mod log;
mod process;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::future::{OptionFuture, join_all};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub use self::install::find as find_agent;

use self::process::{Launch, Process};
use super::demo::Demo;
use super::plugin;
use super::serve::Server;
use crate::agent::{Agent, Health};
use crate::config::{Args, Config, Environment};
use crate::model::Secret;
use crate::store::{AGENT_KEY, DASHBOARD_URL, Store};

/// A gateway opens its port some seconds after it takes its home.
const RUNNING_GATEWAY_WAIT: Duration = Duration::from_secs(20);

pub async fn run(
    settings: Args,
    is_demo: bool,
    environment: &Environment,
    stop: CancellationToken,
) -> Result<()> {
    let python = settings.python.clone();
    let mut config = Config::new(settings, environment)?;
    let _demo = match is_demo {
        true => Some(Demo::set_up(&mut config).await?),
        false => None,
    };
    let server = Server::claim(&mut config).await?;
    let planned = plan_both(&mut config, server.store(), environment, python.as_deref());
    let Some((gateway, dashboard)) = stop.run_until_cancelled(planned).await.transpose()? else {
        return Ok(());
    };
    if config.demo {
        plugin::write_files(&config, None)?;
    } else if gateway.is_some()
        && let Err(error) = plugin::provide(&config)
    {
        tell!("The agent starts without the delivery plugin. {error:#}");
    }
    let mut started = Started {
        gateway: gateway.map(Process::start).transpose()?,
        dashboard: None,
    };
    let result = started.serve(dashboard, server, config, stop).await;
    join_all(
        [started.gateway, started.dashboard]
            .into_iter()
            .flatten()
            .map(Process::stop),
    )
    .await;
    result
}

struct Started {
    gateway: Option<Process>,
    dashboard: Option<Process>,
}

impl Started {
    async fn serve(
        &mut self,
        dashboard: Option<Launch>,
        server: Server,
        mut config: Config,
        stop: CancellationToken,
    ) -> Result<()> {
        let starting = self.await_start(dashboard, &config);
        if stop
            .run_until_cancelled(starting)
            .await
            .transpose()?
            .is_none()
        {
            return Ok(());
        }
        if config.demo {
            tell!(
                "This is a demo: the replies are scripted, and everything is deleted when it stops."
            );
        }
        let (restart, never) = (Arc::new(Notify::new()), Notify::new());
        config.agent.own_gateway = self.gateway.is_some().then(|| restart.clone());
        // `hermes gateway restart` replaces our gateway with one that is not ours.
        let gateway = self.gateway.as_mut().map(|process| {
            process.keep_running(|launch| gateway::is_running_in(&launch.home), &restart)
        });
        let dashboard = self
            .dashboard
            .as_mut()
            .map(|process| process.keep_running(|_| false, &never));
        tokio::select! {
            result = server.run(config, stop) => result,
            Some(never) = OptionFuture::from(gateway) => match never {},
            Some(never) = OptionFuture::from(dashboard) => match never {},
        }
    }

    /// One after the other, since both set up the same database in a new home.
    async fn await_start(&mut self, dashboard: Option<Launch>, config: &Config) -> Result<()> {
        let agent = Agent::new(&config.agent)?;
        let health = match &mut self.gateway {
            Some(process) => Some(gateway::ready(process, &agent).await?),
            None => None,
        };
        self.dashboard = dashboard.map(Process::start).transpose()?;
        if let Some(process) = &mut self.dashboard
            && !dashboard::ready(process, &agent).await
        {
            self.dashboard = None;
        }
        match (&self.gateway, health) {
            (_, Some(Health::NoModel)) if self.dashboard.is_some() => {
                tell!("The agent has no model yet. Open the address below to choose one.")
            }
            (Some(process), Some(Health::NoModel)) => tell!(
                "The agent has no model yet, so it cannot answer. To choose one, run this in another terminal:\n\n    \
                 {}\n\nOr look around first with `hermes-webui up --demo`.",
                gateway::model_command(&process.launch)
            ),
            _ => {}
        }
        Ok(())
    }
}

/// How to start the gateway and the dashboard. It sets the key and the dashboard's address in `config`.
async fn plan_both(
    config: &mut Config,
    store: &Store,
    environment: &Environment,
    python: Option<&Path>,
) -> Result<(Option<Launch>, Option<Launch>)> {
    if config.agent.key.is_none() {
        // Kept, so that an agent which outlives a crash of ours still accepts us.
        let new_key = Secret::random().expose().to_owned();
        config.agent.key = Secret::new(&store.value_or(AGENT_KEY, new_key).await?);
    }
    let gateway = plan(config, environment, python).await?;
    let program = match &gateway {
        Some(launch) => Some(launch.program.clone()),
        None if dashboard::is_local(&config.agent.url)
            && gateway::is_running_in(&config.hermes_home) =>
        {
            install::find(environment)
        }
        None => None,
    };
    let last_url = store.value(DASHBOARD_URL).await?;
    let last_url = last_url.and_then(|url| url.parse().ok());
    let dashboard = dashboard::plan(config, environment, program, last_url).await?;
    Ok((gateway, dashboard))
}

/// How to start an agent, or `None` if one is running or is not ours to start.
async fn plan(
    config: &Config,
    environment: &Environment,
    python: Option<&Path>,
) -> Result<Option<Launch>> {
    let (url, home) = (&config.agent.url, &config.hermes_home);
    let health = settled_health(config, home).await?;
    match health {
        Health::Ready { .. } | Health::NoModel => {
            tell!("Using the agent that is running at {url}");
            return Ok(None);
        }
        Health::WrongKey => bail!(
            "An agent is running at {url}, but it refused the key. \
             Set HERMES_WEBUI_GATEWAY_API_KEY to its API_SERVER_KEY."
        ),
        _ if !dashboard::is_local(url) => return Ok(None),
        _ => {}
    }
    if gateway::is_running_in(home) {
        bail!(
            "A Hermes gateway is already running in {home}, but nothing answers at {url}. Add \
             API_SERVER_ENABLED=true and API_SERVER_KEY=<32 random characters> to {home}/.env, run \
             `hermes gateway restart`, and try again.",
            home = home.display()
        );
    }
    let port = url.port_or_known_default().unwrap_or(80);
    if !config.demo {
        check_agents_own_address(environment, port)?;
    }
    if std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_err() {
        bail!(
            "Port {port} is taken by something that is not a Hermes agent. Stop it, or give the agent \
             another port with --gateway-base-url http://127.0.0.1:{}.",
            port.wrapping_add(1)
        );
    }
    let program = install::find_or_install(environment, python).await?;
    Ok(Some(gateway::launch(config, environment, program, port)))
}

/// The agent lets its `.env` win over the address that we give it.
fn check_agents_own_address(environment: &Environment, port: u16) -> Result<()> {
    let file = environment.hermes_home.join(".env");
    let file = file.display();
    if let Some(own) = environment
        .file_setting("API_SERVER_PORT")
        .filter(|own| own.parse() != Ok(port))
    {
        bail!(
            "API_SERVER_PORT={own} in {file} would keep the agent off port {port}. Change or \
             remove that line."
        );
    }
    match environment.file_setting("API_SERVER_HOST") {
        None | Some("127.0.0.1" | "localhost") => {}
        Some("0.0.0.0") => {
            tell!("API_SERVER_HOST in {file} opens the agent's port to the network.")
        }
        Some(own) => bail!(
            "API_SERVER_HOST={own} in {file} would keep the agent off 127.0.0.1. Remove that \
             line, or start the agent yourself and use `hermes-webui serve`."
        ),
    }
    Ok(())
}

/// The agent's health, after giving a gateway that is just starting the time to do so.
async fn settled_health(config: &Config, home: &Path) -> Result<Health> {
    let mut probe = config.agent.clone();
    probe.read_timeout = probe.read_timeout.min(RUNNING_GATEWAY_WAIT);
    let agent = Agent::new(&probe)?;
    let deadline = tokio::time::Instant::now() + RUNNING_GATEWAY_WAIT;
    let mut has_explained = false;
    loop {
        let health = agent.health().await;
        let may_be_starting =
            matches!(health, Health::Unreachable { .. }) && gateway::is_running_in(home);
        if !may_be_starting || tokio::time::Instant::now() > deadline {
            return Ok(health);
        }
        if !std::mem::replace(&mut has_explained, true) {
            tell!(
                "Waiting for the gateway that is running in {}…",
                home.display()
            );
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}
