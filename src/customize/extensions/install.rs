//! Putting a package into the root and taking it out.
//!
//! A new version is built in a hidden folder and takes the old one's place by renaming.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use cap_fs_ext::DirExt;
use cap_std::fs::Dir;

use super::manifest::{self, Manifest, version_of};
use super::root::Root;
use super::state::not_saved;
use super::{ExtensionId, Extensions, Installed, Shared};
use crate::model::{Error, Result};
use crate::workspace::make_private;

const STAGED: &str = ".installing-";
const REPLACED: &str = ".replaced-";
/// The gallery's own description of a package.
const METADATA: &str = "extension.json";

impl Extensions {
    /// Removes the files that the install wrote, and forgets what the user chose for it.
    pub async fn uninstall(&self, id: ExtensionId) -> Result<()> {
        self.change(move |shared| shared.uninstall(&id)).await
    }

    /// Finishes or undoes an install that a crash cut off.
    pub async fn recover(&self) -> Result<()> {
        self.read(|shared| match Root::open(&shared.config) {
            Ok(root) if root.names().iter().any(|name| is_leftover(name)) => {
                let _lock = shared.state.lock()?;
                clear_leftovers(&root).map_err(not_written)
            }
            _ => Ok(()),
        })
        .await?
    }
}

impl Shared {
    /// `fill` writes the package into an empty folder, and names its files.
    pub(super) fn install(
        &self,
        id: &ExtensionId,
        fill: impl FnOnce(&Dir) -> Result<Vec<String>>,
    ) -> Result<Installed> {
        let root = self.root_for_install()?;
        clear_leftovers(&root).map_err(not_written)?;
        let installed = self
            .stage(&root, id, fill)
            .and_then(|record| self.commit(&root, id, record));
        if let Err(error) = clear_leftovers(&root) {
            tracing::warn!("cannot tidy up after installing {id}: {error}");
        }
        installed
            .inspect(|record| tracing::info!("installed the extension {id} {}", record.version))
    }

    fn root_for_install(&self) -> Result<Root> {
        if self.is_root_borrowed {
            return Err(not_written(ErrorKind::ReadOnlyFilesystem.into()));
        }
        if !self.config.is_dir_named {
            make_private(&self.config.dir).map_err(not_written)?;
        }
        Root::open(&self.config).map_err(|_| {
            Error::invalid(
                "The folder in HERMES_WEBUI_EXTENSION_DIR does not exist, or cannot be read.",
            )
        })
    }

