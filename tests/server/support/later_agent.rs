use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::{Value, json};
use tokio::sync::{broadcast, mpsc};
use tokio_util::task::AbortOnDropHandle;

use super::{Server, eventually};

/// The keys that a later agent accepts in the calls that we make.
const KEYS: [(&str, &[&str]); 6] = [
    ("client.capabilities", &["server_requests"]),
    ("session.active_list", &[]),
    (
        "session.create",
        &[
            "source",
            "cwd",
            "model",
            "profile",
            "title",
            "messages",
            "parent_session_id",
            "provider",
            "reasoning_effort",
        ],
    ),
    ("session.resume", &["session_id", "profile"]),
    ("session.interrupt", &["session_id"]),
    ("prompt.submit", &["session_id", "text"]),
];

/// Both ports of an agent later than 0.19.0, which is not on PyPI, or of a faulty one. The test plays its part.
pub struct LaterAgent {
    pub url: String,
    shared: Arc<Shared>,
    _task: AbortOnDropHandle<std::io::Result<()>>,
}

struct Shared {
    /// Each frame, and each request that is not a GET.
    received: Mutex<Vec<Value>>,
    /// By path or method.
    answers: Mutex<HashMap<String, Value>>,
    /// The path of each GET.
    reads: Mutex<Vec<String>>,
    /// Paths and methods that start with this are taken, and never answered.
    unanswered: Mutex<Option<&'static str>>,
    frames: broadcast::Sender<Message>,
    stream: Mutex<Option<mpsc::UnboundedSender<String>>>,
}

impl LaterAgent {
    pub async fn start() -> Self {
        let features = [
            "run_submission",
            "run_events_sse",
            "session_chat_streaming",
            "chat_completions_streaming",
            "model_options",
            "run_steer",
            "runs_idempotency",
            "reasoning_streaming",
        ];
        let answers = json!({
            "/api/status": { "version": "0.25.0", "auth_required": false },
            "/health/detailed": { "platform": "hermes-agent", "version": "0.25.0" },
            "/v1/capabilities": { "features": Value::from_iter(features.map(|name| (name, true))) },
            "/v1/runs": { "run_id": "run_1" },
            "/api/sessions": {},
            "client.capabilities": {},
            "session.active_list": { "sessions": [{ "id": "live", "session_key": "stored", "status": "working" }] },
            "prompt.submit": { "status": "streaming" },
        });
        let shared = Arc::new(Shared {
            received: Mutex::default(),
            answers: Mutex::new(serde_json::from_value(answers).unwrap()),
            reads: Mutex::default(),
            unanswered: Mutex::default(),
            frames: broadcast::Sender::new(64),
            stream: Mutex::default(),
        });
        let upgrade = async |State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade| {
            upgrade.on_upgrade(|socket| talk(socket, shared))
        };
        let routes = axum::Router::new()
            .route("/api/ws", get(upgrade))
            .fallback(serve)
            .with_state(shared.clone());
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            shared,
            _task: AbortOnDropHandle::new(tokio::spawn(
                axum::serve(listener, routes).into_future(),
            )),
        }
    }

    /// A server that reaches it on both ports, over `transport`.
    pub async fn server(&self, transport: &str, more: &[(&str, &str)]) -> Server {
        let settings = [
            ("GATEWAY_BASE_URL", &*self.url),
            ("DASHBOARD_URL", &self.url),
            ("DASHBOARD_TOKEN", "token"),
            ("TRANSPORT", transport),
        ];
        Server::without_agent(&[&settings, more].concat()).await
    }

    pub fn answers(&self, path_or_method: &str, answer: Value) {
        self.shared
            .answers
            .lock()
            .unwrap()
            .insert(path_or_method.to_owned(), answer);
    }

    /// Waits for the frame or request whose `field` is `value`.
    pub async fn received(&self, field: &str, value: &str) -> Value {
        eventually(value, async || self.find(field, value)).await
    }

    pub fn find(&self, field: &str, value: &str) -> Option<Value> {
        self.shared
            .received
            .lock()
            .unwrap()
            .iter()
            .find(|frame| frame[field] == value)
            .cloned()
    }

    /// How often this path or method was asked for.
    pub fn count(&self, name: &str) -> usize {
        let (reads, received) = (
            self.shared.reads.lock().unwrap(),
            self.shared.received.lock().unwrap(),
        );
        let others = received
            .iter()
            .filter(|frame| frame["method"] == name || frame["path"] == name);
        reads.iter().filter(|path| *path == name).count() + others.count()
    }

    /// From now on it answers no path or method that starts with `prefix`. With `None` it answers all again.
    pub fn hang_on(&self, prefix: Option<&'static str>) {
        *self.shared.unanswered.lock().unwrap() = prefix;
    }

    pub fn send(&self, frame: Value) {
        self.send_raw(Message::text(frame.to_string()));
    }

    pub fn send_raw(&self, message: Message) {
        self.shared.frames.send(message).unwrap();
    }

    pub fn emit(&self, name: &str, payload: Value) {
        let params = json!({ "type": name, "session_id": "live", "seq": 1, "payload": payload });
        self.send(json!({ "jsonrpc": "2.0", "method": "event", "params": params }));
    }

    /// Writes to the open event stream. An empty name leaves the event unnamed.
    pub async fn stream(&self, name: &str, data: Value) {
        let name = match name {
            "" => String::new(),
            name => format!("event: {name}\n"),
        };
        self.stream_raw(format!("{name}data: {data}\n\n")).await;
    }

    pub async fn stream_raw(&self, text: String) {
        let open = async || {
            let stream = self.shared.stream.lock().unwrap().clone();
            stream.filter(|stream| !stream.is_closed())
        };
        eventually("a stream", open).await.send(text).unwrap();
    }

    pub fn close_stream(&self) {
        self.shared.stream.lock().unwrap().take();
    }
}

