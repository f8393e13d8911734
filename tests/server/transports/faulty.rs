//! An agent that hangs, sends garbage or never stops, on the socket and on runs. A fake plays it.

use axum::extract::ws::Message;
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::*;

const BOTH: [&str; 2] = ["gateway", "runs"];
/// Seconds of silence that the server puts up with.
const SHORT: &str = "2";
const LONG: &str = "600";

struct Scene {
    agent: LaterAgent,
    server: Server,
    is_socket: bool,
}

impl Scene {
    async fn new(transport: &str, patience: &str) -> Self {
        let agent = LaterAgent::start().await;
        let server = agent
            .server(transport, &[("GATEWAY_READ_TIMEOUT", patience)])
            .await;
        Self {
            agent,
            server,
            is_socket: transport == "gateway",
        }
    }

    fn submit(&self) -> &'static str {
        if self.is_socket {
            "prompt.submit"
        } else {
            "/v1/runs"
        }
    }

    /// Returns once the agent has the prompt.
    async fn send_in(&self, session: &str) -> (Turn, Events) {
        let before = self.agent.count(self.submit());
        self.agent.close_stream();
        let turn = self.server.send_in(session, "hi").await;
        let has_arrived = async || (self.agent.count(self.submit()) > before).then_some(());
        eventually("the prompt", has_arrived).await;
        let events = self.server.events(&turn).await;
        (turn, events)
    }

    async fn send(&self) -> (Turn, Events) {
        self.send_in(&self.server.new_session().await).await
    }

    /// One event, in the form of the transport in use.
    async fn emit(&self, (name, payload): (&str, Value), on_runs: Value) {
        match self.is_socket {
            true => self.agent.emit(name, payload),
            false => self.agent.stream("", on_runs).await,
        }
    }

    async fn say(&self, text: &str) {
        let on_runs = json!({ "event": "message.delta", "delta": text });
        self.emit(("message.delta", json!({ "text": text })), on_runs)
            .await;
    }

    async fn finish(&self, text: &str) {
        let on_socket = json!({ "status": "complete", "text": text });
        let on_runs = json!({ "event": "run.completed", "output": text });
        self.emit(("message.complete", on_socket), on_runs).await;
    }

    async fn assert_chat_goes_on(&self, turn: &Turn) {
        self.agent.hang_on(None);
        let is_back = async || {
            self.server.get("/api/connection").await["chat_works"]
                .as_bool()
                .filter(|works| *works)
        };
        eventually("the connection", is_back).await;
        let (_, mut events) = self.send_in(&turn.session).await;
        self.finish("Back.").await;
        events.until("done").await;
        assert_eq!(self.agent.count(self.submit()), 2);
    }
}

#[tokio::test]
async fn a_prompt_that_the_socket_never_answers_fails_and_is_not_repeated() {
    let scene = Scene::new("gateway", SHORT).await;
    scene.agent.hang_on(Some("prompt.submit"));
    let (turn, mut events) = scene.send().await;
    assert_eq!(events.until("apperror").await["type"], "interrupted");
    scene.assert_chat_goes_on(&turn).await;
}

#[tokio::test]
async fn silence_in_mid_reply_ends_the_turn_and_keeps_its_text() {
    join_all(BOTH.map(async |transport| {
        let scene = Scene::new(transport, SHORT).await;
        let (turn, mut events) = scene.send().await;
        scene.say("Partly.").await;
        events.until_text("Partly.").await;
        scene.agent.hang_on(Some(""));
        assert_eq!(events.until("apperror").await["type"], "interrupted");
        assert_eq!(
            scene.server.transcript(&turn.session).await[1],
            "assistant: Partly."
        );
        scene.assert_chat_goes_on(&turn).await;
    }))
    .await;
}

