//! Finding a text within another, in any script and whatever its case.
//!
//! Both are folded first. The index holds each text's [`terms`], which narrow down where to look.

use std::collections::HashSet;
use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use super::{Error, Result};

const MAX_NEEDLE_LENGTH: usize = 1_000;
/// More would hardly narrow the search further.
const MAX_NEEDLE_TERMS: usize = 24;
const CHARACTERS_BEFORE: usize = 24;
const CHARACTERS_AFTER: usize = 110;

/// What is looked for. It is never blank.
#[derive(Debug, Clone)]
pub struct Needle {
    folded: String,
    /// Its words also match when they are apart.
    in_any_order: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Snippet {
    pub before: String,
    pub found: String,
    pub after: String,
}

impl Needle {
    pub fn new(text: &str) -> Result<Option<Self>> {
        if text.chars().count() > MAX_NEEDLE_LENGTH {
            return Err(Error::Invalid(format!(
                "A search has at most {MAX_NEEDLE_LENGTH} characters"
            )));
        }
        let folded = folded(text).trim().to_owned();
        Ok((!folded.is_empty()).then_some(Self {
            folded,
            in_any_order: false,
        }))
    }

    /// For people, who remember words and not their order.
    pub fn in_any_order(self) -> Self {
        Self {
            in_any_order: true,
            ..self
        }
    }

    /// Terms that every matching text has. There are none for a lone ASCII character.
    pub fn terms(&self) -> Vec<String> {
        let mut terms = Vec::new();
        for word in self.folded.split(' ') {
            let letters: Vec<_> = word.chars().map(as_letter).collect();
            if letters.len() > 1 || !word.is_ascii() {
                terms.extend(letters.windows(letters.len().min(3)).map(String::from_iter));
            }
        }
        let step = terms.len().div_ceil(MAX_NEEDLE_TERMS).max(1);
        terms.into_iter().step_by(step).collect()
    }

    /// The first match, which is made of whole characters: か does not match the start of が.
    /// Where its words are only found apart, it is the longest of them.
    pub fn find_in(&self, text: &str) -> Option<Range<usize>> {
        let haystack = folded(text);
        let words = || self.folded.split(' ');
        let has_each_word = || words().all(|word| haystack.contains(word));
        if !(haystack.contains(&self.folded) || self.in_any_order && has_each_word()) {
            return None;
        }
        // Where each character starts, in the folded text and in the original.
        let (mut starts, mut length) = (Vec::<(usize, usize)>::new(), 0);
        fold(text, |offset, c| {
            if starts.last().is_none_or(|(_, last)| *last != offset) && !is_voicing_mark(c) {
                starts.push((length, offset));
            }
            length += c.len_utf8();
        });
        starts.push((length, text.len()));
        let original = |at: usize| {
            Some(
                starts[starts
                    .binary_search_by_key(&at, |(folded, _)| *folded)
                    .ok()?]
                .1,
            )
        };
        let find = |part: &str| {
            let mut matches = haystack.match_indices(part);
            matches.find_map(|(at, found)| Some(original(at)?..original(at + found.len())?))
        };
        find(&self.folded).or_else(|| {
            let places: Option<Vec<_>> = self.in_any_order.then(words)?.map(find).collect();
            places?.into_iter().max_by_key(ExactSizeIterator::len)
        })
    }

    pub fn snippet_of(&self, text: &str) -> Option<Snippet> {
        Some(Snippet::around(text, self.find_in(text)?))
    }
}

impl Snippet {
    pub fn around(text: &str, found: Range<usize>) -> Self {
        let (before, after) = (&text[..found.start], &text[found.end..]);
        let start = before
            .char_indices()
            .rev()
            .nth(CHARACTERS_BEFORE)
            .map_or(0, |(at, _)| at);
        let start = match before[start..].find(' ') {
            Some(space) if start > 0 => start + space + 1,
            _ => start,
        };
        let shown = super::text::head(after, CHARACTERS_AFTER);
        let dots = |is_cut| if is_cut { "…" } else { "" };
        Self {
            before: format!(
                "{}{}",
                dots(start > 0),
                spaced(&before[start..]).trim_start()
            ),
            found: spaced(&text[found]),
            after: format!(
                "{}{}",
                spaced(shown).trim_end(),
                dots(shown.len() < after.len())
            ),
        }
    }

