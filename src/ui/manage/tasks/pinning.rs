//! The question before a change of the default model that would stop tasks.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;
use serde::Deserialize;

use crate::agent::manage::jobs::ModelChange;
use crate::http::Managed;
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Deserialize)]
pub struct Wanted {
    model: String,
    provider: Option<String>,
}

#[derive(Template)]
#[template(path = "manage/tasks_pinning.html")]
struct Question {
    model: String,
    change: ModelChange,
}

/// Empty if no task would stop.
pub async fn dialog(Managed(manager): Managed, Query(wanted): Query<Wanted>) -> Done<Html<String>> {
    let Wanted { model, provider } = wanted;
    let change = manager.model_change(&model, provider.as_deref()).await?;
    Ok(Html(match change.would_stop.is_empty() {
        true => String::new(),
        false => render(&Question { model, change })?,
    }))
}
