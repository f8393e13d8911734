//! A log line for each request, under an id that the reply and every line in between also carry.
//!
//! Queries, headers, bodies and a share's token can hold secrets, and are never logged.

use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use super::{App, Client};
use crate::model::random_hex;
use crate::model::text::head;

const MAX_PATH_CHARACTERS: usize = 200;
/// Asked for so often that they would bury the rest.
const ROUTINE: [&str; 5] = [
    "/health",
    "/static/",
    "/extensions/",
    "/ui/live",
    "/api/terminal/",
];

tokio::task_local! {
    static REQUEST_ID: String;
}

/// The id of the request being served, or a new one outside any.
pub fn request_id() -> String {
    REQUEST_ID
        .try_with(String::clone)
        .unwrap_or_else(|_| random_hex(4))
}

/// It also works out the `Client`, which the guard takes from the request.
pub async fn record(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let (request_id, started_at) = (request_id(), Instant::now());
    let known = Client::of(&request, &app.config.access);
    let client = known.device.address;
    request.extensions_mut().insert(known);
    let (method, uri) = (request.method().clone(), request.uri().clone());
    // At this level, the id stays on warnings when nothing else is logged.
    let span = tracing::error_span!("request", request_id);
    let mut response = REQUEST_ID
        .scope(request_id.clone(), next.run(request).instrument(span))
        .await;

    let (path, status) = (
        head(uri.path(), MAX_PATH_CHARACTERS),
        response.status().as_u16(),
    );
    let ms = started_at.elapsed().as_millis() as u64;
    let own_path = path
        .strip_prefix(&app.config.access.base_path)
        .unwrap_or(path);
    let path = super::guard::share_token(own_path)
        .and_then(|token| path.strip_suffix(token))
        .unwrap_or(path);
    match status < 400 && ROUTINE.iter().any(|start| own_path.starts_with(start)) {
        true => tracing::debug!(request_id, %method, path, status, ms, %client, "request"),
        false => tracing::info!(request_id, %method, path, status, ms, %client, "request"),
    }
    if let Ok(id) = HeaderValue::try_from(request_id) {
        response.headers_mut().insert("x-request-id", id);
    }
    response
}
