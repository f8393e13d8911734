//! Creating and deleting profiles, and what a chat in one can choose from.

use reqwest::Method;
use serde_json::json;

use super::Manager;
use super::config::refuse_variables;
use crate::agent::{AgentCommand, Catalog};
use crate::config::web_url;
use crate::model::{Error, Result, check_profile_name};

#[derive(Default)]
pub struct NewProfile {
    pub description: Option<String>,
    /// The profile whose settings, keys, soul and skills it starts with.
    pub source: Option<String>,
    pub model: Option<String>,
    pub provider: Option<String>,
    pub base_url: Option<String>,
    pub api_key: Option<String>,
}

impl Manager {
    /// The models that a chat in this profile can choose from.
    pub async fn catalog(&self) -> Result<Catalog> {
        let catalog = match self.is_default() {
            true => self.agent.models().await?,
            false => self.dashboards_catalog().await?,
        };
        Ok(self.as_configured(catalog).await)
    }

    /// Without the value of a variable that the default model is named by.
    pub(super) async fn as_configured(&self, mut catalog: Catalog) -> Catalog {
        if self.has_dashboard().await
            && let Some(written) = self.model_by_variable().await
        {
            let expanded = catalog.default_model.replace(written.clone());
            catalog
                .models
                .retain(|model| model.id != written && Some(&model.id) != expanded.as_ref());
        }
        catalog
    }

    pub(super) async fn dashboards_catalog(&self) -> Result<Catalog> {
        let options = self.ask(Method::GET, &["api", "model", "options"], &[], None);
        Ok(Catalog::from_options(&options.await?))
    }

    /// The agent's slash commands, with this profile's skills in the place of the default one's.
    pub async fn commands(&self) -> Result<Vec<AgentCommand>> {
        let mut commands = self.agent.commands().await?;
        if !self.is_default() {
            commands.retain(|command| !command.is_skill);
            let skills = self
                .skills()
                .await?
                .into_iter()
                .filter(|skill| skill.is_enabled);
            commands.extend(
                skills.map(|skill| AgentCommand::new(&skill.name, &skill.description.into(), true)),
            );
        }
        Ok(commands)
    }

    pub async fn create_profile(&self, new: NewProfile) -> Result<()> {
        [&self.profile]
            .into_iter()
            .chain(&new.source)
            .try_for_each(|name| check_profile_name(name))?;
        if new.base_url.iter().any(|url| web_url(url).is_none()) {
            return Err(Error::invalid(
                "base_url must start with http:// or https://",
            ));
        }
        refuse_variables(
            [&new.model, &new.provider, &new.base_url]
                .into_iter()
                .filter_map(Option::as_deref),
        )?;
        if new.model.is_none() && (new.base_url.is_some() || new.api_key.is_some()) {
            return Err(Error::invalid("model is required"));
        }
        let profile = json!({ "name": self.profile, "description": new.description, "clone_from": new.source });
        self.ask_host(Method::POST, &["api", "profiles"], &[], Some(&profile))
            .await?;
        let Some(model) = new.model else {
            return Ok(());
        };
        let usual_provider = if new.base_url.is_some() {
            "custom"
        } else {
            "auto"
        };
        let choice = json!({
            "scope": "main",
            "model": model,
            "provider": new.provider.as_deref().unwrap_or(usual_provider),
            "base_url": new.base_url.unwrap_or_default(),
            "api_key": new.api_key.unwrap_or_default(),
            "confirm_expensive_model": true,
        });
        self.ask(Method::POST, &["api", "model", "set"], &[], Some(&choice))
            .await
            .map(drop)
    }

    pub fn check_deletable(&self) -> Result<()> {
        match self.is_default() {
            true => Err(Error::invalid("The default profile cannot be deleted.")),
            false => check_profile_name(&self.profile),
        }
    }

    pub async fn delete_profile(&self) -> Result<()> {
        self.check_deletable()?;
        match self
            .ask_host(
                Method::DELETE,
                &["api", "profiles", &self.profile],
                &[],
                None,
            )
            .await
        {
            Err(Error::NotFound(_)) => {
                Err(Error::Invalid(Error::no_profile(&self.profile).to_string()))
            }
            answer => answer.map(drop),
        }
    }
}
