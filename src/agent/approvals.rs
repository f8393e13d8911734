//! Approvals as 0.19.0 asks for them on both ports. They have no ids, an answer goes to whichever
//! is oldest, and they expire silently, so a late answer could allow the next command instead.
//!
//! A request can therefore be allowed only while it is certain to be the agent's only one.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::time::Instant;

use super::AgentError;
use super::rows::Round;
use crate::model::{
    Approval, ApprovalId, Choice, ToolCall, Turn, TurnEvent, UnixTime, Verdict, now,
};

/// Ending a nested request just before the agent would leaves the way clear for the next one.
const NESTED_SHARE_OF_TIMEOUT: f64 = 0.95;
const SCRIPT_TOOL: &str = "execute_code";
const REDACTION_MARKS: [&str; 2] = ["[REDACTED", "***"];

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct ApprovalRequest {
    pub command: String,
    pub description: Option<String>,
    pub pattern_keys: Vec<String>,
    pub choices: Vec<String>,
    pub timestamp: f64,
}

/// Keeps the agent's line of requests to the one that the user sees.
///
/// Each `deny_all` empties that line, and is run only if needed.
pub struct SoleRequest {
    timeout: Duration,
    /// Set while the agent may hold an unanswered request from inside a script: when to give up on it.
    pub nested_expiry: Option<Instant>,
    /// The agent may hold a request that we have closed, and would give it the next answer.
    is_out_of_step: bool,
}

pub trait DenyAll: Future<Output = Result<(), AgentError>> {}
impl<F: Future<Output = Result<(), AgentError>>> DenyAll for F {}

impl SoleRequest {
    pub fn new(timeout: Duration) -> Self {
        Self {
            timeout,
            nested_expiry: None,
            is_out_of_step: false,
        }
    }

    pub async fn admit(
        &mut self,
        turn: &Turn,
        request: ApprovalRequest,
        mark: Value,
        deny_all: impl DenyAll,
    ) -> Vec<TurnEvent> {
        let is_alone = turn.approvals.iter().all(|earlier| earlier.is_guess)
            && self.nested_expiry.is_none()
            && !self.is_out_of_step;
        let is_nested = is_nested(&request, turn);
        let approval = requested(request, turn, mark);
        if is_alone {
            let patience = self.timeout.mul_f64(NESTED_SHARE_OF_TIMEOUT);
            self.nested_expiry = is_nested.then(|| Instant::now() + patience);
            return [lapse(turn), vec![TurnEvent::ApprovalRequested(approval)]].concat();
        }
        // The earlier request may have expired or not, so an answer could reach either.
        let mut events = self.close(turn, deny_all).await;
        events.push(TurnEvent::DecidedUnasked(approval, Verdict::Ambiguous));
        events
    }

    /// No event says that a request expired, except that its tool ends.
    pub async fn tool_ended(&mut self, turn: &Turn, deny_all: impl DenyAll) -> Vec<TurnEvent> {
        match self.nested_expiry {
            // A script can end while its request still waits, first in line for the next answer.
            Some(_) => self.close(turn, deny_all).await,
            None if turn.reply.running_calls().count() <= 1 => lapse(turn),
            None => Vec::new(),
        }
    }

    pub fn has_expired(&self) -> bool {
        self.nested_expiry.is_some_and(|at| at <= Instant::now())
    }

    /// The agent took an answer, so it holds no request of ours any more.
    pub fn note_delivery(&mut self) {
        self.nested_expiry = None;
    }

    pub async fn close(&mut self, turn: &Turn, deny_all: impl DenyAll) -> Vec<TurnEvent> {
        self.nested_expiry = None;
        self.is_out_of_step = deny_all.await.is_err();
        lapse(turn)
    }
}

