//! Cleans text on entry, in the same way however it is chunked.
//!
//! Afterwards lines end in `\n`, and there is no leading byte-order mark, no
//! NUL and none of the noncharacters that [`super::mask`] reserves.

use super::mask;

#[derive(Default)]
pub(super) struct Normaliser {
    previous: Option<char>,
}

impl Normaliser {
    pub fn feed(&mut self, chunk: &str) -> String {
        let mut out = String::with_capacity(chunk.len());
        for c in chunk.chars() {
            match (self.previous.replace(c), c) {
                (None, '\u{feff}') | (Some('\r'), '\n') => {}
                (_, '\r') => out.push('\n'),
                _ if c == '\0' || mask::is_reserved(c) => out.push(char::REPLACEMENT_CHARACTER),
                _ => out.push(c),
            }
        }
        out
    }
}

pub(super) fn normalise(text: &str) -> String {
    Normaliser::default().feed(text)
}

/// The length of the indentation, quote marks and list markers that start `line`.
pub(super) fn lead_len(line: &str) -> usize {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '>']);
        let number_dropped = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let marker_dropped = if number_dropped.len() < rest.len() {
            number_dropped.strip_prefix(['.', ')'])
        } else {
            rest.strip_prefix(['-', '+', '*'])
        };
        match marker_dropped {
            Some(after) if after.starts_with([' ', '\t']) => rest = after,
            _ => return line.len() - rest.len(),
        }
    }
}
