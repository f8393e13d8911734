//! Which model answers, and how hard it thinks.

use super::{Chat, SessionSettings};
use crate::agent::manage::Manager;
use crate::agent::manage::providers::ModelChange;
use crate::agent::{Ability, Catalog};
use crate::model::{DEFAULT_PROFILE, Effort, Error, Result, SessionId, text};
use crate::store::SessionChanges;

const DEFAULT_EFFORT: &str = "reasoning_effort";

impl Chat {
    pub async fn models(&self) -> Result<Catalog> {
        self.0.agent.manager(DEFAULT_PROFILE).catalog().await
    }

    /// `None` goes back to the agent's default. It applies from the next turn.
    pub async fn set_model(
        &self,
        id: &SessionId,
        model: Option<String>,
        provider: Option<String>,
    ) -> Result<()> {
        let settings = SessionSettings {
            model,
            model_provider: provider,
            ..SessionSettings::default()
        };
        let chosen = self.checked(settings).await?;
        if chosen.model.is_some() {
            self.require(None, Ability::Models).await?;
        }
        let (model, provider) = (chosen.model.flatten(), chosen.model_provider.flatten());
        self.change(
            id,
            SessionChanges {
                model: Some(model),
                model_provider: Some(provider),
                ..SessionChanges::default()
            },
        )
        .await
    }

    /// Takes the model that `name` is, or else the only one that it is a part of.
    pub async fn set_model_by_name(&self, id: &SessionId, name: &str) -> Result<String> {
        self.require(None, Ability::Models).await?;
        let manager = self.0.agent.manager(&self.session(id).await?.profile);
        let (models, wanted) = (manager.catalog().await?.models, name.to_lowercase());
        let near: Vec<_> = models
            .iter()
            .filter(|model| model.id.to_lowercase().contains(&wanted))
            .collect();
        let model = match (
            near.iter().find(|model| model.id.to_lowercase() == wanted),
            &near[..],
        ) {
            (Some(model), _) | (None, [model]) => model,
            (None, []) => {
                return Err(Error::Invalid(format!(
                    "The agent lists no model like “{}”. Type /model to see them.",
                    text::one_line(name, 60)
                )));
            }
            (None, several) => {
                return Err(Error::Invalid(format!(
                    "{} models match. Type /model to choose one.",
                    several.len()
                )));
            }
        };
        self.set_model(id, Some(model.id.clone()), model.provider.clone())
            .await?;
        Ok(model.id.clone())
    }

    /// Changes the agent's own default, for every surface. Also returns the model and its provider.
    pub async fn set_default_model(
        &self,
        manager: &Manager,
        model: String,
        provider: Option<String>,
        accepts_cost: bool,
    ) -> Result<(ModelChange, String, String)> {
        let provider = provider.filter(|name| name != "auto");
        let (provider, model) = self.checked_model(model, provider).await?;
        if !manager.has_dashboard().await {
            return Err(Error::Unable(
                "Only the agent's dashboard can change its default model. Set \
                HERMES_WEBUI_DASHBOARD_URL."
                    .into(),
            ));
        }
        let provider = match provider {
            Some(provider) => provider,
            None => {
                let default = manager.providers().await?.default;
                default.map_or("auto".to_owned(), |default| default.provider)
            }
        };
        let change = manager
            .set_default_model(&provider, &model, accepts_cost)
            .await?;
        self.announce();
        Ok((change, model, provider))
    }

    /// Returns the provider, if one is named, and the model.
    pub(super) async fn checked_model(
        &self,
        model: String,
        provider: Option<String>,
    ) -> Result<(Option<String>, String)> {
        let chosen = self
            .checked(SessionSettings {
                model: Some(model),
                model_provider: provider,
                ..SessionSettings::default()
            })
            .await?;
        let (provider, model) =
            split_provider(chosen.model_provider.flatten(), chosen.model.flatten());
        Ok((
            provider,
            model.ok_or_else(|| Error::invalid("model is required"))?,
        ))
    }

    /// Without a chat, it sets the effort of every chat that has none of its own.
    pub async fn set_effort(&self, id: Option<&SessionId>, effort: Option<Effort>) -> Result<()> {
        if effort.is_some() {
            self.require(None, Ability::Effort).await?;
        }
        match id {
            Some(id) => {
                self.change(
                    id,
                    SessionChanges {
                        effort: Some(effort),
                        ..SessionChanges::default()
                    },
                )
                .await
            }
            None => {
                self.set_value(DEFAULT_EFFORT, effort.map_or("", Effort::as_str))
                    .await
            }
        }
    }

    pub async fn default_effort(&self) -> Result<Option<Effort>> {
        Ok(self
            .0
            .store
            .value(DEFAULT_EFFORT)
            .await?
            .and_then(|name| name.parse().ok()))
    }

    pub fn shows_reasoning(&self) -> bool {
        self.preferences().is_on("show_thinking")
    }

    /// Takes `show`, `hide`, `on` or `off`.
    pub async fn set_reasoning_display(&self, display: &str) -> Result<()> {
        let is_shown = match display.trim().to_lowercase().as_str() {
            "show" | "on" => true,
            "hide" | "off" => false,
            _ => return Err(Error::invalid("display must be show, hide, on or off")),
        };
        self.change_preferences(
            [("show_thinking".to_owned(), is_shown.into())]
                .into_iter()
                .collect(),
        )
        .await
    }

    async fn change(&self, id: &SessionId, changes: SessionChanges) -> Result<()> {
        self.0.store.update_session(id, changes).await?;
        self.announce();
        Ok(())
    }

    async fn set_value(&self, name: &'static str, value: &str) -> Result<()> {
        self.0.store.set_value(name, value.to_owned()).await?;
        self.announce();
        Ok(())
    }
}

/// The Python WebUI's clients may name a model as `@provider:model`.
pub(super) fn split_provider(
    provider: Option<String>,
    model: Option<String>,
) -> (Option<String>, Option<String>) {
    let named = model.as_deref().and_then(|model| model.strip_prefix('@'));
    let given = provider
        .as_deref()
        .and_then(|slug| Some((slug, named?.strip_prefix(slug)?.strip_prefix(':')?)));
    match given.or_else(|| named?.split_once(':')) {
        Some((provider, model)) => (Some(provider.to_owned()), Some(model.to_owned())),
        None => (provider.filter(|_| model.is_some()), model),
    }
}
