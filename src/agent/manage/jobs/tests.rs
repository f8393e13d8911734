//! Jobs, their sessions, their reports and their deliveries, damaged and cut.

use jiff::civil::date;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::{report, runs, wire};
use crate::agent::delivery::Delivered;
use crate::agent::tests::cases;
use crate::agent::tests::damage::{cut, damage};
use crate::model::{Job, RunOutcome};

#[rustfmt::skip]
const PIECES: [&str; 14] = [
    "# Cron Job: a (FAILED)\n", "\n**Mode:** no_agent\n", "\n**Status:** BLOCKED\n", "\n## Prompt\n",
    "\n## Response\n", "\n## Error\n\n```\n", "```", "\n---\n", "語", "[SILENT]", "\r\n",
    "Cronjob Response: a\n(job_id: a1)\n---\n", "\nTo stop or manage this job, ask.", "⚠️ Cron 'a' failed: ",
];

proptest! {
    #![proptest_config(cases())]

    #[test]
    fn a_report_or_a_delivery_yields_only_a_part_of_itself(
        pieces in prop::collection::vec(select(&PIECES[..]), 0..12),
        prompt in select(&PIECES[..]),
        at: Option<Index>,
    ) {
        let whole = pieces.concat();
        let text = at.map_or(&*whole, |at| cut(&whole, &at));
        if let RunOutcome::Output(part) | RunOutcome::Failed(Some(part)) = report::outcome(text, prompt) {
            prop_assert!(text.contains(&part));
        }
        let delivered = Delivered { profile: "p".into(), text: text.into(), job: None, at: 0.0, to: None, from: None };
        prop_assert!(text.contains(&delivered.into_news().text));
    }

    #[test]
    fn a_damaged_job_can_be_stored_and_its_runs_traced(job_damage in damage(), damage in damage(), has_reports: bool) {
        let at = "2026-01-02T03:04:05+01:00";
        let rows = job_damage.done_to(json!([{
            "id": "a1", "name": "Tea", "prompt": "Brew", "skills": ["tea"], "deliver": "local", "enabled": true,
            "schedule": { "kind": "interval", "minutes": 5 }, "repeat": { "times": 2, "completed": 1 },
            "origin": { "platform": "api_server", "chat_id": "c" }, "last_status": "error",
            "created_at": at, "last_run_at": at, "latest_execution": { "status": "failed", "claimed_at": at },
        }]));
        let session = json!({
            "id": "cron_a1_20260102_030405", "started_at": 1_767_319_445.5, "ended_at": 1_767_319_450,
            "last_active": 1_767_319_450, "input_tokens": 5, "cache_read_tokens": 5, "estimated_cost_usd": 0.5,
        });
        let sessions = damage.done_to(json!([session, session]));
        for job in rows.iter().filter_map(wire::job) {
            prop_assert!(serde_json::from_value::<Job>(json!(job)).is_ok_and(|stored| stored == job));
            let reports = has_reports.then(|| vec![(date(2026, 1, 2).at(3, 4, 11, 0), "report.md".to_owned())]);
            let traces = runs::traces(&job, &sessions, reports);
            prop_assert!((usize::from(has_reports)..=sessions.len() + 1).contains(&traces.len()));
        }
    }
}
