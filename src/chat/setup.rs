//! The first run: giving an agent its first provider and model.

use serde_json::Map;

use super::Chat;
use crate::agent::manage::Manager;
use crate::agent::manage::providers::ServerAddress;
use crate::agent::{Health, State};
use crate::model::{Error, Result, Secret};

const COMPLETED: &str = "onboarding_completed";
/// The Python WebUI's names for a server of one's own, and for some of the agent's providers.
const SERVERS: [&str; 3] = ["custom", "ollama", "lmstudio"];
const ALIASES: [(&str, &str); 3] = [
    ("openai", "openai-api"),
    ("google", "gemini"),
    ("x-ai", "xai"),
];

pub struct Setup {
    pub provider: String,
    pub model: String,
    pub key: Option<Secret>,
    pub base_url: Option<String>,
    pub may_replace: bool,
}

impl Chat {
    /// The agent was last seen without a model, and can be given one from here. It never waits.
    pub fn needs_setup(&self) -> bool {
        let survey = self.0.agent.survey();
        survey.api.health == Health::NoModel && survey.dashboard.state == State::Ready
    }

    /// It was finished or skipped.
    pub fn is_setup_closed(&self) -> bool {
        self.preferences().is_on(COMPLETED)
    }

    pub async fn close_setup(&self) -> Result<()> {
        self.change_preferences(Map::from_iter([(COMPLETED.to_owned(), true.into())]))
            .await
    }

    /// Sets a provider and the default model at once. Returns false if an existing set-up stood in the way.
    pub async fn set_up(&self, manager: &Manager, setup: Setup) -> Result<bool> {
        let providers = manager.providers().await?;
        let name = setup.provider.trim().to_lowercase();
        let alias = ALIASES.iter().find(|(alias, _)| *alias == name);
        let hosted = match providers.find(alias.map_or(&name, |(_, id)| id)) {
            _ if SERVERS.contains(&&*name) => None,
            None => return self.close_setup().await.map(|()| true),
            known => known,
        };
        let model = self.checked_model(setup.model, None).await?.1;
        let has_key = hosted.and_then(|provider| provider.key());
        let replaces_key = setup.key.is_some() && has_key.is_some_and(|key| key.is_saved());
        if (providers.default.is_some() || replaces_key) && !setup.may_replace {
            return Ok(false);
        }
        let id = match (hosted, &setup.key) {
            (None, key) => {
                let url = setup.base_url.filter(|url| !url.trim().is_empty());
                let url = url.ok_or_else(|| required("base_url"))?;
                let models = std::slice::from_ref(&model);
                manager
                    .save_server(&ServerAddress::new(&url)?, key.as_ref(), models)
                    .await?
            }
            (Some(provider), Some(key)) => {
                manager.save_key(provider, key).await?;
                provider.id.clone()
            }
            (Some(provider), None) if provider.is_ready => provider.id.clone(),
            (Some(_), None) => return Err(required(has_key.map_or("login", |key| &key.variable))),
        };
        manager.set_default_model(&id, &model, true).await?;
        self.announce();
        Ok(true)
    }
}

fn required(name: &str) -> Error {
    Error::Invalid(format!("{name} is required"))
}
