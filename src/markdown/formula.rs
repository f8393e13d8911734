//! Decides which dollars and backslashed brackets delimit maths.
//!
//! comrak pairs them too eagerly for chat, where most dollars are prices or
//! shell variables. Every search stops at the next delimiter of its kind, so a
//! scan is linear in the text.

use std::ops::Range;

use super::{maths::MAX_FORMULA_BYTES, source};

const MAX_CODE_SPAN_BYTES: usize = 1024;

pub(super) struct Span {
    /// Includes the delimiters.
    pub range: Range<usize>,
    pub kind: Kind,
}

pub(super) enum Kind {
    Code,
    Formula {
        body: Range<usize>,
        display: bool,
    },
    /// Display maths that starts a line and is still open at the end of the text.
    Unfinished,
    /// A delimiter that is only text.
    Stray,
}

pub(super) fn scan(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut at = 0;
    while let Some(distance) = text[at..].find(['`', '$', '\\']) {
        at += distance;
        let (length, kind) = match &text.as_bytes()[at..] {
            [b'`', ..] => code_span(&text[at..]),
            [b'$', b'$', b'$', ..] => (run_len(&text[at..], '$'), Some(Kind::Stray)),
            [b'$', b'$', ..] => paired(text, at, "$$", "$$"),
            [b'$', ..] => single_dollar(text, at),
            [b'\\', b'[', ..] => paired(text, at, "\\[", "\\]"),
            [b'\\', b'(', ..] => paired(text, at, "\\(", "\\)"),
            [b'\\', next, ..] if next.is_ascii_punctuation() => (2, None),
            _ => (1, None),
        };
        let range = at..at + length;
        spans.extend(kind.map(|kind| Span { range, kind }));
        at += length;
    }
    spans
}

fn run_len(text: &str, c: char) -> usize {
    text.len() - text.trim_start_matches(c).len()
}

fn code_span(text: &str) -> (usize, Option<Kind>) {
    let ticks = run_len(text, '`');
    let mut at = ticks;
    while at < MAX_CODE_SPAN_BYTES {
        match text.as_bytes().get(at) {
            None | Some(b'\n') => break,
            Some(b'`') => {
                let run = run_len(&text[at..], '`');
                at += run;
                if run == ticks {
                    return (at, Some(Kind::Code));
                }
            }
            Some(_) => at += 1,
        }
    }
    (ticks, None)
}

enum Closer {
    At(usize),
    EndOfText,
    Missing,
}

/// Looks for `close`, giving up at code or another `open`. Only a delimiter
/// that has a line to itself reaches past an empty line.
fn find_closer(text: &str, from: usize, open: &str, close: &str) -> Closer {
    let (before, after) = (&text[..from - open.len()], &text[from..]);
    let alone = after.starts_with('\n') && (before.is_empty() || before.ends_with('\n'));
    let mut at = from;
    while at - from <= MAX_FORMULA_BYTES {
        let rest = text.as_bytes().get(at..).unwrap_or_default();
        match rest {
            [] => return Closer::EndOfText,
            _ if rest.starts_with(close.as_bytes()) => return Closer::At(at),
            _ if rest.starts_with(open.as_bytes()) => break,
            [b'`', ..] | [b'~', b'~', b'~', ..] => break,
            [b'\n', b'\n', ..] if alone && open != "$" => at += 1,
            [b'\n', ..] if open == "$" || starts_with_blank_line(&text[at + 1..]) => break,
            [b'\\', next, ..] if next.is_ascii_punctuation() => at += 2,
            _ => at += 1,
        }
    }
    Closer::Missing
}

fn starts_with_blank_line(text: &str) -> bool {
    text.trim_start_matches([' ', '\t', '>']).starts_with('\n')
}

fn starts_line(text: &str, at: usize) -> bool {
    let nearby = &text[text.floor_char_boundary(at.saturating_sub(64))..at];
    let line = nearby.rsplit('\n').next().unwrap_or_default();
    source::lead_len(line) == line.len()
}

