//! A profile's `config.yaml`. The agent's other routes put the value of a secret in place of each `${NAME}` in it.

use reqwest::Method;
use serde_json::{Value, json};

use super::Manager;
use crate::agent::AgentError;
use crate::model::{Error, Result, yaml};

const VARIABLE: &str = "${";

impl Manager {
    /// The config as it is written.
    pub(super) async fn written_config(&self) -> Result<Value> {
        let file = self.config_file().await?;
        // The parser's own message quotes the file.
        let config = yaml::parse(file["yaml"].as_str().unwrap_or_default());
        Ok(config.map_err(|_| AgentError::Unclear("config.yaml".into()))?)
    }

    /// Its `yaml` and its `path`.
    pub(super) async fn config_file(&self) -> Result<Value> {
        self.ask(Method::GET, &["api", "config", "raw"], &[], None)
            .await
    }

    /// It cannot take a key out.
    pub(super) async fn merge_settings(&self, settings: Value) -> Result<()> {
        let body = json!({ "config": settings });
        let merged = self.ask(Method::PUT, &["api", "config"], &[], Some(&body));
        merged.await.map(drop)
    }

    /// The default model as it is written, if that names a variable.
    pub(super) async fn model_by_variable(&self) -> Option<String> {
        let config = self.written_config().await.ok()?;
        let model = &config["model"];
        let written = [model, &model["default"], &model["name"]]
            .into_iter()
            .find_map(Value::as_str);
        written
            .filter(|name| names_a_variable(name))
            .map(str::to_owned)
    }
}

fn names_a_variable(text: &str) -> bool {
    text.contains(VARIABLE)
}

/// Replies, usage and errors all name the model as the agent has expanded it.
pub(super) fn refuse_variables<'a>(mut texts: impl Iterator<Item = &'a str>) -> Result<()> {
    match texts.any(names_a_variable) {
        true => Err(Error::invalid(
            "A model, a provider or an address cannot name a variable here. Write it out.",
        )),
        false => Ok(()),
    }
}
