//! What the list and a task's own page both say of it.

use crate::agent::delivery::{LABEL, PLATFORM};
use crate::chat::ScheduledTask;
use crate::i18n::reword;
use crate::model::{Job, JobState, Moment, Schedule, UnixTime};

const MINUTES_IN_DAY: u64 = 24 * 60;

pub struct Summary {
    pub job: Job,
    pub last_run_at: Option<UnixTime>,
}

impl Summary {
    pub fn new(task: ScheduledTask) -> Self {
        Self {
            job: task.job,
            last_run_at: task.last_run_at,
        }
    }

    pub fn id(&self) -> &str {
        self.job.id.as_str()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_running || self.job.is_due()
    }

    pub fn is_paused(&self) -> bool {
        self.job.state == JobState::Paused
    }

    pub fn is_finished(&self) -> bool {
        self.job.state == JobState::Finished
    }

    /// A tone and a word, unless it is simply waiting for its time.
    pub fn status(&self) -> Option<(&'static str, String)> {
        let job = &self.job;
        Some(match job.state {
            _ if job.is_running => ("good", t!("tasks-running")),
            _ if job.is_due() => ("good", t!("tasks-due")),
            JobState::Paused => ("", t!("tasks-paused")),
            _ if job.is_stopped_by_model() => ("limited", t!("tasks-stopped")),
            JobState::Broken => ("bad", t!("tasks-failed")),
            _ if job.has_failed => ("bad", t!("tasks-failed")),
            _ if job.delivery_error.is_some() => ("limited", t!("tasks-undelivered")),
            JobState::Finished | JobState::Scheduled => return None,
        })
    }

    pub fn next_run_at(&self) -> Option<UnixTime> {
        let is_waiting = self.job.state == JobState::Scheduled && !self.job.is_due();
        self.job.next_run_at.as_ref().filter(|_| is_waiting)?.unix()
    }

    /// A cron expression and the minutes by which its clock is ahead of UTC.
    /// The browser words it, in the reader's zone.
    pub fn cron(&self) -> Option<(&str, i32)> {
        let Schedule::Cron(expression) = &self.job.schedule else {
            return None;
        };
        let moment = self.job.next_run_at.as_ref().or(self.job.latest_moment());
        Some((
            expression,
            moment.and_then(Moment::offset_seconds).unwrap_or(0) / 60,
        ))
    }

    pub fn schedule(&self) -> String {
        match self.job.schedule {
            Schedule::Once(_) => t!("tasks-once"),
            Schedule::Every { minutes } if minutes.is_multiple_of(MINUTES_IN_DAY) => {
                t!("tasks-every-days", count = minutes / MINUTES_IN_DAY)
            }
            Schedule::Every { minutes } if minutes.is_multiple_of(60) => {
                t!("tasks-every-hours", count = minutes / 60)
            }
            Schedule::Every { minutes } => t!("tasks-every-minutes", count = minutes),
            Schedule::Cron(_) | Schedule::Unknown => self.job.schedule_text.clone(),
        }
    }
}

pub fn delivery(target: &str) -> String {
    match target {
        "" | "local" => t!("tasks-deliver-local"),
        "origin" => t!("tasks-deliver-origin"),
        PLATFORM => reword(LABEL),
        chat if chat
            .split_once(':')
            .is_some_and(|(platform, chat)| platform == PLATFORM && !chat.contains(',')) =>
        {
            t!("tasks-deliver-origin")
        }
        platform => platform.to_owned(),
    }
}
