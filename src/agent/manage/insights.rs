//! What the agent has used, on every surface.
//!
//! The dashboard adds up all of its store. Port 8642 only lists conversations, without their subagents and side calls.

use std::collections::{BTreeMap, HashMap};
use std::ops::AddAssign;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use reqwest::Method;
use serde_json::Value;

use super::Manager;
use super::sessions::PAGE_LENGTH;
use crate::agent::json::list;
use crate::legacy::json::Fields;
use crate::model::{Result, UnixTime, now};

pub const MAX_DAYS: u32 = 365;
/// Far above any real count, and low enough that no sum overflows.
const MAX_COUNT: u64 = 1 << 44;
const MAX_CONVERSATIONS: usize = 4_000;
const DAY_SECONDS: f64 = 86_400.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spend {
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_read_tokens: u64,
    pub cost: f64,
    pub sessions: u64,
}

#[derive(Debug, Default)]
pub struct Insights {
    /// Every day of the period in UTC, oldest first. A conversation counts on the day that it began.
    pub days: Vec<(Date, Spend)>,
    /// These three have the largest first.
    pub models: Vec<(String, Spend)>,
    pub jobs: Vec<(String, Spend)>,
    /// `None` without the dashboard.
    pub tools: Option<Vec<(String, u64)>>,
    pub messages: u64,
    pub starts: Vec<UnixTime>,
    /// There were more conversations than are read.
    pub is_partial: bool,
}

impl Manager {
    pub async fn insights(&self, days: u32) -> Result<Insights> {
        let days = days.clamp(1, MAX_DAYS);
        let since = now() - f64::from(days) * DAY_SECONDS;
        let (rows, is_partial) = self.conversations_since(since).await?;
        let mut insights = Insights {
            is_partial,
            ..Insights::of(&rows, since)
        };
        if self.has_dashboard().await {
            let usage = self
                .ask(
                    Method::GET,
                    &["api", "analytics", "usage"],
                    &[("days", &days.to_string())],
                    None,
                )
                .await?;
            insights.take_totals(&usage, since);
        }
        Ok(insights)
    }

    /// With whether there are more than are read.
    async fn conversations_since(&self, since: UnixTime) -> Result<(Vec<Value>, bool)> {
        let (mut rows, filter) = (Vec::new(), [("order", "recent"), ("archived", "include")]);
        for offset in (0..MAX_CONVERSATIONS).step_by(PAGE_LENGTH) {
            let page = self.sessions(&filter, offset, PAGE_LENGTH).await?;
            let is_last = page.len() < PAGE_LENGTH
                || page.last().and_then(|row| row.time("last_active")) < Some(since);
            rows.extend(
                page.into_iter()
                    .filter(|row| row.time("started_at") > Some(since)),
            );
            if is_last {
                return Ok((rows, false));
            }
        }
        Ok((rows, true))
    }
}

impl Insights {
    pub fn total(&self) -> Spend {
        let mut total = Spend::default();
        self.days.iter().for_each(|(_, spend)| total += *spend);
        total
    }

    fn of(rows: &[Value], since: UnixTime) -> Self {
        let start = |row: &Value| row.time("started_at").unwrap_or(since);
        // A run is `cron_<job>_<time>`, titled "<name> · <time>". The newest run gives the name.
        let mut names = HashMap::new();
        let runs = rows.iter().filter_map(|row| {
            let job = row.text("id")?.strip_prefix("cron_")?.split('_').next()?;
            let name = row
                .text("title")
                .and_then(|title| title.rsplit_once(" · "))
                .map_or(job, |(name, _)| name);
            names.entry(job).or_insert(name);
            Some((job.to_owned(), Spend::read(row)))
        });
        let jobs = largest_first(runs);
        Self {
            days: every_day(
                rows.iter()
                    .map(|row| (day_of(start(row)), Spend::read(row))),
                since,
            ),
            models: largest_first(
                rows.iter()
                    .filter_map(|row| Some((row.owned("model")?, Spend::read(row)))),
            ),
            jobs: jobs
                .into_iter()
                .map(|(job, spend)| (names[&*job].to_owned(), spend))
                .collect(),
            messages: rows
                .iter()
                .filter_map(|row| row["message_count"].as_u64())
                .sum(),
            starts: rows.iter().map(start).collect(),
            ..Self::default()
        }
    }