pub fn requested(request: ApprovalRequest, turn: &Turn, mark: Value) -> Approval {
    let call = running_call(turn);
    let offered = |choice: &Choice| {
        *choice == Choice::Deny
            || request.choices.iter().any(|name| name == choice.as_str())
            || (request.choices.is_empty() && *choice == Choice::Once)
    };
    let choices = Choice::ALL.into_iter().filter(offered).collect();
    // The agent masks what looks like a secret, and a command can hide anything in such a span.
    let reason = request.description.clone().unwrap_or_default();
    let (command, description) = match call.and_then(|call| own_command(call, &request)) {
        Some(stored) if !request.command.contains(stored.trim()) => (
            stored,
            format!("{reason}. The agent quoted it as: {}", request.command),
        ),
        None if REDACTION_MARKS
            .iter()
            .any(|mark| request.command.contains(mark)) =>
        {
            (
                request.command,
                format!("the agent has hidden part of this command, and flagged it as {reason}"),
            )
        }
        _ => (request.command, reason),
    };
    Approval {
        id: ApprovalId::random(),
        command,
        description,
        choices,
        patterns: request.pattern_keys,
        directory: call.and_then(|call| call.text_argument("workdir")),
        asked_at: now(),
        mark,
        is_guess: false,
        answering: None,
    }
}

/// A request that has an id. It may be a subagent's, so the running call does not speak for it.
pub fn identified(request: ApprovalRequest, turn: &Turn, mark: Value) -> Approval {
    let is_masked = REDACTION_MARKS
        .iter()
        .any(|mark| request.command.contains(mark));
    let own = running_call(turn).and_then(|call| own_command(call, &request));
    let nothing_runs = Turn::default();
    let is_own = own.is_some_and(|own| is_masked || request.command.contains(own.trim()));
    requested(request, if is_own { turn } else { &nothing_runs }, mark)
}

/// Whether a tool asks on behalf of something that it runs. The tool goes on when such a request
/// expires, so no event follows.
pub fn is_nested(request: &ApprovalRequest, turn: &Turn) -> bool {
    running_call(turn)
        .is_some_and(|call| call.name != "terminal" && own_command(call, request).is_none())
}

/// A request made while nobody listened. Only the rows say what it is for.
pub fn recovered(rounds: &[Round], mark: Value, asked_at: UnixTime) -> Approval {
    let mut calls = rounds.last().into_iter().flat_map(|round| &round.calls);
    let call = calls
        .find(|(_, result)| result.is_none())
        .map(|(call, _)| call);
    let command = call
        .filter(|call| call.name == "terminal")
        .and_then(|call| call.text_argument("command"));
    // Any other tool may be asking on behalf of a command that the rows do not show, and a script
    // that has ended may have left such a request ahead of this one.
    let has_run_a_script = rounds
        .iter()
        .flat_map(|round| &round.calls)
        .any(|(call, _)| call.name == SCRIPT_TOOL);
    let (choices, description) = match command {
        Some(_) if has_run_a_script => (
            vec![Choice::Deny],
            "the live connection was lost, and an answer might reach an earlier script's request \
             instead, so it can only be denied",
        ),
        Some(_) => (
            vec![Choice::Once, Choice::Deny],
            "the agent flagged it, and its reason was lost with the live connection",
        ),
        None => (
            vec![Choice::Deny],
            "this tool, or something that it runs, was flagged. Which one was lost with the live \
             connection, so it can only be denied",
        ),
    };
    let tool = |call: &ToolCall| {
        call.text_argument("code")
            .unwrap_or_else(|| call.name.clone())
    };
    Approval {
        id: ApprovalId::random(),
        command: command.or_else(|| call.map(tool)).unwrap_or_default(),
        description: description.to_owned(),
        patterns: Vec::new(),
        choices,
        directory: call.and_then(|call| call.text_argument("workdir")),
        asked_at,
        mark,
        is_guess: false,
        answering: None,
    }
}

pub fn lapse(turn: &Turn) -> Vec<TurnEvent> {
    turn.lapse_approvals(if turn.stopping {
        Verdict::Withdrawn
    } else {
        Verdict::Expired
    })
}

fn running_call(turn: &Turn) -> Option<&ToolCall> {
    turn.reply.running_calls().next_back()
}

/// What the call itself would run, if that is what the request is about.
fn own_command(call: &ToolCall, request: &ApprovalRequest) -> Option<String> {
    match call.name.as_str() {
        "terminal" => call.text_argument("command"),
        SCRIPT_TOOL if request.pattern_keys == [SCRIPT_TOOL] => call.text_argument("code"),
        _ => None,
    }
}
