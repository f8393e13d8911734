//! Approvals on the runs API, which have no ids: an answer goes to whichever request is oldest.
//!
//! A request expires silently, so a late answer could allow the next command instead. Two rules
//! prevent that. A request can be allowed only while it is certain to be the agent's only one, and
//! its mark, the agent's time of asking, is checked just before the answer.

use serde_json::json;

use super::run::Context;
use super::wire::{ApprovalRequest, Status};
use crate::agent::rows::Round;
use crate::agent::{AgentError, Delivery};
use crate::model::{Approval, ApprovalId, Choice, ToolCall, Turn, TurnEvent, Verdict, now};

/// The agent reads its clock once for the event and again for the status.
const MARK_TOLERANCE_SECONDS: f64 = 0.75;
const SCRIPT_TOOL: &str = "execute_code";
const REDACTION_MARKS: [&str; 2] = ["[REDACTED", "***"];

pub fn requested(request: ApprovalRequest, turn: &Turn) -> Approval {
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
        mark: json!(request.timestamp),
        answering: None,
    }
}

/// Whether a tool asks on behalf of something that it runs. The tool goes on when such a request
/// expires, so no event follows.
pub fn is_nested(request: &ApprovalRequest, turn: &Turn) -> bool {
    running_call(turn)
        .is_some_and(|call| call.name != "terminal" && own_command(call, request).is_none())
}

/// A request made while nobody listened. The status does not say what it is for, but the rows do.
pub fn recovered(rounds: &[Round], status: &Status) -> Approval {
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
        asked_at: status.updated_at.min(now()),
        mark: json!(status.updated_at),
        answering: None,
    }
}

/// Closes the turn's request if the status shows that the agent has moved past it.
pub fn lapsed(turn: &Turn, status: &Status) -> Vec<TurnEvent> {
    match turn.approvals.last() {
        Some(newest) if !is_asking(status, newest) => lapse(turn),
        _ => Vec::new(),
    }
}

pub fn lapse(turn: &Turn) -> Vec<TurnEvent> {
    turn.lapse_approvals(if turn.stopping {
        Verdict::Withdrawn
    } else {
        Verdict::Expired
    })
}

pub async fn answer(
    context: &Context,
    approval: &Approval,
    choice: Choice,
    is_live: bool,
) -> Result<Delivery, AgentError> {
    let delivered = async {
        let status = context.status().await?;
        // The agent can note our last answer after the request that followed it.
        let is_behind_an_answer =
            is_live && status.last_event.as_deref() == Some("approval.responded");
        if is_asking(&status, approval) || is_behind_an_answer {
            // A denial covers anything unseen too, so that it is sure to reach this request.
            let answer = json!({ "choice": choice, "all": choice == Choice::Deny });
            context.post("approval", answer).await?;
            return Ok(Delivery::Delivered);
        }
        if is_live && status.asking_since().is_some() {
            // A request that we have not read yet may be queued behind this one.
            deny_all(context).await?;
        }
        Ok(Delivery::Lapsed)
    };
    delivered
        .await
        .or_else(|error| nothing_waits(error).map(|()| Delivery::Lapsed))
}

/// Empties the agent's queue of requests.
pub async fn deny_all(context: &Context) -> Result<(), AgentError> {
    let denial = json!({ "choice": Choice::Deny, "all": true });
    context
        .post("approval", denial)
        .await
        .or_else(nothing_waits)
}

fn nothing_waits(error: AgentError) -> Result<(), AgentError> {
    match error {
        AgentError::NotFound | AgentError::Rejected { status: 409, .. } => Ok(()),
        other => Err(other),
    }
}

fn running_call(turn: &Turn) -> Option<&ToolCall> {
    turn.reply
        .tools()
        .rfind(|tool| tool.result.is_none())
        .map(|tool| &tool.call)
}

/// What the call itself would run, if that is what the request is about.
fn own_command(call: &ToolCall, request: &ApprovalRequest) -> Option<String> {
    match call.name.as_str() {
        "terminal" => call.text_argument("command"),
        SCRIPT_TOOL if request.pattern_keys == [SCRIPT_TOOL] => call.text_argument("code"),
        _ => None,
    }
}

fn is_asking(status: &Status, approval: &Approval) -> bool {
    let times = status.asking_since().zip(approval.mark.as_f64());
    times.is_some_and(|(since, mark)| (since - mark).abs() < MARK_TOLERANCE_SECONDS)
}
