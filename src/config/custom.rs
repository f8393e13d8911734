//! What is added to the page: extensions, and the origins that its policy lets it reach.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use url::Url;

use super::{Args, Environment, is_protected, items, web_url};

pub const DEFAULT_REGISTRY_URL: &str =
    "https://hermes-webui.github.io/hermes-webui-extensions/registry.json";

// Names in the state folder. All but the themes are the Python WebUI's.
pub const EXTENSIONS: &str = "extensions";
pub const INSTALLS: &str = "extension-install-manifest.json";
pub const OVERRIDES: &str = "extension-overrides.json";
pub const SIDECAR_TOKENS: &str = "sidecar-auth";
pub const THEMES: &str = "themes";
pub const STATE_NAMES: [&str; 5] = [EXTENSIONS, INSTALLS, OVERRIDES, SIDECAR_TOKENS, THEMES];

#[derive(Debug, Clone)]
pub struct ExtensionConfig {
    pub dir: PathBuf,
    /// A setting names it, and so it is never created.
    pub is_dir_named: bool,
    /// This and the URLs are as they were given. They are checked at each page load.
    pub manifest: Option<String>,
    pub script_urls: Vec<String>,
    pub stylesheet_urls: Vec<String>,
    pub registry_url: Url,
    pub csp: CspExtras,
}

#[derive(Debug, Clone)]
pub struct CspExtras {
    pub connect: Vec<String>,
    pub frame: Vec<String>,
    /// The settings that are ignored for a bad item.
    pub void_settings: Vec<&'static str>,
}

impl ExtensionConfig {
    pub(super) fn new(args: &Args, environment: &Environment, state_dir: &Path) -> Self {
        let named = args.extension_dir.as_ref();
        let list = |setting| items(setting).map(str::to_owned).collect();
        Self {
            dir: named.map_or_else(
                || state_dir.join(EXTENSIONS),
                |dir| environment.absolute(dir),
            ),
            is_dir_named: named.is_some(),
            manifest: (args.extension_manifest.clone()).filter(|path| !path.is_empty()),
            script_urls: list(&args.extension_script_urls),
            stylesheet_urls: list(&args.extension_stylesheet_urls),
            registry_url: args.extension_registry_url.clone(),
            csp: CspExtras::new(args),
        }
    }
}

impl CspExtras {
    fn new(args: &Args) -> Self {
        let mut void_settings = Vec::new();
        let mut origins = |name, value: &Option<String>, schemes: &[&str]| {
            let origins = value.iter().flat_map(|value| value.split_whitespace());
            if origins.clone().all(|origin| is_source(origin, schemes)) {
                return origins.map(str::to_owned).collect();
            }
            tracing::warn!(
                "{name} is ignored: separate its origins with spaces, and write each as scheme://host[:port]"
            );
            void_settings.push(name);
            Vec::new()
        };
        Self {
            connect: origins(
                "HERMES_WEBUI_CSP_CONNECT_EXTRA",
                &args.csp_connect_extra,
                &["http", "https", "ws", "wss"],
            ),
            frame: origins(
                "HERMES_WEBUI_CSP_FRAME_EXTRA",
                &args.csp_frame_extra,
                &["http", "https"],
            ),
            void_settings,
        }
    }
}

fn is_source(text: &str, schemes: &[&str]) -> bool {
    static ORIGIN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([a-z]+)://(?:\*\.)?[a-z0-9_-]+(?:\.[a-z0-9_-]+)*(?::\*|:([0-9]+))?$")
            .expect("the pattern is valid")
    });
    let is_port = |port: regex::Match| port.as_str().parse::<u16>().is_ok_and(|port| port > 0);
    ORIGIN
        .captures(&text.to_ascii_lowercase())
        .is_some_and(|found| schemes.contains(&&found[1]) && found.get(2).is_none_or(is_port))
}

/// Its checksums are all that vouches for a package, so nobody on the way may change them.
pub(super) fn registry_url(text: &str) -> Result<Url, &'static str> {
    web_url(text)
        .filter(is_protected)
        .ok_or("use an https address, or http on this machine")
}
