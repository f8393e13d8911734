//! Unpacking zip and tar archives into a new folder, which appears only if all of it went well.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path};

use cap_fs_ext::DirExt;
use cap_std::fs::{Dir, OpenOptions, OpenOptionsExt};
use tar::EntryType;
use zip::read::ZipFile;
use zip::result::ZipResult;

use super::edit::Draft;
use super::fault::AtPath;
use super::{RelPath, Root, is_disk_full};
use crate::model::{Error, Result, text};

const MAX_FILES: usize = 10_000;
/// Folders and links too.
const MAX_MEMBERS: usize = 3 * MAX_FILES;
/// What a tar may spend on headers, long names and padding.
const TAR_OVERHEAD_BYTES: u64 = 64 << 20;
const MAX_XZ_MEMORY_KIB: u32 = 128 << 10;
const MAX_LINK_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
enum Format {
    Zip,
    Tar,
    TarGzip,
    TarBzip2,
    TarXz,
}

const SUFFIXES: [(&str, Format); 8] = [
    (".zip", Format::Zip),
    (".tar", Format::Tar),
    (".tar.gz", Format::TarGzip),
    (".tgz", Format::TarGzip),
    (".tar.bz2", Format::TarBzip2),
    (".tbz2", Format::TarBzip2),
    (".tar.xz", Format::TarXz),
    (".txz", Format::TarXz),
];

pub struct Unpacked {
    /// The new folder's name.
    pub folder: String,
    /// Below that folder.
    pub files: Vec<RelPath>,
}

struct Unpacker {
    folder: Dir,
    files: Vec<RelPath>,
    /// Made last, so that nothing is written through one.
    links: Vec<(RelPath, String)>,
    members: usize,
    room: u64,
    max_bytes: u64,
}

pub fn is_archive(name: &str) -> bool {
    format_of(name).is_some()
}

/// Many programs write UTF-8 without saying so, and some on Windows write backslashes.
pub fn zip_member_name<R: Read>(member: &ZipFile<'_, R>) -> ZipResult<String> {
    let name =
        str::from_utf8(member.name_raw()).map_or_else(|_| member.name(), |name| Ok(name.into()))?;
    Ok(name.replace('\\', "/"))
}

impl Root {
    pub fn unpack(
        &self,
        folder: &RelPath,
        name: &str,
        archive: File,
        max_bytes: u64,
    ) -> Result<Unpacked> {
        let stem = format_of(name).map_or(name, |(stem, _)| stem);
        let parent = self.resolve_above(&folder.join(stem)?)?.parent();
        let new_folders: Vec<_> = parent
            .upwards()
            .take_while(|folder| self.folder(folder).is_err())
            .collect();
        unpack(&self.make_folder(&parent)?, name, archive, max_bytes).inspect_err(|_| {
            for folder in new_folders {
                let _ = self
                    .folder(&folder.parent())
                    .map(|above| above.remove_dir(folder.name()));
            }
        })
    }
}

pub(super) fn unpack(parent: &Dir, name: &str, archive: File, max_bytes: u64) -> Result<Unpacked> {
    let (stem, format) = format_of(name).ok_or_else(|| {
        Error::invalid("Unsupported archive: use zip, tar, tar.gz, tar.bz2 or tar.xz")
    })?;
    let (draft, shown) = (Draft::new(parent), RelPath::new(stem)?);
    let folder = parent
        .create_dir(&draft.name)
        .and_then(|()| parent.open_dir_nofollow(&draft.name))
        .at(&shown)?;
    let mut unpacker = Unpacker {
        folder,
        files: Vec::new(),
        links: Vec::new(),
        members: 0,
        room: max_bytes,
        max_bytes,
    };
    let archive = BufReader::new(archive);
    let unpacked = match format {
        Format::Zip => unpacker.zip(archive),
        Format::Tar => unpacker.tar(archive),
        Format::TarGzip => unpacker.tar(flate2::read::MultiGzDecoder::new(archive)),
        Format::TarBzip2 => unpacker.tar(bzip2::read::MultiBzDecoder::new(archive)),
        Format::TarXz => unpacker.tar(lzma_rust2::XzReader::new_mem_limit(
            archive,
            true,
            MAX_XZ_MEMORY_KIB,
        )),
    };
    unpacked
        .and_then(|()| unpacker.make_links())
        .map_err(|error| match is_disk_full(&error) {
            true => Error::DiskFull,
            false => Error::Invalid(format!(
                "Nothing was unpacked: {}",
                text::one_line(&error.to_string(), 400)
            )),
        })?;
    Ok(Unpacked {
        folder: draft.add_numbered(stem).at(&shown)?,
        files: unpacker.files,
    })
}

