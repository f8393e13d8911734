//! The Memory panel.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::history;
use super::home::HomeNotice;
use crate::agent::manage::{Budget, MemoryFile};
use crate::http::{App, Managed, Problem};
use crate::model::lore::Section;
use crate::store::Topic;
use crate::ui::render;

#[derive(Deserialize)]
pub struct Place {
    history: Option<String>,
    before: Option<i64>,
}

#[derive(Template)]
#[template(path = "manage/memory.html")]
struct MemoryView {
    home: HomeNotice,
    profile: String,
    /// None without the dashboard.
    sections: Vec<SectionView>,
}

struct SectionView {
    file: MemoryFile,
    budget: Budget,
    title: String,
    purpose: String,
}

pub async fn show(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(place): Query<Place>,
) -> Result<Html<String>, Problem> {
    if place.history.is_some() {
        return Ok(history::show(&app, &manager, Topic::Memory, place.before).await?);
    }
    let mut sections = Vec::new();
    if manager.has_dashboard().await {
        let (files, budgets) =
            tokio::try_join!(app.chat.memory(&manager), manager.memory_budgets())?;
        for (file, budget) in files.into_iter().zip(budgets) {
            let (title, purpose) = words(file.section);
            sections.push(SectionView {
                file,
                budget,
                title,
                purpose,
            });
        }
    }
    let profile = manager.profile().to_owned();
    Ok(Html(render(&MemoryView {
        home: HomeNotice::of(&manager).await,
        profile,
        sections,
    })?))
}

/// Its title, and what it is for.
pub fn words(section: Section) -> (String, String) {
    match section {
        Section::Notes => (t!("memory-notes"), t!("memory-notes-purpose")),
        Section::User => (t!("memory-user"), t!("memory-user-purpose")),
        Section::Soul => (t!("memory-soul"), t!("memory-soul-purpose")),
    }
}
