//! `serve`: claims the port and the state folder, puts the parts together, and runs until it is stopped.

use std::time::Duration;

use anyhow::Result;
use axum::Router;
use tokio_util::sync::CancellationToken;

use crate::auth::Auth;
use crate::chat::Chat;
use crate::config::Config;
use crate::http::{App, Listener};
use crate::import::Import;
use crate::push::Push;
use crate::store::{DASHBOARD_URL, Store};
use crate::workspace::Trust;
use crate::{api, ui};

/// How long requests in flight get to finish after a signal.
const DRAIN: Duration = Duration::from_secs(1);
/// A longer import goes on while the server runs.
const IMPORT_BEFORE_SERVING: Duration = Duration::from_secs(2);

/// The port and the state folder, claimed first so that a clash shows before any slow work.
pub struct Server {
    listener: Listener,
    store: Store,
    auth: Auth,
    trust: Trust,
    /// Its settings are in, and its chats are still to come.
    import: Option<Import>,
}

pub async fn run(mut config: Config, stop: CancellationToken) -> Result<()> {
    Server::claim(&mut config).await?.run(config, stop).await
}

impl Server {
    pub async fn claim(config: &mut Config) -> Result<Self> {
        let listener = Listener::bind(config).await?;
        config.address = listener.address()?;
        let store = Store::open(&config.state_dir).await?;
        let mut import = Import::due(&store, config).await?;
        if let Some(import) = &mut import {
            tracing::info!(
                "importing the Python WebUI's data from {}",
                config.state_dir.display()
            );
            import.settings().await?;
            super::import::log_notes(import);
        }
        config.prefer_workspace(store.preferences().await?.chosen("default_workspace"));
        Ok(Self {
            import,
            auth: Auth::open(store.clone(), config).await?,
            trust: Trust::new(&config.home, &config.default_workspace)?,
            listener,
            store,
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn run(self, config: Config, stop: CancellationToken) -> Result<()> {
        let dashboard = config.agent.dashboard.url.as_ref().map(ToString::to_string);
        self.store
            .set_value(DASHBOARD_URL, dashboard.unwrap_or_default())
            .await?;
        let push = Push::new(self.store.clone(), &config);
        let chat = Chat::open(&config, self.store, self.trust, self.import.is_some()).await?;
        if let Some(import) = self.import {
            let finishing = tokio::spawn(
                stop.clone()
                    .run_until_cancelled_owned(super::import::finish(import, chat.clone())),
            );
            let _ = tokio::time::timeout(IMPORT_BEFORE_SERVING, finishing).await;
        }
        let app = App::new(config, chat, self.auth, push);
        tokio::spawn(app.clone().relay_alerts());
        if let Err(error) = app.extensions.recover().await {
            tracing::warn!("cannot tidy up after an unfinished install: {error:#}");
        }
        let routes = app.protect(routes(&app), ui::error_page);
        let server = tokio::spawn(self.listener.serve(routes, app.shutdown.clone()));
        println!("Hermes WebUI is ready at {}", app.config.local_url());

        stop.cancelled().await;
        app.shutdown.cancel();
        app.chat.close().await;
        let _ = tokio::time::timeout(DRAIN, server).await;
        Ok(())
    }
}

fn routes(app: &App) -> Router {
    let routes = api::routes(app.clone()).merge(ui::routes(app.clone()));
    // The test that walks every route reads them here, since a router lists them nowhere else.
    tracing::trace!(?routes, "registered");
    routes
}
