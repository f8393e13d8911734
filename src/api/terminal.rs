//! The terminal's routes.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::response::sse::Event;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, InSession, Query, required_session};
use crate::http::{App, MayUseTerminal, Visitor, last_event_number};
use crate::model::Error;
use crate::workspace::Size;

const MAX_INPUT_LENGTH: usize = 8_192;

#[derive(Deserialize, JsonSchema)]
pub struct Request {
    #[schemars(required)]
    session_id: Option<String>,
    rows: Option<f64>,
    cols: Option<f64>,
    restart: Option<bool>,
    /// Only find the running shell, wherever it was started.
    resume: Option<bool>,
    data: Option<String>,
}

pub async fn start(_: MayUseTerminal, State(app): State<App>, Body(body): Body<Request>) -> Reply {
    let (size, id) = (body.size(), required_session(body.session_id)?);
    let terminal = match body.resume {
        Some(true) => Some(app.chat.terminal(&id)?)
            .filter(|terminal| terminal.is_running())
            .ok_or(Error::NO_TERMINAL)?,
        _ => {
            app.chat
                .start_terminal(&id, size, body.restart == Some(true))
                .await?
        }
    };
    Ok(Json(json!({
        "ok": true,
        "session_id": id,
        "workspace": terminal.workspace,
        "running": terminal.is_running(),
        "host": rustix::system::uname().nodename().to_string_lossy(),
        "in_container": app.config.work.in_container,
    })))
}

pub async fn input(_: MayUseTerminal, State(app): State<App>, Body(body): Body<Request>) -> Reply {
    let (id, data) = (
        required_session(body.session_id)?,
        body.data.unwrap_or_default(),
    );
    if data.chars().count() > MAX_INPUT_LENGTH {
        return Err(Error::TooLarge(format!(
            "input too large: at most {MAX_INPUT_LENGTH} characters a request"
        ))
        .into());
    }
    app.chat.terminal(&id)?.write(&data).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn resize(_: MayUseTerminal, State(app): State<App>, Body(body): Body<Request>) -> Reply {
    let (size, id) = (body.size(), required_session(body.session_id)?);
    app.chat.terminal(&id)?.resize(size).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn close(
    _: MayUseTerminal,
    State(app): State<App>,
    Body(body): Body<InSession>,
) -> Reply {
    let id = required_session(body.session_id)?;
    let closed = app.chat.close_terminal(&id).await;
    Ok(Json(json!({ "ok": true, "closed": closed })))
}

pub async fn output(
    _: MayUseTerminal,
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<InSession>,
    headers: HeaderMap,
) -> Reply<Response> {
    let (mut output, mut seen) = (
        app.chat.terminal(&query.id()?)?.watch(),
        last_event_number(&headers),
    );
    let events = async_stream::stream! {
        loop {
            let (unseen, exit_code) = {
                let output = output.borrow_and_update();
                let unseen: Vec<_> = output.after(seen).map(output_event).collect();
                seen = output.last_number;
                (unseen, output.exit_code)
            };
            for event in unseen {
                yield Ok(event);
            }
            if exit_code.is_some() || output.changed().await.is_err() {
                yield Ok(Event::default().event("terminal_closed").data(json!({ "exit_code": exit_code }).to_string()));
                return;
            }
        }
    };
    Ok(app.event_stream(visitor, events))
}

fn output_event((number, text): &(u64, String)) -> Event {
    Event::default()
        .event("output")
        .id(number.to_string())
        .data(json!({ "text": text }).to_string())
}

impl Request {
    fn size(&self) -> Size {
        Size {
            rows: self.rows.unwrap_or(24.0).clamp(8.0, 80.0) as u16,
            columns: self.cols.unwrap_or(80.0).clamp(20.0, 240.0) as u16,
        }
    }
}
