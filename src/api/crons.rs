//! The agent's scheduled jobs.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, Query, is_on, null_as_empty, required, required_fields};
use super::{Reply, cron_json};
use crate::agent::manage::Manager;
use crate::http::{App, Managed};
use crate::model::{Error, Job, JobChanges, JobId, JobModel, Moment, Result, now};

#[derive(Deserialize, JsonSchema)]
pub struct Listing {
    all_profiles: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    job_id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Fields {
    /// For a change.
    job_id: Option<String>,
    /// For a new job: the one whose script, folder and toolsets it takes.
    copy_of: Option<String>,
    name: Option<String>,
    prompt: Option<String>,
    schedule: Option<String>,
    deliver: Option<String>,
    skills: Option<Vec<String>>,
    #[serde(default, deserialize_with = "null_as_empty")]
    model: Option<String>,
    #[serde(default, deserialize_with = "null_as_empty")]
    provider: Option<String>,
    profile: Option<String>,
    toast_notifications: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Choice {
    model: Option<String>,
    provider: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Pinning {
    job_ids: Vec<String>,
    model: Option<String>,
    provider: Option<String>,
}

pub async fn list(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<Listing>,
) -> Reply {
    let (tasks, others) = tokio::try_join!(
        app.chat.scheduled_tasks(&manager),
        manager.jobs_of_other_profiles()
    )?;
    let row = |job: &Job, notifies: bool, owner: &str| {
        let mut row = cron_json::job(job, notifies);
        row["owner_profile"] = owner.into();
        row["read_only"] = (owner != manager.profile()).into();
        row
    };
    let shows_all = is_on(query.all_profiles.as_deref());
    let own = tasks.iter().filter(|task| task.is_in_agent);
    let own = own.map(|task| row(&task.job, task.notifies, manager.profile()));
    let foreign = others.iter().filter(|_| shows_all);
    Ok(Json(json!({
        "jobs": own.chain(foreign.map(|(owner, job)| row(job, true, owner))).collect::<Value>(),
        "all_profiles": shows_all,
        "active_profile": manager.profile(),
        "other_profile_count": if shows_all { 0 } else { others.len() },
    })))
}

pub async fn create(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Fields>,
) -> Reply {
    required_fields([("schedule", body.schedule.clone())])?;
    let original = body.copy_of.as_deref().map(JobId::new).transpose()?;
    let (notifies, fields) = (body.toast_notifications, body.changes(&manager)?);
    let job = app
        .chat
        .create_job(&manager, fields, original.as_ref())
        .await?;
    changed(&app, &manager, &job, notifies).await
}

pub async fn update(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Fields>,
) -> Reply {
    let id = job_id(body.job_id.as_deref())?;
    let (notifies, changes) = (body.toast_notifications, body.changes(&manager)?);
    let job = app.chat.change_job(&manager, &id, changes).await?;
    changed(&app, &manager, &job, notifies).await
}

pub async fn delete(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Named>,
) -> Reply {
    let id = body.id()?;
    app.chat.delete_job(&manager, &id).await?;
    Ok(Json(json!({ "ok": true, "job_id": id })))
}

pub async fn pause(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Named>,
) -> Reply {
    let job = manager.pause_job(&body.id()?).await?;
    changed(&app, &manager, &job, None).await
}

pub async fn resume(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Named>,
) -> Reply {
    let job = manager.resume_job(&body.id()?).await?;
    changed(&app, &manager, &job, None).await
}

pub async fn start(Managed(manager): Managed, Body(body): Body<Named>) -> Reply {
    let job = manager.start_job(&body.id()?).await?;
    Ok(Json(match job.running_since() {
        Some(_) => {
            json!({ "ok": false, "job_id": job.id, "status": "already_running", "elapsed": elapsed(&job) })
        }
        None => json!({ "ok": true, "job_id": job.id, "status": "running" }),
    }))
}

pub async fn status(Managed(manager): Managed, Query(query): Query<Named>) -> Reply {
    let jobs = manager.jobs().await?;
    let running = jobs
        .iter()
        .filter_map(|job| Some((job.id.as_str(), elapsed(job)?)));
    let running: Value = running.collect();
    Ok(Json(match query.job_id.filter(|id| !id.is_empty()) {
        Some(id) => {
            let elapsed = running.get(&id).and_then(Value::as_f64);
            json!({ "job_id": id, "running": elapsed.is_some(), "elapsed": elapsed.unwrap_or(0.0) })
        }
        None => json!({ "running": running }),
    }))
}

pub async fn delivery_options(Managed(manager): Managed) -> Reply {
    let targets = manager.delivery_targets().await?;
    let platforms = targets.iter().map(|target| (&*target.id, &*target.name));
    let all = [("local", "Local"), ("origin", "Origin")]
        .into_iter()
        .chain(platforms);
    let options = all.map(|(value, label)| json!({ "value": value, "label": label }));
    Ok(Json(json!({ "platforms": options.collect::<Value>() })))
}

pub async fn unpinned(Managed(manager): Managed, Query(query): Query<Choice>) -> Reply {
    let model = required("model", query.model)?;
    let change = manager
        .model_change(&model, query.provider.as_deref())
        .await?;
    let row = |job: &Job| {
        let JobModel { model, provider } = job.model_in_use();
        json!({ "id": job.id, "name": job.name, "model": model, "provider": provider })
    };
    let jobs: Value = change.would_stop.iter().map(row).collect();
    Ok(Json(
        json!({ "jobs": jobs, "can_keep_model": change.can_keep_model }),
    ))
}

pub async fn pin(Managed(manager): Managed, Body(body): Body<Pinning>) -> Reply {
    let ids = body.job_ids.iter().map(|id| job_id(Some(id)));
    let ids = ids.collect::<Result<Vec<_>>>()?;
    let chosen = JobModel {
        model: body.model.filter(|model| !model.is_empty()),
        provider: body
            .provider
            .filter(|name| !["", "auto"].contains(&name.as_str())),
    };
    let jobs = manager.pin_jobs(&ids, &chosen).await?;
    let pinned = Vec::from_iter(jobs.iter().map(|job| &job.id));
    Ok(Json(json!({ "ok": true, "pinned": pinned })))
}

pub async fn unpin(
    State(app): State<App>,
    Managed(manager): Managed,
    Body(body): Body<Named>,
) -> Reply {
    let job = manager.unpin_job(&body.id()?).await?;
    changed(&app, &manager, &job, None).await
}

pub fn job_id(text: Option<&str>) -> Result<JobId> {
    let text = text.filter(|text| !text.is_empty());
    let text = text.ok_or_else(|| Error::invalid("job_id required"))?;
    JobId::new(text).map_err(|_| Error::invalid("invalid job_id"))
}

async fn changed(app: &App, manager: &Manager, job: &Job, notifies: Option<bool>) -> Reply {
    let notifies = app.chat.job_notifies(manager, &job.id, notifies).await?;
    Ok(Json(
        json!({ "ok": true, "job": cron_json::job(job, notifies) }),
    ))
}

/// A job that waits for the agent's tick counts as running, since a client asks right after starting it.
fn elapsed(job: &Job) -> Option<f64> {
    let due_at = job.next_run_at.as_ref().filter(|_| job.is_due());
    let since = job.running_since().or(due_at.and_then(Moment::unix))?;
    Some(((now() - since).max(0.0) * 10.0).round() / 10.0)
}

impl Named {
    fn id(&self) -> Result<JobId> {
        job_id(self.job_id.as_deref())
    }
}

impl Fields {
    fn changes(self, manager: &Manager) -> Result<JobChanges> {
        if self
            .profile
            .is_some_and(|name| !["", manager.profile()].contains(&name.as_str()))
        {
            return Err(Error::invalid(
                "A job runs in the profile that owns it. Switch to that profile first.",
            ));
        }
        Ok(JobChanges {
            name: self.name,
            prompt: self.prompt,
            schedule: self.schedule,
            deliver: self.deliver.filter(|target| !target.is_empty()),
            skills: self.skills,
            model: self.model,
            provider: self.provider,
        })
    }
}
