//! The socket's events and requests, damaged and cut, as a run follows them.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};

use super::Gateway;
use super::run::GatewayRun;
use super::socket::Socket;
use super::transport::Position;
use crate::agent::conclusion::Baseline;
use crate::agent::tests::damage::{cut, damage, written};
use crate::agent::tests::{absent_agent, assert_sound, block_on, cases, record};
use crate::agent::{AgentError, Prompt, Run};
use crate::model::{DEFAULT_PROFILE, Outcome, SessionId, Turn};

fn event(name: &str, payload: Value) -> Value {
    json!({ "method": "event", "params": { "type": name, "session_id": "live", "payload": payload } })
}

fn request(id: &str, method: &str, mut params: Value) -> Value {
    params["session_id"] = json!("live");
    json!({ "id": id, "method": method, "params": params })
}

fn well_formed() -> Value {
    let approval = json!({ "command": "ls", "description": "risky", "choices": ["once", "deny"] });
    let question =
        json!({ "qid": "q", "question": "Which?", "choices": ["a"], "multi_select": true });
    let ended = json!({
        "tool_id": "a", "name": "terminal", "args": {}, "result": { "output": "a" }, "duration_s": 0.5,
    });
    let usage = json!({ "context_used": 5, "context_max": 9, "model": "m" });
    json!([
        event("message.start", json!({})),
        event("reasoning.delta", json!({ "text": "Hm." })),
        event("message.delta", json!({ "text": "One 語" })),
        event("tool.start", json!({ "tool_id": "a", "name": "terminal", "context": "ls" })),
        event("approval.request", approval.clone()),
        event("sudo.request", json!({ "request_id": "s" })),
        event("sudo.expire", json!({ "request_id": "s" })),
        event("secret.request", json!({ "request_id": "t", "env_var": "KEY", "prompt": "Key?" })),
        event("tool.complete", ended),
        request("r1", "approval", approval),
        request("r2", "clarify", json!({ "questions": [question] })),
        event("request.cancel", json!({ "id": "r1" })),
        event("subagent.tool", json!({ "subagent_id": "b", "goal": "Count", "tool_count": 1 })),
        event("status.update", json!({ "kind": "compacting" })),
        { "id": 1, "error": { "code": 4000, "message": "no" } },
        event("message.delta", json!({ "text": "Two" })),
        event("message.complete", json!({ "status": "complete", "text": "Two", "usage": usage })),
        event("error", json!({ "message": "HTTP 429" })),
    ])
}

/// Its calls wait in the queue for as long as the receiver is kept, and fail at once after that.
fn socket(timeout: Duration) -> (Arc<Socket>, mpsc::Receiver<String>) {
    Socket::new(timeout, mpsc::channel(1).0)
}

fn prompt() -> Prompt {
    Prompt {
        session_id: SessionId::random(),
        profile: DEFAULT_PROFILE.into(),
        personality: None,
        text: "hi".into(),
        files: Vec::new(),
        history: Vec::new(),
        recall: Vec::new(),
        is_mirror: false,
        copies: Vec::new(),
        ancestor: None,
        workspace: "/".into(),
        model: None,
        provider: None,
        effort: None,
    }
}

/// The turn, once it has ended or every frame is read.
fn follow(frames: &[String]) -> Turn {
    block_on(async {
        let gateway = Arc::new(Gateway::new(&absent_agent(), watch::Sender::new(())).unwrap());
        let ((socket, _), prompt) = (socket(Duration::from_secs(60)), prompt());
        let created = json!({ "session_id": "live" });
        let held = gateway.hold(
            &prompt.session_id,
            socket.clone(),
            DEFAULT_PROFILE,
            "copy".into(),
            &created,
        );
        let session = held.await.unwrap();
        let mailbox = session.mailbox.clone();
        let baseline = Baseline {
            copy_id: "copy".into(),
            after_row: 0,
            totals: Default::default(),
        };
        let mut run = GatewayRun::new(
            gateway,
            &prompt,
            Position {
                baseline,
                seed_rows: 0,
                is_out_of_step: false,
            },
        );
        run.follow(session, 0, false).await;

        frames.iter().for_each(|frame| socket.receive(frame));
        let mut turn = Turn::default();
        while !turn.has_ended() && !mailbox.unread().is_empty() {
            let progress = run.advance(&turn).await;
            record(&mut turn, progress);
        }
        turn
    })
}

