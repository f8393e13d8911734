//! Reading, creating and changing a chat.

use super::Chat;
use crate::model::{Error, ProjectId, Result, Session, SessionId, Title};
use crate::store::{PastTurn, SessionChanges, Transcript, Window};

const MAX_MODEL_LENGTH: usize = 256;

/// What a request may set on a chat. Absent or blank leaves it as it is.
#[derive(Debug, Default)]
pub struct SessionSettings {
    pub workspace: Option<String>,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    /// These count only for a new chat.
    pub project_id: Option<ProjectId>,
    pub toolsets: Option<Vec<String>>,
    pub profile: Option<String>,
}

impl Chat {
    pub async fn sessions_needing_the_user(&self) -> Result<Vec<Session>> {
        self.0.store.sessions_needing_the_user().await
    }

    pub async fn session_count(&self) -> Result<u32> {
        self.0.store.session_count().await
    }

    pub async fn session(&self, id: &SessionId) -> Result<Session> {
        Ok(self
            .transcript(id, Window::From { first: 0, limit: 0 })
            .await?
            .session)
    }

    pub async fn recent_turns(&self) -> Result<Vec<PastTurn>> {
        self.0.store.recent_turns().await
    }

    pub async fn transcript(&self, id: &SessionId, window: Window) -> Result<Transcript> {
        self.0.store.transcript(id, window).await
    }

    /// Without a word on `worktree`, the agent's own setting decides. Creating a chat that exists changes nothing.
    pub async fn create(
        &self,
        id: SessionId,
        settings: SessionSettings,
        worktree: Option<bool>,
    ) -> Result<Session> {
        let changes = self.checked(settings).await?;
        let mut workspace = match &changes.workspace {
            Some(workspace) => workspace.clone(),
            None => self.workspace_for_new_chat().await?,
        };
        let chat = self.clone();
        self.uninterrupted(async move {
            let is_usual = async || {
                chat.agent_place().prefers_worktrees && chat.can_have_worktree(&workspace).await
            };
            let in_worktree = worktree == Some(true) || (worktree.is_none() && is_usual().await);
            if in_worktree && chat.session(&id).await.is_err() {
                workspace = chat.add_worktree(&workspace).await?;
            }
            let session = chat.0.store.create_session(id, workspace, changes).await?;
            if in_worktree {
                chat.announce_list("session_new", Some(&session.id));
            }
            Ok(session)
        })
        .await
    }

    pub async fn update(&self, id: &SessionId, settings: SessionSettings) -> Result<Session> {
        let changes = self.checked(settings).await?;
        let session = self.0.store.update_session(id, changes).await?;
        self.announce_list("session_update", Some(id));
        Ok(session)
    }

    pub async fn rename(&self, id: &SessionId, title: &str) -> Result<Session> {
        let session = self.0.store.rename_session(id, Title::new(title)).await?;
        self.announce_list("session_rename", Some(id));
        Ok(session)
    }

    pub(super) async fn checked(&self, settings: SessionSettings) -> Result<SessionChanges> {
        let workspace = match settings.workspace.filter(|path| !path.trim().is_empty()) {
            Some(path) => Some(self.trusted(&path).await?.as_str().to_owned()),
            None => None,
        };
        let (model, model_provider) = (given(settings.model), given(settings.model_provider));
        if model
            .iter()
            .chain(&model_provider)
            .any(|name| name.len() > MAX_MODEL_LENGTH)
        {
            let reason = format!("A model or provider name has at most {MAX_MODEL_LENGTH} bytes");
            return Err(Error::Invalid(reason));
        }
        Ok(SessionChanges {
            workspace,
            // A provider belongs to its model, so a new model does not inherit the last one's.
            model_provider: (model.is_some() || model_provider.is_some()).then_some(model_provider),
            model: model.map(Some),
            effort: None,
            project_id: settings.project_id,
            toolsets: settings.toolsets,
            profile: settings.profile,
        })
    }
}

fn given(value: Option<String>) -> Option<String> {
    value
        .map(|text| text.trim().to_owned())
        .filter(|text| !text.is_empty())
}
