//! Who supplies the agent's models, and which is its default. Keys go in and never come out.

mod keys;
mod logins;
mod servers;

use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

pub use self::keys::{Key, KeyCheck};
pub use self::logins::LoginState;
pub use self::servers::{ServerAddress, ServerFault};
use super::Manager;
use super::config::refuse_variables;
use crate::agent::json::{list, names};
use crate::config::web_url;
use crate::legacy::json::Fields;
use crate::model::{Error, Result};

/// A server whose address is written beside the default model, and nowhere else.
const INLINE_SERVER: &str = "custom";
/// A key alone does not make these work.
const NEED_AN_ADDRESS: [&str; 2] = ["azure-foundry", "lmstudio"];

pub struct Providers {
    pub default: Option<DefaultModel>,
    /// In the agent's order, set up or not.
    pub all: Vec<Provider>,
}

pub struct DefaultModel {
    pub provider: String,
    pub model: String,
}

pub struct Provider {
    pub id: String,
    pub name: String,
    pub models: Vec<String>,
    /// The agent has what it needs to call it.
    pub is_ready: bool,
    pub access: Access,
}

pub enum Access {
    Key(Key),
    DeviceLogin,
    Server {
        url: String,
        is_removable: bool,
    },
    /// Only the agent's own command sets it up.
    Other,
}

pub enum ModelChange {
    Made,
    /// Nothing was changed. The text is from the agent's warning.
    Costly(String),
}

impl Manager {
    pub async fn providers(&self) -> Result<Providers> {
        let everyone = [("include_unconfigured", "true")];
        let (options, variables, logins) = tokio::try_join!(
            self.ask(Method::GET, &["api", "model", "options"], &everyone, None),
            self.ask(Method::GET, &["api", "env"], &[], None),
            self.device_login_providers(),
        )?;
        let (model, written) = (options.owned("model"), self.model_by_variable().await);
        let hidden = model.clone().filter(|_| written.is_some());
        let default = written.or(model).map(|model| DefaultModel {
            provider: options.owned("provider").unwrap_or("auto".to_owned()),
            model,
        });
        // A mixture of other providers' models is listed even when there are none.
        let rows = list(&options["providers"])
            .filter(|row| row["auth_type"] != "virtual" || row["is_current"] == true);
        let mut all: Vec<_> = rows
            .filter_map(|row| self.provider(row, &variables, &logins))
            .collect();
        for provider in &mut all {
            provider
                .models
                .retain(|model| Some(model) != hidden.as_ref());
        }
        Ok(Providers { default, all })
    }

    /// Has the agent ask every provider for its models again.
    pub async fn refresh_models(&self) -> Result<()> {
        let query = [("refresh", "true")];
        let asked = self.ask(Method::GET, &["api", "model", "options"], &query, None);
        asked.await.map(drop)
    }

    pub async fn set_default_model(
        &self,
        provider: &str,
        model: &str,
        accepts_cost: bool,
    ) -> Result<ModelChange> {
        refuse_variables([provider, model].into_iter())?;
        if provider == INLINE_SERVER && self.providers().await?.has_inline_and_named_servers() {
            // The usual route would take this name for the first of the named servers.
            self.merge_settings(json!({ "model": { "default": model } }))
                .await?;
            return Ok(ModelChange::Made);
        }
        let mut choice = json!({
            "scope": "main",
            "provider": provider,
            "model": model,
            "confirm_expensive_model": accepts_cost,
        });
        if !accepts_cost && let Some(url) = self.added_server_url(provider).await? {
            // The agent looks a server's prices up only if it is told where.
            choice["base_url"] = url.into();
        }
        let answer = self
            .ask(Method::POST, &["api", "model", "set"], &[], Some(&choice))
            .await?;
        if answer["confirm_required"] == true {
            let warning = answer["confirm_message"].as_str().unwrap_or_default();
            return Ok(ModelChange::Costly(prices_in(warning)));
        }
        self.agent.api.recheck();
        Ok(ModelChange::Made)
    }

