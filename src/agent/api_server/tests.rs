//! The three event streams, damaged and cut, as a run follows them.

use std::sync::{Arc, LazyLock};

use futures_util::{StreamExt, stream};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::run::{ApiRun, Context};
use super::transport::Position;
use super::wire::Frames;
use super::{ApiServer, completions, runs, sessions};
use crate::agent::Run;
use crate::agent::client::Client;
use crate::agent::conclusion::Baseline;
use crate::agent::tests::damage::{damage, written};
use crate::agent::tests::{absent_agent, assert_sound, block_on, cases, record};
use crate::model::TransportKind::{self, Completions, Runs, Sessions};
use crate::model::{Outcome, Turn};

static SERVER: LazyLock<Arc<ApiServer>> = LazyLock::new(|| {
    let config = absent_agent();
    let client = Client::new(&config).unwrap();
    Arc::new(ApiServer::new(client, &config, watch::Sender::new(())))
});

/// Each event as its name and its data.
fn well_formed(kind: TransportKind) -> Value {
    let usage = json!({ "input_tokens": 5, "output_tokens": 7 });
    match kind {
        Sessions => json!([
            ["assistant.delta", { "delta": "One 語" }],
            ["tool.started", { "tool_name": "terminal", "preview": "ls" }],
            ["tool.completed", { "tool_name": "terminal" }],
            ["assistant.delta", { "delta": "Two" }],
            ["assistant.completed", { "content": "Two" }],
            ["run.completed", { "messages": [{}], "usage": usage }],
            ["run.failed", { "error": "HTTP 429" }],
        ]),
        Completions => json!([
            ["", { "choices": [{ "delta": { "content": "One 語", "reasoning_content": "Hm." } }] }],
            ["hermes.tool.progress", { "tool": "terminal", "label": "ls", "status": "running" }],
            ["hermes.tool.progress", { "tool": "terminal", "status": "completed" }],
            ["", { "choices": [{ "delta": { "content": "Two" } }] }],
            ["", { "choices": [{ "finish_reason": "stop" }], "usage": usage }],
            ["", { "choices": [{ "finish_reason": "error" }], "error": { "message": "HTTP 429" } }],
        ]),
        _ => json!([
            ["", { "event": "message.delta", "delta": "One 語" }],
            ["", { "event": "tool.started", "tool": "terminal", "preview": "ls" }],
            ["", { "event": "approval.request", "command": "ls", "choices": ["once"], "timestamp": 1.5 }],
            ["", { "event": "tool.completed", "tool": "terminal", "duration": 0.5, "error": false, "preview": "a" }],
            ["", { "event": "message.interim", "text": "Two", "already_streamed": false }],
            ["", { "event": "run.completed", "output": "Two", "usage": usage }],
            ["", { "event": "run.failed", "error": "HTTP 429" }],
        ]),
    }
}

fn on_the_wire(events: &[Value]) -> Vec<u8> {
    let event = |event: &Value| {
        let name = event[0].as_str().unwrap_or_default();
        format!("event: {name}\ndata: {}\n\n", written(&event[1]))
    };
    events.iter().map(event).collect::<String>().into_bytes()
}

fn frames(kind: TransportKind, chunks: Vec<Vec<u8>>) -> Frames {
    let body = reqwest::Body::wrap_stream(stream::iter(chunks).map(Ok::<_, std::io::Error>));
    let events = SERVER.client.events(hyper::Response::new(body).into());
    match kind {
        Sessions => sessions::frames(events),
        Completions => completions::frames(events),
        _ => runs::frames(events),
    }
}

/// The turn, once it has ended or its stream has.
fn follow(kind: TransportKind, chunks: Vec<Vec<u8>>) -> Turn {
    let baseline = Baseline {
        copy_id: "copy".into(),
        after_row: 0,
        totals: Default::default(),
    };
    let position = Position {
        baseline,
        unstored: 0,
        model: None,
        is_confirmed: true,
        run_id: Some("run".into()),
    };
    let context = Context {
        server: SERVER.clone(),
        kind,
        prompt: "hi".into(),
        position,
    };
    block_on(async {
        let mut run = ApiRun::live(context, frames(kind, chunks));
        let mut turn = Turn::default();
        // Without its stream it polls, and then waits for the agent.
        while !turn.has_ended() && turn.waiting.is_none() {
            run.ready().await;
            let progress = run.advance(&turn).await;
            record(&mut turn, progress);
        }
        turn
    })
}

fn follow_run(events: Value) -> Turn {
    let events = events.as_array().unwrap().iter();
    let events = Vec::from_iter(events.map(|data| json!(["", data])));
    follow(Runs, vec![on_the_wire(&events)])
}

fn any_kind() -> impl Strategy<Value = TransportKind> {
    prop::sample::select(vec![Runs, Sessions, Completions])
}

proptest! {
    #![proptest_config(cases())]

    #[test]
    fn a_damaged_stream_leaves_a_sound_turn(kind in any_kind(), damage in damage(), cut: Option<Index>) {
        let mut bytes = on_the_wire(&damage.done_to(well_formed(kind)));
        let sent = bytes.len();
        bytes.truncate(cut.map_or(sent, |cut| cut.index(sent)));
        assert_sound(&follow(kind, vec![bytes]), sent);
    }

    #[test]
    fn a_stream_reads_the_same_in_chunks_of_any_size(kind in any_kind(), size in 1_usize..200) {
        let bytes = on_the_wire(well_formed(kind).as_array().unwrap());
        let turn = follow(kind, bytes.chunks(size).map(Vec::from).collect());
        prop_assert_eq!(Vec::from_iter(turn.reply.texts()), ["One 語", "Two"]);
        prop_assert_eq!((turn.reply.tools().count(), turn.reply.running_calls().count()), (1, 0));
        prop_assert_eq!(turn.reply.ending.unwrap().outcome, Outcome::Completed);
    }
}

#[test]
fn an_ending_with_odd_usage_or_half_a_character_still_ends_the_turn() {
    let turn = follow_run(
        json!([{ "event": "run.completed", "output": "a<half>", "usage": { "input_tokens": null } }]),
    );
    assert_eq!(Vec::from_iter(turn.reply.texts()), ["a\u{fffd}"]);
    assert_eq!(turn.reply.ending.unwrap().outcome, Outcome::Completed);
}

#[test]
fn huge_previews_and_durations_are_not_stored() {
    let started = json!({ "event": "tool.started", "tool": "terminal" });
    let ended = json!({
        "event": "tool.completed", "tool": "terminal", "duration": f64::MAX, "preview": "x".repeat(250_000),
    });
    let turn = follow_run(json!([started, ended, started, ended, { "event": "run.completed" }]));
    assert_sound(&turn, 500_000);
    assert_eq!(
        (
            turn.reply.tools().count(),
            turn.reply.running_calls().count()
        ),
        (2, 0)
    );
    assert_eq!(turn.reply.ending.unwrap().timing.in_tools, 0.0);
}

#[test]
fn a_line_without_an_end_breaks_the_stream_off() {
    let line = std::iter::repeat_n(vec![b'x'; 1 << 20], 17);
    let end = on_the_wire(&[json!(["", { "event": "run.completed" }])]);
    let chunks = [b"data: ".to_vec()]
        .into_iter()
        .chain(line)
        .chain([b"\n\n".to_vec(), end]);
    assert!(!follow(Runs, chunks.collect()).has_ended());
}
