//! The type that skips escaping, and the escaping that earns it.

use std::fmt;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// The page's title, and that of the conversation, the speaker or the file.
const HEADINGS_ABOVE: usize = 2;

/// Markup that is safe to put in a page as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html(pub(super) String);

impl Html {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A model starts its headings at any level. A screen reader's outline needs them to go down one step at a time.
    pub fn outlined(self) -> Self {
        static HEADING: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("<h[2-6]").expect("the pattern is valid"));
        let mut above = Vec::new();
        let with_level = |found: &Captures| {
            let tag = found[0].to_owned();
            above.retain(|outer| *outer < tag);
            above.push(tag);
            format!(
                r#"{} aria-level="{}""#,
                &found[0],
                HEADINGS_ABOVE + above.len()
            )
        };
        Self(HEADING.replace_all(&self.0, with_level).into_owned())
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}

/// Escapes `text` for an element's content or a double-quoted attribute.
pub(super) fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    text.chars().for_each(|c| push_escaped(&mut out, c));
    out
}

pub(super) fn push_escaped(out: &mut String, c: char) {
    match c {
        '&' => out.push_str("&amp;"),
        '<' => out.push_str("&lt;"),
        '>' => out.push_str("&gt;"),
        '"' => out.push_str("&quot;"),
        // A character reference can produce one, and it would end a line of an event stream.
        '\r' => out.push('\n'),
        _ => out.push(c),
    }
}
