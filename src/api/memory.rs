//! The agent's memory, and the history of that and of its skills.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, Query, required_fields};
use crate::http::{App, Managed};
use crate::model::Error;
use crate::model::lore::{Author, Revision, Section, Subject};
use crate::store::Topic;

#[derive(Deserialize, JsonSchema)]
pub struct Write {
    section: Option<String>,
    content: Option<String>,
    /// The text that the edit began from. With it, what the agent wrote since is kept.
    base: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Page {
    /// `memory`, `user`, `soul`, `skills` or `skill:<name>`. By default, the first three.
    subject: Option<String>,
    before: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Undo {
    id: i64,
    #[serde(default)]
    force: bool,
}

pub async fn show(State(app): State<App>, Managed(manager): Managed) -> Reply {
    let mut answer = json!({
        "project_context": "",
        "project_context_name": "",
        "project_context_path": "",
        "project_context_mtime": null,
        "external_notes_enabled": false,
    });
    for file in app.chat.memory(&manager).await? {
        let name = file.section.name();
        answer[name] = json!(app.chat.mask().apply(&file.text));
        answer[format!("{name}_mtime")] = json!(manager.modified_at(&file).await);
        answer[format!("{name}_path")] = json!(file.path);
    }
    Ok(Json(answer))
}

pub async fn write(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Write>,
) -> Reply {
    // Only a client that has seen the text may empty it.
    let given = body
        .content
        .as_ref()
        .filter(|text| !text.is_empty() || body.base.is_some());
    let [name, _] = required_fields([
        ("section", body.section),
        ("content", given.map(|_| "given".to_owned())),
    ])?;
    let section = Section::named(&name)
        .ok_or_else(|| Error::invalid(r#"section must be "memory", "user", or "soul""#))?;
    let saved = app.chat.save_memory(
        manager,
        section,
        body.content.unwrap_or_default(),
        body.base,
    );
    Ok(Json(
        json!({ "ok": true, "section": name, "path": saved.await?.path }),
    ))
}

pub async fn history(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(page): Query<Page>,
) -> Reply {
    let topic = match page.subject.as_deref() {
        None | Some("") => Topic::Memory,
        Some("skills") => Topic::Skills,
        Some(key) => Topic::One(Subject::from_key(key)),
    };
    let history = app.chat.history(&manager, topic, page.before).await?;
    let mask = app.chat.mask();
    let row = |revision: &Revision| {
        json!({
            "id": revision.id,
            "subject": revision.subject.key(),
            "author": if revision.author == Author::User { "user" } else { "agent" },
            "at": revision.at,
            "before": revision.before.as_deref().map(|text| mask.apply(text)),
            "after": revision.after.as_deref().map(|text| mask.apply(text)),
            "undone": revision.is_undone,
        })
    };
    let revisions: Vec<_> = history.revisions.iter().map(row).collect();
    Ok(Json(
        json!({ "revisions": revisions, "older": history.older }),
    ))
}

pub async fn undo(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Undo>,
) -> Reply {
    app.chat.undo_revision(manager, body.id, body.force).await?;
    Ok(Json(json!({ "ok": true })))
}
