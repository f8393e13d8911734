//! The agent's skills.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, Query, required, required_fields};
use crate::agent::manage::Skill;
use crate::chat::SkillDraft;
use crate::http::{App, Managed};
use crate::model::Error;
use crate::model::lore::skill;

#[derive(Deserialize, JsonSchema)]
pub struct Filter {
    category: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Wanted {
    name: Option<String>,
    file: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Save {
    /// By default, the one in the front matter.
    name: Option<String>,
    content: Option<String>,
    category: Option<String>,
    /// The text that the edit began from, or an empty one for a new skill. With it, nothing is overwritten.
    base: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Toggle {
    name: Option<String>,
    enabled: bool,
}

pub async fn list(Managed(manager): Managed, Query(filter): Query<Filter>) -> Reply {
    let category = filter.category.filter(|category| !category.is_empty());
    let mut skills = manager.skills().await?;
    skills.retain(|skill| category.is_none() || skill.category == category);
    let row = |skill: &Skill| {
        json!({
            "name": skill.name,
            "description": skill.description,
            "category": skill.category,
            "disabled": !skill.is_enabled,
        })
    };
    Ok(Json(
        json!({ "skills": Value::from_iter(skills.iter().map(row)) }),
    ))
}

pub async fn content(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(wanted): Query<Wanted>,
) -> Reply {
    let name = required("name", wanted.name)?;
    let found = app.chat.skill(&manager, &name).await?;
    if let Some(path) = wanted.file.filter(|path| !path.is_empty()) {
        let (_, file) = found.ok_or(Error::NO_SKILL)?;
        return Ok(Json(
            json!({ "content": manager.linked_file(&file, &path).await?, "path": path }),
        ));
    }
    let Some((listed, file)) = found else {
        let names = Value::from_iter(manager.skills().await?.into_iter().map(|skill| skill.name));
        return Ok(Json(
            json!({ "success": false, "error": format!("Skill '{name}' not found."), "available_skills": names }),
        ));
    };
    let (matter, files) = (
        skill::front_matter(&file.text),
        manager.linked_files(&file).await?,
    );
    let linked = ["references", "templates", "assets", "scripts"]
        .into_iter()
        .filter_map(|folder| {
            let paths = Vec::from_iter(
                files
                    .iter()
                    .filter(|path| path.starts_with(&format!("{folder}/"))),
            );
            (!paths.is_empty()).then(|| (folder, json!(paths)))
        });
    Ok(Json(json!({
        "success": true,
        "name": name,
        "description": matter["description"].as_str().unwrap_or(&listed.description),
        "tags": words(&matter, "tags"),
        "related_skills": words(&matter, "related_skills"),
        "content": file.text,
        "path": file.path,
        "skill_dir": file.folder(),
        "linked_files": Value::from_iter(linked),
    })))
}

/// A list in the front matter, which may also be one text with commas.
fn words<'a>(matter: &'a Value, name: &str) -> Vec<&'a str> {
    match matter["metadata"]["hermes"]
        .get(name)
        .unwrap_or(&matter[name])
    {
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect(),
        Value::String(text) => text.split(',').map(str::trim).collect(),
        _ => Vec::new(),
    }
}

pub async fn usage(Managed(manager): Managed) -> Reply {
    let (uses, skills) = tokio::try_join!(manager.skill_uses(), manager.skills())?;
    let (mut usage, mut total, mut used) = (json!({}), 0_u64, 0);
    for (name, counts) in uses {
        usage[name] = json!({
            "use_count": counts.use_count,
            "view_count": counts.view_count,
            "patch_count": counts.patch_count,
        });
        let sum = counts
            .use_count
            .saturating_add(counts.view_count)
            .saturating_add(counts.patch_count);
        total = total.saturating_add(sum);
        used += usize::from(sum > 0);
    }
    let names = Value::from_iter(skills.into_iter().map(|skill| skill.name));
    Ok(Json(
        json!({ "usage": usage, "skill_names": names, "total_invocations": total, "unique_skills_used": used }),
    ))
}

pub async fn save(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Save>,
) -> Reply {
    let [text] = required_fields([("content", body.content)])?;
    let draft = SkillDraft {
        name: body.name.unwrap_or_default(),
        category: body.category.unwrap_or_default(),
        text,
        base: body.base,
    };
    let (name, file) = app.chat.save_skill(manager, draft).await?;
    Ok(Json(json!({ "ok": true, "name": name, "path": file.path })))
}

pub async fn delete(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Named>,
) -> Reply {
    let [name] = required_fields([("name", body.name)])?;
    app.chat.delete_skill(manager, name.clone()).await?;
    Ok(Json(json!({ "ok": true, "name": name })))
}

pub async fn toggle(Managed(manager): Managed, Body(body): Body<Toggle>) -> Reply {
    let [name] = required_fields([("name", body.name)])?;
    manager.skill(&name).await?.ok_or(Error::NO_SKILL)?;
    manager.toggle_skill(&name, body.enabled).await?;
    Ok(Json(
        json!({ "ok": true, "name": name, "enabled": body.enabled }),
    ))
}
