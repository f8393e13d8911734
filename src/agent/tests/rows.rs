use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::damage::{damage, written};
use super::{assert_sound, cases, record};
use crate::agent::catch_up::{self, Reach};
use crate::agent::conclusion::{Baseline, Conclusion};
use crate::agent::json::parse;
use crate::agent::rows::{Rows, Totals};
use crate::agent::{AgentError, approvals, history};
use crate::model::{Turn, TurnEvent};

const PROMPT: &str = "Look around";

fn stored() -> Value {
    let call = |id: &str| json!({ "id": id, "function": { "name": "terminal", "arguments": "{\"command\":\"ls\"}" } });
    json!([
        { "id": 1, "role": "user", "content": "Earlier" },
        { "id": 2, "role": "assistant", "content": "Yes.", "finish_reason": "stop" },
        { "id": 3, "role": "user", "content": [{ "type": "text", "text": PROMPT }] },
        { "id": 4, "role": "assistant", "content": "語 one", "reasoning": "?", "tool_calls": [call("a"), call("b")] },
        { "id": 5, "role": "tool", "tool_call_id": "a", "content": "{\"exit_code\":1}" },
        { "id": 6, "role": "tool", "tool_call_id": "b", "content": "out" },
        { "id": 7, "role": "assistant", "content": null, "reasoning_content": "So.", "tool_calls": [call("a")] },
        { "id": 8, "role": "tool", "tool_call_id": "a", "content": "more" },
        { "id": 9, "role": "assistant", "content": "Done.", "finish_reason": "stop" },
        { "id": 10, "role": "user", "content": "[Continuing]" },
        { "id": 11, "role": "assistant", "content": "Again.", "finish_reason": "stop" },
    ])
}

fn page(rows: &[Value]) -> Result<Rows, AgentError> {
    parse(&written(&json!({ "data": rows })))
        .map_err(|error| AgentError::Unclear(error.to_string()))
}

proptest! {
    #![proptest_config(cases())]

    #[test]
    fn damaged_rows_complete_a_sound_turn(
        damage in damage(),
        polled: Index,
        streamed in "(語| |one|Done\\.){0,4}",
        after in 0_u64..5,
        is_cancelled: bool,
    ) {
        let rows = damage.done_to(stored());
        let mut turn = Turn::default().after(&[TurnEvent::Text(streamed)]);
        if let Ok(early) = page(&rows[..polled.index(rows.len())]) {
            let rounds = early.rounds(after, PROMPT);
            let request = approvals::recovered(&rounds, json!(0), 0.0);
            let started = catch_up::tool_started(&turn, rounds.clone(), "terminal".into(), None);
            record(&mut turn, started.into());
            let mut events = catch_up::events(&turn, rounds, Reach::Running);
            events.push(TurnEvent::ApprovalRequested(request));
            record(&mut turn, events.into());
        }
        let mut all = page(&rows);
        if let Ok(all) = &mut all {
            history::flatten_explained(&all.to_messages());
            all.other_prompts(after, PROMPT);
            match is_cancelled {
                true => drop(all.end_before_next_turn(after, PROMPT)),
                false => all.end_at(after, PROMPT, "Done."),
            }
        }
        let conclusion = match is_cancelled {
            true => Conclusion::Cancelled,
            false => Conclusion::Completed(Some("Done.".into())),
        };
        let baseline = Baseline { copy_id: "copy".into(), after_row: after, totals: Totals::default() };
        let progress = baseline.conclude(&turn, PROMPT, conclusion, (all, Ok(Totals::default())));
        prop_assert!(record(&mut turn, progress));
        assert_sound(&turn, written(&json!(rows)).len());
    }
}

#[test]
fn a_row_with_an_odd_field_does_not_hide_the_others() {
    let rows = [
        json!({ "id": 1, "role": null, "finish_reason": 1 }),
        json!({ "id": 2, "role": "assistant", "content": "Done<half>", "reasoning": { "effort": "low" } }),
    ];
    assert_eq!(
        page(&rows).unwrap().rounds(0, PROMPT)[0].text,
        "Done\u{fffd}"
    );
}
