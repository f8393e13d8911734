//! Reading and changing files. A write appears whole or not at all, and replaces only what it means to.

use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::{PermissionsExt, fchown};
use std::sync::Mutex;

use cap_std::fs::{Dir, Metadata, MetadataExt, OpenOptions, OpenOptionsExt};
use rustix::fs::{RenameFlags, renameat_with};
use rustix::io::Errno;

use super::attachments::numbered;
use super::fault::{AtPath, private};
use super::root::Slot;
use super::text::version;
use super::walk::Step;
use super::{RelPath, Root, TextFile, read_up_to};
use crate::model::{Code, Error, Result, locked, random_hex};

const TEMPORARY_PREFIX: &str = ".hermes-webui-";
const MAX_SAVED_BYTES: u64 = 20 << 20;
const OFFICE_EXTENSIONS: [&str; 9] = [
    "doc", "docx", "odp", "ods", "odt", "ppt", "pptx", "xls", "xlsx",
];

/// Makes the last look at a file and its replacement one step, as far as our own saves go.
static REPLACING: Mutex<()> = Mutex::new(());

/// Something being made in a folder under a hidden name. Dropping it leaves nothing behind.
pub(super) struct Draft<'a> {
    folder: &'a Dir,
    pub name: String,
}

impl Root {
    /// `None` if it has more than `limit` bytes.
    pub fn read_text(&self, path: &RelPath, limit: u64) -> Result<Option<TextFile>> {
        Ok(read_up_to(self.file(path)?, limit)
            .at(path)?
            .map(|bytes| TextFile::decode(&bytes)))
    }

    /// Refuses if the file is no longer the version `seen`. Returns the new version and size.
    pub fn save(&self, path: &RelPath, text: &str, seen: Option<&str>) -> Result<(String, usize)> {
        let (slot, metadata) = self.existing(path)?;
        if !metadata.is_file() || OFFICE_EXTENSIONS.contains(&&*path.extension()) {
            return Err(Error::invalid(
                "Only a text file can be saved, not a folder or an Office document",
            ));
        }
        if metadata.permissions().readonly() {
            return Err(Error::Forbidden(format!(
                "“{path}” is read-only. Make it writable first, with chmod u+w."
            )));
        }
        let read = || {
            slot.contents(MAX_SAVED_BYTES)?
                .ok_or_else(|| Error::TooLarge("A file over 20 MiB cannot be saved as text".into()))
        };
        let changed = || {
            Code::FileChanged.error(format!(
                "“{path}” has changed since it was read, so nothing was saved."
            ))
        };
        let old = TextFile::decode(&read()?);
        if seen.is_some_and(|seen| seen != old.version) {
            return Err(changed());
        }
        if old.is_binary || old.is_damaged {
            return Err(Error::Invalid(format!(
                "“{path}” is not wholly text, and saving would damage it"
            )));
        }
        let bytes = old.encode(text)?;
        let draft = Draft::file(
            &slot.folder,
            &mut &*bytes,
            Some(metadata.mode()),
            Some(&metadata),
        )
        .at(path)?;
        let _turn = locked(&REPLACING);
        if version(&read()?) != old.version {
            return Err(changed());
        }
        draft.replace(slot.name()).at(path)?;
        Ok((version(&bytes), bytes.len()))
    }

    pub fn create(&self, path: &RelPath, text: &str) -> Result<()> {
        let real = self.resolve_above(path)?;
        let folder = self.make_folder(&real.parent())?;
        Draft::file(&folder, &mut text.as_bytes(), None, None)
            .and_then(|draft| draft.add(real.name()))
            .at(path)
    }

    pub fn create_folder(&self, path: &RelPath) -> Result<()> {
        let real = self.resolve_above(path)?;
        self.make_folder(&real.parent())?
            .create_dir(real.name())
            .at(path)
    }

    /// A name that is taken gets a number.
    pub fn store(&self, folder: &RelPath, name: &str, mut contents: impl Read) -> Result<RelPath> {
        let real = self.resolve_above(&folder.join(name)?)?;
        let dir = self.make_folder(&real.parent())?;
        folder.join(
            &Draft::file(&dir, &mut contents, None, None)
                .and_then(|draft| draft.add_numbered(name))
                .at(&real)?,
        )
    }

