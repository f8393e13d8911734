//! Finds the messages that an English line is made of.

use std::cmp::Reverse;
use std::collections::HashMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::form::{Form, Values};

/// Is said around another message, and never looked for.
pub const FULL_STOP: &str = "server-full-stop";
/// In one message, counting those in its variables.
const MAX_SENTENCES: usize = 8;

#[derive(Default)]
pub struct Index {
    /// By their text, which is moved out of them.
    exact: HashMap<String, Form>,
    /// The one with most fixed text is first.
    patterns: Vec<Form>,
}

pub struct Found<'a> {
    pub form: &'a Form,
    pub values: Values<'a>,
    /// The text has a full stop that the message lacks.
    pub has_stop: bool,
}

/// One or more sentences, and their message if they have one.
pub type Run<'a> = (&'a str, Option<Found<'a>>);

pub fn forms(resource: &FluentResource) -> impl Iterator<Item = Form> {
    let of_entry = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.id.name != FULL_STOP => {
            Some(Form::all_of(message.id.name, message.value.as_ref()?))
        }
        _ => None,
    };
    resource.entries().filter_map(of_entry).flatten()
}

impl Index {
    pub fn new(forms: impl Iterator<Item = Form>) -> Self {
        let mut index = Self::default();
        for mut form in forms {
            if form.variables.is_empty() {
                index.exact.insert(std::mem::take(&mut form.opening), form);
            } else {
                index.patterns.push(form);
            }
        }
        index.patterns.sort_by_key(|form| Reverse(form.weight));
        index
    }

    /// The one message that is all of `text`.
    pub fn find<'a>(&'a self, text: &'a str) -> Option<Found<'a>> {
        let exact = |text: &str| Some((self.exact.get(text)?, Values::new()));
        let pattern = |text: &'a str| {
            let too_long = self
                .patterns
                .partition_point(|form| form.weight > text.len());
            let mut forms = self.patterns[too_long..].iter();
            forms.find_map(|form| Some((form, form.read(text)?)))
        };
        let lookup = |text: &'a str, has_stop| {
            let (form, values) = exact(text).or_else(|| pattern(text))?;
            Some(Found {
                form,
                values,
                has_stop,
            })
        };
        let stopped = text.strip_suffix('.').and_then(|bare| lookup(bare, true));
        match (lookup(text, false), stopped) {
            (Some(plain), Some(stopped)) if stopped.form.weight > plain.form.weight => {
                Some(stopped)
            }
            (plain, stopped) => plain.or(stopped),
        }
    }

    /// Divides a line so that the most fixed text is accounted for. A space parts each run from the next.
    pub fn runs<'a>(&'a self, line: &'a str) -> Vec<Run<'a>> {
        let breaks = line.match_indices(". ").map(|(at, _)| at + 2);
        let starts = Vec::from_iter([0].into_iter().chain(breaks).chain([line.len() + 1]));
        let count = starts.len() - 1;
        let text = |from: usize, to: usize| &line[starts[from]..starts[to] - 1];
        let known = |from, to| {
            self.find(text(from, to))
                .filter(|found| found.form.is_distinctive())
        };
        // For each sentence: the best weight from there on, and where its run then ends.
        let mut best = vec![(0, count); count + 1];
        for from in (0..count).rev() {
            best[from] = (best[from + 1].0, from + 1);
            for to in from + 1..=count.min(from + MAX_SENTENCES) {
                let Some(Found { form, .. }) = known(from, to) else {
                    continue;
                };
                let weight = form.weight + best[to].0;
                if weight > best[from].0 || (weight == best[from].0 && form.is_open_ended()) {
                    best[from] = (weight, to);
                }
            }
        }
        let mut runs = Vec::new();
        let mut from = 0;
        while from < count {
            let to = best[from].1;
            runs.push((text(from, to), known(from, to)));
            from = to;
        }
        runs
    }
}