fn follow_whole(frames: Value) -> Turn {
    follow(&Vec::from_iter(
        frames.as_array().unwrap().iter().map(written),
    ))
}

proptest! {
    #![proptest_config(cases())]

    #[test]
    fn damaged_frames_leave_a_sound_turn(damage in damage(), cut_short: Option<(Index, Index)>) {
        let mut frames = Vec::from_iter(damage.done_to(well_formed()).iter().map(written));
        let sent = frames.iter().map(String::len).sum();
        if let Some((which, at)) = cut_short {
            let frame = which.get_mut(&mut frames);
            *frame = cut(frame, &at).to_owned();
        }
        let turn = follow(&frames);
        assert_sound(&turn, sent);
        prop_assert!(turn.questions.iter().all(|question| !question.parts.is_empty()));
    }
}

#[test]
fn the_frames_that_are_damaged_start_as_a_whole_turn() {
    let turn = follow_whole(well_formed());
    assert_eq!(Vec::from_iter(turn.reply.texts()), ["One 語", "Two"]);
    assert_eq!(turn.questions[0].text(), "Which?");
    assert_eq!(turn.reply.ending.unwrap().outcome, Outcome::Completed);
}

#[test]
fn a_tool_ends_although_its_result_holds_nan_and_its_id_is_null() {
    let turn = follow_whole(json!([
        event("tool.start", json!({ "name": "mean" })),
        event(
            "tool.complete",
            json!({ "tool_id": null, "name": "mean", "result": { "mean": "<nan>" } })
        ),
    ]));
    let result = turn.reply.tools().next().unwrap().result.as_ref();
    assert_eq!(result.unwrap().output, r#"{"mean":null}"#);
}

#[test]
fn a_request_with_an_id_that_the_journal_could_not_read_back_is_refused() {
    let turn = follow_whole(json!([request("<deep>", "sudo", json!({}))]));
    assert_eq!(turn.questions, []);
}

#[test]
fn events_for_sessions_that_nobody_holds_give_way() {
    let (socket, _) = socket(Duration::ZERO);
    let held = socket.mailbox("held");
    let names = (0..1_000).map(|number| number.to_string());
    for session in names.chain(["held".to_owned()]) {
        let mut frame = event("message.start", json!({}));
        frame["params"]["session_id"] = json!(session);
        socket.receive(&frame.to_string());
    }
    assert_eq!(held.unread().iter().count(), 1);
    assert_eq!(socket.mailbox("999").unread().iter().count(), 1);
    assert_eq!(socket.mailbox("0").unread().iter().count(), 0);
}

#[test]
fn large_events_close_the_socket_only_if_they_pile_up() {
    let (socket, _) = socket(Duration::ZERO);
    let large = event("message.delta", json!({ "text": "x".repeat(15 << 20) })).to_string();
    let send_to = |session| socket.receive(&large.replacen("live", session, 1));
    let sessions = ["a", "b", "c"];
    // This reader keeps up, though its mailbox is never empty.
    send_to("a");
    for _ in 0..9 {
        send_to("a");
        socket.mailbox("a").unread().pop_front();
    }
    socket.forget("a");
    for session in sessions.repeat(3) {
        assert!(!socket.closed.is_cancelled());
        send_to(session);
    }
    assert!(socket.closed.is_cancelled());
}

#[tokio::test]
async fn calls_give_up_on_a_line_that_takes_nothing_more() {
    let (socket, _never_sent) = socket(Duration::from_millis(1));
    let calls = join_all((0..100).map(|_| socket.call("session.active_list", json!({}))));
    let answers = tokio::time::timeout(Duration::from_secs(90), calls).await;
    assert!(
        answers
            .unwrap()
            .iter()
            .all(|answer| matches!(answer, Err(AgentError::Unclear(_))))
    );
}
