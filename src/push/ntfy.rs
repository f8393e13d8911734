//! Publishing to an ntfy topic, for devices that Web Push cannot reach.

use serde_json::json;
use url::Url;

use super::Notification;
use super::outbound::Post;
use crate::config::web_url;
use crate::model::{Error, Result};

const MAX_TOPIC_LENGTH: usize = 64;
const USUAL_PRIORITY: u8 = 3;
const HIGH_PRIORITY: u8 = 4;

/// The server, which may sit under a path, and the topic's name.
pub fn split(topic_url: &str) -> Result<(Url, String)> {
    let parts = || {
        let url = web_url(topic_url)
            .filter(|url| url.query().is_none() && !url.authority().contains('@'))?;
        let topic = url.path_segments()?.next_back()?;
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_name =
            (1..=MAX_TOPIC_LENGTH).contains(&topic.len()) && topic.bytes().all(is_allowed);
        Some((url.join("./").ok()?, topic.to_owned())).filter(|_| is_name)
    };
    parts().ok_or_else(|| {
        Error::invalid(
            "Give the topic's address and nothing more, such as https://ntfy.sh/your-topic.",
        )
    })
}

/// As JSON, so that no text goes into a header. It has no buttons, since ntfy's app has no login here.
pub fn post(
    topic_url: &str,
    token: Option<&str>,
    notification: &Notification,
    app_url: Option<&str>,
) -> Result<Post> {
    let (url, topic) = split(topic_url)?;
    let mut message = json!({
        "topic": topic,
        "title": notification.title,
        "message": notification.body,
        "priority": if notification.is_request { HIGH_PRIORITY } else { USUAL_PRIORITY },
    });
    if let Some(page) = app_url.and_then(|app| web_url(app)?.join(&notification.url).ok()) {
        message["click"] = page.as_str().into();
    }
    let mut headers = vec![("content-type", "application/json".to_owned())];
    headers.extend(token.map(|token| ("authorization", format!("Bearer {token}"))));
    Ok(Post {
        url,
        headers,
        body: message.to_string().into_bytes(),
    })
}
