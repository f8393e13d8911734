//! How the server is reached: names, origins, proxies and TLS.

use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ipnet::IpNet;

use super::{Args, Environment, items, web_url};

#[derive(Debug, Clone, Default)]
pub struct AccessConfig {
    pub allowed_hosts: Vec<String>,
    pub allowed_origins: Vec<url::Origin>,
    /// Notifications may go to these, although they are not public HTTPS.
    pub push_origins: Vec<url::Origin>,
    pub allow_insecure: bool,
    /// While the login is off, lets every client do what only a nearby one may.
    pub onboarding_open: bool,
    pub skip_onboarding: bool,
    pub trusted_proxies: Vec<IpNet>,
    pub trust_forwarded_for: bool,
    pub trust_forwarded_host: bool,
    pub trust_forwarded_proto: bool,
    /// Empty, or like `/hermes`.
    pub base_path: String,
    pub tls: Option<TlsFiles>,
}

#[derive(Debug, Clone)]
pub struct TlsFiles {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

impl AccessConfig {
    pub(super) fn new(args: &Args, environment: &Environment) -> Result<Self> {
        let tls = match (&args.tls_cert, &args.tls_key) {
            (None, None) => None,
            (Some(certificate), Some(key)) => Some(TlsFiles {
                certificate: environment.absolute(certificate),
                key: environment.absolute(key),
            }),
            _ => bail!("HTTPS needs both HERMES_WEBUI_TLS_CERT and HERMES_WEBUI_TLS_KEY"),
        };
        Ok(Self {
            allowed_hosts: items(&args.allowed_hosts)
                .map(host)
                .collect::<Result<_>>()?,
            allowed_origins: origins("HERMES_WEBUI_ALLOWED_ORIGINS", &args.allowed_origins)?,
            push_origins: origins(
                "HERMES_WEBUI_PUSH_ALLOWED_ORIGINS",
                &args.push_allowed_origins,
            )?,
            allow_insecure: args.allow_insecure,
            onboarding_open: args.onboarding_open,
            skip_onboarding: args.skip_onboarding,
            trusted_proxies: items(&args.trusted_proxy_cidrs)
                .map(network)
                .collect::<Result<_>>()?,
            trust_forwarded_for: args.trust_forwarded_for,
            trust_forwarded_host: args.trust_forwarded_host,
            trust_forwarded_proto: args.trust_forwarded_proto,
            base_path: args.base_path.clone().unwrap_or_default(),
            tls,
        })
    }

    pub fn serves_others_without_login(&self) -> bool {
        self.allow_insecure || !self.allowed_hosts.is_empty()
    }

    /// Whether what this peer says about its visitors may be believed.
    pub fn trusts(&self, peer: IpAddr) -> bool {
        peer.is_loopback()
            || self
                .trusted_proxies
                .iter()
                .any(|proxies| proxies.contains(&peer))
    }
}

fn origins(setting: &str, list: &Option<String>) -> Result<Vec<url::Origin>> {
    let origin = |item| {
        let origin = web_url(item).map(|url| url.origin());
        origin.with_context(|| format!("{setting}: {item:?} is not like https://host[:port]"))
    };
    items(list).map(origin).collect()
}

fn host(item: &str) -> Result<String> {
    let url = web_url(item).or_else(|| web_url(&format!("http://{item}")));
    url.and_then(|url| url.host_str().map(str::to_owned))
        .with_context(|| format!("HERMES_WEBUI_ALLOWED_HOSTS: {item:?} is not a host name"))
}

fn network(item: &str) -> Result<IpNet> {
    let parsed = item
        .parse()
        .or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
    parsed.ok().with_context(|| {
        format!("HERMES_WEBUI_TRUSTED_PROXY_CIDRS: {item:?} is not like 10.0.0.2 or 10.0.0.0/24")
    })
}
