use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use super::profile::Profile;
use super::request::{Body, Query, is_on, required_fields};
use super::{Done, Reply, done};
use crate::http::App;
use crate::model::{Color, Error, Project, ProjectId, Result, UnixTime};

#[derive(Deserialize, JsonSchema)]
pub struct ListQuery {
    all_profiles: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Change {
    project_id: Option<String>,
    name: Option<String>,
    /// `#` and 3 to 8 hex digits. Null removes it.
    #[serde(default, deserialize_with = "given")]
    color: Option<Option<String>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Project")]
struct ProjectJson {
    project_id: ProjectId,
    name: String,
    color: Option<String>,
    profile: String,
    created_at: UnixTime,
}

#[derive(Serialize, JsonSchema)]
pub struct ProjectList {
    projects: Vec<ProjectJson>,
    all_profiles: bool,
    active_profile: String,
    other_profile_count: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Changed {
    project: ProjectJson,
}

pub async fn list(
    State(app): State<App>,
    Profile(active_profile): Profile,
    Query(query): Query<ListQuery>,
) -> Reply<Json<ProjectList>> {
    let (mut projects, all_profiles) = (
        app.chat.projects().await?,
        is_on(query.all_profiles.as_deref()),
    );
    let other_profile_count = projects
        .extract_if(.., |project| {
            !all_profiles && project.profile != active_profile
        })
        .count();
    Ok(Json(ProjectList {
        projects: projects.into_iter().map(Into::into).collect(),
        all_profiles,
        active_profile,
        other_profile_count,
    }))
}

pub async fn create(
    State(app): State<App>,
    Profile(profile): Profile,
    Body(body): Body<Change>,
) -> Reply<Json<Done<Changed>>> {
    let [name] = required_fields([("name", body.name)])?;
    let project = app
        .chat
        .add_project(&name, color(body.color.flatten())?, profile)
        .await?;
    Ok(done(Changed {
        project: project.into(),
    }))
}

pub async fn rename(
    State(app): State<App>,
    profile: Profile,
    Body(body): Body<Change>,
) -> Reply<Json<Done<Changed>>> {
    let [id, name] = required_fields([("project_id", body.project_id), ("name", body.name)])?;
    let project = app
        .chat
        .change_project(
            own(&app, &profile, &id).await?,
            &name,
            body.color.map(color).transpose()?,
        )
        .await?;
    Ok(done(Changed {
        project: project.into(),
    }))
}

pub async fn delete(State(app): State<App>, profile: Profile, Body(body): Body<Change>) -> Reply {
    let [id] = required_fields([("project_id", body.project_id)])?;
    app.chat
        .delete_project(own(&app, &profile, &id).await?)
        .await?;
    Ok(Json(json!({ "ok": true })))
}

/// Another profile's project is not found.
pub async fn own(app: &App, profile: &Profile, id: &str) -> Result<ProjectId> {
    let mut projects = app.chat.projects().await?.into_iter();
    Ok(projects
        .find(|project| project.id.as_str() == id && project.profile == profile.0)
        .ok_or(Error::NO_PROJECT)?
        .id)
}

fn color(text: Option<String>) -> Result<Option<Color>> {
    text.filter(|text| !text.is_empty())
        .as_deref()
        .map(Color::new)
        .transpose()
}

/// Tells a null from an absent field.
fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl From<Project> for ProjectJson {
    fn from(project: Project) -> Self {
        let color = project.color.map(|color| color.as_str().to_owned());
        Self {
            project_id: project.id,
            name: project.name,
            color,
            profile: project.profile,
            created_at: project.created_at,
        }
    }
}
