use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio_util::task::AbortOnDropHandle;

use super::{Agent, http};

/// What the real agent cannot be made to do on demand.
#[derive(Debug, Clone)]
pub enum Fault {
    /// Answers with this status, without passing the request on.
    Status(u16),
    /// Answers with this body, without passing the request on.
    Answer(&'static str),
    /// Passes the request on, and answers as a proxy that timed out.
    LoseAnswer,
    /// Holds the request until notified.
    Hold(Arc<tokio::sync::Notify>),
    /// Breaks the answer off after the chunk that holds this text.
    CutAfter(&'static str),
    /// Puts this before the answer's body.
    Prefix(&'static str),
}

type Faults = Arc<Mutex<VecDeque<(&'static str, Fault, bool)>>>;

type Paths = Arc<Mutex<Vec<String>>>;

/// Sits in front of the real agent.
pub struct Proxy {
    pub url: String,
    faults: Faults,
    paths: Paths,
    _task: AbortOnDropHandle<std::io::Result<()>>,
}

impl Proxy {
    pub async fn new(agent: &'static Agent) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (faults, paths) = (Faults::default(), Paths::default());
        let routes = axum::Router::new().fallback(forward).with_state((
            agent,
            faults.clone(),
            paths.clone(),
        ));
        Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            faults,
            paths,
            _task: AbortOnDropHandle::new(tokio::spawn(
                axum::serve(listener, routes).into_future(),
            )),
        }
    }

    pub fn has_seen(&self, suffix: &str) -> bool {
        self.paths
            .lock()
            .unwrap()
            .iter()
            .any(|path| path.ends_with(suffix))
    }

    /// Applies `fault` to the next request whose path ends with `suffix`.
    pub fn once(&self, suffix: &'static str, fault: Fault) {
        self.faults
            .lock()
            .unwrap()
            .push_back((suffix, fault, false));
    }

    pub fn always(&self, suffix: &'static str, fault: Fault) {
        self.faults.lock().unwrap().push_back((suffix, fault, true));
    }
}

async fn forward(
    State((agent, faults, paths)): State<(&'static Agent, Faults, Paths)>,
    method: Method,
    uri: Uri,
    mut headers: HeaderMap,
    body: Bytes,
) -> Response {
    paths.lock().unwrap().push(uri.path().to_owned());
    let fault = {
        let mut faults = faults.lock().unwrap();
        let position = faults
            .iter()
            .position(|(suffix, ..)| uri.path().ends_with(suffix));
        position
            .and_then(|position| {
                if faults[position].2 {
                    faults.get(position).cloned()
                } else {
                    faults.remove(position)
                }
            })
            .map(|(_, fault, _)| fault)
    };
    if let Some(Fault::Status(status)) = fault {
        return (StatusCode::from_u16(status).unwrap(), "scripted fault").into_response();
    }
    if let Some(Fault::Answer(body)) = fault {
        return body.into_response();
    }
    if let Some(Fault::Hold(release)) = &fault {
        release.notified().await;
    }
    headers.remove("authorization");
    let request = http()
        .request(method, format!("{}{uri}", agent.url))
        .headers(headers)
        .bearer_auth(&agent.key);
    let answer = request.body(body).send().await.unwrap();
    let (status, mut chunks) = (answer.status(), answer.bytes_stream());
    let body = match fault {
        Some(Fault::LoseAnswer) => return StatusCode::GATEWAY_TIMEOUT.into_response(),
        Some(Fault::Prefix(text)) => {
            Body::from_stream(stream::iter([Ok(text.into())]).chain(chunks))
        }
        Some(Fault::CutAfter(text)) => Body::from_stream(async_stream::stream! {
            while let Some(Ok(chunk)) = chunks.next().await {
                let is_last = String::from_utf8_lossy(&chunk).contains(text);
                yield Ok::<_, std::io::Error>(chunk);
                if is_last {
                    break;
                }
            }
        }),
        _ => Body::from_stream(chunks),
    };
    (status, body).into_response()
}
