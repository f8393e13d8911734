use std::path::PathBuf;

use reqwest::{Method, RequestBuilder};
use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Agent, Events, Process, eventually, http, unique};

/// A running server with its own home folder, which outlives restarts.
pub struct Server {
    pub process: Process,
    pub url: String,
    pub home: TempDir,
    args: Vec<&'static str>,
    env: Vec<(String, String)>,
}

#[derive(Debug, Clone)]
pub struct Turn {
    pub session: String,
    pub stream: String,
}

impl Server {
    /// On the shared agent.
    pub async fn new() -> Self {
        Self::on(Agent::shared(), &[]).await
    }

    /// On both ports of the shared agent. `transport` may be `auto`.
    pub async fn via(transport: &str) -> Self {
        Self::on_both(Agent::shared(), &[("TRANSPORT", transport)]).await
    }

    pub async fn on_both(agent: &Agent, settings: &[(&str, &str)]) -> Self {
        Self::on(
            agent,
            &[&[("DASHBOARD_URL", &*agent.dashboard.url)], settings].concat(),
        )
        .await
    }

    pub async fn on(agent: &Agent, settings: &[(&str, &str)]) -> Self {
        let connection = [
            ("GATEWAY_BASE_URL", &*agent.url),
            ("GATEWAY_API_KEY", &*agent.key),
        ];
        Self::without_agent(&[&connection, settings].concat()).await
    }

    /// `settings` are named without their `HERMES_WEBUI_` prefix.
    pub async fn without_agent(settings: &[(&str, &str)]) -> Self {
        let env = settings
            .iter()
            .map(|(name, value)| (format!("HERMES_WEBUI_{name}"), value.to_string()));
        Self::run(TempDir::new().unwrap(), vec!["serve"], env.collect()).await
    }

    pub async fn run(home: TempDir, args: Vec<&'static str>, env: Vec<(String, String)>) -> Self {
        let mut process = Process::spawn(home.path(), &args, &env);
        Self {
            url: process.url().await,
            process,
            home,
            args,
            env,
        }
    }

    pub async fn kill(&mut self) {
        self.process.signal(Signal::KILL).await;
    }

    /// Does not wait for it to be ready.
    pub fn spawn_again(&mut self) {
        self.process = Process::spawn(self.home.path(), &self.args, &self.env);
    }

    pub async fn start_again(&mut self) {
        self.spawn_again();
        self.url = self.process.url().await;
    }

    pub async fn crash_and_restart(&mut self) {
        self.kill().await;
        self.start_again().await;
    }

    /// Runs `doctor` with this server's settings. Returns whether it succeeded, and what it printed.
    pub async fn doctor(&self, flags: &[&str]) -> (bool, String) {
        self.run_beside(&[&["doctor"], flags].concat(), "").await
    }

    /// Starts again on a backup of its present state.
    pub async fn back_up_and_restore(&mut self) {
        let archive = self.home.path().join("backup").display().to_string();
        assert!(self.run_beside(&["backup", &archive], "").await.0);
        self.kill().await;
        let restore = ["restore", &archive, "--replace"];
        assert!(self.run_beside(&restore, "").await.0);
        self.start_again().await;
    }

    pub async fn run_beside(&self, args: &[&str], input: &str) -> (bool, String) {
        let mut command = Process::spawn_with_input(self.home.path(), args, &self.env, input);
        (command.exit().await.success(), command.log())
    }

    pub async fn change_transport(&mut self, transport: &str) {
        self.set("TRANSPORT", transport);
        self.crash_and_restart().await;
    }

    /// Applies at the next start.
    pub fn set(&mut self, setting: &str, value: &str) {
        self.env
            .push((format!("HERMES_WEBUI_{setting}"), value.to_owned()));
    }

