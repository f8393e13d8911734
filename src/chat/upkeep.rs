//! Background chores: starting them all, watching the connection, and pruning journals and snapshots.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;

use super::Chat;
use crate::agent::{Endpoint, State};
use crate::model::{Result, now};

const JOURNAL_LIFETIME: Duration = Duration::from_secs(60 * 60);
const PRUNE_INTERVAL: Duration = Duration::from_secs(10 * 60);
const SNAPSHOT_PRUNE_INTERVAL: Duration = Duration::from_secs(60 * 60);
const PLACE_INTERVAL: Duration = Duration::from_secs(5 * 60);
const PAUSE_AFTER_PANIC: Duration = Duration::from_secs(5);

impl Chat {
    pub(super) fn start_upkeep(&self) {
        let chat = self.clone();
        self.in_background(async move {
            // The connection to the agent is among them, so a panic in one must not be the end of all.
            while AssertUnwindSafe(chat.chores())
                .catch_unwind()
                .await
                .is_err()
            {
                sleep(PAUSE_AFTER_PANIC).await;
            }
        });
    }

    async fn chores(&self) {
        tokio::join!(
            self.0.agent.keep_watch(),
            self.announce_probes(),
            self.heed_notices(),
            self.prune_regularly(),
            self.prune_snapshots_regularly(),
            self.follow_agent_place(),
            self.purge_regularly(),
            self.keep_indexing(),
            self.keep_mirroring(),
            self.watch_lore(),
            self.poll_jobs(),
            self.keep_posting_news(),
            self.reload_preferences_regularly()
        );
    }

    async fn announce_probes(&self) {
        let agent = &self.0.agent;
        let (mut probes, mut before) = (agent.probes(), agent.survey());
        while probes.changed().await.is_ok() {
            let survey = agent.survey();
            let ports = [
                ("API server", &before.api.endpoint, &survey.api.endpoint),
                ("dashboard", &before.dashboard, &survey.dashboard),
            ];
            for (name, was, is) in ports {
                if (was.state, &was.trouble) != (is.state, &is.trouble) {
                    log(name, is);
                    self.announce();
                }
            }
            before = survey;
        }
    }

    async fn prune_regularly(&self) {
        loop {
            if let Err(error) = self.prune().await {
                tracing::error!("cannot prune old journals: {error:#}");
            }
            sleep(PRUNE_INTERVAL).await;
        }
    }

    async fn prune_snapshots_regularly(&self) {
        loop {
            let snapshots = self.snapshots();
            let _ = tokio::task::spawn_blocking(move || snapshots.prune()).await;
            sleep(SNAPSHOT_PRUNE_INTERVAL).await;
        }
    }

    async fn follow_agent_place(&self) {
        let mut probes = self.0.agent.probes();
        while probes.changed().await.is_ok() {
            if self.0.agent.survey().dashboard.state == State::Ready {
                self.learn_agent_place().await;
                sleep(PLACE_INTERVAL).await;
            }
        }
    }

    async fn prune(&self) -> Result<()> {
        while self
            .0
            .store
            .prune_journals(now() - JOURNAL_LIFETIME.as_secs_f64())
            .await?
        {}
        Ok(())
    }
}

fn log(name: &str, endpoint: &Endpoint) {
    match (&endpoint.trouble, endpoint.version.as_deref()) {
        (Some(trouble), _) => tracing::warn!(
            cause = endpoint.cause,
            "{} {}",
            trouble.problem,
            trouble.fix
        ),
        (None, Some(version)) if endpoint.state == State::Ready => {
            tracing::info!("connected to hermes-agent {version} at its {name}");
        }
        _ => {}
    }
}
