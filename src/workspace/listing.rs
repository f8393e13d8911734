//! One page of a folder. Only the entries on that page are looked at, however many there are.

use std::ffi::OsString;

use cap_std::fs::{Dir, FileType, Metadata, MetadataExt};

use super::edit::is_temporary;
use super::fault::AtPath;
use super::{RelPath, Root};
use crate::model::Result;

pub struct Listing {
    pub entries: Vec<Entry>,
    pub total: usize,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub path: RelPath,
    pub kind: Kind,
    /// A link's is that of its target, if that can be served.
    pub size: Option<u64>,
    pub modified_ns: i128,
    pub is_private: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// `target` is `None` if it lies outside the workspace.
    Link {
        target: Option<RelPath>,
        is_folder: bool,
    },
    Folder,
    File,
}

impl Root {
    /// Links, then folders, then files, each by name.
    pub fn list(&self, path: &RelPath, skip: usize, limit: usize) -> Result<Listing> {
        let real = self.resolve(path)?;
        let folder = self.folder(&real)?;
        // No request could ask for a name that is not UTF-8.
        let as_text = |(name, kind): (OsString, _)| Some((name.into_string().ok()?, kind));
        let mut names: Vec<(_, FileType)> =
            entries_in(&folder).at(path)?.filter_map(as_text).collect();
        names.sort_by_cached_key(|(name, kind)| {
            (
                !kind.is_symlink(),
                !kind.is_dir(),
                name.to_lowercase(),
                name.clone(),
            )
        });
        let page = names.iter().skip(skip).take(limit).filter_map(|(name, _)| {
            let entry = self.describe(real.join(name).ok()?, &folder.symlink_metadata(name).ok()?);
            Some(Entry {
                path: path.join(name).ok()?,
                ..entry
            })
        });
        Ok(Listing {
            entries: page.collect(),
            total: names.len(),
        })
    }

    /// What `path` leads to.
    pub fn entry(&self, path: &RelPath) -> Result<Entry> {
        let real = self.resolve(path)?;
        let metadata = match real.is_root() {
            true => self.folder(&real)?.dir_metadata().at(path)?,
            false => self.exact_slot(real.clone())?.metadata()?,
        };
        Ok(self.describe(real, &metadata))
    }

    fn describe(&self, real: RelPath, metadata: &Metadata) -> Entry {
        let mut entry = Entry {
            kind: if metadata.is_dir() {
                Kind::Folder
            } else {
                Kind::File
            },
            size: Some(metadata.len()).filter(|_| metadata.is_file()),
            modified_ns: i128::from(metadata.mtime()) * 1_000_000_000
                + i128::from(metadata.mtime_nsec()),
            is_private: self.is_private(&real),
            path: real,
        };
        if metadata.is_symlink() {
            let target = self.resolve_anywhere(&entry.path).ok();
            let reached = target
                .clone()
                .and_then(|target| self.exact_slot(target).ok()?.metadata().ok());
            let is_folder = target.as_ref().is_some_and(RelPath::is_root)
                || reached.as_ref().is_some_and(Metadata::is_dir);
            entry.is_private |= target
                .as_ref()
                .is_some_and(|target| self.is_private(target));
            entry.size = reached.filter(Metadata::is_file).map(|file| file.len());
            entry.kind = Kind::Link { target, is_folder };
        }
        entry
    }
}

impl Entry {
    pub fn is_folder(&self) -> bool {
        matches!(
            self.kind,
            Kind::Folder
                | Kind::Link {
                    is_folder: true,
                    ..
                }
        )
    }
}

/// All but our own drafts.
pub(super) fn entries_in(
    folder: &Dir,
) -> std::io::Result<impl Iterator<Item = (OsString, FileType)> + '_> {
    Ok(folder.entries()?.flatten().filter_map(|entry| {
        let name =
            Some(entry.file_name()).filter(|name| !name.to_str().is_some_and(is_temporary))?;
        // Some file systems do not say, in a listing, what an entry is.
        let listed = entry
            .file_type()
            .ok()
            .filter(|kind| *kind != FileType::unknown());
        let kind = listed.or_else(|| Some(folder.symlink_metadata(&name).ok()?.file_type()))?;
        Some((name, kind))
    }))
}
