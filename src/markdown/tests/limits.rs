//! Work stays bounded as a reply grows, and on hostile input. Nothing is timed.

use proptest::prelude::*;

use super::dom::Dom;
use super::generate::any_reply;
use super::{SCOPE, cases, chunks, html, streamed};
use crate::legacy::mangle::damaged;
use crate::markdown::{Document, plain_text, render_file, render_prompt};

/// Many windows long, so that any work that grew with the reply would pass the bounds.
const REPLY_BYTES: usize = 40_000;

fn reply(opening: &str, piece: impl Fn(usize) -> String) -> String {
    let mut text = opening.to_owned();
    for index in 0.. {
        if text.len() > REPLY_BYTES {
            break;
        }
        text += &piece(index);
    }
    text + "\n"
}

/// Streams `text`, and checks the costliest push against both bounds.
fn stream_within(text: &str, most_work: usize, most_sent: usize) -> Document {
    let mut document = Document::new(SCOPE);
    for chunk in chunks(text, &[61, 97]) {
        let (version, work) = (document.version(), document.work());
        document.push(chunk);
        let work = document.work() - work;
        let splices = document.changes_since(version);
        let sent: usize = splices
            .iter()
            .map(|splice| splice.html.as_str().len() + 16)
            .sum();
        assert!(work <= most_work, "{work} bytes parsed for {chunk:?}");
        assert!(sent <= most_sent, "{sent} bytes sent for {chunk:?}");
    }
    document
}

fn assert_freezes(opening: &str, piece: impl Fn(usize) -> String) {
    let mut document = stream_within(&reply(opening, piece), 1500, 1500);
    let version = document.version();
    document.finish();
    assert!(
        document.version() == version,
        "finishing rewrote {opening:?}"
    );
}

#[test]
fn many_blocks_freeze_one_by_one() {
    assert_freezes("", |n| format!("\n\n## Part {n}\n\nSome **bold** words."));
}

#[test]
fn a_long_fence_freezes_by_line_and_stays_highlighted() {
    assert_freezes("```rust\n/*", |n| {
        format!("\nline {n} of a comment that began long ago")
    });
}

#[test]
fn a_long_indented_block_freezes_by_line() {
    assert_freezes("Code:", |n| format!("\n\n    line {n} of the listing"));
}

#[test]
fn a_long_list_freezes_by_item() {
    assert_freezes("", |n| format!("\n{n}. an item in a tight list"));
    assert_freezes("", |n| format!("\n\n- [x] item {n} in a loose list"));
}

#[test]
fn long_blocks_inside_one_item_freeze() {
    assert_freezes("1. Run:\n   ```", |n| {
        format!("\n   line {n} of the listing")
    });
    assert_freezes("- Parent", |n| format!("\n\t- child number {n}"));
}

#[test]
fn a_long_table_freezes_by_row() {
    assert_freezes("| a | b |\n|--:|---|", |n| {
        format!("\n| {n} | some text in a cell |")
    });
}

#[test]
fn a_long_quote_freezes() {
    assert_freezes("> Start", |n| format!("\n> line {n} of one paragraph"));
    assert_freezes("> Start", |n| format!("\n>\n> paragraph number {n}"));
}

#[test]
fn a_long_details_freezes() {
    assert_freezes("<details><summary>Log</summary>", |n| {
        format!("\n\nparagraph number {n}")
    });
}

#[test]
fn one_enormous_paragraph_freezes_in_runs() {
    assert_freezes("Start", |n| format!(" w{n}"));
    assert_freezes("Start", |n| format!(" **w{n}** costs $5"));
    assert_freezes("", |_| "没有空格".into());
}

#[test]
fn one_enormous_line_of_code_freezes_in_pieces() {
    assert_freezes("```\n", |n| format!("[{n}], "));
    assert_freezes("- ```\n  ", |_| "没有空格".into());
}

#[test]
fn text_with_no_safe_cut_is_frozen_at_the_cap() {
    for opening in ["# ", "|a|\n|-|\n|", "<div>", "https://a.b/"] {
        let text = reply(opening, |n| format!("w{n}"));
        let mut document = stream_within(&text[..20_000], 8400, 17_000);
        document.finish();
        assert_eq!(document.html().to_string(), html(&text[..20_000]));
    }
}

fn depth(dom: &Dom) -> usize {
    1 + dom.children().iter().map(depth).max().unwrap_or(0)
}

#[test]
fn deep_nesting_is_flattened() {
    let nested = |open: &str, close: &str| format!("{}x{}", open.repeat(5000), close.repeat(5000));
    for text in [
        ">".repeat(100_000),
        "[".repeat(100_000),
        nested("- ", ""),
        nested("**a ", " b**"),
        nested("![", "](https://a.b)"),
        nested("<b>", "</b>"),
        nested("<div>", ""),
        nested("<details>\n", ""),
        nested("[^a]: ", ""),
    ] {
        assert!(depth(&Dom::parse(&html(&text))) < 128, "{}", &text[..20]);
        streamed(&text[..10_000], &[5000]);
    }
}

#[test]
fn unmatched_delimiters_stay_text() {
    for piece in ["$a ", "$$\n\n", "\\[", "\\(", "`a``", "<a ", "[^"] {
        let text = piece.repeat(10_000);
        assert!(html(&text).len() < 20 * text.len());
        assert!(!render_prompt(&text).as_str().is_empty());
    }
}

#[test]
fn a_wide_table_implies_few_cells() {
    let text = format!(
        "{}\n{}\n{}",
        "|a".repeat(2000),
        "|-".repeat(2000),
        "x\n".repeat(2000)
    );
    assert!(html(&text).matches("<td").count() <= 65 * 2000);
}

#[test]
fn deep_or_explosive_tex_is_shown_as_source() {
    for tex in [
        format!("{}x{}", "{a".repeat(1300), "}".repeat(1300)),
        "{".repeat(4000),
        format!("{} x", r"\sqrt".repeat(800)),
        format!("{} x", r"\boxed".repeat(600)),
        r"\left(".repeat(600),
        r"\begin{matrix}".repeat(16),
        r"\def\a{\a\a}\a".into(),
        r"\newcommand{\a}{\a\a}\a".into(),
    ] {
        assert!(
            html(&format!("$${tex}$$")).contains("math-source"),
            "{}",
            &tex[..12]
        );
    }
}

#[test]
fn highlighting_stops_at_an_overlong_line() {
    let html = html(&format!("```json\n1\n{}\n2\n```", "3".repeat(2000)));
    assert_eq!(html.matches("hl-number").count(), 1);
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn damaged_text_gives_bounded_output_from_every_renderer(
        bytes in damaged(any_reply().prop_map(String::into_bytes), 0.9),
    ) {
        let text = String::from_utf8_lossy(&bytes);
        let outputs = [streamed(&text, &[300]).html(), render_file(&text), render_prompt(&text)];
        for output in outputs {
            prop_assert!(output.as_str().len() <= 100 * text.len() + 400);
        }
        prop_assert!(plain_text(&text).len() <= 4 * text.len());
    }
}
