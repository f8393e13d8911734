//! Holding the one socket: connecting, checking that it is alive, and explaining why it is not.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::timeout;
use url::Url;

use super::Gateway;
use super::dashboard::{Dashboard, Status};
use super::events::Aside;
use super::socket::{self, Socket};
use crate::agent::manage::home::OwnHome;
use crate::agent::{AgentError, Endpoint, State, Trouble};
use crate::model::{locked, now};

const PING_INTERVAL: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// Well within the 20 s for which the agent keeps a dropped client's sessions.
const MAX_PAUSE: Duration = Duration::from_secs(4);
/// The agent allows ten logins a minute.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(30);

pub struct Link {
    endpoint: Endpoint,
    socket: Option<Arc<Socket>>,
    /// Nothing listens on the port.
    is_refused: bool,
}

impl Link {
    pub fn new(url: Option<&Url>) -> Self {
        let endpoint = match url {
            Some(url) => Endpoint {
                url: Some(url.to_string()),
                ..Endpoint::default()
            },
            None => Endpoint {
                state: State::Unsupported,
                trouble: Some(Trouble::new(
                    "The agent's dashboard is not set up here.",
                    "Run “hermes dashboard --no-open” beside the agent, and set \
                     HERMES_WEBUI_DASHBOARD_URL to it, usually port 9119.",
                )),
                ..Endpoint::default()
            },
        };
        Self {
            endpoint,
            socket: None,
            is_refused: false,
        }
    }
}

impl Gateway {
    pub(in crate::agent) fn endpoint(&self) -> Endpoint {
        locked(&self.link).endpoint.clone()
    }

    pub(in crate::agent) fn recheck(&self) {
        self.recheck.notify_one();
    }

    /// Whether a dashboard answers, and if it says so, from which Hermes home. It signs in nowhere.
    pub async fn home(&self) -> Result<Option<String>, AgentError> {
        Ok(self.dashboard()?.status().await?.hermes_home)
    }

    /// It is empty after each new connection, and keeps nothing while there is none.
    pub(in crate::agent) fn own_home(&self) -> Arc<OwnHome> {
        self.socket()
            .map(|socket| socket.home.clone())
            .unwrap_or_default()
    }

    pub(super) fn dashboard(&self) -> Result<&Dashboard, AgentError> {
        self.dashboard.as_ref().ok_or_else(socket::closed)
    }

    pub(super) fn socket(&self) -> Result<Arc<Socket>, AgentError> {
        let link = locked(&self.link);
        let open = link
            .socket
            .clone()
            .filter(|socket| !socket.closed.is_cancelled());
        open.ok_or_else(|| match link.endpoint.cause.clone() {
            Some(cause) => AgentError::Unreachable {
                refused: link.is_refused,
                // The cause is often this same error, already in words.
                cause: cause.trim_start_matches("cannot connect: ").to_owned(),
            },
            None => socket::closed(),
        })
    }

    pub(in crate::agent) async fn keep_connected(&self) {
        let Some(dashboard) = &self.dashboard else {
            return;
        };
        let mut pause = FIRST_PAUSE;
        loop {
            let started = Instant::now();
            let wait = self.connect(dashboard).await;
            pause = match started.elapsed() > PING_INTERVAL {
                true => FIRST_PAUSE,
                false => (pause * 2).min(MAX_PAUSE),
            };
            let _ = timeout(wait.max(pause), self.recheck.notified()).await;
        }
    }

    /// Holds one connection for as long as it lasts. Returns the least wait before the next.
    async fn connect(&self, dashboard: &Dashboard) -> Duration {
        let mut endpoint = Endpoint {
            url: self.endpoint().url,
            checked_at: Some(now()),
            ..Endpoint::default()
        };
        let mut status = None;
        let attempt = async {
            let status = status.insert(dashboard.status().await?);
            endpoint.version = Some(status.version.clone());
            endpoint.login = Some(match status.auth_required {
                true => "password and ticket",
                false => "loopback token",
            });
            self.stay_connected(dashboard, status, &endpoint).await
        };
        let error = attempt.await.err();
        match &error {
            // The next attempt says why it closed. Until then a turn waits rather than settle for less.
            None => endpoint.checked_at = None,
            Some(error) => {
                let (state, trouble) = self.diagnose(error, status.as_ref());
                endpoint.state = state;
                endpoint.trouble = Some(trouble);
                endpoint.cause = Some(error.to_string());
            }
        }
        let has_refused_login = endpoint.state == State::SignInRequired
            && status.is_some_and(|status| status.auth_required);
        self.publish(Link {
            endpoint,
            socket: None,
            is_refused: matches!(error, Some(AgentError::Unreachable { refused: true, .. })),
        });
        match has_refused_login {
            true => PAUSE_AFTER_REFUSAL,
            false => Duration::ZERO,
        }
    }

