//! The file system's errors, in words that say what to do and give no absolute path away.

use std::io::{self, ErrorKind};

use rustix::io::Errno;

use super::path::outside;
use super::trouble::user_name;
use super::{RelPath, is_disk_full};
use crate::model::{Error, Result};

pub const NOT_FOUND: Error = Error::NotFound("File not found");

pub trait AtPath<T> {
    fn at(self, path: &RelPath) -> Result<T>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &RelPath) -> Result<T> {
        self.map_err(|error| match error.kind() {
            // A link where a folder or file had just been.
            _ if Errno::from_io_error(&error) == Some(Errno::LOOP) => outside(),
            ErrorKind::NotFound | ErrorKind::NotADirectory => NOT_FOUND,
            ErrorKind::AlreadyExists => Error::Invalid(format!("“{path}” already exists")),
            ErrorKind::IsADirectory | ErrorKind::DirectoryNotEmpty => {
                Error::Invalid(format!("“{path}” is a folder"))
            }
            ErrorKind::InvalidFilename => Error::invalid("A name has at most 255 bytes"),
            _ if is_disk_full(&error) => Error::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Error::Forbidden(format!(
                "“{path}” is on a read-only file system. Mount it read-write."
            )),
            ErrorKind::PermissionDenied => Error::Forbidden(format!(
                "Permission denied for “{path}”. This server runs as {}, \
                 so give that user access to it and to its folder.",
                user_name(rustix::process::geteuid().as_raw())
            )),
            ErrorKind::CrossesDevices | ErrorKind::ResourceBusy => {
                Error::Invalid(format!("“{path}” is a mount, or would have to leave one"))
            }
            _ => Error::Internal(anyhow::Error::new(error).context(format!("at {path}"))),
        })
    }
}

pub fn private() -> Error {
    Error::Forbidden(
        "This is private: keys, the agent's secrets and this server's data \
         are never served or changed."
            .into(),
    )
}
