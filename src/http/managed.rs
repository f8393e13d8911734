//! The profile that a request has chosen.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::{App, Problem, cookies};
use crate::agent::Profiles;
use crate::agent::manage::Manager;
use crate::model::{DEFAULT_PROFILE, Result, check_profile_name};

/// The agent, as that profile.
pub struct Managed(pub Manager);

impl<S: Sync> FromRequestParts<S> for Managed
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        let profile = app.chosen_profile(&parts.headers).await?;
        Ok(Self(app.chat.agent().manager(&profile)))
    }
}

impl App {
    /// What a client may see of a listing. A server that keeps to one profile names no other.
    pub fn offered_profiles(&self, mut listing: Profiles) -> Profiles {
        if self.config.login.is_profile_isolated {
            listing.profiles.retain(|profile| profile.is_default);
        }
        listing
    }

    /// One that was chosen here always counts. A cookie left from the Python WebUI does unless
    /// nothing is left of its profile.
    pub async fn chosen_profile(&self, headers: &HeaderMap) -> Result<String> {
        let cookie =
            cookies::get(headers, &self.config.login.profile_cookie_name).unwrap_or_default();
        // With the login on, the Python WebUI put a signature after the name.
        let name = cookie.split('.').next().unwrap_or_default();
        let counts = check_profile_name(name).is_ok()
            && !self.config.login.is_profile_isolated
            && (name == DEFAULT_PROFILE
                || cookie.ends_with(cookies::CHOSEN_HERE)
                || self.chat.has_profile(name.to_owned()).await?
                || self.chat.agent().manager(name).exists().await);
        Ok(if counts { name } else { DEFAULT_PROFILE }.to_owned())
    }
}
