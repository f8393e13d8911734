//! Background chores: watching the agent's health and pruning journals.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Chat;
use crate::agent::Health;
use crate::model::{Result, UnixTime, locked, now};

const CHECK_WHILE_UP: Duration = Duration::from_secs(10);
const CHECK_WHILE_DOWN: Duration = Duration::from_secs(1);
/// The agent logs every refused key.
const CHECK_WHILE_MISCONFIGURED: Duration = Duration::from_secs(5);
const JOURNAL_LIFETIME: Duration = Duration::from_secs(60 * 60);
const PRUNE_INTERVAL: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, Clone)]
pub struct HealthCheck {
    pub health: Health,
    pub at: Option<UnixTime>,
}

impl Chat {
    pub(super) fn start_upkeep(&self) {
        let chat = self.clone();
        let chores = async move { tokio::join!(chat.watch_health(), chat.prune_regularly()) };
        self.0
            .tasks
            .spawn(self.0.shutdown.clone().run_until_cancelled_owned(chores));
    }

    async fn watch_health(&self) {
        loop {
            let health = self.0.agent.health().await;
            let interval = match health {
                Health::Ready { .. } => CHECK_WHILE_UP,
                Health::Unreachable { .. } => CHECK_WHILE_DOWN,
                _ => CHECK_WHILE_MISCONFIGURED,
            };
            let check = HealthCheck {
                health: health.clone(),
                at: Some(now()),
            };
            let before = std::mem::replace(&mut *locked(&self.0.health), check);
            if before.health != health {
                log(&health);
                self.announce();
            }
            let _ = timeout(interval, self.0.recheck_health.notified()).await;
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

fn log(health: &Health) {
    match (health, health.problem()) {
        (Health::Ready { version }, _) => tracing::info!("connected to hermes-agent {version}"),
        (Health::Unreachable { cause }, Some((problem, fix))) => {
            tracing::warn!(cause, "{problem} {fix}")
        }
        (_, Some((problem, fix))) => tracing::warn!("{problem} {fix}"),
        (_, None) => {}
    }
}
