//! Hides from comrak the characters it would misread in a chat reply.
//!
//! A hidden character is swapped for a Unicode noncharacter, and swapped back
//! on output. That is harmless inside code, so masking need not know the block
//! structure. Lines keep their numbers, and prose keeps its character count.

use std::borrow::Cow;
use std::ops::Range;

use super::formula::{self, Kind};
use super::{details, raw_html, source};

/// Renders as nothing, but stops what follows from being the start of a line.
pub(super) const GLUE: char = '\u{fdee}';
/// Starts a heading that is not one, only a block that is sure to end with its line.
pub(super) const CARRIER_MARK: char = '\u{fdef}';
pub(super) const CARRIER: &str = "# \u{fdef}";

const FIRST_MASK: u32 = 0xfdd0;
const MASKABLE: &[u8] = b"\\$|=-+*_#[(<.) ";
/// Pipes past this many in a line are text, which bounds the cells a short row implies.
const MAX_PIPES: usize = 65;

pub(super) fn is_reserved(c: char) -> bool {
    ('\u{fdd0}'..='\u{fdef}').contains(&c)
}

pub(super) struct Masked {
    pub text: String,
    /// The text ends inside display maths that may yet be closed.
    pub in_formula: bool,
}

/// With `streaming`, also hides syntax that only the rest of the reply can settle.
pub(super) fn mask(text: &str, streaming: bool) -> Masked {
    let mut plan = Plan {
        text,
        hidden: vec![false; text.len()],
    };
    let mut in_formula = false;
    for span in formula::scan(text) {
        match span.kind {
            Kind::Code => plan.hide_pipes(span.range),
            Kind::Formula { body, .. } => plan.protect_formula(body),
            Kind::Unfinished if streaming => {
                in_formula = true;
                plan.protect_formula(span.range.end..text.len());
                plan.hidden[span.range].fill(true);
            }
            Kind::Unfinished | Kind::Stray => plan.hidden[span.range].fill(true),
        }
    }
    if streaming {
        for (at, _) in text.match_indices("[^") {
            plan.hidden[at] |= !text[..at].ends_with('\\');
        }
    }
    Masked {
        text: plan.apply(),
        in_formula,
    }
}

struct Plan<'t> {
    text: &'t str,
    /// By byte offset.
    hidden: Vec<bool>,
}

impl Plan<'_> {
    /// Keeps `$|x|$` and `` `a | b` `` in one table cell.
    fn hide_pipes(&mut self, range: Range<usize>) {
        for (offset, _) in self.text[range.clone()].match_indices('|') {
            let at = range.start + offset;
            self.hidden[at] = !self.text[..at].ends_with('\\');
        }
    }

    fn protect_formula(&mut self, body: Range<usize>) {
        self.hide_pipes(body.clone());
        let tex = &self.text[body.clone()];
        // comrak refuses `$ x $`.
        if tex.starts_with(' ') && tex.ends_with(' ') && !tex.contains('\n') {
            self.hidden[body.start] = true;
            self.hidden[body.end - 1] = true;
        }
        // A line such as `=` or `- b` must not become a heading or a list, nor an empty one end it.
        for (newline, _) in tex.match_indices('\n') {
            let content = tex[newline + 1..]
                .trim_start_matches([' ', '\t', '>'])
                .trim_start_matches(|c: char| c.is_ascii_digit());
            if content.starts_with(['\n', '=', '-', '+', '*', '_', '#', '<', '.', ')']) {
                self.hidden[body.end - content.len()] = true;
            }
        }
    }

    fn apply(mut self) -> String {
        let mut out = String::with_capacity(self.text.len());
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            let lead = source::lead_len(line);
            let content = line[lead..].trim_end();
            for (at, _) in line.match_indices('|').skip(MAX_PIPES) {
                self.hidden[start + at] = true;
            }
            self.copy(start..start + lead, &mut out);
            if details::starts_line(content) {
                out.push_str(CARRIER);
            } else if raw_html::is_lone_inline_tag(content) {
                out.push(GLUE);
            } else if raw_html::is_false_block_start(content) {
                self.hidden[start + lead] = true;
            }
            self.copy(start + lead..start + line.len(), &mut out);
            start += line.len();
        }
        out
    }

    fn copy(&self, range: Range<usize>, out: &mut String) {
        for (offset, c) in self.text[range.clone()].char_indices() {
            let hidden = self.hidden[range.start + offset];
            if hidden && c == '\n' {
                out.push(GLUE);
            }
            out.push(if hidden { mask_of(c).unwrap_or(c) } else { c });
        }
    }
}

fn mask_of(c: char) -> Option<char> {
    let index = MASKABLE.iter().position(|&byte| char::from(byte) == c)?;
    char::from_u32(FIRST_MASK + index as u32)
}

fn original_of(c: char) -> Option<char> {
    if !is_reserved(c) {
        return Some(c);
    }
    let index = (u32::from(c) - FIRST_MASK) as usize;
    MASKABLE.get(index).copied().map(char::from)
}

/// Restores the source exactly, for code, maths and addresses.
pub(super) fn unmask(text: &str) -> Cow<'_, str> {
    if !text.contains(is_reserved) {
        return Cow::Borrowed(text);
    }
    let text = text.replace(CARRIER, "");
    text.chars().filter_map(original_of).collect()
}

/// Restores one character of prose, where a hidden backslash was an escape.
pub(super) fn unmask_prose(c: char) -> Option<char> {
    original_of(c).filter(|&original| original != '\\' || c == '\\')
}
