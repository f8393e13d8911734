//! What the agent lets a user choose from: models and slash commands.

use serde_json::Value;

use super::json::{list, names};
use crate::legacy::json::Fields;
use crate::model::text;

const MAX_DESCRIPTION_LENGTH: usize = 200;

#[derive(Debug, Clone, Default)]
pub struct Catalog {
    pub default_model: Option<String>,
    pub default_provider: Option<String>,
    /// Grouped by provider, with the default one first.
    pub models: Vec<ModelChoice>,
}

#[derive(Debug, Clone)]
pub struct ModelChoice {
    pub id: String,
    /// `None` for an alias, which names its own provider.
    pub provider: Option<String>,
    pub provider_name: String,
    pub can_reason: bool,
}

#[derive(Debug, Clone)]
pub struct AgentCommand {
    /// Without the slash.
    pub name: String,
    pub description: String,
    pub aliases: Vec<String>,
    pub is_skill: bool,
}

impl Catalog {
    /// From `model.options` on the socket, or a later agent's route of the same shape.
    pub(super) fn from_options(options: &Value) -> Self {
        let mut providers: Vec<_> = list(&options["providers"])
            .filter(|provider| provider["authenticated"] != false)
            .collect();
        providers.sort_by_key(|provider| provider["is_current"] != true);
        let models = providers.into_iter().flat_map(|provider| {
            names(&provider["models"]).map(move |id| ModelChoice {
                id: id.to_owned(),
                provider: provider.owned("slug"),
                provider_name: provider
                    .owned("name")
                    .or(provider.owned("slug"))
                    .unwrap_or_default(),
                can_reason: provider["capabilities"][id]["reasoning"] != false,
            })
        });
        Self {
            default_model: options.owned("model"),
            default_provider: options.owned("provider"),
            models: models.collect(),
        }
    }

    pub(super) fn of_aliases(aliases: impl Iterator<Item = String>) -> Self {
        let choice = |id| ModelChoice {
            id,
            provider: None,
            provider_name: "Model routes".to_owned(),
            can_reason: false,
        };
        Self {
            models: aliases.map(choice).collect(),
            ..Self::default()
        }
    }
}

impl AgentCommand {
    pub(super) fn new(name: &str, description: &Value, is_skill: bool) -> Self {
        let name = text::one_line(name.trim_start_matches('/'), MAX_DESCRIPTION_LENGTH);
        Self {
            name: name.to_lowercase().replace(' ', "-"),
            description: text::one_line(
                description.as_str().unwrap_or_default(),
                MAX_DESCRIPTION_LENGTH,
            ),
            aliases: Vec::new(),
            is_skill,
        }
    }
}
