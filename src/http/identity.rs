//! Who a request says it is: an API token, the login cookie, or a name that a trusted peer adds.

use axum::http::HeaderMap;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;

use super::client::{self, Client};
use super::{App, cookies, origin};
use crate::auth::{Login, TOKEN_PREFIX};
use crate::config::Config;
use crate::model::{Grant, Result};

const MAX_USER_BYTES: usize = 320;

pub async fn find_login(app: &App, client: &Client, headers: &HeaderMap) -> Result<Option<Login>> {
    if let Some(token) = api_token(headers) {
        return app.auth.login_for_token(token, &client.device).await;
    }
    if let Some(cookie) = cookies::get(headers, &app.config.login.cookie_name)
        && let Some(login) = app.auth.login_for_cookie(&cookie, &client.device).await?
    {
        return Ok(Some(login));
    }
    let named = named_user(&app.config, client, headers);
    Ok(named.and_then(|grant| app.auth.login_for_named_user(grant)))
}

/// Any other `Authorization` is meant for a proxy.
fn api_token(headers: &HeaderMap) -> Option<&str> {
    bearer(headers).filter(|token| token.starts_with(TOKEN_PREFIX))
}

pub(super) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = origin::text(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The user whom a proxy or Tailscale vouches for, whether or not the settings admit them.
pub fn named_user(config: &Config, client: &Client, headers: &HeaderMap) -> Option<Grant> {
    if !client.is_trusted || client.is_funnel || origin::may_be_rebound(headers, config) {
        return None;
    }
    let from_proxy = config
        .login
        .trusted_header
        .as_ref()
        .and_then(|name| only_value(headers, name));
    from_proxy
        .map(|user| Grant::Proxy(user.to_owned()))
        .or_else(|| tailscale_user(config, headers))
}

fn tailscale_user(config: &Config, headers: &HeaderMap) -> Option<Grant> {
    let login = only_value(headers, "tailscale-user-login")?;
    // Another proxy would pass on a visitor's own claim, so the rest must look like Serve's work too.
    let hops: Vec<_> = client::hops(headers).collect();
    let is_from_serve = matches!(hops[..], [Some(hop)] if client::is_in_tailnet(hop))
        && (origin::is_tailnet_host(headers) || origin::is_listed_host(headers, &config.access));
    is_from_serve.then(|| Grant::Tailscale(decode_words(login).to_lowercase()))
}

/// Of two values, one is the visitor's own.
fn only_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut values = headers.get_all(name).iter();
    let value = str::from_utf8(values.next()?.as_bytes()).ok()?.trim();
    (values.next().is_none() && (1..=MAX_USER_BYTES).contains(&value.len())).then_some(value)
}

/// Tailscale writes a login that is not ASCII as RFC 2047 words.
fn decode_words(text: &str) -> String {
    let decode = |word: &str| {
        let (charset, rest) = word
            .strip_prefix("=?")?
            .strip_suffix("?=")?
            .split_once('?')?;
        match rest
            .split_once('?')
            .filter(|_| charset.eq_ignore_ascii_case("utf-8"))?
        {
            ("b" | "B", data) => BASE64_STANDARD.decode(data).ok(),
            ("q" | "Q", data) => {
                let escaped = data.replace('%', "%25").replace('=', "%").replace('_', " ");
                Some(percent_decode_str(&escaped).collect())
            }
            _ => None,
        }
    };
    let words: Option<Vec<Vec<u8>>> = text.split(' ').map(decode).collect();
    words
        .and_then(|words| String::from_utf8(words.concat()).ok())
        .unwrap_or_else(|| text.to_owned())
}
