//! Each chat belongs to one of the agent's profiles, and a client of the API sees one profile at a time.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use crate::http::{App, Problem, cookies, origin};
use crate::model::{Code, DEFAULT_PROFILE, Error, Result, SessionId};

/// The profile that the request's cookie selects.
pub struct Profile(pub String);

impl FromRequestParts<App> for Profile {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        app.chat.wait_for_import().await;
        Ok(Self::of(app, &parts.headers).await?)
    }
}

impl Profile {
    /// No route here changes the cookie, so one for a profile with no chats would strand its client.
    async fn of(app: &App, headers: &HeaderMap) -> Result<Self> {
        let cookie =
            cookies::get(headers, &app.config.login.profile_cookie_name).unwrap_or_default();
        // With the login on, the Python WebUI put a signature after the name.
        let name = cookie.split('.').next().unwrap_or_default();
        let is_known = !name.is_empty() && app.chat.has_profile(name.to_owned()).await?;
        Ok(Self(
            if is_known { name } else { DEFAULT_PROFILE }.to_owned(),
        ))
    }

    pub fn named(name: &str) -> Result<Self> {
        let is_allowed =
            |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_-".contains(&byte);
        match name.len() <= 64
            && name.starts_with(char::is_alphanumeric)
            && name.bytes().all(is_allowed)
        {
            true => Ok(Self(name.to_owned())),
            false => Err(Error::invalid(
                "Invalid profile name: use up to 64 lowercase letters, digits, - or _",
            )),
        }
    }
}

/// Refuses a request that names a chat of another profile. The page shows them all, so it passes.
pub async fn check(
    app: &App,
    headers: &HeaderMap,
    path: &str,
    named: Option<String>,
) -> Result<()> {
    let Some(id) = named
        .and_then(|id| SessionId::try_from(id).ok())
        // `/health` is public, and must not tell which chats there are.
        .filter(|_| path != "/health" && !origin::names_a_source(headers))
    else {
        return Ok(());
    };
    let mut owner = app.chat.profile_of(id.clone()).await?;
    if owner.is_none() && app.chat.import_progress().is_some() {
        app.chat.wait_for_import().await;
        owner = app.chat.profile_of(id).await?;
    }
    match owner {
        Some(owner) if owner != Profile::of(app, headers).await?.0 => Err(match path {
            "/api/session" => Code::SessionProfileMismatch
                .error(format!("Session belongs to the profile “{owner}”")),
            _ => Error::NO_SESSION,
        }),
        _ => Ok(()),
    }
}
