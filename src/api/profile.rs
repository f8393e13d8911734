//! Each chat belongs to one of the agent's profiles, and a client of the API sees one profile at a time.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use crate::http::{App, Problem, origin};
use crate::model::{Code, Error, Result, SessionId, check_profile_name};

/// The profile that the request's cookie selects.
pub struct Profile(pub String);

impl FromRequestParts<App> for Profile {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        app.chat.wait_for_import().await;
        Ok(Self(app.chosen_profile(&parts.headers).await?))
    }
}

impl Profile {
    pub fn named(name: &str) -> Result<Self> {
        check_profile_name(name).map(|()| Self(name.to_owned()))
    }
}

/// Refuses a request that names a chat of another profile. The page can open any, so it passes.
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
        Some(owner) if owner != app.chosen_profile(headers).await? => Err(match path {
            "/api/session" => Code::SessionProfileMismatch
                .error(format!("Session belongs to the profile “{owner}”")),
            _ => Error::NO_SESSION,
        }),
        _ => Ok(()),
    }
}
