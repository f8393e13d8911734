//! A shell on this machine for each chat that asks for one. It outlives its viewers for a while.

use std::collections::{HashMap, VecDeque};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use encoding_rs::UTF_8;
use pty_process::{Command, OwnedReadPty, OwnedWritePty};
use rustix::process::{Pid, Signal, kill_process_group};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Workspace;
use crate::config::WorkConfig;
use crate::model::{Error, Result, SessionId, locked};

const MAX_TERMINALS: usize = 16;
const MAX_KEPT_EVENTS: usize = 2_000;
const MAX_KEPT_BYTES: usize = 1 << 20;
const READ_BYTES: usize = 32 << 10;
/// After a large read. It holds a flood such as `yes` to what a browser can draw.
const FLOOD_PAUSE: Duration = Duration::from_millis(4);
const UNWATCHED_LIFETIME: Duration = Duration::from_secs(15 * 60);
const WATCH_CHECK: Duration = Duration::from_secs(30);
const INPUT_PATIENCE: Duration = Duration::from_secs(5);
const HANGUP_GRACE: Duration = Duration::from_secs(1);
/// For the last output, when a background job keeps the terminal open after the shell.
const DRAIN: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
pub struct Terminals(Arc<Mutex<HashMap<SessionId, Arc<Terminal>>>>);

pub struct Terminal {
    pub workspace: String,
    input: tokio::sync::Mutex<Option<OwnedWritePty>>,
    output: watch::Sender<Output>,
    watched_at: Mutex<Instant>,
    closing: CancellationToken,
}

#[derive(Default)]
pub struct Output {
    /// Each with its number.
    events: VecDeque<(u64, String)>,
    bytes: usize,
    pub last_number: u64,
    /// A signal counts as its negative.
    pub exit_code: Option<i32>,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: u16,
    pub columns: u16,
}

impl Terminals {
    /// Reuses the chat's shell if that still runs in this workspace.
    pub fn start(
        &self,
        chat: &SessionId,
        workspace: &Workspace,
        size: Size,
        config: &WorkConfig,
    ) -> Result<Arc<Terminal>> {
        let mut terminals = locked(&self.0);
        if let Some(running) = terminals
            .get(chat)
            .filter(|found| found.is_running() && found.workspace == workspace.as_str())
        {
            return Ok(running.clone());
        }
        terminals.remove(chat).inspect(|old| old.closing.cancel());
        if terminals
            .values()
            .filter(|terminal| terminal.is_running())
            .count()
            >= MAX_TERMINALS
        {
            return Err(Error::Conflict(format!(
                "{MAX_TERMINALS} terminals are open already. Close one in another chat."
            )));
        }
        let (child, reader, writer) = spawn_shell(workspace, size, config)
            .map_err(|error| Error::Conflict(format!("The shell did not start: {error}")))?;
        let terminal = Arc::new(Terminal {
            workspace: workspace.as_str().to_owned(),
            input: Some(writer).into(),
            output: watch::Sender::default(),
            watched_at: Instant::now().into(),
            closing: CancellationToken::new(),
        });
        terminals.insert(chat.clone(), terminal.clone());
        tokio::spawn(self.clone().attend(terminal.clone(), child, reader));
        Ok(terminal)
    }

    /// Also one that has ended, whose last output can still be read.
    pub fn of(&self, chat: &SessionId) -> Option<Arc<Terminal>> {
        locked(&self.0).get(chat).cloned()
    }

    pub fn any_in(&self, folder: &str) -> bool {
        locked(&self.0).values().any(|terminal| {
            terminal.is_running() && Path::new(&terminal.workspace).starts_with(folder)
        })
    }

    /// Returns whether there was one, once its shell has gone.
    pub async fn close(&self, chat: &SessionId) -> bool {
        let Some(terminal) = locked(&self.0).remove(chat) else {
            return false;
        };
        terminal.closing.cancel();
        let _ = timeout(
            2 * HANGUP_GRACE,
            terminal
                .watch()
                .wait_for(|output| output.exit_code.is_some()),
        )
        .await;
        true
    }

    async fn attend(self, terminal: Arc<Terminal>, child: Child, reader: OwnedReadPty) {
        let forgotten = async {
            terminal
                .closing
                .run_until_cancelled(terminal.unwatched())
                .await;
            terminal.closing.cancel();
        };
        tokio::join!(terminal.run(child, reader), forgotten);
        locked(&self.0).retain(|_, other| !Arc::ptr_eq(other, &terminal));
    }
}

impl Terminal {
    pub fn is_running(&self) -> bool {
        self.output.borrow().exit_code.is_none()
    }

    pub fn watch(&self) -> watch::Receiver<Output> {
        *locked(&self.watched_at) = Instant::now();
        self.output.subscribe()
    }

