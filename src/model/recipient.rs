//! Where alerts are sent, and which of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{AlertKind, Grant, UnixTime};

/// A device's push subscription, or the ntfy topic.
#[derive(Clone)]
pub struct Recipient {
    /// A device names itself.
    pub id: String,
    pub name: String,
    /// The login that it ends with.
    pub login_id: Option<String>,
    /// `None` if it was made while the login was off, and so lasts only while that is so.
    pub grant: Option<Grant>,
    pub channel: Channel,
    pub choices: AlertChoices,
    /// The tag of its reader's language.
    pub language: String,
    /// Where its reader opens the app.
    pub app_url: Option<String>,
    pub sent_at: Option<UnixTime>,
    /// Why the last attempt failed, if it did.
    pub failure: Option<String>,
}

/// It has no `Debug`, since whoever knows one can write to it, or read it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Push(Subscription),
    Ntfy { url: String, token: Option<String> },
}

/// As a browser's `PushSubscription` gives it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Subscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
}

/// In base64url.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct AlertChoices {
    pub approvals: bool,
    pub questions: bool,
    pub replies: bool,
    pub tasks: bool,
    pub hide_text: bool,
}

impl Default for AlertChoices {
    fn default() -> Self {
        Self {
            approvals: true,
            questions: true,
            replies: true,
            tasks: true,
            hide_text: false,
        }
    }
}

impl AlertChoices {
    /// An ntfy server can read what it passes on.
    pub fn for_ntfy() -> Self {
        Self {
            hide_text: true,
            ..Self::default()
        }
    }

    pub fn wants(self, kind: &AlertKind) -> bool {
        match kind {
            AlertKind::Approval(_) => self.approvals,
            AlertKind::Question(_) => self.questions,
            AlertKind::Reply | AlertKind::Failure => self.replies,
            AlertKind::Job | AlertKind::JobFailure | AlertKind::Message => self.tasks,
        }
    }

    /// The field that decides on this kind.
    pub fn name_for(kind: &AlertKind) -> &'static str {
        match kind {
            AlertKind::Approval(_) => "approvals",
            AlertKind::Question(_) => "questions",
            AlertKind::Reply | AlertKind::Failure => "replies",
            AlertKind::Job | AlertKind::JobFailure | AlertKind::Message => "tasks",
        }
    }
}

impl Channel {
    pub fn url(&self) -> &str {
        match self {
            Self::Push(subscription) => &subscription.endpoint,
            Self::Ntfy { url, .. } => url,
        }
    }

    /// The part of its address that is no secret.
    pub fn host(&self) -> String {
        let url = url::Url::parse(self.url()).ok();
        url.and_then(|url| url.host_str().map(str::to_owned))
            .unwrap_or_default()
    }
}
