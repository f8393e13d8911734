//! A scheduled job and its runs, in the Python WebUI's shapes.

use serde_json::{Value, json};

use crate::model::{Job, JobRun, JobState, RunOutcome, Schedule, text};

pub fn job(job: &Job, notifies: bool) -> Value {
    let display = &job.schedule_text;
    let schedule = match &job.schedule {
        Schedule::Once(at) => json!({ "kind": "once", "run_at": at, "display": display }),
        Schedule::Every { minutes } => {
            json!({ "kind": "interval", "minutes": minutes, "display": display })
        }
        Schedule::Cron(expression) => {
            json!({ "kind": "cron", "expr": expression, "display": display })
        }
        Schedule::Unknown => json!({ "display": display }),
    };
    let state = match job.state {
        JobState::Scheduled => "scheduled",
        JobState::Paused => "paused",
        JobState::Finished => "completed",
        JobState::Broken => "error",
    };
    json!({
        "id": job.id,
        "name": job.name,
        "prompt": job.prompt,
        "skills": job.skills,
        "skill": job.skills.first(),
        "model": job.pinned.model,
        "provider": job.pinned.provider,
        "script": job.setup.script,
        "no_agent": job.setup.is_script_only,
        "workdir": job.setup.workdir,
        "schedule": schedule,
        "schedule_display": display,
        "repeat": { "times": job.max_runs, "completed": job.run_count },
        "enabled": matches!(job.state, JobState::Scheduled | JobState::Broken),
        "state": state,
        "created_at": job.created_at,
        "paused_at": job.paused_at,
        "next_run_at": job.next_run_at,
        "last_run_at": job.last_run_at,
        "last_status": job.last_run_at.as_ref().map(|_| status(job.has_failed)),
        "last_error": job.last_error,
        "last_delivery_error": job.delivery_error,
        "deliver": job.deliver,
        "origin": job.origin,
        "profile": null,
        "toast_notifications": notifies,
        "stopped_by_model_change": job.is_stopped_by_model(),
    })
}

pub fn status(has_failed: bool) -> &'static str {
    if has_failed { "error" } else { "ok" }
}

pub fn filename(run: &JobRun) -> String {
    format!("{}.md", run.id)
}

/// The output, or the error.
pub fn body(run: &JobRun) -> &str {
    match &run.outcome {
        RunOutcome::Output(output) => output,
        RunOutcome::Failed(reason) => reason.as_deref().unwrap_or_default(),
    }
}

/// Clients look for the headings of the agent's own report.
pub fn content(job: &Job, run: &JobRun) -> String {
    let (name, body) = (text::one_line(&job.name, usize::MAX), body(run));
    match run.has_failed() {
        true => format!("# Cron Job: {name} (FAILED)\n\n## Error\n\n```\n{body}\n```\n"),
        false => format!("# Cron Job: {name}\n\n## Response\n\n{body}\n"),
    }
}

pub fn usage(run: &JobRun) -> Value {
    let Some(session) = &run.session else {
        return json!({});
    };
    let usage = &session.usage;
    let fields = [
        ("model", json!(usage.model)),
        ("input_tokens", json!(usage.input_tokens)),
        ("output_tokens", json!(usage.output_tokens)),
        (
            "total_tokens",
            json!(usage.input_tokens.saturating_add(usage.output_tokens)),
        ),
        ("estimated_cost_usd", json!(usage.cost)),
        ("duration_seconds", json!(session.seconds)),
    ];
    fields
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .collect()
}
