//! Puts what the server says in English into the reader's language.
//!
//! The API's wording is released and failures are stored, so the lower layers speak English. As in
//! gettext, that wording is the key: it finds a message of `server.ftl`. What is not found stays.

mod form;
mod index;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::FluentValue;

use self::form::Form;
use self::index::{FULL_STOP, Found, Index};
use super::Language;
use super::catalogue::{self, Arguments};

/// A longer text is left alone.
const MAX_BYTES: usize = 16 * 1024;
/// Of causes within causes.
const MAX_DEPTH: usize = 4;
/// Parts a table's label from its value.
const GAP: &str = "  ";

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(english_forms().into_iter()));

/// Not for what a person or the model wrote: a chat named "Cost" would be renamed.
pub fn reword(english: &str) -> String {
    if Language::current() == Language::ENGLISH {
        return english.to_owned();
    }
    Rewording::with(catalogue::text).text(english)
}

fn english_forms() -> Vec<Form> {
    let file = catalogue::resources(Language::ENGLISH).find(|(name, _)| name == "server.ftl");
    file.map(|(_, resource)| index::forms(&resource).collect())
        .unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Rewording {
    say: fn(&str, &Arguments) -> String,
    depth: usize,
}

impl Rewording {
    fn with(say: fn(&str, &Arguments) -> String) -> Self {
        Self { say, depth: 0 }
    }

    fn text(self, text: &str) -> String {
        if text.len() > MAX_BYTES || self.depth > MAX_DEPTH {
            return text.to_owned();
        }
        if !text.contains('\n') {
            return self.phrase(text);
        }
        let lines = Vec::from_iter(text.split('\n').map(|line| (line, self.row(line))));
        let labels = lines.iter().filter_map(|(_, row)| row.as_ref());
        let column = labels.map(|(label, _)| width(label)).max().unwrap_or(0);
        let lines = lines.into_iter().map(|(line, row)| match row {
            Some((label, value)) => {
                let padding = " ".repeat(column - width(&label));
                format!("{label}{padding}{GAP}{value}")
            }
            None => self.sentences(line),
        });
        Vec::from_iter(lines).join("\n")
    }

    /// A line of a slash command's table, whose label is ours or a command's name.
    fn row(self, line: &str) -> Option<(String, String)> {
        let (label, rest) = line.split_once(GAP)?;
        let value = rest.trim_start_matches(' ');
        let label = match label.starts_with('/') {
            true => line[..line.len() - value.len() - GAP.len()].to_owned(),
            false => self.message(&INDEX.find(label)?),
        };
        Some((label, self.phrase(value)))
    }

    /// Only here can a short message be recognised, because it has to be all of the text.
    fn phrase(self, text: &str) -> String {
        match INDEX.find(text) {
            Some(found) if !found.form.is_distinctive() => self.message(&found),
            _ => self.sentences(text),
        }
    }

    fn sentences(self, line: &str) -> String {
        let mut said = String::new();
        for (place, (english, found)) in INDEX.runs(line).into_iter().enumerate() {
            if place > 0 && !said.ends_with('。') {
                said.push(' ');
            }
            said += &found.map_or_else(|| english.to_owned(), |found| self.message(&found));
        }
        said
    }

    fn message(self, found: &Found) -> String {
        let values = found.values.iter();
        let arguments = Vec::from_iter(values.map(|&(name, text)| (name, self.value(name, text))));
        let said = (self.say)(&found.form.id, &arguments);
        match found.has_stop {
            true => (self.say)(FULL_STOP, &[("cause", said.into())]),
            false => said,
        }
    }

    fn value<'a>(mut self, name: &str, text: &'a str) -> FluentValue<'a> {
        self.depth += 1;
        match text.parse::<u32>() {
            Ok(number) if number.to_string() == text => number.into(),
            _ if name == "cause-list" => self.list(text).into(),
            _ if name.starts_with("cause") => self.text(text).into(),
            _ => text.into(),
        }
    }

    fn list(self, text: &str) -> String {
        let separator = if text.contains("; ") { "; " } else { ", " };
        Vec::from_iter(text.split(separator).map(|item| self.text(item))).join(separator)
    }
}

/// In a fixed-width font, where Chinese, Japanese and Korean characters take two places.
fn width(label: &str) -> usize {
    let places = |character| if character < '\u{2e80}' { 1 } else { 2 };
    label.chars().map(places).sum()
}
