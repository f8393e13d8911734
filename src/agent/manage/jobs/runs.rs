//! A job's runs. One that reaches the model leaves a session, which has its cost.
//! Each also leaves a report file, which has its error, and which only the dashboard can read.

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use reqwest::Method;
use serde_json::Value;

use super::report;
use crate::agent::json::list;
use crate::agent::manage::Manager;
use crate::agent::manage::sessions::PAGE_LENGTH;
use crate::agent::rows::usage_of;
use crate::legacy::json::Fields;
use crate::model::{
    Error, Job, JobId, JobRun, Moment, Result, RunOutcome, RunSession, UnixTime, now, text,
};

/// As many as the agent keeps reports of.
const MAX_RUNS_READ: usize = 50;
const MAX_PAGES: usize = 5;
const READS_AT_ONCE: usize = 4;
const MAX_OUTPUT_LENGTH: usize = 50_000;
/// Every zone is a multiple of this from UTC.
const ZONE_STEP_SECONDS: f64 = 900.0;
/// A report is written at most this long after its session ends.
const REPORT_DELAY_SECONDS: f64 = 60.0;
/// A session without an end that has been quiet for longer was cut off.
const QUIET_SECONDS: f64 = 900.0;
const OF_JOBS: [(&str, &str); 1] = [("source", "cron")];
const ID_FORM: &str = "%Y-%m-%d_%H-%M-%S";

/// A run whose outcome has not been read yet.
pub(super) struct Trace {
    id: String,
    at: UnixTime,
    session: Option<RunSession>,
    report: Option<String>,
}

impl Manager {
    /// The runs that have ended and are not among `known`.
    pub async fn new_job_runs(&self, job: &Job, known: &[JobRun]) -> Result<Vec<JobRun>> {
        let (sessions, reports) =
            tokio::try_join!(self.sessions_of_job(job), self.reports_of_job(&job.id))?;
        let mut traces = traces(job, &sessions, reports);
        traces.retain(|trace| {
            job.running_since()
                .is_none_or(|since| trace.at < since.floor())
        });
        traces.sort_by(|a, b| b.at.total_cmp(&a.at));
        traces.truncate(MAX_RUNS_READ);
        let last_ended_at = job.last_run_at.as_ref().and_then(Moment::unix);
        let last = traces.first().map(|trace| trace.id.clone());
        traces.retain(|trace| !known.iter().any(|run| trace.is(run)));
        let reads = traces.into_iter().map(|trace| {
            let is_last = last_ended_at.is_some() && last.as_ref() == Some(&trace.id);
            self.read_run(job, trace, is_last)
        });
        let reads = stream::iter(Vec::from_iter(reads));
        reads.buffered(READS_AT_ONCE).try_collect().await
    }

    /// The jobs behind the latest runs, whether or not the agent still has them.
    pub async fn jobs_that_ran(&self) -> Result<Vec<Job>> {
        let rows = self.sessions(&OF_JOBS, 0, MAX_RUNS_READ).await?;
        let job = |row: &Value| {
            let (id, _) = job_and_start(row)?;
            // A run is titled when it ends, as "name · time".
            let (name, _) = row.text("title")?.rsplit_once(" · ")?;
            Some(Job::bygone(JobId::new(id).ok()?, name.to_owned()))
        };
        Ok(rows.iter().filter_map(job).collect())
    }

    async fn read_run(&self, job: &Job, trace: Trace, is_last: bool) -> Result<JobRun> {
        let reported = match &trace.report {
            Some(path) => self.read_report(path).await?,
            None => None,
        };
        let outcome = match (reported, &trace.session) {
            (Some(report), _) => report::outcome(&report, &job.prompt),
            (None, Some(session)) => self.answer_in(&session.id).await?,
            (None, None) => RunOutcome::Failed(None),
        };
        let cut = |whole: &str| text::without_middle(whole, MAX_OUTPUT_LENGTH).into_owned();
        let outcome = match outcome {
            RunOutcome::Output(output) => RunOutcome::Output(cut(&output)),
            RunOutcome::Failed(reason) => {
                let reason = reason.or(job.last_error.clone().filter(|_| is_last));
                RunOutcome::Failed(reason.as_deref().map(cut))
            }
        };
        Ok(JobRun {
            id: trace.id,
            at: trace.at,
            outcome,
            session: trace.session,
        })
    }

