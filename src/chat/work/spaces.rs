//! The list of saved workspaces. Changing it never touches a file, except to create a folder on request.

use super::on_disk;
use crate::chat::Chat;
use crate::model::{Error, Result, Space, folder_name, text};
use crate::workspace::FolderTrouble;

const MAX_SPACES: usize = 200;
const MAX_NAME_LENGTH: usize = 80;

pub struct SpaceState {
    pub space: Space,
    pub trouble: Option<FolderTrouble>,
}

impl Chat {
    pub async fn spaces(&self) -> Result<Vec<SpaceState>> {
        let (mut spaces, mut states) = (self.0.store.spaces().await?, Vec::new());
        fill_if_empty(&mut spaces, self.home_space());
        for space in spaces {
            states.push(SpaceState {
                trouble: self.trouble_with(&space.path).await?,
                space,
            });
        }
        Ok(states)
    }

    /// Its name in the list, or else its folder's. A worktree goes by its repository.
    pub async fn workspace_name(&self, path: &str) -> Result<String> {
        let path = self
            .0
            .store
            .worktree_at(path)
            .await?
            .map_or(path.to_owned(), |worktree| worktree.repo_root);
        let mut spaces = self.0.store.spaces().await?;
        fill_if_empty(&mut spaces, self.home_space());
        Ok(spaces
            .into_iter()
            .find(|space| space.path == path)
            .map_or_else(|| folder_name(&path).to_owned(), |space| space.name))
    }

    /// The permissive check. Returns the folder's real path.
    pub async fn folder_to_add(&self, path: String, create: bool) -> Result<String> {
        self.learn_agent_place().await;
        let (trust, known) = (self.0.work.trust.clone(), self.known().await?);
        Ok(on_disk(move || trust.for_adding(&path, create, &known))
            .await?
            .into_path())
    }

    /// Returns the folder's real path, and whether it is new to the list.
    pub async fn add_space(
        &self,
        path: String,
        name: &str,
        create: bool,
    ) -> Result<(String, bool)> {
        let path = self.folder_to_add(path, create).await?;
        let space = Space {
            name: space_name(name).unwrap_or_else(|| folder_name(&path).to_owned()),
            path: path.clone(),
        };
        let added = self.change_spaces(move |spaces| {
            match spaces.iter().any(|saved| saved.path == space.path) {
                true => Ok(false),
                false if spaces.len() >= MAX_SPACES => Err(Error::Invalid(format!(
                    "At most {MAX_SPACES} workspaces can be saved. Remove one first."
                ))),
                false => {
                    spaces.push(space);
                    Ok(true)
                }
            }
        });
        Ok((path, added.await?))
    }

    pub async fn remove_space(&self, path: String) -> Result<()> {
        self.change_spaces(move |spaces| {
            spaces.retain(|space| space.path != path);
            Ok(())
        })
        .await
    }

    pub async fn rename_space(&self, path: String, name: &str) -> Result<()> {
        let name = space_name(name).ok_or_else(|| Error::invalid("name is required"))?;
        self.change_spaces(move |spaces| {
            spaces
                .iter_mut()
                .find(|space| space.path == path)
                .ok_or(Error::NotFound("Workspace not found"))?
                .name = name;
            Ok(())
        })
        .await
    }

    /// Those that `paths` leaves out follow in their old order.
    pub async fn reorder_spaces(&self, paths: Vec<String>) -> Result<()> {
        self.change_spaces(move |spaces| {
            spaces.sort_by_cached_key(|space| {
                paths
                    .iter()
                    .position(|path| *path == space.path)
                    .unwrap_or(usize::MAX)
            });
            Ok(())
        })
        .await
    }

    pub async fn suggest_folders(&self, prefix: String) -> Result<Vec<String>> {
        let (trust, known) = (self.0.work.trust.clone(), self.known().await?);
        on_disk(move || Ok(trust.suggest(&prefix, &known))).await
    }

    async fn change_spaces<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Vec<Space>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let home = self.home_space();
        let changed = self.0.store.change_spaces(move |spaces| {
            fill_if_empty(spaces, home);
            change(spaces)
        });
        changed.await.inspect(|_| self.announce())
    }

    fn home_space(&self) -> Space {
        Space {
            path: self.0.work.trust.default_workspace().as_str().to_owned(),
            name: "Home".to_owned(),
        }
    }
}

fn fill_if_empty(spaces: &mut Vec<Space>, home: Space) {
    if spaces.is_empty() {
        spaces.push(home);
    }
}

fn space_name(given: &str) -> Option<String> {
    Some(text::one_line(given, MAX_NAME_LENGTH)).filter(|name| !name.is_empty())
}
