use axum::http::{HeaderMap, HeaderName, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::origin;
use crate::config::Config;

pub type SetCookie = [(HeaderName, String); 1];

pub fn get(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another app on the same host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter();
    let mut cookies = lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten();
    cookies
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

pub fn set_login(config: &Config, request: &HeaderMap, value: String) -> SetCookie {
    let lifetime = Duration::try_from(config.login.lifetime).unwrap_or(Duration::MAX);
    login_cookie(config, request, value, lifetime)
}

pub fn clear_login(config: &Config, request: &HeaderMap) -> SetCookie {
    login_cookie(config, request, String::new(), Duration::ZERO)
}

fn login_cookie(
    config: &Config,
    request: &HeaderMap,
    value: String,
    lifetime: Duration,
) -> SetCookie {
    let is_https = config.access.trust_forwarded_proto
        && origin::text(request, "x-forwarded-proto") == Some("https");
    let cookie = Cookie::build((config.login.cookie_name.as_str(), value))
        .http_only(true)
        .max_age(lifetime)
        .path("/")
        .same_site(SameSite::Lax)
        .secure(config.login.secure.unwrap_or(is_https));
    [(header::SET_COOKIE, cookie.to_string())]
}
