//! Checks on where a request says that it comes from, and whom it means to reach.

use axum::http::HeaderMap;
use url::{Host, Url};

use super::Client;
use crate::config::{AccessConfig, Config, is_loopback, web_url};
use crate::model::{Error, Result};

const MISMATCH: &str = "Cross-origin mismatch - check reverse proxy headers";

/// With no login, a hostile page could point its own name at 127.0.0.1 and be same-origin with us.
pub fn check_host(headers: &HeaderMap, access: &AccessConfig) -> Result<()> {
    let named = text(headers, "host").unwrap_or_default();
    let is_allowed = |host: Host<&str>| {
        is_loopback(&host)
            || is_listed_host(headers, access)
            // An address cannot be re-pointed, so it is as safe as the admin says that the port is.
            || (access.allow_insecure && !matches!(host, Host::Domain(_)))
    };
    if host_url("http", named).is_some_and(|url| url.host().is_some_and(is_allowed)) {
        return Ok(());
    }
    Err(Error::Forbidden(format!(
        "The host name {named:?} is not accepted while the login is off. \
         Set HERMES_WEBUI_PASSWORD, or add the name to HERMES_WEBUI_ALLOWED_HOSTS."
    )))
}

pub fn is_listed_host(headers: &HeaderMap, access: &AccessConfig) -> bool {
    let url = text(headers, "host").and_then(|host| host_url("http", host));
    url.is_some_and(|url| {
        access
            .allowed_hosts
            .iter()
            .any(|listed| Some(&**listed) == url.host_str())
    })
}

pub fn is_tailnet_host(headers: &HeaderMap) -> bool {
    let url = text(headers, "host").and_then(|host| host_url("http", host));
    url.is_some_and(|url| url.domain().is_some_and(|name| name.ends_with(".ts.net")))
}

/// Whether this could be such a page, in a browser on a trusted machine. It can send any header but `Host`.
pub fn may_be_rebound(headers: &HeaderMap, config: &Config) -> bool {
    let scheme = if config.access.tls.is_some() {
        "https"
    } else {
        "http"
    };
    let Some(url) = text(headers, "host").and_then(|host| host_url(scheme, host)) else {
        return true;
    };
    let is_foreign = |host: Host<&str>| matches!(host, Host::Domain(_)) && !is_loopback(&host);
    url.port_or_known_default() == Some(config.address.port())
        && url.host().is_some_and(is_foreign)
        && !is_tailnet_host(headers)
        && !is_listed_host(headers, &config.access)
}

/// Whether a browser made the request. Scripts send neither header, and need no token.
pub fn names_a_source(headers: &HeaderMap) -> bool {
    source(headers).is_some()
}

/// Refuses a request that another site made a browser send.
pub fn check_source(headers: &HeaderMap, client: &Client, access: &AccessConfig) -> Result<()> {
    let is_allowed = match (text(headers, "sec-fetch-site"), source(headers)) {
        (Some("cross-site"), _) => false,
        (site, None) => matches!(site, None | Some("none" | "same-origin")),
        // The admin has a proxy that changes `Host`, and the browser itself vouches for the page.
        (Some("same-origin"), Some(_)) if access.trust_forwarded_host => true,
        (_, Some(source)) => {
            Url::parse(source).is_ok_and(|url| is_ours(&url, headers, client, access))
        }
    };
    refuse_unless(is_allowed)
}

/// As `check_source`, but silence is refused too: the request must come from our page or the address bar.
pub fn check_from_browser(
    headers: &HeaderMap,
    client: &Client,
    access: &AccessConfig,
) -> Result<()> {
    refuse_unless(names_a_source(headers) || text(headers, "sec-fetch-site") == Some("none"))?;
    check_source(headers, client, access)
}

/// Refuses only what the browser itself calls a request from another site.
pub fn check_not_cross_site(headers: &HeaderMap) -> Result<()> {
    refuse_unless(text(headers, "sec-fetch-site") != Some("cross-site"))
}

fn refuse_unless(is_allowed: bool) -> Result<()> {
    match is_allowed {
        true => Ok(()),
        false => Err(Error::Forbidden(MISMATCH.into())),
    }
}

/// The API's words for a mismatch are fixed. A page can add the way out.
pub fn with_advice(error: Error, headers: &HeaderMap) -> Error {
    match (&error, source(headers).and_then(web_url)) {
        (Error::Forbidden(reason), Some(source)) if reason == MISMATCH => {
            Error::Forbidden(format!(
                "{MISMATCH}. If you opened this app at {}, have the proxy pass on the Host header, or add that \
             address to HERMES_WEBUI_ALLOWED_ORIGINS.",
                source.origin().ascii_serialization()
            ))
        }
        _ => error,
    }
}

/// The page of this app that a request came from, as far as the browser tells.
pub fn own_page(headers: &HeaderMap, client: &Client, access: &AccessConfig) -> Option<Url> {
    web_url(source(headers)?).filter(|_| check_source(headers, client, access).is_ok())
}

/// The scheme, host and port at which the client reaches us.
pub fn public_origin(headers: &HeaderMap, client: &Client, access: &AccessConfig) -> Result<Url> {
    let scheme = if client.is_https { "https" } else { "http" };
    let url = own_page(headers, client, access)
        .or_else(|| hosts(headers, client, access).find_map(|host| host_url(scheme, host)));
    url.and_then(|url| url.join("/").ok())
        .ok_or_else(|| Error::invalid("The request has no valid Host header"))
}

fn is_ours(source: &Url, headers: &HeaderMap, client: &Client, access: &AccessConfig) -> bool {
    let mut ours =
        hosts(headers, client, access).filter_map(|host| host_url(source.scheme(), host));
    matches!(source.scheme(), "http" | "https")
        && (access.allowed_origins.contains(&source.origin())
            || ours.any(|url| url.origin() == source.origin()))
}

/// The names that the request was sent to, the most public first.
fn hosts<'a>(
    headers: &'a HeaderMap,
    client: &Client,
    access: &AccessConfig,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let names: &[&str] = match access.trust_forwarded_host && client.is_trusted {
        true => &["x-forwarded-host", "x-real-host", "host"],
        false => &["host"],
    };
    names
        .iter()
        .filter_map(|name| text(headers, name)?.split(',').next())
        .map(str::trim)
}

fn host_url(scheme: &str, host: &str) -> Option<Url> {
    let is_bare = !host.contains(['@', '/', '\\', '?', '#']);
    Url::parse(&format!("{scheme}://{host}"))
        .ok()
        .filter(|_| is_bare)
}

fn source(headers: &HeaderMap) -> Option<&str> {
    text(headers, "origin").or_else(|| text(headers, "referer"))
}

/// A header that is present but unreadable must not pass for an absent one.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}
