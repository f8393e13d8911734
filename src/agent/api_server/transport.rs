//! Starting a turn on any of port 8642's transports.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::run::{ApiRun, Context};
use super::{ApiServer, completions, health, input, runs, sessions};
use crate::agent::conclusion::Baseline;
use crate::agent::{Abilities, Ability, AgentError, Bookmark, Prepared, Prompt, Run, Transport};
use crate::model::{AgentCopy, DEFAULT_PROFILE, TransportKind, random_hex};

pub struct ApiTransport {
    server: Arc<ApiServer>,
    kind: TransportKind,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Position {
    #[serde(flatten)]
    pub baseline: Baseline,
    /// How many messages of the history came before the agent's session, and so go in the instructions.
    pub unstored: usize,
    pub model: Option<String>,
    /// The agent acknowledged the prompt.
    pub is_confirmed: bool,
    /// Only the runs transport has one, and only once confirmed.
    pub run_id: Option<String>,
}

impl ApiTransport {
    pub fn new(server: Arc<ApiServer>, kind: TransportKind) -> Self {
        Self { server, kind }
    }

    /// Runs are sent their history. The other two load it from the agent's store, where nothing can
    /// be edited or put, so a chat that differs from every copy gets a new one.
    async fn copy(&self, prompt: &Prompt) -> Result<AgentCopy, AgentError> {
        let new = |id, unstored: usize, last_row| AgentCopy {
            id,
            transport: self.kind,
            setup: json!({ "unstored": unstored }),
            last_row,
        };
        let chat = prompt.session_id.as_str();
        if self.kind == TransportKind::Runs {
            let id = if prompt.is_mirror {
                format!("{chat}-web")
            } else {
                chat.to_owned()
            };
            let last_row = self.server.rows(&id).await?.last_id();
            return Ok(new(id, 0, last_row));
        }
        // It may have been changed or deleted on the agent's side, or be out of a proxy's reach.
        if let Some(copy) = prompt.copy_on(self.kind).filter(|copy| copy.last_row > 0)
            && self.server.rows(&copy.id).await?.last_id() == copy.last_row
        {
            return Ok(copy.clone());
        }
        let id = format!("{chat}-{}", random_hex(4));
        if self.kind == TransportKind::Sessions {
            sessions::create(&self.server.client, &id).await?;
        }
        Ok(new(id, prompt.history.len(), 0))
    }

    /// The model that will answer, if that is known. The agent's store names only a session's first.
    async fn model(
        &self,
        prompt: &Prompt,
        first: Option<String>,
        warnings: &mut Vec<String>,
    ) -> Option<String> {
        let features = self.server.last_probe().features;
        if self.kind == TransportKind::Runs && features.model_options && prompt.model.is_some() {
            return prompt.model.clone();
        }
        let aliases = match self.kind != TransportKind::Sessions
            && (features.has_aliases || prompt.model.is_some())
        {
            true => health::aliases(&self.server.client)
                .await
                .unwrap_or_default(),
            false => Vec::new(),
        };
        if let Some(model) = &prompt.model {
            if let Some(alias) = aliases.iter().find(|alias| alias.id == *model) {
                return Some(alias.root.clone());
            }
            warnings.push(format!(
                "The {} transport cannot choose {model}, so the agent used its default model.",
                self.kind
            ));
        }
        first.filter(|first| aliases.iter().all(|alias| alias.root != *first))
    }

    fn effort_warnings(&self, prompt: &Prompt) -> Vec<String> {
        let abilities = Abilities {
            kind: self.kind,
            features: self.server.last_probe().features,
        };
        let mut warnings = Vec::new();
        if prompt.effort.is_some() && !abilities.has(Ability::Effort) {
            warnings.push(format!(
                "The {} transport cannot set the reasoning effort, so the agent used its own.",
                self.kind
            ));
        }
        warnings
    }

    fn context(&self, prompt: &Prompt, bookmark: &Bookmark) -> Result<Context, AgentError> {
        Ok(Context {
            server: self.server.clone(),
            kind: self.kind,
            prompt: prompt.text.clone(),
            position: bookmark.read()?,
        })
    }
}

impl Transport for ApiTransport {
    fn prepare<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Result<Prepared, AgentError>> {
        async move {
            // Port 8642 answers for any profile's name with its own.
            if prompt.profile != DEFAULT_PROFILE {
                return Err(AgentError::profile_out_of_reach(&prompt.profile));
            }
            input::check_length(self.kind, prompt)?;
            let copy = self.copy(prompt).await?;
            let (totals, mut warnings) = (
                self.server.totals(&copy.id).await?,
                self.effort_warnings(prompt),
            );
            // Until its first turn, a session's model is only a label.
            let first = totals.model.clone().filter(|_| copy.last_row > 0);
            let position = Position {
                model: self.model(prompt, first, &mut warnings).await,
                baseline: Baseline {
                    copy_id: copy.id.clone(),
                    after_row: copy.last_row,
                    totals,
                },
                unstored: usize::deserialize(&copy.setup["unstored"])
                    .unwrap_or(0)
                    .min(prompt.history.len()),
                is_confirmed: false,
                run_id: None,
            };
            Ok(Prepared {
                bookmark: Bookmark::new(self.kind, &position),
                copy,
                warnings,
            })
        }
        .boxed()
    }

    fn submit<'a>(
        &'a self,
        prompt: &'a Prompt,
        bookmark: &'a Bookmark,
    ) -> BoxFuture<'a, Result<Box<dyn Run>, AgentError>> {
        async move {
            let mut context = self.context(prompt, bookmark)?;
            let (server, position) = (&*self.server, &mut context.position);
            let frames = match self.kind {
                TransportKind::Sessions => {
                    sessions::start(&server.client, prompt, position).await?
                }
                TransportKind::Completions => {
                    completions::start(&server.client, prompt, position).await?
                }
                _ => runs::start(server, prompt, position).await?,
            };
            position.is_confirmed = true;
            Ok(Box::new(ApiRun::live(context, frames)) as Box<dyn Run>)
        }
        .boxed()
    }

    fn rejoin(&self, prompt: &Prompt, bookmark: &Bookmark) -> Result<Box<dyn Run>, AgentError> {
        Ok(Box::new(ApiRun::polling(self.context(prompt, bookmark)?)))
    }
}
