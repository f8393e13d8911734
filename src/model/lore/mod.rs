//! What the agent has learned: its memory and its skills, as texts that both it and the user change.

mod merge;
pub mod skill;
mod unmask;

pub use unmask::unmasked;

use super::{Error, Result, UnixTime};

/// Stands between the entries of the notes and of the user profile.
const DELIMITER: &str = "\n§\n";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Notes,
    User,
    Soul,
}

/// A text that has a history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    Memory(Section),
    Skill(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Author {
    User,
    /// Or anything else that writes in its home.
    Agent,
}

/// One change. A side is `None` where the skill did not exist.
#[derive(Debug, Clone)]
pub struct Revision {
    pub id: i64,
    pub subject: Subject,
    pub category: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
    pub author: Author,
    pub at: UnixTime,
    pub is_undone: bool,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Notes, Self::User, Self::Soul];

    pub fn name(self) -> &'static str {
        match self {
            Self::Notes => "memory",
            Self::User => "user",
            Self::Soul => "soul",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|section| section.name() == name)
    }

    pub fn has_entries(self) -> bool {
        self != Self::Soul
    }

    /// The form that the agent's memory tool writes. It refuses to change a file in any other.
    pub fn tidy(self, text: &str) -> String {
        let text = plain(text);
        match self.has_entries() {
            true => joined(entries(&text)),
            false => text,
        }
    }
}

impl Subject {
    pub fn key(&self) -> String {
        match self {
            Self::Memory(section) => section.name().to_owned(),
            Self::Skill(name) => format!("skill:{name}"),
        }
    }

    pub fn from_key(key: &str) -> Self {
        let skill = || Self::Skill(key.strip_prefix("skill:").unwrap_or(key).to_owned());
        Section::named(key).map_or_else(skill, Self::Memory)
    }

    /// `theirs` with the changes from `base` to `mine`, unless both changed the same entry or lines.
    pub fn merge(&self, base: &str, mine: &str, theirs: &str) -> Option<String> {
        let texts = [base, mine, theirs].map(plain);
        if matches!(self, Self::Memory(section) if section.has_entries()) {
            let [base, mine, theirs] = texts.each_ref().map(|text| entries(text));
            return merge::three_way(&base, &mine, &theirs, merge::Parts::Independent).map(joined);
        }
        let lines = texts
            .each_ref()
            .map(|text| Vec::from_iter(text.split('\n')));
        let [base, mine, theirs] = &lines;
        merge::three_way(base, mine, theirs, merge::Parts::Connected).map(|lines| lines.join("\n"))
    }
}

/// Without a byte order mark, and with LF.
pub fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn require_text(text: &str) -> Result<()> {
    match text.contains('\0') {
        true => Err(Error::invalid("This is not text: it has a NUL character.")),
        false => Ok(()),
    }
}

fn entries(text: &str) -> Vec<&str> {
    let (mut entries, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if line.trim() == DELIMITER.trim() {
            entries.push(text[start..end].trim());
            start = end + line.len();
        }
        end += line.len();
    }
    entries.push(text[start..].trim());
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn joined(mut entries: Vec<&str>) -> String {
    let mut seen = std::collections::HashSet::new();
    entries.retain(|entry| seen.insert(*entry));
    entries.join(DELIMITER)
}
