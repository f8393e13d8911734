//! Compares a turn with the agent's stored rows, and yields the events that the turn lacks.
//!
//! The two are lined up at the last tool call that both know. Text after that point is compared
//! without white space, which the agent trims and adds between streaming and storing.

use super::rows::Round;
use crate::model::{ToolCall, ToolResult, Turn, TurnEvent};

const STAND_IN_PREFIX: &str = "unlisted-";
/// What the agent stores in place of a reply that was stopped before it began.
const INTERRUPTION_NOTICE: &str = "Operation interrupted";

/// How far into the rows to go.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reach<'a> {
    /// To the next call of this tool, which was just announced. Yields nothing if there is none.
    NextCall(&'a str),
    /// To the last call. A closing text waits for the run's end.
    Running,
    Completed,
    /// To the end of a run that was stopped or failed.
    CutShort,
}

pub enum Overlap<'a> {
    /// The rows have this beyond what was streamed. Empty if the two agree.
    Stored(&'a str),
    /// This was streamed beyond the round, so it belongs to a later one.
    Streamed(&'a str),
    None,
}

pub fn events(turn: &Turn, mut rounds: Vec<Round>, reach: Reach) -> Vec<TurnEvent> {
    adopt_stand_ins(turn, &mut rounds);
    cut_to_reach(turn, &mut rounds, reach);
    let is_known = |round: &Round| {
        round
            .calls
            .iter()
            .any(|(call, _)| turn.reply.tool(&call.id).is_some())
    };
    let known = rounds
        .iter()
        .rposition(is_known)
        .map_or(0, |index| index + 1);
    let open = turn.reply.open_step();
    let mut streamed = open.map_or("", |step| &step.text);
    let mut thought = open.map_or("", |step| &step.reasoning);
    let mut separator = "";
    let mut events = Vec::new();
    for (index, round) in rounds.iter().enumerate() {
        if index >= known {
            thought = match overlap(thought, &round.reasoning) {
                Overlap::Streamed(rest) => rest,
                Overlap::Stored("") | Overlap::None => "",
                Overlap::Stored(rest) => {
                    events.push(TurnEvent::Reasoning(format!("{separator}{rest}")));
                    ""
                }
            };
            streamed = catch_up_text(streamed, round, reach, &mut events);
            // While streamed text is left over, the next round's reasoning joins the same step.
            let has_reasoning = !round.reasoning.is_empty() || !separator.is_empty();
            separator = if has_reasoning && !streamed.is_empty() {
                "\n\n"
            } else {
                ""
            };
        }
        for (call, result) in &round.calls {
            let is_missed = !streamed.trim().is_empty();
            catch_up_call(turn, call, result.as_ref(), is_missed, reach, &mut events);
        }
    }
    events
}

/// Makes the run's reported output the closing text, since it can hold more than the last row.
pub fn set_answer(rounds: &mut Vec<Round>, output: String) {
    // After an empty last round, the agent reports an earlier round's text as its output.
    if output.trim().is_empty()
        || rounds
            .iter()
            .any(|round| round.text.trim() == output.trim())
        // The agent may have begun a turn of its own just before ours, whose text then comes first.
        || rounds.last().is_some_and(|round| round.text.trim_end().ends_with(output.trim()))
    {
        return;
    }
    let last = rounds
        .pop_if(|round| round.calls.is_empty())
        .unwrap_or_default();
    rounds.push(Round {
        text: output,
        ..last
    });
}

/// The events for a tool that was announced by name alone. It gets a stand-in if no row has it.
pub fn tool_started(
    turn: &Turn,
    rounds: Vec<Round>,
    name: String,
    preview: Option<String>,
) -> Vec<TurnEvent> {
    let events = events(turn, rounds, Reach::NextCall(&name));
    if !events.is_empty() {
        return events;
    }
    vec![TurnEvent::ToolStarted(ToolCall {
        id: format!("{STAND_IN_PREFIX}{}", turn.seq),
        name,
        arguments: serde_json::json!({ "preview": preview }).to_string(),
    })]
}

/// Gives stored calls the ids of their stand-ins, so that they are not listed twice.
pub fn adopt_stand_ins(turn: &Turn, rounds: &mut [Round]) {
    for stand_in in turn
        .reply
        .tools()
        .filter(|tool| tool.call.id.starts_with(STAND_IN_PREFIX))
    {
        let mut calls = rounds.iter_mut().flat_map(|round| &mut round.calls);
        if let Some((call, _)) =
            calls.find(|(call, _)| is_new_call_of(turn, call, &stand_in.call.name))
        {
            call.id.clone_from(&stand_in.call.id);
        }
    }
}

fn is_new_call_of(turn: &Turn, call: &ToolCall, name: &str) -> bool {
    call.name == name && turn.reply.tool(&call.id).is_none()
}

fn cut_to_reach(turn: &Turn, rounds: &mut Vec<Round>, reach: Reach) {
    match reach {
        Reach::NextCall(name) => {
            let found = rounds.iter().enumerate().find_map(|(index, round)| {
                let is_next = |(call, _): &(ToolCall, _)| is_new_call_of(turn, call, name);
                Some((index, round.calls.iter().position(is_next)?))
            });
            let Some((round, call)) = found else {
                return rounds.clear();
            };
            rounds.truncate(round + 1);
            rounds[round].calls.truncate(call + 1);
            // Its own event will finish it, and brings the duration.
            rounds[round].calls[call].1 = None;
        }
        Reach::Running => drop(rounds.pop_if(|round| round.calls.is_empty())),
        Reach::CutShort => {
            rounds.pop_if(|round| {
                round.calls.is_empty() && round.text.starts_with(INTERRUPTION_NOTICE)
            });
        }
        Reach::Completed => {}
    }
}

/// Returns the streamed text that is left for later rounds.
fn catch_up_text<'a>(
    streamed: &'a str,
    round: &'a Round,
    reach: Reach,
    events: &mut Vec<TurnEvent>,
) -> &'a str {
    match overlap(streamed, &round.text) {
        Overlap::Stored("") => {}
        Overlap::Stored(rest) => events.push(TurnEvent::Text(rest.to_owned())),
        // Text that precedes an announced call is never a later round's.
        Overlap::Streamed(_) if matches!(reach, Reach::NextCall(_)) => {}
        Overlap::Streamed(rest) => return rest,
        Overlap::None if reach == Reach::Completed && round.calls.is_empty() => {
            events.push(TurnEvent::TextRevised(round.text.clone()));
        }
        Overlap::None => {}
    }
    ""
}

