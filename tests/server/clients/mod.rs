//! The requests of each third-party client, in its order and with the login on. No real device is involved.

mod android;
mod desktop;
mod hermex;
mod platforms;

use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};

use crate::support::*;

const PASSWORD: &str = "correct horse";
const LOGIN: [(&str, &str); 1] = [("PASSWORD", PASSWORD)];

/// Native code: it replays its cookies, and sends neither an origin nor a CSRF token.
struct Native {
    server: Server,
    caller: Caller,
}

impl Native {
    async fn signed_in(server: Server) -> Self {
        let caller = Caller::with_password(&server, PASSWORD).await;
        Self { server, caller }
    }

    async fn on_shared_agent() -> Self {
        Self::signed_in(Server::on_both(Agent::shared(), &LOGIN).await).await
    }

    async fn without_agent() -> Self {
        Self::signed_in(Server::without_agent(&LOGIN).await).await
    }

    fn request(&self, path: &str) -> RequestBuilder {
        self.caller.request(&self.server, Method::GET, path)
    }

    async fn try_get(&self, path: &str) -> (u16, Value) {
        self.caller.get(&self.server, path).await
    }

    async fn try_post(&self, path: &str, body: Value) -> (u16, Value) {
        self.caller.post(&self.server, path, body).await
    }

    async fn get(&self, path: &str) -> Value {
        let (status, answer) = self.try_get(path).await;
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.try_post(path, body).await;
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    async fn stream(&self, path: &str) -> Events {
        Events::open(self.request(path)).await
    }

    async fn new_chat(&self) -> String {
        let made = self.post("/api/session/new", json!({})).await;
        text(&made["session"]["session_id"]).to_owned()
    }

    /// A chat of one prompt, made with no agent.
    async fn seed(&self, prompt: &str) -> String {
        let chat = json!({ "messages": [{ "role": "user", "content": prompt }] });
        text(&self.post("/api/session/import", chat).await["session"]["session_id"]).to_owned()
    }

    /// Returns the stream's id.
    async fn send(&self, chat: &str, message: &str) -> String {
        let body = json!({ "session_id": chat, "message": message });
        text(&self.post("/api/chat/start", body).await["stream_id"]).to_owned()
    }
}

/// Reads an event stream up to its first comment, and returns that.
async fn first_comment(mut response: Response) -> String {
    for (name, value) in [
        ("content-type", "text/event-stream; charset=utf-8"),
        ("cache-control", "no-cache"),
        ("x-accel-buffering", "no"),
    ] {
        assert_eq!(response.headers()[name], value);
    }
    let mut read = String::new();
    loop {
        let chunk = tokio::time::timeout(PATIENCE, response.chunk()).await;
        read += &String::from_utf8_lossy(&chunk.unwrap().unwrap().unwrap());
        if let Some(comment) = read.lines().find(|line| line.starts_with(':')) {
            return comment.to_owned();
        }
    }
}
