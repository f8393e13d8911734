//! Listing, choosing, creating and deleting the agent's profiles.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Reply;
use super::profile::Profile;
use super::request::{Body, required};
use crate::agent::AgentProfile;
use crate::agent::manage::profiles::NewProfile;
use crate::http::{App, Managed, Visitor};
use crate::model::{DEFAULT_PROFILE, Error, Result};

#[derive(Serialize, JsonSchema)]
pub struct ProfileList {
    profiles: Vec<ProfileRow>,
    active: String,
    /// True without the dashboard, when only the default profile is known.
    single_profile_mode: bool,
}

#[derive(Serialize, JsonSchema)]
struct ProfileRow {
    name: String,
    description: String,
    path: Option<String>,
    is_default: bool,
    is_active: bool,
    gateway_running: bool,
    model: Option<String>,
    provider: Option<String>,
    has_env: bool,
    visible: bool,
    skill_count: u64,
    enabled_skills: u64,
    total_skills: u64,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    #[schemars(required)]
    name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Create {
    #[schemars(required)]
    name: Option<String>,
    description: Option<String>,
    clone_from: Option<String>,
    /// Without `clone_from`, it clones the chosen profile.
    clone_config: Option<bool>,
    default_model: Option<String>,
    model_provider: Option<String>,
    base_url: Option<String>,
    api_key: Option<String>,
}

pub async fn list(State(app): State<App>, Profile(active): Profile) -> Reply<Json<ProfileList>> {
    let known = app.offered_profiles(app.chat.agent().profiles().await?);
    let is_isolated = app.config.login.is_profile_isolated;
    let row = |profile| ProfileRow::new(profile, &active);
    Ok(Json(ProfileList {
        profiles: known.profiles.into_iter().map(row).collect(),
        single_profile_mode: !known.is_complete || is_isolated,
        active,
    }))
}

pub async fn active(State(app): State<App>, Profile(name): Profile) -> Reply {
    let path = find(&app, &name)
        .await
        .ok()
        .and_then(|profile| profile.path);
    let workspace = app.chat.workspace_for_new_chat().await?;
    Ok(Json(
        json!({ "is_default": name == DEFAULT_PROFILE, "name": name, "path": path, "default_workspace": workspace }),
    ))
}

pub async fn switch(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(body): Body<Named>,
) -> Reply<Response> {
    let name = required("name", body.name)?;
    if name != DEFAULT_PROFILE {
        require_profiles(&app)?;
    }
    let profiles = app.offered_profiles(app.chat.profiles().await?).profiles;
    let chosen = profiles
        .iter()
        .find(|profile| profile.name == name)
        .cloned()
        .ok_or_else(|| Error::no_profile(&name))?;
    let rows = profiles
        .into_iter()
        .filter(|profile| !profile.is_absent)
        .map(|profile| ProfileRow::new(profile, &name));
    let answer = json!({
        "profiles": Vec::from_iter(rows),
        "active": name,
        "is_default": chosen.is_default,
        "default_model": chosen.model,
        "default_model_provider": chosen.provider,
        "default_workspace": app.chat.workspace_for_new_chat().await?,
    });
    Ok((
        app.cookies(&visitor, &headers).set_profile(&name),
        Json(answer),
    )
        .into_response())
}

pub async fn create(
    State(app): State<App>,
    Managed(chosen): Managed,
    Body(body): Body<Create>,
) -> Reply {
    require_profiles(&app)?;
    let given = |text: Option<String>| {
        text.map(|text| text.trim().to_owned())
            .filter(|text| !text.is_empty())
    };
    let name = required("name", given(body.name))?;
    let new = NewProfile {
        description: given(body.description),
        source: given(body.clone_from)
            .or((body.clone_config == Some(true)).then(|| chosen.profile().to_owned())),
        model: given(body.default_model),
        provider: given(body.model_provider),
        base_url: given(body.base_url),
        api_key: given(body.api_key),
    };
    app.chat.agent().manager(&name).create_profile(new).await?;
    let row = ProfileRow::new(find(&app, &name).await?, chosen.profile());
    Ok(Json(json!({ "ok": true, "profile": row })))
}

/// Whoever deletes their own profile is back in the default one.
pub async fn delete(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(body): Body<Named>,
) -> Reply<Response> {
    require_profiles(&app)?;
    let name = required("name", body.name)?;
    let is_own = app.chosen_profile(&headers).await? == name;
    app.chat.delete_profile(&name).await?;
    let cookie = is_own.then(|| app.cookies(&visitor, &headers).clear_profile());
    Ok((cookie, Json(json!({ "ok": true, "name": name }))).into_response())
}

fn require_profiles(app: &App) -> Result<()> {
    match app.config.login.is_profile_isolated {
        true => Err(Error::Forbidden(
            "This server keeps to one profile, because HERMES_WEBUI_ISOLATED_PROFILE is set."
                .into(),
        )),
        false => Ok(()),
    }
}

async fn find(app: &App, name: &str) -> Result<AgentProfile> {
    let mut profiles = app.chat.agent().profiles().await?.profiles.into_iter();
    profiles
        .find(|profile| profile.name == name)
        .ok_or_else(|| Error::no_profile(name))
}

impl ProfileRow {
    fn new(profile: AgentProfile, active: &str) -> Self {
        Self {
            is_active: profile.name == active,
            name: profile.name,
            description: profile.description,
            path: profile.path,
            is_default: profile.is_default,
            gateway_running: profile.is_gateway_running,
            model: profile.model,
            provider: profile.provider,
            has_env: profile.has_env,
            visible: true,
            skill_count: profile.skill_count,
            enabled_skills: profile.skill_count,
            total_skills: profile.skill_count,
        }
    }
}
