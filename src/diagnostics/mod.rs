//! The one report behind the Connection screen, `/api/connection` and `doctor`.
//!
//! It holds no secret and none of a chat's text, so that it can be pasted into a bug.

mod text;
mod workspace;

use serde::Serialize;

pub use workspace::WorkspaceCheck;

use crate::agent::{Ability, Endpoint, State, Survey, Trouble};
use crate::model::{Outcome, TransportKind, UnixTime};
use crate::store::PastTurn;

#[derive(Serialize)]
pub struct Report {
    pub version: &'static str,
    pub chat_works: bool,
    /// Why it does not.
    pub problem: Option<Trouble>,
    pub transport: Option<TransportKind>,
    /// Why that transport won.
    pub reason: String,
    pub endpoints: [EndpointRow; 2],
    pub transports: Vec<TransportRow>,
    pub capabilities: Vec<CapabilityRow>,
    pub workspace: WorkspaceCheck,
    /// Newest first.
    pub turns: Vec<TurnRow>,
}

#[derive(Serialize)]
pub struct EndpointRow {
    pub name: &'static str,
    pub url: Option<String>,
    pub state: State,
    pub version: Option<String>,
    pub login: Option<&'static str>,
    pub latency_ms: Option<u128>,
    pub trouble: Option<Trouble>,
    pub cause: Option<String>,
}

#[derive(Serialize)]
pub struct TransportRow {
    pub name: TransportKind,
    pub state: State,
    pub trouble: Option<Trouble>,
}

#[derive(Serialize)]
pub struct CapabilityRow {
    pub name: Ability,
    pub label: &'static str,
    pub available: bool,
    /// The transports that have it on this agent.
    pub needs: Vec<TransportKind>,
}

/// Times are seconds from the send.
#[derive(Serialize)]
pub struct TurnRow {
    pub started_at: UnixTime,
    pub transport: Option<TransportKind>,
    pub outcome: &'static str,
    pub first_event: Option<f64>,
    pub first_token: Option<f64>,
    pub done: f64,
}

impl Report {
    pub fn new(survey: &Survey, workspace: WorkspaceCheck, turns: Vec<PastTurn>) -> Self {
        let chosen = survey.chosen();
        let problem = survey
            .problem()
            .or_else(|| chosen.is_none().then(Trouble::no_answer_yet));
        let capability = |ability: Ability| CapabilityRow {
            name: ability,
            label: ability.label(),
            available: problem.is_none() && survey.abilities().has(ability),
            needs: survey.able(ability).collect(),
        };
        let transport = |name| TransportRow {
            name,
            state: survey.state_of(name),
            trouble: survey.trouble_of(name),
        };
        Self {
            version: env!("CARGO_PKG_VERSION"),
            chat_works: problem.is_none(),
            transport: chosen,
            reason: reason(survey),
            endpoints: [
                EndpointRow::new("Dashboard", &survey.dashboard),
                EndpointRow::new("API server", &survey.api.endpoint),
            ],
            transports: TransportKind::BEST_FIRST.map(transport).into(),
            capabilities: Ability::ALL.map(capability).into(),
            turns: turns.into_iter().map(TurnRow::new).collect(),
            workspace,
            problem,
        }
    }
}

fn reason(survey: &Survey) -> String {
    let better = TransportKind::BEST_FIRST
        .into_iter()
        .take_while(|kind| Some(*kind) != survey.chosen());
    let passed_over: Vec<_> = better
        .map(|kind| format!("{kind}: {}", survey.state_of(kind).label().to_lowercase()))
        .collect();
    match (survey.wanted, survey.chosen()) {
        (Some(kind), Some(_)) => format!("HERMES_WEBUI_TRANSPORT names {kind}, and it is ready."),
        (Some(kind), None) => {
            format!("HERMES_WEBUI_TRANSPORT names {kind}, which is not ready. No other is tried.")
        }
        (None, None) => "No transport is ready.".to_owned(),
        (None, Some(_)) if passed_over.is_empty() => {
            "It is the best of the four, and it is ready.".to_owned()
        }
        (None, Some(_)) => format!("It is the best that is ready ({}).", passed_over.join("; ")),
    }
}

impl EndpointRow {
    fn new(name: &'static str, endpoint: &Endpoint) -> Self {
        let Endpoint {
            url,
            state,
            version,
            login,
            latency,
            trouble,
            cause,
            ..
        } = endpoint.clone();
        Self {
            name,
            url,
            state,
            version,
            login,
            latency_ms: latency.map(|latency| latency.as_millis().max(1)),
            trouble,
            cause,
        }
    }
}

impl TurnRow {
    fn new(PastTurn { started_at, ending }: PastTurn) -> Self {
        Self {
            started_at,
            transport: ending.timing.transport,
            outcome: match ending.outcome {
                Outcome::Completed => "completed",
                Outcome::Stopped => "stopped",
                Outcome::Failed(_) => "failed",
            },
            first_event: ending.timing.first_event,
            first_token: ending.timing.first_token,
            done: ending.seconds,
        }
    }

    pub fn times(&self) -> [String; 3] {
        [self.first_event, self.first_token, Some(self.done)]
            .map(|seconds| seconds.map_or("–".to_owned(), |seconds| format!("{seconds:.2} s")))
    }
}
