use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::{App, Problem, Visitor};
use crate::model::Error;

/// Proof that the terminal is on, and that this client has logged in or is on this machine.
pub struct MayUseTerminal;

impl<S: Sync> FromRequestParts<S> for MayUseTerminal
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        app.chat.require_terminal()?;
        let is_known = |visitor: &Visitor| visitor.login.is_some() || visitor.client.is_local();
        if parts.extensions.get().is_some_and(is_known) || app.config.access.onboarding_open {
            return Ok(Self);
        }
        let reason = "With the login off, the terminal serves only this machine. Set HERMES_WEBUI_PASSWORD, \
                      or HERMES_WEBUI_ONBOARDING_OPEN=1 if something else guards the port.";
        Err(Error::Forbidden(reason.into()).into())
    }
}
