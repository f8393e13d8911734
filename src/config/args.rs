use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::value_parser;
use tracing::level_filters::LevelFilter;
use url::Url;

use super::LogFormat;
use super::custom::{DEFAULT_REGISTRY_URL, registry_url};
use crate::model::TransportKind;

const YEAR_SECONDS: u64 = 365 * 24 * 60 * 60;
const MAX_MIB: u64 = 1 << 30;
const OWN_PATHS: [&str; 10] = [
    "api",
    "connection",
    "extensions",
    "health",
    "login",
    "pair",
    "session",
    "settings",
    "static",
    "ui",
];

/// Every setting. The flag `--state-dir` is the variable `HERMES_WEBUI_STATE_DIR`, and so on.
#[derive(clap::Args)]
pub struct Args {
    /// Address to listen on. Anything but loopback needs a login
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,

    /// Port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8787)]
    pub port: u16,

    /// Path under which a proxy serves the app, if it does not strip it
    #[arg(long, value_name = "PATH", value_parser = base_path)]
    pub base_path: Option<String>,

    /// PEM file with the certificate chain. With its key, the server speaks HTTPS
    #[arg(long, value_name = "FILE")]
    pub tls_cert: Option<PathBuf>,

    /// PEM file with the certificate's private key
    #[arg(long, value_name = "FILE")]
    pub tls_key: Option<PathBuf>,

    /// File of settings, which yields to the environment and wins over $HERMES_HOME/.env
    #[arg(long, value_name = "FILE")]
    pub env_file: Option<PathBuf>,

    /// How log lines are written
    #[arg(long, default_value = "text", value_name = "FORMAT", value_parser = log_format)]
    pub log_format: LogFormat,

    /// What is logged: error, warn, info or debug
    #[arg(long, default_value = "info", value_name = "LEVEL", value_parser = log_level)]
    pub log_level: LevelFilter,

    /// Folder for the database [default: $HERMES_HOME/webui]
    #[arg(long, value_name = "DIR")]
    pub state_dir: Option<PathBuf>,

    /// Folder that new chats work in, created if missing [default: ~/workspace, or an existing ~/work]
    #[arg(long, value_name = "DIR")]
    pub default_workspace: Option<PathBuf>,

    /// The assistant's name on the page
    #[arg(long, default_value = "Hermes", value_name = "NAME")]
    pub bot_name: String,

    /// Turns the login on, and wins over a password set in Settings. Other local users can read a flag, so prefer the variable or a file
    #[arg(long)]
    pub password: Option<String>,

    /// File that holds the password; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub password_file: Option<PathBuf>,

    /// Offer passkeys
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub passkey: bool,

    /// Tailscale logins that Tailscale Serve signs in; comma-separated
    #[arg(long, value_name = "LOGINS")]
    pub tailscale_users: Option<String>,

    /// Header in which a trusted proxy names the user that it signed in
    #[arg(long, value_name = "HEADER", value_parser = header_name)]
    pub trusted_auth_header: Option<String>,

    /// Where Sign out leads for such a user
    #[arg(long, value_name = "URL")]
    pub trusted_auth_logout_url: Option<String>,

    /// The OpenID Connect provider's issuer address
    #[arg(long, value_name = "URL")]
    pub oidc_issuer: Option<String>,

    /// This app's client id at that provider
    #[arg(long, value_name = "ID")]
    pub oidc_client_id: Option<String>,

    /// The client's secret, if it has one
    #[arg(long, value_name = "SECRET")]
    pub oidc_client_secret: Option<String>,

    /// File that holds that secret; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub oidc_client_secret_file: Option<PathBuf>,

    /// The claim that decides who gets in, such as email or groups
    #[arg(long, value_name = "CLAIM")]
    pub oidc_allow_claim: Option<String>,

    /// The values of that claim that get in; comma-separated
    #[arg(long, value_name = "VALUES")]
    pub oidc_allow_values: Option<String>,

    /// Where the provider sends people back [default: api/auth/oidc/callback at the address in use]
    #[arg(long, value_name = "URL")]
    pub oidc_redirect_uri: Option<String>,

    /// The scopes to ask for
    #[arg(long, default_value = "openid profile email", value_name = "SCOPES")]
    pub oidc_scopes: String,

    /// The agent's API server [default: http://127.0.0.1:8642, or the port in API_SERVER_PORT]
    #[arg(long, value_name = "URL")]
    pub gateway_base_url: Option<String>,

    /// The agent's key [default: API_SERVER_KEY]
    #[arg(long, value_name = "KEY")]
    pub gateway_api_key: Option<String>,

    /// File that holds the agent's key; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub gateway_api_key_file: Option<PathBuf>,

