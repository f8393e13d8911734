//! Turns a model's Markdown into HTML that is safe to put in the page.
//!
//! A finished reply is one comrak parse: [`mask`] hides what comrak would
//! misread, and [`blocks`] builds a [`tree`] of elements from the result. A
//! [`Document`] does the same to a small window at the end of a reply that is
//! still arriving, and grafts each result onto what it has already frozen.
//!
//! Invariants:
//! - Only this module makes an [`Html`].
//! - Output is balanced, and a browser parses it into the tree that was built.
//! - Output runs no script and loads nothing from another host.
//! - Nothing here is async, or knows more of the crate than its translated labels.

mod blocks;
mod builder;
mod code;
mod details;
mod document;
mod file;
mod footnotes;
mod formula;
mod highlight;
mod html;
mod inlines;
mod links;
mod mask;
mod maths;
mod plain;
mod prompt;
mod raw_html;
mod resume;
mod source;
mod syntax;
mod table;
mod tail;
#[cfg(test)]
mod tests;
mod tree;

pub use document::Document;
pub use file::{highlight_file, render_file};
pub use html::Html;
pub use plain::plain_text;
pub use prompt::render_prompt;
pub use tree::Splice;

/// Renders a finished reply.
///
/// `scope` is a short `[a-z0-9-]` token, unique on the page, that prefixes footnote ids.
pub fn render(text: &str, scope: &str) -> Html {
    let mut highlighter = highlight::Highlighter::new(syntax::Lexer::default());
    builder::build_finished(&source::normalise(text), scope, &mut highlighter, |_| {}).html_from(0)
}
