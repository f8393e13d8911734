use std::fs::File;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{eventually, unique};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hermes-webui");
const NOBODY: u32 = 65_534;

/// One run of the binary, with `home` as its home folder and none of the developer's settings.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    pub fn spawn(home: &Path, args: &[&str], env: &[(String, String)]) -> Self {
        Self::start(Command::new(PROGRAM), home, args, env)
    }

    pub fn spawn_with_input(
        home: &Path,
        args: &[&str],
        env: &[(String, String)],
        input: &str,
    ) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", r#"printf %s "$0" | "$@""#, input, PROGRAM]);
        Self::start(command, home, args, env)
    }

    /// As `nohup` starts it.
    pub fn spawn_ignoring_hangups(home: &Path, env: &[(String, String)]) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", r#"trap '' HUP; exec "$0" "$@""#, PROGRAM]);
        Self::start(command, home, &["serve"], env)
    }

    /// As a user whom permissions bind, even when the tests run as root.
    pub fn spawn_unprivileged(home: &Path, env: &[(String, String)]) -> Self {
        if !rustix::process::geteuid().is_root() {
            return Self::spawn(home, &["serve"], env);
        }
        std::fs::copy(PROGRAM, home.join("program")).unwrap();
        std::os::unix::fs::chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
        // Through a shell, since a file that was just written can still be open in another test's fork.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            "until ./program --version; do sleep 0.1; done >/dev/null; exec ./program \"$@\"",
            "sh",
        ]);
        command.current_dir(home).uid(NOBODY).gid(NOBODY);
        Self::start(command, home, &["serve"], env)
    }

    fn start(mut command: Command, home: &Path, args: &[&str], env: &[(String, String)]) -> Self {
        let log = home.join(format!("{}.log", unique()));
        let output = File::create(&log).unwrap();
        for (name, _) in std::env::vars() {
            if ["HERMES", "API_SERVER", "GIT_", "XDG_"]
                .iter()
                .any(|prefix| name.starts_with(prefix))
            {
                command.env_remove(name);
            }
        }
        let child = command
            .args(args)
            .env("HOME", home)
            .env("HERMES_WEBUI_PORT", "0")
            // Or each server would list the chats of every other test on the shared agent.
            .env("HERMES_WEBUI_AGENT_SESSIONS_POLL", "0")
            .env("HERMES_WEBUI_AGENT_JOBS_POLL", "0")
            // Never the default port, where a developer's own agent may be listening.
            .env("API_SERVER_PORT", super::free_port().to_string())
            // Never the public gallery.
            .env(
                "HERMES_WEBUI_EXTENSION_REGISTRY_URL",
                format!("http://127.0.0.1:{}/registry.json", super::free_port()),
            )
            .envs(env.iter().cloned())
            .stdin(Stdio::null())
            .stdout(output.try_clone().unwrap())
            .stderr(output)
            .spawn()
            .unwrap();
        Self { child, log }
    }

    /// Standard output and standard error.
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn peak_memory_kib(&self) -> u64 {
        let status = format!("/proc/{}/status", self.child.id());
        let status = std::fs::read_to_string(status).unwrap();
        let (_, rest) = status.split_once("VmHWM:").unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// The address that it prints once it is ready. A first install can take minutes.
    pub async fn url(&mut self) -> String {
        for _ in 0..24_000 {
            let log = self.log();
            if let Some((url, _)) = log
                .split_once("is ready at ")
                .and_then(|(_, rest)| rest.split_once('\n'))
            {
                return url.to_owned();
            }
            assert!(
                self.child.try_wait().unwrap().is_none(),
                "it exited:\n{log}"
            );
            tokio::time::sleep(std::time::Duration::from_millis(25)).await;
        }
        panic!("it never became ready:\n{}", self.log());
    }

    /// What it said when it refused to start.
    pub async fn refusal(mut self) -> String {
        assert!(
            !self.exit().await.success(),
            "it did not fail:\n{}",
            self.log()
        );
        self.log()
    }

    pub fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub async fn signal(&mut self, signal: Signal) -> ExitStatus {
        self.send(signal);
        self.exit().await
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the process to exit", async || {
            self.child.try_wait().unwrap()
        })
        .await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "the server's log:\n{}",
                std::fs::read_to_string(&self.log).unwrap_or_default()
            );
        }
        if self.child.try_wait().unwrap().is_none() {
            let _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
            let _ = self.child.wait();
        }
    }
}
