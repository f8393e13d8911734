//! For a proxy that keeps its prefix. Every URL that we write is relative, so only requests need it.

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::App;

/// A path without the prefix is served too, so that health checks and a tunnel keep working.
pub async fn strip(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let base = &app.config.access.base_path;
    let target = request.uri().path_and_query().map(|target| target.as_str());
    match target
        .and_then(|target| target.strip_prefix(base))
        .filter(|_| !base.is_empty())
    {
        Some(rest) if rest.is_empty() || rest.starts_with('?') => {
            return Redirect::permanent(&format!("{base}/{rest}")).into_response();
        }
        Some(rest) if rest.starts_with('/') => {
            if let Ok(uri) = rest.parse() {
                *request.uri_mut() = uri;
            }
        }
        _ => {}
    }
    next.run(request).await
}
