//! A turn's event stream. Each frame's id is `<stream_id>:<journal position>`.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::response::sse::Event;
use axum::{Extension, Json};
use futures_util::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::chat::InStream;
use super::request::{Query, required};
use super::session_json::{full_session, merged};
use super::{Reply, events};
use crate::chat::{Chat, StreamStatus};
use crate::http::{App, Visitor};
use crate::model::{Error, FailureKind, Outcome, Result, TurnEvent, TurnId};
use crate::store::TurnRecord;

/// Follows `done`, at the next position. It is not in the journal.
const STREAM_END: &str = "stream_end";

#[derive(Deserialize, JsonSchema)]
pub struct StreamQuery {
    stream_id: Option<String>,
    after_event_id: Option<String>,
    after_seq: Option<String>,
}

pub async fn events(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<StreamQuery>,
    headers: HeaderMap,
) -> Reply<Response> {
    let status = find(&app.chat, query.stream_id.clone().unwrap_or_default()).await?;
    let cursor = cursor(&query, &headers, &status.record.id);
    let after = cursor
        .filter(|seq| *seq <= last_frame(&status).0)
        .unwrap_or(0);
    let events = frames(app.chat.clone(), status, after);
    Ok(app.event_stream_saying("heartbeat", visitor, events))
}

pub async fn status(State(app): State<App>, Query(query): Query<InStream>) -> Reply {
    let id = required("stream_id", query.stream_id)?;
    let status = match find(&app.chat, id.clone()).await {
        Err(Error::NotFound(_)) => {
            return Ok(Json(
                json!({ "active": false, "stream_id": id, "replay_available": false }),
            ));
        }
        status => status?,
    };
    let (last_seq, last_event) = last_frame(&status);
    let terminal_state = outcome(&status).map(|outcome| match outcome {
        Outcome::Completed => "completed",
        Outcome::Stopped => "cancelled",
        Outcome::Failed(failure) if failure.kind == FailureKind::Interrupted => "interrupted",
        Outcome::Failed(_) => "errored",
    });
    Ok(Json(json!({
        "active": terminal_state.is_none(),
        "stream_id": id,
        "replay_available": true,
        "journal": {
            "session_id": status.record.session_id,
            "run_id": id,
            "last_seq": last_seq,
            "last_event_id": last_event.map(|_| format!("{id}:{last_seq}")),
            "last_event": last_event,
            "terminal": terminal_state.is_some(),
            "terminal_state": terminal_state,
        },
    })))
}

async fn find(chat: &Chat, id: String) -> Result<StreamStatus> {
    let id = id.try_into().map_err(|_| Error::NO_STREAM)?;
    chat.stream_status(&id).await
}

fn cursor(query: &StreamQuery, headers: &HeaderMap, id: &TurnId) -> Option<u64> {
    let from_id = |event_id: &str| {
        event_id
            .strip_prefix(id.as_str())?
            .strip_prefix(':')?
            .parse()
            .ok()
    };
    let in_query = query.after_event_id.as_deref().and_then(from_id);
    let in_query = in_query.or_else(|| query.after_seq.as_ref()?.parse().ok());
    // A browser reconnects to the same URL, so its header is ahead of the query.
    in_query.max(
        headers
            .get("last-event-id")
            .and_then(|id| from_id(id.to_str().ok()?)),
    )
}

pub fn outcome(status: &StreamStatus) -> Option<&Outcome> {
    match &status.last.as_ref()?.event {
        TurnEvent::Ended(ending) => Some(&ending.outcome),
        _ => None,
    }
}

pub fn last_frame(status: &StreamStatus) -> (u64, Option<&'static str>) {
    match &status.last {
        None => (0, None),
        Some(last) if outcome(status) == Some(&Outcome::Completed) => {
            (last.seq + 1, Some(STREAM_END))
        }
        Some(last) => (last.seq, Some(events::name(&last.event))),
    }
}

pub fn frames(chat: Chat, status: StreamStatus, after: u64) -> impl Stream<Item = Result<Event>> {
    async_stream::try_stream! {
        let turn = &status.record;
        if last_frame(&status) == (after + 1, Some(STREAM_END)) {
            yield stream_end(turn, after + 1);
        }
        for await entry in chat.events_after(turn.id.clone(), after) {
            let entry = entry?;
            let name = events::name(&entry.event);
            if let Some(words) = events::words(&entry.event) {
                yield frame(turn, entry.seq, name, &words);
                continue;
            }
            let waiting = match entry.event {
                TurnEvent::ApprovalRequested(_) => chat.waiting_approvals(&turn.session_id).len(),
                _ => 0,
            };
            let data = events::data(&entry.event, &turn.session_id, waiting, chat.mask());
            let TurnEvent::Ended(ending) = &entry.event else {
                yield frame(turn, entry.seq, name, &data);
                continue;
            };
            for event in ending_frames(&chat, turn, entry.seq, name, data).await? {
                yield event;
            }
            if name == "done" {
                if let Some(title) = chat.title_after(turn, ending).await? {
                    let titled = json!({ "session_id": turn.session_id, "title": chat.mask().apply(title.as_str()) });
                    yield unnumbered("title_status", merged(titled.clone(), json!({ "status": "generated" })));
                    yield unnumbered("title", titled);
                }
                yield stream_end(turn, entry.seq + 1);
            }
        }
    }
}

/// The ending with the whole chat in it, after the news that the turn compressed the chat, if it did.
async fn ending_frames(
    chat: &Chat,
    turn: &TurnRecord,
    seq: u64,
    name: &str,
    mut data: Value,
) -> Result<Vec<Event>> {
    let mut frames = Vec::new();
    data["session"] = json!(full_session(chat, &turn.session_id).await?);
    let session = chat.session(&turn.session_id).await?;
    if session.condensed_before == Some(session.message_count) && session.active_turn.is_none() {
        frames.push(unnumbered("compressed", compressed(turn, &data)));
    }
    if session.side_of.is_some() {
        let reply = chat.finished_reply(turn).await?;
        let answer = reply.texts().next_back();
        data["ephemeral"] = json!(true);
        data["answer"] = json!(answer.map(|text| chat.mask().apply(text)));
    }
    frames.push(frame(turn, seq, name, &data));
    Ok(frames)
}

/// The chat keeps its id here, so both ids are the same.
fn compressed(turn: &TurnRecord, ending: &Value) -> Value {
    let id = &turn.session_id;
    json!({
        "session_id": id,
        "old_session_id": id,
        "new_session_id": id,
        "message": "The agent shortened the conversation that it gives the model.",
        "usage": ending["usage"],
    })
}

/// For what is not in the journal, and so cannot be resumed from.
pub fn unnumbered(name: &str, data: Value) -> Event {
    Event::default().event(name).data(data.to_string())
}

fn stream_end(turn: &TurnRecord, seq: u64) -> Event {
    frame(
        turn,
        seq,
        STREAM_END,
        &json!({ "session_id": turn.session_id }),
    )
}

fn frame(turn: &TurnRecord, seq: u64, name: &str, data: &impl Serialize) -> Event {
    Event::default()
        .id([turn.id.as_str(), &seq.to_string()].join(":"))
        .event(name)
        .data(serde_json::to_string(data).expect("an event's data is JSON"))
}
