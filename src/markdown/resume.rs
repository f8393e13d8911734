//! Cuts a streaming window, so that its start need never be parsed again.
//!
//! comrak cannot save its state. Instead a cut comes with a prelude: a few
//! lines of Markdown that render as nothing new, but leave the parser inside
//! the same lists, quotes, table or fence as it was at the cut.

use comrak::nodes::{LineColumn, ListDelimType, ListType, NodeList};

use super::highlight::Progress;
use super::mask::CARRIER;

/// A cut stays this far from the end, where later text can still change the meaning.
const LOOKAHEAD_BYTES: usize = 512;

pub(super) struct Cut {
    /// Where the unfrozen text starts in the window.
    pub offset: usize,
    /// The same place in the window's tree.
    pub path: Vec<usize>,
    pub prelude: String,
    pub highlighted: Option<Progress>,
}

/// An open block that holds other blocks.
pub(super) enum Container {
    Quote,
    Item { marker: NodeList, tight: bool },
    Details,
}

/// Reopens `containers`, then adds `inner` indented to lie within them.
pub(super) fn prelude<'c>(containers: impl Iterator<Item = &'c Container>, inner: &str) -> String {
    let mut out = String::new();
    let mut indent = String::new();
    for container in containers {
        out.push_str(&indent);
        match container {
            Container::Details => out.push_str("<details>\n"),
            Container::Quote => {
                out.extend(["> ", CARRIER, "\n"]);
                indent.push_str("> ");
            }
            Container::Item { marker, tight } => {
                let marker = item_marker(marker);
                out.extend([&marker, CARRIER, "\n"]);
                indent.push_str(&" ".repeat(marker.len()));
                if !tight {
                    out.extend([&indent, "\n", &indent, CARRIER, "\n"]);
                }
            }
        }
    }
    for line in inner.split_inclusive('\n') {
        out.extend([&indent, line]);
    }
    out
}

/// A marker of the same kind and width as the item's own.
fn item_marker(item: &NodeList) -> String {
    let number = "1".repeat(item.padding.saturating_sub(2).clamp(1, 9));
    let symbol = match (item.list_type, item.delimiter) {
        (ListType::Bullet, _) => char::from(item.bullet_char).to_string(),
        (ListType::Ordered, ListDelimType::Period) => number + ".",
        (ListType::Ordered, ListDelimType::Paren) => number + ")",
    };
    let (offset, width) = (item.marker_offset, item.padding);
    format!("{:offset$}{symbol:width$}", "")
}

/// Maps comrak's positions, which are in masked text, to offsets in the window.
pub(super) struct Positions<'t> {
    pub window: &'t str,
    prelude_len: usize,
    /// The offset, source and masked form of each line.
    lines: Vec<(usize, &'t str, &'t str)>,
}

impl<'t> Positions<'t> {
    pub fn new(window: &'t str, masked: &'t str, prelude_len: usize) -> Self {
        let mut start = 0;
        let lines = window.split('\n').zip(masked.split('\n'));
        let lines = lines.map(|(line, masked)| {
            let entry = (start, line, masked);
            start += line.len() + 1;
            entry
        });
        Self {
            window,
            prelude_len,
            lines: lines.collect(),
        }
    }

    pub fn may_cut_at(&self, offset: usize) -> bool {
        offset > self.prelude_len
            && offset + LOOKAHEAD_BYTES <= self.window.len()
            && self.window.is_char_boundary(offset)
    }

    fn line(&self, number: usize) -> Option<(usize, &'t str, &'t str)> {
        self.lines.get(number.checked_sub(1)?).copied()
    }

    pub fn line_start(&self, number: usize) -> Option<usize> {
        self.line(number).map(|(start, ..)| start)
    }

    pub fn line_end(&self, number: usize) -> Option<usize> {
        self.line(number).map(|(start, line, _)| start + line.len())
    }

    pub fn offset(&self, position: LineColumn) -> Option<usize> {
        let (start, line, masked) = self.line(position.line)?;
        let before = masked.get(..position.column.checked_sub(1)?)?;
        let (offset, _) = line.char_indices().nth(before.chars().count())?;
        Some(start + offset)
    }
}