    /// Removes its saved key, its login or its address.
    pub async fn remove_provider(&self, providers: &Providers, provider: &Provider) -> Result<()> {
        match &provider.access {
            Access::Key(key) if key.is_saved() => self.remove_key(key).await,
            Access::DeviceLogin => self.sign_out_of(&provider.id).await,
            Access::Server { .. } if providers.is_default(provider) => Err(Error::Conflict(
                "This server has the default model. Choose another one first.".into(),
            )),
            Access::Server { is_removable, .. } if *is_removable => {
                self.remove_server(&provider.id).await
            }
            _ if !provider.is_ready => Ok(()),
            _ => Err(Error::Conflict(
                "This provider is set up in the agent's environment or files, so remove it there."
                    .into(),
            )),
        }
    }

    fn provider(&self, row: &Value, variables: &Value, logins: &[String]) -> Option<Provider> {
        let id = row.owned("slug")?;
        let is_ready = row["authenticated"] != false;
        let access = if row["is_user_defined"] == true || (id == INLINE_SERVER && is_ready) {
            Access::Server {
                url: web_address(&row["api_url"]).map_or_else(String::new, servers::shown),
                // The agent's route knows neither profiles nor the older list of servers.
                is_removable: self.is_default() && !id.starts_with(INLINE_SERVER),
            }
        } else if logins.contains(&id) {
            Access::DeviceLogin
        } else if NEED_AN_ADDRESS.contains(&&*id) && !is_ready {
            Access::Other
        } else {
            Key::of(&id, variables).map_or(Access::Other, Access::Key)
        };
        // Offline, the agent names a provider by its id as soon as it has a key.
        let label = match &access {
            Access::Key(key) => key.label.clone(),
            _ => None,
        };
        let is_available =
            |model: &&str| !names(&row["unavailable_models"]).any(|other| other == *model);
        Some(Provider {
            name: label.or(row.owned("name")).unwrap_or(id.clone()),
            models: names(&row["models"])
                .filter(is_available)
                .map(str::to_owned)
                .collect(),
            id,
            is_ready,
            access,
        })
    }
}

impl Providers {
    pub fn find(&self, id: &str) -> Option<&Provider> {
        let mut all = self.all.iter();
        all.find(|provider| provider.id.eq_ignore_ascii_case(id.trim()))
    }

    pub fn default_provider(&self) -> Option<&Provider> {
        self.find(&self.default.as_ref()?.provider)
    }

    pub fn is_default(&self, provider: &Provider) -> bool {
        self.default_provider()
            .is_some_and(|default| default.id == provider.id)
    }

    /// There is a default model, and its provider is not known to lack a key.
    pub fn can_answer(&self) -> bool {
        self.default.is_some() && self.default_provider().is_none_or(|it| it.is_ready)
    }

    /// The server whose address and key the agent forgets if another provider becomes the default.
    pub fn inline_server(&self) -> Option<&Provider> {
        self.default_provider()
            .filter(|provider| provider.id == INLINE_SERVER)
    }

    fn has_inline_and_named_servers(&self) -> bool {
        let is_named = |provider: &Provider| {
            matches!(provider.access, Access::Server { .. }) && provider.id != INLINE_SERVER
        };
        self.inline_server().is_some() && self.all.iter().any(is_named)
    }
}

/// The rest of the warning is shouted, for a terminal.
fn prices_in(warning: &str) -> String {
    let prices: Vec<_> = warning
        .lines()
        .filter(|line| line.contains(" tokens: "))
        .collect();
    match prices.is_empty() {
        true => warning.to_owned(),
        false => prices.join(" · "),
    }
}

/// One that is safe to link to.
fn web_address(value: &Value) -> Option<Url> {
    web_url(value.as_str()?)
}
