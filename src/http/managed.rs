use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::{App, Problem, cookies};
use crate::agent::manage::Manager;
use crate::model::DEFAULT_PROFILE;

/// The agent, as the profile that the request has chosen.
pub struct Managed(pub Manager);

impl<S: Sync> FromRequestParts<S> for Managed
where
    App: axum::extract::FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = <App as axum::extract::FromRef<S>>::from_ref(state);
        let cookie = cookies::get(&parts.headers, &app.config.login.profile_cookie_name);
        Ok(Self(
            app.chat
                .agent()
                .manager(cookie.as_deref().unwrap_or(DEFAULT_PROFILE)),
        ))
    }
}
