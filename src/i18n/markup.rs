//! A message with code, emphasis or a link in it. Its arguments stay text.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use askama::filters::{Html, HtmlSafe, escape};
use fluent_bundle::FluentValue;
use regex::{Captures, Regex};

use super::catalogue::{Arguments, text};

/// Stands for a text argument, by its name, while the message's own marks are read.
const SLOT: char = '\u{e000}';

static MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"`(?<code>[^`]+)`|\*\*(?<strong>.+?)\*\*|\[(?<link>[^\]]+)\]")
        .expect("the pattern is valid")
});

pub struct Markup(String);

impl HtmlSafe for Markup {}

impl Display for Markup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

pub fn markup(id: &str, arguments: &Arguments) -> Markup {
    let slots = Vec::from_iter(arguments.iter().map(|(name, value)| match value {
        FluentValue::String(_) => (*name, format!("{SLOT}{name}{SLOT}").into()),
        number => (*name, number.clone()),
    }));
    let argument = |wanted: &str| match arguments.iter().find(|(name, _)| *name == wanted) {
        Some((_, FluentValue::String(text))) => escaped(text),
        _ => String::new(),
    };
    let element = |mark: &Captures| match (mark.name("code"), mark.name("strong")) {
        (Some(code), _) => format!("<code>{}</code>", code.as_str()),
        (_, Some(strong)) => format!("<strong>{}</strong>", strong.as_str()),
        _ => format!(
            r#"<a href="{}" data-nav>{}</a>"#,
            argument("href").replace(SLOT, ""),
            &mark["link"]
        ),
    };
    let message = escaped(&text(id, &slots));
    let marked = MARK.replace_all(&message, element);
    let pieces = marked
        .split(SLOT)
        .enumerate()
        .map(|(place, piece)| match place % 2 {
            0 => piece.to_owned(),
            _ => format!("<bdi>{}</bdi>", argument(piece)),
        });
    Markup(pieces.collect())
}

fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_argument_cannot_add_markup() {
        let shown = super::markup("time-left", &[("time", "<b>**`x`**[y]".into())]);
        assert_eq!(shown.0, "<bdi>&#60;b&#62;**`x`**[y]</bdi> left");
    }
}
