//! Which folder a profile is. For us the default one is wherever the dashboard was started, because chats run there.

use reqwest::Method;
use tokio::sync::OnceCell;

use super::Manager;
use crate::agent::AgentError;
use crate::legacy::json::Fields;
use crate::model::{DEFAULT_PROFILE, Error, Result};

/// How the dashboard names a home that lies in the usual one, but is no profile.
const UNNAMED_HOME: &str = "custom";
/// The model that port 8642 lists unless it runs as a named profile.
const USUAL_MODEL_NAME: &str = "hermes-agent";

/// What the dashboard has said of the home that it was started in. A named profile is asked about
/// each time, because that also shows whether it still exists.
#[derive(Default)]
pub(in crate::agent) struct OwnHome {
    folder: OnceCell<String>,
    name: OnceCell<String>,
}

/// One of the agent's processes was started in this profile, and not in the root home.
pub enum StartedIn {
    Dashboard(String),
    Gateway(String),
}

impl Manager {
    /// `path` is in the profile's home, on the agent's host.
    pub(super) async fn in_home(&self, path: &str) -> Result<String> {
        let ask = || async {
            let config = self.config_file().await?;
            let home = config
                .text("path")
                .and_then(|path| path.strip_suffix("config.yaml"));
            let home = home.ok_or_else(|| AgentError::Unclear("config.yaml".into()))?;
            Ok::<_, Error>(home.to_owned())
        };
        let home = match self.is_default() {
            true => self
                .agent
                .gateway
                .own_home()
                .folder
                .get_or_try_init(ask)
                .await?
                .clone(),
            false => ask().await?,
        };
        Ok(home + path)
    }

    /// For the routes that must be told a profile by name. `None` if the home has none.
    pub(super) async fn name_on_host(&self) -> Result<Option<String>> {
        if !self.is_default() {
            return Ok(Some(self.profile.clone()));
        }
        let ask = || async {
            let route = ["api", "profiles", "active"];
            let name = match self.ask_host(Method::GET, &route, &[], None).await {
                Err(Error::NotFound(_)) => None,
                answer => answer?.owned("current"),
            };
            Ok::<_, Error>(name.unwrap_or(DEFAULT_PROFILE.to_owned()))
        };
        let home = self.agent.gateway.own_home();
        let name = home.name.get_or_try_init(ask).await?.clone();
        let is_named = name != UNNAMED_HOME || self.agent.gateway.has_profile(&name).await?;
        Ok(is_named.then_some(name))
    }

    /// Why the default profile may not be the agent that its user has in mind.
    pub async fn started_in(&self) -> Option<StartedIn> {
        if !self.is_default() || !self.has_dashboard().await {
            return None;
        }
        let dashboard = self.name_on_host().await.ok()??;
        if dashboard != DEFAULT_PROFILE {
            return Some(StartedIn::Dashboard(dashboard));
        }
        self.profile_of_api().await.map(StartedIn::Gateway)
    }

    /// The named profile that port 8642 serves. It tells that only as the name of its model.
    pub(super) async fn profile_of_api(&self) -> Option<String> {
        if !self.agent.has_api_server() {
            return None;
        }
        let models = self
            .ask_api(Method::GET, &["v1", "models"], &[], None)
            .await
            .ok()?;
        let name = models["data"][0]
            .owned("id")
            .filter(|name| ![USUAL_MODEL_NAME, DEFAULT_PROFILE].contains(&&**name))?;
        self.agent.manager(&name).exists().await.then_some(name)
    }
}
