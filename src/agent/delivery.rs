//! What the agent sends outside a turn: through our plugin, or as the outcome of a job's run.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Job, JobId, JobRun, News, NewsKind, RunOutcome, UnixTime, text};

/// The plugin's name, and that of its platform.
pub const PLATFORM: &str = "webui";
pub const LABEL: &str = "This web UI";
/// As for a run's output.
const MAX_TEXT_LENGTH: usize = 50_000;
const MAX_NAME_LENGTH: usize = 200;
const SILENT_LINES: [&str; 4] = ["[SILENT]", "SILENT", "NO_REPLY", "NO REPLY"];

/// What the plugin passes on, in the agent's own wording.
pub struct Delivered {
    pub profile: String,
    pub text: String,
    pub job: Option<JobId>,
    pub at: UnixTime,
    pub to: Option<String>,
    pub from: Option<String>,
}

impl Delivered {
    /// Takes off the frame that the agent puts around a job's outcome.
    pub fn into_news(self) -> News {
        static FRAME: LazyLock<Regex> = LazyLock::new(|| {
            let frame = r"(?s)\ACronjob Response: (.*?)\n\(job_id: (\S*)\)\n-+\n(.*)\nTo stop or manage this job, [^\n]*\s*\z";
            Regex::new(frame).expect("the pattern is valid")
        });
        static FAILURE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?s)\A⚠️ Cron '(.*?)' failed: (.*)").expect("the pattern is valid")
        });
        let (name, job, body) = match FRAME.captures(&self.text).map(|found| found.extract()) {
            Some((_, [name, id, body])) => (Some(name), JobId::new(id).ok(), body.trim()),
            None => (None, None, self.text.trim()),
        };
        let job = self.job.or(job);
        let (kind, name, body) = match FAILURE.captures(body).map(|found| found.extract()) {
            Some((_, [failed, reason])) => (NewsKind::Failure, name.or(Some(failed)), reason),
            None if job.is_some() => (NewsKind::Result, name, body),
            None => (NewsKind::Message, None, body),
        };
        News {
            profile: self.profile,
            kind,
            job,
            job_name: name.map(|name| text::one_line(name, MAX_NAME_LENGTH)),
            text: text::without_middle(body, MAX_TEXT_LENGTH).into_owned(),
            at: self.at,
            joins_chat: self.to.is_some() && kind != NewsKind::Failure,
            conversation: self.to.or(self.from),
        }
    }
}

/// `None` if the run had nothing to report.
pub fn news_of_run(profile: &str, job: &Job, run: &JobRun) -> Option<News> {
    let (kind, text) = match &run.outcome {
        RunOutcome::Output(output) if is_silent(output) => return None,
        RunOutcome::Output(output) => (NewsKind::Result, output.clone()),
        RunOutcome::Failed(reason) => (NewsKind::Failure, reason.clone().unwrap_or_default()),
    };
    Some(News {
        profile: profile.to_owned(),
        kind,
        job: Some(job.id.clone()),
        job_name: Some(text::one_line(&job.name, MAX_NAME_LENGTH)),
        text,
        at: run.ended_at(),
        conversation: addressee(job),
        joins_chat: kind == NewsKind::Result,
    })
}

/// The conversation of ours that a job's results are meant for. The agent cannot itself deliver to one on port 8642.
fn addressee(job: &Job) -> Option<String> {
    job.deliver
        .split(',')
        .find_map(|target| match target.trim().split_once(':') {
            Some((PLATFORM, conversation)) => Some(conversation.to_owned()),
            None if target.trim() == "origin" => {
                let origin = job.origin.as_ref();
                origin
                    .filter(|origin| origin.platform == "api_server")?
                    .chat_id
                    .clone()
            }
            _ => None,
        })
}

/// By the rule that the agent has for its own deliveries.
fn is_silent(output: &str) -> bool {
    let output = output.trim().to_uppercase();
    let mut ends = [output.lines().next(), output.lines().last()]
        .into_iter()
        .flatten();
    output.is_empty()
        || output.starts_with(SILENT_LINES[0])
        || ends.any(|line| SILENT_LINES.contains(&line.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn news(text: &str) -> (NewsKind, Option<String>, String) {
        let delivered = Delivered {
            profile: String::new(),
            text: text.to_owned(),
            job: None,
            at: 0.0,
            to: None,
            from: None,
        };
        let news = delivered.into_news();
        (news.kind, news.job_name, news.text)
    }

    #[test]
    fn only_the_outermost_frame_comes_off() {
        let framed = |body: &str| {
            format!(
                "Cronjob Response: Tea\n(job_id: a1)\n-------------\n\n{body}\n\nTo stop or manage this job, send me a new message."
            )
        };
        let name = Some("Tea".to_owned());
        assert_eq!(
            news(&framed(&framed("x"))),
            (NewsKind::Result, name.clone(), framed("x"))
        );
        assert_eq!(
            news(&framed("⚠️ Cron 'Tea' failed: no water")),
            (NewsKind::Failure, name, "no water".into())
        );
        assert_eq!(
            news("Cronjob Response: none"),
            (NewsKind::Message, None, "Cronjob Response: none".into())
        );
    }

    #[test]
    fn a_marker_silences_a_run_only_at_either_end() {
        for silent in ["", "[silent] all is well", "Checked.\n NO_REPLY "] {
            assert!(is_silent(silent), "{silent}");
        }
        assert!(!is_silent("The alarm is silent.\n[SILENT]\nLook at it."));
    }
}
