//! What a turn changed on disk. A failure here never fails the turn.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::on_disk;
use crate::chat::Chat;
use crate::model::{FileChanges, Result, SessionId, TurnId};
use crate::store::TurnRecord;
use crate::workspace::git::Repo;
use crate::workspace::{Direction, RelPath, Root, Snapshots, TurnChanges};

const INDEX_PATIENCE: Duration = Duration::from_secs(1);

impl Chat {
    pub fn snapshots(&self) -> Arc<Snapshots> {
        self.0.work.snapshots.clone()
    }

    pub(in crate::chat) async fn note_files_before(&self, turn: &TurnRecord) {
        let (snapshots, id) = (self.snapshots(), turn.id.clone());
        let Ok(root) = self.root(&turn.session_id).await else {
            return;
        };
        let tracked = timeout(INDEX_PATIENCE, self.read_repo(&root, Repo::tracked_paths)).await;
        let tracked = tracked.ok().and_then(Result::ok).unwrap_or_default();
        if let Err(error) = root
            .run(move |root| snapshots.begin(root, &id, &tracked))
            .await
        {
            tracing::warn!("cannot note the workspace's files: {error:#}");
        }
    }

    pub(in crate::chat) async fn note_files_after(&self, turn: &TurnRecord) -> Option<FileChanges> {
        let (snapshots, chat, id) = (self.snapshots(), turn.session_id.clone(), turn.id.clone());
        let workspace = on_disk({
            let (snapshots, id) = (snapshots.clone(), id.clone());
            move || Ok(snapshots.workspace_of(&id))
        });
        let root = self.root_at(&workspace.await.ok()??).await.ok()?;
        let changes = root.run(move |root| snapshots.end(root, &chat, &id)).await;
        changes.unwrap_or_else(|error| {
            tracing::warn!("cannot note what the turn changed: {error:#}");
            Some(FileChanges::Untracked(
                "they could not be stored, and the server's log says why".to_owned(),
            ))
        })
    }

    /// Runs the user's own `change`, which names the paths that it touched, so that no running turn is blamed for it.
    pub async fn change_files<T: Send + 'static>(
        &self,
        id: &SessionId,
        change: impl FnOnce(&Root) -> Result<(T, Vec<RelPath>)> + Send + 'static,
    ) -> Result<T> {
        let (snapshots, running) = (self.snapshots(), self.live_turns());
        let root = self.root(id).await?;
        root.run(move |root| {
            let (outcome, paths) = change(root)?;
            let paths: Vec<_> = paths
                .iter()
                .filter_map(|path| root.resolve(path).ok())
                .collect();
            for turn in running {
                if let Err(error) = snapshots.exempt(root, &turn.record.id, &paths) {
                    tracing::warn!("the user's change may count as the turn's: {error:#}");
                }
            }
            Ok(outcome)
        })
        .await
    }

    /// Once the turn's ending is stored.
    pub(in crate::chat) fn release_snapshot(&self, turn: &TurnId) {
        let (snapshots, turn) = (self.snapshots(), turn.clone());
        tokio::task::spawn_blocking(move || {
            snapshots.release(&turn);
            snapshots.prune_if_grown();
        });
    }

    /// The turn may be one of the chat that this one was branched from.
    pub async fn turn_changes(&self, turn: TurnId) -> Result<(Root, TurnChanges)> {
        let (snapshots, chat) = (
            self.snapshots(),
            self.0.store.turn(&turn).await?.map(|turn| turn.session_id),
        );
        let changes = on_disk(move || snapshots.changes(chat.as_ref(), &turn)).await?;
        Ok((self.root_at(&changes.workspace).await?, changes))
    }

    /// Returns the files that it changed.
    pub async fn restore_files(
        &self,
        id: &SessionId,
        turn: TurnId,
        paths: Option<Vec<RelPath>>,
        direction: Direction,
    ) -> Result<Vec<RelPath>> {
        self.require_idle(id).await?;
        if let Some(record) = self.0.store.turn(&turn).await? {
            self.require_idle(&record.session_id).await?;
        }
        let ((root, changes), snapshots) = (self.turn_changes(turn).await?, self.snapshots());
        root.run(move |root| snapshots.restore(root, &changes, paths.as_deref(), direction))
            .await
    }

    /// Ends what a deleted chat had going in its workspace. Its files and its worktree stay.
    pub(in crate::chat) async fn leave_workspace(&self, id: &SessionId) {
        let (snapshots, chat) = (self.snapshots(), id.clone());
        self.close_terminal(id).await;
        let _ = tokio::task::spawn_blocking(move || snapshots.forget(&chat)).await;
    }
}
