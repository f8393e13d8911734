use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};
use cookie::{Cookie, SameSite};

use super::{Client, origin};
use crate::auth::FLOW_LIFETIME;
use crate::config::Config;

/// Follows the name in a profile cookie that this server has set.
pub const CHOSEN_HERE: &str = ".chosen";
const PROFILE_LIFETIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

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

/// Sets our cookies, with the attributes that suit the request.
pub struct Jar<'a> {
    config: &'a Config,
    is_secure: bool,
}

impl<'a> Jar<'a> {
    pub fn new(config: &'a Config, client: &Client, request: &HeaderMap) -> Self {
        // A form or script on an HTTPS page says so, even where its proxy does not.
        let is_from_https =
            origin::text(request, "origin").is_some_and(|origin| origin.starts_with("https://"));
        Self {
            config,
            is_secure: client.is_https || is_from_https,
        }
    }

    /// For a request that is known by other means to have come over HTTPS.
    pub fn over_https(self, is_https: bool) -> Self {
        Self {
            is_secure: self.is_secure || is_https,
            ..self
        }
    }

    pub fn set_login(&self, value: String) -> SetCookie {
        self.cookie(
            &self.config.login.cookie_name,
            value,
            self.config.login.lifetime,
        )
    }

    pub fn clear_login(&self) -> SetCookie {
        self.cookie(
            &self.config.login.cookie_name,
            String::new(),
            Duration::ZERO,
        )
    }

    pub fn set_profile(&self, name: &str) -> SetCookie {
        self.cookie(
            &self.config.login.profile_cookie_name,
            format!("{name}{CHOSEN_HERE}"),
            PROFILE_LIFETIME,
        )
    }

    pub fn clear_profile(&self) -> SetCookie {
        self.cookie(
            &self.config.login.profile_cookie_name,
            String::new(),
            Duration::ZERO,
        )
    }

    pub fn set_oidc(&self, value: String) -> SetCookie {
        self.cookie(&oidc_name(self.config), value, FLOW_LIFETIME)
    }

    fn cookie(&self, name: &str, value: String, lifetime: Duration) -> SetCookie {
        let cookie = Cookie::build((name, value))
            .http_only(true)
            .max_age(lifetime.try_into().unwrap_or(cookie::time::Duration::MAX))
            .path("/")
            .same_site(SameSite::Lax)
            .secure(self.config.login.secure.unwrap_or(self.is_secure));
        [(header::SET_COOKIE, cookie.to_string())]
    }
}

/// The cookie that ties an OIDC sign-in to the browser that began it.
pub fn oidc_name(config: &Config) -> String {
    format!("{}_oidc", config.login.cookie_name)
}
