//! Streams that outlast a turn: of the list, of one chat, and of the agent's other surfaces.

use std::collections::HashSet;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Query, is_on, required, session_id};
use super::session_json::{merged, session_summary};
use super::stream::{self, unnumbered};
use super::{Reply, profile};
use crate::chat::Chat;
use crate::http::{App, Visitor};
use crate::model::{Result, Session, SessionId, TurnId, UnixTime, now};
use crate::store::SideKind;

const MAX_SURFACE_ROWS: usize = 200;
const SURFACES_PAUSE: Duration = Duration::from_secs(1);

#[derive(Deserialize, JsonSchema)]
pub struct Resume {
    after_event_id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Known {
    #[schemars(required)]
    session_id: Option<String>,
    /// How many messages the client has.
    known_count: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Probe {
    /// `1` asks whether the stream works, as JSON.
    probe: Option<String>,
}

pub async fn list_changes(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
) -> Response {
    let mut changes = app.chat.list_changes();
    let events = async_stream::stream! {
        let mut told = changes.borrow().version;
        while changes.changed().await.is_ok() {
            let change = changes.borrow_and_update().clone();
            let mut data = json!({ "type": "sessions_changed", "version": change.version, "reason": change.reason });
            // Changes that were merged may be of several chats.
            if let Some(id) = change.chat.filter(|_| change.version <= told + 1) {
                data["session_id"] = json!(id);
            }
            told = change.version;
            yield Ok(unnumbered("sessions_changed", data));
        }
    };
    app.event_stream(visitor, events)
}

/// The running turn and each later one. With a cursor, it begins there instead.
pub async fn turns(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    Query(query): Query<Resume>,
    headers: HeaderMap,
) -> Reply<Response> {
    profile::check(&app, &headers, "", Some(id.clone())).await?;
    let (chat, asked_at) = (app.chat.clone(), now());
    let Session {
        id, active_turn, ..
    } = chat.session(&session_id(id)?).await?;
    let cursor = headers
        .get("last-event-id")
        .and_then(|id| Some(id.to_str().ok()?.to_owned()))
        .or(query.after_event_id);
    let resumed = resumed_at(&chat, &id, cursor.as_deref()).await;
    let events = async_stream::try_stream! {
        if cursor.is_some() && resumed.is_none() {
            let session = session_summary(&chat, &id).await?;
            yield unnumbered("session_snapshot", json!({ "session_id": id, "session": session }));
        }
        let (mut turn, mut after) = match resumed.or(active_turn.map(|turn| (turn.id, 0))) {
            Some(position) => position,
            None => (chat.turn_after(&id, asked_at).await?.id, 0),
        };
        loop {
            let status = chat.stream_status(&turn).await?;
            let started_at = status.record.started_at;
            for await event in stream::frames(chat.clone(), status, after) {
                yield event?;
            }
            (turn, after) = (chat.turn_after(&id, started_at).await?.id, 0);
        }
    };
    Ok(app.event_stream(visitor, events))
}

async fn resumed_at(chat: &Chat, id: &SessionId, cursor: Option<&str>) -> Option<(TurnId, u64)> {
    let (turn, seq) = cursor?.split_once(':')?;
    let (status, seq) = (
        chat.stream_status(&turn.to_owned().try_into().ok()?)
            .await
            .ok()?,
        seq.parse().ok()?,
    );
    (status.record.session_id == *id && seq <= stream::last_frame(&status).0)
        .then_some((status.record.id, seq))
}

/// Says that something has begun or finished, and leaves its content to other routes.
pub async fn news(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<Known>,
) -> Reply<Response> {
    let (chat, id): (_, SessionId) = (
        app.chat.clone(),
        required("session_id", query.session_id)?.try_into()?,
    );
    let known_count = query
        .known_count
        .and_then(|count| count.parse::<u32>().ok());
    let mut changes = chat.list_changes();
    let mut told_tasks: HashSet<_> = finished_tasks(&chat, &id)
        .await?
        .into_iter()
        .map(|(task, _)| task)
        .collect();
    let (mut told_turn, mut is_first) = (None, true);
    let events = async_stream::try_stream! {
        yield unnumbered("initial", json!({ "session_id": id }));
        loop {
            let session = chat.session(&id).await.ok();
            let origin = match is_first {
                true => json!({ "session_id": id, "source": "subscribe_recovery" }),
                false => json!({ "session_id": id, "source": "server" }),
            };
            match session.map(|session| (session.active_turn, session.message_count)) {
                Some((Some(turn), _)) if told_turn.as_ref() != Some(&turn.id) => {
                    let started = json!({ "stream_id": turn.id, "pending_started_at": turn.started_at, "recovered": is_first });
                    yield unnumbered("server_turn_started", merged(origin, started));
                    told_turn = Some(turn.id);
                }
                Some((None, count)) if is_first && known_count.is_some_and(|known| count > known) => {
                    yield unnumbered("session-updated", merged(origin, json!({ "message_count": count, "known_count": known_count })));
                }
                _ => {}
            }
            for (task, completed_at) in finished_tasks(&chat, &id).await? {
                if told_tasks.insert(task.clone()) {
                    for name in ["bg_task_complete", "process_complete"] {
                        yield unnumbered(name, json!({ "session_id": id, "task_id": task, "completed_at": completed_at, "event_id": task }));
                    }
                }
            }
            is_first = false;
            if changes.changed().await.is_err() {
                return;
            }
        }
    };
    Ok(app.event_stream(visitor, events))
}

async fn finished_tasks(chat: &Chat, id: &SessionId) -> Result<Vec<(SessionId, UnixTime)>> {
    let tasks = chat
        .sides(id)
        .await?
        .into_iter()
        .filter(|side| side.kind == SideKind::Task);
    Ok(tasks
        .filter_map(|task| Some((task.id, task.ended_at?)))
        .collect())
}

pub async fn other_surfaces(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<Probe>,
) -> Response {
    let (chat, mut changes) = (app.chat.clone(), app.chat.list_changes());
    let (is_enabled, is_running) = (
        chat.preferences().is_on("show_cli_sessions"),
        chat.follows_other_surfaces(),
    );
    let state = json!({
        "enabled": is_enabled,
        "ok": is_enabled && is_running,
        "watcher_running": is_running,
        "fallback_poll_ms": 30_000,
        "scope": "gateway_sessions",
        "session_stream_available": true,
        "session_stream_path": "/api/session/stream",
    });
    let refusal = |status, error: &str| {
        (
            status,
            Json(merged(state.clone(), json!({ "error": error }))),
        )
            .into_response()
    };
    match (is_enabled, is_running) {
        (false, _) => return refusal(StatusCode::NOT_FOUND, "agent sessions not enabled"),
        (_, false) => return refusal(StatusCode::SERVICE_UNAVAILABLE, "watcher not started"),
        _ if is_on(query.probe.as_deref()) => return Json(state).into_response(),
        _ => {}
    }
    let events = async_stream::try_stream! {
        let mut sent = surface_rows(&chat).await?;
        yield unnumbered("sessions_changed", json!({ "sessions": sent }));
        while changes.changed().await.is_ok() {
            let rows = surface_rows(&chat).await?;
            if rows != sent {
                yield unnumbered("sessions_changed", json!({ "type": "sessions_changed", "sessions": rows }));
                sent = rows;
            }
            tokio::time::sleep(SURFACES_PAUSE).await;
        }
    };
    app.event_stream(visitor, events)
}

async fn surface_rows(chat: &Chat) -> Result<Value> {
    let (sessions, mask) = (
        chat.sessions(chat.preferences().usual_filter(), None)
            .await?,
        chat.mask(),
    );
    let row = |session: &Session| {
        let source = session.source.as_ref()?;
        Some(json!({
            "session_id": session.id,
            "title": mask.apply(session.title.as_str()),
            "model": session.model,
            "message_count": session.message_count,
            "created_at": session.created_at,
            "updated_at": session.updated_at,
            "source": source.as_str(),
            "raw_source": source.as_str(),
            "session_source": source.kind(),
            "source_label": source.label(),
        }))
    };
    Ok(sessions
        .iter()
        .filter_map(row)
        .take(MAX_SURFACE_ROWS)
        .collect())
}