    /// The agent's dashboard, usually port 9119, whose socket is the best transport [default: none; `up` starts one]
    #[arg(long, value_name = "URL")]
    pub dashboard_url: Option<String>,

    /// The token of a dashboard on loopback [default: HERMES_DASHBOARD_SESSION_TOKEN, or read from the dashboard]
    #[arg(long, value_name = "TOKEN")]
    pub dashboard_token: Option<String>,

    /// File that holds that token; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub dashboard_token_file: Option<PathBuf>,

    /// The user name for a dashboard that asks for a login
    #[arg(long, value_name = "NAME")]
    pub dashboard_username: Option<String>,

    /// That user's password
    #[arg(long, value_name = "PASSWORD")]
    pub dashboard_password: Option<String>,

    /// File that holds that password; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub dashboard_password_file: Option<PathBuf>,

    /// How turns reach the agent: auto takes the best that is ready
    #[arg(long, default_value = "auto", value_name = "NAME", value_parser = transport)]
    pub transport: String,

    /// How long an unused chat stays loaded in the dashboard, which costs it about 53 MB
    #[arg(long, default_value_t = 300, value_name = "SECONDS",
        value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub idle_session_timeout: u64,

    /// How often to look for conversations on the agent's other surfaces; 0 never does
    #[arg(long, default_value_t = 5, value_name = "SECONDS", value_parser = value_parser!(u64).range(0..=YEAR_SECONDS))]
    pub agent_sessions_poll: u64,

    /// How often to look for the results of the agent's jobs; 0 never does
    #[arg(long, default_value_t = 15, value_name = "SECONDS", value_parser = value_parser!(u64).range(0..=YEAR_SECONDS))]
    pub agent_jobs_poll: u64,

    /// Where the agent reaches this server, for the delivery plugin [default: this server's port on loopback]
    #[arg(long, value_name = "URL")]
    pub plugin_url: Option<String>,

    /// Command whose output the model is given before each turn [default: webui_prefill_messages_script in config.yaml]
    #[arg(long, value_name = "COMMAND")]
    pub prefill_messages_script: Option<String>,

    /// How long that command may take, from 0.1 to 30 [default: 5]
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    pub prefill_messages_script_timeout: Option<String>,

    /// Most characters of such context, up to 262144; 0 turns this budget off [default: 12000]
    #[arg(long, value_name = "COUNT", allow_hyphen_values = true)]
    pub prefill_context_max_chars: Option<String>,

    /// Largest file that can be attached or uploaded, in MiB
    #[arg(long, default_value_t = 20, value_name = "MIB", value_parser = value_parser!(u64).range(1..=4096))]
    pub max_upload_mb: u64,

    /// Most that one archive may unpack to, in MiB [default: ten times the largest upload]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=MAX_MIB))]
    pub max_extracted_mb: Option<u64>,

    /// Largest folder that can be downloaded, in MiB
    #[arg(long, default_value_t = 1024, value_name = "MIB", value_parser = value_parser!(u64).range(1..=MAX_MIB))]
    pub folder_zip_max_mb: u64,

    /// Most files in a folder that can be downloaded
    #[arg(long, default_value_t = 50_000, value_name = "COUNT", value_parser = value_parser!(u32).range(1..))]
    pub folder_zip_max_files: u32,

    /// Allow staging, commits, pulls, pushes and changes of branch, which run the repository's hooks
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub workspace_git_destructive: bool,

    /// Turn the terminal on or off [default: on, except in a container]
    #[arg(long, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    pub terminal: Option<bool>,

    /// Let anyone who gets in while the login is off use the terminal, set up providers and set the first password
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub onboarding_open: bool,

    /// Never open the first-run wizard unasked
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub skip_onboarding: bool,

    /// Folder for attached files [default: attachments in the state folder]
    #[arg(long, value_name = "DIR")]
    pub attachment_dir: Option<PathBuf>,

    /// A folder of CSS files, each a skin [default: themes in the state folder]
    #[arg(long, value_name = "DIR")]
    pub themes_dir: Option<PathBuf>,

    /// Folder that extensions are served from, which must exist [default: extensions in the state folder]
    #[arg(long, value_name = "DIR")]
    pub extension_dir: Option<PathBuf>,

    /// JSON file in that folder that lists the extensions to load, in place of the gallery's installs
    #[arg(long, value_name = "FILE")]
    pub extension_manifest: Option<String>,

    /// More scripts for the page, each under /extensions/ or /static/; comma-separated
    #[arg(long, value_name = "URLS")]
    pub extension_script_urls: Option<String>,

    /// More stylesheets, in the same way
    #[arg(long, value_name = "URLS")]
    pub extension_stylesheet_urls: Option<String>,

