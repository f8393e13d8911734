//! Settings, from flags, the environment and `$HERMES_HOME/.env`, in that order of precedence.
//!
//! No other module reads the environment.

mod agent;
mod args;
mod env_file;
mod environment;
mod work;

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use url::Url;

pub use agent::{AgentConfig, DEFAULT_API_PORT, DEFAULT_DASHBOARD_PORT, DashboardConfig};
pub use args::Args;
pub use environment::Environment;
pub use work::{Terminal, WorkConfig};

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
    pub home: PathBuf,
    pub hermes_home: PathBuf,
    pub bot_name: String,
    pub agent: AgentConfig,
    pub files: FileConfig,
    pub work: WorkConfig,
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

#[derive(Debug, Clone)]
pub struct LoginConfig {
    pub password: Option<Secret>,
    pub lifetime: Duration,
    pub cookie_name: String,
    /// Forces the cookie's `Secure` attribute on or off.
    pub secure: Option<bool>,
}

#[derive(Debug, Clone)]
pub struct AccessConfig {
    pub allowed_hosts: Vec<String>,
    pub allowed_origins: Vec<url::Origin>,
    pub allow_insecure: bool,
    pub trust_forwarded_host: bool,
    pub trust_forwarded_proto: bool,
}

impl Config {
    pub fn new(args: Args, environment: &Environment) -> Result<Self> {
        let password = secret(
            args.password.as_deref(),
            args.password_file
                .as_ref()
                .map(|file| environment.absolute(file)),
        )?;
        environment.check_unused(password.is_some())?;
        let path = |path: &PathBuf| environment.absolute(path);
        let state_dir = (args.state_dir.as_ref().map(path))
            .unwrap_or_else(|| environment.hermes_home.join("webui"));
        let config = Self {
            address: listen_address(&args.host, args.port)?,
            files: FileConfig {
                attachment_dir: (args.attachment_dir.as_ref().map(path))
                    .unwrap_or_else(|| state_dir.join("attachments")),
                max_upload_bytes: args.max_upload_mb << 20,
                media_roots: media_roots(environment),
            },
            work: WorkConfig::new(&args, environment),
            state_dir,
            default_workspace: (args.default_workspace.as_ref().map(path))
                .unwrap_or_else(|| usual_workspace(&environment.home)),
            home: environment.home.clone(),
            hermes_home: environment.hermes_home.clone(),
            agent: AgentConfig::new(&args, environment)?,
            access: access_config(&args)?,
            login: LoginConfig {
                password,
                lifetime: Duration::from_secs(args.session_ttl),
                cookie_name: args.cookie_name,
                secure: args.secure,
            },
            bot_name: args.bot_name,
            demo: false,
        };
        config.refuse_accidental_exposure()?;
        Ok(config)
    }

    fn refuse_accidental_exposure(&self) -> Result<()> {
        let is_local = self.address.ip().to_canonical().is_loopback();
        if !is_local && self.login.password.is_none() && !self.access.allow_insecure {
            bail!(
                "Refusing to listen on {} with no login: anyone who reaches it could run commands \
                 on the agent's host. Set HERMES_WEBUI_PASSWORD, or listen on 127.0.0.1. If \
                 something else guards the port, set HERMES_WEBUI_ALLOW_INSECURE=1.",
                self.address
            );
        }
        Ok(())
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

fn web_url(text: &str) -> Option<Url> {
    let url = Url::parse(text.trim()).ok()?;
    matches!(url.scheme(), "http" | "https").then_some(url)
}

fn access_config(args: &Args) -> Result<AccessConfig> {
    fn items(list: &Option<String>) -> impl Iterator<Item = &str> {
        let items = list.iter().flat_map(|list| list.split(','));
        items.map(str::trim).filter(|item| !item.is_empty())
    }
    let origin = |item: &str| {
        web_url(item).map(|url| url.origin()).with_context(|| {
            format!("HERMES_WEBUI_ALLOWED_ORIGINS: {item:?} is not like https://host[:port]")
        })
    };
    let host = |item: &str| {
        let url = web_url(item).or_else(|| web_url(&format!("http://{item}")));
        url.and_then(|url| url.host_str().map(str::to_owned))
            .with_context(|| format!("HERMES_WEBUI_ALLOWED_HOSTS: {item:?} is not a host name"))
    };
    Ok(AccessConfig {
        allowed_hosts: items(&args.allowed_hosts)
            .map(host)
            .collect::<Result<_>>()?,
        allowed_origins: items(&args.allowed_origins)
            .map(origin)
            .collect::<Result<_>>()?,
        allow_insecure: args.allow_insecure,
        trust_forwarded_host: args.trust_forwarded_host,
        trust_forwarded_proto: args.trust_forwarded_proto,
    })
}