    async fn read_report(&self, path: &str) -> Result<Option<String>> {
        match self.file_at(path).await {
            // One that is cut may have lost its response, which its session has.
            Ok(file) => Ok(file["text"]
                .as_str()
                .filter(|_| file["truncated"] != true)
                .map(str::to_owned)),
            Err(Error::NotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    async fn answer_in(&self, session: &str) -> Result<RunOutcome> {
        let answer = self.ask_sessions(&[session, "messages"], &[]).await?;
        let last = list(&answer["data"])
            .chain(list(&answer["messages"]))
            .last();
        let last =
            last.filter(|row| row["role"] == "assistant" && row.items("tool_calls").is_empty());
        Ok(report::answer(
            last.and_then(|row| row.text("content")).unwrap_or_default(),
        ))
    }

    async fn sessions_of_job(&self, job: &Job) -> Result<Vec<Value>> {
        if self.has_dashboard().await {
            let (path, limit) = ([job.id.as_str(), "runs"], MAX_RUNS_READ.to_string());
            let answer = self
                .ask_cron(Method::GET, &path, &[("limit", &limit)], None)
                .await?;
            return Ok(answer.items("runs").to_vec());
        }
        let created_at = job.created_at.as_ref().and_then(Moment::unix);
        let mut own = Vec::new();
        for page in 0..MAX_PAGES {
            let rows = self
                .sessions(&OF_JOBS, page * PAGE_LENGTH, PAGE_LENGTH)
                .await?;
            let is_last = rows.len() < PAGE_LENGTH
                || rows.last().and_then(|row| row.time("last_active")) < created_at;
            let is_own =
                |row: &Value| job_and_start(row).is_some_and(|(id, _)| id == job.id.as_str());
            own.extend(rows.into_iter().filter(is_own));
            if is_last || own.len() >= MAX_RUNS_READ {
                break;
            }
        }
        Ok(own)
    }

    /// Each one's time on the agent's clock, and its path. `None` without the dashboard.
    async fn reports_of_job(&self, id: &JobId) -> Result<Option<Vec<(DateTime, String)>>> {
        if !self.has_dashboard().await {
            return Ok(None);
        }
        let folder = self
            .in_home(&format!("cron/output/{}", id.as_str()))
            .await?;
        let listing = self.folder_listing(&folder).await?;
        let report = |entry: &Value| {
            let name = entry.text("name")?;
            let written = DateTime::strptime(ID_FORM, name.strip_suffix(".md")?).ok()?;
            Some((written, format!("{folder}/{name}")))
        };
        Ok(Some(list(&listing["entries"]).filter_map(report).collect()))
    }
}

impl Trace {
    /// With the offset of the agent's clock at the time. `None` while it runs.
    fn of_session(row: &Value) -> Option<(Self, i32)> {
        let ((_, start), stored_at) = (job_and_start(row)?, row.time("started_at")?);
        let steps = (unix(start, 0)? - stored_at) / ZONE_STEP_SECONDS;
        let offset = (steps.round() * ZONE_STEP_SECONDS) as i32;
        let at = unix(start, offset)?;
        if row.time("ended_at").is_none() && now() - row.time("last_active")? < QUIET_SECONDS {
            return None;
        }
        let ended_at = row.time("ended_at").or(row.time("last_active"));
        let session = RunSession {
            id: row.owned("id")?,
            seconds: ended_at.map_or(0.0, |ended_at| (ended_at - at).max(0.0)),
            message_count: row["message_count"].as_u64().unwrap_or(0),
            usage: usage_of(row),
        };
        Some((Self::new(start, at, Some(session), None), offset))
    }

    fn new(
        clock: DateTime,
        at: UnixTime,
        session: Option<RunSession>,
        report: Option<String>,
    ) -> Self {
        Self {
            id: clock.strftime(ID_FORM).to_string(),
            at,
            session,
            report,
        }
    }

    fn spans(&self, moment: UnixTime) -> bool {
        let seconds = self.session.as_ref().map_or(0.0, |session| session.seconds);
        (self.at..=self.at + seconds + REPORT_DELAY_SECONDS).contains(&moment)
    }

    /// A run without a session is dated a little differently on each port.
    fn is(&self, run: &JobRun) -> bool {
        let is_bare = self.session.is_none() && (run.at - self.at).abs() <= 1.0;
        run.id == self.id || is_bare
    }
}

pub(super) fn traces(
    job: &Job,
    sessions: &[Value],
    reports: Option<Vec<(DateTime, String)>>,
) -> Vec<Trace> {
    let (mut traces, offsets): (Vec<_>, Vec<_>) =
        sessions.iter().filter_map(Trace::of_session).unzip();
    let latest_offset = job.latest_moment().and_then(Moment::offset_seconds);
    let latest_offset = latest_offset.or(offsets.first().copied()).unwrap_or(0);
    let Some(reports) = reports else {
        let is_last = |trace: &Trace| job.last_started_at.is_none_or(|at| trace.at >= at.floor());
        if !job.is_running && !traces.iter().any(is_last) {
            traces.extend(last_failure(job, latest_offset));
        }
        return traces;
    };
    for (written, path) in reports {
        let owner = traces.iter_mut().zip(&offsets).find(|(trace, offset)| {
            trace.report.is_none() && unix(written, **offset).is_some_and(|at| trace.spans(at))
        });
        match (owner, unix(written, latest_offset)) {
            (Some((trace, _)), _) => trace.report = Some(path),
            (None, Some(at)) => traces.push(Trace::new(written, at, None, Some(path))),
            (None, None) => {}
        }
    }
    traces
}

/// All that port 8642 knows of a run that failed before it reached the model.
fn last_failure(job: &Job, offset: i32) -> Option<Trace> {
    let ended_at: Timestamp = job
        .last_run_at
        .as_ref()
        .filter(|_| job.has_failed)?
        .0
        .parse()
        .ok()?;
    let clock = Offset::from_seconds(offset).ok()?.to_datetime(ended_at);
    Some(Trace::new(clock, ended_at.as_second() as f64, None, None))
}

/// A run's session is named `cron_<job>_<date>_<time>`, by the agent's clock.
fn job_and_start(row: &Value) -> Option<(&str, DateTime)> {
    let id = row.text("_lineage_root_id").or(row.text("id"))?;
    let (rest, time) = id.strip_prefix("cron_")?.rsplit_once('_')?;
    let (job, date) = rest.rsplit_once('_')?;
    Some((job, format!("{date}T{time}").parse().ok()?))
}

fn unix(clock: DateTime, offset: i32) -> Option<UnixTime> {
    let instant = Offset::from_seconds(offset)
        .ok()?
        .to_timestamp(clock)
        .ok()?;
    Some(instant.as_second() as f64)
}
