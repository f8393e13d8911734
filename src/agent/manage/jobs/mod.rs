//! Scheduled jobs. Both ports have them, and only the dashboard can give one a model.

mod choices;
mod pinning;
mod report;
mod runs;
#[cfg(test)]
mod tests;
mod wire;

use reqwest::Method;
use serde_json::{Value, json};

pub use choices::JobChoices;
pub use pinning::ModelChange;

use super::{Manager, Query, refusal};
use crate::agent::AgentError;
use crate::agent::json::{list, required_list};
use crate::model::{Error, Job, JobChanges, JobId, JobSetup, Result, Schedule, now, text};

/// Port 8642's limit, kept on both so that a job can be edited through either.
const MAX_NAME_LENGTH: usize = 200;
const DERIVED_NAME_LENGTH: usize = 50;

impl Manager {
    /// Paused ones too.
    pub async fn jobs(&self) -> Result<Vec<Job>> {
        let query = [("include_disabled", "true")];
        let listing = self.ask_jobs(Method::GET, &[], &query, None).await?;
        let rows = required_list(listing.get("jobs").unwrap_or(&listing), "jobs")?;
        Ok(rows.filter_map(wire::job).collect())
    }

    /// Each with the name of its profile. Port 8642 knows of none.
    pub async fn jobs_of_other_profiles(&self) -> Result<Vec<(String, Job)>> {
        if !self.has_dashboard().await {
            return Ok(Vec::new());
        }
        let (path, query) = (["api", "cron", "jobs"], [("profile", "all")]);
        let listing = self.ask_host(Method::GET, &path, &query, None).await?;
        let owned = |row: &Value| Some((row["profile"].as_str()?.to_owned(), wire::job(row)?));
        let (jobs, own) = (list(&listing).filter_map(owned), self.name_on_host().await?);
        Ok(jobs
            .filter(|(owner, _)| Some(owner) != own.as_ref())
            .collect())
    }

    /// Found in the list, because the dashboard's own route also takes a name for an id.
    pub async fn job(&self, id: &JobId) -> Result<Job> {
        let mut jobs = self.jobs().await?.into_iter();
        jobs.find(|job| job.id == *id).ok_or(Error::NO_JOB)
    }

    pub async fn create_job(&self, mut fields: JobChanges, setup: &JobSetup) -> Result<Job> {
        let prompt = fields.prompt.as_deref().unwrap_or_default();
        let skill = fields.skills.iter().flatten().next();
        let subjects = [
            Some(prompt),
            skill.or(setup.script.as_ref()).map(|name| &**name),
        ];
        let subject = subjects
            .into_iter()
            .flatten()
            .find(|it| !it.trim().is_empty());
        let subject = subject.ok_or_else(nothing_to_do)?;
        if fields
            .name
            .as_ref()
            .is_none_or(|name| name.trim().is_empty())
        {
            fields.name = Some(text::one_line(subject, DERIVED_NAME_LENGTH));
        }
        fields.model.take_if(|model| model.is_empty());
        fields.provider.take_if(|provider| provider.is_empty());
        let mut body = self.checked_fields(&fields).await?;
        if *setup != JobSetup::default() {
            self.require_dashboard_for_jobs().await?;
            wire::add_setup(&mut body, setup);
        }
        self.write_job(Method::POST, &[], Some(&body)).await
    }

    pub async fn change_job(&self, id: &JobId, mut changes: JobChanges) -> Result<Job> {
        let before = self.job(id).await?;
        let prompt = changes.prompt.as_ref().unwrap_or(&before.prompt);
        let skills = changes.skills.as_ref().unwrap_or(&before.skills);
        if prompt.trim().is_empty() && skills.is_empty() && before.setup.script.is_none() {
            return Err(nothing_to_do());
        }
        if let Some(name) = changes.name.as_mut().filter(|name| name.trim().is_empty()) {
            *name = text::one_line(prompt, DERIVED_NAME_LENGTH);
        }
        // Old clients send every field, and port 8642 can do without a model that stays.
        let pinned = before.pinned.clone();
        (changes.model).take_if(|model| *model == pinned.model.unwrap_or_default());
        (changes.provider).take_if(|provider| *provider == pinned.provider.unwrap_or_default());
        let fields = self.checked_fields(&changes).await?;
        if fields == json!({}) {
            return Ok(before);
        }
        let job = self.update_job(id, fields).await?;
        // The agent keeps the old limit, and would drop a job that now repeats after its first run.
        let is_once = |job: &Job| matches!(job.schedule, Schedule::Once(_));
        let repeat = match (is_once(&before), is_once(&job)) {
            (true, false) => json!({ "times": null, "completed": job.run_count }),
            (false, true) => json!({ "times": 1, "completed": 0 }),
            _ => return Ok(job),
        };
        self.update_job(id, json!({ "repeat": repeat })).await
    }

