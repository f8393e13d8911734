//! A SKILL.md: YAML front matter, then Markdown.

use regex::Regex;
use serde_json::Value;

use super::{plain, require_text};
use crate::model::{Error, Result, yaml};

const MAX_NAME_LENGTH: usize = 64;
const MAX_LENGTH: usize = 100_000;

/// The front matter without its fences, and what follows.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let is_fence = |line: &str| line.trim_end() == "---";
    let (_, rest) = text.split_once('\n').filter(|(first, _)| is_fence(first))?;
    let mut end = 0;
    for line in rest.split_inclusive('\n') {
        if is_fence(line) {
            return Some((&rest[..end], &rest[end + line.len()..]));
        }
        end += line.len();
    }
    None
}

/// Null if there is none, or it is not YAML.
pub fn front_matter(text: &str) -> Value {
    let parsed = split(text).and_then(|(matter, _)| yaml::parse(matter).ok());
    parsed.unwrap_or_default()
}

/// Like the agent, this looks for a `name:` line where the front matter is not YAML.
pub fn declared_name(text: &str) -> Option<String> {
    let (matter, mut lines) = (front_matter(text), split(text)?.0.lines());
    let written = || lines.find_map(|line| line.strip_prefix("name:"));
    let name = matter["name"].as_str().or_else(written)?.trim();
    (!name.is_empty()).then(|| name.to_owned())
}

/// A pasted or opened file as the agent wants it.
pub fn tidy(text: &str) -> Result<String> {
    require_text(text)?;
    let text = plain(text.trim_start()).trim_start().to_owned();
    if text.chars().count() > MAX_LENGTH {
        return Err(Error::invalid("A SKILL.md has at most 100,000 characters."));
    }
    match split(&text) {
        // Text that is copied from a web page has no-break spaces, which YAML does not take for spaces.
        Some((matter, _)) => Ok(text.replacen(matter, &matter.replace('\u{a0}', " "), 1)),
        None => Err(Error::invalid(
            "A SKILL.md starts with its name and description, between two lines of ---.",
        )),
    }
}

/// The agent lists a skill by this name and finds it by its folder's, so the two must agree.
pub fn with_name(text: &str, name: &str) -> String {
    let Some((matter, body)) = split(text).filter(|_| front_matter(text)["name"] != name) else {
        return text.to_owned();
    };
    let is_entry = |line: &&str| line.trim_start().starts_with(|first| first != '#');
    let first = matter.lines().find(is_entry).unwrap_or_default();
    if first.trim_start().starts_with('{')
        && let Value::Object(mut fields) = front_matter(text)
    {
        // In braces, an entry has no line of its own. JSON is YAML too.
        fields.insert("name".into(), name.into());
        return format!("---\n{}\n---\n{body}", Value::Object(fields));
    }
    let indent = &first[..first.len() - first.trim_start_matches(' ').len()];
    // The key's line, and the deeper ones that its value runs on to.
    let entry = format!(r#"(?m)^{indent}["']?name["']? *:.*\n(?:\n*{indent} .*\n)*"#);
    let others = Regex::new(&entry).map_or(matter.into(), |entry| entry.replace_all(matter, ""));
    format!(
        "---\n{indent}name: {}\n{others}---\n{body}",
        Value::from(name)
    )
}

/// A name or a category as a folder's name.
pub fn folder_name(name: &str) -> Option<String> {
    let name = Vec::from_iter(name.split_whitespace())
        .join("-")
        .to_lowercase();
    let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || "._-".contains(sign);
    let is_valid = name.starts_with(|sign: char| sign.is_ascii_alphanumeric())
        && name.chars().all(is_allowed)
        && name.len() <= MAX_NAME_LENGTH
        && !name.contains("..");
    is_valid.then_some(name)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_name_is_read_and_replaced_however_it_is_written() {
        for matter in [
            "name: mine\ndescription: Does it",
            "description: Does it\nname : 'mine' # short",
            "\"name\": mine\ndescription: Does it",
            "name: >-\n  mine\ndescription: Does it",
            "# Mine\n  name:\n    mine\n  description: Does it",
            "name: first\ndescription: Does it\nname: mine",
            "{description: Does it,\n name: mine}",
            "name:\u{a0}mine\r\ndescription: Does it",
        ] {
            let text = tidy(&format!("---\n{matter}\n---\nname: body\n")).unwrap();
            assert_eq!(declared_name(&text).as_deref(), Some("mine"), "{matter}");
            let renamed = with_name(&text, "other");
            let expected = json!({ "name": "other", "description": "Does it" });
            assert_eq!(front_matter(&renamed), expected, "{matter}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn renaming_keeps_the_body_whatever_the_front_matter(
            matter in r#"(name|: |\n|\r\n|  |\t|- |---|[\[\]{}"'#>|!?]|&a |\*a|<<|\u{a0}|\PC){0,30}"#,
        ) {
            let text = tidy(&format!("---\n{matter}\n---\nBody\n")).unwrap();
            let renamed = with_name(&text, "other");
            prop_assert_eq!(split(&renamed).unwrap().1, split(&text).unwrap().1);
        }
    }
}
