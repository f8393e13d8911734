//! The Skills panel: the list, one skill or a file of it, and the editor.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::history;
use super::home::HomeNotice;
use crate::agent::manage::{Manager, Skill};
use crate::http::{App, Managed, Problem};
use crate::i18n::reword;
use crate::markdown;
use crate::model::lore::{Subject, skill};
use crate::model::{Error, Result};
use crate::store::Topic;
use crate::ui::files::with_query;
use crate::ui::{off_thread, render};

#[derive(Deserialize)]
pub struct Place {
    skill: Option<String>,
    file: Option<String>,
    edit: Option<String>,
    history: Option<String>,
    before: Option<i64>,
}

#[derive(Template)]
#[template(path = "manage/skills.html")]
struct ListView {
    home: HomeNotice,
    groups: Vec<Vec<Skill>>,
    can_change: bool,
}

#[derive(Template)]
#[template(path = "manage/skill.html")]
struct SkillView {
    skill: Skill,
    address: String,
    files: Vec<String>,
    /// The file that shows.
    shown: String,
    body: markdown::Html,
}

#[derive(Template)]
#[template(path = "manage/skill_editor.html")]
struct EditorView {
    profile: String,
    /// Empty for a new skill, as its text is.
    name: String,
    text: String,
    parent: String,
    categories: Vec<String>,
}

pub async fn show(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(place): Query<Place>,
) -> Result<Html<String>, Problem> {
    let page = if place.history.is_some() {
        let topic = place
            .skill
            .map_or(Topic::Skills, |name| Topic::One(Subject::Skill(name)));
        history::show(&app, &manager, topic, place.before).await?
    } else if place.edit.is_some() {
        editor(&app, &manager, place.skill).await?
    } else if let Some(name) = place.skill {
        one(&app, &manager, &name, place.file).await?
    } else {
        list(&app, manager).await?
    };
    Ok(page)
}

pub fn address(name: &str) -> String {
    with_query("manage/skills", &[("skill", name)])
}

async fn list(app: &App, manager: Manager) -> Result<Html<String>> {
    let skills = manager.skills().await?;
    let view = ListView {
        home: HomeNotice::of(&manager).await,
        groups: skills
            .chunk_by(|a, b| a.category == b.category)
            .map(<[_]>::to_vec)
            .collect(),
        can_change: manager.has_dashboard().await,
    };
    app.chat.survey_skills_soon(manager);
    render(&view).map(Html)
}

async fn one(
    app: &App,
    manager: &Manager,
    name: &str,
    path: Option<String>,
) -> Result<Html<String>> {
    let (mut skill, file) = app
        .chat
        .skill(manager, name)
        .await?
        .ok_or(Error::NO_SKILL)?;
    // The agent's list can be half a minute old.
    if let Some(description) = skill::front_matter(&file.text)["description"].as_str() {
        description.clone_into(&mut skill.description);
    }
    let files = manager.linked_files(&file).await?;
    let text = match &path {
        None => skill::split(&file.text)
            .map_or(file.text.as_str(), |(_, body)| body)
            .to_owned(),
        Some(path) => match manager.linked_file(&file, path).await {
            Ok(text) => as_markdown(path, text),
            Err(error @ (Error::Invalid(_) | Error::NotFound(_))) => reword(&error.to_string()),
            Err(error) => return Err(error),
        },
    };
    off_thread(move || {
        let view = SkillView {
            address: address(&skill.name),
            skill,
            files,
            shown: path.unwrap_or_else(|| "SKILL.md".to_owned()),
            body: markdown::render_file(&text),
        };
        render(&view).map(Html)
    })
    .await
}

/// Any other file becomes one block of code.
fn as_markdown(path: &str, text: String) -> String {
    let extension = path
        .rsplit('.')
        .next()
        .filter(|end| end.chars().all(char::is_alphanumeric));
    if extension == Some("md") {
        return text;
    }
    let longest = text
        .split(|sign| sign != '`')
        .map(str::len)
        .max()
        .unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!(
        "{fence}{}\n{}\n{fence}",
        extension.unwrap_or_default(),
        text.trim_end()
    )
}

async fn editor(app: &App, manager: &Manager, name: Option<String>) -> Result<Html<String>> {
    let mut view = EditorView {
        profile: manager.profile().to_owned(),
        name: String::new(),
        text: String::new(),
        parent: "manage/skills".to_owned(),
        categories: Vec::new(),
    };
    if let Some(name) = name {
        let (_, file) = app
            .chat
            .skill(manager, &name)
            .await?
            .ok_or(Error::NO_SKILL)?;
        (view.parent, view.name, view.text) = (address(&name), name, file.text);
    } else {
        view.categories = manager
            .skills()
            .await?
            .into_iter()
            .filter_map(|skill| skill.category)
            .collect();
        view.categories.dedup();
    }
    render(&view).map(Html)
}
