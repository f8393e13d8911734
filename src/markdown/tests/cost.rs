//! Prints the timings in `docs/markdown.md`. It asserts nothing.

use std::time::{Duration, Instant};

use super::{SCOPE, html};
use crate::markdown::Document;

const TOKENS: usize = 30_000;
const SAMPLE: usize = 3000;

fn measure(name: &str, opening: &str, token: impl Fn(usize) -> String) {
    let mut document = Document::new(SCOPE);
    document.push(opening);
    let mut times = Vec::new();
    let mut largest = 0;
    for token in (0..TOKENS).map(token) {
        let (version, start) = (document.version(), Instant::now());
        document.push(&token);
        let splices = document.changes_since(version);
        times.push(start.elapsed());
        largest = largest.max(splices.iter().map(|s| s.html.as_str().len()).sum());
    }
    let start = Instant::now();
    document.finish();
    let finish = start.elapsed();
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / SAMPLE as u32;
    let (first, last) = (mean(&times[..SAMPLE]), mean(&times[TOKENS - SAMPLE..]));
    println!("{name}: first {first:.0?}, last {last:.0?}, {largest} B, finish {finish:.0?}");
}

fn words(per_block: usize, separator: &str) -> impl Fn(usize) -> String {
    move |n| {
        format!(
            "w{n}{}",
            if (n + 1) % per_block == 0 {
                separator
            } else {
                " "
            }
        )
    }
}

#[test]
#[ignore = "a measurement, for a release build"]
fn cost_per_token() {
    // Loads the syntaxes, which would otherwise be charged to the first tokens.
    html("```rust\nlet a = f(1);\n```");
    measure("paragraph", "", words(usize::MAX, ""));
    measure("paragraphs", "", words(40, ".\n\n"));
    measure("list", "- ", words(8, "\n- "));
    measure("table", "|a|b|\n|-|-|\n|", |n| {
        format!("w{n}{}", [" ", " ", "|", " ", " ", "|\n|"][n % 6])
    });
    measure("quote", "> ", words(8, "\n> "));
    measure("fence", "```rust\n", |n| {
        ["let ", "a ", "= ", "f(1);\n"][n % 4].into()
    });
}
