//! What may be done in a workspace: transfers, git and the terminal.

use std::path::{Path, PathBuf};

use super::{Args, Environment};

/// All that git and the terminal inherit. The agent can write a hook, so our secrets stay out.
const INHERITED: [&str; 16] = [
    "ALL_PROXY",
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_NOSYSTEM",
    "GIT_SSH_COMMAND",
    "GNUPGHOME",
    "HTTPS_PROXY",
    "HTTP_PROXY",
    "LANG",
    "LOGNAME",
    "NO_PROXY",
    "PATH",
    "SHELL",
    "SSH_AUTH_SOCK",
    "TMPDIR",
    "TZ",
    "USER",
];
const INHERITED_PREFIXES: [&str; 6] = [
    "GIT_AUTHOR_",
    "GIT_COMMITTER_",
    "GIT_SSL_",
    "LC_",
    "SSL_CERT_",
    "XDG_",
];
pub const CONTAINER_FILES: [&str; 2] = ["/.dockerenv", "/run/.containerenv"];
const CONTAINER_VARIABLES: [&str; 2] = ["container", "KUBERNETES_SERVICE_HOST"];

#[derive(Debug, Clone)]
pub struct WorkConfig {
    pub max_extracted_bytes: u64,
    pub max_zip_bytes: u64,
    pub max_zip_files: usize,
    pub git_writes: bool,
    pub terminal: Terminal,
    pub in_container: bool,
    /// The environment of git and the terminal.
    pub child_variables: Vec<(String, String)>,
    /// The files that our own secrets were read from.
    pub secret_files: Vec<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Terminal {
    On,
    Off,
    OffInContainer,
}

impl WorkConfig {
    pub(super) fn new(args: &Args, environment: &Environment) -> Self {
        let in_container = CONTAINER_FILES.iter().any(|file| Path::new(file).exists())
            || environment
                .variables()
                .any(|(name, _)| CONTAINER_VARIABLES.contains(&name));
        let is_inherited = |name: &str| {
            INHERITED.contains(&&*name.to_uppercase())
                || INHERITED_PREFIXES
                    .iter()
                    .any(|prefix| name.starts_with(prefix))
        };
        let inherited = environment
            .variables()
            .filter(|(name, _)| is_inherited(name));
        let home = (
            "HOME".to_owned(),
            environment.home.to_string_lossy().into_owned(),
        );
        let secret_files = [
            &args.password_file,
            &args.gateway_api_key_file,
            &args.dashboard_token_file,
            &args.dashboard_password_file,
            &args.oidc_client_secret_file,
            &args.tls_key,
            &args.env_file,
        ];
        Self {
            max_extracted_bytes: args.max_extracted_mb.unwrap_or(args.max_upload_mb * 10) << 20,
            max_zip_bytes: args.folder_zip_max_mb << 20,
            max_zip_files: args.folder_zip_max_files as usize,
            git_writes: args.workspace_git_destructive,
            terminal: match args.terminal {
                Some(false) => Terminal::Off,
                None if in_container => Terminal::OffInContainer,
                _ => Terminal::On,
            },
            in_container,
            child_variables: inherited
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .chain([home])
                .collect(),
            secret_files: secret_files
                .into_iter()
                .flatten()
                .map(|file| environment.absolute(file))
                .collect(),
        }
    }

    pub fn variable(&self, name: &str) -> Option<&str> {
        let found = self.child_variables.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }
}
