//! Drives the public API, and checks its output with a real HTML parser.

mod cost;
mod dom;
mod generate;
mod limits;
mod rendering;
mod safety;
mod streaming;

use proptest::test_runner::Config;

use super::{Document, render};

const SCOPE: &str = "m1";

fn html(text: &str) -> String {
    render(text, SCOPE).to_string()
}

/// Without the runs, directions and link attributes that would clutter every expectation.
fn simplified(html: &str) -> String {
    dom::Dom::parse(html)
        .without_runs()
        .replace(r#" dir="auto""#, "")
        .replace(r#" target="_blank""#, "")
        .replace(r#" rel="noopener noreferrer""#, "")
}

fn markup(text: &str) -> String {
    simplified(&html(text))
}

fn visible(text: &str) -> String {
    dom::Dom::parse(&html(text)).text()
}

/// Splits `text` into chunks of `sizes` bytes in turn, rounded up to whole characters.
fn chunks<'t>(text: &'t str, sizes: &[usize]) -> Vec<&'t str> {
    let mut rest = text;
    let next = |&size: &usize| {
        let (chunk, after) = rest.split_at(rest.ceil_char_boundary(size));
        rest = after;
        Some(chunk).filter(|chunk| !chunk.is_empty())
    };
    sizes.iter().cycle().map_while(next).collect()
}

fn streamed(text: &str, sizes: &[usize]) -> Document {
    let mut document = Document::new(SCOPE);
    for chunk in chunks(text, sizes) {
        document.push(chunk);
    }
    document
}

/// `PROPTEST_CASES` overrides `cases` for a longer search.
fn cases(cases: u32) -> Config {
    Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    }
}
