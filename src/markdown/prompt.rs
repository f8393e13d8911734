//! Renders the user's own message: as typed, apart from fences and maths.

use comrak::Arena;
use comrak::nodes::NodeValue;

use super::builder::{self, Builder};
use super::formula::{self, Kind};
use super::highlight::Highlighter;
use super::html::escape;
use super::syntax::Lexer;
use super::{Html, mask, maths, source};

/// Renders a prompt, for an element styled `white-space: pre-wrap`.
pub fn render_prompt(text: &str) -> Html {
    let text = source::normalise(text);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let arena = Arena::new();
    let has_fence = text.contains("```") || text.contains("~~~");
    let document = has_fence.then(|| builder::parse(&arena, &mask::mask(&text, false).text));
    let mut highlighter = Highlighter::new(Lexer::default());
    let mut builder = Builder::new(&mut highlighter);
    let mut done = 0;

    for node in document
        .flatten()
        .iter()
        .flat_map(|root| root.descendants())
    {
        let data = node.data();
        let first = data.sourcepos.start.line.saturating_sub(1);
        // A fence after a list or quote marker stays text, so that the marker is not lost.
        if let NodeValue::CodeBlock(block) = &data.value
            && block.fenced
            && lines
                .get(first)
                .is_some_and(|line| line.trim_start().starts_with(['`', '~']))
            && let Some(before) = lines.get(done..first)
        {
            builder.leaf(prose(&before.concat()));
            builder.code_block(block, 0);
            done = first + 1 + block.literal.lines().count() + usize::from(block.closed);
        }
    }
    builder.leaf(prose(&lines.get(done..).unwrap_or_default().concat()));
    builder.current().html_from(0)
}

fn prose(text: &str) -> String {
    let mut out = String::new();
    let mut done = 0;
    for span in formula::scan(text) {
        if let Kind::Formula { body, display } = span.kind {
            out += &escape(&text[done..span.range.start]);
            out += &maths::render(&text[body], display);
            done = span.range.end;
        }
    }
    out + &escape(&text[done..])
}
