//! One connection: calls out, answers back, and each session's events in a mailbox of its own.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Upgraded;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_util::sync::CancellationToken;

use super::events::{Aside, Event, Mark, string};
use super::mailbox::Mailbox;
use crate::agent::AgentError;
use crate::agent::json::parse;
use crate::agent::key_mask::KeyMask;
use crate::agent::manage::home::OwnHome;
use crate::model::{QuestionKind, locked, text};

pub const NO_SUCH_METHOD: i64 = -32601;
const NO_SUCH_STORED_SESSION: i64 = 4007;
const OUTGOING_QUEUE: usize = 64;
/// A reader this far behind catches up from the agent's store instead, on a new connection.
const MAX_UNREAD_EVENTS: usize = 200_000;
/// Likewise, for all mailboxes together.
const MAX_BACKLOG_BYTES: usize = 2 * MAX_RECEIVED_BYTES;
/// Events for a session that nobody holds are kept for this many, in case one is about to be held.
const MAX_STRAY_SESSIONS: usize = 32;
const MAX_LOADING_SKILLS: usize = 64;
/// The agent does not split a message into frames, and a resumed session's holds its whole history.
const MAX_RECEIVED_BYTES: usize = 64 << 20;
/// The agent closes the socket on a larger frame.
const MAX_FRAME_BYTES: usize = 16 << 20;

type Answer = Result<Value, AgentError>;

pub struct Socket {
    outgoing: mpsc::Sender<String>,
    calls: Mutex<HashMap<u64, oneshot::Sender<Answer>>>,
    next_id: AtomicU64,
    /// By live id, oldest first.
    mailboxes: Mutex<Vec<(String, Arc<Mailbox>)>>,
    /// A permit for each byte that the mailboxes may still take.
    room: Arc<Semaphore>,
    /// The sessions that are loading a skill, which is when a secret is asked for. Latest last.
    loading_skills: Mutex<Vec<String>>,
    asides: mpsc::Sender<Aside>,
    timeout: Duration,
    /// The agent is a later one, which asks its questions as requests and refuses unknown keys.
    is_later: AtomicBool,
    /// A dashboard that starts in another home also drops the socket.
    pub home: Arc<OwnHome>,
    pub closed: CancellationToken,
}

impl Socket {
    /// Also returns the frames that it will send, which [`Socket::carry`] takes.
    pub fn new(
        timeout: Duration,
        asides: mpsc::Sender<Aside>,
    ) -> (Arc<Self>, mpsc::Receiver<String>) {
        let (outgoing, unsent) = mpsc::channel(OUTGOING_QUEUE);
        let socket = Arc::new(Self {
            outgoing,
            calls: Mutex::default(),
            next_id: AtomicU64::new(1),
            mailboxes: Mutex::default(),
            room: Arc::new(Semaphore::new(MAX_BACKLOG_BYTES)),
            loading_skills: Mutex::default(),
            asides,
            timeout,
            is_later: AtomicBool::new(false),
            home: Arc::default(),
            closed: CancellationToken::new(),
        });
        (socket, unsent)
    }

    /// A later agent fails every question unless it is told that we can take requests.
    pub async fn introduce(&self) -> Result<(), AgentError> {
        match self
            .call("client.capabilities", json!({ "server_requests": true }))
            .await
        {
            Ok(_) => self.is_later.store(true, Ordering::Relaxed),
            Err(AgentError::Rpc {
                code: NO_SUCH_METHOD,
                ..
            }) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn is_later(&self) -> bool {
        self.is_later.load(Ordering::Relaxed)
    }

    pub async fn call(&self, method: &str, params: Value) -> Answer {
        self.call_within(self.timeout, method, params).await
    }

    pub async fn call_within(&self, patience: Duration, method: &str, params: Value) -> Answer {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let (reply, answer) = oneshot::channel();
        {
            let mut calls = locked(&self.calls);
            calls.retain(|_, caller| !caller.is_closed());
            calls.insert(id, reply);
        }
        let unclear = |cause: &str| Err(AgentError::Unclear(format!("{cause} during {method}")));
        // On a line that takes nothing more, the sending waits too.
        let exchange = async {
            self.send(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }))
                .await?;
            answer
                .await
                .unwrap_or_else(|_| unclear("the socket closed"))
        };
        tokio::select! {
            biased;
            answer = exchange => answer,
            () = self.closed.cancelled() => unclear("the socket closed"),
            () = tokio::time::sleep(patience) => unclear("the agent fell silent"),
        }
    }

    /// Answers one of a later agent's requests.
    pub async fn respond(&self, id: &Value, result: Value) -> Result<(), AgentError> {
        self.send(json!({ "jsonrpc": "2.0", "id": id, "result": result }))
            .await
    }

    /// Events can arrive before the answer that names their session, so either may make the mailbox.
    pub fn mailbox(&self, live_id: &str) -> Arc<Mailbox> {
        let mut mailboxes = locked(&self.mailboxes);
        if let Some((_, known)) = mailboxes.iter().find(|(id, _)| id == live_id) {
            return known.clone();
        }
        let is_stray = |(_, mailbox): &(String, Arc<Mailbox>)| Arc::strong_count(mailbox) == 1;
        if mailboxes.iter().filter(|entry| is_stray(entry)).count() >= MAX_STRAY_SESSIONS
            && let Some(oldest) = mailboxes.iter().position(is_stray)
        {
            mailboxes.remove(oldest);
        }
        let mailbox = Arc::<Mailbox>::default();
        mailboxes.push((live_id.to_owned(), mailbox.clone()));
        mailbox
    }

