//! Builds paragraphs, headings, quotes and lists, and hands other blocks on.
//!
//! Text is always wrapped in `<span>` runs. A paragraph can then grow, and
//! freeze, without the browser moving text that the reader has selected.

use comrak::Node;
use comrak::nodes::{ListType, NodeList, NodeValue};

use super::builder::Builder;
use super::html::escape;
use super::inlines::{self, Boundary};
use super::mask::{self, GLUE};
use super::resume::{Container, Positions};
use super::{details, raw_html};

/// Blocks inside more elements than this are shown as their plain text.
pub(super) const MAX_DEPTH: usize = 32;

impl Builder<'_> {
    pub fn blocks(&mut self, parent: Node<'_>) {
        let base = self.depth();
        for node in parent.children() {
            if node.previous_sibling().is_some() && !self.awaiting_summary {
                self.offer_cut_before(node, "");
            }
            self.block(node, base);
        }
        self.awaiting_summary = false;
        self.close_to(base);
    }

    /// Anything open above `base` is a `<details>` that an earlier sibling began.
    fn block(&mut self, node: Node<'_>, base: usize) {
        if details::is_carrier(node) {
            return self.details_line(node, base);
        }
        let is_summary = std::mem::take(&mut self.awaiting_summary);
        let closes_details = details::take_trailing_close(node, self.depth() > base);
        match &node.data().value {
            NodeValue::Paragraph if is_summary => self.summary(&inlines::children(node)),
            NodeValue::Paragraph => self.paragraph(node),
            NodeValue::Heading(heading) => {
                self.open(raw_html::heading_tag(heading.level), "");
                let html = inlines::render(&inlines::children(node), &mut self.footnotes);
                self.leaf(format!("<span>{html}</span>"));
                self.close();
            }
            NodeValue::CodeBlock(code) => self.code_block(code, node.data().sourcepos.start.line),
            NodeValue::ThematicBreak(_) => self.leaf("<hr>".into()),
            NodeValue::HtmlBlock(html) => self.leaf(raw_html::block(&mask::unmask(&html.literal))),
            NodeValue::Table(table) => self.table(node, &table.alignments),
            _ if self.depth() >= MAX_DEPTH => {
                self.leaf(format!("<p>{}</p>", escape(&inlines::plain_text(node))));
            }
            NodeValue::List(list) => self.list(node, list),
            NodeValue::BlockQuote => {
                self.open_container("blockquote", self.direction(), Container::Quote);
                self.blocks(node);
                self.close();
            }
            NodeValue::FootnoteDefinition(note) => self.uncited_footnote(node, &note.name),
            _ => {}
        }
        if closes_details {
            self.close();
        }
    }

    /// Puts a block's markers, bar or columns on the side where its own text starts. Only the
    /// outermost has it, because `auto` passes over the text of an element that has its own.
    pub fn direction(&self) -> &'static str {
        if self.depth() == 0 {
            r#" dir="auto""#
        } else {
            ""
        }
    }

    fn paragraph(&mut self, node: Node<'_>) {
        let list = node.parent().and_then(|item| item.parent());
        let tight =
            list.is_some_and(|list| matches!(&list.data().value, NodeValue::List(l) if l.tight));
        self.open(if tight { "span" } else { "p" }, "");
        let streaming = self.is_streaming();
        for run in inlines::runs(&inlines::children(node), &mut self.footnotes, streaming) {
            if let Some(boundary) = run.starts_at {
                self.offer_cut(
                    |positions| locate(boundary, positions),
                    &GLUE.to_string(),
                    None,
                );
            }
            self.leaf(format!("<span>{}</span>", run.html));
        }
        self.close();
    }

    fn list(&mut self, node: Node<'_>, list: &NodeList) {
        let direction = self.direction();
        match (list.list_type, list.start) {
            (ListType::Bullet, _) => self.open("ul", direction),
            (ListType::Ordered, 1) => self.open("ol", direction),
            (ListType::Ordered, start) => {
                self.open("ol", format!(r#" start="{start}"{direction}"#))
            }
        }
        for item in node.children() {
            let NodeValue::Item(marker) = item.data().value.clone() else {
                continue;
            };
            let tight = list.tight;
            let container = Container::Item { marker, tight };
            match take_task_marker(item) {
                None => self.open_container("li", "", container),
                Some(done) => {
                    self.open_container("li", r#" class="task""#, container);
                    let (checked, label) = match done {
                        true => (" checked", t!("markdown-task-done")),
                        false => ("", t!("markdown-task-open")),
                    };
                    self.leaf(format!(
                        r#"<input type="checkbox" disabled{checked} aria-label="{}">"#,
                        escape(&label)
                    ));
                }
            }
            self.blocks(item);
            // Cutting at the end of this item lets the prelude show what list the next is in.
            if let Some(next) = item.next_sibling() {
                self.offer_cut_before(next, "");
            }
            self.close();
        }
        self.close();
    }
}

/// Removes a leading `[ ]` or `[x]`, and says whether it was ticked.
///
/// comrak's own extension discards the item's indentation, which a prelude needs.
fn take_task_marker(item: Node<'_>) -> Option<bool> {
    let paragraph = item.first_child()?;
    if !matches!(paragraph.data().value, NodeValue::Paragraph) {
        return None;
    }
    let first = paragraph.first_child()?;
    let mut data = first.data_mut();
    let NodeValue::Text(text) = &mut data.value else {
        return None;
    };
    let (done, length) = match text.as_bytes() {
        [b'[', mark @ (b' ' | b'x' | b'X'), b']', b' ', ..] => (*mark != b' ', 4),
        [b'[', mark @ (b' ' | b'x' | b'X'), b']'] if first.next_sibling().is_none() => {
            (*mark != b' ', 3)
        }
        _ => return None,
    };
    text.to_mut().drain(..length);
    data.sourcepos.start.column += length;
    Some(done)
}

fn locate(boundary: Boundary<'_>, positions: &Positions) -> Option<usize> {
    let data = boundary.node.data();
    let NodeValue::Text(text) = &data.value else {
        return positions.line_end(data.sourcepos.start.line);
    };
    let start = positions.offset(data.sourcepos.start)?;
    let source = &positions.window[start..];
    let (before, after) = text.split_at(boundary.offset);
    if after.starts_with(' ') {
        // Counting spaces is not thrown by entities, which are longer in the source.
        let (offset, _) = source.match_indices(' ').nth(before.matches(' ').count())?;
        return Some(start + offset);
    }
    let (offset, _) = source.char_indices().nth(before.chars().count())?;
    (mask::unmask(&source[..offset]) == mask::unmask(before)).then_some(start + offset)
}
