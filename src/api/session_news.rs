//! One chat's news in brief: what has begun, what it waits for, and how it ended.
//!
//! Hermes-Android shows the latest event as its one notification, and stops listening at an ending.
//! So nothing follows a waiting approval, and an ending is told only once the chat is idle.

use std::collections::HashSet;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use axum::response::sse::Event;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Query, any_session};
use super::session_json::merged;
use super::stream::{outcome, unnumbered};
use super::{Reply, approvals, tray};
use crate::chat::Chat;
use crate::http::{App, Visitor};
use crate::i18n::Language;
use crate::model::{Error, Outcome, Result, SessionId, UnixTime};
use crate::store::{Side, SideKind, TurnRecord, Window};

/// How long a running turn's progress may go untold. An approval or an ending never waits.
const PROGRESS_PAUSE: Duration = Duration::from_millis(500);

#[derive(Deserialize, JsonSchema)]
pub struct Known {
    #[schemars(required)]
    session_id: Option<String>,
    /// How many messages the client has.
    known_count: Option<String>,
}

/// What one listener has been told.
struct Listener {
    chat: Chat,
    id: SessionId,
    /// Where a tap on the notification leads.
    route: String,
    /// The turn whose end is still to be told.
    running: Option<TurnRecord>,
    last_started_at: UnixTime,
    standing: Option<(&'static str, Value)>,
    tasks: HashSet<SessionId>,
}

pub async fn stream(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<Known>,
) -> Reply<Response> {
    let id = any_session(query.session_id)?;
    let known_count = query.known_count.and_then(|count| count.parse().ok());
    let (mut changes, language) = (app.chat.changes(), Language::current());
    let mut listener = Listener::new(&app, id).await?;
    let opening = listener.opening(known_count).await?;
    let events = async_stream::try_stream! {
        for event in opening {
            yield event;
        }
        loop {
            let seen = listener.position();
            for event in language.scope(listener.news()).await? {
                yield event;
            }
            tokio::select! {
                change = changes.changed() => if change.is_err() { return },
                () = listener.progress_past(seen) => {}
            }
        }
    };
    Ok(app.event_stream(visitor, events))
}

impl Listener {
    /// Takes all that has ended by now as known.
    async fn new(app: &App, id: SessionId) -> Result<Self> {
        let last = app.chat.last_turn(&id).await?;
        let mut listener = Self {
            chat: app.chat.clone(),
            route: format!("{}/session/{id}", app.config.access.base_path),
            last_started_at: last.as_ref().map_or(0.0, |turn| turn.started_at),
            running: last,
            standing: None,
            tasks: HashSet::new(),
            id,
        };
        if listener.ending().await?.is_some() {
            listener.running = None;
        }
        listener.newly_finished_tasks().await?;
        Ok(listener)
    }

    async fn opening(&self, known_count: Option<u32>) -> Result<Vec<Event>> {
        let initial = json!({ "session_id": self.id });
        if let Some(turn) = &self.running {
            let initial = merged(initial, self.activity().unwrap_or_default());
            let mut events = vec![unnumbered("initial", initial)];
            events.extend(self.start_of(turn, true).await?);
            return Ok(events);
        }
        let mut events = vec![unnumbered("initial", initial)];
        if let (Ok(session), Some(known)) = (self.chat.session(&self.id).await, known_count)
            && session.message_count > known
        {
            let counts = json!({
                "message_count": session.message_count,
                "known_count": known,
                "source": "subscribe_recovery",
            });
            events.push(self.event("session-updated", counts));
        }
        Ok(events)
    }