    fn take_totals(&mut self, usage: &Value, since: UnixTime) {
        let days = list(&usage["daily"])
            .filter_map(|row| Some((row.text("day")?.parse().ok()?, Spend::read(row))));
        self.days = every_day(days, since);
        self.models = largest_first(
            list(&usage["by_model"])
                .filter_map(|row| Some((row.owned("model")?, Spend::read(row)))),
        );
        self.tools = Some(
            list(&usage["tools"])
                .filter_map(|row| Some((row.owned("tool")?, row["count"].as_u64()?)))
                .collect(),
        );
    }
}

impl Spend {
    pub fn tokens(&self) -> u64 {
        self.input_tokens + self.output_tokens
    }

    /// From one conversation, or from a sum of them.
    fn read(row: &Value) -> Self {
        let count = |name: &str| row[name].as_u64().unwrap_or_default().min(MAX_COUNT);
        Self {
            input_tokens: count("input_tokens"),
            output_tokens: count("output_tokens"),
            cache_read_tokens: count("cache_read_tokens"),
            cost: row
                .amount("estimated_cost_usd")
                .or(row.amount("estimated_cost"))
                .unwrap_or_default(),
            sessions: row["sessions"].as_u64().unwrap_or(1).min(MAX_COUNT),
        }
    }
}

impl AddAssign for Spend {
    fn add_assign(&mut self, other: Self) {
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cache_read_tokens += other.cache_read_tokens;
        self.cost += other.cost;
        self.sessions += other.sessions;
    }
}

fn summed<K: Ord>(parts: impl Iterator<Item = (K, Spend)>) -> Vec<(K, Spend)> {
    let mut sums = BTreeMap::<K, Spend>::new();
    parts.for_each(|(key, spend)| *sums.entry(key).or_default() += spend);
    sums.into_iter().collect()
}

fn largest_first(parts: impl Iterator<Item = (String, Spend)>) -> Vec<(String, Spend)> {
    let mut sums = summed(parts);
    sums.sort_by_key(|(_, spend)| std::cmp::Reverse(spend.tokens()));
    sums
}

fn every_day(parts: impl Iterator<Item = (Date, Spend)>, since: UnixTime) -> Vec<(Date, Spend)> {
    let today = day_of(now());
    let days = day_of(since)
        .series(1.day())
        .take_while(|day| *day <= today);
    summed(days.map(|day| (day, Spend::default())).chain(parts))
}

fn day_of(at: UnixTime) -> Date {
    Offset::UTC
        .to_datetime(Timestamp::from_second(at as i64).unwrap_or_default())
        .date()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn runs_add_up_under_their_jobs_newest_name() {
        let run = |id: &str, title: &str, days_ago: f64| {
            json!({
                "id": id, "title": title, "started_at": now() - days_ago * DAY_SECONDS,
                "input_tokens": 10, "estimated_cost_usd": 0.5,
            })
        };
        let rows = [
            run("cron_ab_2", "News · daily · Dec 2", 0.0),
            run("cron_ab_1", "Old · Dec 1", 2.0),
            run("chat", "Hi · there", 2.0),
        ];
        let insights = Insights::of(&rows, now() - 3.0 * DAY_SECONDS);
        let both = Spend {
            input_tokens: 20,
            cost: 1.0,
            sessions: 2,
            ..Spend::default()
        };
        assert_eq!(insights.jobs, [("News · daily".to_owned(), both)]);
        assert_eq!(
            Vec::from_iter(insights.days.iter().map(|(_, spend)| spend.sessions)),
            [0, 2, 0, 1]
        );
    }
}
