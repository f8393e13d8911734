//! Keeps half-arrived syntax at the end of a streaming reply from flickering.
//!
//! It only ever hides text, and only the last few hundred bytes.

use comrak::Node;
use comrak::nodes::NodeValue;

/// Bounds what is hidden, so that it is never near a cut.
const MAX_HIDDEN_BYTES: usize = 256;

/// Drops an ending that cannot yet be told from the start of something else.
pub(super) fn settled(text: &str) -> &str {
    without_lone_table_row(without_bare_markers(text))
}

fn split_last_line(text: &str) -> (&str, &str) {
    text.split_at(text.rfind('\n').map_or(0, |newline| newline + 1))
}

/// `-` could yet be a list, a rule or a heading's underline, and two backticks a closing fence.
fn without_bare_markers(text: &str) -> &str {
    let (before, line) = split_last_line(text);
    let is_markers = line
        .bytes()
        .all(|byte| b" \t-=*_+#>|:`~$\\".contains(&byte));
    let is_half_a_tag = line.trim_start().starts_with('<') && !line.contains(['>', ' ']);
    let hide = (is_markers || is_half_a_tag) && line.len() <= MAX_HIDDEN_BYTES;
    if hide { before } else { text }
}

/// A header row is a paragraph of pipes until the rule below it arrives.
fn without_lone_table_row(text: &str) -> &str {
    let (before, line) = split_last_line(text.strip_suffix('\n').unwrap_or(text));
    let (_, previous) = split_last_line(before.strip_suffix('\n').unwrap_or(before));
    let hide = line.trim_start().starts_with('|')
        && !previous.contains('|')
        && line.len() <= MAX_HIDDEN_BYTES;
    if hide { before } else { text }
}

/// Hides `**`, a backtick or a link's address while its closer is on the way.
pub(super) fn soften(document: Node<'_>) {
    let is_block = |node: &Node<'_>| node.data().value.block();
    let last_blocks =
        std::iter::successors(Some(document), |node| node.last_child().filter(is_block));
    let Some(block) = last_blocks.last() else {
        return;
    };
    let end = block.data().sourcepos.end;
    let is_near_end = |node: &Node<'_>| {
        let start = node.data().sourcepos.end;
        start.line == end.line && start.column + MAX_HIDDEN_BYTES >= end.column
    };
    let recent: Vec<_> = block.reverse_children().take_while(is_near_end).collect();
    let mut in_address = false;
    for node in recent.into_iter().rev() {
        if in_address {
            node.detach();
        } else if let NodeValue::Text(text) = &mut node.data_mut().value {
            let from = text.floor_char_boundary(text.len().saturating_sub(MAX_HIDDEN_BYTES / 2));
            let (kept, ending) = text.split_at(from);
            let label = link_label(ending);
            in_address = label.is_some();
            let ending = label.as_deref().unwrap_or(ending);
            *text = format!("{kept}{}", without_openers(ending)).into();
        }
    }
}

/// `see [the docs](https://exa` without its brackets and address.
fn link_label(text: &str) -> Option<String> {
    let (before, address) = text.rsplit_once("](")?;
    let (before, label) = before.rsplit_once('[')?;
    let is_subscript = before.ends_with(|c: char| c.is_ascii_alphanumeric());
    (!address.contains([' ', ')']) && !is_subscript).then(|| format!("{before}{label}"))
}

fn without_openers(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for word in text.split_inclusive(' ') {
        let bare = word
            .strip_prefix("**")
            .unwrap_or(word)
            .trim_start_matches('`');
        out.push_str(if bare == " " { word } else { bare });
    }
    out
}