fn catch_up_call(
    turn: &Turn,
    call: &ToolCall,
    result: Option<&ToolResult>,
    is_missed: bool,
    reach: Reach,
    events: &mut Vec<TurnEvent>,
) {
    let known = turn.reply.tool(&call.id);
    match known {
        Some(_) if matches!(reach, Reach::NextCall(_)) => return,
        Some(_) => {}
        None if is_missed && !matches!(reach, Reach::NextCall(_)) => {
            events.push(TurnEvent::ToolMissed(call.clone()));
        }
        None => events.push(TurnEvent::ToolStarted(call.clone())),
    }
    let result = match (known.and_then(|tool| tool.result.as_ref()), result) {
        (None, Some(stored)) => stored.clone(),
        (Some(announced), Some(stored))
            if announced.output.is_empty() && !stored.output.is_empty() =>
        {
            ToolResult {
                output: stored.output.clone(),
                ..announced.clone()
            }
        }
        _ => return,
    };
    events.push(TurnEvent::ToolFinished(call.clone(), result));
}

pub fn overlap<'a>(streamed: &'a str, stored: &'a str) -> Overlap<'a> {
    let visible = |text: &'a str| text.char_indices().filter(|(_, c)| !c.is_whitespace());
    let (mut ours, mut theirs) = (visible(streamed), visible(stored));
    let mut matched_to = 0;
    loop {
        match (ours.next(), theirs.next()) {
            (Some((_, a)), Some((at, b))) if a == b => matched_to = at + b.len_utf8(),
            (Some(_), Some(_)) => return Overlap::None,
            (Some((at, _)), None) => return Overlap::Streamed(&streamed[at..]),
            (None, None) => return Overlap::Stored(""),
            (None, Some(_)) => {
                let rest = &stored[matched_to..];
                let streamed_space = &streamed[streamed.trim_end().len()..];
                return Overlap::Stored(rest.strip_prefix(streamed_space).unwrap_or(rest));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn call(id: &str) -> ToolCall {
        ToolCall {
            id: id.into(),
            name: "terminal".into(),
            arguments: "{}".into(),
        }
    }

    fn result() -> ToolResult {
        ToolResult {
            output: "out".into(),
            failed: false,
            seconds: None,
        }
    }

    fn round(text: &str, ids: &[&str]) -> Round {
        Round {
            text: text.into(),
            calls: ids.iter().map(|id| (call(id), Some(result()))).collect(),
            ..Round::default()
        }
    }

    fn caught_up(seen: &[TurnEvent], rounds: &[Round], reaches: &[Reach]) -> Turn {
        let mut turn = Turn::default();
        seen.iter().for_each(|event| turn.apply(event));
        for reach in reaches {
            events(&turn, rounds.to_vec(), *reach)
                .iter()
                .for_each(|event| turn.apply(event));
        }
        turn
    }

    /// Texts and finished calls, in order.
    fn outline(turn: &Turn) -> Vec<String> {
        let steps = turn.reply.steps.iter().flat_map(|step| {
            let finished = step.tools.iter().filter(|tool| tool.result.is_some());
            std::iter::once(step.text.clone()).chain(finished.map(|tool| tool.call.id.clone()))
        });
        steps.filter(|item| !item.is_empty()).collect()
    }

    proptest! {
        #[test]
        fn a_stream_cut_anywhere_is_completed_exactly_once(
            texts in prop::collection::vec("([aé語]{1,3}( |\n\n)){0,3}[aé語]|", 1..4),
            cut in any::<prop::sample::Index>(),
            polls in 0_usize..3,
        ) {
            let (mut rounds, mut stream) = (Vec::new(), Vec::new());
            for (index, text) in texts.iter().enumerate() {
                let id = format!("call{index}");
                let is_last = index + 1 == texts.len();
                let separator = if index > 0 && !text.is_empty() { "\n\n" } else { "" };
                stream.extend(format!("{separator}{text}").chars().map(|c| TurnEvent::Text(c.into())));
                if is_last {
                    rounds.push(round(text, &[]));
                } else {
                    rounds.push(round(text, &[&id]));
                    stream.push(TurnEvent::ToolStarted(call(&id)));
                    stream.push(TurnEvent::ToolFinished(call(&id), result()));
                }
            }
            let reaches = [vec![Reach::Running; polls], vec![Reach::Completed]].concat();
            let rejoined = caught_up(&stream[..cut.index(stream.len() + 1)], &rounds, &reaches);
            prop_assert_eq!(outline(&rejoined), outline(&caught_up(&stream, &[], &[])));
        }
    }

    #[test]
    fn a_call_that_was_never_announced_does_not_double_the_text_after_it() {
        let rounds = [round("", &["a"]), round("ok", &[])];
        let turn = caught_up(
            &[TurnEvent::Text("ok".into())],
            &rounds,
            &[Reach::Completed],
        );
        assert_eq!(outline(&turn), ["a", "ok"]);
    }

    #[test]
    fn the_stored_answer_replaces_a_stream_that_the_agent_restarted() {
        let seen = [TurnEvent::Text("Hel Hello".into())];
        let turn = caught_up(&seen, &[round("Hello", &[])], &[Reach::Completed]);
        assert_eq!(outline(&turn), ["Hello"]);
    }

    #[test]
    fn the_agents_interruption_notice_is_not_the_reply() {
        let rounds = [round("", &["a"]), round("Operation interrupted.", &[])];
        assert_eq!(outline(&caught_up(&[], &rounds, &[Reach::CutShort])), ["a"]);
    }

    #[test]
    fn a_stand_in_is_completed_rather_than_listed_again() {
        let seen = [TurnEvent::ToolStarted(call("unlisted-0"))];
        let turn = caught_up(&seen, &[round("", &["a"])], &[Reach::Completed]);
        assert_eq!(outline(&turn), ["unlisted-0"]);
    }
}
