//! Which words of a changed line are the change.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use super::{Hunk, Line};

/// Longer lines get no marks on their words.
const MAX_MARKED_LINE_BYTES: usize = 2_000;
const PATIENCE: Duration = Duration::from_millis(500);

impl Hunk {
    /// Each line in pieces, with whether the piece is one that changed.
    pub fn words(&self, deadline: Option<Instant>) -> Vec<Vec<(&str, bool)>> {
        let mut marked = Vec::new();
        for run in self
            .lines
            .chunk_by(|a, b| (a.sign == ' ') == (b.sign == ' '))
        {
            let (removed, added) =
                run.split_at(run.iter().take_while(|line| line.sign == '-').count());
            let is_markable = !removed.is_empty()
                && !added.is_empty()
                && run
                    .iter()
                    .all(|line| line.text.len() <= MAX_MARKED_LINE_BYTES)
                && deadline.is_none_or(|deadline| Instant::now() < deadline);
            match is_markable
                .then(|| mark_words(removed, added, deadline))
                .flatten()
            {
                Some(lines) => marked.extend(lines),
                None => marked.extend(run.iter().map(|line| vec![(line.shown(), false)])),
            }
        }
        marked
    }
}

impl Line {
    fn shown(&self) -> &str {
        self.text.trim_end_matches(['\r', '\n'])
    }
}

pub fn deadline() -> Option<Instant> {
    Some(Instant::now() + PATIENCE)
}

/// `None` if the two have so little in common that marks would only be noise.
fn mark_words<'a>(
    removed: &'a [Line],
    added: &'a [Line],
    deadline: Option<Instant>,
) -> Option<Vec<Vec<(&'a str, bool)>>> {
    let sides = [removed, added].map(|lines| {
        lines
            .iter()
            .flat_map(|line| tokens(line.shown()).chain(["\n"]))
            .collect::<Vec<_>>()
    });
    let mut changed = sides.each_ref().map(|tokens| vec![true; tokens.len()]);
    let mut common = 0;
    for operation in
        capture_diff_slices_deadline(Algorithm::Patience, &sides[0], &sides[1], deadline)
    {
        if let DiffOp::Equal {
            old_index,
            new_index,
            len,
        } = operation
        {
            changed[0][old_index..old_index + len].fill(false);
            changed[1][new_index..new_index + len].fill(false);
            common += visible_bytes(&sides[0][old_index..old_index + len]);
        }
    }
    if common * 3 < visible_bytes(&sides[0]).min(visible_bytes(&sides[1])) {
        return None;
    }
    let mut marks = sides.iter().flatten().zip(changed.into_iter().flatten());
    let pieces = |line: &'a Line| {
        let tokens: Vec<_> = marks
            .by_ref()
            .take_while(|(token, _)| **token != "\n")
            .collect();
        let mut rest = line.shown();
        let piece = |same: &[(&&str, bool)]| {
            let piece;
            (piece, rest) = rest.split_at(same.iter().map(|(token, _)| token.len()).sum());
            (piece, same[0].1)
        };
        tokens.chunk_by(|a, b| a.1 == b.1).map(piece).collect()
    };
    Some(removed.iter().chain(added).map(pieces).collect())
}

fn visible_bytes(tokens: &[&str]) -> usize {
    tokens.iter().map(|token| token.trim().len()).sum()
}

/// Words, and every other character alone. Scripts from Thai on are taken to have no spaces between words.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let in_word = |c: char| (c.is_alphanumeric() || c == '_') && c < '\u{e00}';
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let token;
        (token, rest) = rest.split_at(
            rest.find(|c| !in_word(c))
                .unwrap_or(rest.len())
                .max(first.len_utf8()),
        );
        Some(token)
    })
}
