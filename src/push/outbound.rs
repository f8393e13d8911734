//! Posts to an address that a client has named, which must not lead into a private network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::LazyLock;
use std::time::Duration;

use ipnet::IpNet;
use reqwest::Client;
use reqwest::header::RETRY_AFTER;
use reqwest::redirect::Policy;
use tokio::net::lookup_host;
use tokio::time::timeout;
use url::{Host, Origin, Url};

use crate::config::has_loopback_host;
use crate::model::Error;

const PATIENCE: Duration = Duration::from_secs(10);

/// Private, shared, local, reserved, for examples, or tunnels to any of those.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
        192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
        ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    let parse = |network: &str| network.parse().expect("the network is valid");
    networks.split_whitespace().map(parse).collect()
});

pub struct Outbound {
    /// These may be private, or plain HTTP.
    listed: Vec<Origin>,
}

pub struct Post {
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

/// None names more of an address than its origin.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "Notifications go only to public HTTPS addresses. To allow {0}, add it to HERMES_WEBUI_PUSH_ALLOWED_ORIGINS."
    )]
    NotPublic(String),
    #[error("The notification service at {0} could not be reached.")]
    Unreachable(String),
    #[error("The notification service at {origin} answered with status {status}.")]
    Refused {
        origin: String,
        status: u16,
        retry_after: Option<Duration>,
    },
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::NotPublic(_) => Self::Invalid(failure.to_string()),
            _ => Self::ProviderUnavailable(failure.to_string()),
        }
    }
}

impl Outbound {
    pub fn new(listed: Vec<Origin>) -> Self {
        Self { listed }
    }

    /// The addresses that `url` may be reached at, or `None` for any.
    pub async fn check(&self, url: &Url) -> Result<Option<Vec<SocketAddr>>, Failure> {
        if self.listed.contains(&url.origin()) {
            return Ok(None);
        }
        let port = url.port().unwrap_or(443);
        let mut addresses: Vec<SocketAddr> = match url.host().filter(|_| url.scheme() == "https") {
            None => Vec::new(),
            Some(Host::Ipv4(ip)) => vec![(ip, port).into()],
            Some(Host::Ipv6(ip)) => vec![(ip, port).into()],
            Some(Host::Domain(name)) => match timeout(PATIENCE, lookup_host((name, port))).await {
                Ok(Ok(found)) => found.collect(),
                _ => return Err(Failure::Unreachable(origin(url))),
            },
        };
        addresses.retain(|address| is_public(address.ip()));
        match addresses.is_empty() {
            true => Err(Failure::NotPublic(origin(url))),
            false => Ok(Some(addresses)),
        }
    }

    /// Follows no redirect, and reads nothing of the answer but its status.
    pub async fn send(&self, Post { url, headers, body }: Post) -> Result<(), Failure> {
        let mut client = Client::builder().redirect(Policy::none()).timeout(PATIENCE);
        let checked = self.check(&url).await?;
        // A second look-up, ours or a proxy's, could get another answer than the one that was checked.
        if let Some((name, addresses)) = url.domain().zip(checked.as_ref()) {
            client = client.resolve_to_addrs(name, addresses);
        }
        if checked.is_some() || has_loopback_host(&url) {
            client = client.no_proxy();
        }
        if url.scheme() == "http" {
            client = client.tls_certs_only([]);
        }
        let origin = origin(&url);
        let sending = async {
            // Building it reads the system's certificates.
            let client = tokio::task::spawn_blocking(|| client.build()).await??;
            let request = (headers.into_iter()).fold(client.post(url), |request, (name, value)| {
                request.header(name, value)
            });
            let response = request.body(body).send().await;
            anyhow::Ok(response.map_err(reqwest::Error::without_url)?)
        };
        let response = sending.await.map_err(|error| {
            tracing::info!("cannot reach {origin}: {error:#}");
            Failure::Unreachable(origin.clone())
        })?;
        if response.status().is_success() {
            return Ok(());
        }
        let seconds = response.headers().get(RETRY_AFTER);
        let seconds = seconds.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        Err(Failure::Refused {
            origin,
            status: response.status().as_u16(),
            retry_after: seconds.map(Duration::from_secs),
        })
    }
}

fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}

fn is_public(address: IpAddr) -> bool {
    let address = match address.to_canonical() {
        // On a network with only IPv6, this is how an IPv4 host is reached.
        IpAddr::V6(ip) if ip.segments().starts_with(&[0x64, 0xff9b, 0, 0, 0, 0]) => {
            Ipv4Addr::from_bits(ip.to_bits() as u32).into()
        }
        address => address,
    };
    !NOT_PUBLIC.iter().any(|network| network.contains(&address))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_the_internet_are_public() {
        let public = "1.0.0.1 100.63.255.255 172.32.0.1 223.255.255.255 2600::1 ::ffff:1.0.0.1 64:ff9b::1.0.0.1";
        let others = "0.0.0.0 10.1.2.3 100.64.0.7 127.9.9.9 169.254.1.1 172.31.0.1 192.168.1.1 224.0.0.1 \
            255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 \
            2002:a00:1::1 fd7a:115c:a1e0::1 fe80::1 ff02::1";
        for (addresses, expected) in [(public, true), (others, false)] {
            for address in addresses.split_whitespace() {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }
}
