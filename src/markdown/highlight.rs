//! Highlights each line of a code block once, however often it is rendered.
//!
//! A line's colours depend only on the language and the lines above it. A
//! [`Progress`] is a hash of those, and names both the remembered HTML and the
//! lexer state to resume from.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

/// The rest of a block is plain after a longer line, or after this much of it.
pub(super) const MAX_LINE_BYTES: usize = 1024;
const MAX_BLOCK_BYTES: usize = 64 * 1024;

static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// A place between two lines of a code block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    hash: u64,
    bytes: usize,
}

impl Progress {
    /// Past a limit, where nothing more is highlighted.
    pub const ABANDONED: Self = Self {
        hash: 0,
        bytes: usize::MAX,
    };

    pub fn start(language: &str) -> Self {
        if language.is_empty() {
            return Self::ABANDONED;
        }
        Self {
            hash: HASHER.hash_one(language),
            bytes: 0,
        }
    }

    pub fn after(self, line: &str) -> Self {
        let bytes = self.bytes.saturating_add(line.len());
        if line.len() > MAX_LINE_BYTES || bytes > MAX_BLOCK_BYTES {
            return Self::ABANDONED;
        }
        let hash = HASHER.hash_one((self.hash, line));
        Self { hash, bytes }
    }

    pub fn is_start(self) -> bool {
        self.bytes == 0
    }
}

pub(super) struct Job {
    pub language: String,
    pub from: Progress,
    pub lines: Vec<String>,
    /// How many of `lines` are complete. The lexer keeps its state after those.
    pub settled: usize,
}

pub(super) trait Lex {
    /// One piece of HTML per line. `None` if the language or the state is unknown.
    fn lex(&mut self, job: Job) -> Option<Vec<String>>;
}

pub(super) trait Highlight {
    /// One entry per line, `None` where it stays plain. If `growing`, the last line may be partial.
    fn lines(
        &mut self,
        language: &str,
        from: Progress,
        lines: &[&str],
        growing: bool,
    ) -> Vec<Option<String>>;
}

pub(super) struct Highlighter<L> {
    lexer: L,
    /// By the progress after the line.
    remembered: HashMap<Progress, String>,
    #[cfg(test)]
    pub lexed_bytes: usize,
}

impl<L> Highlighter<L> {
    pub fn new(lexer: L) -> Self {
        Self {
            lexer,
            remembered: HashMap::new(),
            #[cfg(test)]
            lexed_bytes: 0,
        }
    }
}

impl<L: Lex> Highlighter<L> {
    fn lex(
        &mut self,
        language: &str,
        from: Progress,
        lines: &[&str],
        settled: usize,
    ) -> Option<Vec<String>> {
        let html = self.lexer.lex(Job {
            language: language.to_owned(),
            from,
            lines: lines.iter().map(|&line| line.to_owned()).collect(),
            settled,
        })?;
        #[cfg(test)]
        {
            self.lexed_bytes += lines.concat().len();
        }
        Some(html)
    }
}

impl<L: Lex> Highlight for Highlighter<L> {
    fn lines(
        &mut self,
        language: &str,
        from: Progress,
        lines: &[&str],
        growing: bool,
    ) -> Vec<Option<String>> {
        let after: Vec<_> = lines
            .iter()
            .scan(from, |progress, line| {
                *progress = progress.after(line);
                Some(*progress).filter(|&progress| progress != Progress::ABANDONED)
            })
            .collect();
        let settled = after
            .len()
            .min(lines.len().saturating_sub(usize::from(growing)));
        let mut html: Vec<_> = after
            .iter()
            .map_while(|key| self.remembered.get(key).cloned())
            .collect();

        let known = html.len();
        if known < after.len() {
            let wanted = &lines[..after.len()];
            let resume_at = known.checked_sub(1).map_or(from, |last| after[last]);
            if let Some(rest) = self.lex(
                language,
                resume_at,
                &wanted[known..],
                settled.saturating_sub(known),
            ) {
                html.extend(rest);
            } else if known > 0
                && let Some(all) = self.lex(language, from, wanted, settled)
            {
                // The known lines came from another block that starts the same way.
                html = all;
            }
            let fresh = after.iter().zip(&html).take(settled).skip(known);
            self.remembered
                .extend(fresh.map(|(&key, html)| (key, html.clone())));
        }
        let mut html: Vec<_> = html.into_iter().map(Some).collect();
        html.resize(lines.len(), None);
        html
    }
}
