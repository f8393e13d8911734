//! Who may do what to a repository, and when.

use std::path::PathBuf;
use std::time::Duration;

use tokio::time::timeout;

use crate::chat::Chat;
use crate::model::{Code, Result, SessionId, locked};
use crate::workspace::Root;
use crate::workspace::git::{Remote, Repo};

const LOOK_PATIENCE: Duration = Duration::from_secs(60);

/// Frees the repository when dropped.
struct Claim(Chat, PathBuf);

impl Chat {
    /// Why git writes are off, if they are, and how to turn them on.
    pub fn git_lack(&self) -> Option<&'static str> {
        (!self.0.work.config.git_writes).then_some(
            "Git writes are off, because they run the repository's hooks, which the agent can edit. \
             Set HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 and restart the server to turn them on.",
        )
    }

    /// `look` is given `None` outside a repository.
    pub async fn look_in<T: Send + 'static>(
        &self,
        root: &Root,
        look: impl FnOnce(&Root, Option<Repo>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (config, readers) = (self.0.work.config.clone(), self.0.work.git_readers.clone());
        let looking = async {
            let permit = readers.acquire_owned().await;
            root.run(move |root| {
                let _permit = permit;
                look(root, Repo::find(root, config)?)
            })
            .await
        };
        let slow = |_| {
            Code::Timeout.error(format!(
                "The repository was not read within {} s.",
                LOOK_PATIENCE.as_secs()
            ))
        };
        timeout(LOOK_PATIENCE, looking).await.map_err(slow)?
    }

    /// `None` outside a repository.
    pub async fn look_at_repo<T: Send + 'static>(
        &self,
        id: &SessionId,
        look: impl FnOnce(&Repo) -> Result<T> + Send + 'static,
    ) -> Result<Option<T>> {
        self.look_in(&self.root(id).await?, |_, repo| {
            repo.as_ref().map(look).transpose()
        })
        .await
    }

    /// Fails outside a repository.
    pub async fn read_repo<T: Send + 'static>(
        &self,
        root: &Root,
        look: impl FnOnce(&Repo) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.look_in(root, |_, repo| look(&repo.ok_or_else(Repo::missing)?))
            .await
    }

    /// Needs the opt-in, and a chat in which no turn runs.
    pub async fn change_repo<T: Send + 'static>(
        &self,
        id: &SessionId,
        change: impl FnOnce(&mut Repo) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let root = self.root(id).await?;
        if let Some(reason) = self.git_lack() {
            return Err(Code::DestructiveGitDisabled.error(reason));
        }
        self.require_idle(id).await?;
        self.alone_in_repo(root, change).await
    }

    /// A fetch changes neither files nor branches, so it is always allowed.
    pub async fn sync_repo(&self, id: &SessionId, action: Remote) -> Result<String> {
        match action {
            Remote::Fetch => {
                self.alone_in_repo(self.root(id).await?, move |repo| repo.sync(action))
                    .await
            }
            Remote::Pull | Remote::Push => {
                self.change_repo(id, move |repo| repo.sync(action)).await
            }
        }
    }

    pub(super) async fn require_idle(&self, id: &SessionId) -> Result<()> {
        match self.session(id).await?.active_turn {
            Some(_) => Err(Code::ActiveStream
                .error("The agent is working in this chat. Wait for its reply, or stop it first.")),
            None => Ok(()),
        }
    }

    pub(super) async fn alone_in_repo<T: Send + 'static>(
        &self,
        root: Root,
        work: impl FnOnce(&mut Repo) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let chat = self.clone();
        root.run(move |root| {
            let mut repo = Repo::open(root, chat.0.work.config.clone())?;
            if !locked(&chat.0.work.busy_repos).insert(repo.state_folder()) {
                return Err(Code::OperationInProgress.error(
                    "Another git command is still running here. Try again when it has ended.",
                ));
            }
            let _claim = Claim(chat, repo.state_folder());
            work(&mut repo)
        })
        .await
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        locked(&self.0.0.work.busy_repos).remove(&self.1);
    }
}
