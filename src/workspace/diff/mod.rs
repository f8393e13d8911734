//! The difference between two forms of one file, by line and by word.

mod words;

use git2::{DiffOptions, Patch};

pub use words::deadline;

use super::TextFile;

/// Files larger than this are not compared.
pub const MAX_FILE_BYTES: u64 = 2 << 20;
const MAX_DIFF_BYTES: usize = 512 << 10;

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