impl Unpacker {
    fn zip(&mut self, archive: BufReader<File>) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(archive)?;
        for index in 0..archive.len() {
            let mut member = archive.by_index(index)?;
            let name = zip_member_name(&member)?;
            let Some(path) = self.admit(&name)? else {
                continue;
            };
            if name.ends_with('/') {
                self.folder.create_dir_all(path.as_str())?;
            } else if member.is_symlink() {
                self.link(path, io::read_to_string(member.take(MAX_LINK_BYTES))?)?;
            } else {
                self.file(path, member.unix_mode().unwrap_or(0), &mut member)?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, archive: impl Read) -> io::Result<()> {
        let mut archive = tar::Archive::new(archive.take(self.max_bytes + TAR_OVERHEAD_BYTES));
        for member in archive.entries()? {
            let mut member = member?;
            let Some(path) = self.admit(&String::from_utf8_lossy(&member.path_bytes()))? else {
                continue;
            };
            let (mode, size) = (member.header().mode().unwrap_or(0), member.size());
            let target =
                String::from_utf8_lossy(&member.link_name_bytes().unwrap_or_default()).into_owned();
            match member.header().entry_type() {
                EntryType::Directory => self.folder.create_dir_all(path.as_str())?,
                EntryType::Symlink => self.link(path, target)?,
                EntryType::Link => {
                    let original = RelPath::new(&target).map_err(|_| escapes(&target))?;
                    self.file(path, mode, &mut self.folder.open(original.as_str())?)?;
                }
                EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                    let written = self.file(path, mode, &mut member)?;
                    if written < size {
                        return Err(io::Error::other("the archive is cut short"));
                    }
                }
                _ => {}
            }
        }
        // A compressed stream's checksum comes last.
        let mut rest = archive.into_inner();
        io::copy(&mut rest, &mut io::sink())?;
        match rest.limit() {
            0 => Err(self.too_large()),
            _ => Ok(()),
        }
    }

    /// `None` for a member that is left out.
    fn admit(&mut self, name: &str) -> io::Result<Option<RelPath>> {
        self.members += 1;
        if self.members > MAX_MEMBERS {
            return Err(too_many());
        }
        let path = RelPath::new(name).map_err(|_| escapes(name))?;
        Ok(Some(path).filter(|path| path.parts().next().is_some_and(|first| first != "__MACOSX")))
    }

    fn file(&mut self, path: RelPath, mode: u32, contents: &mut dyn Read) -> io::Result<u64> {
        if self.files.len() == MAX_FILES {
            return Err(too_many());
        }
        self.folder.create_dir_all(path.parent().to_string())?;
        // A later member of the same name replaces the earlier one, which it may also be a copy of.
        let _ = self.folder.remove_file(path.as_str());
        let mut options = OpenOptions::new();
        options
            .write(true)
            .create_new(true)
            .mode(if mode & 0o100 == 0 { 0o666 } else { 0o777 });
        let written = io::copy(
            &mut contents.take(self.room + 1),
            &mut self.folder.open_with(path.as_str(), &options)?,
        )?;
        self.room = self
            .room
            .checked_sub(written)
            .ok_or_else(|| self.too_large())?;
        self.files.push(path);
        Ok(written)
    }

    fn link(&mut self, path: RelPath, target: String) -> io::Result<()> {
        // Going up only at the start keeps one link from stepping out through another.
        let parts = Path::new(&target)
            .components()
            .filter(|part| *part != Component::CurDir);
        let ups = parts
            .clone()
            .take_while(|part| *part == Component::ParentDir)
            .count();
        if ups >= path.parts().count()
            || !parts
                .skip(ups)
                .all(|part| matches!(part, Component::Normal(_)))
        {
            return Err(escapes(&format!("{path} → {target}")));
        }
        self.folder.create_dir_all(path.parent().to_string())?;
        self.links.push((path, target));
        Ok(())
    }

    fn make_links(&self) -> io::Result<()> {
        self.links
            .iter()
            .try_for_each(|(path, target)| self.folder.symlink_contents(target, path.as_str()))
    }

    fn too_large(&self) -> io::Error {
        io::Error::other(format!(
            "it holds over {} MiB. HERMES_WEBUI_MAX_EXTRACTED_MB sets that limit.",
            self.max_bytes >> 20
        ))
    }
}

/// Also gives the name without its suffix.
fn format_of(name: &str) -> Option<(&str, Format)> {
    SUFFIXES.into_iter().find_map(|(suffix, format)| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some((
            if stem.trim_matches('.').is_empty() {
                "archive"
            } else {
                stem
            },
            format,
        ))
    })
}

fn escapes(name: &str) -> io::Error {
    io::Error::other(format!(
        "“{}” would land outside the archive's folder.",
        text::one_line(name, 200)
    ))
}

fn too_many() -> io::Error {
    io::Error::other(format!("it holds over {MAX_FILES} files."))
}
