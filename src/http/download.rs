//! Serving a file that a user or the agent made. It shares an origin with the page that approves
//! commands, so only pictures, sound and video are shown, and nothing in it may run.

use std::path::Path;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tower_http::services::ServeFile;

use crate::model::{Error, Result};

const POLICY: &str =
    "sandbox; default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Image,
    Audio,
    Video,
    Other,
}

pub fn mime_of(name: &str) -> String {
    mime_guess::from_path(name)
        .first_or_octet_stream()
        .to_string()
}

impl Kind {
    pub fn of(mime: &str) -> Self {
        match mime.split_once('/') {
            Some(("image", "png" | "jpeg" | "gif" | "webp" | "avif" | "bmp" | "svg+xml")) => {
                Self::Image
            }
            Some(("audio", _)) => Self::Audio,
            Some(("video", "mp4" | "webm" | "ogg" | "quicktime")) => Self::Video,
            _ => Self::Other,
        }
    }
}

/// With ranges, which players need.
pub async fn from_disk(path: &Path, request: Request) -> Result<Response> {
    let served = ServeFile::new(path).try_call(request).await;
    Ok(served
        .map_err(|error| Error::Internal(error.into()))?
        .map(Body::new))
}

pub fn labelled(body: impl IntoResponse, name: &str, mime: &str, is_download: bool) -> Response {
    let mut response = body.into_response();
    // An SVG still shows in an <img>, where its scripts do not run.
    let is_shown = !is_download && Kind::of(mime) != Kind::Other && mime != "image/svg+xml";
    let disposition = format!(
        "{}; filename*=UTF-8''{}",
        if is_shown { "inline" } else { "attachment" },
        utf8_percent_encode(name, NON_ALPHANUMERIC)
    );
    let mime = if Kind::of(mime) == Kind::Other {
        "application/octet-stream"
    } else {
        mime
    };
    let headers = [
        (header::CONTENT_TYPE, mime),
        (header::CONTENT_DISPOSITION, &disposition),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "private, no-cache"),
    ];
    for (name, value) in headers {
        let value = HeaderValue::from_str(value).expect("types are ASCII, and the name is encoded");
        response.headers_mut().insert(name, value);
    }
    response
}
