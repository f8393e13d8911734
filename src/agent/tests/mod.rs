//! What the property tests of the agent's frames share, and those of its stored rows.
//!
//! Each starts from well-formed frames and damages them. `PROPTEST_CASES` makes a longer search.

pub mod damage;
mod rows;

use std::time::Duration;

use proptest::prelude::ProptestConfig;

use super::Progress;
use crate::config::{AgentConfig, DashboardConfig};
use crate::model::{Ending, Outcome, Reply, Turn, TurnEvent};

/// The stored part of a tool's result, and the note on the rest.
pub const MAX_RESULT_LENGTH: usize = 200_100;

pub fn cases() -> ProptestConfig {
    let usual = ProptestConfig::default();
    ProptestConfig {
        cases: if usual.cases == 256 { 48 } else { usual.cases },
        failure_persistence: None,
        ..usual
    }
}

/// Of an agent that no request can leave for, so that each fails at once.
pub fn absent_agent() -> AgentConfig {
    let patience = Duration::from_secs(60);
    AgentConfig {
        url: "none://agent".parse().unwrap(),
        key: None,
        dashboard: DashboardConfig {
            url: None,
            token: None,
            login: None,
            idle_timeout: patience,
        },
        transport: None,
        read_timeout: patience,
        approval_timeout: patience,
        own_gateway: None,
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.unwrap().block_on(work)
}

/// Applies `progress` as the journal would give it back. Returns whether the turn has ended.
pub fn record(turn: &mut Turn, progress: Progress) -> bool {
    let mut events = progress.events;
    if let Some(end) = progress.end {
        let mut ending = Ending {
            usage: end.usage,
            ..Ending::bare(end.outcome)
        };
        let finished = turn.after(&events);
        let seconds = finished
            .reply
            .tools()
            .filter_map(|tool| tool.result.as_ref()?.seconds);
        ending.timing.in_tools = seconds.sum();
        events.push(TurnEvent::Ended(ending));
    }
    for event in events {
        let stored = serde_json::to_string(&event).unwrap();
        let read: TurnEvent = serde_json::from_str(&stored).unwrap();
        assert!(read == event, "the journal would change {stored:.500}");
        turn.apply(&read);
    }
    turn.has_ended()
}

/// The turn is no larger than what was `sent` accounts for, and survives being stored.
pub fn assert_sound(turn: &Turn, sent_bytes: usize) {
    let messages = turn.reply.to_messages(0.0);
    let stored = Reply::from_messages(&messages);
    assert!(stored.texts().eq(turn.reply.texts()));
    assert_eq!(stored.tools().count(), turn.reply.tools().count());
    for result in turn.reply.tools().filter_map(|tool| tool.result.as_ref()) {
        assert!(result.output.chars().count() <= MAX_RESULT_LENGTH);
    }
    let bytes: usize = messages.iter().map(|message| message.content.len()).sum();
    assert!(bytes <= 2 * sent_bytes + 1_000, "{bytes} from {sent_bytes}");
    if let Some(Outcome::Failed(failure)) = turn.reply.ending.as_ref().map(|end| &end.outcome) {
        let details = failure.details.as_deref().unwrap_or_default();
        assert!(failure.message.chars().count() + details.chars().count() < 5_000);
    }
}
