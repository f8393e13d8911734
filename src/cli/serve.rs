use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::auth::Auth;
use crate::chat::Chat;
use crate::config::Config;
use crate::http::App;
use crate::store::{DASHBOARD_URL, Store};
use crate::workspace::Trust;
use crate::{api, ui};

/// How long requests in flight get to finish after a signal.
const DRAIN: Duration = Duration::from_secs(1);

/// The port and the state folder, claimed first so that a clash shows before any slow work.
pub struct Server {
    listener: TcpListener,
    store: Store,
    trust: Trust,
}

pub async fn run(config: Config, stop: CancellationToken) -> Result<()> {
    Server::claim(&config).await?.run(config, stop).await
}

impl Server {
    pub async fn claim(config: &Config) -> Result<Self> {
        Ok(Self {
            listener: bind(config.address).await?,
            store: Store::open(&config.state_dir).await?,
            trust: Trust::new(&config.home, &config.default_workspace)?,
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn run(self, config: Config, stop: CancellationToken) -> Result<()> {
        let auth = Auth::open(self.store.clone(), config.login.clone()).await?;
        let dashboard = config.agent.dashboard.url.as_ref().map(ToString::to_string);
        self.store
            .set_value(DASHBOARD_URL, dashboard.unwrap_or_default())
            .await?;
        let chat = Chat::open(&config, self.store, self.trust).await?;
        let app = App::new(config, chat, auth);
        let routes = app.protect(api::routes(app.clone()).merge(ui::routes(app.clone())));
        println!(
            "Hermes WebUI is ready at {}",
            page_url(self.listener.local_addr()?)
        );

        // Without this, each token would wait for the one before it to be acknowledged.
        let listener = self
            .listener
            .tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = axum::serve(
            listener,
            routes.into_make_service_with_connect_info::<SocketAddr>(),
        )
        .with_graceful_shutdown(app.shutdown.clone().cancelled_owned());
        let server = tokio::spawn(server.into_future());
        stop.cancelled().await;
        app.shutdown.cancel();
        app.chat.close().await;
        let _ = tokio::time::timeout(DRAIN, server).await;
        Ok(())
    }
}

async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Port {} is already in use. Stop the program that has it, or choose another with \
             --port or HERMES_WEBUI_PORT.",
            address.port()
        ),
        _ => anyhow!("Cannot listen on {address}: {error}. Check HERMES_WEBUI_HOST and HERMES_WEBUI_PORT."),
    })
}

fn page_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}
