//! Background chores: watching the connection, and pruning journals and snapshots.

use std::time::Duration;

use tokio::time::sleep;

use super::Chat;
use crate::agent::{Endpoint, State};
use crate::model::{Result, now};

const JOURNAL_LIFETIME: Duration = Duration::from_secs(60 * 60);
const PRUNE_INTERVAL: Duration = Duration::from_secs(10 * 60);
const SNAPSHOT_PRUNE_INTERVAL: Duration = Duration::from_secs(60 * 60);
const PLACE_INTERVAL: Duration = Duration::from_secs(5 * 60);

impl Chat {
    pub(super) fn start_upkeep(&self) {
        let chat = self.clone();
        let chores = async move {
            tokio::join!(
                chat.0.agent.keep_watch(),
                chat.announce_probes(),
                chat.heed_notices(),
                chat.prune_regularly(),
                chat.prune_snapshots_regularly(),
                chat.follow_agent_place(),
                chat.purge_regularly(),
                chat.keep_indexing(),
                chat.keep_mirroring(),
                chat.watch_lore(),
                chat.poll_jobs(),
                chat.keep_posting_news(),
                chat.reload_preferences_regularly()
            )
        };
        self.0
            .tasks
            .spawn(self.0.shutdown.clone().run_until_cancelled_owned(chores));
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
