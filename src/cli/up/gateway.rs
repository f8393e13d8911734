//! The agent process that `up` starts.

use std::convert::Infallible;
use std::fs::{File, OpenOptions, TryLockError};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep, timeout};

use crate::agent::{Agent, Health};
use crate::model::Secret;

const START_TIMEOUT: Duration = Duration::from_secs(120);
const STOP_TIMEOUT: Duration = Duration::from_secs(8);
const MAX_RESTART_PAUSE: Duration = Duration::from_secs(60);
const LOG_LINES_SHOWN: usize = 12;

pub struct Launch {
    pub program: PathBuf,
    pub home: PathBuf,
    pub workspace: PathBuf,
    pub log: PathBuf,
    pub port: u16,
    pub key: Secret,
    /// The agent's tools could print these, and one may be our password.
    pub hidden_variables: Vec<String>,
}

pub struct Gateway {
    launch: Launch,
    child: Child,
}

/// Whether a gateway holds this Hermes home. Two of them would corrupt its state.
pub fn is_running_in(home: &Path) -> bool {
    let lock = File::open(home.join("gateway.lock"));
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Gateway {
    pub fn start(launch: Launch) -> Result<Self> {
        tell!("Starting the agent ({})…", launch.program.display());
        let _ = std::fs::remove_file(&launch.log);
        Ok(Self {
            child: launch.spawn()?,
            launch,
        })
    }

    /// Waits until the agent answers, or explains why it will not.
    pub async fn ready(&mut self, agent: &Agent) -> Result<Health> {
        let deadline = Instant::now() + START_TIMEOUT;
        loop {
            match agent.health().await {
                health @ (Health::Ready { .. } | Health::NoModel) => return Ok(health),
                Health::WrongKey => bail!(
                    "The agent uses the API_SERVER_KEY of its own settings in {}, which is not ours. \
                     Set HERMES_WEBUI_GATEWAY_API_KEY to that key, written out in full.",
                    self.launch.home.display()
                ),
                _ => {}
            }
            let log = std::fs::read_to_string(&self.launch.log).unwrap_or_default();
            if log.contains("aiohttp not installed") {
                bail!(
                    "The installed agent cannot serve its API without the Python package aiohttp. Install \
                     it beside {} (with pipx: `pipx inject hermes-agent aiohttp`), and try again.",
                    self.launch.program.display()
                );
            }
            if log.contains("Refusing to start") {
                bail!(
                    "The agent refused its key as missing or weak. Set API_SERVER_KEY in {}/.env to the \
                     output of `openssl rand -hex 32`, or remove that line and HERMES_WEBUI_GATEWAY_API_KEY.",
                    self.launch.home.display()
                );
            }
            if let Some(status) = self.child.try_wait()? {
                return Err(self.failure(
                    &format!("The agent stopped while starting ({status})"),
                    &log,
                ));
            }
            if Instant::now() > deadline {
                return Err(self.failure(
                    &format!("The agent did not open port {}", self.launch.port),
                    &log,
                ));
            }
            sleep(Duration::from_millis(200)).await;
        }
    }

    /// Starts the agent again whenever it exits, more slowly each time that it does so early.
    pub async fn keep_running(&mut self) -> Infallible {
        let mut pause = Duration::ZERO;
        loop {
            let started = Instant::now();
            let _ = self.child.wait().await;
            pause = match started.elapsed() > MAX_RESTART_PAUSE {
                true => Duration::from_secs(1),
                false => (pause * 2).clamp(Duration::from_secs(1), MAX_RESTART_PAUSE),
            };
            tracing::warn!(
                "the agent stopped; its log is {}",
                self.launch.log.display()
            );
            sleep(pause).await;
            // `hermes gateway restart` replaces our gateway with one that is not ours.
            if !is_running_in(&self.launch.home) {
                match self.launch.spawn() {
                    Ok(child) => self.child = child,
                    Err(error) => tracing::error!("{error:#}"),
                }
            }
        }
    }

    pub async fn stop(mut self) {
        let Some(pid) = self
            .child
            .id()
            .and_then(|id| Pid::from_raw(id.cast_signed()))
        else {
            return;
        };
        tell!("Stopping the agent…");
        let _ = kill_process(pid, Signal::TERM);
        if timeout(STOP_TIMEOUT, self.child.wait()).await.is_err() {
            let _ = kill_process_group(pid, Signal::KILL);
            let _ = self.child.wait().await;
        }
    }

    /// The shell command that sets this agent's model.
    pub fn model_command(&self) -> String {
        let quoted = |path: &Path| {
            let path = path.to_string_lossy();
            shlex::try_quote(&path).map_or_else(|_| path.to_string(), String::from)
        };
        format!(
            "HERMES_HOME={} {} model",
            quoted(&self.launch.home),
            quoted(&self.launch.program)
        )
    }

    fn failure(&self, what: &str, log: &str) -> anyhow::Error {
        let lines: Vec<_> = log.lines().collect();
        let last = lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n    ");
        let last = last.replace(self.launch.key.expose(), "[agent key]");
        anyhow!(
            "{what}. The end of {} says:\n\n    {last}",
            self.launch.log.display()
        )
    }
}

impl Launch {
    fn spawn(&self) -> Result<Child> {
        let log = OpenOptions::new()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(&self.log)?;
        let mut command = Command::new(&self.program);
        for name in &self.hidden_variables {
            command.env_remove(name);
        }
        command
            .args(["gateway", "run"])
            .env("HERMES_HOME", &self.home)
            .env("API_SERVER_ENABLED", "true")
            .env("API_SERVER_HOST", "127.0.0.1")
            .env("API_SERVER_PORT", self.port.to_string())
            .env("API_SERVER_KEY", self.key.expose())
            // The agent's own `terminal.cwd` still wins over this.
            .env("TERMINAL_CWD", &self.workspace)
            .env("PYTHONUNBUFFERED", "1")
            .current_dir(&self.workspace)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            // Ctrl+C then reaches only us, and we stop the server before the agent.
            .process_group(0)
            .spawn()
            .with_context(|| format!("Cannot run {}", self.program.display()))
    }
}
