//! Requests that never leave the origin that they start at.

use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::redirect::Policy;
use reqwest::{Client, Request, StatusCode};

use crate::config::has_loopback_host;

const MAX_REDIRECTS: usize = 5;

pub struct Fetched {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the answer is too large")]
    TooLarge,
    /// Without its URL, whose query may hold a secret.
    #[error("{0:#}")]
    Broken(anyhow::Error),
}

/// `patience` is for all of it, the body included.
pub async fn fetch(
    request: Request,
    patience: Duration,
    max_bytes: usize,
) -> Result<Fetched, Failure> {
    let url = request.url();
    let origin = url.origin();
    let redirects = Policy::custom(move |attempt| {
        match attempt.url().origin() == origin && attempt.previous().len() <= MAX_REDIRECTS {
            true => attempt.follow(),
            false => attempt.error("it redirects to another origin, or too often"),
        }
    });
    let mut client = Client::builder()
        .redirect(redirects)
        .referer(false)
        .timeout(patience);
    if has_loopback_host(url) {
        client = client.no_proxy();
    }
    if url.scheme() == "http" {
        // Skips loading the system's certificates, which a small container may lack.
        client = client.tls_certs_only([]);
    }
    let mut response = client.build()?.execute(request).await?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > max_bytes {
            return Err(Failure::TooLarge);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Fetched {
        status: response.status(),
        headers: std::mem::take(response.headers_mut()),
        body,
    })
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Broken(error.without_url().into())
    }
}