fn paired(text: &str, at: usize, open: &str, close: &str) -> (usize, Option<Kind>) {
    let start = at + open.len();
    let display = open != "\\(";
    let end = match find_closer(text, start, open, close) {
        Closer::At(end) => end,
        Closer::EndOfText if display && starts_line(text, at) => {
            return (open.len(), Some(Kind::Unfinished));
        }
        _ => return (open.len(), Some(Kind::Stray)),
    };
    let body = &text[start..end];
    let is_maths = match open {
        _ if body.trim().is_empty() => false,
        _ if body.contains(['\\', '^', '=', '{']) => true,
        _ if body.contains("\n\n") => !has_words(body),
        _ if body.starts_with('\n') => starts_line(text, at),
        _ if body.contains('\n') => starts_line(text, at) && !has_words(body),
        // Unpadded and without an operator, these are escaped brackets: `\[1\]`.
        "\\[" => !has_words(body) && (body.starts_with(' ') || body.contains(['+', '<', '>', '_'])),
        "$$" => !has_words(body) || !body.contains(' '),
        _ => !has_words(body),
    };
    if !is_maths {
        return (open.len(), Some(Kind::Stray));
    }
    let body = start..end;
    (
        end + close.len() - at,
        Some(Kind::Formula { body, display }),
    )
}

fn single_dollar(text: &str, at: usize) -> (usize, Option<Kind>) {
    if let Closer::At(end) = find_closer(text, at + 1, "$", "$")
        && !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
        && is_dollar_maths(&text[at + 1..end], &text[end + 1..])
    {
        let (body, display) = (at + 1..end, false);
        return (end + 1 - at, Some(Kind::Formula { body, display }));
    }
    (1, Some(Kind::Stray))
}

fn is_dollar_maths(body: &str, after: &str) -> bool {
    let inner = body.trim();
    if inner.is_empty() || opens_variable_or_price(body, after) || ends_mid_expression(inner) {
        return false;
    }
    let has_command = inner.contains(['\\', '^']);
    let padding = (
        body.starts_with(char::is_whitespace),
        body.ends_with(char::is_whitespace),
    );
    match padding {
        (false, false) if has_command => true,
        (false, false) => !reads_as_prose(inner),
        (true, true) => {
            let is_letter = inner.len() == 1 && inner.starts_with(char::is_alphabetic);
            has_command || is_letter || (inner.contains(['_', '=']) && !has_words(inner))
        }
        _ => false,
    }
}

/// Whether the would-be closing dollar really starts something: `$HOME/$USER`, `$5-$10`.
fn opens_variable_or_price(body: &str, after: &str) -> bool {
    let word_len = after.bytes().take_while(u8::is_ascii_alphanumeric).count();
    match &after[..word_len] {
        "" => after.starts_with(['{', '$']) || (after.starts_with('(') && body.starts_with('(')),
        "th" | "st" | "nd" | "rd" => false,
        _ => true,
    }
}

fn ends_mid_expression(body: &str) -> bool {
    let Some(before) = body.strip_suffix(['/', ':', '-', '+', '*', '(', '@', '&', '~', '"']) else {
        return false;
    };
    !before.ends_with(['^', '_', '\\']) && !body.contains('\\')
}

fn reads_as_prose(body: &str) -> bool {
    let is_cjk = |c: char| ('\u{2e80}'..='\u{ffef}').contains(&c);
    let is_amount = body.starts_with(|c: char| c.is_ascii_digit());
    body.contains(is_cjk)
        || body.contains("**")
        || body.contains(" | ") && is_amount
        || is_amount
            && body
                .split(' ')
                .any(|word| matches!(word, "or" | "to" | "vs"))
        || body.contains(' ') && has_words(body) && !body.contains(['=', '{'])
}

/// Three letters in a row are a word, unless they name a function.
fn has_words(body: &str) -> bool {
    const FUNCTIONS: [&str; 10] = [
        "sin", "cos", "tan", "log", "exp", "min", "max", "mod", "gcd", "det",
    ];
    body.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.len() >= 3 && word.contains(char::is_lowercase) && !FUNCTIONS.contains(&word)
    })
}
