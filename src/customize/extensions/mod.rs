//! Scripts and styles that are added to the app page, with the user's full authority.
//!
//! Invariants:
//! - Nothing is cached but the gallery's list, so an edited manifest applies at the next page load.
//! - The root's files are reached from its directory handle, so no link leads out of it.
//! - A [`Status`] holds no disk path and no value that was refused.
//! - The state files keep the Python WebUI's form, and change only inside [`Extensions::change`].

mod adoption;
mod fetch;
mod gallery;
mod id;
mod install;
mod loading;
mod manifest;
mod package;
mod proxy;
mod root;
mod schema;
mod sidecar;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod urls;
mod warning;

use std::fs::File;
use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

pub use gallery::GalleryEntry;
pub use id::ExtensionId;
pub use proxy::SidecarRequest;
pub use schema::{Field, FieldKind};
pub use sidecar::{Consent, ProxyAuth, Sidecar};
pub use state::Installed;
pub use status::{Extension, ManifestStatus, Status};
pub use warning::{Warning, WarningCode};

use self::root::Root;
use self::state::State;
use crate::config::{Config, ExtensionConfig};
use crate::model::{Error, Result};

const NO_EXTENSION: Error = Error::NotFound("Extension not found");

#[derive(Clone)]
pub struct Extensions(Arc<Shared>);

struct Shared {
    config: ExtensionConfig,
    /// The demo changes nothing of the user's.
    is_root_borrowed: bool,
    state: State,
    listing: std::sync::Mutex<Option<gallery::Listing>>,
    /// A package is held in memory, so they come one at a time.
    downloading: Mutex<()>,
}

impl Extensions {
    pub fn new(config: &Config) -> Self {
        Self(Arc::new(Shared {
            config: config.extensions.clone(),
            is_root_borrowed: config.demo && config.extensions.is_dir_named,
            state: State::new(&config.state_dir),
            listing: std::sync::Mutex::default(),
            downloading: Mutex::default(),
        }))
    }

    /// Read from the disk now. What cannot be loaded is among its warnings.
    pub async fn status(&self) -> Result<Status> {
        self.read(Shared::status).await
    }

    /// A file of the root, or `None` for anything that is not served.
    pub async fn file(&self, path: String) -> Result<Option<File>> {
        self.read(move |shared| Root::open(&shared.config).ok()?.file(&path).ok())
            .await
    }

    /// Applies when a page next loads.
    pub async fn set_enabled(&self, id: ExtensionId, is_enabled: bool) -> Result<Status> {
        self.change(move |shared| {
            if !shared.status().listed(&id)?.manifest_enabled {
                return Err(Error::Conflict(
                    "The manifest disables this extension, so it cannot be changed here.".into(),
                ));
            }
            shared.state.edit_overrides(|overrides| {
                match is_enabled {
                    true => overrides.disabled.remove(&id),
                    false => overrides.disabled.insert(id),
                };
            })?;
            Ok(shared.status())
        })
        .await
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Shared) -> T + Send + 'static,
    ) -> Result<T> {
        let shared = self.0.clone();
        Ok(spawn_blocking(move || work(&shared)).await?)
    }

    /// One at a time, even across processes. It runs to its end if the caller goes away.
    async fn change<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Shared) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.read(|shared| {
            let _lock = shared.state.lock()?;
            work(shared)
        })
        .await?
    }
}
