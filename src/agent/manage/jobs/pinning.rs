//! The agent skips a job with no model of its own once the default is not the one that the job was made for.

use reqwest::Method;
use serde_json::json;

use crate::agent::manage::Manager;
use crate::legacy::json::Fields;
use crate::model::{Job, JobId, JobModel, Result};

/// How a job's record names every endpoint of the user's own.
const OWN_ENDPOINT: &str = "custom";

/// What a new default model would do to the jobs.
#[derive(Default)]
pub struct ModelChange {
    pub would_stop: Vec<Job>,
    /// False if the present endpoint is set only in the default model, and so goes with it.
    pub can_keep_model: bool,
}

impl Manager {
    /// Without a provider, that stays as it is.
    pub async fn model_change(&self, model: &str, provider: Option<&str>) -> Result<ModelChange> {
        let mut jobs = self.jobs().await?;
        jobs.retain(|job| job.made_for != JobModel::default() && !job.is_stopped_by_model());
        if jobs.is_empty() {
            return Ok(ModelChange::default());
        }
        let present = self.default_for_jobs().await?.provider;
        let other = provider.filter(|name| !["", "auto"].contains(name));
        let other = other.filter(|name| Some(*name) != present.as_deref());
        let default = JobModel {
            model: Some(model.trim().to_owned()),
            provider: other.and_then(|name| name.split(':').next().map(str::to_owned)),
        };
        jobs.retain(|job| job.would_stop_under(&default));
        Ok(ModelChange {
            would_stop: jobs,
            can_keep_model: other.is_none() || present.as_deref() != Some(OWN_ENDPOINT),
        })
    }

    /// To the parts of `chosen` that are given, and otherwise to what each job was made for.
    pub async fn pin_jobs(&self, ids: &[JobId], chosen: &JobModel) -> Result<Vec<Job>> {
        self.require_dashboard_for_jobs().await?;
        let (mut jobs, default) = tokio::try_join!(self.jobs(), self.default_for_jobs())?;
        // One that has run out meanwhile needs no model.
        jobs.retain(|job| ids.contains(&job.id));
        let mut pinned = Vec::new();
        for job in jobs {
            let mut own = job.model_in_use();
            if job.made_for.provider.as_deref() == Some(OWN_ENDPOINT) && own.model == default.model
            {
                // Only the configuration says which endpoint that is.
                own.provider = default
                    .provider
                    .clone()
                    .filter(|name| name != "auto")
                    .or(own.provider);
            }
            let fields = json!({
                "model": chosen.model.as_ref().or(own.model.as_ref()),
                "provider": chosen.provider.as_ref().or(own.provider.as_ref()),
            });
            pinned.push(self.update_job(&job.id, fields).await?);
        }
        Ok(pinned)
    }

    /// Lets it run on the present default.
    pub async fn unpin_job(&self, id: &JobId) -> Result<Job> {
        // The agent notes the default anew only when a job's own model changes.
        self.pin_jobs(std::slice::from_ref(id), &JobModel::default())
            .await?;
        self.job(id).await?;
        self.update_job(id, json!({ "model": null, "provider": null }))
            .await
    }

    /// Port 8642 does not tell it.
    async fn default_for_jobs(&self) -> Result<JobModel> {
        if !self.has_dashboard().await {
            return Ok(JobModel::default());
        }
        let info = (self.ask(Method::GET, &["api", "model", "info"], &[], None)).await?;
        Ok(JobModel {
            model: info.owned("model"),
            provider: info.owned("provider"),
        })
    }
}
