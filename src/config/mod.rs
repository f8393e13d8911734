//! Settings, from flags, the environment, `--env-file` and `$HERMES_HOME/.env`, in that order.
//!
//! No other module reads the environment.

mod access;
mod agent;
mod agent_yaml;
mod args;
pub mod custom;
mod env_file;
mod environment;
mod login;
mod recall;
mod work;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use url::Url;

pub use access::{AccessConfig, TlsFiles};
pub use agent::{AgentConfig, DEFAULT_API_PORT, DEFAULT_DASHBOARD_PORT, DashboardConfig};
pub use args::Args;
pub use custom::ExtensionConfig;
pub use env_file::read_text;
pub use environment::Environment;
pub use login::{LoginConfig, OidcConfig};
pub use recall::{MAX_RECALL_BYTES, RecallConfig, RecallPlan};
pub use work::{CONTAINER_FILES, Terminal, WorkConfig};

use crate::model::Secret;

/// Where the agent's tools save what they make, inside its home.
const AGENT_MEDIA_FOLDERS: [&str; 7] = [
    "cache",
    "images",
    "screenshots",
    "image_cache",
    "audio_cache",
    "document_cache",
    "browser_screenshots",
];

#[derive(Debug, Clone)]
pub struct Config {
    pub address: SocketAddr,
    pub state_dir: PathBuf,
    pub default_workspace: PathBuf,
    /// A setting names it, and so wins over the stored preference.
    pub is_workspace_fixed: bool,
    pub home: PathBuf,
    pub hermes_home: PathBuf,
    pub bot_name: String,
    pub agent: AgentConfig,
    pub files: FileConfig,
    pub work: WorkConfig,
    pub recall: RecallConfig,
    pub extensions: ExtensionConfig,
    /// A folder of CSS files, each a skin. It need not exist.
    pub themes_dir: PathBuf,
    /// How often the agent is asked for its other conversations.
    pub mirror_interval: Option<Duration>,
    /// How often the agent is asked for the outcomes of its jobs.
    pub jobs_poll: Option<Duration>,
    /// Where the agent reaches this server, if that is not `local_url`.
    pub plugin_url: Option<String>,
    pub login: LoginConfig,
    pub access: AccessConfig,
    /// The agent runs on the built-in scripted model.
    pub demo: bool,
}

#[derive(Debug, Clone)]
pub struct FileConfig {
    pub attachment_dir: PathBuf,
    pub max_upload_bytes: u64,
    /// Where files that the agent offers may come from, besides workspaces.
    pub media_roots: Vec<PathBuf>,
}

#[derive(Debug, Clone, Copy)]
pub enum LogFormat {
    Text,
    Json,
}

impl Config {
    pub fn new(args: Args, environment: &Environment) -> Result<Self> {
        environment.warn_of_unused();
        let path = |path: &PathBuf| environment.absolute(path);
        let state_dir = (args.state_dir.as_ref().map(path))
            .unwrap_or_else(|| environment.hermes_home.join("webui"));
        Ok(Self {
            address: listen_address(&args.host, args.port)?,
            files: FileConfig {
                attachment_dir: (args.attachment_dir.as_ref().map(path))
                    .unwrap_or_else(|| state_dir.join("attachments")),
                max_upload_bytes: args.max_upload_mb << 20,
                media_roots: media_roots(environment),
            },
            work: WorkConfig::new(&args, environment),
            recall: RecallConfig::new(&args, environment),
            extensions: ExtensionConfig::new(&args, environment, &state_dir),
            themes_dir: (args.themes_dir.as_ref().map(path))
                .unwrap_or_else(|| state_dir.join(custom::THEMES)),
            mirror_interval: (args.agent_sessions_poll > 0)
                .then(|| Duration::from_secs(args.agent_sessions_poll)),
            jobs_poll: (args.agent_jobs_poll > 0)
                .then(|| Duration::from_secs(args.agent_jobs_poll)),
            state_dir,
            default_workspace: (args.default_workspace.as_ref().map(path))
                .unwrap_or_else(|| usual_workspace(&environment.home)),
            is_workspace_fixed: args.default_workspace.is_some(),
            home: environment.home.clone(),
            hermes_home: environment.hermes_home.clone(),
            agent: AgentConfig::new(&args, environment)?,
            access: AccessConfig::new(&args, environment)?,
            login: LoginConfig::new(&args, environment)?,
            plugin_url: args.plugin_url,
            bot_name: args.bot_name,
            demo: false,
        })
    }

