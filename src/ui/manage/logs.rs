use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use axum::extract::Query;
use axum::response::Html;
use serde::Deserialize;

use crate::agent::manage::logs::{FILES, LEVELS, LogQuery, MAX_LINES, PARTS};
use crate::http::Managed;
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wanted {
    file: String,
    level: String,
    part: String,
    search: String,
}

#[derive(Template)]
#[template(path = "manage/logs.html")]
struct Panel {
    wanted: Wanted,
    /// `None` without the dashboard.
    lines: Option<Vec<Line>>,
    is_other_profile: bool,
}

struct Line {
    /// The same for as long as it is shown, so that new lines leave a selection alone.
    id: String,
    tone: &'static str,
    text: String,
}

pub async fn show(
    Managed(manager): Managed,
    Query(mut wanted): Query<Wanted>,
) -> Done<Html<String>> {
    if !FILES.contains(&&*wanted.file) {
        FILES[0].clone_into(&mut wanted.file);
    }
    let query = LogQuery {
        file: &wanted.file,
        lines: MAX_LINES,
        level: &wanted.level,
        part: &wanted.part,
        search: &wanted.search,
    };
    let lines = match manager.has_dashboard().await {
        true => Some(marked(manager.log(query).await?)),
        false => None,
    };
    Ok(Html(render(&Panel {
        wanted,
        lines,
        is_other_profile: !manager.is_default(),
    })?))
}

impl Line {
    /// Its date and time, if it starts with them, and the rest.
    fn parts(&self) -> (&str, &str) {
        let parts = self.text.split_at_checked("2026-01-01 10:00:00,000".len());
        let is_time = |time: &str| {
            time.starts_with('2')
                && time
                    .chars()
                    .all(|sign| sign.is_ascii_digit() || "-:, ".contains(sign))
        };
        parts
            .filter(|(time, _)| is_time(time))
            .unwrap_or(("", &self.text))
    }
}

/// A line without a level, such as part of a traceback, takes that of the one before.
fn marked(lines: Vec<String>) -> Vec<Line> {
    let (mut tone, mut repeats) = ("", HashMap::<u64, usize>::new());
    let mark = |text: String| {
        tone = match text.split(' ').nth(2) {
            Some("ERROR" | "CRITICAL") => "bad",
            Some("WARNING") => "limited",
            Some("INFO" | "DEBUG") => "",
            _ => tone,
        };
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let repeat = repeats
            .entry(hasher.finish())
            .and_modify(|count| *count += 1)
            .or_default();
        Line {
            id: format!("log-{:x}-{repeat}", hasher.finish()),
            tone,
            text,
        }
    };
    lines.into_iter().map(mark).collect()
}
