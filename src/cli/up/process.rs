//! An agent process that `up` starts, restarts and stops.

use std::convert::Infallible;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tokio::process::{Child, Command};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use super::log::Log;
use crate::model::Secret;

const STOP_TIMEOUT: Duration = Duration::from_secs(8);
const MAX_RESTART_PAUSE: Duration = Duration::from_secs(60);
const LOG_LINES_SHOWN: usize = 12;

pub struct Launch {
    /// What messages call it.
    pub name: &'static str,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    /// The variable that holds its credential.
    pub secret: Option<(&'static str, Secret)>,
    pub home: PathBuf,
    pub workspace: PathBuf,
    pub log: Log,
    /// The agent's tools could print these, and one may be our password.
    pub hidden_variables: Vec<String>,
}

pub struct Process {
    pub launch: Launch,
    pub child: Child,
}

impl Process {
    pub fn start(launch: Launch) -> Result<Self> {
        tell!("Starting {} ({})…", launch.name, launch.program.display());
        launch.log.remove();
        Ok(Self {
            child: launch.spawn()?,
            launch,
        })
    }

    /// Starts it again whenever it exits, more slowly each time that it does so early.
    pub async fn keep_running(
        &mut self,
        is_replaced: impl Fn(&Launch) -> bool,
        restart: &Notify,
    ) -> Infallible {
        let mut pause = Duration::ZERO;
        loop {
            let started = Instant::now();
            tokio::select! {
                _ = self.child.wait() => {}
                never = self.launch.log.keep_bounded() => match never {},
                () = restart.notified() => {
                    pause = Duration::ZERO;
                    self.end().await;
                }
            }
            pause = match started.elapsed() > MAX_RESTART_PAUSE {
                true => Duration::from_secs(1),
                false => (pause * 2).clamp(Duration::from_secs(1), MAX_RESTART_PAUSE),
            };
            tracing::warn!(
                "{} stopped; its log is {}",
                self.launch.name,
                self.launch.log
            );
            sleep(pause).await;
            if !is_replaced(&self.launch) {
                match self.launch.spawn() {
                    Ok(child) => self.child = child,
                    Err(error) => tracing::error!("{error:#}"),
                }
            }
        }
    }

    pub async fn stop(mut self) {
        self.end().await;
    }

    async fn end(&mut self) {
        let Some(pid) = self
            .child
            .id()
            .and_then(|id| Pid::from_raw(id.cast_signed()))
        else {
            return;
        };
        tell!("Stopping {}…", self.launch.name);
        let _ = kill_process(pid, Signal::TERM);
        if timeout(STOP_TIMEOUT, self.child.wait()).await.is_err() {
            let _ = kill_process_group(pid, Signal::KILL);
            let _ = self.child.wait().await;
        }
    }

    pub fn failure(&self, what: &str) -> anyhow::Error {
        let log = self.launch.log.read();
        let lines: Vec<_> = log.lines().collect();
        let mut last = lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n    ");
        if let Some((_, secret)) = &self.launch.secret {
            last = last.replace(secret.expose(), "[agent key]");
        }
        anyhow!("{what}. The end of {} says:\n\n    {last}", self.launch.log)
    }
}

impl Launch {
    fn spawn(&self) -> Result<Child> {
        let log = self.log.open()?;
        let mut command = Command::new(&self.program);
        for name in &self.hidden_variables {
            command.env_remove(name);
        }
        command
            .args(&self.arguments)
            .envs(self.variables.iter().cloned())
            .envs(
                self.secret
                    .iter()
                    .map(|(name, secret)| (name, secret.expose())),
            )
            .env("HERMES_HOME", &self.home)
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
