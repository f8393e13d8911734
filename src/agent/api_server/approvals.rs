//! Answering approvals on the runs API. A request's mark is the agent's time of asking, which is
//! checked against the run's status just before the answer.

use serde_json::json;

use super::run::Context;
use super::wire::Status;
use crate::agent::approvals::{self, lapse};
use crate::agent::rows::Round;
use crate::agent::{AgentError, Delivery};
use crate::model::{Approval, Choice, Turn, TurnEvent, now};

/// The agent reads its clock once for the event and again for the status.
const MARK_TOLERANCE_SECONDS: f64 = 0.75;

/// A request made while nobody listened. A later agent's status says what it is for.
pub fn recovered(turn: &Turn, rounds: &[Round], status: &Status) -> Approval {
    let (mark, asked_at) = (json!(status.updated_at), status.updated_at.min(now()));
    let from_rows = approvals::recovered(rounds, mark.clone(), asked_at);
    match status
        .approval
        .clone()
        .filter(|_| from_rows.choices.contains(&Choice::Once))
    {
        Some(request) => Approval {
            asked_at,
            ..approvals::requested(request, turn, mark)
        },
        None => from_rows,
    }
}

/// Closes the turn's request if the status shows that the agent has moved past it.
pub fn lapsed(turn: &Turn, status: &Status) -> Vec<TurnEvent> {
    match turn.approvals.last() {
        Some(newest) if !is_asking(status, newest, false) => lapse(turn),
        _ => Vec::new(),
    }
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
        if is_asking(&status, approval, is_live) || is_behind_an_answer {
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

/// After an answer that may have arrived, the next request can be as near to the mark as this one.
/// Only the event stream would tell them apart, so without it the time must be the very same.
fn is_asking(status: &Status, approval: &Approval, is_live: bool) -> bool {
    let tolerance = match approval.answering {
        Some(_) if !is_live => 0.0,
        _ => MARK_TOLERANCE_SECONDS,
    };
    let times = status.asking_since().zip(approval.mark.as_f64());
    times.is_some_and(|(since, mark)| (since - mark).abs() <= tolerance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_may_have_arrived_is_not_repeated_to_a_request_just_after() {
        let asking_since = |time: f64| -> Status {
            let status = json!({
                "status": "waiting_for_approval",
                "last_event": "approval.request",
                "updated_at": time,
            });
            serde_json::from_value(status).unwrap()
        };
        let mut approval = approvals::recovered(&[], json!(100.0), 100.0);
        assert!(is_asking(&asking_since(100.2), &approval, false));
        approval.answering = Some(Choice::Once);
        assert!(!is_asking(&asking_since(100.2), &approval, false));
        assert!(is_asking(&asking_since(100.0), &approval, false));
    }
}
