//! Builds code blocks, which freeze a line at a time.
//!
//! The text of the `<code>` element is exactly the source, since Copy reads it.

use comrak::nodes::NodeCodeBlock;

use super::builder::Builder;
use super::highlight::{MAX_LINE_BYTES, Progress};
use super::html::escape;
use super::mask::{GLUE, unmask};
use super::maths::{self, MAX_FORMULA_BYTES};
use super::tree::DIAGRAM_ATTRIBUTES;

/// Blocks that start after this much code in one reply are not highlighted.
const MAX_HIGHLIGHTED_REPLY_BYTES: usize = 256 * 1024;
const MAX_LABEL_BYTES: usize = 40;
/// A line too long to highlight freezes in pieces of this size.
const PIECE_BYTES: usize = 512;

impl Builder<'_> {
    pub fn code_block(&mut self, block: &NodeCodeBlock, start_line: usize) {
        let resumed = self.resumed_code.take();
        let source = unmask(&block.literal);
        let label = label(&block.info);
        let is_formula = label == "math" && resumed.is_none() && source.len() <= MAX_FORMULA_BYTES;
        if is_formula && block.closed {
            return self.leaf(format!("<p>{}</p>", maths::render(&source, true)));
        }

        let base = self.depth();
        let is_diagram = label.eq_ignore_ascii_case("mermaid") && block.closed;
        self.open(
            "div",
            if is_diagram {
                DIAGRAM_ATTRIBUTES
            } else {
                r#" class="code-block""#
            },
        );
        self.repeated_leaf(format!(
            r#"<div class="code-head"><span class="code-lang">{}</span><button type="button" class="code-copy">{}</button></div>"#, escape(&label), escape(&t!("action-copy"))
        ));
        self.open("pre", r#" tabindex="0""#);
        self.open("code", "");
        let listing = Listing {
            block,
            label: &label,
            source: &source,
            first_line: start_line + usize::from(block.fenced),
            may_cut: !is_formula,
        };
        self.code_lines(&listing, resumed);
        self.close_to(base + 1);
        if is_diagram {
            self.leaf("<mermaid-diagram></mermaid-diagram>".into());
        }
        self.close();
    }

    fn code_lines(&mut self, listing: &Listing, resumed: Option<Progress>) {
        let within_budget = self.code_bytes < MAX_HIGHLIGHTED_REPLY_BYTES;
        self.code_bytes += listing.source.len();
        let language = if within_budget { listing.label } else { "" };
        let continues_line = resumed.is_some() && listing.block.literal.starts_with(GLUE);
        let mut progress = resumed.unwrap_or_else(|| Progress::start(language));
        let lines: Vec<_> = listing.source.split_inclusive('\n').collect();
        let growing = self.is_streaming() && !listing.block.closed;
        let coloured = self.highlighter.lines(language, progress, &lines, growing);
        let reopen = listing.opening_fence();

        for (index, (line, html)) in lines.iter().zip(coloured).enumerate() {
            let number = listing.first_line + index;
            // An indented block cannot start with a blank line.
            if listing.may_cut && (listing.block.fenced || !line.trim().is_empty()) {
                self.offer_cut(
                    |positions| positions.line_start(number),
                    &reopen,
                    Some(progress),
                );
            }
            if line.len() > MAX_LINE_BYTES || (index == 0 && continues_line) {
                self.long_line(listing, line, number);
            } else {
                let html = html.unwrap_or_else(|| escape(line));
                self.leaf(format!(r#"<span class="line">{html}</span>"#));
            }
            progress = progress.after(line);
        }
    }

    fn long_line(&mut self, listing: &Listing, line: &str, number: usize) {
        let indent = if listing.block.fenced { "" } else { "    " };
        let reopen = format!("{}{indent}{GLUE}", listing.opening_fence());
        self.open("span", r#" class="line""#);
        let mut rest = line;
        while !rest.is_empty() {
            if listing.may_cut && rest.len() < line.len() {
                let remaining = rest.trim_end_matches('\n').len();
                self.offer_cut(
                    |positions| positions.line_end(number)?.checked_sub(remaining),
                    &reopen,
                    Some(Progress::ABANDONED),
                );
            }
            let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            self.leaf(format!("<span>{}</span>", escape(piece)));
            rest = after;
        }
        self.close();
    }
}

struct Listing<'t> {
    block: &'t NodeCodeBlock,
    label: &'t str,
    source: &'t str,
    first_line: usize,
    /// False for a formula, which is converted whole when its fence closes.
    may_cut: bool,
}

impl Listing<'_> {
    fn opening_fence(&self) -> String {
        let block = self.block;
        if !block.fenced {
            return String::new();
        }
        let fence = char::from(block.fence_char)
            .to_string()
            .repeat(block.fence_length);
        format!("{}{fence} {}\n", " ".repeat(block.fence_offset), self.label)
    }
}

fn label(info: &str) -> String {
    let info = unmask(info);
    let word = info.split_whitespace().next().unwrap_or_default();
    word[..word.floor_char_boundary(MAX_LABEL_BYTES)].to_owned()
}
