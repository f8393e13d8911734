//! The port: accepting connections, with or without TLS, and draining them at the end.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::extract::ConnectInfo;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use super::tls::Tls;
use crate::config::Config;

/// Also ends an idle connection, so it outlasts the two minutes for which proxies keep theirs.
const HEADER_TIMEOUT: Duration = Duration::from_secs(150);
const ACCEPT_RETRY: Duration = Duration::from_millis(250);

pub struct Listener {
    socket: TcpListener,
    tls: Option<Arc<Tls>>,
}

impl Listener {
    pub async fn bind(config: &Config) -> Result<Self> {
        let (address, tls) = (
            config.address,
            config.access.tls.clone().map(Tls::load).transpose()?,
        );
        let socket = TcpListener::bind(address).await.map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!(
                "Port {} is already in use. Stop the program that has it, or choose another with \
                 --port or HERMES_WEBUI_PORT.",
                address.port()
            ),
            _ => anyhow!("Cannot listen on {address}: {error}. Check HERMES_WEBUI_HOST and HERMES_WEBUI_PORT."),
        })?;
        Ok(Self {
            socket,
            tls: tls.map(Arc::new),
        })
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Returns once `shutdown` has come and the requests in flight are answered.
    pub async fn serve(self, routes: Router, shutdown: CancellationToken) {
        let connections = TaskTracker::new();
        while let Some(accepted) = shutdown.run_until_cancelled(self.socket.accept()).await {
            let (stream, peer) = match accepted {
                Ok(connection) => connection,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    tracing::error!("cannot accept a connection: {error}");
                    tokio::time::sleep(ACCEPT_RETRY).await;
                    continue;
                }
            };
            // Without this, each token would wait for the one before it to be acknowledged.
            let _ = stream.set_nodelay(true);
            let (routes, shutdown) = (routes.clone(), shutdown.clone());
            match self.tls.clone() {
                None => connections.spawn(converse(stream, peer, routes, shutdown)),
                Some(tls) => connections.spawn(async move {
                    if let Some(Some(stream)) =
                        shutdown.run_until_cancelled(tls.accept(stream)).await
                    {
                        converse(stream, peer, routes, shutdown).await;
                    }
                }),
            };
        }
        drop(self.socket);
        connections.close();
        connections.wait().await;
    }
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: SocketAddr,
    routes: Router,
    shutdown: CancellationToken,
) {
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        biased;
        _ = connection.as_mut() => {}
        () = when_woken(shutdown.cancelled()) => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// For a rare event that is awaited beside a stream. It is polled when it has news, and not for every token.
pub(super) async fn when_woken(event: impl Future<Output = ()>) {
    FuturesUnordered::from_iter([event]).next().await;
}
