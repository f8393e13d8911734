//! Making a chat's worktree, and removing it without losing work.

use std::path::Path;

use crate::chat::Chat;
use crate::model::{Error, Result, SessionId, Worktree};
use crate::workspace::git::{Repo, WorktreeState};

pub struct WorktreeReport {
    pub worktree: Worktree,
    pub state: WorktreeState,
    /// Of any chat that works there.
    pub has_running_turn: bool,
    pub has_terminal: bool,
}

impl Chat {
    /// Starts from the commit that is checked out in `workspace`. Returns the new folder.
    pub(in crate::chat) async fn add_worktree(&self, workspace: &str) -> Result<String> {
        let (top, commit) = self
            .read_repo(&self.root_at(workspace).await?, Repo::worktree_origin)
            .await?;
        // A worktree holds the whole repository, so all of that must be trusted.
        let (root, config) = (self.root_at(&top).await?, self.0.work.config.clone());
        let worktree = root
            .run(move |root| Repo::open(root, config)?.add_worktree(&commit))
            .await?;
        self.0.store.add_worktree(worktree.clone()).await?;
        Ok(worktree.path)
    }

    pub async fn can_have_worktree(&self, workspace: &str) -> bool {
        let origin = async {
            self.read_repo(&self.root_at(workspace).await?, Repo::worktree_origin)
                .await
        };
        origin.await.is_ok()
    }

    pub async fn worktree_report(&self, id: &SessionId) -> Result<WorktreeReport> {
        let worktree = self.worktree_of(id).await?;
        let wanted = worktree.clone();
        let state = async {
            self.read_repo(&self.root_at(&worktree.repo_root).await?, move |repo| {
                repo.worktree_state(&wanted)
            })
            .await
        };
        Ok(WorktreeReport {
            state: match state.await {
                Err(_) if is_gone(&worktree).await => WorktreeState::default(),
                state => state?,
            },
            has_terminal: self.0.work.terminals.any_in(&worktree.path),
            has_running_turn: self.has_turn_in(&worktree.path).await,
            worktree,
        })
    }

    /// Returns its path, and what `force` overrode.
    pub async fn remove_worktree(
        &self,
        id: &SessionId,
        force: bool,
    ) -> Result<(String, Vec<String>)> {
        let worktree = self.worktree_of(id).await?;
        let (path, root) = (
            worktree.path.clone(),
            self.root_at(&worktree.repo_root).await,
        );
        if is_gone(&worktree).await {
            // The repository may be gone too.
            let _ = async {
                self.alone_in_repo(root?, move |repo| repo.forget_worktree(&worktree))
                    .await
            }
            .await;
            return Ok((
                path,
                vec!["The worktree's folder was already gone.".to_owned()],
            ));
        }
        if self.require_idle(id).await.is_err() || self.has_turn_in(&path).await {
            return Err(Error::invalid(
                "Worktree is locked by an active streaming session. Wait for the reply, or stop it.",
            ));
        }
        if self.0.work.terminals.any_in(&path) {
            return Err(Error::invalid(
                "Worktree is locked by an active terminal session. Close the terminal first.",
            ));
        }
        let warnings = self
            .alone_in_repo(root?, move |repo| repo.remove_worktree(&worktree, force))
            .await?;
        self.announce();
        Ok((path, warnings))
    }

    async fn has_turn_in(&self, folder: &str) -> bool {
        for turn in self.live_turns() {
            let chat = self.session(&turn.record.session_id).await;
            if chat.is_ok_and(|chat| {
                chat.active_turn.is_some() && Path::new(&chat.workspace).starts_with(folder)
            }) {
                return true;
            }
        }
        false
    }

    async fn worktree_of(&self, id: &SessionId) -> Result<Worktree> {
        self.session(id)
            .await?
            .worktree
            .ok_or_else(|| Error::invalid("Session is not worktree-backed"))
    }
}

async fn is_gone(worktree: &Worktree) -> bool {
    matches!(tokio::fs::try_exists(&worktree.path).await, Ok(false))
}
