//! The agent's scheduled jobs, with what it forgets: those that have run out, and the outcome of each run.

use super::Chat;
use crate::agent::delivery::news_of_run;
use crate::agent::manage::Manager;
use crate::model::{
    Error, Job, JobChanges, JobId, JobRun, JobSetup, JobState, Moment, Result, RunOutcome, UnixTime,
};
use crate::store::KnownJob;

/// So that a long past does not hold up the list.
const FINISHED_READ_AT_ONCE: usize = 3;

pub struct ScheduledTask {
    pub job: Job,
    /// False once the agent has dropped it.
    pub is_in_agent: bool,
    pub notifies: bool,
    pub last_run_at: Option<UnixTime>,
    runs_read_in: Option<String>,
}

impl Chat {
    /// The agent's jobs, and then those that it has dropped.
    pub async fn scheduled_tasks(&self, manager: &Manager) -> Result<Vec<ScheduledTask>> {
        let (store, profile) = (&self.0.store, manager.profile());
        let known = store.known_jobs(profile).await?;
        let jobs = manager.jobs().await?;
        let record = |job: &Job| known.iter().find(|known| known.id == job.id.as_str());
        let is_news = |job: &&Job| record(job).and_then(|known| known.job.as_ref()) != Some(*job);
        let changed = Vec::from_iter(jobs.iter().filter(is_news).cloned());
        if !changed.is_empty() {
            store.remember_jobs(profile, changed).await?;
            let present = jobs.iter().map(|job| job.id.clone()).collect();
            store.prune_jobs(profile, present).await?;
        }
        let present = jobs
            .iter()
            .map(|job| ScheduledTask::present(job.clone(), record(job)));
        let is_dropped = |known: &&KnownJob| !jobs.iter().any(|job| job.id.as_str() == known.id);
        let dropped = known
            .iter()
            .filter(is_dropped)
            .filter_map(ScheduledTask::dropped);
        Ok(present.chain(dropped).collect())
    }

    /// The same, after looking for jobs that came and went unseen, and for how dropped ones ended.
    pub async fn scheduled_tasks_in_full(&self, manager: &Manager) -> Result<Vec<ScheduledTask>> {
        let (store, profile) = (&self.0.store, manager.profile());
        let (mut tasks, mut unseen) =
            tokio::try_join!(self.scheduled_tasks(manager), manager.jobs_that_ran())?;
        let known = store.known_jobs(profile).await?;
        unseen.retain(|job| !known.iter().any(|known| known.id == job.id.as_str()));
        if !unseen.is_empty() {
            store.remember_jobs(profile, unseen).await?;
            tasks = self.scheduled_tasks(manager).await?;
        }
        let mut read = 0;
        for task in tasks.iter_mut().filter(|task| !task.is_in_agent) {
            if read < FINISHED_READ_AT_ONCE && task.unread_state(manager).await.is_some() {
                read += 1;
                if let Some(last) = self.job_runs(manager, task).await?.first() {
                    (task.last_run_at, task.job.has_failed) =
                        (Some(last.ended_at()), last.has_failed());
                }
            }
        }
        Ok(tasks)
    }

    pub async fn scheduled_task(&self, manager: &Manager, id: &JobId) -> Result<ScheduledTask> {
        let mut tasks = self.scheduled_tasks(manager).await?.into_iter();
        tasks.find(|task| task.job.id == *id).ok_or(Error::NO_JOB)
    }

    /// Those that have ended, the newest first. The agent is asked only if the job has changed since the last time.
    pub async fn job_runs(&self, manager: &Manager, task: &ScheduledTask) -> Result<Vec<JobRun>> {
        let (store, profile, id) = (&self.0.store, manager.profile(), &task.job.id);
        let mut known = store.job_runs(profile, id).await?;
        let Some(state) = task.unread_state(manager).await else {
            return Ok(known);
        };
        if manager.has_dashboard().await {
            // It may have the reasons that port 8642 lacked.
            known.retain(|run| run.outcome != RunOutcome::Failed(None));
        }
        let runs = manager.new_job_runs(&task.job, &known).await?;
        let runs = runs.into_iter().rev().map(|run| {
            let news = news_of_run(profile, &task.job, &run);
            (run, news)
        });
        let runs = Vec::from_iter(runs);
        let has_runs = !runs.is_empty();
        let added = store.add_job_runs(profile, id, runs, state).await?;
        if has_runs {
            // After a time away, only the latest is worth a notification.
            self.announce_news(added.last().copied()).await;
        }
        store.job_runs(profile, id).await
    }

