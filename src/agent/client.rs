//! HTTP to the agent's port 8642.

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
    timeout: Duration,
}

impl Client {
    pub fn new(config: &AgentConfig) -> anyhow::Result<Self> {
        let mut builder = reqwest::Client::builder()
            .no_proxy()
            .redirect(redirect::Policy::none())
            // A pooled connection may have died unseen, which would make a plain refusal unclear.
            .pool_max_idle_per_host(0)
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(STREAM_SILENCE.min(config.read_timeout));
        if config.url.scheme() == "http" {
            // Skips loading the system's certificates, which a small container may lack.
            builder = builder.tls_certs_only([]);
        }
        Ok(Self {
            http: builder.build().context("Cannot set up the HTTP client")?,
            base: config.url.clone(),
            key: config.key.clone(),
            timeout: REQUEST_TIMEOUT.min(config.read_timeout),
        })
    }

    pub fn key_mask(&self) -> KeyMask {
        KeyMask::new(self.key.as_ref())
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

    /// The data of each server-sent event. It connects when first polled, and never reconnects.
    pub fn events(&self, path: &[&str]) -> BoxStream<'static, Result<String, AgentError>> {
        let (client, request) = (self.clone(), self.request(Method::GET, path));
        let events = async_stream::try_stream! {
            let mut unfinished = 0;
            let bytes = client.send(request).await?.bytes_stream().map(move |chunk| {
                let chunk = chunk?;
                let ends_event = chunk.windows(2).any(|pair| pair == b"\n\n" || pair == b"\n\r");
                unfinished = if ends_event { 0 } else { unfinished + chunk.len() };
                match unfinished > MAX_EVENT_BYTES {
                    true => Err(AgentError::Unclear("an event is too large".into())),
                    false => Ok(chunk),
                }
            });
            let mask = client.key_mask();
            for await event in SseStream::from_bytes_stream(bytes) {
                let event = event.map_err(|error| AgentError::Unclear(error.to_string()))?;
                if let Some(data) = event.data {
                    yield mask.apply(data);
                }
            }
        };
        events.boxed()
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(path);
        }
        let request = self.http.request(method, url);
        match &self.key {
            Some(key) => request.bearer_auth(key.expose()),
            None => request,
        }
    }

    async fn json<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, AgentError> {
        let response = self.send(request.timeout(self.timeout)).await?;
        serde_json::from_str(&self.text(response).await?)
            .map_err(|error| AgentError::Unclear(format!("not the expected JSON: {error}")))
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response, AgentError> {
        let response = request.send().await?;
        Err(match response.status() {
            status if status.is_success() => return Ok(response),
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

    async fn text(&self, response: Response) -> Result<String, AgentError> {
        let (mut body, mut chunks) = (Vec::new(), response.bytes_stream());
        while let Some(chunk) = chunks.try_next().await? {
            if body.len() + chunk.len() > MAX_BODY_BYTES {
                return Err(AgentError::Unclear("the answer is too large".into()));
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

/// The agent words errors as `{"error":{"message"}}`, `{"error":"…"}` or plain text.
fn error_message(body: &str) -> String {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let message = json["error"]["message"].as_str().or(json["error"].as_str());
    text::one_line(message.unwrap_or(body), 500)
}
