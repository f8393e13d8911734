//! The logs of the agent's processes. They belong to the profile that it was started in.

use reqwest::Method;
use serde_json::Value;

use super::Manager;
use crate::agent::json::list;
use crate::model::{Error, Result, text, without_credentials};

pub const FILES: [&str; 4] = ["agent", "errors", "gateway", "mcp"];
pub const LEVELS: [&str; 3] = ["INFO", "WARNING", "ERROR"];
pub const PARTS: [&str; 4] = ["agent", "tools", "cron", "gateway"];
/// The agent gives no more.
pub const MAX_LINES: usize = 500;
const MAX_LINE_LENGTH: usize = 4_000;
const MAX_SEARCH_LENGTH: usize = 200;

#[derive(Default)]
pub struct LogQuery<'a> {
    pub file: &'a str,
    pub lines: usize,
    /// The lowest that is wanted, or empty.
    pub level: &'a str,
    /// The part of the agent that wrote it, or empty.
    pub part: &'a str,
    pub search: &'a str,
}

impl Manager {
    /// The last lines that match, oldest first.
    pub async fn log(&self, wanted: LogQuery<'_>) -> Result<Vec<String>> {
        if !FILES.contains(&wanted.file) {
            return Err(Error::invalid("Unknown log file"));
        }
        let lines = wanted.lines.min(MAX_LINES).to_string();
        let level = LEVELS
            .into_iter()
            .find(|level| level.eq_ignore_ascii_case(wanted.level))
            .unwrap_or("ALL");
        let part = PARTS.into_iter().find(|part| *part == wanted.part);
        let query = [
            ("file", wanted.file),
            ("lines", &lines),
            ("level", level),
            ("component", part.unwrap_or("all")),
            (
                "search",
                text::head(wanted.search.trim(), MAX_SEARCH_LENGTH),
            ),
        ];
        let answer = self
            .ask_host(Method::GET, &["api", "logs"], &query, None)
            .await?;
        let shown = |line: &str| {
            text::without_middle(&without_credentials(line.trim_end()), MAX_LINE_LENGTH)
                .into_owned()
        };
        Ok(list(&answer["lines"])
            .filter_map(Value::as_str)
            .map(shown)
            .collect())
    }
}