    pub async fn write(&self, text: &str) -> Result<()> {
        *locked(&self.watched_at) = Instant::now();
        let written = async {
            self.input
                .lock()
                .await
                .as_mut()?
                .write_all(text.as_bytes())
                .await
                .ok()
        };
        let stuck =
            |_| Error::Conflict("The program in the terminal is not reading its input.".into());
        timeout(INPUT_PATIENCE, written)
            .await
            .map_err(stuck)?
            .ok_or(Error::NO_TERMINAL)
    }

    pub async fn resize(&self, size: Size) -> Result<()> {
        self.input
            .lock()
            .await
            .as_ref()
            .and_then(|pty| pty.resize(size.into()).ok())
            .ok_or(Error::NO_TERMINAL)
    }

    async fn run(&self, mut child: Child, mut reader: OwnedReadPty) {
        let mut reading = Box::pin(self.read(&mut reader));
        tokio::select! {
            () = &mut reading => {}
            _ = child.wait() => drop(timeout(DRAIN, &mut reading).await),
            () = self.closing.cancelled() => {}
        }
        // Closing our end hangs up on the shell and on the job in front.
        drop(reading);
        drop((reader, self.input.lock().await.take()));
        if timeout(HANGUP_GRACE, child.wait()).await.is_err() {
            let _ = child
                .id()
                .and_then(|id| Pid::from_raw(id.cast_signed()))
                .map(|group| kill_process_group(group, Signal::KILL));
        }
        let status = child.wait().await.ok();
        let code =
            status.and_then(|status| status.code().or(status.signal().map(|signal| -signal)));
        self.output
            .send_modify(|output| output.exit_code = Some(code.unwrap_or(-1)));
    }

    async fn read(&self, reader: &mut OwnedReadPty) {
        let (mut buffer, mut decoder) = (
            vec![0; READ_BYTES],
            UTF_8.new_decoder_without_bom_handling(),
        );
        while let Ok(length @ 1..) = reader.read(&mut buffer).await {
            let mut text = String::with_capacity(3 * length + 4);
            let _ = decoder.decode_to_string(&buffer[..length], &mut text, false);
            text.shrink_to_fit();
            self.output.send_modify(|output| output.push(text));
            if length > 1024 {
                sleep(FLOOD_PAUSE).await;
            }
        }
    }

    async fn unwatched(&self) {
        while locked(&self.watched_at).elapsed() < UNWATCHED_LIFETIME {
            sleep(WATCH_CHECK).await;
            if self.output.receiver_count() > 0 {
                *locked(&self.watched_at) = Instant::now();
            }
        }
    }
}

impl Output {
    /// A number that this shell has not reached is an earlier shell's, and gives everything.
    pub fn after(&self, number: u64) -> impl Iterator<Item = &(u64, String)> {
        let seen = if number > self.last_number { 0 } else { number };
        self.events
            .iter()
            .skip_while(move |(number, _)| *number <= seen)
    }

    fn push(&mut self, text: String) {
        (self.last_number, self.bytes) = (self.last_number + 1, self.bytes + text.len());
        self.events.push_back((self.last_number, text));
        while self.events.len() > MAX_KEPT_EVENTS || self.bytes > MAX_KEPT_BYTES {
            self.bytes -= self.events.pop_front().map_or(0, |(_, text)| text.len());
        }
    }
}

impl From<Size> for pty_process::Size {
    fn from(size: Size) -> Self {
        Self::new(size.rows, size.columns)
    }
}

fn spawn_shell(
    workspace: &Workspace,
    size: Size,
    config: &WorkConfig,
) -> pty_process::Result<(Child, OwnedReadPty, OwnedWritePty)> {
    let is_shell = |path: &&str| {
        Path::new(path).is_file() && !path.ends_with("/nologin") && !path.ends_with("/false")
    };
    let shell = config
        .variable("SHELL")
        .into_iter()
        .chain(["/bin/bash"])
        .find(is_shell)
        .unwrap_or("/bin/sh");
    keep_hangups_working()?;
    let (pty, other_end) = pty_process::open()?;
    pty.resize(size.into())?;
    let child = Command::new(shell)
        .arg("-i")
        .current_dir(workspace.path())
        .env_clear()
        .envs([
            ("LANG", "C.UTF-8"),
            ("PATH", "/usr/local/bin:/usr/bin:/bin"),
        ])
        .envs(config.child_variables.iter().cloned())
        .envs([
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("SHELL", shell),
        ])
        .spawn(other_end)?;
    let (reader, writer) = pty.into_split();
    Ok((child, reader, writer))
}

/// Under `nohup`, a job would inherit the ignored signal and outlive its terminal. A handler that
/// does nothing protects the server as well, and is not inherited. Only Linux says what is ignored.
fn keep_hangups_working() -> std::io::Result<()> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // The lowest bit of this mask is SIGHUP.
    if ignored.is_some_and(|mask| mask.ends_with(['1', '3', '5', '7', '9', 'b', 'd', 'f'])) {
        drop(signal(SignalKind::hangup())?);
    }
    Ok(())
}
