//! `static/` and `themes/`, compiled into the binary.
//!
//! They are served under `/static/<version>/`, where the version is a hash of them all. So they can
//! be cached for good, and modules can import each other by relative path.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

use super::Problem;
use crate::model::Error;

/// Mermaid draws text from the model, so it runs in a frame with no origin and no network.
const DIAGRAM_FRAME: &str = "diagram/frame.html";
const DIAGRAM_FRAME_POLICY: &str = "sandbox allow-scripts; default-src 'none'; script-src 'self'; \
    style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
/// xterm.js writes style elements, so it runs in a frame that may have them.
const TERMINAL_FRAME: &str = "terminal/frame.html";
const TERMINAL_FRAME_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

#[derive(Embed)]
#[folder = "static/"]
struct Static;

#[derive(Embed)]
#[folder = "themes/"]
#[prefix = "themes/"]
struct Themes;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for name in Static::iter().chain(Themes::iter()) {
        hash.update(&*name);
        hash.update(
            file(&name)
                .map(|file| file.metadata.sha256_hash())
                .unwrap_or_default(),
        );
    }
    hex::encode(&hash.finalize()[..5])
});

/// Changes whenever any asset does.
pub fn version() -> &'static str {
    &VERSION
}

/// Relative to the app's root.
pub fn url(name: &str) -> String {
    format!("static/{}/{name}", version())
}

/// The URLs of the files in a folder, in name order.
pub fn urls_in(folder: &str) -> Vec<String> {
    let names = Static::iter().filter(|name| name.starts_with(folder));
    names.map(|name| url(&name)).collect()
}

pub(super) fn routes() -> Router {
    Router::new().route("/static/{version}/{*name}", get(serve))
}

async fn serve(Path((asked_version, name)): Path<(String, String)>) -> Result<Response, Problem> {
    let file = file(&name).ok_or(Error::NotFound("not found"))?;
    let caching = match asked_version == version() {
        true => "public, max-age=31536000, immutable",
        false => "no-store",
    };
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let policy = match name.as_str() {
        DIAGRAM_FRAME => Some(DIAGRAM_FRAME_POLICY),
        TERMINAL_FRAME => Some(TERMINAL_FRAME_POLICY),
        _ => None,
    };
    let framing = policy.map(|policy| {
        [
            (header::CONTENT_SECURITY_POLICY, policy),
            (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
        ]
    });
    let headers = [
        (header::CONTENT_TYPE, kind.as_str()),
        (header::CACHE_CONTROL, caching),
    ];
    Ok((headers, framing, file.data).into_response())
}

fn file(name: &str) -> Option<EmbeddedFile> {
    Static::get(name).or_else(|| Themes::get(name))
}
