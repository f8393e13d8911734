//! JSON that may run to megabytes.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Serialize;

use super::Reply;
use crate::model::Error;

/// The allocator keeps a block of megabytes once it is freed, and reuses small ones.
const PIECE_BYTES: usize = 32 << 10;

/// It is built and written off the threads that carry streams.
pub struct Large<T>(Pieces, PhantomData<fn() -> T>);

#[derive(Default)]
struct Pieces(Vec<Vec<u8>>);

impl<T: Serialize> Large<T> {
    pub async fn new(build: impl FnOnce() -> T + Send + 'static) -> Reply<Self> {
        let write = || {
            let mut writer = BufWriter::with_capacity(PIECE_BYTES, Pieces::default());
            serde_json::to_writer(&mut writer, &build())?;
            anyhow::Ok(writer.into_inner().map_err(io::Error::from)?)
        };
        let pieces = tokio::task::spawn_blocking(write).await;
        let pieces = pieces.map_err(Error::from)?.map_err(Error::Internal)?;
        Ok(Self(pieces, PhantomData))
    }
}

impl<T> IntoResponse for Large<T> {
    fn into_response(self) -> Response {
        let Pieces(pieces) = self.0;
        let length: usize = pieces.iter().map(Vec::len).sum();
        let headers = [
            (header::CONTENT_TYPE, "application/json".to_owned()),
            (header::CONTENT_LENGTH, length.to_string()),
        ];
        let pieces = pieces.into_iter().map(Ok::<_, Infallible>);
        (headers, Body::from_stream(stream::iter(pieces))).into_response()
    }
}

impl Write for Pieces {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.0.push(piece.to_vec());
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