    pub async fn pause_job(&self, id: &JobId) -> Result<Job> {
        self.job(id).await?;
        (self.write_job(Method::POST, &[id.as_str(), "pause"], None)).await
    }

    pub async fn resume_job(&self, id: &JobId) -> Result<Job> {
        if let Schedule::Once(at) = self.job(id).await?.schedule
            && at.unix().is_some_and(|at| at < now())
        {
            return Err(Error::invalid(
                "The task's time has passed. Give it a new one, or run it now.",
            ));
        }
        (self.write_job(Method::POST, &[id.as_str(), "resume"], None)).await
    }

    /// Makes it due at the agent's next tick, which also resumes it. A job that is running is left alone.
    pub async fn start_job(&self, id: &JobId) -> Result<Job> {
        let job = self.job(id).await?;
        if job.is_running {
            return Ok(job);
        }
        let action = match self.has_dashboard().await {
            true => "trigger",
            false => "run",
        };
        (self.write_job(Method::POST, &[id.as_str(), action], None)).await
    }

    pub async fn delete_job(&self, id: &JobId) -> Result<()> {
        self.job(id).await?;
        let path = [id.as_str()];
        (self.ask_jobs(Method::DELETE, &path, &[], None).await).map(drop)
    }

    async fn checked_fields(&self, changes: &JobChanges) -> Result<Value> {
        let name = changes.name.as_deref().unwrap_or_default();
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(Error::Invalid(format!(
                "A task's name has at most {MAX_NAME_LENGTH} characters."
            )));
        }
        if changes.model.is_some() || changes.provider.is_some() {
            self.require_dashboard_for_jobs().await?;
        }
        Ok(wire::fields(changes))
    }

    /// Port 8642 would drop these fields without a word.
    async fn require_dashboard_for_jobs(&self) -> Result<()> {
        match self.has_dashboard().await {
            true => Ok(()),
            false => Err(Error::Unable(
                "Only the agent's dashboard can give a task a model, script, folder or \
                 toolsets. Set HERMES_WEBUI_DASHBOARD_URL."
                    .into(),
            )),
        }
    }

    async fn update_job(&self, id: &JobId, fields: Value) -> Result<Job> {
        let (method, body) = match self.has_dashboard().await {
            true => (Method::PUT, json!({ "updates": fields })),
            false => (Method::PATCH, fields),
        };
        self.write_job(method, &[id.as_str()], Some(&body)).await
    }

    async fn write_job(&self, method: Method, path: &[&str], body: Option<&Value>) -> Result<Job> {
        let answer = self.ask_jobs(method, path, &[], body).await?;
        wire::job(answer.get("job").unwrap_or(&answer)).ok_or(Error::NO_JOB)
    }

    async fn ask_jobs(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<Value> {
        if self.has_dashboard().await {
            return self.ask_cron(method, path, query, body).await;
        }
        let path = [&["api", "jobs"], path].concat();
        if body.is_none() || !self.is_default() {
            return self.ask_api(method, &path, query, body).await;
        }
        // Port 8642 answers a bad schedule with 500.
        let answer = self.agent.api.call(method, &path, query, body).await;
        answer.map_err(|error| match error {
            AgentError::Rejected {
                status: 500,
                message,
            } => Error::invalid(format!("The agent says: {message}")),
            other => refusal(other),
        })
    }

    /// These routes of the dashboard take no profile to mean every profile.
    async fn ask_cron(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<Value> {
        let name = self.name_on_host().await?.ok_or_else(|| {
            Error::Unable(
                "The agent's dashboard has no way to the tasks of this Hermes home. Move \
                the home out of ~/.hermes, or make it a profile."
                    .into(),
            )
        })?;
        let (path, query) = (
            [&["api", "cron", "jobs"], path].concat(),
            [query, &[("profile", &name)]].concat(),
        );
        self.naming_a_missing_profile(self.ask_host(method, &path, &query, body).await)
            .await
    }
}

fn nothing_to_do() -> Error {
    Error::invalid("A task needs instructions or a skill.")
}
