//! A SKILL.md: YAML front matter, then Markdown.

use serde_json::Value;

use super::{plain, require_text};
use crate::model::{Error, Result};

const MAX_NAME_LENGTH: usize = 64;
const MAX_LENGTH: usize = 100_000;

/// The front matter without its fences, and what follows.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let (fence, rest) = text.split_once('\n')?;
    let mut end = 0;
    for line in rest
        .split_inclusive('\n')
        .take_while(|_| fence.trim_end() == "---")
    {
        if line.trim_end() == "---" {
            return Some((&rest[..end], &rest[end + line.len()..]));
        }
        end += line.len();
    }
    None
}

/// Null if there is none, or it is not YAML.
pub fn front_matter(text: &str) -> Value {
    let parsed = split(text).and_then(|(matter, _)| serde_saphyr::from_str(matter).ok());
    parsed.unwrap_or_default()
}

pub fn declared_name(text: &str) -> Option<String> {
    let mut lines = split(text)?.0.lines();
    let written = lines.find_map(|line| line.strip_prefix("name:"))?;
    let matter = front_matter(text);
    let name = matter["name"].as_str().unwrap_or(written).trim();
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
    let others = matter
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("name:"));
    let others = String::from_iter(others);
    format!("---\nname: {}\n{others}---\n{body}", Value::from(name))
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
