//! A chat's live session: its agent, loaded in the dashboard and attached to our socket.

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Gateway;
use super::events::{Aside, string};
use super::mailbox::Mailbox;
use super::socket::Socket;
use crate::agent::AgentError;
use crate::agent::json::list;
use crate::agent::rows::{Rows, Totals, empty_if_missing};
use crate::model::{DEFAULT_PROFILE, SessionId, locked};

/// Tells the model that Markdown renders, and how to offer files.
pub const SOURCE: &str = "webui";

pub struct LiveSession {
    pub socket: Arc<Socket>,
    pub live_id: String,
    pub stored_id: String,
    /// Each profile has a store of its own.
    pub profile: String,
    pub mailbox: Arc<Mailbox>,
    state: Mutex<SessionState>,
}

pub struct SessionState {
    users: usize,
    last_used: Instant,
    /// Until its first prompt: how many rows of seed that prompt will store.
    pub unstored_seed: Option<usize>,
    /// Set when it was resumed in mid-turn. The mailbox goes on from here.
    pub missed: Option<Snapshot>,
    /// It was live while we were away, so its store may hold a turn that we never saw.
    pub was_unwatched: bool,
    /// The last row of the last turn that we followed, however it ended.
    pub last_row: Option<u64>,
    /// The recalled context that it was last given, and how long its history was at its last prompt.
    pub recalled: (String, usize),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    pub running: bool,
    pub status: String,
    /// `assistant` is all of the running turn's text so far.
    pub inflight: Value,
    pub open_requests: Vec<Value>,
}

/// Keeps a session from being closed as idle, and its mailbox from the keeper.
pub struct Lease(Arc<LiveSession>);

impl LiveSession {
    pub fn state(&self) -> MutexGuard<'_, SessionState> {
        locked(&self.state)
    }

    pub fn lease(self: &Arc<Self>) -> Lease {
        self.state().users += 1;
        Lease(self.clone())
    }

    /// `None` while it is in use.
    pub fn idle_for(&self) -> Option<Duration> {
        let state = self.state();
        (state.users == 0).then(|| state.last_used.elapsed())
    }

    pub async fn call(&self, method: &str, params: Value) -> Result<Value, AgentError> {
        self.socket.call(method, self.naming_it(params)).await
    }

    pub fn naming_it(&self, mut params: Value) -> Value {
        params["session_id"] = json!(self.live_id);
        params
    }

    /// `None` if the agent has closed it.
    pub async fn status(&self) -> Result<Option<String>, AgentError> {
        let live = self.socket.call("session.active_list", json!({})).await?;
        let own = list(&live["sessions"]).find(|session| session["id"] == *self.live_id);
        Ok(own.map(|session| string(&session["status"])))
    }

    /// Also ends its turn, its subagents and its background commands.
    pub async fn close(&self) {
        if self
            .status()
            .await
            .is_ok_and(|status| matches!(status.as_deref(), Some("working" | "waiting")))
        {
            let _ = self.call("session.interrupt", json!({})).await;
        }
        if let Err(error) = self.call("session.close", json!({})).await {
            tracing::debug!("a live session was not closed: {error}");
        }
        self.socket.forget(&self.live_id);
    }
}

impl Deref for Lease {
    type Target = Arc<LiveSession>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut state = self.state();
        state.users -= 1;
        state.last_used = Instant::now();
        if state.users == 0 {
            self.socket.tell(Aside::Stirred);
        }
    }
}

impl Gateway {
    /// The chat's session on the current socket.
    pub(super) fn live(&self, chat: &SessionId) -> Option<Lease> {
        let sessions = locked(&self.sessions);
        let open = sessions
            .get(chat)
            .filter(|session| !session.socket.closed.is_cancelled());
        open.map(LiveSession::lease)
    }