    pub fn text(&self) -> String {
        [&*self.before, &self.found, &self.after].concat()
    }
}

/// Every run of two or three characters within a word, and each character that is not ASCII, once
/// each and with spaces between. The index holds these, so changing them needs a migration that refills it.
pub fn terms(text: &str) -> String {
    let (mut seen, mut terms) = (HashSet::new(), String::new());
    let mut add = |term: &[char]| {
        if seen.insert(term.iter().fold(0_u64, |key, c| key << 21 | u64::from(*c))) {
            terms.extend(term);
            terms.push(' ');
        }
    };
    let (mut last, mut run) = ([' '; 3], 0);
    fold(text, |_, c| {
        run = if c == ' ' { 0 } else { run + 1 };
        last = [last[1], last[2], as_letter(c)];
        for length in (if c.is_ascii() { 2 } else { 1 })..=run.min(3) {
            add(&last[3 - length..]);
        }
    });
    terms
}

/// The index splits at ASCII punctuation, so each mark stands as a character from a private range.
fn as_letter(c: char) -> char {
    match c.is_ascii() && !c.is_ascii_alphanumeric() {
        true => char::from_u32(0xE000 + u32::from(c)).unwrap_or(c),
        false => c,
    }
}

fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    fold(text, |_, c| folded.push(c));
    folded
}

/// Yields each folded character with the offset of the one that it came from. Runs of white space
/// become one space, and Latin letters lose their accents.
fn fold(text: &str, mut emit: impl FnMut(usize, char)) {
    let mut last = ' ';
    for (offset, c) in text.char_indices() {
        let mut push = |c: char| {
            let c = if c.is_whitespace() || c.is_control() {
                ' '
            } else {
                c
            };
            let is_accent = matches!(c, '\u{300}'..='\u{36f}') && last.is_ascii_alphabetic();
            if !is_accent && (c, last) != (' ', ' ') {
                emit(offset, c);
                last = c;
            }
        };
        match c.is_ascii() {
            true => push(c.to_ascii_lowercase()),
            // By way of upper case, which joins ß with ss and the two sigmas.
            false => decompose_compatible(c, |part| {
                part.to_lowercase()
                    .flat_map(char::to_uppercase)
                    .flat_map(char::to_lowercase)
                    .for_each(&mut push)
            }),
        }
    }
}

fn is_voicing_mark(c: char) -> bool {
    matches!(c, '\u{3099}' | '\u{309a}')
}

fn spaced(text: &str) -> String {
    let mut chars: Vec<_> = text
        .chars()
        .map(|c| {
            if c.is_whitespace() || c.is_control() {
                ' '
            } else {
                c
            }
        })
        .collect();
    chars.dedup_by(|a, b| (*a, *b) == (' ', ' '));
    chars.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found<'a>(needle: &str, text: &'a str) -> Option<&'a str> {
        Some(&text[Needle::new(needle).unwrap()?.find_in(text)?])
    }

    #[test]
    fn case_width_accents_and_spacing_do_not_matter() {
        let cases = [
            ("STRASSE", "Die Straße hier", Some("Straße")),
            ("οδος", "Η ΟΔΟΣ", Some("ΟΔΟΣ")),
            ("istanbul", "İstanbul", Some("İstanbul")),
            ("resume", "my re\u{301}sumé.", Some("re\u{301}sumé")),
            ("ガス", "都市ｶﾞｽ", Some("ｶﾞｽ")),
            ("a  b", "A\r\n\tB", Some("A\r\n\tB")),
            ("かき", "かぎ", None),
            ("하", "한국", None),
            ("й", "и", None),
        ];
        for (needle, text, expected) in cases {
            assert_eq!(found(needle, text), expected, "{needle} in {text}");
        }
    }

    proptest! {
        #[test]
        fn the_index_never_rules_out_a_part_of_a_text(
            before in "\\PC{0,6}",
            part in "(\\PC|[a-cİß\u{301}\" \n]){1,8}",
            after in "\\PC{0,6}",
        ) {
            let text = format!("{before}{part}{after}");
            if let Some(needle) = Needle::new(&part).unwrap().filter(|needle| needle.snippet_of(&text).is_some()) {
                let held = terms(&text);
                prop_assert!(needle.terms().iter().all(|term| held.split(' ').any(|known| known == term)));
            }
        }
    }
}
