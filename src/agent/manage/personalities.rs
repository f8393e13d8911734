//! The ways of speaking that the agent's config names.

use serde_json::{Value, json};

use super::Manager;
use crate::legacy::json::Fields;
use crate::model::{Code, Error, Result, text};

const MAX_NAME_LENGTH: usize = 64;
const MAX_PROMPT_LENGTH: usize = 8_000;
const DESCRIPTION_LENGTH: usize = 80;
/// The agent's `/personality` takes these to mean none.
const RESERVED: [&str; 3] = ["none", "default", "neutral"];

#[derive(Debug, Clone)]
pub struct Personality {
    pub name: String,
    pub description: String,
    pub prompt: String,
}

impl Manager {
    pub async fn personalities(&self) -> Result<Vec<Personality>> {
        let config = self.written_config().await?;
        let entries = config["agent"]["personalities"]
            .as_object()
            .into_iter()
            .flatten();
        let mut found: Vec<_> = entries
            .filter_map(|(name, entry)| Personality::read(name, entry))
            .collect();
        found.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(found)
    }

    pub async fn personality(&self, name: &str) -> Result<Personality> {
        let found = self
            .personalities()
            .await?
            .into_iter()
            .find(|each| each.name == name);
        found.ok_or_else(|| {
            Code::UnknownPersonality.error(format!(
                "Personality \"{}\" not found in config.yaml",
                text::one_line(name, MAX_NAME_LENGTH)
            ))
        })
    }

    /// Returns its name, which the agent wants in lower case.
    pub async fn save_personality(&self, name: &str, prompt: &str, is_new: bool) -> Result<String> {
        let (name, prompt) = (
            if is_new {
                name.trim().to_lowercase()
            } else {
                name.to_owned()
            },
            prompt.trim().replace("\r\n", "\n"),
        );
        let is_word = name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
        if is_new
            && (!is_word
                || !(1..=MAX_NAME_LENGTH).contains(&name.chars().count())
                || RESERVED.contains(&&*name))
        {
            return Err(Error::invalid(
                "Name it with one word of up to 64 letters or digits, other than none, default or neutral.",
            ));
        }
        if !(1..=MAX_PROMPT_LENGTH).contains(&prompt.chars().count()) {
            return Err(Error::invalid(
                "A personality's instructions have 1 to 8,000 characters.",
            ));
        }
        match (self.personality(&name).await, is_new) {
            (Ok(_), true) => {
                return Err(Error::Conflict(
                    "There is a personality of that name already.".into(),
                ));
            }
            (Err(Error::Coded(Code::UnknownPersonality, _)), true) | (Ok(_), false) => {}
            (Err(error), _) => return Err(error),
        }
        self.write_personality(&name, &prompt).await.map(|()| name)
    }

    /// The dashboard cannot take a key out of the config, so it is left empty.
    pub async fn delete_personality(&self, name: &str) -> Result<()> {
        self.personality(name).await?;
        self.write_personality(name, "").await
    }

    async fn write_personality(&self, name: &str, prompt: &str) -> Result<()> {
        self.merge_settings(json!({ "agent": { "personalities": { name: prompt } } }))
            .await
    }
}

impl Personality {
    fn read(name: &str, entry: &Value) -> Option<Self> {
        let own = entry
            .as_str()
            .or(entry.text("system_prompt"))
            .or(entry.text("prompt"));
        let manners = [("Tone", "tone"), ("Style", "style")]
            .map(|(label, key)| Some(format!("{label}: {}", entry.text(key)?)));
        let lines: Vec<_> = own
            .map(str::to_owned)
            .into_iter()
            .chain(manners.into_iter().flatten())
            .collect();
        let prompt = Some(lines.join("\n")).filter(|prompt| !prompt.trim().is_empty())?;
        Some(Self {
            name: name.to_owned(),
            description: entry
                .owned("description")
                .unwrap_or_else(|| text::one_line(&prompt, DESCRIPTION_LENGTH)),
            prompt,
        })
    }
}
