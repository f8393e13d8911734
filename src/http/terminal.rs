use std::net::SocketAddr;

use axum::extract::{ConnectInfo, FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::{App, Problem};
use crate::model::Error;

/// A proxy's requests come from this machine, and its visitors do not.
const PROXY_HEADERS: [&str; 4] = [
    "forwarded",
    "x-forwarded-for",
    "x-real-ip",
    "tailscale-funnel-request",
];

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
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_local = peer.is_some_and(|peer| peer.ip().to_canonical().is_loopback())
            && !PROXY_HEADERS
                .iter()
                .any(|name| parts.headers.contains_key(*name));
        if is_local || app.auth.is_enabled() || app.config.work.is_open {
            return Ok(Self);
        }
        let reason = "With the login off, the terminal serves only this machine. Set HERMES_WEBUI_PASSWORD, \
                      or HERMES_WEBUI_ONBOARDING_OPEN=1 if something else guards the port.";
        Err(Error::Forbidden(reason.into()).into())
    }
}
