//! Setting the agent up and running it: each file names the routes of one area.
//!
//! Nothing here relays a browser's request.

mod config;
mod files;
mod grants;
pub mod home;
pub mod insights;
pub mod jobs;
pub mod kanban;
pub mod logs;
pub mod mcp;
mod memory;
pub mod personalities;
mod plugin;
pub mod profiles;
pub mod providers;
mod sessions;
mod skill_archive;
mod skills;
pub mod speech;
pub mod system;
pub mod toolsets;

use reqwest::Method;
use serde_json::Value;

use super::gateway::profile_query;
pub use files::refuse_masked_key;
pub use memory::{Budget, MemoryFile};
pub use skills::{Skill, SkillFile};

use super::{Agent, AgentError, State};
use crate::model::{DEFAULT_PROFILE, Error, Result};

/// The dashboard reads this name as whichever profile it was started in.
const MISREAD_PROFILE: &str = "current";

type Query<'a> = &'a [(&'a str, &'a str)];

/// The agent, as one of its profiles. It never acts on another profile in that one's place.
#[derive(Clone)]
pub struct Manager {
    agent: Agent,
    profile: String,
}

impl Agent {
    pub fn manager(&self, profile: &str) -> Manager {
        Manager {
            agent: self.clone(),
            profile: profile.to_owned(),
        }
    }
}

impl Manager {
    pub fn profile(&self) -> &str {
        &self.profile
    }

    pub fn is_default(&self) -> bool {
        self.profile == DEFAULT_PROFILE
    }

    /// Whether port 9119 answers. Port 8642 has only jobs, and the lists of skills and toolsets.
    pub async fn has_dashboard(&self) -> bool {
        self.agent.probed_dashboard().await.state == State::Ready
    }

    pub async fn exists(&self) -> bool {
        self.has_dashboard().await
            && matches!(
                self.agent.gateway.has_profile(&self.profile).await,
                Ok(true)
            )
    }

    /// A route of the dashboard that takes `?profile=`.
    async fn ask(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<Value> {
        let query = [query, &profile_query(&self.profile)].concat();
        self.naming_a_missing_profile(self.ask_host(method, path, &query, body).await)
            .await
    }

    async fn naming_a_missing_profile(&self, answer: Result<Value>) -> Result<Value> {
        match answer {
            Err(Error::NotFound(_)) if !self.agent.gateway.has_profile(&self.profile).await? => {
                Err(Error::no_profile(&self.profile))
            }
            answer => answer,
        }
    }

    /// A route of the dashboard that knows no profiles.
    async fn ask_host(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<Value> {
        if self.profile == MISREAD_PROFILE {
            return Err(Error::invalid(
                "The agent takes the name “current” for its default profile. Use another.",
            ));
        }
        if self.agent.probed_dashboard().await.url.is_none() {
            return Err(Error::Unable(
                "This needs the agent's dashboard. Set HERMES_WEBUI_DASHBOARD_URL.".into(),
            ));
        }
        let answer = self.agent.gateway.call(method, path, query, body).await;
        answer.map_err(refusal)
    }

    /// A route of port 8642.
    async fn ask_api(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<Value> {
        if !self.is_default() {
            return Err(Error::Unable(
                "Only the agent's dashboard reaches other profiles. Set HERMES_WEBUI_DASHBOARD_URL.".into(),
            ));
        }
        let answer = self.agent.api.call(method, path, query, body).await;
        answer.map_err(refusal)
    }
}

/// A user's text as one part of a route's path. The agent would read an encoded slash as a real one.
fn segment(name: &str) -> Result<&str> {
    match ["", ".", ".."].contains(&name) || name.contains(['/', '\\']) {
        true => Err(Error::invalid("A name cannot be empty or hold a slash.")),
        false => Ok(name),
    }
}

/// What the agent turns down for a reason of its own is the caller's to correct.
fn refusal(error: AgentError) -> Error {
    match error {
        AgentError::NotFound => Error::NotFound("The agent has nothing of that name."),
        AgentError::Rejected {
            status: 409,
            message,
        } => Error::Conflict(format!("The agent says: {message}")),
        AgentError::Rejected {
            status: 400..500,
            message,
        } => Error::invalid(format!("The agent says: {message}")),
        other => other.into(),
    }
}
