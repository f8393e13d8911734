//! Carries the chats' alerts to `push`, with what only the chats and the logins know.

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::broadcast::error::RecvError;
use tokio::task::JoinSet;

use super::App;
use crate::model::{Alert, AlertKind, Recipient, Result};
use crate::push::Bulletin;

/// Later ones wait for a place.
const MAX_UNDER_WAY: usize = 256;

impl App {
    pub async fn relay_alerts(self) {
        let (mut alerts, mut under_way) = (self.chat.alerts(), JoinSet::new());
        while let Some(next) = self.shutdown.run_until_cancelled(alerts.recv()).await {
            match next {
                Ok(alert) => drop(under_way.spawn(self.clone().relay(alert))),
                Err(RecvError::Lagged(count)) => {
                    tracing::warn!(count, "alerts came too fast to send")
                }
                Err(RecvError::Closed) => return,
            }
            while under_way.try_join_next().is_some() {}
            if under_way.len() >= MAX_UNDER_WAY {
                under_way.join_next().await;
            }
        }
    }

    /// Those who would still be let in. The others are removed, or left out.
    pub async fn recipients(&self) -> Result<Vec<Recipient>> {
        let mut admitted = Vec::new();
        for recipient in self.push.recipients().await? {
            let is_admitted = match &recipient.grant {
                Some(grant) => self.auth.admits(grant),
                None => !self.auth.is_enabled().await?,
            };
            match is_admitted {
                true => admitted.push(recipient),
                // Its login is kept while a way in is only broken, and takes it along if it ends.
                false if recipient.login_id.is_some() => {}
                false => self.push.remove(&recipient).await?,
            }
        }
        Ok(admitted)
    }

    async fn relay(self, alert: Alert) {
        let recipients = self.recipients_of(&alert).await;
        let preferences = self.chat.preferences();
        let pages_notify =
            ["notifications_enabled", "sound_enabled"].map(|name| preferences.is_on(name));
        if recipients.is_empty() && !pages_notify.contains(&true) {
            return;
        }
        let Some(bulletin) = self.bulletin(&alert).map(Arc::new) else {
            return;
        };
        let windows = self.push.windows();
        if windows.is_seen(&bulletin).await || self.bulletin(&alert).is_none() {
            return;
        }
        windows.notify(&bulletin);
        join_all(
            recipients
                .iter()
                .map(|recipient| self.deliver(&bulletin, &recipient.id)),
        )
        .await;
    }

    /// By the time of each attempt, the request may have been answered, or the device signed out.
    async fn deliver(&self, bulletin: &Bulletin, id: &str) {
        let current = || async {
            self.bulletin(&bulletin.alert)?;
            let recipients = self.recipients_of(&bulletin.alert).await;
            recipients.into_iter().find(|recipient| recipient.id == id)
        };
        if let Err(error) = self
            .push
            .deliver(bulletin, self.chosen_language(), current)
            .await
        {
            tracing::warn!(device = id, "a notification was not sent: {error:#}");
        }
    }

    async fn recipients_of(&self, alert: &Alert) -> Vec<Recipient> {
        let mut recipients = self.recipients().await.unwrap_or_else(|error| {
            tracing::error!("cannot tell whom to notify: {error:#}");
            Vec::new()
        });
        recipients.retain(|recipient| recipient.choices.wants(&alert.kind));
        recipients
    }

    /// `None` for a request that no longer waits.
    fn bulletin(&self, alert: &Alert) -> Option<Bulletin> {
        let bulletin = Bulletin::new(alert.clone(), self.bot_name());
        Some(match &alert.kind {
            AlertKind::Approval(id) => {
                let mut waiting = self
                    .chat
                    .waiting_approvals(alert.chat.as_ref()?)
                    .into_iter();
                let timeout = self.config.agent.approval_timeout.as_secs_f64();
                bulletin.of_approval(waiting.find(|approval| approval.id == *id)?, timeout)
            }
            AlertKind::Question(id) => {
                let waiting = self.chat.waiting_questions(alert.chat.as_ref()?);
                bulletin.of_question(waiting.iter().find(|question| question.id == *id)?)
            }
            _ => bulletin,
        })
    }
}
