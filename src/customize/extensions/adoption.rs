//! Taking over the gallery installs of another state folder, which is only read.

use std::path::{Path, PathBuf};

use cap_std::ambient_authority;
use cap_std::fs::Dir;

use super::package::add_file;
use super::root::Root;
use super::state::State;
use super::{ExtensionId, Extensions, Shared};
use crate::config::custom::EXTENSIONS;
use crate::model::{Error, Result};

impl Extensions {
    /// Those of its installs that are not installed here.
    pub async fn adoptable(&self, old_state: PathBuf) -> Result<Vec<ExtensionId>> {
        self.read(move |shared| {
            let ours = shared.state.installed().unwrap_or_default();
            let theirs = State::new(&old_state).installed().inspect_err(|name| {
                tracing::warn!("{name} cannot be read, so no extension is imported");
            });
            let ids = theirs.unwrap_or_default().into_keys();
            ids.filter(|id| !ours.contains_key(id)).collect()
        })
        .await
    }

    /// One that was turned off stays off. Consent to its sidecar must be given again.
    pub async fn adopt(&self, old_state: PathBuf, id: ExtensionId) -> Result<()> {
        self.change(move |shared| shared.adopt(&old_state, &id))
            .await
    }
}

impl Shared {
    fn adopt(&self, old_state: &Path, id: &ExtensionId) -> Result<()> {
        let lost = || Error::NotFound("its files cannot be copied");
        let old = State::new(old_state);
        let record = old.installed().unwrap_or_default().remove(id);
        let files = record.ok_or_else(lost)?.files;
        let root = Dir::open_ambient_dir(old_state.join(EXTENSIONS), ambient_authority());
        let root = Root(root.map_err(|_| lost())?);
        if old.overrides().unwrap_or_default().disabled.contains(id) {
            self.state.edit_overrides(|overrides| {
                overrides.disabled.insert(id.clone());
            })?;
        }
        let copy = |folder: &Dir| {
            for name in &files {
                root.file(&format!("{id}/{name}"))
                    .and_then(|file| add_file(folder, name, file))
                    .map_err(|_| lost())?;
            }
            Ok(files.clone())
        };
        self.install(id, copy).map(drop)
    }
}
