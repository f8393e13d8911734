//! Numbers footnotes in the order they are cited, and lists them at the end.
//!
//! Only a finished reply has footnotes, since a definition may come last.

use std::collections::{HashMap, HashSet};

use comrak::Node;
use comrak::nodes::NodeValue;

use super::builder::Builder;
use super::html::escape;
use super::mask;

#[derive(Default)]
pub(super) struct Footnotes {
    scope: String,
    /// By folded name.
    numbers: HashMap<String, usize>,
    /// Numbers whose first citation, which the note links back to, has been written.
    anchored: HashSet<usize>,
}

impl Footnotes {
    pub fn new(document: Node<'_>, scope: &str) -> Self {
        let mut numbers = HashMap::new();
        for node in document.descendants() {
            if let NodeValue::FootnoteReference(citation) = &node.data().value {
                let next = numbers.len() + 1;
                numbers.entry(citation.name.to_lowercase()).or_insert(next);
            }
        }
        Self {
            scope: escape(scope),
            numbers,
            anchored: HashSet::new(),
        }
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(&name.to_lowercase()).copied()
    }

    pub fn citation(&mut self, name: &str, in_link: bool) -> String {
        let Some(number) = self.number(name).filter(|_| !in_link) else {
            return escape(&format!("[^{}]", mask::unmask(name)));
        };
        let scope = &self.scope;
        let id = if self.anchored.insert(number) {
            format!(r#" id="{scope}-fnref-{number}""#)
        } else {
            String::new()
        };
        format!(
            r##"<sup class="footnote-ref"><a href="#{scope}-fn-{number}"{id}>{number}</a></sup>"##
        )
    }
}

/// Splits `[^12]` from the start of `text`: while streaming, a number is surely a citation.
pub(super) fn numbered_citation(text: &str) -> Option<(&str, &str)> {
    let mut chars = text.chars();
    let opener = chars.next()?;
    let rest = chars.as_str().strip_prefix('^')?;
    let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let is_citation = mask::unmask_prose(opener) == Some('[') && !number.is_empty();
    Some((number, rest.strip_prefix(']')?)).filter(|_| is_citation)
}

impl Builder<'_> {
    /// Leaves in place a line such as `[^a-z]: not a letter`, which nothing cites.
    pub fn uncited_footnote(&mut self, node: Node<'_>, name: &str) {
        if self.footnotes.number(name).is_some() {
            return;
        }
        let label = format!("[^{name}]: ");
        let paragraph = node
            .first_child()
            .filter(|first| matches!(first.data().value, NodeValue::Paragraph));
        let first = paragraph.and_then(|paragraph| paragraph.first_child());
        match first
            .map(|first| first.data_mut())
            .as_mut()
            .map(|data| &mut data.value)
        {
            Some(NodeValue::Text(text)) => text.to_mut().insert_str(0, &label),
            _ => self.leaf(format!("<p>{}</p>", escape(&mask::unmask(&label)))),
        }
        self.open("div", "");
        self.blocks(node);
        self.close();
    }

    pub fn footnote_section(&mut self, document: Node<'_>) {
        let mut notes: Vec<_> = document
            .descendants()
            .filter_map(|node| match &node.data().value {
                NodeValue::FootnoteDefinition(note) => {
                    Some((self.footnotes.number(&note.name)?, node))
                }
                _ => None,
            })
            .collect();
        notes.sort_by_key(|&(number, _)| number);
        notes.dedup_by_key(|&mut (number, _)| number);
        if notes.is_empty() {
            return;
        }
        let scope = self.footnotes.scope.clone();
        self.open("section", r#" class="footnotes" dir="auto""#);
        self.open("ol", "");
        for (number, note) in notes {
            self.open("li", format!(r#" id="{scope}-fn-{number}""#));
            self.blocks(note);
            self.leaf(format!(
                r##"<a class="footnote-back" href="#{scope}-fnref-{number}" aria-label="{}">↩</a>"##, escape(&t!("markdown-footnote-back"))
            ));
            self.close();
        }
        self.close_to(0);
    }
}
