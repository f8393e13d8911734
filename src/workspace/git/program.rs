//! Running `git`: with no prompt, a time limit, none of our secrets, and none of the helpers that
//! the repository's own config names.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::process::ExitStatus;
use std::time::Duration;

use git2::{AttrCheckFlags, ConfigLevel};
use rustix::process::{Pid, Signal, kill_process_group};
use tokio::process::Command;
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::Repo;
use super::failure::{MAX_MESSAGE_LENGTH, failure, without_paths};
use crate::model::{Code, Error, Result, text};

/// Hooks can run a whole test suite, and a push can be large.
const PATIENCE: Duration = Duration::from_secs(120);
/// For git to remove its lock files.
const GRACE: Duration = Duration::from_secs(2);
const MAX_OUTPUT_BYTES: u64 = 64 << 10;

const SETTINGS: [&str; 10] = [
    "core.alternateRefsCommand=true",
    "core.fsmonitor=false",
    "core.quotePath=false",
    "color.ui=false",
    "credential.helper=",
    "fetch.all=false",
    "fetch.recurseSubmodules=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "submodule.recurse=false",
];
const VARIABLES: [(&str, &str); 7] = [
    ("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh"),
    ("GIT_ASKPASS", ""),
    ("GIT_EDITOR", "true"),
    ("GIT_PROXY_COMMAND", ""),
    ("GIT_TERMINAL_PROMPT", "0"),
    ("SSH_ASKPASS_REQUIRE", "never"),
    // Failures are told apart by their wording.
    ("LANGUAGE", "en"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Hooks {
    /// Only behind the opt-in for writes.
    Run,
    Skip,
}

impl Repo {
    /// Blocks. Returns what git printed.
    pub(super) fn run(&self, hooks: Hooks, args: &[&str], input: &[u8]) -> Result<String> {
        let (status, output) =
            self.wait_for(self.command(hooks, args)?, input)
                .map_err(|error| match error.kind() {
                    ErrorKind::NotFound => Code::MissingGit
                        .error("The git program is not on this server's PATH. Install it."),
                    ErrorKind::TimedOut => Code::Timeout.error(format!(
                        "git {} was stopped after {} s.",
                        args[0],
                        PATIENCE.as_secs()
                    )),
                    _ => Error::Internal(anyhow::Error::new(error).context("cannot run git")),
                })?;
        let output = without_paths(output.trim());
        match status.success() {
            true => Ok(text::without_middle(&output, MAX_MESSAGE_LENGTH).into_owned()),
            false => Err(failure(args[0], status, &output)),
        }
    }

    /// With its filter off, such a file would be stored or checked out in the wrong form.
    pub(super) fn refuse_filtered(
        &self,
        paths: impl IntoIterator<Item = std::path::PathBuf>,
    ) -> Result<()> {
        let filters = self.own_filters()?;
        for path in paths.into_iter().take_while(|_| !filters.is_empty()) {
            if let Some(name) = self
                .git
                .get_attr(&path, "filter", AttrCheckFlags::default())?
                .filter(|name| filters.contains(*name))
            {
                return Err(Code::FilteredPath.error(format!(
                    "“{}” needs the repository's own filter “{name}”, which is never run from here. Use the terminal.",
                    path.display()
                )));
            }
        }
        Ok(())
    }

    pub(super) fn refuse_any_filtered(&self) -> Result<()> {
        self.refuse_filtered(
            self.git
                .index()?
                .iter()
                .map(|entry| super::lossy(&entry.path).into()),
        )
    }

    fn command(&self, hooks: Hooks, args: &[&str]) -> Result<Command> {
        let mut command = Command::new("git");
        command
            .current_dir(self.root.workspace().path())
            .env_clear()
            .envs(self.config.child_variables.iter().cloned())
            .envs(VARIABLES);
        command
            .env("GIT_SSH_COMMAND", self.ssh_command())
            .process_group(0)
            .kill_on_drop(true);
        // A partial clone would fetch what it lacks, with programs of its own choosing.
        command.envs((hooks == Hooks::Skip).then_some(("GIT_NO_LAZY_FETCH", "1")));
        // As variables, since a filter's name may hold an equals sign.
        let filters = self.own_filters()?;
        let keys: Vec<_> = filters
            .iter()
            .flat_map(|name| {
                ["clean", "smudge", "process", "required"].map(|key| format!("filter.{name}.{key}"))
            })
            .collect();
        command.env("GIT_CONFIG_COUNT", keys.len().to_string());
        for (number, key) in keys.iter().enumerate() {
            command
                .env(format!("GIT_CONFIG_KEY_{number}"), key)
                .env(format!("GIT_CONFIG_VALUE_{number}"), "");
        }
        let settings = SETTINGS
            .into_iter()
            .chain((hooks == Hooks::Skip).then_some("core.hooksPath=/dev/null"));
        command.args(settings.flat_map(|setting| ["-c", setting]));
        command
            .arg("--git-dir")
            .arg(self.git.path())
            .arg("--work-tree")
            .arg(&self.top)
            .args(args);
        Ok(command)
    }

    /// Output goes to a file, so that a hook's background process cannot hold us up.
    fn wait_for(&self, mut command: Command, input: &[u8]) -> io::Result<(ExitStatus, String)> {
        let (mut given, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
        given.write_all(input).and_then(|()| given.rewind())?;
        command
            .stdin(given)
            .stdout(output.try_clone()?)
            .stderr(output.try_clone()?);
        let status = Handle::current().block_on(async {
            let mut child = command.spawn()?;
            let group = child.id().and_then(|id| Pid::from_raw(id.cast_signed()));
            if let Ok(status) = timeout(PATIENCE, child.wait()).await {
                return status;
            }
            for signal in [Signal::TERM, Signal::KILL] {
                let _ = group.map(|group| kill_process_group(group, signal));
                let _ = timeout(GRACE, child.wait()).await;
            }
            Err(ErrorKind::TimedOut.into())
        })?;
        Ok((status, tail(&mut output)?))
    }

    fn own_filters(&self) -> Result<BTreeSet<String>> {
        let (config, mut names) = (self.git.config()?, BTreeSet::new());
        config.entries(Some(r"^filter\."))?.for_each(|entry| {
            let name = entry
                .name()
                .ok()
                .and_then(|key| Some(key.strip_prefix("filter.")?.rsplit_once('.')?.0.to_owned()));
            names.extend(
                name.filter(|_| {
                    matches!(entry.level(), ConfigLevel::Local | ConfigLevel::Worktree)
                }),
            );
        })?;
        Ok(names)
    }

    /// The user's own, never the repository's.
    fn ssh_command(&self) -> String {
        let configured = || {
            git2::Config::open_default()
                .and_then(|config| config.get_string("core.sshCommand"))
                .ok()
        };
        let chosen = self
            .config
            .variable("GIT_SSH_COMMAND")
            .map(str::to_owned)
            .or_else(configured);
        chosen.unwrap_or_else(|| "ssh -o BatchMode=yes -o ConnectTimeout=15".to_owned())
    }
}

fn tail(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(MAX_OUTPUT_BYTES),
    ))?;
    file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(super::lossy(&bytes))
}