    fn stage(
        &self,
        root: &Root,
        id: &ExtensionId,
        fill: impl FnOnce(&Dir) -> Result<Vec<String>>,
    ) -> Result<Installed> {
        let name = format!("{STAGED}{id}");
        let staged = root
            .0
            .create_dir(&name)
            .and_then(|()| root.0.open_dir(&name));
        let staged = Root(staged.map_err(not_written)?);
        let recorded = self.state.installed().unwrap_or_default().remove(id);
        let present = match root.0.open_dir_nofollow(id.as_str()) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Ok(folder) if recorded.is_some() || !folder.exists(manifest::FILE_NAME) => Some(folder),
            _ => {
                return Err(Error::invalid(
                    "The extensions folder has something of this name that the gallery \
                     did not install. Move it away first.",
                ));
            }
        };
        let files = fill(&staged.0)?;
        let manifest = Manifest::read(&staged, manifest::FILE_NAME, Some(id))
            .map_err(|_| Error::invalid("The package has no usable manifest.json."))?;
        let metadata = manifest::read_json(&staged, METADATA).unwrap_or_default();
        let mut descriptions = [&metadata, &manifest.top]
            .into_iter()
            .chain(&manifest.entries);
        let version = descriptions.find_map(version_of);
        if let Some(present) = present {
            let old_files = recorded.map(|record| record.files).unwrap_or_default();
            keep_unrecorded(&present, &staged.0, &old_files).map_err(not_written)?;
        }
        Ok(Installed::now(version, files))
    }

    fn commit(&self, root: &Root, id: &ExtensionId, record: Installed) -> Result<Installed> {
        let (staged, replaced) = (format!("{STAGED}{id}"), format!("{REPLACED}{id}"));
        let rename = |from: &str, to: &str| root.0.rename(from, &root.0, to).map_err(not_written);
        let write_record = || {
            self.state.edit_installed(|installed| {
                installed.insert(id.clone(), record.clone());
            })
        };
        // A package without a record would pass for the admin's own after a crash, and block the next install.
        if !self.state.installed().unwrap_or_default().contains_key(id) {
            write_record()?;
        }
        if root.0.exists(id.as_str()) {
            rename(id.as_str(), &replaced)?;
        }
        rename(&staged, id.as_str())?;
        let recorded = write_record();
        if recorded.is_err() {
            // With its place free again, the old version comes back when the leftovers are cleared.
            rename(id.as_str(), &staged)?;
        }
        recorded.map(|()| record)
    }

    fn uninstall(&self, id: &ExtensionId) -> Result<()> {
        let record = self.state.installed().unwrap_or_default().remove(id);
        let record = record.ok_or(Error::NotFound("Extension not installed"))?;
        let extensions = self.status().extensions.into_iter();
        let brought = extensions.filter(|extension| extension.package.as_ref() == Some(id));
        let ids: Vec<_> = (brought.map(|extension| extension.id))
            .chain([id.clone()])
            .collect();
        if let Ok(root) = Root::open(&self.config) {
            remove_files(&root.0, id, &record.files).map_err(not_written)?;
        }
        self.state.edit_overrides(|overrides| {
            overrides.disabled.retain(|id| !ids.contains(id));
            overrides.consents.retain(|id, _| !ids.contains(id));
        })?;
        ids.iter().try_for_each(|id| self.state.remove_token(id))?;
        self.state.edit_installed(|installed| {
            installed.remove(id);
        })?;
        tracing::info!("uninstalled the extension {id}");
        Ok(())
    }
}

/// What a sidecar or the admin has added to a package's folder outlives an upgrade.
fn keep_unrecorded(present: &Dir, staged: &Dir, recorded: &[String]) -> io::Result<()> {
    let mut unread = vec![PathBuf::new()];
    while let Some(folder) = unread.pop() {
        for entry in present.read_dir(Path::new(".").join(&folder))? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            let is_recorded = recorded.iter().any(|file| Path::new(file) == path);
            if entry.file_type()?.is_dir() {
                unread.push(path);
            } else if !is_recorded && staged.symlink_metadata(&path).is_err() {
                staged.create_dir_all(&folder)?;
                // A link keeps the file the same for a program that has it open.
                if present.hard_link(&path, staged, &path).is_err() {
                    present.copy(&path, staged, &path)?;
                }
            }
        }
    }
    Ok(())
}

/// With the folders that this leaves empty.
fn remove_files(root: &Dir, id: &ExtensionId, files: &[String]) -> io::Result<()> {
    if !root
        .symlink_metadata(id.as_str())
        .is_ok_and(|found| found.is_dir())
    {
        return Ok(());
    }
    let package = root.open_dir_nofollow(id.as_str())?;
    for file in files {
        if package
            .symlink_metadata(file)
            .is_ok_and(|found| !found.is_dir())
        {
            package.remove_file(file)?;
        }
        for folder in Path::new(file).ancestors().skip(1) {
            let _ = package.remove_dir(folder);
        }
    }
    let _ = root.remove_dir(id.as_str());
    Ok(())
}

fn is_leftover(name: &str) -> bool {
    name.starts_with(STAGED) || name.starts_with(REPLACED)
}

/// An old version goes back if nothing has taken its place.
fn clear_leftovers(root: &Root) -> io::Result<()> {
    for name in root.names().iter().filter(|name| is_leftover(name)) {
        match name.strip_prefix(REPLACED) {
            Some(id) if !root.0.exists(id) => root.0.rename(name, &root.0, id)?,
            _ => root.0.remove_dir_all(name)?,
        }
    }
    Ok(())
}

fn not_written(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Error::invalid(
            "The extensions folder is read-only. Make it writable, or unset HERMES_WEBUI_EXTENSION_DIR.",
        ),
        _ => not_saved(error),
    }
}