    /// Where this machine reaches the server.
    pub fn local_url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let scheme = if self.access.tls.is_some() {
            "https"
        } else {
            "http"
        };
        format!("{scheme}://{address}")
    }

    /// A stored folder may be from another machine, so it is never created.
    pub fn prefer_workspace(&mut self, stored: Option<&str>) {
        if let Some(folder) = stored.map(Path::new).filter(|folder| {
            !self.is_workspace_fixed && !self.demo && folder.is_absolute() && folder.is_dir()
        }) {
            self.default_workspace = folder.to_owned();
        }
    }
}

/// Whether a URL's host can only mean this machine.
pub fn is_loopback(host: &url::Host<&str>) -> bool {
    match *host {
        url::Host::Domain(name) => {
            let name = name.trim_end_matches('.');
            name == "localhost" || name.ends_with(".localhost")
        }
        url::Host::Ipv4(ip) => ip.is_loopback(),
        url::Host::Ipv6(ip) => IpAddr::V6(ip).to_canonical().is_loopback(),
    }
}

pub fn has_loopback_host(url: &Url) -> bool {
    url.host().is_some_and(|host| is_loopback(&host))
}

/// Whether nobody on the way to this address can read or change what is sent.
pub fn is_protected(url: &Url) -> bool {
    url.scheme() == "https" || has_loopback_host(url)
}

fn listen_address(host: &str, port: u16) -> Result<SocketAddr> {
    let addresses = (host.trim().trim_matches(['[', ']']), port).to_socket_addrs();
    addresses
        .ok()
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6))
        .with_context(|| format!("HERMES_WEBUI_HOST: {host:?} is not an address or a known name"))
}

fn usual_workspace(home: &Path) -> PathBuf {
    let candidates = [home.join("workspace"), home.join("work")];
    let existing = candidates.iter().find(|folder| folder.is_dir());
    existing.unwrap_or(&candidates[0]).clone()
}

fn media_roots(environment: &Environment) -> Vec<PathBuf> {
    let listed = environment.agent_setting("MEDIA_ALLOWED_ROOTS").into_iter();
    let listed = listed
        .flat_map(std::env::split_paths)
        .filter(|root| !root.as_os_str().is_empty());
    let agents = AGENT_MEDIA_FOLDERS.map(|folder| environment.hermes_home.join(folder));
    let roots = listed.map(|root| environment.absolute(&root));
    roots.chain(agents).chain([std::env::temp_dir()]).collect()
}

fn secret(value: Option<&str>, file: Option<PathBuf>) -> Result<Option<Secret>> {
    let Some(file) = file else {
        return Ok(value.and_then(Secret::new));
    };
    let name = file.display();
    let text = env_file::read_text(&file).with_context(|| format!("Cannot read {name}"))?;
    // An empty password file must not quietly turn the login off.
    let secret = Secret::new(&text).with_context(|| format!("The secret in {name} is empty"))?;
    Ok(Some(secret))
}

pub fn web_url(text: &str) -> Option<Url> {
    let url = Url::parse(text.trim()).ok()?;
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// The items of a comma-separated setting.
fn items(list: &Option<String>) -> impl Iterator<Item = &str> {
    let items = list.iter().flat_map(|list| list.split(','));
    items.map(str::trim).filter(|item| !item.is_empty())
}
