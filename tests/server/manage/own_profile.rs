//! A profile of one test's own on the shared agent, and a client that has chosen it.

use std::fs;
use std::path::PathBuf;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

pub struct Profile {
    pub server: Server,
    pub name: String,
    pub home: PathBuf,
}

impl Profile {
    pub async fn new() -> Self {
        let (agent, name) = (Agent::shared(), format!("own-{}", unique()));
        let home = agent.home.join("profiles").join(&name);
        fs::create_dir_all(home.join("memories")).unwrap();
        fs::copy(agent.home.join("config.yaml"), home.join("config.yaml")).unwrap();
        let server = Server::on_both(agent, &[]).await;
        Self { server, name, home }
    }

    pub async fn ask(&self, route: &str, body: Option<Value>) -> (u16, Value) {
        let path = format!("/api/{route}");
        let request = match body {
            Some(body) => self.server.request(Method::POST, &path).json(&body),
            None => self.server.request(Method::GET, &path),
        };
        Server::answer(request.header("cookie", self.cookie())).await
    }

    pub async fn get(&self, route: &str) -> Value {
        let (status, answer) = self.ask(route, None).await;
        assert_eq!(status, 200, "{answer}");
        answer
    }

    pub async fn post(&self, route: &str, body: Value, expected: u16) -> Value {
        let (status, answer) = self.ask(route, Some(body)).await;
        assert_eq!(status, expected, "{answer}");
        answer
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.home.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.home.join(path)).unwrap()
    }

    /// Returns once the turn that it begins has ended.
    pub async fn command(&self, chat: &Value, command: &str) {
        self.post(
            "commands/exec",
            json!({ "session_id": chat, "command": command }),
            200,
        )
        .await;
        let route = format!("session?session_id={}", text(chat));
        let has_ended = async || {
            self.get(&route).await["session"]["active_stream_id"]
                .is_null()
                .then_some(())
        };
        eventually("the reply", has_ended).await;
    }

    pub async fn page(&self, panel: &str) -> String {
        let request = self
            .server
            .request(Method::GET, &format!("/ui/manage/{panel}"));
        let response = request
            .header("cookie", self.cookie())
            .send()
            .await
            .unwrap();
        response.text().await.unwrap()
    }

    fn cookie(&self) -> String {
        format!("hermes_profile={}", self.name)
    }
}
