//! What the app's page carries for extensions, and the Markdown that they ask for.

use axum::Json;
use serde::Deserialize;

use super::actions::Done;
use super::off_thread;
use crate::http::App;
use crate::markdown;
use crate::model::{Error, Result, random_hex};

const MAX_MESSAGES: usize = 5_000;

pub struct Injection {
    /// The JSON of `__HERMES_EXTENSION_CONFIG__`.
    pub config: String,
    /// Relative to the app's root, as are the stylesheets.
    pub scripts: Vec<String>,
    pub stylesheets: Vec<String>,
}

#[derive(Deserialize)]
pub struct Message {
    role: String,
    text: String,
}

impl Injection {
    /// `None` if no extension has anything to load.
    pub async fn load(app: &App) -> Result<Option<Self>> {
        let status = app.extensions.status().await?;
        let relative = |urls: &[String]| urls.iter().map(|url| format!(".{url}")).collect();
        Ok(status.has_assets().then(|| Self {
            config: status.page_config().to_string(),
            scripts: relative(&status.script_urls),
            stylesheets: relative(&status.stylesheet_urls),
        }))
    }
}

/// The body of each message, as the transcript would have it.
pub async fn render_messages(Json(messages): Json<Vec<Message>>) -> Done<Json<Vec<String>>> {
    if messages.len() > MAX_MESSAGES {
        return Err(
            Error::TooLarge(t!("extensions-too-many-messages", limit = MAX_MESSAGES)).into(),
        );
    }
    let render = |message: &Message| match message.role.as_str() {
        "user" => markdown::render_prompt(&message.text).to_string(),
        _ => markdown::render(&message.text, &format!("x{}", random_hex(4))).to_string(),
    };
    Ok(Json(
        off_thread(move || Ok(messages.iter().map(render).collect())).await?,
    ))
}
