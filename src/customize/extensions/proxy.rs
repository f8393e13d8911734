//! Passing a request on to a sidecar. Neither side sees the other's credentials.

use std::time::Duration;

use reqwest::header::{self, HeaderMap, HeaderValue};
use reqwest::{Method, Request, StatusCode};
use url::Url;

use super::fetch::{Failure, fetch};
use super::urls::is_plain_path;
use super::{Consent, ExtensionId, Extensions, NO_EXTENSION, ProxyAuth, Shared};
use crate::model::{Code, Error, Result};

const PATIENCE: Duration = Duration::from_secs(10);
const MAX_REPLY_BYTES: usize = 512 << 10;
const TOKEN_HEADER: &str = "x-hermes-sidecar-token";

/// A `*` at the end stands for any ending.
const NEVER_PASSED: [&str; 10] = [
    "connection",
    "content-length",
    "expect",
    "keep-alive",
    "proxy-*",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
    "x-hermes-*",
];
const NOT_SENT: [&str; 6] = [
    "authorization",
    "cookie",
    "host",
    "origin",
    "referer",
    "x-csrf*",
];
const NOT_RETURNED: [&str; 1] = ["set-cookie"];

pub struct SidecarRequest {
    pub method: Method,
    /// From its first slash, and still percent-encoded.
    pub path: String,
    pub query: Option<String>,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

pub struct SidecarReply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Extensions {
    /// The caller has checked that the request comes from our own page.
    pub async fn forward(
        &self,
        id: ExtensionId,
        request: SidecarRequest,
        is_login_on: bool,
    ) -> Result<SidecarReply> {
        let outgoing = self.read(move |shared| shared.outgoing(&id, request, is_login_on));
        let fetched = fetch(outgoing.await??, PATIENCE, MAX_REPLY_BYTES).await;
        let answer = fetched.map_err(|failure| match failure {
            Failure::TooLarge => Code::SidecarFailed.error("The sidecar's reply is over 512 KiB."),
            Failure::Broken(cause) => {
                tracing::warn!("a sidecar failed: {cause:#}");
                Code::SidecarFailed
                    .error("The sidecar gave no usable answer. Check that it is running.")
            }
        })?;
        let mut headers = without(&answer.headers, &NOT_RETURNED);
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        Ok(SidecarReply {
            status: answer.status,
            headers,
            body: answer.body,
        })
    }
}

impl Shared {
    fn outgoing(
        &self,
        id: &ExtensionId,
        request: SidecarRequest,
        is_login_on: bool,
    ) -> Result<Request> {
        if !is_plain_path(&request.path) {
            return Err(Error::invalid(
                "Invalid sidecar path: it has an empty or a dot segment",
            ));
        }
        let status = self.status();
        let sidecar = status.find(id).ok_or(NO_EXTENSION)?.usable_sidecar()?;
        sidecar.check_login(is_login_on)?;
        if sidecar.consent != Consent::Given {
            return Err(Error::Forbidden(
                "This sidecar has not been approved. Approve it under Extensions in Settings."
                    .into(),
            ));
        }
        let mut url = Url::parse(&sidecar.origin).map_err(anyhow::Error::new)?;
        url.set_path(&request.path);
        url.set_query(request.query.as_deref());
        let mut outgoing = Request::new(request.method, url);
        *outgoing.headers_mut() = without(&request.headers, &NOT_SENT);
        if sidecar.proxy_auth == ProxyAuth::Token {
            let token = self.state.token(id).and_then(|token| token.parse().ok());
            let token = token.ok_or_else(|| {
                Code::SidecarTokenMissing
                    .error("The sidecar's token is gone. Approve the sidecar again.")
            })?;
            outgoing.headers_mut().insert(TOKEN_HEADER, token);
        }
        if !outgoing.method().is_safe() {
            // Some servers refuse a write that states no length, even an empty one.
            let length = request.body.len().into();
            outgoing
                .headers_mut()
                .insert(header::CONTENT_LENGTH, length);
            *outgoing.body_mut() = Some(request.body.into());
        }
        Ok(outgoing)
    }
}

/// Also without those that `Connection` names.
fn without(headers: &HeaderMap, removed: &[&str]) -> HeaderMap {
    let lines = headers.get_all(header::CONNECTION).iter();
    let for_this_hop: Vec<_> = lines
        .flat_map(|line| line.to_str().unwrap_or_default().split(','))
        .map(|name| name.trim().to_lowercase())
        .collect();
    let is_removed = |name: &str| {
        let matches = |pattern: &&str| match pattern.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == *pattern,
        };
        NEVER_PASSED.iter().chain(removed).any(matches)
            || for_this_hop.iter().any(|hop| hop == name)
    };
    let kept = headers
        .iter()
        .filter(|(name, _)| !is_removed(name.as_str()));
    kept.map(|(name, value)| (name.clone(), value.clone()))
        .collect()
}
