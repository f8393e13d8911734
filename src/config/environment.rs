use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args as _;

use super::{Args, env_file};

const PREFIX: &str = "HERMES_WEBUI_";
const ENV_FILE: &str = "HERMES_WEBUI_ENV_FILE";
const ENV_FILE_FLAG: &str = "--env-file";

/// A snapshot of the process's environment, with `--env-file` beneath it, and of the Hermes home's
/// `.env`. Blank values count as unset.
pub struct Environment {
    pub home: PathBuf,
    pub hermes_home: PathBuf,
    process: BTreeMap<String, String>,
    file: BTreeMap<String, String>,
    /// The file and line of each setting that could not be read.
    unread: Vec<String>,
}

impl Environment {
    pub fn load() -> Result<Self> {
        let process = std::env::vars_os()
            .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)))
            .filter(|(_, value)| !value.trim().is_empty());
        let mut environment = Self {
            home: std::env::home_dir().unwrap_or_else(|| "/".into()),
            hermes_home: PathBuf::new(),
            process: process.collect(),
            file: BTreeMap::new(),
            unread: Vec::new(),
        };
        environment.add_env_file()?;
        let hermes_home = environment.process.get("HERMES_HOME");
        environment.hermes_home =
            environment.absolute(Path::new(hermes_home.map_or("~/.hermes", String::as_str)));
        let path = environment.hermes_home.join(".env");
        environment.file = match environment.read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => BTreeMap::new(),
            read => read.with_context(|| format!("Cannot read {}", path.display()))?,
        };
        if environment.file.contains_key(ENV_FILE) {
            bail!(
                "{ENV_FILE} cannot be set in {}. Use the environment, or {ENV_FILE_FLAG}.",
                path.display()
            );
        }
        environment.check_values()?;
        Ok(environment)
    }

    /// The file supplies the flags' defaults, so it is found before they are parsed.
    fn add_env_file(&mut self) -> Result<()> {
        let args: Vec<_> = std::env::args_os()
            .map(|arg| arg.to_string_lossy().into_owned())
            .collect();
        let flagged = args
            .windows(2)
            .find_map(|pair| match pair[0] == ENV_FILE_FLAG {
                true => Some(pair[1].as_str()),
                false => pair[1].strip_prefix(ENV_FILE_FLAG)?.strip_prefix('='),
            });
        let Some(path) = flagged.or(self.get(ENV_FILE)) else {
            return Ok(());
        };
        let path = self.absolute(Path::new(path));
        let settings = self
            .read(&path)
            .with_context(|| format!("Cannot read {}", path.display()))?;
        for (name, value) in settings {
            self.process.entry(name).or_insert(value);
        }
        Ok(())
    }

    fn read(&mut self, path: &Path) -> io::Result<BTreeMap<String, String>> {
        let text = env_file::read_text(path)?;
        for number in env_file::unread_lines(&text, PREFIX) {
            self.unread
                .push(format!("line {number} of {}", path.display()));
        }
        Ok(env_file::parse(&text))
    }

    /// Makes each variable the default of its flag.
    pub fn as_defaults(&self, command: clap::Command) -> clap::Command {
        let known = setting_names();
        command.mut_args(|arg| {
            let name = variable_name(&arg);
            if !known.contains(&name) {
                return arg;
            }
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            let arg = arg.help(format!("{help} [env: {name}]"));
            let takes_value = arg.get_action().takes_values();
            match self.get(&name) {
                // Hidden, or `--help` would print the password.
                Some(value) => arg
                    .default_value(value.trim().to_owned())
                    .hide_default_value(takes_value),
                None => arg,
            }
        })
    }

    /// Parses each variable on its own, so that an error names the variable and not its flag.
    fn check_values(&self) -> Result<()> {
        for arg in settings().get_arguments() {
            let name = variable_name(arg);
            let Some(value) = self.get(&name) else {
                continue;
            };
            let as_option = clap::Arg::new("value")
                .long("value")
                .value_parser(arg.get_value_parser().clone());
            let parsed = clap::Command::new("check")
                .arg(as_option)
                .try_get_matches_from(["check", &format!("--value={}", value.trim())]);
            if let Err(error) = parsed {
                let reason = std::error::Error::source(&error)
                    .map_or_else(|| error.kind().to_string(), ToString::to_string);
                bail!("{name}={value} is not valid: {reason}");
            }
        }
        Ok(())
    }

    /// One of the agent's own settings, for which it lets its `.env` win.
    pub fn agent_setting(&self, name: &str) -> Option<&str> {
        let value = self.file.get(name).or_else(|| self.process.get(name));
        value.map(String::as_str)
    }

    pub fn file_setting(&self, name: &str) -> Option<&str> {
        self.file.get(name).map(String::as_str)
    }

    /// Our own variables, which a child process has no business seeing.
    pub fn own_variables(&self) -> impl Iterator<Item = &str> {
        let names = self.process.keys().map(String::as_str);
        names.filter(|name| name.starts_with(PREFIX))
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.process
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn file_variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.file
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn search_path(&self) -> impl Iterator<Item = PathBuf> {
        self.process
            .get("PATH")
            .into_iter()
            .flat_map(std::env::split_paths)
    }

    pub fn cache_dir(&self) -> PathBuf {
        let folder = self
            .process
            .get("XDG_CACHE_HOME")
            .map_or("~/.cache", String::as_str);
        self.absolute(Path::new(folder)).join("hermes-webui")
    }

    /// Expands `~` and anchors a relative path at the current folder.
    pub(super) fn absolute(&self, path: &Path) -> PathBuf {
        match path.strip_prefix("~") {
            Ok(rest) => self.home.join(rest),
            Err(_) => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
        }
    }

    pub(super) fn warn_of_unused(&self) {
        for place in &self.unread {
            tracing::warn!("{place} has no effect: write it as NAME=value");
        }
        let known = setting_names();
        let names = self.process.keys().chain(self.file.keys());
        for name in names.filter(|name| name.starts_with(PREFIX) && !known.contains(name)) {
            tracing::warn!("{name} has no effect in this version");
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let value = self.process.get(name).or_else(|| self.file.get(name));
        value.map(String::as_str)
    }
}

fn variable_name(arg: &clap::Arg) -> String {
    format!("{PREFIX}{}", arg.get_id().as_str().to_uppercase())
}

fn settings() -> clap::Command {
    Args::augment_args(clap::Command::new("settings"))
}

fn setting_names() -> Vec<String> {
    settings().get_arguments().map(variable_name).collect()
}
