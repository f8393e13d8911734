//! Checks on where a request says that it comes from, and whom it means to reach.

use axum::http::HeaderMap;
use url::{Host, Url};

use crate::config::{AccessConfig, is_loopback};
use crate::model::{Error, Result};

/// With no login, a hostile page could point its own name at 127.0.0.1 and be same-origin with us.
pub fn check_host(headers: &HeaderMap, access: &AccessConfig) -> Result<()> {
    let named = text(headers, "host").unwrap_or_default();
    let is_allowed = |host: Host<&str>| {
        is_loopback(&host)
            || access.allowed_hosts.contains(&host.to_string())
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

/// Whether a browser made the request. Scripts send neither header, and need no token.
pub fn names_a_source(headers: &HeaderMap) -> bool {
    source(headers).is_some()
}

/// Refuses a request that another site made a browser send.
pub fn check_source(headers: &HeaderMap, access: &AccessConfig) -> Result<()> {
    let is_allowed = match (text(headers, "sec-fetch-site"), source(headers)) {
        (Some("cross-site"), _) => false,
        (site, None) => matches!(site, None | Some("none" | "same-origin")),
        (_, Some(source)) => Url::parse(source).is_ok_and(|url| is_ours(&url, headers, access)),
    };
    refuse_unless(is_allowed)
}

/// Refuses only what the browser itself calls a request from another site.
pub fn check_not_cross_site(headers: &HeaderMap) -> Result<()> {
    refuse_unless(text(headers, "sec-fetch-site") != Some("cross-site"))
}

fn refuse_unless(is_allowed: bool) -> Result<()> {
    match is_allowed {
        true => Ok(()),
        false => Err(Error::Forbidden(
            "Cross-origin mismatch - check reverse proxy headers".into(),
        )),
    }
}

fn is_ours(source: &Url, headers: &HeaderMap, access: &AccessConfig) -> bool {
    let names: &[&str] = match access.trust_forwarded_host {
        true => &["host", "x-forwarded-host", "x-real-host"],
        false => &["host"],
    };
    let hosts = names
        .iter()
        .filter_map(|name| text(headers, name)?.split(',').next());
    let mut ours = hosts.filter_map(|host| host_url(source.scheme(), host.trim()));
    matches!(source.scheme(), "http" | "https")
        && (access.allowed_origins.contains(&source.origin())
            || ours.any(|url| url.origin() == source.origin()))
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
