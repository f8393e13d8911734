//! Finding chats and filing them.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Chat;
use super::deletion::only;
use crate::model::{Color, Draft, Filter, Project, ProjectId, Result, Session, SessionId, now};
use crate::store::{Annex, Filing, Results, Search, Shelves};

/// An import that runs beside the server announces nothing.
const INDEX_INTERVAL: Duration = Duration::from_secs(5);
/// Lets a burst of changes be indexed together.
const INDEX_PAUSE: Duration = Duration::from_millis(200);

/// The last change to the list of chats.
#[derive(Debug, Clone, Default)]
pub struct ListChange {
    pub version: u64,
    pub reason: &'static str,
    pub chat: Option<SessionId>,
}

impl Chat {
    pub async fn sessions(&self, filter: Filter, limit: Option<u32>) -> Result<Vec<Session>> {
        self.0.store.sessions(filter, limit).await
    }

    pub async fn shelves(&self, profile: String) -> Result<Shelves> {
        self.0.store.shelves(profile).await
    }

    pub async fn search(&self, search: Search) -> Result<Results> {
        self.0.store.search(search).await
    }

    pub async fn annex(&self, id: &SessionId) -> Result<Annex> {
        self.0.store.annex(id).await
    }

    pub async fn profile_of(&self, id: SessionId) -> Result<Option<String>> {
        self.0.store.profile_of(id).await
    }

    pub async fn has_profile(&self, name: String) -> Result<bool> {
        self.0.store.has_profile(name).await
    }

    pub async fn duplicate(&self, id: &SessionId, profile: String) -> Result<Session> {
        let (chat, id) = (self.clone(), id.clone());
        self.uninterrupted(async move {
            let copy = chat.0.store.duplicate(&id, profile).await?;
            chat.0.attachments.copy_all(&id, &copy.id).await?;
            chat.announce_list("session_duplicate", Some(&copy.id));
            Ok(copy)
        })
        .await
    }

    pub fn list_changes(&self) -> watch::Receiver<ListChange> {
        self.0.list_changes.subscribe()
    }

    pub fn pinning(&self, is_pinned: bool) -> Filing {
        match is_pinned {
            true => Filing::Pin(self.preferences().pin_limit()),
            false => Filing::Unpin,
        }
    }

    /// Changes all of the chats, or none.
    pub async fn file(&self, ids: Vec<SessionId>, filing: Filing) -> Result<()> {
        let reason = match filing {
            Filing::Pin(_) | Filing::Unpin => "session_pin",
            Filing::Archived(_) => "session_archive",
            Filing::Project(_) => "session_move",
            Filing::Unread(_) => "session_unread",
        };
        self.0.store.file(ids.clone(), filing).await?;
        self.announce_list(reason, only(&ids));
        Ok(())
    }

    pub async fn change_draft(
        &self,
        id: &SessionId,
        change: impl FnOnce(&mut Draft) + Send + 'static,
    ) -> Result<Draft> {
        self.0.store.change_draft(id, change).await
    }

    pub async fn projects(&self) -> Result<Vec<Project>> {
        self.0.store.projects().await
    }

    pub async fn add_project(
        &self,
        name: &str,
        color: Option<Color>,
        profile: String,
    ) -> Result<Project> {
        let project = Project {
            id: ProjectId::random(),
            name: Project::checked_name(name)?,
            color,
            profile,
            created_at: now(),
        };
        let project = self.0.store.add_project(project).await?;
        self.announce_list("project_create", None);
        Ok(project)
    }

    /// Without a word on `color`, it stays.
    pub async fn change_project(
        &self,
        id: ProjectId,
        name: &str,
        color: Option<Option<Color>>,
    ) -> Result<Project> {
        let project = self
            .0
            .store
            .change_project(id, Project::checked_name(name)?, color)
            .await?;
        self.announce_list("project_rename", None);
        Ok(project)
    }

    pub async fn delete_project(&self, id: ProjectId) -> Result<()> {
        self.0.store.delete_project(id).await?;
        self.announce_list("project_delete", None);
        Ok(())
    }

    pub(super) fn announce_list(&self, reason: &'static str, chat: Option<&SessionId>) {
        self.0.list_changes.send_modify(|last| {
            *last = ListChange {
                version: last.version + 1,
                reason,
                chat: chat.cloned(),
            }
        });
        self.announce();
    }

    pub(super) async fn keep_indexing(&self) {
        let mut changes = self.changes();
        loop {
            match self.0.store.index_some().await {
                Ok(true) => continue,
                Ok(false) => drop(timeout(INDEX_INTERVAL, changes.changed()).await),
                Err(error) => {
                    tracing::error!("cannot update the search index: {error:#}");
                    sleep(INDEX_INTERVAL * 12).await;
                }
            }
            sleep(INDEX_PAUSE).await;
        }
    }
}
