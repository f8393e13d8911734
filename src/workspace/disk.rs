//! File operations that the server's own folders need too.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use crate::model::Error;

/// Makes the folder and those above it, for the owner alone.
pub fn make_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// For files that are never changed in place. One that is at `to` already stays.
pub fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    match fs::hard_link(from, to) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(_) => {
            let copy = tempfile::NamedTempFile::new_in(to.parent().unwrap_or(to))?;
            fs::copy(from, copy.path())?;
            Ok(copy.persist(to).map(drop)?)
        }
        Ok(()) => Ok(()),
    }
}

/// `None` if the file has more than `limit` bytes.
pub fn read_up_to(file: File, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let size = file.metadata()?.len();
    if size > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= limit))
}

/// `None` if there is no such file or folder.
pub fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    )
}

/// A full disk is the user's to mend. Any other failure is logged under `context`.
pub fn write_error(error: io::Error, context: &'static str) -> Error {
    match is_disk_full(&error) {
        true => Error::DiskFull,
        false => Error::Internal(anyhow::Error::new(error).context(context)),
    }
}