    /// A copy also takes its original's script, folder and toolsets.
    pub async fn create_job(
        &self,
        manager: &Manager,
        fields: JobChanges,
        original: Option<&JobId>,
    ) -> Result<Job> {
        let setup = match original {
            Some(id) => self.scheduled_task(manager, id).await?.job.setup,
            None => JobSetup::default(),
        };
        let job = manager.create_job(fields, &setup).await?;
        self.remembering(manager, job).await
    }

    pub async fn change_job(
        &self,
        manager: &Manager,
        id: &JobId,
        changes: JobChanges,
    ) -> Result<Job> {
        let job = manager.change_job(id, changes).await?;
        self.remembering(manager, job).await
    }

    /// Sets whether the job's runs raise a notification, if that is given, and returns it.
    pub async fn job_notifies(
        &self,
        manager: &Manager,
        id: &JobId,
        wanted: Option<bool>,
    ) -> Result<bool> {
        let (store, profile) = (&self.0.store, manager.profile());
        if let Some(wanted) = wanted {
            store.set_job_notifies(profile, id, wanted).await?;
        }
        let known = store.known_jobs(profile).await?;
        Ok(known
            .iter()
            .all(|known| known.id != id.as_str() || known.notifies))
    }

    /// With its runs.
    pub async fn delete_job(&self, manager: &Manager, id: &JobId) -> Result<()> {
        if self.scheduled_task(manager, id).await?.is_in_agent {
            manager.delete_job(id).await?;
        }
        self.0.store.forget_job(manager.profile(), id).await
    }

    /// It may have run and gone before the list is next read.
    async fn remembering(&self, manager: &Manager, job: Job) -> Result<Job> {
        let store = &self.0.store;
        store
            .remember_jobs(manager.profile(), vec![job.clone()])
            .await?;
        Ok(job)
    }
}

impl ScheduledTask {
    fn present(job: Job, known: Option<&KnownJob>) -> Self {
        Self {
            is_in_agent: true,
            notifies: known.is_none_or(|known| known.notifies),
            last_run_at: job.last_run_at.as_ref().and_then(Moment::unix),
            runs_read_in: known.and_then(|known| known.runs_read_in.clone()),
            job,
        }
    }

    /// `None` if it was deleted, here or before it ever ran.
    fn dropped(known: &KnownJob) -> Option<Self> {
        let job = (known.job.clone()).filter(|job| job.max_runs.is_some() || job.run_count > 0)?;
        Some(Self {
            job: Job {
                state: JobState::Finished,
                next_run_at: None,
                is_running: false,
                has_failed: known.last_run.is_some_and(|(_, has_failed)| has_failed),
                last_error: None,
                delivery_error: None,
                ..job
            },
            is_in_agent: false,
            notifies: known.notifies,
            last_run_at: known.last_run.map(|(at, _)| at),
            runs_read_in: known.runs_read_in.clone(),
        })
    }

    pub(super) async fn may_have_new_runs(&self, manager: &Manager) -> bool {
        let has_run = !self.is_in_agent || self.job.last_run_at.is_some();
        has_run && self.unread_state(manager).await.is_some()
    }

    /// Its state, if its runs have not been read in that one.
    async fn unread_state(&self, manager: &Manager) -> Option<String> {
        let last_run_at = self.job.last_run_at.as_ref().map_or("", |at| &at.0);
        let flags = (
            self.job.is_running,
            self.is_in_agent,
            manager.has_dashboard().await,
        );
        let state = format!("{last_run_at} {flags:?}");
        Some(state).filter(|state| self.runs_read_in.as_ref() != Some(state))
    }
}
