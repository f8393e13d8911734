//! The agent's scheduled jobs, which the page calls tasks. `Job` and `JobRun` are stored as JSON.

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use serde::{Deserialize, Serialize};

use super::{Error, Result, UnixTime, Usage, now};

/// The agent's words for a run that it skipped because the default model has changed.
const SKIPPED_FOR_MODEL: &str = "skipped to prevent unintended spend";
const MAX_ID_LENGTH: usize = 64;

/// Safe as one segment of a path.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(String);

/// An ISO time as the agent wrote it. Its offset is all that port 8642 tells of the agent's zone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Moment(pub String);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Schedule {
    Once(Moment),
    Every {
        minutes: u64,
    },
    /// In the agent's zone.
    Cron(String),
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum JobState {
    Scheduled,
    Paused,
    /// It will not run again.
    Finished,
    /// The agent cannot work out its next run.
    Broken,
}

/// A model and its provider. A job can name either without the other.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct JobModel {
    pub model: Option<String>,
    pub provider: Option<String>,
}

/// What the page does not edit, and a copy must keep.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct JobSetup {
    pub script: Option<String>,
    pub is_script_only: bool,
    pub workdir: Option<String>,
    pub base_url: Option<String>,
    pub toolsets: Vec<String>,
    pub context_from: Vec<String>,
}

/// The conversation that a job was made in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JobOrigin {
    pub platform: String,
    pub chat_id: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub name: String,
    pub prompt: String,
    pub skills: Vec<String>,
    pub schedule: Schedule,
    pub schedule_text: String,
    pub state: JobState,
    pub deliver: String,
    pub origin: Option<JobOrigin>,
    pub pinned: JobModel,
    /// The defaults when it was made. The agent skips it once one that is not pinned differs.
    pub made_for: JobModel,
    pub setup: JobSetup,
    pub max_runs: Option<u64>,
    pub run_count: u64,
    pub created_at: Option<Moment>,
    pub paused_at: Option<Moment>,
    pub next_run_at: Option<Moment>,
    pub last_run_at: Option<Moment>,
    pub last_started_at: Option<UnixTime>,
    pub is_running: bool,
    pub has_failed: bool,
    pub last_error: Option<String>,
    pub delivery_error: Option<String>,
}

/// The fields of a new job, or those of a job that change.
#[derive(Debug, Default)]
pub struct JobChanges {
    pub name: Option<String>,
    pub prompt: Option<String>,
    /// As the agent reads it: `every 2h`, `0 9 * * *`, `30m` or an ISO time.
    pub schedule: Option<String>,
    pub deliver: Option<String>,
    pub skills: Option<Vec<String>>,
    /// An empty one stands for the default.
    pub model: Option<String>,
    pub provider: Option<String>,
}

/// A run that has ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JobRun {
    /// The time on the agent's clock, as in `2026-12-29_09-00-00`. Unique within its job.
    pub id: String,
    pub at: UnixTime,
    pub outcome: RunOutcome,
    /// A run that never reached the model has none.
    pub session: Option<RunSession>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum RunOutcome {
    /// Markdown. Empty if there was nothing to report.
    Output(String),
    /// With the reason, if the agent still has it.
    Failed(Option<String>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RunSession {
    pub id: String,
    pub seconds: f64,
    pub message_count: u64,
    pub usage: Usage,
}

impl JobId {
    pub fn new(text: &str) -> Result<Self> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
        let is_valid = (1..=MAX_ID_LENGTH).contains(&text.len())
            && !text.starts_with('.')
            && text.chars().all(is_allowed);
        match is_valid {
            true => Ok(Self(text.to_owned())),
            false => Err(Error::NO_JOB),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Moment {
    pub fn unix(&self) -> Option<UnixTime> {
        let instant: Timestamp = self.0.parse().ok()?;
        Some(instant.as_duration().as_secs_f64())
    }

    /// East of UTC.
    pub fn offset_seconds(&self) -> Option<i32> {
        Some(Pieces::parse(&self.0).ok()?.to_numeric_offset()?.seconds())
    }
}

impl Job {
    /// One that the agent dropped before we saw it, and that is known only by its runs.
    pub fn bygone(id: JobId, name: String) -> Self {
        Self {
            id,
            name,
            prompt: String::new(),
            skills: Vec::new(),
            schedule: Schedule::Unknown,
            schedule_text: String::new(),
            state: JobState::Finished,
            deliver: String::new(),
            origin: None,
            pinned: JobModel::default(),
            made_for: JobModel::default(),
            setup: JobSetup::default(),
            max_runs: None,
            run_count: 1,
            created_at: None,
            paused_at: None,
            next_run_at: None,
            last_run_at: None,
            last_started_at: None,
            is_running: false,
            has_failed: false,
            last_error: None,
            delivery_error: None,
        }
    }

    pub fn running_since(&self) -> Option<UnixTime> {
        self.last_started_at.filter(|_| self.is_running)
    }

    /// It starts at the agent's next tick.
    pub fn is_due(&self) -> bool {
        let next = self.next_run_at.as_ref().and_then(Moment::unix);
        self.state == JobState::Scheduled && next.is_some_and(|next| next <= now())
    }

    /// The last time that the agent read its clock for this job.
    pub fn latest_moment(&self) -> Option<&Moment> {
        self.last_run_at.as_ref().or(self.created_at.as_ref())
    }

    /// The model that it is pinned to, or else the one that it was made for.
    pub fn model_in_use(&self) -> JobModel {
        let (pinned, made_for) = (self.pinned.clone(), self.made_for.clone());
        JobModel {
            model: pinned.model.or(made_for.model),
            provider: pinned.provider.or(made_for.provider),
        }
    }

    /// Its last run was skipped because the default model had changed, and nothing has been done about it.
    pub fn is_stopped_by_model(&self) -> bool {
        let error = self
            .last_error
            .as_deref()
            .unwrap_or_default()
            .to_lowercase();
        let names = |part: &str, was: Option<&String>| {
            was.is_some_and(|was| error.contains(&format!("{part} '{}' ->", was.to_lowercase())))
        };
        let (model, provider) = self.unpinned();
        self.state != JobState::Finished
            && error.contains(SKIPPED_FOR_MODEL)
            && (names("model", model) || names("provider", provider))
    }

    /// Whether the agent would skip it under this default. A part that is `None` does not change.
    pub fn would_stop_under(&self, default: &JobModel) -> bool {
        let differs = |was: Option<&String>, is: &Option<String>| {
            (was.zip(is.as_ref())).is_some_and(|(was, is)| !was.eq_ignore_ascii_case(is))
        };
        let (model, provider) = self.unpinned();
        self.state != JobState::Finished
            && (differs(model, &default.model) || differs(provider, &default.provider))
    }

    /// The model and the provider that it was made for, where it has none of its own.
    fn unpinned(&self) -> (Option<&String>, Option<&String>) {
        let (pinned, made_for) = (&self.pinned, &self.made_for);
        (
            made_for.model.as_ref().filter(|_| pinned.model.is_none()),
            (made_for.provider.as_ref()).filter(|_| pinned.provider.is_none()),
        )
    }
}

impl JobRun {
    pub fn has_failed(&self) -> bool {
        matches!(self.outcome, RunOutcome::Failed(_))
    }

    pub fn ended_at(&self) -> UnixTime {
        self.at + self.session.as_ref().map_or(0.0, |session| session.seconds)
    }
}
