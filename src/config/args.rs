use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::value_parser;

use crate::model::TransportKind;

const YEAR_SECONDS: u64 = 365 * 24 * 60 * 60;
const MAX_MIB: u64 = 1 << 30;

/// Every setting. The flag `--state-dir` is the variable `HERMES_WEBUI_STATE_DIR`, and so on.
#[derive(clap::Args)]
pub struct Args {
    /// Address to listen on. Anything but loopback needs a password
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,

    /// Port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8787)]
    pub port: u16,

    /// Folder for the database [default: $HERMES_HOME/webui]
    #[arg(long, value_name = "DIR")]
    pub state_dir: Option<PathBuf>,

    /// Folder that new chats work in, created if missing [default: ~/workspace, or an existing ~/work]
    #[arg(long, value_name = "DIR")]
    pub default_workspace: Option<PathBuf>,

    /// The assistant's name on the page
    #[arg(long, default_value = "Hermes", value_name = "NAME")]
    pub bot_name: String,

    /// Turns the login on. Other local users can read a flag, so prefer the variable or a file
    #[arg(long)]
    pub password: Option<String>,

    /// File that holds the password; wins over the setting above
    #[arg(long, value_name = "FILE")]
    pub password_file: Option<PathBuf>,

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

    /// Let other machines use the terminal while the login is off
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub onboarding_open: bool,

    /// Folder for attached files [default: attachments in the state folder]
    #[arg(long, value_name = "DIR")]
    pub attachment_dir: Option<PathBuf>,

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

    /// Force the cookie's Secure attribute on or off
    #[arg(long, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    pub secure: Option<bool>,

    /// Host names accepted while the login is off, besides loopback names; comma-separated
    #[arg(long, value_name = "HOSTS")]
    pub allowed_hosts: Option<String>,

    /// Other origins that may write, as scheme://host[:port]; comma-separated
    #[arg(long, value_name = "ORIGINS")]
    pub allowed_origins: Option<String>,

    /// Permit a non-loopback address with no login
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub allow_insecure: bool,

    /// Believe a proxy's X-Forwarded-Host and X-Real-Host
    #[arg(long, value_parser = BoolishValueParser::new())]
    pub trust_forwarded_host: bool,

    /// Believe a proxy's X-Forwarded-Proto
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

fn cookie_name(name: &str) -> Result<String, &'static str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    match !name.is_empty() && name.chars().all(allowed) {
        true => Ok(name.to_owned()),
        false => Err("use letters, digits, -, _ and ."),
    }
}