    /// Succeeds once a socket that worked has closed.
    async fn stay_connected(
        &self,
        dashboard: &Dashboard,
        status: &Status,
        endpoint: &Endpoint,
    ) -> Result<(), AgentError> {
        let stream = dashboard.open_socket(status).await?;
        let (socket, unsent) = Socket::new(dashboard.client.timeout(), self.asides.clone());
        let traffic = socket.carry(stream, unsent, dashboard.client.key_mask());
        let checks = async {
            let _closes = socket.closed.clone().drop_guard();
            socket.introduce().await?;
            dashboard.ensure_store().await;
            self.ping(&socket, endpoint.clone()).await?;
            socket.tell(Aside::Connected);
            loop {
                let next = timeout(PING_INTERVAL, self.recheck.notified());
                socket.closed.run_until_cancelled(next).await;
                let endpoint = Endpoint {
                    checked_at: Some(now()),
                    ..endpoint.clone()
                };
                if self.ping(&socket, endpoint).await.is_err() {
                    return Ok(());
                }
            }
        };
        tokio::join!(traffic, checks).1
    }

    /// A loopback dashboard sends no pings of its own, so only a call shows that the line is dead.
    async fn ping(&self, socket: &Arc<Socket>, endpoint: Endpoint) -> Result<(), AgentError> {
        let started = Instant::now();
        socket.call("session.active_list", json!({})).await?;
        self.publish(Link {
            endpoint: Endpoint {
                state: State::Ready,
                latency: Some(started.elapsed()),
                ..endpoint
            },
            socket: Some(socket.clone()),
            is_refused: false,
        });
        Ok(())
    }

    fn publish(&self, link: Link) {
        *locked(&self.link) = link;
        self.probed.send_replace(());
    }

    fn diagnose(&self, error: &AgentError, status: Option<&Status>) -> (State, Trouble) {
        let wants_login = status.map(|status| status.auth_required);
        let (state, problem, fix) = match (error, wants_login) {
            (AgentError::Unreachable { .. } | AgentError::Draining, _)
            | (AgentError::Unclear(_), _) => (
                State::Unreachable,
                "The agent's dashboard is not reachable.",
                "Start it with “hermes dashboard --no-open”, or check HERMES_WEBUI_DASHBOARD_URL.",
            ),
            (AgentError::Rejected { status: 400, .. }, None) => (
                State::SignInRequired,
                "The dashboard does not accept this host name.",
                "One that is bound to loopback answers only to a loopback name in HERMES_WEBUI_DASHBOARD_URL. \
                 For any other, start it with --host 0.0.0.0 and a login.",
            ),
            (_, None) => (
                State::Unsupported,
                "The dashboard's address is answered by something else.",
                "Point HERMES_WEBUI_DASHBOARD_URL at “hermes dashboard”, usually port 9119.",
            ),
            (AgentError::Busy { .. }, _) => (
                State::SignInRequired,
                "The dashboard has had too many logins this minute.",
                "Check HERMES_WEBUI_DASHBOARD_USERNAME and \
                 HERMES_WEBUI_DASHBOARD_PASSWORD. It is tried again by itself.",
            ),
            (AgentError::WrongKey, Some(true)) => (
                State::SignInRequired,
                match self.config.dashboard.login {
                    Some(_) => "The dashboard refused this server's login.",
                    None => "The dashboard asks for a login.",
                },
                "Set HERMES_WEBUI_DASHBOARD_USERNAME and HERMES_WEBUI_DASHBOARD_PASSWORD to the agent's \
                 HERMES_DASHBOARD_BASIC_AUTH_USERNAME and HERMES_DASHBOARD_BASIC_AUTH_PASSWORD.",
            ),
            (AgentError::WrongKey | AgentError::Rejected { status: 403, .. }, Some(false)) => (
                State::SignInRequired,
                "The dashboard refused this server's token.",
                "Set HERMES_WEBUI_DASHBOARD_TOKEN to the agent's HERMES_DASHBOARD_SESSION_TOKEN, or leave both unset.",
            ),
            _ => (
                State::Unsupported,
                "The dashboard does not offer its chat socket.",
                "Let any proxy pass WebSocket upgrades on to /api/ws, and run hermes-agent 0.19.0 or later.",
            ),
        };
        (state, Trouble::new(problem, fix))
    }
}
