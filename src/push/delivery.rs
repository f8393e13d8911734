//! Sending one notification to one recipient, and learning from the answer.

use std::time::Duration;

use anyhow::Context;
use sha2::{Digest, Sha256};
use tokio::time::sleep;
use url::Url;

use super::outbound::{Failure, Post};
use super::{Bulletin, Notification, Push, encryption, ntfy};
use crate::i18n::Language;
use crate::model::{Channel, Error, Recipient, Result, UnixTime, now};

const RETRY_PAUSES: [Duration; 3] = [
    Duration::from_secs(2),
    Duration::from_secs(10),
    Duration::from_secs(60),
];
const MAX_RETRY_PAUSE: Duration = Duration::from_secs(300);
const GIVE_UP_SECONDS: f64 = 30.0 * 24.0 * 60.0 * 60.0;
/// Of a trial, and of a request that still waits although its time should be up.
const MIN_LIFETIME_SECONDS: f64 = 30.0;

impl Push {
    /// Tries again after a passing fault. `recipient` is asked anew each time, and ends the attempts with `None`.
    pub async fn deliver<F: Future<Output = Option<Recipient>>>(
        &self,
        bulletin: &Bulletin,
        chosen_language: Option<Language>,
        recipient: impl Fn() -> F,
    ) -> Result<()> {
        let mut pauses = RETRY_PAUSES.into_iter();
        while let Some(recipient) = recipient().await {
            let language = chosen_language.or(Language::matching(&recipient.language));
            let notification = (language.unwrap_or(Language::ENGLISH))
                .during(|| bulletin.notification(recipient.choices.hide_text));
            let Some(failure) = self
                .attempt(&recipient, &notification, bulletin.expires_at)
                .await?
            else {
                break;
            };
            let pause = pauses.next().and_then(|usual| pause_after(&failure, usual));
            sleep(pause.ok_or(failure)?).await;
        }
        Ok(())
    }

    /// Sends a notification at once, whoever is looking.
    pub async fn try_out(&self, recipient: &Recipient, bot_name: String) -> Result<()> {
        match self
            .attempt(recipient, &Notification::trial(bot_name), now())
            .await?
        {
            Some(failure) if has_ended(recipient, &failure) => Err(Error::Conflict(
                "The push service has ended this subscription. Turn push on again.".into(),
            )),
            Some(failure) => Err(failure.into()),
            None => Ok(()),
        }
    }

    async fn attempt(
        &self,
        recipient: &Recipient,
        notification: &Notification,
        expires_at: UnixTime,
    ) -> Result<Option<Failure>> {
        let post = self.post(recipient, notification, expires_at).await?;
        let failure = self.0.outbound.send(post).await.err();
        match &failure {
            Some(failure) if has_ended(recipient, failure) => self.remove(recipient).await?,
            failure => {
                let url = recipient.channel.url().to_owned();
                let words = failure.as_ref().map(Failure::to_string);
                // A full disk must not end the attempts.
                let _ = self
                    .0
                    .store
                    .note_delivery(url, words, now() - GIVE_UP_SECONDS)
                    .await;
            }
        }
        Ok(failure)
    }

    async fn post(
        &self,
        recipient: &Recipient,
        notification: &Notification,
        expires_at: UnixTime,
    ) -> Result<Post> {
        let app_url = recipient.app_url.as_deref();
        let subscription = match &recipient.channel {
            Channel::Push(subscription) => subscription,
            Channel::Ntfy { url, token } => {
                return ntfy::post(url, token.as_deref(), notification, app_url);
            }
        };
        let url = Url::parse(&subscription.endpoint).context("a stored endpoint is damaged")?;
        let message = serde_json::to_vec(notification).context("cannot write a notification")?;
        let lifetime = (expires_at - now()).max(MIN_LIFETIME_SECONDS) as u64;
        let urgency = if notification.is_request {
            "high"
        } else {
            "normal"
        };
        // A device that comes back gets only the last of each topic.
        // The secret keeps the service from knowing the chat.
        let topic = Sha256::digest([&*subscription.keys.auth, &*notification.tag].concat());
        Ok(Post {
            headers: vec![
                (
                    "authorization",
                    self.vapid().await?.authorization(&url, app_url)?,
                ),
                ("content-encoding", "aes128gcm".to_owned()),
                ("content-type", "application/octet-stream".to_owned()),
                ("topic", hex::encode(&topic[..16])),
                ("ttl", lifetime.to_string()),
                ("urgency", urgency.to_owned()),
            ],
            body: encryption::seal(&message, &subscription.keys)?,
            url,
        })
    }
}

fn has_ended(recipient: &Recipient, failure: &Failure) -> bool {
    matches!(
        (&recipient.channel, failure),
        (
            Channel::Push(_),
            Failure::Refused {
                status: 404 | 410,
                ..
            }
        )
    )
}

/// `None` if another attempt would do no better.
fn pause_after(failure: &Failure, usual: Duration) -> Option<Duration> {
    match failure {
        Failure::Unreachable(_) => Some(usual),
        Failure::Refused {
            status: 429 | 500..,
            retry_after,
            ..
        } => Some(retry_after.unwrap_or(usual).min(MAX_RETRY_PAUSE)),
        Failure::Refused { .. } | Failure::NotPublic(_) => None,
    }
}
