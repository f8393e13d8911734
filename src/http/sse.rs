use std::convert::Infallible;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};

use super::listener::when_woken;
use super::{App, Visitor};
use crate::model::Result;

const HEARTBEAT: Duration = Duration::from_secs(5);

impl App {
    /// Streams `events` until they end or fail, the server stops, or the visitor's login ends.
    pub fn event_stream(
        &self,
        visitor: Visitor,
        events: impl Stream<Item = Result<Event>> + Send + 'static,
    ) -> Response {
        self.event_stream_saying("keepalive", visitor, events)
    }

    /// The same, with another comment to fill a silence.
    pub fn event_stream_saying(
        &self,
        comment: &'static str,
        visitor: Visitor,
        events: impl Stream<Item = Result<Event>> + Send + 'static,
    ) -> Response {
        let events = events
            .scan((), |(), event| {
                let event =
                    event.inspect_err(|error| tracing::warn!("an event stream ended: {error:#}"));
                std::future::ready(event.ok().map(Ok::<_, Infallible>))
            })
            .take_until(when_woken(self.clone().access_ends(visitor)));
        let headers = [
            ("content-type", "text/event-stream; charset=utf-8"),
            ("x-accel-buffering", "no"),
        ];
        let heartbeat = KeepAlive::new().interval(HEARTBEAT).text(comment);
        (headers, Sse::new(events).keep_alive(heartbeat)).into_response()
    }

    async fn access_ends(self, visitor: Visitor) {
        let login_ends = self.auth.access_ends(visitor.login.as_ref());
        self.shutdown.run_until_cancelled(login_ends).await;
    }
}

/// Where a stream with integer ids resumes. 0 is its start.
pub fn last_event_number(headers: &HeaderMap) -> u64 {
    let named = headers.get("last-event-id").and_then(|id| id.to_str().ok());
    named.and_then(|id| id.trim().parse().ok()).unwrap_or(0)
}
