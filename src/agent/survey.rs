//! What the agent's two ports offer, and which transport follows from that.

use std::time::Duration;

use serde::Serialize;

use super::api_server::{Health, Probe};
use super::{Abilities, Ability};
use crate::model::{TransportKind, UnixTime};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    #[default]
    Unknown,
    Ready,
    SignInRequired,
    Unreachable,
    Unsupported,
}

/// What is wrong, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Trouble {
    pub problem: String,
    pub fix: String,
}

/// One port of the agent.
#[derive(Debug, Clone, Default)]
pub struct Endpoint {
    /// `None` if it is not set up.
    pub url: Option<String>,
    pub state: State,
    pub version: Option<String>,
    /// How we sign in, in words.
    pub login: Option<&'static str>,
    pub latency: Option<Duration>,
    pub trouble: Option<Trouble>,
    /// The error behind the trouble.
    pub cause: Option<String>,
    /// When the last finished probe began.
    pub checked_at: Option<UnixTime>,
}

#[derive(Debug, Clone)]
pub struct Survey {
    pub api: Probe,
    pub dashboard: Endpoint,
    pub wanted: Option<TransportKind>,
}

impl State {
    pub fn label(self) -> &'static str {
        match self {
            Self::Unknown => "Checking",
            Self::Ready => "Ready",
            Self::SignInRequired => "Sign-in required",
            Self::Unreachable => "Unreachable",
            Self::Unsupported => "Unsupported",
        }
    }
}

impl Trouble {
    pub fn new(problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            problem: problem.into(),
            fix: fix.into(),
        }
    }

    pub fn no_answer_yet() -> Self {
        Self::new(
            "The agent has not answered yet.",
            "Wait for it to start, or check its log.",
        )
    }
}

impl Survey {
    pub fn state_of(&self, kind: TransportKind) -> State {
        match kind {
            TransportKind::Gateway => self.dashboard.state,
            _ if self.api.endpoint.state != State::Ready => self.api.endpoint.state,
            _ if self.api.features.offers(kind) => State::Ready,
            _ => State::Unsupported,
        }
    }

    /// Why a transport is not ready.
    pub fn trouble_of(&self, kind: TransportKind) -> Option<Trouble> {
        match (kind, self.state_of(kind)) {
            (_, State::Ready | State::Unknown) => None,
            (TransportKind::Gateway, _) => self.dashboard.trouble.clone(),
            _ if self.api.endpoint.state != State::Ready => self.api.endpoint.trouble.clone(),
            _ => Some(Trouble::new(
                format!("The agent does not offer the {kind} transport."),
                "Upgrade the agent, let any proxy pass its routes on, or set HERMES_WEBUI_TRANSPORT=auto.",
            )),
        }
    }

    /// The transport that a turn would take now.
    pub fn chosen(&self) -> Option<TransportKind> {
        self.allowed()
            .find(|kind| self.state_of(*kind) == State::Ready)
    }

    /// Why chat cannot work, if it cannot.
    pub fn problem(&self) -> Option<Trouble> {
        match self.chosen() {
            Some(_) if self.api.health == Health::NoModel => self.api.endpoint.trouble.clone(),
            Some(_) => None,
            None if !self.is_decided() => None,
            None => self.trouble_of(self.fallback()),
        }
    }

    /// The agent's version, as told by the port in use.
    pub fn version(&self) -> Option<&str> {
        let endpoint = if self.chosen()? == TransportKind::Gateway {
            &self.dashboard
        } else {
            &self.api.endpoint
        };
        endpoint.version.as_deref()
    }

    /// The chosen transport works, but a better one that was set up does not.
    pub fn is_degraded(&self) -> bool {
        self.wanted.is_none() && self.dashboard.url.is_some() && self.dashboard.trouble.is_some()
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities_of(self.chosen().unwrap_or(self.fallback()))
    }

    pub fn abilities_of(&self, kind: TransportKind) -> Abilities {
        Abilities {
            kind,
            features: self.api.features,
        }
    }

    /// The transports that could honour `ability` on this agent.
    pub fn able(&self, ability: Ability) -> impl Iterator<Item = TransportKind> {
        let kinds = TransportKind::BEST_FIRST.into_iter();
        kinds.filter(move |kind| self.abilities_of(*kind).has(ability))
    }

    /// The transport to try. Port 8642 is tried even when it seemed down, as the attempt itself is
    /// the quickest probe and tells a restart from an outage.
    pub(super) fn candidate(&self) -> Option<TransportKind> {
        let may_try =
            self.fallback() != TransportKind::Gateway && self.api.endpoint.state != State::Ready;
        self.chosen().or(may_try.then(|| self.fallback()))
    }

    pub(super) fn fallback(&self) -> TransportKind {
        self.wanted.unwrap_or(TransportKind::Runs)
    }

    /// No transport that might beat the chosen one is still unknown.
    pub(super) fn is_decided(&self) -> bool {
        let mut states = self.allowed().map(|kind| self.state_of(kind));
        states.find(|state| matches!(state, State::Ready | State::Unknown)) != Some(State::Unknown)
    }

    pub(super) fn is_as_new_as(&self, time: UnixTime) -> bool {
        let mut endpoints = [&self.api.endpoint, &self.dashboard].into_iter();
        endpoints.all(|endpoint| endpoint.url.is_none() || endpoint.checked_at >= Some(time))
    }

    fn allowed(&self) -> impl Iterator<Item = TransportKind> {
        let kinds = TransportKind::BEST_FIRST.into_iter();
        kinds.filter(|kind| self.wanted.is_none_or(|wanted| wanted == *kind))
    }
}
