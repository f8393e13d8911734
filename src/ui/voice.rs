//! The bar that shows while the microphone is open. It brings its scripts their text, so the first load need not.

use askama::Template;
use axum::response::Html;

use super::actions::Done;
use super::render;
use crate::http::Managed;

#[derive(Template)]
#[template(path = "voice.html")]
struct VoiceBar {
    has_dashboard: bool,
}

pub async fn bar(Managed(manager): Managed) -> Done<Html<String>> {
    let has_dashboard = manager.has_dashboard().await;
    Ok(Html(render(&VoiceBar { has_dashboard })?))
}
