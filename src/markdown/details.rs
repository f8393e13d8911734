//! Makes `<details>` a container for Markdown.
//!
//! To CommonMark its tags are raw HTML that swallows the lines after them. So
//! the mask turns each such line into a carrier heading, whose tags are read
//! here. A `<details>` never outlives the block that it began in.

use std::sync::LazyLock;

use comrak::Node;
use comrak::nodes::NodeValue;
use regex::Regex;

use super::blocks::MAX_DEPTH;
use super::builder::Builder;
use super::inlines;
use super::mask::CARRIER_MARK;
use super::raw_html::Tag;
use super::resume::Container;

/// A sentence that merely starts with `<details>` does not match.
static LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(<details( [^<>]*)?> *($|<summary|.*</details>)|</details>|</?summary( [^<>]*)?>)",
    )
    .expect("the pattern is valid")
});

pub(super) fn starts_line(content: &str) -> bool {
    content.starts_with('<') && LINE.is_match(content)
}

pub(super) fn is_carrier(node: Node<'_>) -> bool {
    let is_mark = |first: Node<'_>| match &first.data().value {
        NodeValue::Text(text) => text.starts_with(CARRIER_MARK),
        _ => false,
    };
    matches!(node.data().value, NodeValue::Heading(_)) && node.first_child().is_some_and(is_mark)
}

/// Finds a `</details>` that ends a paragraph, or that an HTML block swallowed.
pub(super) fn take_trailing_close(node: Node<'_>, in_details: bool) -> bool {
    let is_close = |last: &Node<'_>| matches!(&last.data().value, NodeValue::HtmlInline(tag) if tag == "</details>");
    match &node.data().value {
        _ if !in_details => false,
        NodeValue::Paragraph => node
            .last_child()
            .filter(is_close)
            .map(|tag| tag.detach())
            .is_some(),
        NodeValue::HtmlBlock(html) => {
            html.literal.matches("</details>").count() > html.literal.matches("<details").count()
        }
        _ => false,
    }
}

impl Builder<'_> {
    pub fn details_line(&mut self, carrier: Node<'_>, base: usize) {
        let mut pending = Vec::new();
        for node in carrier.children() {
            let data = node.data();
            let tag = match &data.value {
                NodeValue::HtmlInline(html) => Tag::parse(html),
                _ => None,
            };
            let Some(tag) = tag.filter(|tag| matches!(tag.name, "details" | "summary")) else {
                pending.push(node);
                continue;
            };
            self.details_text(&std::mem::take(&mut pending));
            let in_details = self.depth() > base;
            self.awaiting_summary = false;
            match (tag.name, tag.closing) {
                ("details", false) if self.depth() < MAX_DEPTH => {
                    let open = tag.attributes.split([' ', '=']).any(|word| word == "open");
                    let attributes = if open { " open" } else { "" };
                    self.open_container("details", attributes, Container::Details);
                }
                ("details", true) if in_details => self.close(),
                ("summary", false) => self.awaiting_summary = in_details,
                _ => {}
            }
        }
        self.details_text(&pending);
    }

    fn details_text(&mut self, nodes: &[Node<'_>]) {
        let is_blank = |node: &Node<'_>| match &node.data().value {
            NodeValue::Text(text) => text.trim_matches([' ', CARRIER_MARK]).is_empty(),
            _ => false,
        };
        if nodes.iter().all(is_blank) {
            return;
        }
        if std::mem::take(&mut self.awaiting_summary) {
            self.summary(nodes);
        } else {
            let html = inlines::render(nodes, &mut self.footnotes);
            self.leaf(format!("<p>{html}</p>"));
        }
    }

    pub fn summary(&mut self, nodes: &[Node<'_>]) {
        let html = inlines::render(nodes, &mut self.footnotes);
        self.leaf(format!("<summary>{html}</summary>"));
    }
}
