//! Unpacking a gallery's zip. Its limits count the bytes that come out, not those that it declares.

use std::io::{self, Cursor, Read};

use cap_std::fs::{Dir, OpenOptions};
use zip::ZipArchive;

use super::ExtensionId;
use super::urls::is_visible;
use crate::model::{Error, Result};
use crate::workspace::{is_disk_full, zip_member_name};

const MAX_FILES: usize = 1024;
/// Folders too.
const MAX_MEMBERS: usize = 4 * MAX_FILES;
const MAX_UNPACKED_BYTES: u64 = 320 << 20;
const MAX_NAME_BYTES: usize = 512;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Returns the files that it wrote.
pub fn unpack(zip: &[u8], id: &ExtensionId, folder: &Dir) -> Result<Vec<String>> {
    let mut zip = ZipArchive::new(Cursor::new(zip)).map_err(|_| damaged())?;
    let members = files_in(&mut zip)?;
    let prefix = format!("{id}/");
    let is_wrapped = members.iter().all(|(_, name)| name.starts_with(&prefix));
    let (mut files, mut room) = (Vec::new(), MAX_UNPACKED_BYTES);
    for (index, name) in members {
        let name = &name[if is_wrapped { prefix.len() } else { 0 }..];
        let member = zip.by_index(index).map_err(|_| damaged())?;
        let written = add_file(folder, name, member.take(room + 1)).map_err(|error| {
            match is_disk_full(&error) {
                true => Error::DiskFull,
                false => damaged(),
            }
        })?;
        room = room
            .checked_sub(written)
            .ok_or_else(|| Error::invalid("The package unpacks to over 320 MiB."))?;
        files.push(name.to_owned());
    }
    Ok(files)
}

pub fn add_file(folder: &Dir, name: &str, mut contents: impl Read) -> io::Result<u64> {
    if let Some((parent, _)) = name.rsplit_once('/') {
        folder.create_dir_all(parent)?;
    }
    let mut file = folder.open_with(name, OpenOptions::new().write(true).create_new(true))?;
    let written = io::copy(&mut contents, &mut file)?;
    file.sync_all()?;
    Ok(written)
}

/// The index and name of each.
fn files_in(zip: &mut Zip) -> Result<Vec<(usize, String)>> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let member = zip.by_index_raw(index).map_err(|_| damaged())?;
        let name = zip_member_name(&member).map_err(|_| damaged())?;
        let path = name.strip_suffix('/').unwrap_or(&name);
        if !is_visible(path) || member.is_symlink() || name.len() > MAX_NAME_BYTES {
            return Err(Error::invalid(
                "The package holds a link, a hidden file or a name that leads outside its folder.",
            ));
        }
        if !name.ends_with('/') {
            files.push((index, name));
        }
        if files.len() > MAX_FILES || index == MAX_MEMBERS {
            return Err(Error::invalid("The package holds over 1,024 files."));
        }
    }
    Ok(files)
}

fn damaged() -> Error {
    Error::invalid("The package is not a zip file, or is damaged.")
}
