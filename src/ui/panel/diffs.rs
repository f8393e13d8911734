//! Files' differences, with the changed words marked. A turn, a commit and git's status all show these.

use std::time::Instant;

use askama::Template;
use askama::filters::HtmlSafe;

use super::row_id;
use crate::model::{Result, text};
use crate::workspace::RelPath;
use crate::workspace::diff::{Line, Omission, deadline};
use crate::workspace::git::FileDiff;

const MAX_FILES: usize = 300;
/// Files that do not fit in this many lines are opened one at a time.
const MAX_LINES_TOGETHER: usize = 2_000;
const MAX_LINES_ALONE: usize = 10_000;
const MAX_LINE_LENGTH: usize = 5_000;

#[derive(Template)]
#[template(path = "panel/diff_lines.html")]
pub struct DiffView {
    pub path: RelPath,
    pub old_path: Option<RelPath>,
    pub letter: char,
    pub additions: usize,
    pub deletions: usize,
    /// It has lines, and they did not fit.
    pub is_folded: bool,
    hunks: Vec<(String, Vec<LineView>)>,
    note: Option<String>,
}

struct LineView {
    class: &'static str,
    number: u32,
    /// Each with whether it changed.
    pieces: Vec<(String, bool)>,
    lacks_ending: bool,
}

impl HtmlSafe for DiffView {}

impl DiffView {
    pub fn alone(file: FileDiff) -> Self {
        Self::new(file, MAX_LINES_ALONE, deadline())
    }

    pub fn together(files: impl Iterator<Item = Result<FileDiff>>) -> Result<Vec<Self>> {
        let (mut room, deadline) = (MAX_LINES_TOGETHER, deadline());
        let view = |file: Result<FileDiff>| {
            let file = file?;
            let length = file.diff.lines().count();
            let is_folded = length > room;
            room -= if is_folded { 0 } else { length };
            Ok(Self {
                is_folded,
                ..Self::new(file, if is_folded { 0 } else { length }, deadline)
            })
        };
        files.take(MAX_FILES).map(view).collect()
    }

    pub fn id(&self) -> String {
        row_id(&self.path)
    }

    fn new(file: FileDiff, mut room: usize, deadline: Option<Instant>) -> Self {
        let note = match file.diff.omission {
            Some(Omission::Binary) => Some(t!("diff-binary")),
            Some(Omission::TooLarge) => Some(t!("diff-too-large")),
            Some(Omission::Private) => Some(t!("diff-private")),
            Some(Omission::Invisible) => Some(t!("diff-invisible")),
            None if file.diff.lines().count() > room => Some(t!("diff-too-long")),
            None if !file.diff.hunks.is_empty() => None,
            None if matches!(file.letter, 'A' | 'D') => Some(t!("diff-empty")),
            None => Some(t!("diff-same")),
        };
        let mut hunks = Vec::new();
        for hunk in &file.diff.hunks {
            if room == 0 {
                break;
            }
            let lines = hunk.lines.iter().zip(hunk.words(deadline)).take(room);
            let lines = lines.map(|(line, pieces)| LineView::new(line, pieces, file.letter));
            let place = hunk.header.splitn(3, "@@").nth(2).unwrap_or_default();
            hunks.push((place.trim().to_owned(), lines.collect()));
            room = room.saturating_sub(hunk.lines.len());
        }
        let (additions, deletions) = (file.diff.additions, file.diff.deletions);
        Self {
            path: file.path,
            old_path: file.old_path,
            letter: file.letter,
            additions,
            deletions,
            is_folded: false,
            hunks,
            note,
        }
    }
}

impl LineView {
    /// `letter` is that of its file.
    fn new(line: &Line, pieces: Vec<(&str, bool)>, letter: char) -> Self {
        let shortened =
            |(piece, is_changed)| (text::abbreviated(piece, MAX_LINE_LENGTH), is_changed);
        Self {
            class: match line.sign {
                '+' => "added",
                '-' => "removed",
                _ => "same",
            },
            number: line.new_number.or(line.old_number).unwrap_or(0),
            pieces: pieces.into_iter().map(shortened).collect(),
            lacks_ending: line.sign != ' ' && letter == 'M' && !line.text.ends_with('\n'),
        }
    }
}
