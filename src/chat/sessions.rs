use std::time::Duration;

use tokio::time::timeout;

use super::Chat;
use crate::model::{Error, Result, Session, SessionId, Title, locked};
use crate::store::{PastTurn, SessionChanges, Transcript, Window};

const MAX_MODEL_LENGTH: usize = 256;
/// Longer than a submit and a stop together may take.
const STOP_BEFORE_DELETE: Duration = Duration::from_secs(100);
const AGENT_DELETE_TIMEOUT: Duration = Duration::from_secs(15);

/// What a request may set on a chat. Absent or blank leaves it as it is.
#[derive(Debug, Default)]
pub struct SessionSettings {
    pub workspace: Option<String>,
    pub model: Option<String>,
    pub model_provider: Option<String>,
}

impl Chat {
    pub async fn sessions(&self, limit: Option<u32>) -> Result<Vec<Session>> {
        self.0.store.sessions(limit).await
    }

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
                chat.announce();
            }
            Ok(session)
        })
        .await
    }

    pub async fn update(&self, id: &SessionId, settings: SessionSettings) -> Result<Session> {
        let changes = self.checked(settings).await?;
        let session = self.0.store.update_session(id, changes).await?;
        self.announce();
        Ok(session)
    }

    pub async fn rename(&self, id: &SessionId, title: &str) -> Result<Session> {
        let session = self.0.store.rename_session(id, Title::new(title)).await?;
        self.announce();
        Ok(session)
    }

    /// Stops a running turn first. Returns whether the agent's own copies are gone too.
    pub async fn delete(&self, id: SessionId) -> Result<bool> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let mut is_clean = true;
            for side in chat.sides(&id).await? {
                is_clean &= chat.delete_alone(&side.id).await?;
            }
            Ok(chat.delete_alone(&id).await? && is_clean)
        })
        .await
    }

    async fn delete_alone(&self, id: &SessionId) -> Result<bool> {
        // Dropping a turn would leave the agent at work on it, so it gets the time to end.
        let stop_turns = async {
            while let Some(turn) = self.live_turn_in(id)
                && self.stop(&turn.record.id).await.is_ok()
            {}
        };
        let _ = timeout(STOP_BEFORE_DELETE, stop_turns).await;
        // An id that we do not know may be one of the agent's own sessions, which is not ours to delete.
        let session = match self.session(id).await {
            Err(Error::NotFound(_)) => return Ok(true),
            session => session?,
        };
        let copies = self.0.store.copy_ids(id).await?;
        self.0.store.delete_session(id).await?;
        let abandoned = self.live_turn_in(id).inspect(|turn| turn.abandon());
        locked(&self.0.skipping_approvals).remove(id);
        self.announce();
        self.0.attachments.remove_all(id, &session.workspace).await;
        self.leave_workspace(id).await;
        let delete_copies = async {
            self.release_on_agent(id).await;
            let mut is_clean = abandoned.is_none();
            for copy in copies {
                is_clean &= self.0.agent.delete_copy(&copy).await.is_ok();
            }
            is_clean
        };
        Ok(timeout(AGENT_DELETE_TIMEOUT, delete_copies)
            .await
            .unwrap_or(false))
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
        })
    }
}

fn given(value: Option<String>) -> Option<String> {
    value
        .map(|text| text.trim().to_owned())
        .filter(|text| !text.is_empty())
}
