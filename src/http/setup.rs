use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::{App, Problem, Visitor};
use crate::model::Error;

/// Proof that this client may give the agent keys and addresses: it has logged in, or could set the first password.
pub struct MaySetUp;

impl<S: Sync> FromRequestParts<S> for MaySetUp
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let access = &App::from_ref(state).config.access;
        let may = |visitor: &Visitor| visitor.may_set_up(access);
        if parts.extensions.get().is_some_and(may) {
            return Ok(Self);
        }
        let reason = "With the login off, providers can be set up only from the server's own network, with no proxy. \
                      Set HERMES_WEBUI_PASSWORD, or HERMES_WEBUI_ONBOARDING_OPEN=1.";
        Err(Error::Forbidden(reason.into()).into())
    }
}
