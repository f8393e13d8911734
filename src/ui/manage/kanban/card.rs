use std::sync::LazyLock;

use askama::Template;
use regex::Regex;

use super::lanes::Lane;
use super::{Opened, stamp};
use crate::agent::manage::kanban::{Board, Card, CardDetail, Columns, Run, Status};
use crate::markdown::{self, Html};
use crate::model::{Result, text};
use crate::ui::{measures, off_thread, render};

const MAX_LOG_BYTES: u32 = 64 << 10;
const MAX_COMMENTS: usize = 100;
const MAX_RUNS: usize = 20;
const MAX_PROSE_LENGTH: usize = 100_000;
const MAX_RUN_NOTE_LENGTH: usize = 2_000;

#[derive(Template)]
#[template(path = "manage/kanban_card.html")]
struct CardView {
    board: Board,
    stamp: String,
    lane: Lane,
    description: Option<Html>,
    /// Its heading, and the result or the reason for a block.
    outcome: Option<(String, Html)>,
    /// Each heading, with its cards.
    relatives: Vec<(String, Vec<Relative>)>,
    comments: Vec<CommentView>,
    earlier_comments: usize,
    runs: Vec<RunView>,
    log: String,
    card: Card,
}

struct Relative {
    id: String,
    title: String,
    lane: Lane,
}

struct CommentView {
    id: u64,
    author: String,
    at: i64,
    prose: Html,
}

struct RunView {
    outcome: String,
    profile: String,
    at: i64,
    duration: String,
    note: String,
}

pub async fn show(opened: Opened, id: &str) -> Result<String> {
    // The stamp is read first, so that a change in between shows at the next poll.
    let columns = opened.kanban.columns(true).await?;
    let detail = opened.kanban.card(id).await?;
    let mut log = String::new();
    if !detail.runs.is_empty() {
        let tail = opened.kanban.log(id, MAX_LOG_BYTES).await?;
        log = format!(
            "{}{}",
            if tail.truncated { "…\n" } else { "" },
            tail.content
        );
    }
    off_thread(move || render(&CardView::new(opened.board, &columns, detail, &log))).await
}

impl CardView {
    fn new(board: Board, columns: &Columns, detail: CardDetail, log: &str) -> Self {
        static COLOURS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\x1b\[[0-?]*[ -/]*[@-~]").expect("the pattern is valid"));
        let outcome = outcome(&detail);
        let CardDetail {
            card,
            comments,
            links,
            runs,
            ..
        } = detail;
        let relatives = [
            ("kanban-parents", links.parents),
            ("kanban-children", links.children),
        ];
        let earlier_comments = comments.len().saturating_sub(MAX_COMMENTS);
        Self {
            board,
            stamp: stamp(columns),
            lane: Lane::of(card.status),
            description: card
                .body
                .as_ref()
                .filter(|body| !body.trim().is_empty())
                .map(|body| prose(body, "card")),
            outcome,
            relatives: relatives
                .into_iter()
                .filter(|(_, ids)| !ids.is_empty())
                .map(|(heading, ids)| (t!(heading), Relative::all(columns, &ids)))
                .collect(),
            comments: comments
                .into_iter()
                .skip(earlier_comments)
                .map(|comment| CommentView {
                    prose: prose(&comment.body, &format!("comment-{}", comment.id)),
                    id: comment.id,
                    author: comment.author,
                    at: comment.created_at,
                })
                .collect(),
            earlier_comments,
            runs: runs
                .into_iter()
                .rev()
                .take(MAX_RUNS)
                .map(RunView::new)
                .collect(),
            log: COLOURS.replace_all(log, "").trim().to_owned(),
            card,
        }
    }
}

impl Relative {
    fn all(columns: &Columns, ids: &[String]) -> Vec<Self> {
        let cards = columns.cards().filter(|card| ids.contains(&card.id));
        cards
            .map(|card| Self {
                id: card.id.clone(),
                title: card.title.clone(),
                lane: Lane::of(card.status),
            })
            .collect()
    }
}

impl RunView {
    fn new(run: Run) -> Self {
        let outcome = match run.outcome.as_deref() {
            None => t!("kanban-running"),
            Some("completed") => t!("kanban-done"),
            Some("blocked") => t!("kanban-blocked"),
            Some("scheduled") => t!("kanban-scheduled"),
            Some("reclaimed") => t!("kanban-run-stopped"),
            Some("crashed" | "timed_out" | "spawn_failed" | "gave_up" | "failed") => {
                t!("kanban-run-failed")
            }
            Some(other) => other.replace('_', " "),
        };
        let seconds = run
            .ended_at
            .map(|end| end.saturating_sub(run.started_at))
            .filter(|seconds| *seconds > 0);
        Self {
            outcome,
            profile: run.profile.unwrap_or_default(),
            at: run.started_at,
            duration: seconds
                .map(|seconds| measures::duration(seconds as f64))
                .unwrap_or_default(),
            note: text::abbreviated(
                &run.error.or(run.summary).unwrap_or_default(),
                MAX_RUN_NOTE_LENGTH,
            ),
        }
    }
}

fn outcome(detail: &CardDetail) -> Option<(String, Html)> {
    let card = &detail.card;
    let (heading, text) = match card.status {
        Status::Blocked => {
            let error = card.last_failure_error.as_deref();
            ("kanban-reason", error.or(detail.block_reason())?)
        }
        Status::Done | Status::Archived | Status::Review => {
            let result = card.result.as_deref();
            ("kanban-result", result.or(card.latest_summary.as_deref())?)
        }
        _ => return None,
    };
    Some((t!(heading), prose(text, "result")))
}

fn prose(source: &str, scope: &str) -> Html {
    markdown::render(&text::abbreviated(source, MAX_PROSE_LENGTH), scope).outlined()
}
