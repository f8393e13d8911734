//! The runs of the agent's scheduled jobs.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::cron_json::{body, content, filename, status, usage};
use super::crons::job_id;
use super::request::{Query, clamped, required};
use crate::agent::manage::Manager;
use crate::http::{App, Managed};
use crate::model::{Error, Job, JobId, JobRun, Result, text};

const MAX_LIMIT: u32 = 500;
const MAX_CONTENT_LENGTH: usize = 8_000;
const SNIPPET_LENGTH: usize = 600;

#[derive(Deserialize, JsonSchema)]
pub struct Latest {
    job_id: Option<String>,
    limit: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Page {
    job_id: Option<String>,
    offset: Option<i64>,
    limit: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OneRun {
    job_id: Option<String>,
    filename: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Since {
    since: Option<String>,
}

pub async fn outputs(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<Latest>,
) -> Reply {
    let id = job_id(query.job_id.as_deref())?;
    let limit = clamped(query.limit.as_deref(), 1..=MAX_LIMIT).unwrap_or(5);
    let mut outputs = described(&app, &manager, &id, |job, run| {
        json!({ "filename": filename(run), "content": text::head(&content(job, run), MAX_CONTENT_LENGTH) })
    })
    .await?;
    outputs.truncate(limit as usize);
    Ok(Json(json!({ "job_id": id, "outputs": outputs })))
}

pub async fn history(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<Page>,
) -> Reply {
    let id = job_id(query.job_id.as_deref())?;
    let offset = usize::try_from(query.offset.unwrap_or(0)).unwrap_or(0);
    let limit = query.limit.unwrap_or(50).clamp(1, MAX_LIMIT.into()) as usize;
    let runs = described(&app, &manager, &id, |job, run| {
        json!({
            "filename": filename(run),
            "size": content(job, run).len(),
            "modified": run.ended_at(),
            "usage": usage(run),
            "status": status(run.has_failed()),
        })
    })
    .await?;
    let page = Vec::from_iter(runs.iter().skip(offset).take(limit));
    Ok(Json(
        json!({ "job_id": id, "runs": page, "total": runs.len(), "offset": offset }),
    ))
}

pub async fn show(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<OneRun>,
) -> Reply {
    let id = job_id(query.job_id.as_deref())?;
    let wanted = required("filename", query.filename)?;
    let runs = described(&app, &manager, &id, |job, run| {
        let snippet = text::head(body(run), SNIPPET_LENGTH);
        json!({
            "job_id": id,
            "filename": filename(run),
            "content": content(job, run),
            "snippet": snippet,
            "usage": usage(run),
        })
    })
    .await?;
    let run = runs.into_iter().find(|run| run["filename"] == wanted);
    Ok(Json(run.ok_or(Error::NotFound("run not found"))?))
}

pub async fn recent(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(query): Query<Since>,
) -> Reply {
    let since = query.since.and_then(|since| since.parse::<f64>().ok());
    let since = since.filter(|since| since.is_finite()).unwrap_or(0.0);
    let mut completions = Vec::new();
    for task in app.chat.scheduled_tasks_in_full(&manager).await? {
        let Some(completed_at) = task.last_run_at.filter(|at| *at > since) else {
            continue;
        };
        let runs = app.chat.job_runs(&manager, &task).await?;
        let session = runs.first().and_then(|run| run.session.as_ref());
        completions.push(json!({
            "job_id": task.job.id,
            "name": task.job.name,
            "status": status(task.job.has_failed),
            "completed_at": completed_at,
            "toast_notifications": task.notifies,
            "session_id": session.map_or("", |session| &session.id),
            "message_count": session.map(|session| session.message_count),
        }));
    }
    Ok(Json(json!({ "completions": completions, "since": since })))
}

/// An unknown job has no runs.
async fn described(
    app: &App,
    manager: &Manager,
    id: &JobId,
    describe: impl Fn(&Job, &JobRun) -> Value,
) -> Result<Vec<Value>> {
    let tasks = app.chat.scheduled_tasks(manager).await?;
    let Some(task) = tasks.iter().find(|task| task.job.id == *id) else {
        return Ok(Vec::new());
    };
    let runs = app.chat.job_runs(manager, task).await?;
    Ok(runs.iter().map(|run| describe(&task.job, run)).collect())
}