    /// One with no prefix. It too applies at the next start.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.env.push((name.to_owned(), value.to_owned()));
    }

    pub fn workspace(&self) -> PathBuf {
        self.home.path().canonicalize().unwrap().join("workspace")
    }

    /// A folder, and the directive with which the model asks to delete it.
    pub fn doomed_folder(&self) -> (PathBuf, String) {
        let folder = self.workspace().join(unique());
        std::fs::create_dir(&folder).unwrap();
        let directive = super::terminal(&format!("rm -rf {}", folder.display()));
        (folder, directive)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.home.path().join(".hermes/webui/webui.db")).unwrap()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        http().request(method, format!("{}{path}", self.url))
    }

    pub async fn try_get(&self, path: &str) -> (u16, Value) {
        Self::answer(self.request(Method::GET, path)).await
    }

    pub async fn try_post(&self, path: &str, body: Value) -> (u16, Value) {
        Self::answer(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn answer(request: RequestBuilder) -> (u16, Value) {
        let response = request.send().await.unwrap();
        let (status, text) = (response.status().as_u16(), response.text().await.unwrap());
        (
            status,
            serde_json::from_str(&text).unwrap_or(Value::String(text)),
        )
    }

    pub async fn get(&self, path: &str) -> Value {
        let (status, body) = self.try_get(path).await;
        assert_eq!(status, 200, "{path}: {body}");
        body
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        let (status, body) = self.try_post(path, body).await;
        assert_eq!(status, 200, "{path}: {body}");
        body
    }

    pub async fn refuses(&self, path: &str, body: Value, status: u16, error: &str) {
        let (actual, answer) = self.try_post(path, body.clone()).await;
        assert_eq!(
            (actual, answer["error"].as_str()),
            (status, Some(error)),
            "{path} {body}"
        );
    }

    pub async fn refuses_get(&self, path: &str, status: u16, error: &str) {
        let (actual, answer) = self.try_get(path).await;
        assert_eq!(
            (actual, answer["error"].as_str()),
            (status, Some(error)),
            "{path}"
        );
    }

    /// A chat of prompts and replies in turn, made with no agent.
    pub async fn seed(&self, title: &str, texts: &[&str]) -> String {
        let roles = ["user", "assistant"].into_iter().cycle();
        let messages: Vec<_> = texts
            .iter()
            .zip(roles)
            .map(|(content, role)| json!({ "role": role, "content": content }))
            .collect();
        let answer = self
            .post(
                "/api/session/import",
                json!({ "title": title, "messages": messages }),
            )
            .await;
        super::text(&answer["session"]["session_id"]).to_owned()
    }

    pub async fn import_ends(&self) {
        eventually("the import", async || {
            self.get("/health")
                .await
                .get("import")
                .is_none()
                .then_some(())
        })
        .await;
    }

    pub async fn titles(&self, path: &str) -> Vec<String> {
        super::column(&self.get(path).await["sessions"], "title")
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    pub async fn stream(&self, path: &str) -> Events {
        Events::open(self.request(Method::GET, path)).await
    }

    pub async fn page(&self, path: &str) -> String {
        self.get(path).await.as_str().unwrap().to_owned()
    }

    pub async fn new_session(&self) -> String {
        let answer = self.post("/api/session/new", json!({})).await;
        answer["session"]["session_id"].as_str().unwrap().to_owned()
    }

    pub async fn session(&self, id: &str) -> Value {
        self.get(&format!("/api/session?session_id={id}")).await["session"].take()
    }

    /// Each stored message as `role: content`.
    pub async fn transcript(&self, id: &str) -> Vec<String> {
        let session = self.session(id).await;
        let line = |row: &Value| {
            format!(
                "{}: {}",
                row["role"].as_str().unwrap(),
                row["content"].as_str().unwrap().trim()
            )
        };
        session["messages"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect()
    }

    /// Starts a turn in a new chat.
    pub async fn send(&self, message: &str) -> Turn {
        self.send_in(&self.new_session().await, message).await
    }

    pub async fn send_in(&self, session: &str, message: &str) -> Turn {
        let answer = self
            .post(
                "/api/chat/start",
                json!({ "session_id": session, "message": message }),
            )
            .await;
        Turn {
            session: session.to_owned(),
            stream: answer["stream_id"].as_str().unwrap().to_owned(),
        }
    }

    /// Runs a whole turn, and returns the blocking route's answer.
    pub async fn chat(&self, session: &str, message: &str) -> Value {
        self.post(
            "/api/chat",
            json!({ "session_id": session, "message": message }),
        )
        .await
    }

    pub async fn events(&self, turn: &Turn) -> Events {
        Events::open(self.stream_request(turn, "")).await
    }

    pub async fn events_after(&self, turn: &Turn, last_id: &str) -> Events {
        Events::open(
            self.stream_request(turn, "")
                .header("last-event-id", last_id),
        )
        .await
    }

    pub fn stream_request(&self, turn: &Turn, query: &str) -> RequestBuilder {
        self.request(
            Method::GET,
            &format!("/api/chat/stream?stream_id={}{query}", turn.stream),
        )
    }

    pub async fn cancel(&self, turn: &Turn) -> Value {
        self.get(&format!("/api/chat/cancel?stream_id={}", turn.stream))
            .await
    }

    pub async fn pending(&self, turn: &Turn) -> Value {
        self.get(&format!(
            "/api/approval/pending?session_id={}",
            turn.session
        ))
        .await
    }

    pub async fn next_approval(&self, turn: &Turn) -> Value {
        eventually("an approval", async || {
            Some(self.pending(turn).await["pending"].take()).filter(Value::is_object)
        })
        .await
    }

    /// `kind` is `clarify` or `secret`.
    pub async fn next_question(&self, turn: &Turn, kind: &str) -> Value {
        let path = format!("/api/{kind}/pending?session_id={}", turn.session);
        eventually("a question", async || {
            Some(self.get(&path).await["pending"].take()).filter(Value::is_object)
        })
        .await
    }

    pub async fn command(&self, session: &str, command: &str) -> (u16, Value) {
        self.try_post(
            "/api/commands/exec",
            json!({ "session_id": session, "command": command }),
        )
        .await
    }

    /// The transcript, once it has `count` rows and no turn runs.
    pub async fn settled(&self, session: &str, count: usize) -> Vec<String> {
        eventually("the chat to settle", async || {
            let session = self.session(session).await;
            (session["is_streaming"] == false
                && session["message_count"].as_u64() >= Some(count as u64))
            .then_some(())
        })
        .await;
        self.transcript(session).await
    }

    pub async fn goal_ends(&self, session: &str) {
        eventually("the goal's end", async || {
            let state = self
                .post("/api/goal", json!({ "session_id": session }))
                .await;
            (state["goal"]["status"] == "done").then_some(())
        })
        .await;
    }

    pub async fn upload(&self, session: &str, name: &str, content: &[u8]) -> (u16, Value) {
        self.post_form(
            "/api/upload",
            &[("session_id", session)],
            &[(name, content)],
        )
        .await
    }

    pub async fn post_form(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        files: &[(&str, &[u8])],
    ) -> (u16, Value) {
        let part = |names: String, content: &[u8]| {
            [
                format!("--edge\r\nContent-Disposition: form-data; {names}\r\n\r\n").as_bytes(),
                content,
                b"\r\n",
            ]
            .concat()
        };
        let fields = fields
            .iter()
            .map(|(name, value)| part(format!("name=\"{name}\""), value.as_bytes()));
        let files = files
            .iter()
            .map(|(name, content)| part(format!("name=\"file\"; filename=\"{name}\""), content));
        let body: Vec<_> = fields
            .chain(files)
            .flatten()
            .chain(*b"--edge--\r\n")
            .collect();
        let request = self
            .request(Method::POST, path)
            .header("content-type", "multipart/form-data; boundary=edge");
        Self::answer(request.body(body)).await
    }

    pub async fn respond(&self, turn: &Turn, approval: &Value, choice: &str) -> Value {
        let body = json!({ "session_id": turn.session, "approval_id": approval["approval_id"], "choice": choice });
        self.post("/api/approval/respond", body).await
    }
}
