//! Serving a file that a user or the agent made. It shares an origin with the page that approves
//! commands, so it is shown only in ways that give it no part in that origin.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tokio::sync::mpsc;
use tower_http::services::ServeFile;

use crate::model::{Error, Result};

const POLICY: &str =
    "sandbox; default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'";
/// A page may run its own scripts, with no origin and no network.
const PAGE_POLICY: &str = "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; \
    style-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:; font-src data:; form-action 'none'; \
    base-uri 'none'; frame-ancestors 'self'";
/// Browsers show a PDF in a viewer with an origin of its own, and refuse to in a sandbox.
const PDF_POLICY: &str = "script-src 'none'; frame-ancestors 'self'";
const CHUNKS_IN_FLIGHT: usize = 4;

struct Pipe(mpsc::Sender<io::Result<Bytes>>);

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

/// Serves this very file, whatever has become of its path.
pub async fn from_handle(file: File, request: Request) -> Result<Response> {
    from_disk(Path::new(&format!("/dev/fd/{}", file.as_raw_fd())), request).await
}

/// A body that blocking code writes as fast as the client reads. A failure cuts the download off.
pub fn from_writer(
    write: impl FnOnce(&mut dyn io::Write) -> io::Result<()> + Send + 'static,
) -> Body {
    let (sender, mut chunks) = mpsc::channel(CHUNKS_IN_FLIGHT);
    tokio::task::spawn_blocking(move || {
        let mut pipe = Pipe(sender);
        if let Err(error) = write(&mut pipe) {
            let _ = pipe.0.blocking_send(Err(error));
        }
    });
    Body::from_stream(futures_util::stream::poll_fn(move |context| {
        chunks.poll_recv(context)
    }))
}

/// A workspace's file, typed by its extension. `is_framed` lets our own page show HTML or a PDF.
pub fn typed(body: Response, name: &str, is_download: bool, is_framed: bool) -> Response {
    let mime = mime_of(name);
    let mut response = labelled(body, name, &mime, is_download);
    let framing = match mime.as_str() {
        _ if is_download => None,
        "text/html" if is_framed => Some(("text/html; charset=utf-8", PAGE_POLICY)),
        "application/pdf" => Some(("application/pdf", PDF_POLICY)),
        _ => None,
    };
    let headers = match framing {
        Some((kind, policy)) => vec![
            (header::CONTENT_TYPE, kind.to_owned()),
            (header::CONTENT_DISPOSITION, disposition("inline", name)),
            (header::CONTENT_SECURITY_POLICY, policy.to_owned()),
            (header::X_FRAME_OPTIONS, "SAMEORIGIN".to_owned()),
        ],
        // Our own policy trusts any script or style that comes from this origin.
        None if mime.contains("script") || mime == "text/css" => {
            vec![(header::CONTENT_TYPE, "text/plain".to_owned())]
        }
        None => vec![(header::CONTENT_TYPE, mime)],
    };
    for (name, value) in headers {
        set(&mut response, name, &value);
    }
    response
}

pub fn labelled(body: impl IntoResponse, name: &str, mime: &str, is_download: bool) -> Response {
    let mut response = body.into_response();
    // An SVG still shows in an <img>, where its scripts do not run.
    let is_shown = !is_download && Kind::of(mime) != Kind::Other && mime != "image/svg+xml";
    let disposition = disposition(if is_shown { "inline" } else { "attachment" }, name);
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
        set(&mut response, name, value);
    }
    response
}

fn disposition(how: &str, name: &str) -> String {
    format!(
        "{how}; filename*=UTF-8''{}",
        utf8_percent_encode(name, NON_ALPHANUMERIC)
    )
}

fn set(response: &mut Response, name: HeaderName, value: &str) {
    let value = HeaderValue::from_str(value).expect("types are ASCII, and the name is encoded");
    response.headers_mut().insert(name, value);
}

impl io::Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes)));
        sent.map(|()| bytes.len())
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