    /// Makes the session that `answer` describes the chat's, and closes any other.
    pub(super) async fn hold(
        &self,
        chat: &SessionId,
        socket: Arc<Socket>,
        profile: &str,
        stored_id: String,
        answer: &Value,
    ) -> Result<Lease, AgentError> {
        let live_id = string(&answer["session_id"]);
        if live_id.is_empty() || stored_id.is_empty() {
            return Err(AgentError::Unclear(
                "the agent did not name its session".into(),
            ));
        }
        let session = Arc::new(LiveSession {
            mailbox: socket.mailbox(&live_id),
            state: Mutex::new(SessionState {
                users: 0,
                last_used: Instant::now(),
                unstored_seed: None,
                missed: Snapshot::deserialize(answer)
                    .ok()
                    .filter(|snapshot| snapshot.running),
                was_unwatched: false,
                last_row: None,
                recalled: Default::default(),
            }),
            socket,
            live_id,
            stored_id,
            profile: profile.to_owned(),
        });
        let lease = session.lease();
        let replaced = locked(&self.sessions).insert(chat.clone(), session);
        if let Some(replaced) = replaced.filter(|replaced| replaced.live_id != lease.live_id) {
            replaced.close().await;
        }
        Ok(lease)
    }

    /// Loads a stored session, or takes over its events if it is live.
    pub(super) async fn resume(
        &self,
        chat: &SessionId,
        profile: &str,
        stored_id: &str,
    ) -> Result<Lease, AgentError> {
        let socket = self.socket()?;
        let mut params = json!({ "session_id": stored_id });
        if !socket.is_later() {
            params["source"] = json!(SOURCE);
        }
        let answer = socket
            .call("session.resume", in_profile(params, profile))
            .await?;
        self.hold(chat, socket, profile, stored_id.to_owned(), &answer)
            .await
    }

    /// Compression may have moved it to a new stored id, which its rows name.
    pub(super) async fn is_live(&self, profile: &str, stored_id: &str) -> Result<bool, AgentError> {
        let (socket, rows) = (self.socket()?, self.rows(profile, stored_id).await?);
        Ok(
            !live_ids(&socket, rows.session_id.as_deref().unwrap_or(stored_id))
                .await?
                .is_empty(),
        )
    }

    /// Closes the chat's live session. The stored one stays.
    pub async fn release(&self, chat: &SessionId) {
        let session = locked(&self.sessions).remove(chat);
        if let Some(session) = session {
            session.close().await;
        }
    }

    pub async fn release_profile(&self, profile: &str) {
        let sessions: Vec<_> = locked(&self.sessions)
            .extract_if(|_, session| session.profile == profile)
            .collect();
        for (_, session) in sessions {
            session.close().await;
        }
    }

    /// The agent refuses to delete a live session, such as one left from before our restart.
    pub(in crate::agent) async fn delete(
        &self,
        profile: &str,
        stored_id: &str,
    ) -> Result<(), AgentError> {
        let socket = self.socket()?;
        for live_id in live_ids(&socket, stored_id).await? {
            socket
                .call("session.close", json!({ "session_id": live_id }))
                .await?;
        }
        // The socket deletes only from the default profile's store.
        if profile != DEFAULT_PROFILE {
            let path = ["api", "sessions", stored_id];
            return self
                .call(Method::DELETE, &path, &profile_query(profile), None)
                .await
                .map(drop);
        }
        socket
            .call("session.delete", json!({ "session_id": stored_id }))
            .await
            .map(drop)
    }

    pub(super) async fn rows(&self, profile: &str, stored_id: &str) -> Result<Rows, AgentError> {
        empty_if_missing(
            self.dashboard()?
                .get(
                    &["api", "sessions", stored_id, "messages"],
                    &profile_query(profile),
                )
                .await,
        )
    }

    /// Fails with `NotFound` for a session that is not stored.
    pub(super) async fn totals(
        &self,
        profile: &str,
        stored_id: &str,
    ) -> Result<Totals, AgentError> {
        Ok(Totals::of(
            &self
                .dashboard()?
                .get(&["api", "sessions", stored_id], &profile_query(profile))
                .await?,
        ))
    }
}

pub(super) fn in_profile(mut params: Value, profile: &str) -> Value {
    if profile != DEFAULT_PROFILE {
        params["profile"] = json!(profile);
    }
    params
}

/// Unnamed, the default profile is whichever one the dashboard was started in.
pub(in crate::agent) fn profile_query(profile: &str) -> Vec<(&str, &str)> {
    Vec::from_iter((profile != DEFAULT_PROFILE).then_some(("profile", profile)))
}

async fn live_ids(socket: &Socket, stored_id: &str) -> Result<Vec<String>, AgentError> {
    let live = socket.call("session.active_list", json!({})).await?;
    let own = list(&live["sessions"]).filter(|session| session["session_key"] == stored_id);
    Ok(own.map(|session| string(&session["id"])).collect())
}
