//! From a path or a chat to a folder that may be worked in.

use std::path::Path;
use std::time::Duration;

use tokio::time::timeout;

use super::on_disk;
use crate::agent::State;
use crate::chat::Chat;
use crate::model::{AgentPlace, Error, Result, Session, SessionId, locked};
use crate::store::SessionChanges;
use crate::workspace::{FolderTrouble, Known, Root, Workspace};

const AGENT_PATIENCE: Duration = Duration::from_secs(3);

impl Chat {
    /// The strict check. A worktree of ours is trusted as long as its repository is.
    pub(in crate::chat) async fn trusted(&self, path: &str) -> Result<Workspace> {
        let (trust, known, path) = (
            self.0.work.trust.clone(),
            self.known().await?,
            path.to_owned(),
        );
        let worktree = self.0.store.worktree_at(&path).await?;
        on_disk(move || {
            trust
                .for_using(&path, &known)
                .or_else(|refusal| match worktree {
                    Some(worktree) => trust.for_using(&worktree.repo_root, &known)?.inner(&path),
                    None => Err(refusal),
                })
        })
        .await
    }

    /// The last workspace used, while it is still there and trusted.
    pub async fn workspace_for_new_chat(&self) -> Result<String> {
        let last = self.0.store.last_workspace().await?.unwrap_or_default();
        let checked = self.trusted(&last).await;
        Ok(checked
            .as_ref()
            .unwrap_or(self.0.work.trust.default_workspace())
            .as_str()
            .to_owned())
    }

    /// The handle through which a chat's files are reached.
    pub async fn root(&self, id: &SessionId) -> Result<Root> {
        self.root_at(&self.session(id).await?.workspace).await
    }

    /// The same, after moving a chat whose folder is gone. Also says whether it did.
    pub async fn recovered_root(&self, id: &SessionId) -> Result<(Root, bool)> {
        let session = self.session(id).await?;
        let Some(workspace) = self.stand_in_for(&session).await? else {
            return Ok((self.root_at(&session.workspace).await?, false));
        };
        let changes = SessionChanges {
            workspace: Some(workspace.clone()),
            ..SessionChanges::default()
        };
        self.0.store.update_session(id, changes).await?;
        self.announce();
        Ok((self.root_at(&workspace).await?, true))
    }

    /// Checks the workspace that a chat already has. Gives another if its folder is gone.
    pub(in crate::chat) async fn workspace_for_turn(
        &self,
        id: &SessionId,
    ) -> Result<Option<String>> {
        let session = self.session(id).await?;
        let Err(Error::Invalid(reason)) = self.trusted(&session.workspace).await else {
            return Ok(None);
        };
        match self.stand_in_for(&session).await? {
            None if !self.0.store.was_checked_once(id).await? => Err(Error::Invalid(format!(
                "{reason}. Add it to your spaces, or choose another workspace."
            ))),
            stand_in => Ok(stand_in),
        }
    }

    /// Where a chat goes on if its folder is gone: a worktree's repository, or else the last workspace.
    pub async fn stand_in_for(&self, session: &Session) -> Result<Option<String>> {
        if !self
            .trouble_with(&session.workspace)
            .await?
            .is_some_and(|trouble| trouble.is_missing)
        {
            return Ok(None);
        }
        if let Some(worktree) = self.0.store.worktree_at(&session.workspace).await?
            && self.trusted(&worktree.repo_root).await.is_ok()
        {
            return Ok(Some(worktree.repo_root));
        }
        Ok(Some(self.workspace_for_new_chat().await?).filter(|other| *other != session.workspace))
    }

    /// `None` too for a folder on the agent's own machine, which cannot be looked at.
    pub async fn trouble_with(&self, workspace: &str) -> Result<Option<FolderTrouble>> {
        let (known, path) = (
            Known {
                saved: Vec::new(),
                agent: self.agent_place(),
            },
            workspace.to_owned(),
        );
        on_disk(move || {
            Ok(FolderTrouble::of(&path).filter(|_| !known.is_on_agents_machine(Path::new(&path))))
        })
        .await
    }

    /// As the dashboard last gave it, even before a restart.
    pub fn agent_place(&self) -> AgentPlace {
        locked(&self.0.work.agent_place).clone()
    }

    pub async fn learn_agent_place(&self) {
        if self.0.agent.survey().dashboard.state == State::Ready
            && let Ok(Ok(place)) = timeout(AGENT_PATIENCE, self.0.agent.gateway().place()).await
            && std::mem::replace(&mut *locked(&self.0.work.agent_place), place.clone()) != place
            && let Err(error) = self.0.store.set_agent_place(place).await
        {
            tracing::warn!("cannot store where the agent works: {error:#}");
        }
    }

    pub(super) async fn root_at(&self, path: &str) -> Result<Root> {
        let (workspace, privacy) = (self.trusted(path).await?, self.0.work.privacy.clone());
        on_disk(move || Root::open(workspace, privacy)).await
    }

    pub(super) async fn known(&self) -> Result<Known> {
        Ok(Known {
            saved: self.0.store.spaces().await?,
            agent: self.agent_place(),
        })
    }
}
