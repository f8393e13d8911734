//! gzip. A reply that is whole in memory goes through libdeflate, which is quicker than a streaming encoder.

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use libdeflater::{CompressionLvl, Compressor};
use tower_http::CompressionLevel;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use super::{Problem, origin};
use crate::model::{Error, Result};

/// More than this would hold up the streams that share the thread.
const MAX_INLINE_BYTES: usize = 64 << 10;
/// The streaming encoder's level 1 compresses far worse than libdeflate's.
const STREAM_LEVEL: CompressionLevel = CompressionLevel::Precise(2);

#[derive(Clone, Copy)]
pub enum Effort {
    /// For what is made anew for each request.
    Quick = 1,
    /// For what a browser fetches once.
    Thorough = 6,
}

/// For replies that are read as they are sent, such as an extension's files.
pub fn of_streams() -> CompressionLayer<impl Predicate> {
    CompressionLayer::new()
        .quality(STREAM_LEVEL)
        .compress_when(suitable())
}

pub async fn of_whole_replies(
    State(effort): State<Effort>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let is_accepted = origin::text(request.headers(), "accept-encoding").is_some_and(accepts_gzip);
    let response = next.run(request).await;
    let is_whole = response.body().size_hint().exact().is_some();
    if !(is_accepted && is_whole && suitable().should_compress(&response)) {
        return Ok(response);
    }
    let (mut parts, body) = response.into_parts();
    let plain = to_bytes(body, usize::MAX).await;
    let plain = plain.map_err(|error| Error::Internal(error.into()))?;
    let packed = match plain.len() <= MAX_INLINE_BYTES {
        true => gzip(&plain, effort),
        false => tokio::task::spawn_blocking(move || gzip(&plain, effort))
            .await
            .map_err(Error::from)?,
    };
    let headers = &mut parts.headers;
    headers.remove(header::ACCEPT_RANGES);
    headers.remove(header::CONTENT_LENGTH);
    headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    headers.append(header::VARY, HeaderValue::from_static("accept-encoding"));
    Ok(Response::from_parts(parts, Body::from(packed?)))
}

/// A download is served as it is, so that its length is known and it can be resumed.
fn suitable() -> impl Predicate {
    let is_plain_page = |_, _, headers: &HeaderMap, _: &_| {
        let marks = [
            header::CONTENT_DISPOSITION,
            header::CONTENT_ENCODING,
            header::CONTENT_RANGE,
        ];
        !marks.iter().any(|name| headers.contains_key(name))
    };
    DefaultPredicate::new().and(is_plain_page)
}

/// A header that weighs its codings is left to the streaming encoder, which reads all of them.
fn accepts_gzip(codings: &str) -> bool {
    !codings.contains(';') && codings.split(',').any(|coding| coding.trim() == "gzip")
}

fn gzip(plain: &[u8], effort: Effort) -> Result<Vec<u8>> {
    let level = CompressionLvl::new(effort as i32).expect("libdeflate has levels 0 to 12");
    let mut compressor = Compressor::new(level);
    let mut packed = vec![0; compressor.gzip_compress_bound(plain.len())];
    let length = compressor.gzip_compress(plain, &mut packed);
    packed.truncate(length.map_err(|error| Error::Internal(error.into()))?);
    packed.shrink_to_fit();
    Ok(packed)
}
