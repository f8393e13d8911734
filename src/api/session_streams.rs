//! Streams that outlast a turn: of the list, of one chat's turns, and of the agent's other surfaces.

use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Query, is_on, session_id};
use super::session_json::{merged, session_summary};
use super::stream::{self, unnumbered};
use super::{Reply, profile};
use crate::chat::Chat;
use crate::http::{App, Visitor};
use crate::model::{DEFAULT_PROFILE, Result, Session, SessionId, TurnId, now};

const MAX_SURFACE_ROWS: usize = 200;
const SURFACES_PAUSE: Duration = Duration::from_secs(1);

#[derive(Deserialize, JsonSchema)]
pub struct Resume {
    after_event_id: Option<String>,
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
    let (chat, mut changes) = (app.chat.clone(), app.chat.list_changes());
    let mut told = changes.borrow().version;
    let events = async_stream::try_stream! {
        while changes.changed().await.is_ok() {
            let change = changes.borrow_and_update().clone();
            let mut data = json!({ "type": "sessions_changed", "version": change.version, "reason": change.reason });
            // Changes that were merged may be of several chats.
            if let Some(id) = change.chat.filter(|_| change.version <= told + 1) {
                data["session_id"] = json!(id);
                if let Some(profile) = chat.profile_of(id).await?.filter(|name| name != DEFAULT_PROFILE) {
                    data["profile"] = json!(profile);
                }
            }
            told = change.version;
            yield unnumbered("sessions_changed", data);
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
