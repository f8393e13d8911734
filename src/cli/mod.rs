//! The commands. Addresses go to standard output; progress, logs and errors go to standard error.

/// `eprintln!` that survives a closed terminal, when there is still an agent to stop.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod backup;
mod demo;
mod doctor;
mod healthcheck;
mod import;
mod logs;
mod password;
mod plugin;
mod serve;
mod signals;
mod up;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use self::signals::stop_token;
use crate::config::{Args, Config, Environment};

/// A browser front end for the Hermes agent
#[derive(Parser)]
#[command(name = "hermes-webui", version)]
enum Command {
    /// Run the server and an agent: one that is running, the installed one, or a private install
    Up {
        /// Try it with no key or account: the real agent on a scripted model, in a throwaway home
        #[arg(long)]
        demo: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Run the server alone. It connects to the agent whenever that appears
    Serve(Args),
    /// Check the connection to the agent, and say how to fix what is wrong. Exits 1 if chat cannot work
    Doctor {
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Set the login's password, from a prompt or standard input. It signs out every device
    Password {
        /// Remove the password instead
        #[arg(long)]
        clear: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Import a state folder of the Python WebUI, which is left as it is. Works while the server runs
    Import {
        /// The folder that holds sessions/ and settings.json
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Say what would be imported, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Save the database and the attachments in one archive. Works while the server runs
    Backup {
        /// The archive to write, or - for standard output
        file: PathBuf,
        #[command(flatten)]
        settings: Args,
    },
    /// Check a backup and put it in the state folder. The server must be stopped
    Restore {
        /// The archive to read, or - for standard input
        file: PathBuf,
        /// Take the place of the present database, which is kept beside it
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Install the plugin through which the agent delivers to this server, in $HERMES_HOME
    Plugin {
        /// Only in a home that no agent has used, or to update an earlier install
        #[arg(long)]
        if_new: bool,
        #[command(flatten)]
        settings: Args,
    },
    /// Exit 0 if the server with these settings is running and healthy
    Healthcheck(Args),
}

impl Command {
    fn settings(&self) -> &Args {
        match self {
            Self::Serve(settings)
            | Self::Healthcheck(settings)
            | Self::Up { settings, .. }
            | Self::Doctor { settings, .. }
            | Self::Import { settings, .. }
            | Self::Backup { settings, .. }
            | Self::Restore { settings, .. }
            | Self::Plugin { settings, .. }
            | Self::Password { settings, .. } => settings,
        }
    }

    async fn run(self, environment: &Environment) -> Result<ExitCode> {
        let config = |settings| Config::new(settings, environment);
        match self {
            Self::Serve(settings) => serve::run(config(settings)?, stop_token()?).await?,
            Self::Up { demo, settings } => {
                up::run(settings, demo, environment, stop_token()?).await?
            }
            Self::Password { clear, settings } => password::run(&config(settings)?, clear).await?,
            Self::Import {
                folder,
                dry_run,
                settings,
            } => import::run(&config(settings)?, &folder, dry_run).await?,
            Self::Backup { file, settings } => backup::save(&config(settings)?, &file)?,
            Self::Restore {
                file,
                replace,
                settings,
            } => backup::restore(&config(settings)?, &file, replace)?,
            Self::Plugin { if_new, settings } if if_new => plugin::provide(&config(settings)?)?,
            Self::Plugin { settings, .. } => plugin::install(&config(settings)?, environment)?,
            Self::Healthcheck(settings) => healthcheck::run(&config(settings)?).await?,
            Self::Doctor { json, settings } => return doctor::run(config(settings)?, json).await,
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub fn run() -> Result<ExitCode> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::tune();
    let environment = Environment::load()?;
    let parser = Command::command().mut_subcommands(|command| environment.as_defaults(command));
    let command = Command::from_arg_matches(&parser.get_matches())?;
    logs::start(command.settings());
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(command.run(&environment));
    runtime.shutdown_timeout(Duration::from_millis(500));
    result
}
