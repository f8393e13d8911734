//! What we remember of the agent's scheduled jobs, and their runs.

use rusqlite::params;

use super::columns::Json;
use super::{Durability, Store, news};
use crate::model::{Job, JobId, JobRun, News, Result, UnixTime, now};

const MAX_JOB_RUNS: u32 = 100;
const MAX_PAST_JOBS: u32 = 200;

pub struct KnownJob {
    pub id: String,
    /// `None` if it was deleted here.
    pub job: Option<Job>,
    pub notifies: bool,
    pub runs_read_in: Option<String>,
    /// When its last stored run ended, and whether that failed.
    pub last_run: Option<(UnixTime, bool)>,
}

impl Store {
    /// The one that changed last comes first.
    pub async fn known_jobs(&self, profile: &str) -> Result<Vec<KnownJob>> {
        let profile = profile.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT jobs.id, job, notifies, runs_read_in, max(ended_at), has_failed FROM jobs
                 LEFT JOIN job_runs ON job_runs.profile = jobs.profile AND job_id = jobs.id
                 WHERE jobs.profile = ? GROUP BY jobs.id ORDER BY changed_at DESC",
            )?;
            let jobs = query.query_map([profile], |row| {
                Ok(KnownJob {
                    id: row.get(0)?,
                    job: row.get::<_, Option<Json<Job>>>(1)?.map(|job| job.0),
                    notifies: row.get(2)?,
                    runs_read_in: row.get(3)?,
                    last_run: row.get::<_, Option<f64>>(4)?.zip(row.get(5)?),
                })
            })?;
            Ok(jobs.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn remember_jobs(&self, profile: &str, jobs: Vec<Job>) -> Result<()> {
        let profile = profile.to_owned();
        self.write(Durability::Synced, move |db| {
            for job in &jobs {
                db.execute(
                    "INSERT INTO jobs (profile, id, job, changed_at) VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET job = ?3, changed_at = ?4",
                    params![profile, job.id.as_str(), Json(job), now()],
                )?;
            }
            Ok(())
        })
        .await
    }

    /// Forgets the oldest of those that the agent no longer has.
    pub async fn prune_jobs(&self, profile: &str, present: Vec<JobId>) -> Result<()> {
        let profile = profile.to_owned();
        self.write(Durability::Synced, move |db| {
            db.execute(
                "DELETE FROM jobs WHERE rowid IN (
                     SELECT rowid FROM jobs WHERE profile = ? AND id NOT IN (SELECT value FROM json_each(?))
                     ORDER BY changed_at DESC LIMIT -1 OFFSET ?)",
                params![profile, Json(present), MAX_PAST_JOBS],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn set_job_notifies(&self, profile: &str, id: &JobId, notifies: bool) -> Result<()> {
        let (profile, id) = (profile.to_owned(), id.clone());
        self.write(Durability::Synced, move |db| {
            let sql = "UPDATE jobs SET notifies = ? WHERE profile = ? AND id = ?";
            db.execute(sql, params![notifies, profile, id.as_str()])?;
            Ok(())
        })
        .await
    }

    /// In whichever profile has it.
    pub async fn is_job_muted(&self, id: String) -> Result<bool> {
        self.read(move |db| {
            Ok(db
                .prepare_cached("SELECT 1 FROM jobs WHERE id = ? AND NOT notifies")?
                .exists([id])?)
        })
        .await
    }

    pub async fn forget_job(&self, profile: &str, id: &JobId) -> Result<()> {
        let (profile, id) = (profile.to_owned(), id.clone());
        self.write(Durability::Synced, move |db| {
            let key = [profile.as_str(), id.as_str()];
            db.execute("DELETE FROM job_runs WHERE profile = ? AND job_id = ?", key)?;
            let sql = "UPDATE jobs SET job = NULL, runs_read_in = NULL, changed_at = ? WHERE profile = ? AND id = ?";
            db.execute(sql, params![now(), profile, id.as_str()])?;
            Ok(())
        })
        .await
    }

    /// The newest first.
    pub async fn job_runs(&self, profile: &str, id: &JobId) -> Result<Vec<JobRun>> {
        let (profile, id) = (profile.to_owned(), id.clone());
        self.read(move |db| {
            let sql =
                "SELECT run FROM job_runs WHERE profile = ? AND job_id = ? ORDER BY ended_at DESC";
            let mut query = db.prepare_cached(sql)?;
            let runs = query.query_map([profile.as_str(), id.as_str()], |row| {
                Ok(row.get::<_, Json<JobRun>>(0)?.0)
            })?;
            Ok(runs.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Each with what it has for the inbox, the earliest first. Returns the inbox's new items.
    pub async fn add_job_runs(
        &self,
        profile: &str,
        id: &JobId,
        runs: Vec<(JobRun, Option<News>)>,
        read_in: String,
    ) -> Result<Vec<i64>> {
        let (profile, job) = (profile.to_owned(), id.clone());
        self.write(Durability::Synced, move |db| {
            let id = job.as_str();
            let sql =
                "UPDATE jobs SET runs_read_in = ? WHERE profile = ? AND id = ? AND job IS NOT NULL";
            if db.execute(sql, params![read_in, profile, id])? == 0 {
                return Ok(Vec::new());
            }
            for (run, _) in &runs {
                db.execute(
                    "INSERT OR REPLACE INTO job_runs VALUES (?, ?, ?, ?, ?, ?)",
                    params![
                        profile,
                        id,
                        run.id,
                        run.ended_at(),
                        run.has_failed(),
                        Json(run)
                    ],
                )?;
            }
            db.execute(
                "DELETE FROM job_runs WHERE rowid IN (
                     SELECT rowid FROM job_runs WHERE profile = ? AND job_id = ?
                     ORDER BY ended_at DESC LIMIT -1 OFFSET ?)",
                params![profile, id, MAX_JOB_RUNS],
            )?;
            let news = runs
                .into_iter()
                .filter_map(|(run, news)| Some((run.at, news?)));
            news::file_runs(db, &profile, &job, &Vec::from_iter(news))
        })
        .await
    }
}
