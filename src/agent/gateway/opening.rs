//! Getting a live session that holds exactly a chat's history, with the chat's settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Gateway;
use super::events::string;
use super::session::{Lease, SOURCE, in_profile};
use crate::agent::{AgentError, Prompt, history};
use crate::model::{
    AgentCopy, DEFAULT_PROFILE, Effort, Message, SessionId, TransportKind, UnixTime, now,
};

const BUSY: i64 = 4009;
const NO_SUCH_FOLDER: i64 = 4017;
const TOO_MANY_SESSIONS: i64 = 4090;

pub struct OpenChat {
    pub(super) session: Lease,
    /// `None` if it was only looked up, and not checked against the chat.
    pub copy: Option<AgentCopy>,
    pub(super) sees_workspace: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Setup {
    workspace: String,
    sees_workspace: bool,
    model: Option<String>,
    provider: Option<String>,
    effort: Option<Effort>,
    /// The agent stores a seed only for a session that has a parent.
    is_seed_stored: bool,
    seeded_at: UnixTime,
}

impl Gateway {
    /// The chat's session as it is, if it has a live one.
    pub fn peek(&self, chat: &SessionId) -> Option<OpenChat> {
        self.live(chat).map(|session| OpenChat {
            session,
            copy: None,
            sees_workspace: true,
        })
    }

    pub async fn open(&self, prompt: &Prompt) -> Result<OpenChat, AgentError> {
        let opened = async {
            // The agent would run a profile that it does not have as the default one.
            if !self.has_profile(&prompt.profile).await? {
                return Err(AgentError::no_profile(&prompt.profile));
            }
            let (session, setup, last_row) = match self.reuse(prompt).await? {
                Some(reused) => reused,
                None => self.seed(prompt).await?,
            };
            let copy = AgentCopy {
                id: session.stored_id.clone(),
                transport: TransportKind::Gateway,
                setup: json!(setup),
                last_row,
            };
            Ok(OpenChat {
                session,
                copy: Some(copy),
                sees_workspace: setup.sees_workspace,
            })
        };
        opened.await.map_err(|error| match error {
            AgentError::Rpc {
                code: BUSY | TOO_MANY_SESSIONS,
                ..
            } => AgentError::Busy {
                retry_after: Duration::from_secs(1),
            },
            error => error,
        })
    }

    pub(in crate::agent) async fn has_profile(&self, name: &str) -> Result<bool, AgentError> {
        if name == DEFAULT_PROFILE {
            return Ok(true);
        }
        match self.get(&["api", "profiles", name, "soul"], &[]).await {
            Err(AgentError::NotFound | AgentError::Rejected { status: 400, .. }) => Ok(false),
            answer => answer.map(|_| true),
        }
    }

    async fn reuse(&self, prompt: &Prompt) -> Result<Option<(Lease, Setup, u64)>, AgentError> {
        let Some(copy) = prompt.copy_on(TransportKind::Gateway) else {
            return Ok(None);
        };
        let Some(mut setup) = Setup::deserialize(&copy.setup)
            .ok()
            .filter(|setup| setup.can_become(prompt))
        else {
            return Ok(None);
        };
        // A setting for a session that the agent has closed would go into its config file instead.
        let session = match self
            .live(&prompt.session_id)
            .filter(|live| live.stored_id == copy.id)
        {
            Some(live) if live.status().await?.is_some() => live,
            _ if !setup.is_all_stored(&prompt.history) => return Ok(None),
            _ => match self
                .resume(&prompt.session_id, &prompt.profile, &copy.id)
                .await
            {
                Err(AgentError::NotFound) => return Ok(None),
                resumed => {
                    setup.effort = None;
                    resumed?
                }
            },
        };
        setup.apply(&session, prompt).await?;
        Ok(Some((session, setup, copy.last_row)))
    }

