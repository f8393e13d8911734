//! The form for a task. Its script builds the schedule, because only the browser knows the reader's zone.

use askama::Template;
use axum::response::Html;

use super::summary::delivery;
use crate::agent::ModelChoice;
use crate::agent::manage::Manager;
use crate::agent::manage::jobs::JobChoices;
use crate::chat::Chat;
use crate::http::Managed;
use crate::model::{Error, Job, JobId, Moment, Result, Schedule};
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    New,
    Edit,
    Copy,
}

#[derive(Template)]
#[template(path = "manage/tasks_form.html")]
struct Form {
    purpose: Purpose,
    profile: String,
    id: String,
    name: String,
    prompt: String,
    /// As the agent reads it.
    schedule: String,
    deliver: String,
    model: String,
    provider: String,
    skills: Vec<String>,
    zone: String,
    /// The agent's latest reading of its clock.
    clock: String,
    has_dashboard: bool,
}

/// The agent can take seconds to list these, so they follow the form.
#[derive(Template)]
#[template(path = "manage/tasks_choices.html")]
struct Choices {
    choices: JobChoices,
}

pub async fn show(chat: &Chat, manager: &Manager, purpose: Purpose, id: &str) -> Result<String> {
    let (tasks, zone) = tokio::try_join!(chat.scheduled_tasks(manager), manager.configured_zone())?;
    let mut jobs = tasks.iter().map(|task| &task.job);
    let unix = |moment: &Moment| moment.unix().unwrap_or(0.0);
    let clock = jobs
        .clone()
        .filter_map(Job::latest_moment)
        .max_by(|a, b| unix(a).total_cmp(&unix(b)));
    let job = match purpose {
        Purpose::New => None,
        _ => {
            let id = JobId::new(id)?;
            Some(jobs.find(|job| job.id == id).ok_or(Error::NO_JOB)?)
        }
    };
    let text = |of: fn(&Job) -> Option<&String>| job.and_then(of).cloned().unwrap_or_default();
    let name = text(|job| Some(&job.name));
    // A copy is not made in its original's conversation.
    let deliver = job
        .map(|job| &*job.deliver)
        .filter(|target| !target.is_empty());
    let deliver = deliver.filter(|target| purpose == Purpose::Edit || *target != "origin");
    render(&Form {
        purpose,
        profile: manager.profile().to_owned(),
        id: id.to_owned(),
        name: match purpose {
            Purpose::Copy => t!("tasks-copy-name", name = name),
            _ => name,
        },
        prompt: text(|job| Some(&job.prompt)),
        schedule: job.map(|job| as_typed(&job.schedule)).unwrap_or_default(),
        deliver: deliver.unwrap_or("local").to_owned(),
        model: text(|job| job.pinned.model.as_ref()),
        provider: text(|job| job.pinned.provider.as_ref()),
        skills: job.map(|job| job.skills.clone()).unwrap_or_default(),
        zone: zone.unwrap_or_default(),
        clock: clock.map(|moment| moment.0.clone()).unwrap_or_default(),
        has_dashboard: manager.has_dashboard().await,
    })
}

pub async fn choices(Managed(manager): Managed) -> Done<Html<String>> {
    let choices = manager.job_choices().await?;
    Ok(Html(render(&Choices { choices })?))
}

fn as_typed(schedule: &Schedule) -> String {
    match schedule {
        Schedule::Once(at) => at.0.clone(),
        Schedule::Every { minutes } => format!("every {minutes}m"),
        Schedule::Cron(expression) => expression.clone(),
        Schedule::Unknown => String::new(),
    }
}

impl Form {
    fn is_edit(&self) -> bool {
        self.purpose == Purpose::Edit
    }

    fn delivery(&self) -> String {
        delivery(&self.deliver)
    }

    fn back(&self) -> String {
        match self.purpose {
            Purpose::New => "manage/tasks".to_owned(),
            _ => format!("manage/tasks?job={}", self.id),
        }
    }
}

impl Choices {
    fn providers(&self) -> impl Iterator<Item = &[ModelChoice]> {
        let models = &self.choices.catalog.models;
        models.chunk_by(|a, b| a.provider == b.provider)
    }
}