    /// The gallery's list of extensions. Downloads must come from the same origin
    #[arg(long, default_value = DEFAULT_REGISTRY_URL, value_name = "URL", value_parser = registry_url)]
    pub extension_registry_url: Url,

    /// More origins that the page may connect to; space-separated
    #[arg(long, value_name = "ORIGINS")]
    pub csp_connect_extra: Option<String>,

    /// More origins that the page may show in a frame; space-separated
    #[arg(long, value_name = "ORIGINS")]
    pub csp_frame_extra: Option<String>,

    /// Longest silence from the agent before a turn is given up
    #[arg(long, default_value_t = 600, value_name = "SECONDS",
        value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub gateway_read_timeout: u64,

    /// How long the agent waits for an approval. Keep it equal to the agent's approvals.timeout
    #[arg(long, default_value_t = 60, value_name = "SECONDS",
        value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub approval_timeout: u64,

    /// How long a login lasts, from a minute to a year
    #[arg(long, default_value_t = 2_592_000, value_name = "SECONDS",
        value_parser = value_parser!(u64).range(60..=YEAR_SECONDS))]
    pub session_ttl: u64,

    /// Name of the login cookie
    #[arg(long, default_value = "hermes_session", value_name = "NAME", value_parser = cookie_name)]
    pub cookie_name: String,

    /// Name of the cookie that names the chosen profile
    #[arg(long, default_value = "hermes_profile", value_name = "NAME", value_parser = cookie_name)]
    pub profile_cookie_name: String,
    /// Keep to the agent's default profile
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub isolated_profile: bool,

    /// Force the cookie's Secure attribute on or off
    #[arg(long, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    pub secure: Option<bool>,

    /// Host names accepted while the login is off, besides loopback names; comma-separated
    #[arg(long, value_name = "HOSTS")]
    pub allowed_hosts: Option<String>,

    /// Other origins that may write, as scheme://host[:port]; comma-separated
    #[arg(long, value_name = "ORIGINS")]
    pub allowed_origins: Option<String>,

    /// Origins that notifications may be sent to although they are private or plain HTTP; comma-separated
    #[arg(long, value_name = "ORIGINS")]
    pub push_allowed_origins: Option<String>,

    /// Permit a non-loopback address or a proxy with no login
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub allow_insecure: bool,

    /// Addresses and networks of proxies to trust, besides loopback; comma-separated
    #[arg(long, value_name = "NETWORKS")]
    pub trusted_proxy_cidrs: Option<String>,

    /// Believe a trusted proxy's X-Forwarded-For and X-Real-IP
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub trust_forwarded_for: bool,

    /// Believe a trusted proxy's X-Forwarded-Host and X-Real-Host
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub trust_forwarded_host: bool,

    /// Believe a trusted proxy's X-Forwarded-Proto
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub trust_forwarded_proto: bool,

    /// The Python that `up` installs the agent with [default: 3.11 to 3.13 from PATH]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
}

fn transport(name: &str) -> Result<String, &'static str> {
    let name = name.to_lowercase();
    match name == "auto" || TransportKind::named(&name).is_some() {
        true => Ok(name),
        false => Err("use auto, gateway, runs, sessions or completions"),
    }
}

fn log_format(name: &str) -> Result<LogFormat, &'static str> {
    match &*name.to_lowercase() {
        "text" => Ok(LogFormat::Text),
        "json" => Ok(LogFormat::Json),
        _ => Err("use text or json"),
    }
}

/// Python's names are taken too.
fn log_level(name: &str) -> Result<LevelFilter, &'static str> {
    match &*name.to_lowercase() {
        "warning" => Ok(LevelFilter::WARN),
        "critical" => Ok(LevelFilter::ERROR),
        name => name.parse().map_err(|_| "use error, warn, info or debug"),
    }
}

fn is_plain(name: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    !name.is_empty() && name.chars().all(allowed)
}

fn cookie_name(name: &str) -> Result<String, &'static str> {
    match is_plain(name) {
        true => Ok(name.to_owned()),
        false => Err("use letters, digits, -, _ and ."),
    }
}

fn header_name(name: &str) -> Result<String, &'static str> {
    cookie_name(&name.to_lowercase())
}

/// Empty, or with a slash at its start and none at its end.
fn base_path(path: &str) -> Result<String, &'static str> {
    let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    if !parts
        .iter()
        .all(|part| is_plain(part) && !part.starts_with('.'))
    {
        return Err("use a path like /hermes, of letters, digits, -, _ and .");
    }
    match parts.first().is_some_and(|first| OWN_PATHS.contains(first)) {
        true => Err("the app has a path of that name itself"),
        false => Ok(parts.iter().map(|part| format!("/{part}")).collect()),
    }
}