    async fn seed(&self, prompt: &Prompt) -> Result<(Lease, Setup, u64), AgentError> {
        let seed = history::flatten_explained(&prompt.history);
        let parent = match prompt.ancestor.as_ref().filter(|_| !seed.is_empty()) {
            Some(id) if self.totals(&prompt.profile, id).await.is_ok() => Some(id),
            _ => None,
        };
        let mut params = json!({ "source": SOURCE, "cwd": prompt.workspace, "messages": seed });
        let optional = [
            ("parent_session_id", parent.map(String::as_str)),
            ("model", prompt.model.as_deref()),
            ("provider", prompt.provider.as_deref()),
            ("reasoning_effort", prompt.effort.map(Effort::as_str)),
        ];
        for (name, value) in optional {
            if let Some(value) = value {
                params[name] = json!(value);
            }
        }
        let socket = self.socket()?;
        let answer = socket
            .call("session.create", in_profile(params, &prompt.profile))
            .await?;
        let session = self
            .hold(
                &prompt.session_id,
                socket,
                &prompt.profile,
                string(&answer["stored_session_id"]),
                &answer,
            )
            .await?;
        let seed_rows = answer["message_count"]
            .as_u64()
            .map_or(seed.len(), |count| count as usize);
        session.state().unstored_seed = Some(parent.map_or(0, |_| seed_rows));
        let setup = Setup {
            workspace: prompt.workspace.clone(),
            // The agent takes a folder that it does not have without complaint.
            sees_workspace: answer["info"]["cwd"] == *prompt.workspace,
            model: prompt.model.clone(),
            provider: prompt.provider.clone(),
            effort: prompt.effort,
            is_seed_stored: seed.is_empty() || parent.is_some(),
            seeded_at: now(),
        };
        Ok((session, setup, 0))
    }
}

impl Setup {
    /// No call returns a session to the agent's defaults, and a name must not read as one of its flags.
    fn can_become(&self, prompt: &Prompt) -> bool {
        let is_plain = |name: &String| {
            name.starts_with(char::is_alphanumeric) && !name.contains(char::is_whitespace)
        };
        let can_switch =
            prompt.model.is_some() && prompt.model.iter().chain(&prompt.provider).all(is_plain);
        (self.has_model_of(prompt) || can_switch)
            && (prompt.effort.is_some() || self.effort.is_none())
    }

    fn has_model_of(&self, prompt: &Prompt) -> bool {
        self.model == prompt.model && self.provider == prompt.provider
    }

    /// Steering lives only in the agent's memory.
    fn is_all_stored(&self, history: &[Message]) -> bool {
        let mut since_seed = history.iter().filter(|message| message.at > self.seeded_at);
        self.is_seed_stored && since_seed.all(|message| message.detail.steering().next().is_none())
    }

    async fn apply(&mut self, session: &Lease, prompt: &Prompt) -> Result<(), AgentError> {
        if self.workspace != prompt.workspace || !self.sees_workspace {
            self.sees_workspace = match session
                .call("session.cwd.set", json!({ "cwd": prompt.workspace }))
                .await
            {
                Err(AgentError::Rpc {
                    code: NO_SUCH_FOLDER,
                    ..
                }) => false,
                result => result.map(|_| true)?,
            };
            self.workspace.clone_from(&prompt.workspace);
        }
        if let Some(model) = prompt.model.as_ref().filter(|_| !self.has_model_of(prompt)) {
            let provider = prompt
                .provider
                .as_ref()
                .map(|slug| format!(" --provider {slug}"));
            let value = format!("{model}{} --session", provider.unwrap_or_default());
            let switch = json!({ "key": "model", "value": value, "confirm_expensive_model": true });
            session.call("config.set", switch).await?;
            (self.model, self.provider) = (prompt.model.clone(), prompt.provider.clone());
        }
        if let Some(effort) = prompt.effort.filter(|effort| self.effort != Some(*effort)) {
            session
                .call("config.set", json!({ "key": "reasoning", "value": effort }))
                .await?;
            self.effort = Some(effort);
        }
        Ok(())
    }
}
