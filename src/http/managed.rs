//! The profile that a request has chosen.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::{App, Problem, cookies};
use crate::agent::manage::Manager;
use crate::model::{DEFAULT_PROFILE, check_profile_name};

/// The agent, as that profile.
pub struct Managed(pub Manager);

impl<S: Sync> FromRequestParts<S> for Managed
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        Ok(Self(
            app.chat
                .agent()
                .manager(&app.chosen_profile(&parts.headers)),
        ))
    }
}

impl App {
    /// Whether the agent has it or not.
    pub fn chosen_profile(&self, headers: &HeaderMap) -> String {
        let cookie =
            cookies::get(headers, &self.config.login.profile_cookie_name).unwrap_or_default();
        // With the login on, the Python WebUI put a signature after the name.
        let name = cookie.split('.').next().filter(|name| {
            check_profile_name(name).is_ok() && !self.config.login.is_profile_isolated
        });
        name.unwrap_or(DEFAULT_PROFILE).to_owned()
    }
}
