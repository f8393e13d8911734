//! One task and its runs.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::summary::{Summary, delivery};
use crate::agent::manage::Manager;
use crate::chat::Chat;
use crate::http::{App, Managed};
use crate::markdown;
use crate::model::{Error, JobId, JobRun, Result, RunOutcome};
use crate::ui::actions::Done;
use crate::ui::{measures, off_thread, render};

#[derive(Template)]
#[template(path = "manage/tasks_detail.html")]
struct Detail {
    task: Summary,
    runs: Vec<JobRun>,
    /// The others load when they are opened.
    latest: Option<Outcome>,
    has_dashboard: bool,
    lacks_gateway: bool,
}

#[derive(Template)]
#[template(path = "manage/tasks_outcome.html")]
enum Outcome {
    #[template(block = "output")]
    Output { prose: markdown::Html },
    #[template(block = "error")]
    Failure { reason: String },
    #[template(block = "note")]
    Note { words: String },
}

impl HtmlSafe for Outcome {}

#[derive(Deserialize)]
pub struct Named {
    job: String,
    run: String,
}

pub async fn show(chat: &Chat, manager: &Manager, id: &str) -> Result<String> {
    let task = chat.scheduled_task(manager, &JobId::new(id)?).await?;
    let runs = chat.job_runs(manager, &task).await?;
    let (mut task, has_dashboard) = (Summary::new(task), manager.has_dashboard().await);
    let lacks_gateway = !task.is_finished() && manager.lacks_gateway().await;
    if task.is_finished() {
        task.job.has_failed = runs.first().is_some_and(JobRun::has_failed);
    }
    off_thread(move || {
        let latest = runs.first().map(Outcome::of);
        render(&Detail {
            task,
            runs,
            latest,
            has_dashboard,
            lacks_gateway,
        })
    })
    .await
}

pub async fn outcome(
    State(app): State<App>,
    Managed(manager): Managed,
    Query(named): Query<Named>,
) -> Done<Html<String>> {
    let task = app
        .chat
        .scheduled_task(&manager, &JobId::new(&named.job)?)
        .await?;
    let mut runs = app.chat.job_runs(&manager, &task).await?.into_iter();
    let run = runs.find(|run| run.id == named.run);
    let run = run.ok_or(Error::NotFound("The agent has nothing of that name."))?;
    Ok(Html(off_thread(move || render(&Outcome::of(&run))).await?))
}

impl Outcome {
    fn of(run: &JobRun) -> Self {
        match &run.outcome {
            RunOutcome::Output(output) if output.is_empty() => Self::Note {
                words: t!("tasks-run-silent"),
            },
            RunOutcome::Output(output) => Self::Output {
                prose: markdown::render(output, &format!("run-{}", run.id.replace('_', "-")))
                    .outlined(),
            },
            RunOutcome::Failed(Some(reason)) => Self::Failure {
                reason: reason.clone(),
            },
            RunOutcome::Failed(None) => Self::Note {
                words: t!("tasks-run-unexplained"),
            },
        }
    }
}

impl Detail {
    /// Each with its label.
    fn facts(&self) -> Vec<(String, String)> {
        let job = &self.task.job;
        let model = match (&job.pinned.model, &job.made_for.model) {
            (None, Some(model)) if !job.is_stopped_by_model() => {
                Some(t!("tasks-model-default-is", model = model))
            }
            (pinned, made_for) => pinned.clone().or(made_for.clone()),
        };
        let limit = job
            .max_runs
            .filter(|limit| *limit > 1 && !self.task.is_finished());
        let facts = [
            (
                "tasks-runs",
                limit.map(|limit| format!("{} / {limit}", job.run_count)),
            ),
            (
                "tasks-deliver",
                (!job.deliver.is_empty()).then(|| delivery(&job.deliver)),
            ),
            ("tasks-model", model),
            (
                "manage-skills",
                (!job.skills.is_empty()).then(|| job.skills.join(", ")),
            ),
            ("tasks-script", job.setup.script.clone()),
            ("tasks-folder", job.setup.workdir.clone()),
        ];
        facts
            .into_iter()
            .filter_map(|(label, fact)| Some((t!(label), fact?)))
            .collect()
    }

    fn total_cost(&self) -> Option<String> {
        let costs = self
            .runs
            .iter()
            .filter_map(|run| run.session.as_ref()?.usage.cost);
        let total = costs.reduce(|sum, cost| sum + cost)?;
        Some(t!("tasks-total-cost", cost = measures::dollars(total)))
    }

    fn spending(run: &JobRun) -> String {
        let Some(session) = &run.session else {
            return String::new();
        };
        let usage = &session.usage;
        let tokens = usage.input_tokens.saturating_add(usage.output_tokens);
        let parts = [
            usage.model.clone(),
            Some(measures::duration(session.seconds)),
            (tokens > 0).then(|| t!("tasks-tokens", tokens = measures::tokens(tokens))),
            usage.cost.map(measures::dollars),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}
