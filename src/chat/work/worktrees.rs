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
        let (root, config) = (self.root_at(workspace).await?, self.0.work.config.clone());
        let (top, commit) = root
            .run(move |root| Repo::open(root, config)?.worktree_origin())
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
        let (chat, Ok(root)) = (self.clone(), self.root_at(workspace).await) else {
            return false;
        };
        let origin = root.run(move |root| {
            chat.repo_at(root)?
                .ok_or_else(Repo::missing)?
                .worktree_origin()
        });
        origin.await.is_ok()
    }

    pub async fn worktree_report(&self, id: &SessionId) -> Result<WorktreeReport> {
        let worktree = self.worktree_of(id).await?;
        let (config, wanted) = (self.0.work.config.clone(), worktree.clone());
        let state = match self.root_at(&worktree.repo_root).await {
            Ok(root) => {
                root.run(move |root| Repo::open(root, config)?.worktree_state(&wanted))
                    .await
            }
            Err(refusal) => Err(refusal),
        };
        let is_gone = !tokio::fs::try_exists(&worktree.path).await.unwrap_or(true);
        let mut has_running_turn = false;
        for turn in self.live_turns() {
            let chat = self.session(&turn.record.session_id).await;
            has_running_turn |= chat.is_ok_and(|chat| {
                chat.active_turn.is_some()
                    && (chat.id == *id || Path::new(&chat.workspace).starts_with(&worktree.path))
            });
        }
        Ok(WorktreeReport {
            state: if is_gone {
                state.unwrap_or_default()
            } else {
                state?
            },
            has_terminal: self.0.work.terminals.any_in(&worktree.path),
            has_running_turn,
            worktree,
        })
    }

    /// Returns its path, and what `force` overrode.
    pub async fn remove_worktree(
        &self,
        id: &SessionId,
        force: bool,
    ) -> Result<(String, Vec<String>)> {
        let WorktreeReport {
            worktree,
            state,
            has_running_turn,
            has_terminal,
        } = self.worktree_report(id).await?;
        if state.exists && has_running_turn {
            return Err(Error::invalid(
                "Worktree is locked by an active streaming session. Wait for the reply, or stop it.",
            ));
        }
        if state.exists && has_terminal {
            return Err(Error::invalid(
                "Worktree is locked by an active terminal session. Close the terminal first.",
            ));
        }
        let path = worktree.path.clone();
        let removal = async {
            self.alone_in_repo(
                self.root_at(&worktree.repo_root.clone()).await?,
                move |repo| repo.remove_worktree(&worktree, force),
            )
            .await
        };
        let warnings = match removal.await {
            Err(_) if !state.exists => state.losses(),
            removed => removed?,
        };
        self.announce();
        Ok((path, warnings))
    }

    async fn worktree_of(&self, id: &SessionId) -> Result<Worktree> {
        self.session(id)
            .await?
            .worktree
            .ok_or_else(|| Error::invalid("Session is not worktree-backed"))
    }
}
