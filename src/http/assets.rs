//! `static/` and `themes/`, compiled into the binary.
//!
//! They are served under `/static/<version>/`, where the version is a hash of them all. So they can
//! be cached for good, and modules can import each other by relative path.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use regex::Regex;
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

use super::Problem;
use super::bundles::Bundles;
use super::compression::{self, Effort};
use crate::i18n::{self, Language};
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
    i18n::file_hashes().for_each(|file| hash.update(file));
    hex::encode(&hash.finalize()[..5])
});

/// Every quoted word in our scripts. They are sent only the messages that these name.
static SCRIPT_LITERALS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let literal = Regex::new(r#""([a-z][a-z0-9-]*)""#).expect("the pattern is valid");
    let ours = Static::iter().filter(|name| is_our_script(name));
    let mut literals = BTreeSet::new();
    for script in ours.filter_map(|name| file(&name)) {
        let source = String::from_utf8_lossy(&script.data);
        literals.extend(
            literal
                .captures_iter(&source)
                .map(|found| found[1].to_owned()),
        );
    }
    literals
});

static BUNDLES: LazyLock<Bundles> = LazyLock::new(|| Bundles::new(text));

/// Changes whenever any asset does.
pub fn version() -> &'static str {
    &VERSION
}

/// Relative to the app's root.
pub fn url(name: &str) -> String {
    format!("static/{}/{name}", version())
}

pub fn text(name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&file(name)?.data).into_owned())
}

/// The files in a folder as one text, in name order.
pub fn joined(folder: &str) -> String {
    let names = Static::iter().filter(|name| name.starts_with(folder));
    names.filter_map(|name| text(&name)).collect()
}

/// The script that gives the others their text, in the reader's language.
pub fn words_url() -> String {
    url(&format!("words/{}.js", Language::current().tag()))
}

pub(super) fn routes() -> Router {
    Router::new()
        .route("/static/{version}/words/{name}", get(serve_words))
        .route("/static/{version}/css/all.css", get(serve_styles))
        .route("/static/{version}/{*name}", get(serve))
        .layer(from_fn_with_state(
            Effort::Thorough,
            compression::of_whole_replies,
        ))
}

async fn serve_words(
    Path((asked_version, name)): Path<(String, String)>,
) -> Result<Response, Problem> {
    let language = name.strip_suffix(".js").and_then(Language::matching);
    let words = i18n::for_scripts(
        language.ok_or(Error::NotFound("not found"))?,
        &SCRIPT_LITERALS,
    );
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, caching(&asked_version)),
    ];
    Ok((headers, format!("window.__HERMES_WORDS__ = {words};")).into_response())
}

/// Together they compress far better, and hold up the first paint only once.
async fn serve_styles(Path(asked_version): Path<String>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/css; charset=utf-8"),
        (header::CACHE_CONTROL, caching(&asked_version)),
    ];
    (headers, joined("css/")).into_response()
}

pub fn caching(asked_version: &str) -> &'static str {
    match asked_version == version() {
        true => "public, max-age=31536000, immutable",
        false => "no-store",
    }
}

async fn serve(Path((asked_version, name)): Path<(String, String)>) -> Result<Response, Problem> {
    let file = file(&name).ok_or(Error::NotFound("not found"))?;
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
        (header::CACHE_CONTROL, caching(&asked_version)),
    ];
    let body = match is_our_script(&name) {
        true => BUNDLES
            .served(&name, &String::from_utf8_lossy(&file.data))
            .into_bytes()
            .into(),
        false => file.data,
    };
    Ok((headers, framing, body).into_response())
}

fn is_our_script(name: &str) -> bool {
    name.ends_with(".js") && !name.starts_with("vendor/")
}

fn file(name: &str) -> Option<EmbeddedFile> {
    Static::get(name).or_else(|| Themes::get(name))
}
