//! Keeps `locales/en/server.ftl` in step with the code, because `reword` finds a message by its English.

use std::collections::HashSet;
use std::path::PathBuf;

use regex::Regex;

use crate::project::sources;

const CATALOGUE: &str = include_str!("../../locales/en/server.ftl");
/// No page shows the errors of these, or it shows only a few.
const UNCHECKED: [&str; 5] = ["api", "backup", "cli", "config", "import"];
/// The beginnings of errors that only scripts or the log see.
const NEVER_SHOWN: [&str; 13] = [
    "/{name} needs a session_id",
    "A device's id has",
    "A push subscription needs",
    "An API token cannot manage logins",
    "An idempotency key has",
    "Invalid sidecar path",
    "Set recursive=true",
    "The server is shutting down",
    "This is not the plugin's token",
    "display must be",
    "it redirects to another origin",
    "its files cannot be copied",
    "unreadable bookmark",
];
/// Joins the parts of a text.
const GLUE: [char; 4] = [' ', '.', ':', ','];

/// Each string literal outside the tests, with its file and the code since the previous one.
fn literals() -> Vec<(PathBuf, String, String)> {
    let token = r##"(?s)//[^\n]*|r#".*?"#|\br"[^"]*"|'(?:\\.|[^'\\])'|"((?:\\.|[^"\\])*)""##;
    let token = Regex::new(token).unwrap();
    let tests = Regex::new(r"#\[cfg\(test\)\]\s*mod \w+ \{").unwrap();
    let continuation = Regex::new(r"\\\n\s*").unwrap();
    let mut literals = Vec::new();
    for (path, source) in sources("src") {
        let path = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        if path.to_string_lossy().contains("tests") {
            continue;
        }
        let code = tests.split(&source).next().unwrap();
        let mut read = 0;
        for found in token.captures_iter(code) {
            let Some(literal) = found.get(1) else {
                continue;
            };
            let text = continuation.replace_all(literal.as_str(), "");
            let text = text.replace("\\n", "\n").replace("\\\"", "\"");
            let before = code[read..literal.start() - 1].split_whitespace();
            literals.push((path.to_owned(), before.collect(), text.replace(r"\\", r"\")));
            read = literal.end();
        }
    }
    literals
}

/// Each message's id and value. Of plural forms it has the singular, to which the code adds an s.
fn messages() -> Vec<(String, String)> {
    let message = Regex::new(r"(?m)^(server-\S+) =(?: |\n.*->\n *\[one\] )(.+)").unwrap();
    let literal = Regex::new(r#"\{ "(.+?)" \}"#).unwrap();
    let messages = message.captures_iter(CATALOGUE);
    messages
        .map(|found| (found[1].into(), literal.replace_all(&found[2], "$1").into()))
        .collect()
}

/// What lies between the placeholders and line breaks, in Rust or in Fluent.
fn fixed_parts(text: &str) -> impl Iterator<Item = &str> {
    let outside = text
        .split('{')
        .enumerate()
        .map(|(place, part)| match place {
            0 => part,
            _ => part.split_once('}').map_or(part, |(_, after)| after),
        });
    let parts = outside.flat_map(str::lines);
    parts.map(|part| part.trim_matches(GLUE))
}

fn is_made_of(text: &str, parts: &HashSet<String>) -> bool {
    let mut ends = (1..=text.len()).filter(|end| text.is_char_boundary(*end));
    !text.contains(char::is_alphabetic)
        || ends.any(|end| {
            parts.contains(&text[..end]) && is_made_of(text[end..].trim_matches(GLUE), parts)
        })
}

#[test]
fn the_code_still_says_every_message() {
    let mut parts = HashSet::new();
    for (.., literal) in literals() {
        for part in fixed_parts(&literal) {
            parts.extend([part.into(), part.to_lowercase(), part.replace('_', " ")]);
        }
    }
    let mut stale = messages();
    assert_eq!(stale.len(), CATALOGUE.matches("\nserver-").count());
    stale.retain(|(_, value)| !fixed_parts(value).all(|part| is_made_of(part, &parts)));
    assert!(
        stale.is_empty(),
        "Nothing in src/ says these any more. Give each the code's wording in \
         locales/en/server.ftl and revise its translations, or remove it from them all: {stale:#?}"
    );
}

#[test]
fn every_error_that_a_page_can_show_has_a_message() {
    let given = r"(Error::([A-Z]\w+|invalid)\(|Self::[A-Z]\w+\(|\.error\(|letreason=)(format!\()?$";
    let given = Regex::new(given).unwrap();
    let messages = messages();
    let is_known = |literal: &str| match literal.contains(['{', '\n']) {
        true => {
            fixed_parts(literal).all(|part| messages.iter().any(|(_, value)| value.contains(part)))
        }
        false => messages.iter().any(|(_, value)| value == literal),
    };
    let mut errors = literals();
    errors.retain(|(path, before, literal)| {
        let is_in = |folder: &&str| path.starts_with(format!("src/{folder}"));
        given.is_match(before)
            && literal.contains(' ')
            && !UNCHECKED.iter().any(is_in)
            && !NEVER_SHOWN.iter().any(|start| literal.starts_with(start))
    });
    assert!(errors.len() > 100, "the search for errors is broken");
    errors.retain(|(.., literal)| !is_known(literal));
    let missing = Vec::from_iter(errors.iter().map(|(path, _, literal)| (path, literal)));
    assert!(
        missing.is_empty(),
        "Add these to locales/en/server.ftl word for word, or to NEVER_SHOWN if no page \
         can show them: {missing:#?}"
    );
}
