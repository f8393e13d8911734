//! Where a request really comes from. What a proxy says counts only if the peer is trusted.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderMap, Version};
use ipnet::IpNet;

use super::origin::text;
use crate::config::AccessConfig;
use crate::model::Device;

const PROXY_HEADERS: [&str; 4] = ["cf-connecting-ip", "forwarded", "true-client-ip", "via"];
const PROXY_HEADER_PREFIXES: [&str; 3] = ["tailscale-", "x-forwarded-", "x-real-"];
const TAILNET: [&str; 2] = ["100.64.0.0/10", "fd7a:115c:a1e0::/48"];

#[derive(Clone)]
pub struct Client {
    pub device: Device,
    pub peer: IpAddr,
    pub is_trusted: bool,
    /// A proxy's requests often come from this machine, and its visitors do not.
    pub is_proxied: bool,
    /// From the public internet, through Tailscale Funnel.
    pub is_funnel: bool,
    pub is_https: bool,
}

impl Client {
    pub fn of(request: &Request, access: &AccessConfig) -> Self {
        let headers = request.headers();
        let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or([0, 0, 0, 0].into(), |peer| peer.ip().to_canonical());
        let is_trusted = access.trusts(peer);
        let forwarded =
            (is_trusted && access.trust_forwarded_for).then(|| forwarded_for(headers, access));
        let scheme =
            text(headers, "x-forwarded-proto").and_then(|schemes| schemes.split(',').next());
        Self {
            device: Device {
                address: forwarded.flatten().unwrap_or(peer),
                user_agent: text(headers, "user-agent").unwrap_or_default().to_owned(),
            },
            peer,
            is_trusted,
            is_proxied: is_proxied(request),
            is_funnel: headers.contains_key("tailscale-funnel-request"),
            is_https: access.tls.is_some()
                || (is_trusted && access.trust_forwarded_proto && scheme == Some("https")),
        }
    }

    /// On this machine.
    pub fn is_local(&self) -> bool {
        !self.is_proxied && self.peer.is_loopback()
    }

    /// On this machine, or on a private network with it.
    pub fn is_nearby(&self) -> bool {
        let is_private = match self.peer {
            IpAddr::V4(peer) => peer.is_private() || peer.is_link_local(),
            IpAddr::V6(peer) => peer.is_unique_local() || peer.is_unicast_link_local(),
        };
        self.is_local() || (!self.is_proxied && (is_private || is_in_tailnet(self.peer)))
    }
}

pub fn is_in_tailnet(address: IpAddr) -> bool {
    let mut networks = TAILNET
        .iter()
        .filter_map(|network| network.parse::<IpNet>().ok());
    networks.any(|network| network.contains(&address))
}

fn is_proxied(request: &Request) -> bool {
    let is_sign = |name: &str| {
        PROXY_HEADERS.contains(&name)
            || PROXY_HEADER_PREFIXES
                .iter()
                .any(|prefix| name.starts_with(prefix))
    };
    // A bare `proxy_pass` in nginx adds no header, but asks in this way.
    let is_bare_nginx = request.version() == Version::HTTP_10
        && text(request.headers(), "connection") == Some("close");
    is_bare_nginx || request.headers().keys().any(|name| is_sign(name.as_str()))
}

/// Each hop of `X-Forwarded-For`, the nearest last.
pub fn hops(headers: &HeaderMap) -> impl DoubleEndedIterator<Item = Option<IpAddr>> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    lines
        .flat_map(|line| line.to_str().unwrap_or_default().split(','))
        .map(address)
}

/// The nearest hop that is not a trusted proxy. Those before it are that client's own claims.
fn forwarded_for(headers: &HeaderMap, access: &AccessConfig) -> Option<IpAddr> {
    if !headers.contains_key("x-forwarded-for") {
        return address(text(headers, "x-real-ip")?);
    }
    let mut furthest = None;
    for hop in hops(headers).rev().map_while(|hop| hop) {
        furthest = Some(hop);
        if !access.trusts(hop) {
            break;
        }
    }
    furthest
}

fn address(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    let address = text
        .parse()
        .or_else(|_| text.parse::<SocketAddr>().map(|with_port| with_port.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}

#[cfg(test)]
mod tests {
    use axum::body::Body;

    use super::*;

    fn client(peer: &str, headers: &[(&str, &str)]) -> Client {
        let access = AccessConfig {
            trusted_proxies: vec!["10.0.0.0/24".parse().unwrap()],
            trust_forwarded_for: true,
            trust_forwarded_proto: true,
            ..AccessConfig::default()
        };
        let request =
            Request::builder().extension(ConnectInfo(SocketAddr::new(peer.parse().unwrap(), 1)));
        let request = headers.iter().fold(request, |request, (name, value)| {
            request.header(*name, *value)
        });
        Client::of(&request.body(Body::empty()).unwrap(), &access)
    }

    #[test]
    fn the_address_is_the_nearest_that_no_trusted_proxy_has() {
        let cases = [
            (
                "127.0.0.1",
                "198.51.100.1, 203.0.113.9, 10.0.0.2",
                "203.0.113.9",
            ),
            ("::ffff:10.0.0.2", "[2001:db8::1]:443", "2001:db8::1"),
            ("10.0.0.2", "203.0.113.9, nonsense", "10.0.0.2"),
            ("10.0.1.2", "203.0.113.9", "10.0.1.2"),
        ];
        for (peer, hops, address) in cases {
            let client = client(peer, &[("x-forwarded-for", hops)]);
            assert_eq!(client.device.address.to_string(), address, "{hops}");
        }
    }

    #[test]
    fn only_a_trusted_peer_can_claim_https_and_no_proxy_is_nearby() {
        let https = [("x-forwarded-proto", "https")];
        assert_eq!(
            ["10.0.0.2", "10.0.1.2"].map(|peer| client(peer, &https).is_https),
            [true, false]
        );
        let peers = ["::1", "192.168.1.2", "100.64.0.7", "203.0.113.9"];
        assert_eq!(
            peers.map(|peer| client(peer, &[]).is_nearby()),
            [true, true, true, false]
        );
        assert!(peers.iter().all(|peer| !client(peer, &https).is_nearby()));
    }
}
