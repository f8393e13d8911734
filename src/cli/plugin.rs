//! `plugin`: puts the delivery plugin into an agent's home on this machine.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::up::find_agent;
use crate::agent::plugin::{CONNECTION_FILE, Connection, FOLDER};
use crate::auth::{DeliveryToken, private_draft};
use crate::config::{Config, Environment, has_loopback_host, web_url};

const CONFIG_FILE: &str = "config.yaml";
const NEW_CONFIG: &str = "plugins:\n  enabled:\n    - webui\n";
const ENABLE: [&str; 4] = ["plugins", "enable", "webui", "--no-allow-tool-override"];

pub fn install(config: &Config, environment: &Environment) -> Result<()> {
    let home = &config.hermes_home;
    let url = write_files(config, None)?;
    if !home.join(CONFIG_FILE).exists() {
        write(&home.join(CONFIG_FILE), NEW_CONFIG)?;
    } else if let Some(program) = find_agent(environment) {
        let mut enable = Command::new(&program);
        let output = enable
            .args(ENABLE)
            .env("HERMES_HOME", home)
            .stdin(Stdio::null())
            .output();
        let output = output.with_context(|| format!("Cannot run {}", program.display()))?;
        let said = [output.stdout, output.stderr].concat();
        ensure!(
            output.status.success(),
            "The agent did not enable the plugin: {}",
            String::from_utf8_lossy(&said).trim()
        );
    } else {
        tell!(
            "No `hermes` is installed here. Where the agent runs, enable the plugin with: hermes {}",
            ENABLE.join(" ")
        );
    }
    tell!(
        "The plugin is in {}, and delivers to {url}. Restart the agent's gateway and dashboard to load it.",
        home.join(FOLDER).display()
    );
    Ok(())
}

/// Installs it in a home that no agent has used, and keeps an earlier install of ours current.
/// Any other home is left alone.
pub fn provide(config: &Config) -> Result<()> {
    let home = &config.hermes_home;
    if [CONFIG_FILE, "state.db"]
        .iter()
        .all(|name| !home.join(name).exists())
    {
        write_files(config, None)?;
        return write(&home.join(CONFIG_FILE), NEW_CONFIG);
    }
    let file = std::fs::read_to_string(home.join(FOLDER).join(CONNECTION_FILE));
    let installed = file.ok().as_deref().and_then(Connection::parse);
    match installed.zip(DeliveryToken::in_folder(&config.state_dir).get()) {
        Some((installed, token)) if installed.has(&token) => {
            // Our port may have changed, and an address that someone chose has not.
            let is_chosen = |url: &String| !web_url(url).is_some_and(|url| has_loopback_host(&url));
            write_files(config, Some(installed.url).filter(is_chosen)).map(drop)
        }
        _ => Ok(()),
    }
}

/// Returns the address that it delivers to.
pub fn write_files(config: &Config, earlier_url: Option<String>) -> Result<String> {
    let url = config
        .plugin_url
        .clone()
        .or(earlier_url)
        .unwrap_or_else(|| config.local_url());
    let token = DeliveryToken::in_folder(&config.state_dir).get_or_make()?;
    let connection = Connection::new(&url, &token).context("HERMES_WEBUI_PLUGIN_URL")?;
    for (name, text) in connection.files() {
        write(&config.hermes_home.join(FOLDER).join(name), &text)?;
    }
    Ok(connection.url)
}

fn write(path: &Path, text: &str) -> Result<()> {
    let written = private_draft(path, text).and_then(|draft| Ok(draft.persist(path)?));
    written
        .map(drop)
        .with_context(|| format!("Cannot write {}", path.display()))
}
