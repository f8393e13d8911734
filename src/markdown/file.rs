//! A workspace's file, as a document or as highlighted source.

use comrak::Node;
use comrak::nodes::NodeValue;

use super::highlight::{Highlight, Highlighter, Progress};
use super::html::{Html, escape};
use super::syntax::Lexer;
use super::{builder, source};

/// Like a reply, except that a line break inside a paragraph is a space.
pub fn render_file(text: &str) -> Html {
    let mut highlighter = Highlighter::new(Lexer::default());
    let text = fenced_front_matter(&source::normalise(text));
    builder::build_finished(&text, "file", &mut highlighter, join_lines).html_from(0)
}

/// One piece of HTML for each line. `language` is an extension, or a name such as `Makefile`.
pub fn highlight_file(language: &str, lines: &[&str]) -> Vec<Html> {
    let coloured =
        Highlighter::new(Lexer::default()).lines(language, Progress::start(language), lines, false);
    lines
        .iter()
        .zip(coloured)
        .map(|(line, html)| Html(html.unwrap_or_else(|| escape(line))))
        .collect()
}

fn join_lines(document: Node<'_>) {
    for node in document.descendants() {
        if node.data().value == NodeValue::SoftBreak {
            node.data_mut().value = NodeValue::Text(" ".into());
        }
    }
}

/// Read as Markdown, it would be a rule and one long heading.
fn fenced_front_matter(text: &str) -> String {
    match text
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---\n"))
    {
        Some((matter, body)) if !matter.starts_with('\n') => {
            format!("````yaml\n{matter}\n````\n{body}")
        }
        _ => text.to_owned(),
    }
}
