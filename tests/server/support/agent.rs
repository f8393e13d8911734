use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{eventually, http};

/// The real agent, run by `tests/support/agent.js`, which also describes the model's directives.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Agent {
    pub url: String,
    pub key: String,
    pub home: PathBuf,
    pub program: PathBuf,
    pub dashboard: Dashboard,
    control_url: String,
    /// It stops when its standard input closes, so it also ends with the test process.
    #[serde(skip)]
    launcher: Option<Child>,
}

#[derive(Deserialize)]
pub struct Dashboard {
    pub url: String,
    pub token: String,
    pub username: String,
    pub password: String,
}

impl Agent {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Agent> =
            LazyLock::new(|| Agent::with(json!({ "dashboard": "token" })));
        &SHARED
    }

    /// An agent for one test, which may kill it or needs other settings.
    pub fn with(options: Value) -> Self {
        let mut launcher = Command::new("node")
            .arg(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/support/agent.js"
            ))
            .arg(options.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the tests need Node.js 20 or later");
        let mut line = String::new();
        BufReader::new(launcher.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let mut agent: Self = serde_json::from_str(&line).expect("the agent did not start");
        agent.launcher = Some(launcher);
        agent
    }

    pub async fn release(&self, hold: &str) {
        self.control("release", json!({ "name": hold })).await;
    }

    /// The messages of each request to the model that holds `word`.
    pub async fn model_requests(&self, word: &str) -> Vec<Vec<Value>> {
        serde_json::from_value(
            self.control("requests", json!({ "containing": word }))
                .await,
        )
        .unwrap()
    }

    /// The earlier messages that the model was given with the prompt `word`.
    pub async fn history_before(&self, word: &str) -> Vec<String> {
        let messages = self.model_requests(word).await.remove(0);
        let earlier = messages[1..messages.len() - 1].iter();
        earlier
            .map(|message| message["content"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Everything that the model was given with the last request that holds `word`.
    pub async fn last_request(&self, word: &str) -> String {
        json!(
            self.model_requests(word)
                .await
                .pop()
                .expect("the model was asked")
        )
        .to_string()
    }

    /// That request without its messages.
    pub async fn last_settings(&self, word: &str) -> Value {
        let mut all = self
            .control("settings", json!({ "containing": word }))
            .await;
        all.as_array_mut()
            .unwrap()
            .pop()
            .expect("the model was asked")
    }

    pub async fn start_dashboard(&self) {
        self.control("start-dashboard", json!({})).await;
    }

    pub async fn kill_dashboard(&self) {
        self.control("kill-dashboard", json!({})).await;
    }

    pub async fn start(&self) {
        self.control("start", json!({})).await;
    }

    pub async fn start_without_api(&self) {
        self.control("start", json!({ "withApi": false })).await;
    }

    pub async fn kill(&self) {
        self.control("kill", json!({})).await;
    }

    pub async fn run_due_jobs(&self) {
        assert_eq!(self.control("run-due-jobs", json!({})).await, true);
    }

    /// The agent's own rows for a chat.
    pub async fn rows(&self, session: &str) -> Vec<Value> {
        let request = http().get(format!("{}/api/sessions/{session}/messages", self.url));
        let answer: Value = request
            .bearer_auth(&self.key)
            .send()
            .await
            .unwrap()
            .json()
            .await
            .unwrap();
        answer["data"].as_array().cloned().unwrap_or_default()
    }

    pub async fn has_stored(&self, session: &str, count: usize) {
        eventually("the agent's rows", async || {
            (self.rows(session).await.len() >= count).then_some(())
        })
        .await;
    }

    async fn control(&self, action: &str, body: Value) -> Value {
        let request = http()
            .post(format!("{}/{action}", self.control_url))
            .json(&body);
        request.send().await.unwrap().json().await.unwrap()
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        if let Some(mut launcher) = self.launcher.take() {
            launcher.wait().unwrap();
        }
    }
}