    pub fn forget(&self, live_id: &str) {
        locked(&self.mailboxes).retain(|(id, _)| id != live_id);
    }

    pub fn tell(&self, aside: Aside) {
        let _ = self.asides.try_send(aside);
    }

    async fn send(&self, frame: Value) -> Result<(), AgentError> {
        let frame = frame.to_string();
        if frame.len() > MAX_FRAME_BYTES {
            return Err(AgentError::Rejected {
                status: 413,
                message: "the frame is over 16 MiB".into(),
            });
        }
        self.outgoing.send(frame).await.map_err(|_| closed())
    }

    /// Ends with the connection.
    pub async fn carry(&self, stream: Upgraded, mut unsent: mpsc::Receiver<String>, mask: KeyMask) {
        let _closes = self.closed.clone().drop_guard();
        let limits = WebSocketConfig::default()
            .max_frame_size(Some(MAX_RECEIVED_BYTES))
            .max_message_size(Some(MAX_RECEIVED_BYTES));
        let (mut sink, mut frames) =
            WebSocketStream::from_raw_socket(stream, Role::Client, Some(limits))
                .await
                .split();
        let writing = async {
            while let Some(frame) = unsent.recv().await
                && sink.send(Message::text(frame)).await.is_ok()
            {}
        };
        let reading = async {
            while let Some(Ok(frame)) = frames.next().await {
                if let Message::Text(text) = frame {
                    self.receive(&mask.apply(text.as_str().to_owned()));
                }
            }
        };
        tokio::select! {
            () = writing => {}
            () = reading => {}
            () = self.closed.cancelled() => {}
        }
    }

    pub fn receive(&self, text: &str) {
        match parse(text) {
            Ok(frame) => self.route(frame, text.len()),
            Err(error) => tracing::info!("skipped a frame of the agent's socket: {error}"),
        }
    }

    fn route(&self, mut frame: Value, bytes: usize) {
        let params = &frame["params"];
        let session = params["session_id"].as_str().unwrap_or_default();
        match frame["method"].as_str() {
            Some("event") => {
                let (name, payload) = (
                    params["type"].as_str().unwrap_or_default(),
                    &params["payload"],
                );
                if let Some(event) = Event::from_event(name, payload) {
                    self.post(session, event, bytes);
                } else if let Some(aside) = Aside::from_event(session, name, payload) {
                    self.tell(aside);
                }
            }
            Some(_) if frame["id"].is_null() => {}
            Some(_) => match Event::from_request(&frame) {
                Some(event) => self.post(session, event, bytes),
                None => {
                    let error = json!({ "code": NO_SUCH_METHOD, "message": "method not found" });
                    let _ = self.outgoing.try_send(
                        json!({ "jsonrpc": "2.0", "id": frame["id"], "error": error }).to_string(),
                    );
                }
            },
            None => {
                if let Some(caller) = frame["id"]
                    .as_u64()
                    .and_then(|id| locked(&self.calls).remove(&id))
                {
                    let _ = caller.send(answer(&mut frame));
                }
            }
        }
    }

    /// 0.19.0 sends a request for a secret to whichever session began a turn last.
    fn addressee(&self, named: &str, event: &Event) -> String {
        let mut loading = locked(&self.loading_skills);
        match event {
            Event::ToolStart { name, .. } if name == "skill_view" => {
                if loading.len() == MAX_LOADING_SKILLS {
                    loading.remove(0);
                }
                loading.push(named.to_owned());
            }
            Event::ToolEnd(_) | Event::End(_) => loading.retain(|session| session != named),
            Event::Question(QuestionKind::Secret, _, Mark::Prompt(_))
                if !loading.iter().any(|session| session == named) =>
            {
                return loading.last().map_or(named, String::as_str).to_owned();
            }
            _ => {}
        }
        named.to_owned()
    }

    fn post(&self, session: &str, event: Event, frame_bytes: usize) {
        if session.is_empty() {
            return;
        }
        let (mailbox, is_start) = (
            self.mailbox(&self.addressee(session, &event)),
            matches!(event, Event::Start),
        );
        let bytes = u32::try_from(frame_bytes).unwrap_or(u32::MAX);
        let room = self.room.clone().try_acquire_many_owned(bytes).ok();
        let is_full = room.is_none();
        if mailbox.put(event, room) > MAX_UNREAD_EVENTS || is_full {
            self.closed.cancel();
        }
        if is_start {
            self.tell(Aside::Stirred);
        }
    }
}

pub fn closed() -> AgentError {
    AgentError::Unreachable {
        refused: false,
        cause: "the agent's socket is closed".into(),
    }
}

fn answer(frame: &mut Value) -> Answer {
    let error = &frame["error"];
    match error["code"].as_i64() {
        _ if error.is_null() => Ok(frame["result"].take()),
        Some(NO_SUCH_STORED_SESSION) => Err(AgentError::NotFound),
        code => Err(AgentError::Rpc {
            code: code.unwrap_or(0),
            message: text::one_line(&string(&error["message"]), 500),
        }),
    }
}