    async fn news(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        let ending = loop {
            // A queued turn opens as its predecessor ends, so the ending is read first.
            let ending = self.ending().await?;
            let next = self.chat.last_turn(&self.id).await?;
            let Some(next) = next.filter(|turn| turn.started_at > self.last_started_at) else {
                break ending;
            };
            events.extend(self.start_of(&next, false).await?);
            (self.last_started_at, self.standing) = (next.started_at, None);
            self.running = Some(next);
        };
        if let Some(outcome) = ending {
            events.extend(self.end_of_turn(&outcome).await?);
        }
        for task in self.newly_finished_tasks().await? {
            let result = tray::result(&self.chat.side_reply(&task).await?, self.chat.mask());
            let named =
                json!({ "task_id": task.id, "completed_at": task.ended_at, "event_id": task.id });
            let data = merged(named, result);
            events.extend(
                ["bg_task_complete", "process_complete"].map(|name| self.event(name, data.clone())),
            );
        }
        let standing = self.standing();
        if let Some((name, data)) = standing.clone().filter(|_| standing != self.standing) {
            events.push(self.event(name, data));
        }
        self.standing = standing;
        Ok(events)
    }

    async fn start_of(&self, turn: &TurnRecord, is_recovered: bool) -> Result<[Event; 2]> {
        let window = Window::From {
            first: turn.prompt_idx,
            limit: 1,
        };
        let prompt = self.chat.transcript(&self.id, window).await?.messages.pop();
        let data = json!({
            "stream_id": turn.id,
            "pending_started_at": turn.started_at,
            "source": if is_recovered { "subscribe_recovery" } else { "server" },
            "recovered": is_recovered,
            "input_type": if prompt.is_some_and(|prompt| prompt.detail.by_agent) { "background" } else { "chat" },
        });
        Ok(["server_turn_started", "turn_started"].map(|name| self.event(name, data.clone())))
    }

    /// `None` while it runs. A turn that was deleted counts as stopped.
    async fn ending(&self) -> Result<Option<Outcome>> {
        let Some(turn) = &self.running else {
            return Ok(None);
        };
        match self.chat.stream_status(&turn.id).await {
            Err(Error::NotFound(_)) => Ok(Some(Outcome::Stopped)),
            status => Ok(outcome(&status?).cloned()),
        }
    }

    async fn end_of_turn(&mut self, outcome: &Outcome) -> Result<Option<Event>> {
        let Some(turn) = self.running.take() else {
            return Ok(None);
        };
        let mask = self.chat.mask();
        let name = match outcome {
            Outcome::Failed(_) => "turn_failed",
            _ => "turn_completed",
        };
        let result = match outcome {
            Outcome::Completed => tray::result(&self.chat.finished_reply(&turn).await?, mask),
            _ => tray::ending(outcome, "", mask),
        };
        Ok(Some(self.event(
            name,
            merged(json!({ "stream_id": turn.id }), result),
        )))
    }

    async fn newly_finished_tasks(&mut self) -> Result<Vec<Side>> {
        let mut sides = self.chat.sides(&self.id).await?;
        sides.retain(|side| {
            side.kind == SideKind::Task
                && side.ended_at.is_some()
                && self.tasks.insert(side.id.clone())
        });
        Ok(sides)
    }

    /// The oldest approval, which is the only one that can be answered. Otherwise what the turn is doing.
    fn standing(&self) -> Option<(&'static str, Value)> {
        let waiting = approvals::waiting(&self.chat, &self.id);
        match waiting.first() {
            Some(oldest) => Some((
                "approval_required",
                tray::approval(oldest, &self.id, waiting.len()),
            )),
            None => Some(("activity_summary", self.activity()?)),
        }
    }

    fn activity(&self) -> Option<Value> {
        let (live, mask) = (
            self.chat.live_turn(&self.running.as_ref()?.id)?,
            self.chat.mask(),
        );
        Some(live.read(|turn| tray::activity(turn, mask)))
    }

    fn position(&self) -> u64 {
        let live = self.chat.live_turn_in(&self.id);
        live.map_or(0, |live| live.read(|turn| turn.seq))
    }

    /// Never resolves if no turn runs.
    async fn progress_past(&self, seq: u64) {
        match self.chat.live_turn_in(&self.id) {
            Some(live) => live.passed(seq).await,
            None => std::future::pending().await,
        }
        tokio::time::sleep(PROGRESS_PAUSE).await;
    }

    fn event(&self, name: &str, data: Value) -> Event {
        let about = json!({ "session_id": self.id, "route": self.route });
        unnumbered(name, merged(about, data))
    }
}