impl Shared {
    fn hangs_on(&self, name: &str) -> bool {
        let prefix = *self.unanswered.lock().unwrap();
        prefix.is_some_and(|prefix| name.starts_with(prefix))
    }
}

async fn talk(mut socket: WebSocket, shared: Arc<Shared>) {
    let mut frames = shared.frames.subscribe();
    loop {
        let outgoing = tokio::select! {
            biased;
            Ok(frame) = frames.recv() => frame,
            incoming = socket.recv() => {
                let Some(Ok(Message::Text(text))) = incoming else { return };
                let frame: Value = serde_json::from_str(&text).unwrap();
                shared.received.lock().unwrap().push(frame.clone());
                let Some(method) = frame["method"].as_str().filter(|it| !shared.hangs_on(it)) else { continue };
                let (kind, body) = reply(&shared, method, &frame["params"]);
                Message::text(json!({ "jsonrpc": "2.0", "id": frame["id"], kind: body }).to_string())
            }
        };
        if socket.send(outgoing).await.is_err() {
            return;
        }
    }
}

fn reply(shared: &Shared, method: &str, params: &Value) -> (&'static str, Value) {
    let Some((_, keys)) = KEYS.iter().find(|(name, _)| *name == method) else {
        return (
            "error",
            json!({ "code": -32601, "message": "unknown method" }),
        );
    };
    if params
        .as_object()
        .unwrap()
        .keys()
        .any(|key| !keys.contains(&key.as_str()))
    {
        return ("error", json!({ "code": 4000, "message": "unknown key" }));
    }
    let created = json!({ "session_id": "live", "stored_session_id": "stored", "info": { "cwd": params["cwd"] } });
    (
        "result",
        shared
            .answers
            .lock()
            .unwrap()
            .get(method)
            .cloned()
            .unwrap_or(created),
    )
}

async fn serve(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path();
    if method != Method::GET {
        let key = headers
            .get("idempotency-key")
            .map(|key| key.to_str().unwrap());
        let request = json!({ "path": path, "key": key, "body": serde_json::from_slice::<Value>(&body).ok() });
        shared.received.lock().unwrap().push(request);
    } else {
        shared.reads.lock().unwrap().push(path.to_owned());
    }
    if shared.hangs_on(path) {
        return std::future::pending().await;
    }
    if ["/events", "/chat/stream", "/chat/completions"]
        .iter()
        .any(|end| path.ends_with(end))
    {
        let (sender, mut lines) = mpsc::unbounded_channel();
        *shared.stream.lock().unwrap() = Some(sender);
        let body = futures_util::stream::poll_fn(move |cx| {
            lines
                .poll_recv(cx)
                .map(|line| line.map(Ok::<_, std::io::Error>))
        });
        return Body::from_stream(body).into_response();
    }
    match shared.answers.lock().unwrap().get(path) {
        Some(answer) => Json(answer.clone()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
