//! JSON that may run to megabytes.

use std::marker::PhantomData;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::Reply;
use crate::model::Error;

/// It is built and written off the threads that carry streams.
pub struct Large<T>(Vec<u8>, PhantomData<fn() -> T>);

impl<T: Serialize> Large<T> {
    pub async fn new(build: impl FnOnce() -> T + Send + 'static) -> Reply<Self> {
        let json = tokio::task::spawn_blocking(|| serde_json::to_vec(&build())).await;
        let json = json.map_err(Error::from)?;
        let json = json.map_err(|error| Error::Internal(error.into()))?;
        Ok(Self(json, PhantomData))
    }
}

impl<T> IntoResponse for Large<T> {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
