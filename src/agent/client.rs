//! HTTP to one of the agent's ports.

use std::time::Duration;

use anyhow::Context;
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use reqwest::{Method, RequestBuilder, Response, StatusCode, header, redirect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sse_stream::SseStream;
use url::Url;

use super::AgentError;
use super::key_mask::KeyMask;
use crate::config::AgentConfig;
use crate::model::{Secret, text};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The agent answers nothing while it sets up its first turn, which can take 20 s.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
/// The agent sends a keep-alive every 30 s.
const STREAM_SILENCE: Duration = Duration::from_secs(90);
const MAX_BODY_BYTES: usize = 64 << 20;
const MAX_EVENT_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    base: Url,
    key: Option<Secret>,
    mask: KeyMask,
    timeout: Duration,
}

/// The name and data of each server-sent event.
pub type Events = BoxStream<'static, Result<(String, String), AgentError>>;

impl Client {
    /// For port 8642.
    pub fn new(config: &AgentConfig) -> anyhow::Result<Self> {
        Ok(Self {
            key: config.key.clone(),
            ..Self::without_key(config, &config.url)?
        })
    }

    pub fn without_key(config: &AgentConfig, base: &Url) -> anyhow::Result<Self> {
        let mut builder = reqwest::Client::builder()
            .no_proxy()
            .redirect(redirect::Policy::none())
            // A pooled connection may have died unseen, which would make a plain refusal unclear.
            .pool_max_idle_per_host(0)
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(STREAM_SILENCE.min(config.read_timeout));
        if base.scheme() != "https" {
            // Skips loading the system's certificates, which a small container may lack.
            builder = builder.tls_certs_only([]);
        }
        Ok(Self {
            http: builder.build().context("Cannot set up the HTTP client")?,
            base: base.clone(),
            key: None,
            mask: KeyMask::new(config.secrets()),
            timeout: REQUEST_TIMEOUT.min(config.read_timeout),
        })
    }

    pub fn key_mask(&self) -> KeyMask {
        self.mask.clone()
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &[&str]) -> Result<T, AgentError> {
        self.json(self.request(Method::GET, path)).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &[&str],
        body: &impl Serialize,
    ) -> Result<T, AgentError> {
        self.json(self.request(Method::POST, path).json(body)).await
    }

    pub async fn delete(&self, path: &[&str]) -> Result<(), AgentError> {
        self.json::<Value>(self.request(Method::DELETE, path))
            .await
            .map(drop)
    }

    /// Never reconnects.
    pub fn events(&self, response: Response) -> Events {
        let mut unfinished = 0;
        let bytes = response.bytes_stream().map(move |chunk| {
            let chunk = chunk?;
            let ends_event = chunk
                .windows(2)
                .any(|pair| pair == b"\n\n" || pair == b"\n\r");
            unfinished = if ends_event {
                0
            } else {
                unfinished + chunk.len()
            };
            match unfinished > MAX_EVENT_BYTES {
                true => Err(AgentError::Unclear("an event is too large".into())),
                false => Ok(chunk),
            }
        });
        let mask = self.key_mask();
        let events = async_stream::try_stream! {
            for await event in SseStream::from_bytes_stream(bytes) {
                let event = event.map_err(|error| AgentError::Unclear(error.to_string()))?;
                if let Some(data) = event.data {
                    yield (event.event.unwrap_or_default(), mask.apply(data));
                }
            }
        };
        events.boxed()
    }

    pub fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        self.request_with_query(method, path, &[])
    }

    pub fn request_with_query(
        &self,
        method: Method,
        path: &[&str],
        query: &[(&str, &str)],
    ) -> RequestBuilder {
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(path);
        }
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        let request = self.http.request(method, url);
        match &self.key {
            Some(key) => request.bearer_auth(key.expose()),
            None => request,
        }
    }

    pub fn request_with_body(
        &self,
        method: Method,
        path: &[&str],
        query: &[(&str, &str)],
        body: Option<&Value>,
    ) -> RequestBuilder {
        let request = self.request_with_query(method, path, query);
        match body {
            Some(body) => request.json(body),
            None => request,
        }
    }

    pub async fn json<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
    ) -> Result<T, AgentError> {
        let response = self.send(request.timeout(self.timeout)).await?;
        super::json::parse(&self.text(response).await?)
            .map_err(|error| AgentError::Unclear(format!("not the expected JSON: {error}")))
    }

    pub async fn send(&self, request: RequestBuilder) -> Result<Response, AgentError> {
        let response = request.send().await?;
        Err(match response.status() {
            status if status.is_success() => return Ok(response),
            StatusCode::SWITCHING_PROTOCOLS => return Ok(response),
            StatusCode::UNAUTHORIZED => AgentError::WrongKey,
            StatusCode::NOT_FOUND => AgentError::NotFound,
            StatusCode::SERVICE_UNAVAILABLE => AgentError::Draining,
            StatusCode::TOO_MANY_REQUESTS => AgentError::Busy {
                retry_after: retry_after(&response),
            },
            // A proxy gave up, perhaps after passing the request on.
            status @ (StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT) => {
                AgentError::Unclear(format!("HTTP {status}"))
            }
            status => AgentError::Rejected {
                status: status.as_u16(),
                message: error_message(&self.text(response).await.unwrap_or_default()),
            },
        })
    }

    pub async fn text(&self, response: Response) -> Result<String, AgentError> {
        let (mut body, mut chunks) = (Vec::new(), response.bytes_stream());
        while let Some(chunk) = chunks.try_next().await? {
            if body.len() + chunk.len() > MAX_BODY_BYTES {
                return Err(AgentError::too_large());
            }
            body.extend_from_slice(&chunk);
        }
        Ok(self
            .key_mask()
            .apply(String::from_utf8_lossy(&body).into_owned()))
    }
}

fn retry_after(response: &Response) -> Duration {
    let value = response.headers().get(header::RETRY_AFTER);
    let seconds = value.and_then(|value| value.to_str().ok()?.parse().ok());
    Duration::from_secs(seconds.unwrap_or(1_u64).clamp(1, 30))
}

/// The agent words errors as `{"error":{"message"}}`, `{"error":"…"}`, `{"detail":"…"}` or plain text.
fn error_message(body: &str) -> String {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let message = json["error"]["message"]
        .as_str()
        .or(json["error"].as_str())
        .or(json["detail"].as_str());
    text::one_line(message.unwrap_or(body), 500)
}
