//! Keeps an agent that never stops talking from filling the memory and the disk.

use crate::model::TurnEvent;

/// About a million tokens between two tools, which no model writes.
const MAX_ROUND_BYTES: usize = 4 << 20;
/// Beyond this, the agent's own rows for the turn could not be read either.
const MAX_TURN_BYTES: usize = 64 << 20;
/// What an event costs besides its text, so that empty ones run out too.
const EVENT_BYTES: usize = 32;

/// How much the agent has sent in one turn, since this server began to follow it.
#[derive(Default)]
pub struct Allowance {
    round_bytes: usize,
    turn_bytes: usize,
}

impl Allowance {
    /// Counts the events, and returns whether the turn can still hold them.
    pub fn admits(&mut self, events: &[TurnEvent]) -> bool {
        events.iter().all(|event| {
            let bytes = match event {
                TurnEvent::Text(words)
                | TurnEvent::Reasoning(words)
                | TurnEvent::TextRevised(words) => {
                    self.round_bytes += words.len();
                    words.len()
                }
                other => serde_json::to_string(other).map_or(0, |json| json.len()),
            };
            if let TurnEvent::ToolStarted(_) | TurnEvent::ToolMissed(_) = event {
                self.round_bytes = 0;
            }
            self.turn_bytes += EVENT_BYTES + bytes;
            self.round_bytes <= MAX_ROUND_BYTES && self.turn_bytes <= MAX_TURN_BYTES
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ToolCall;

    #[test]
    fn a_tool_renews_the_round_but_not_the_turn() {
        let text = TurnEvent::Text("x".repeat(MAX_ROUND_BYTES));
        assert!(!Allowance::default().admits(&[text.clone(), TurnEvent::Reasoning("x".into())]));

        let call = ToolCall {
            id: "a".into(),
            name: "terminal".into(),
            arguments: "{}".into(),
        };
        let (round, mut allowance) = ([text, TurnEvent::ToolStarted(call)], Allowance::default());
        let admitted = (0..100).take_while(|_| allowance.admits(&round)).count();
        assert_eq!(admitted, MAX_TURN_BYTES / MAX_ROUND_BYTES - 1);
    }
}