    pub fn delete(&self, path: &RelPath, recursive: bool) -> Result<()> {
        let (slot, metadata) = self.movable(path)?;
        match (metadata.is_dir(), recursive) {
            (false, _) => slot.folder.remove_file(slot.name()).at(path),
            (true, true) if self.holds(&slot.path, |step| matches!(step, Step::Private(_))) => {
                Err(private())
            }
            (true, true) => slot.folder.remove_dir_all(slot.name()).at(path),
            (true, false) => Err(Error::invalid("Set recursive=true to delete a folder")),
        }
    }

    pub fn rename(&self, path: &RelPath, name: &str) -> Result<RelPath> {
        let name = name.trim();
        if name.contains(['/', '\\']) || name.contains("..") || matches!(name, "" | ".") {
            return Err(Error::invalid(
                "Invalid file name: it cannot be empty, or hold /, \\ or ..",
            ));
        }
        self.move_to(path, path.parent().join(name)?)
    }

    pub fn move_into(&self, path: &RelPath, folder: &RelPath) -> Result<RelPath> {
        self.move_to(path, folder.join(path.name())?)
    }

    fn move_to(&self, path: &RelPath, new_path: RelPath) -> Result<RelPath> {
        let ((from, _), to) = (self.movable(path)?, self.slot(&new_path)?);
        if to.path.parent().starts_with(&from.path) {
            return Err(Error::invalid("A folder cannot be moved into itself"));
        }
        if to.path != from.path {
            rename_unless_taken(&from.folder, from.name(), &to.folder, to.name()).at(&new_path)?;
        }
        Ok(new_path)
    }

    fn existing(&self, path: &RelPath) -> Result<(Slot, Metadata)> {
        let slot = self.slot(path)?;
        match slot.metadata()? {
            link if link.is_symlink() => Err(Error::Invalid(format!(
                "“{path}” is a symlink, and those are never changed from here"
            ))),
            metadata => Ok((slot, metadata)),
        }
    }

    fn movable(&self, path: &RelPath) -> Result<(Slot, Metadata)> {
        let (slot, metadata) = self.existing(path)?;
        match self.holds_private(&slot.path) {
            true => Err(private()),
            false => Ok((slot, metadata)),
        }
    }
}

impl<'a> Draft<'a> {
    /// Only the name. The caller makes the entry.
    pub fn new(folder: &'a Dir) -> Self {
        Self {
            folder,
            name: format!("{TEMPORARY_PREFIX}{}", random_hex(6)),
        }
    }

    /// Without a `mode`, it gets that of any new file. It goes to the owner of `replaced` if we may give it away.
    pub fn file(
        folder: &'a Dir,
        contents: &mut dyn Read,
        mode: Option<u32>,
        replaced: Option<&Metadata>,
    ) -> io::Result<Self> {
        let draft = Self::new(folder);
        let mut options = OpenOptions::new();
        options
            .write(true)
            .create_new(true)
            .mode(mode.map_or(0o666, |_| 0o600));
        let mut file: File = folder.open_with(&draft.name, &options)?.into_std();
        io::copy(contents, &mut file)?;
        if let Some(old) = replaced {
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        if let Some(mode) = mode {
            file.set_permissions(Permissions::from_mode(mode & 0o7777))?;
        }
        file.sync_all()?;
        Ok(draft)
    }

    pub fn replace(self, name: &str) -> io::Result<()> {
        self.folder.rename(&self.name, self.folder, name)
    }

    pub fn add(&self, name: &str) -> io::Result<()> {
        rename_unless_taken(self.folder, &self.name, self.folder, name)
    }

    /// Returns the name that was free.
    pub fn add_numbered(&self, name: &str) -> io::Result<String> {
        for name in numbered(name) {
            match self.add(&name) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                added => return added.map(|()| name),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        let _ = self
            .folder
            .remove_file(&self.name)
            .or_else(|_| self.folder.remove_dir_all(&self.name));
    }
}

pub(super) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX)
}

fn rename_unless_taken(from: &Dir, name: &str, to: &Dir, new_name: &str) -> io::Result<()> {
    match renameat_with(from, name, to, new_name, RenameFlags::NOREPLACE) {
        // Network file systems lack the flag.
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => match to.symlink_metadata(new_name) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => from.rename(name, to, new_name),
        },
        renamed => Ok(renamed?),
    }
}
