//! The difference between two forms of one file, by line and by word.

use std::time::{Duration, Instant};

use git2::{DiffOptions, Patch};
use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use super::TextFile;

/// Files larger than this are not compared.
pub const MAX_FILE_BYTES: u64 = 2 << 20;
const MAX_DIFF_BYTES: usize = 512 << 10;
/// Longer lines get no marks on their words.
const MAX_MARKED_LINE_BYTES: usize = 2_000;
const PATIENCE: Duration = Duration::from_millis(500);

/// One form of a file.
#[derive(Clone, PartialEq)]
pub enum Form {
    Absent,
    Bytes(Vec<u8>),
    TooLarge,
    Private,
}

#[derive(Default)]
pub struct Diff {
    pub hunks: Vec<Hunk>,
    pub additions: usize,
    pub deletions: usize,
    /// Why there are no hunks, if the two forms differ.
    pub omission: Option<Omission>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Omission {
    Binary,
    TooLarge,
    Private,
    /// Only in line endings or encoding.
    Invisible,
}

pub struct Hunk {
    pub header: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// A space, `+` or `-`.
    pub sign: char,
    pub old_number: Option<u32>,
    pub new_number: Option<u32>,
    /// With its ending, if it has one.
    pub text: String,
}

impl Form {
    pub fn of(bytes: Option<Vec<u8>>) -> Self {
        bytes.map_or(Self::TooLarge, Self::Bytes)
    }

    fn text(&self) -> Result<String, Omission> {
        match self {
            Self::Absent => Ok(String::new()),
            Self::Bytes(bytes) => Some(TextFile::decode(bytes))
                .filter(|file| !file.is_binary)
                .map(|file| file.text)
                .ok_or(Omission::Binary),
            Self::TooLarge => Err(Omission::TooLarge),
            Self::Private => Err(Omission::Private),
        }
    }
}

impl Diff {
    pub fn between(old: &Form, new: &Form) -> Self {
        let mut diff = Self::default();
        diff.omission = diff.compare(old, new).err();
        if diff.omission.is_some() {
            diff.hunks.clear();
        }
        diff
    }

    fn compare(&mut self, old: &Form, new: &Form) -> Result<(), Omission> {
        let (mut before, mut after) = (old.text()?, new.text()?);
        // Git may store LF for a file that is checked out with CRLF.
        if !before.is_empty()
            && !after.is_empty()
            && before.contains("\r\n") != after.contains("\r\n")
        {
            (before, after) = (before.replace("\r\n", "\n"), after.replace("\r\n", "\n"));
        }
        if before == after {
            return if old == new || before.is_empty() {
                Ok(())
            } else {
                Err(Omission::Invisible)
            };
        }
        let mut options = DiffOptions::new();
        let patch = Patch::from_buffers(
            before.as_bytes(),
            None,
            after.as_bytes(),
            None,
            Some(options.force_text(true).indent_heuristic(true)),
        );
        patch
            .and_then(|patch| self.read(&patch))
            .map_err(|_| Omission::TooLarge)?;
        let bytes: usize = self.lines().map(|line| line.text.len() + 1).sum();
        if bytes > MAX_DIFF_BYTES {
            Err(Omission::TooLarge)
        } else {
            Ok(())
        }
    }

    fn read(&mut self, patch: &Patch) -> Result<(), git2::Error> {
        (_, self.additions, self.deletions) = patch.line_stats()?;
        for number in 0..patch.num_hunks() {
            let (hunk, count) = patch.hunk(number)?;
            let mut lines = Vec::new();
            for index in 0..count {
                let line = patch.line_in_hunk(number, index)?;
                if let sign @ (' ' | '+' | '-') = line.origin() {
                    let text = String::from_utf8_lossy(line.content()).into_owned();
                    lines.push(Line {
                        sign,
                        old_number: line.old_lineno(),
                        new_number: line.new_lineno(),
                        text,
                    });
                }
            }
            self.hunks.push(Hunk {
                header: String::from_utf8_lossy(hunk.header()).trim_end().to_owned(),
                lines,
            });
        }
        Ok(())
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.hunks.iter().flat_map(|hunk| &hunk.lines)
    }

    /// As `git diff` prints it. A path is `None` on the side that has no file.
    pub fn unified(&self, old_path: Option<&str>, new_path: Option<&str>) -> String {
        if self.hunks.is_empty() {
            return String::new();
        }
        let named = |side: &str, path: Option<&str>| {
            path.map_or("/dev/null".to_owned(), |path| {
                quoted(&format!("{side}/{path}"))
            })
        };
        let (first, second) = (
            named("a", old_path.or(new_path)),
            named("b", new_path.or(old_path)),
        );
        let mut text = format!("diff --git {first} {second}\n");
        text += match (old_path, new_path) {
            (None, _) => "new file mode 100644\n",
            (_, None) => "deleted file mode 100644\n",
            _ => "",
        };
        text += &format!(
            "--- {}\n+++ {}\n",
            named("a", old_path),
            named("b", new_path)
        );
        for hunk in &self.hunks {
            text.extend([&hunk.header, "\n"]);
            for line in &hunk.lines {
                text.push(line.sign);
                text.extend([
                    line.text.as_str(),
                    if line.text.ends_with('\n') {
                        ""
                    } else {
                        "\n\\ No newline at end of file\n"
                    },
                ]);
            }
        }
        text
    }
}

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

fn quoted(path: &str) -> String {
    match path.contains(|c: char| c.is_control() || matches!(c, '"' | '\\')) {
        true => format!(
            "\"{}\"",
            path.replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('\n', "\\n")
                .replace('\t', "\\t")
        ),
        false => path.to_owned(),
    }
}
