//! A job as the agent writes and reads it.

use serde_json::{Value, json};

use crate::legacy::json::Fields;
use crate::model::{
    Job, JobChanges, JobId, JobModel, JobOrigin, JobSetup, JobState, Moment, Schedule,
};

pub fn job(row: &Value) -> Option<Job> {
    let moment = |name| row.owned(name).map(Moment);
    let model = |model, provider| JobModel {
        model: row.owned(model),
        provider: row.owned(provider),
    };
    let execution = &row["latest_execution"];
    Some(Job {
        id: JobId::new(row.text("id")?).ok()?,
        name: row.owned("name").or(row.owned("id"))?,
        prompt: row["prompt"].as_str().unwrap_or_default().to_owned(),
        skills: names(row, "skills"),
        schedule: schedule(&row["schedule"]).unwrap_or(Schedule::Unknown),
        schedule_text: row.owned("schedule_display").unwrap_or_default(),
        state: match row.text("state") {
            Some("completed") => JobState::Finished,
            _ if row["enabled"] == false => JobState::Paused,
            Some("error") => JobState::Broken,
            _ => JobState::Scheduled,
        },
        deliver: (row.owned("deliver")).unwrap_or_else(|| names(row, "deliver").join(",")),
        origin: row["origin"].owned("platform").map(|platform| JobOrigin {
            platform,
            chat_id: row["origin"].owned("chat_id"),
        }),
        pinned: model("model", "provider"),
        made_for: model("model_snapshot", "provider_snapshot"),
        setup: JobSetup {
            script: row.owned("script"),
            is_script_only: row.flag("no_agent"),
            workdir: row.owned("workdir"),
            base_url: row.owned("base_url"),
            toolsets: names(row, "enabled_toolsets"),
            context_from: names(row, "context_from"),
        },
        max_runs: row["repeat"]["times"].as_u64(),
        run_count: row["repeat"]["completed"].as_u64().unwrap_or(0),
        created_at: moment("created_at"),
        paused_at: moment("paused_at"),
        next_run_at: moment("next_run_at"),
        last_run_at: moment("last_run_at"),
        last_started_at: execution.time("claimed_at"),
        is_running: matches!(execution.text("status"), Some("claimed" | "running")),
        has_failed: row["last_status"] == "error",
        last_error: row.owned("last_error"),
        delivery_error: row.owned("last_delivery_error"),
    })
}

pub fn fields(changes: &JobChanges) -> Value {
    let texts = [
        ("name", &changes.name),
        ("prompt", &changes.prompt),
        ("schedule", &changes.schedule),
        ("deliver", &changes.deliver),
        ("model", &changes.model),
        ("provider", &changes.provider),
    ];
    let given = (texts.into_iter()).filter_map(|(name, text)| Some((name, text.as_ref()?.trim())));
    let skills = changes.skills.iter().map(|names| ("skills", json!(names)));
    (given.map(|(name, text)| (name, json!(text))).chain(skills)).collect()
}

pub fn add_setup(body: &mut Value, setup: &JobSetup) {
    body["script"] = json!(setup.script);
    body["no_agent"] = json!(setup.is_script_only);
    body["workdir"] = json!(setup.workdir);
    body["base_url"] = json!(setup.base_url);
    body["enabled_toolsets"] = json!(setup.toolsets);
    body["context_from"] = json!(setup.context_from);
}

fn schedule(schedule: &Value) -> Option<Schedule> {
    Some(match schedule.text("kind")? {
        "once" => Schedule::Once(Moment(schedule.owned("run_at")?)),
        "interval" => Schedule::Every {
            minutes: schedule["minutes"].as_u64()?,
        },
        "cron" => Schedule::Cron(schedule.owned("expr")?),
        _ => return None,
    })
}

fn names(row: &Value, field: &str) -> Vec<String> {
    let names = row.items(field).iter().filter_map(Value::as_str);
    names.map(str::to_owned).collect()
}
