//! Adding, changing and removing recipients.

use super::{Push, encryption, ntfy};
use crate::config::web_url;
use crate::i18n::Language;
use crate::model::{AlertChoices, Channel, Error, Grant, Recipient, Result, Subscription};

/// The id of the one ntfy topic.
pub const NTFY: &str = "ntfy";
const MAX_ID_LENGTH: usize = 64;
const MAX_URL_BYTES: usize = 2_048;
const MAX_TOKEN_BYTES: usize = 256;

/// Who asks for notifications.
pub struct Reader {
    pub device_name: String,
    pub login_id: Option<String>,
    pub grant: Option<Grant>,
    pub app_url: Option<String>,
}

impl Push {
    /// All whose login has not ended. Whether their grant still stands is for the caller to check.
    pub async fn recipients(&self) -> Result<Vec<Recipient>> {
        self.0.store.recipients().await
    }

    pub async fn recipient(&self, id: &str) -> Result<Recipient> {
        self.find(|recipient| recipient.id == id).await
    }

    pub async fn subscribe(
        &self,
        id: String,
        subscription: Subscription,
        choices: AlertChoices,
        reader: Reader,
    ) -> Result<()> {
        let is_plain = id
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain || id == NTFY || id.len() > MAX_ID_LENGTH {
            return Err(Error::Invalid(format!(
                "A device's id has up to {MAX_ID_LENGTH} letters, digits, - or _, and is not {NTFY}."
            )));
        }
        let channel = self.checked(subscription).await?;
        self.save(id.clone(), channel, choices, reader).await?;
        self.0.store.set_recipient_removed(id, false).await
    }

    /// At the user's wish. It stays away until it is turned on again.
    pub async fn dismiss(&self, id: &str) -> Result<()> {
        let recipient = self.recipient(id).await?;
        self.0
            .store
            .set_recipient_removed(recipient.id.clone(), true)
            .await?;
        self.remove(&recipient).await
    }

    pub async fn was_dismissed(&self, id: String) -> Result<bool> {
        self.0.store.is_recipient_removed(id).await
    }

    /// For a browser that has replaced its subscription by itself.
    pub async fn renew(&self, old_endpoint: &str, subscription: Subscription) -> Result<()> {
        let channel = self.checked(subscription).await?;
        let is_it = |known: &Recipient| known.id != NTFY && known.channel.url() == old_endpoint;
        let renewed = Recipient {
            channel,
            failure: None,
            ..self.find(is_it).await?
        };
        self.0.store.save_recipient(renewed).await
    }

    pub async fn set_ntfy(
        &self,
        url: &str,
        token: Option<&str>,
        choices: AlertChoices,
        reader: Reader,
    ) -> Result<()> {
        let (server, topic) = ntfy::split(url)?;
        let token = token.map(str::trim).filter(|token| !token.is_empty());
        if token.is_some_and(|token| {
            token.len() > MAX_TOKEN_BYTES || !token.bytes().all(|byte| byte.is_ascii_graphic())
        }) {
            return Err(Error::invalid(
                "That is not an access token. One from ntfy starts with tk_.",
            ));
        }
        self.0.outbound.check(&server).await?;
        let channel = Channel::Ntfy {
            url: format!("{server}{topic}"),
            token: token.map(str::to_owned),
        };
        self.save(NTFY.to_owned(), channel, choices, reader).await
    }

    pub async fn choose(&self, id: &str, choices: AlertChoices) -> Result<()> {
        let changed = Recipient {
            choices,
            ..self.recipient(id).await?
        };
        self.0.store.save_recipient(changed).await
    }

    pub async fn remove(&self, recipient: &Recipient) -> Result<()> {
        let url = recipient.channel.url().to_owned();
        self.0.store.remove_recipient(url).await
    }

    async fn find(&self, is_it: impl Fn(&Recipient) -> bool) -> Result<Recipient> {
        let found = self.recipients().await?.into_iter().find(is_it);
        found.ok_or(Error::NotFound("That device does not get notifications."))
    }

    async fn checked(&self, subscription: Subscription) -> Result<Channel> {
        let endpoint = web_url(&subscription.endpoint)
            .filter(|url| url.as_str().len() <= MAX_URL_BYTES && !url.authority().contains('@'))
            .filter(|_| encryption::seal(b"", &subscription.keys).is_ok());
        let reason = "A push subscription needs an endpoint and the keys p256dh and auth, as a browser gives them.";
        let endpoint = endpoint.ok_or_else(|| Error::invalid(reason))?;
        self.0.outbound.check(&endpoint).await?;
        Ok(Channel::Push(subscription))
    }

    async fn save(
        &self,
        id: String,
        channel: Channel,
        choices: AlertChoices,
        reader: Reader,
    ) -> Result<()> {
        let recipient = Recipient {
            name: if id == NTFY {
                id.clone()
            } else {
                reader.device_name
            },
            id,
            login_id: reader.login_id,
            grant: reader.grant,
            channel,
            choices,
            language: Language::current().tag().to_owned(),
            app_url: reader.app_url,
            sent_at: None,
            failure: None,
        };
        self.0.store.save_recipient(recipient).await
    }
}
