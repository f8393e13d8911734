use std::fmt;

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Document, Part};
use crate::markdown;
use crate::model::{Error, Result};

#[derive(Template)]
#[template(path = "export/document.html")]
struct Page<'a> {
    document: &'a Document,
    styles: Styles,
}

/// The app's own colours and prose, in the file itself.
struct Styles;

impl Document {
    pub fn html(&self) -> Result<String> {
        Page {
            document: self,
            styles: Styles,
        }
        .render()
        .map_err(|error| Error::Internal(error.into()))
    }
}

impl Page<'_> {
    fn prose(&self, text: &str, section: &usize, part: &usize) -> markdown::Html {
        markdown::render(text, &format!("s{section}-{part}")).outlined()
    }
}

impl HtmlSafe for Styles {}

impl fmt::Display for Styles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // With no script to choose, the reader's system does.
        let (light, dark) = include_str!("../../themes/default.css")
            .split_once(":root.dark")
            .unwrap_or_default();
        writeln!(
            f,
            "{light}@media (prefers-color-scheme: dark) {{ :root{dark} }}"
        )?;
        include_str!("../../static/css/prose.css")
            .lines()
            .filter(|rule| !rule.contains("url("))
            .try_for_each(|rule| writeln!(f, "{rule}"))?;
        f.write_str(include_str!("../../templates/export/document.css"))
    }
}