#[tokio::test]
async fn garbage_between_the_frames_and_in_the_store_costs_nothing() {
    let deep = "[".repeat(100_000);
    let garbage = [
        "",
        "<html>",
        "[1]",
        "null",
        r#"{"id":[],"method":7}"#,
        r#"{"method":"event","params":3}"#,
        &deep,
    ];
    for transport in BOTH {
        let scene = Scene::new(transport, LONG).await;
        let (turn, mut events) = scene.send().await;
        for copy in ["stored", &turn.session] {
            scene
                .agent
                .answers(&format!("/api/sessions/{copy}/messages"), json!("nonsense"));
        }
        scene.say("One ").await;
        for text in garbage {
            match scene.is_socket {
                true => scene.agent.send_raw(Message::text(text)),
                false => {
                    scene
                        .agent
                        .stream_raw(format!("{text}\ndata: {text}\n\n"))
                        .await
                }
            }
        }
        if scene.is_socket {
            scene.agent.send_raw(Message::binary(vec![0xff; 9]));
        }
        scene.say("two.").await;
        scene.finish("One two.").await;
        events.until("done").await;
        assert_eq!(names(&events.seen), ["token", "done"], "{transport}");
        assert_eq!(text_of(&events.seen), "One two.");
    }
}

#[tokio::test]
async fn a_huge_tool_result_is_cut_and_the_turn_goes_on() {
    // The socket's is one frame, over the 16 MiB at which its library would hang up by default.
    for (transport, length) in [("gateway", 17 << 20), ("runs", 1 << 20)] {
        let scene = Scene::new(transport, LONG).await;
        let (turn, mut events) = scene.send().await;
        let on_runs = json!({ "event": "tool.started", "tool": "terminal" });
        scene
            .emit(("tool.start", json!({ "name": "terminal" })), on_runs)
            .await;
        let output = "x".repeat(length);
        let on_runs = json!({ "event": "tool.completed", "tool": "terminal", "preview": output });
        scene
            .emit(
                (
                    "tool.complete",
                    json!({ "name": "terminal", "result": output }),
                ),
                on_runs,
            )
            .await;
        scene.finish("Done.").await;
        events.until("done").await;
        let rows = scene.server.transcript(&turn.session).await;
        assert!(
            rows[2].len() < 201_000 && rows[2].contains("characters left out"),
            "{transport}"
        );
        assert_eq!(rows[3], "assistant: Done.");
    }
}

#[tokio::test]
async fn a_reply_that_never_ends_is_stopped_and_keeps_its_start() {
    for (transport, stop) in [
        ("gateway", "session.interrupt"),
        ("runs", "/v1/runs/run_1/stop"),
    ] {
        let scene = Scene::new(transport, LONG).await;
        let (turn, mut events) = scene.send().await;
        scene.say("Begun. ").await;
        events.until_text("Begun.").await;
        scene.say(&"x".repeat(4 << 20)).await;
        assert!(text(&events.until("apperror").await["details"]).contains("too large"));
        assert_eq!(scene.agent.count(stop), 1);
        assert_eq!(
            scene.server.transcript(&turn.session).await[1],
            "assistant: Begun."
        );
        scene.assert_chat_goes_on(&turn).await;
    }
}

#[tokio::test]
async fn a_list_that_is_none_is_an_error_and_the_home_is_asked_for_once_a_connection() {
    let Scene { agent, server, .. } = Scene::new("gateway", LONG).await;
    agent.answers("/api/profiles/active", json!({ "current": "default" }));
    agent.answers("/api/cron/jobs", json!([]));
    for _ in 0..2 {
        assert_eq!(server.get("/api/crons").await["jobs"], json!([]));
    }
    let asked = agent.count("/api/profiles/active");
    for route in ["/api/cron/jobs", "/api/skills"] {
        agent.answers(route, json!("nonsense"));
    }
    for route in ["/api/crons", "/api/skills"] {
        assert_eq!(server.try_get(route).await.0, 502, "{route}");
    }
    assert_eq!(agent.count("/api/profiles/active"), asked);

    agent.send_raw(Message::Close(None));
    eventually("the question again", async || {
        server.try_get("/api/crons").await;
        (agent.count("/api/profiles/active") > asked).then_some(())
    })
    .await;
}
