//! One stored row's content, whichever provider shaped it.

use std::collections::HashMap;
use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use regex::Regex;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::json::Fields;
use crate::model::{Attachment, ToolCall, media};

const THOUGHT_MARKS: [(&str, &str); 4] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<|channel>thought", "<channel|>"),
    ("<|turn|>thinking", "<turn|>"),
];

/// Pictures that were stored inside messages, by the name that they are attached under.
pub type Pictures = HashMap<String, Vec<u8>>;

#[derive(Default)]
pub struct Content {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<ToolCall>,
    /// The id of a call, its output, and whether it failed.
    pub results: Vec<(String, String, bool)>,
    /// Each with its extension.
    pictures: Vec<(String, Vec<u8>)>,
}

impl Content {
    pub fn of(value: &Value) -> Self {
        let mut content = Self::default();
        match value {
            Value::Array(parts) => parts.iter().for_each(|part| content.add(part)),
            Value::String(text) => content.text.clone_from(text),
            part => content.add(part),
        }
        content
    }

    fn add(&mut self, part: &Value) {
        let text = |name| part.text(name).unwrap_or_default();
        match (text("type"), part) {
            (_, Value::Null) | ("redacted_thinking", _) => {}
            (_, Value::String(text)) => join(&mut self.text, text),
            ("thinking" | "reasoning", _) => join(
                &mut self.reasoning,
                part.text("thinking")
                    .or(part.text("reasoning"))
                    .unwrap_or(text("text")),
            ),
            ("tool_use", _) => self.calls.push(call(part)),
            ("tool_result", _) => self.results.push((
                text("tool_use_id").to_owned(),
                Self::of(&part["content"]).without_pictures().text,
                part.flag("is_error"),
            )),
            ("image_url" | "input_image" | "image", _) => self.add_picture(part),
            _ if part["text"].is_string() => join(&mut self.text, text("text")),
            _ => join(&mut self.text, &part.to_string()),
        }
    }

    fn add_picture(&mut self, part: &Value) {
        let url = part["image_url"]
            .text("url")
            .or(part.text("image_url"))
            .or(part["source"].text("url"))
            .unwrap_or_default();
        let in_url = url
            .strip_prefix("data:")
            .and_then(|rest| rest.split_once(";base64,"));
        let inline = in_url.or(part["source"]
            .text("media_type")
            .zip(part["source"].text("data")));
        match inline
            .and_then(|(mime, data)| Some((mime, BASE64_STANDARD.decode(data.trim()).ok()?)))
        {
            Some((mime, bytes)) => {
                let known = ["jpeg", "gif", "webp"]
                    .into_iter()
                    .find(|kind| mime.ends_with(kind));
                self.pictures
                    .push((known.unwrap_or("png").to_owned(), bytes));
            }
            None if url.starts_with("http") => join(&mut self.text, url),
            None => join(&mut self.text, "[A picture that could not be read]"),
        }
    }

    /// Only a prompt can have attachments.
    pub fn without_pictures(mut self) -> Self {
        for _ in self.pictures.drain(..) {
            join(&mut self.text, "[A picture that was not imported]");
        }
        self
    }

    /// The names of the row's files. A picture inside the row is the one that was uploaded, if there is one.
    pub fn take_files(&mut self, described: &[Value], pictures: &mut Pictures) -> Vec<String> {
        let mut names: Vec<_> = described
            .iter()
            .filter_map(Attachment::name_in)
            .map(str::to_owned)
            .collect();
        let is_picture = |index: &usize| {
            let mime = mime_guess::from_path(&names[*index]).first();
            mime.is_some_and(|mime| mime.type_() == "image")
        };
        let mut uploaded = Vec::from_iter((0..names.len()).filter(is_picture)).into_iter();
        for (extension, bytes) in self.pictures.drain(..) {
            let digest = hex::encode(&Sha256::digest(&bytes)[..4]);
            let mut name = format!("image-{digest}.{extension}");
            match uploaded.next().map(|index| &mut names[index]) {
                // An earlier prompt had another picture by that name.
                Some(given) if pictures.get(given).is_some_and(|held| *held != bytes) => {
                    given.clone_from(&name)
                }
                Some(given) => name.clone_from(given),
                None => names.push(name.clone()),
            }
            pictures.entry(name).or_insert(bytes);
        }
        names.retain(|name| !name.is_empty() && media::file_name(name) == name);
        names
    }

    /// Takes the reasoning from wherever the row has it.
    pub fn gather_reasoning(&mut self, row: &Value) {
        let written = THOUGHT_MARKS.iter().find_map(|(open, close)| {
            let rest = self.text.trim_start().strip_prefix(open)?;
            rest.split_once(close)
                .or(row.flag("_partial").then_some((rest, "")))
        });
        if let Some((thought, answer)) = written {
            join(&mut self.reasoning, thought.trim());
            self.text = answer.trim_start().to_owned();
        }
        let loose = row.text("reasoning").map(|text| {
            text.trim_end()
                .strip_suffix(self.text.trim())
                .unwrap_or(text)
        });
        let field = row
            .text("reasoning_content")
            .or(loose)
            .unwrap_or_default()
            .trim();
        if !self.reasoning.contains(field) {
            join(&mut self.reasoning, field);
        }
    }
}

/// A call in OpenAI's form, in Anthropic's, or as the Python WebUI summarised it.
pub fn call(value: &Value) -> ToolCall {
    let function = Some(&value["function"])
        .filter(|function| function.is_object())
        .unwrap_or(value);
    let arguments = ["arguments", "input", "args"]
        .into_iter()
        .map(|name| &function[name])
        .find(|value| !value.is_null());
    ToolCall {
        id: ["id", "call_id", "tid"]
            .into_iter()
            .find_map(|name| value.owned(name))
            .unwrap_or_default(),
        name: function
            .text("name")
            .or(value.text("tool_name"))
            .unwrap_or("tool")
            .to_owned(),
        arguments: arguments.map_or("{}".to_owned(), |value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        }),
    }
}

pub fn without_workspace(text: &str) -> &str {
    static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"^\s*(?:\[Workspace::v1: (?:[^\]\\]|\\.)*\]|\[Workspace: [^\]\n]*\]) *(?:\r?\n)*",
        )
        .expect("valid")
    });
    &text[PREFIX.find(text).map_or(0, |found| found.end())..]
}

fn join(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push_str("\n\n");
    }
    text.push_str(more);
}
