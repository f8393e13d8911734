//! A folder as a zip, written as it is read.

use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;

use cap_std::fs::{Dir, MetadataExt};
use jiff::Timestamp;
use jiff::tz::Offset;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::walk::{Reach, Step};
use super::{RelPath, Root};
use crate::config::WorkConfig;
use crate::model::{Error, Result};

const CHUNK_BYTES: usize = 64 << 10;
/// Leaves room for data that grows when it is compressed.
const ZIP64_FROM_BYTES: u64 = 1 << 31;

/// A folder that is within the limits. Links and private files are left out.
pub struct Packing {
    root: Root,
    folder: RelPath,
    members: Vec<Member>,
}

struct Member {
    path: RelPath,
    /// `None` for a folder.
    size: Option<u64>,
    mode: u32,
    modified: i64,
}

impl Packing {
    pub fn plan(root: &Root, folder: &RelPath, limits: &WorkConfig) -> Result<Self> {
        let folder = root.resolve(folder)?;
        root.folder(&folder)?;
        let (mut members, mut files, mut bytes) = (Vec::new(), 0, 0);
        let walked = root.walk(&folder, Reach::Everything, |step| {
            let member = match step {
                Step::Found { path, folder, .. } => Member::at(path, folder),
                Step::Unreadable(path) => return ControlFlow::Break(unreadable(&path)),
                Step::Ignored(..) | Step::Private(_) | Step::Unnamed(_) => None,
            };
            if let Some(size) = member.as_ref().and_then(|member| member.size) {
                (files, bytes) = (files + 1, bytes + size);
            }
            members.extend(member);
            excess(files.max(members.len() / 4), bytes, limits)
                .map_or(ControlFlow::Continue(()), ControlFlow::Break)
        });
        walked.break_value().map_or(
            Ok(Self {
                root: root.clone(),
                folder,
                members,
            }),
            Err,
        )
    }

    pub fn name(&self) -> String {
        format!(
            "{}.zip",
            crate::model::folder_name(&self.root.absolute(&self.folder).to_string_lossy())
        )
    }

    pub fn write(self, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::with_capacity(CHUNK_BYTES, FailsOnce(Some(output)));
        let mut zip = ZipWriter::new_stream(&mut output);
        for member in &self.members {
            let name = member.path.as_str()[self.folder.as_str().len()..].trim_start_matches('/');
            let options = SimpleFileOptions::default()
                .unix_permissions(member.mode)
                .last_modified_time(zip_time(member.modified));
            let Some(size) = member.size else {
                zip.add_directory(name, options)?;
                continue;
            };
            let file = match self
                .root
                .exact_slot(member.path.clone())
                .and_then(|slot| slot.open())
            {
                Err(Error::NotFound(_)) => continue,
                opened => opened.map_err(io::Error::other)?,
            };
            zip.start_file(
                name,
                options
                    .compression_level(Some(1))
                    .large_file(size >= ZIP64_FROM_BYTES),
            )?;
            io::copy(&mut file.take(size), &mut zip)?;
        }
        zip.finish()?;
        output.flush()
    }
}

/// A dropped `ZipWriter` tries to finish its archive, and prints to standard error if it cannot.
struct FailsOnce<W>(Option<W>);

impl<W: Write> Write for FailsOnce<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self
            .0
            .as_mut()
            .map_or(Ok(bytes.len()), |output| output.write(bytes));
        written.inspect_err(|_| self.0 = None)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.as_mut().map_or(Ok(()), Write::flush)
    }
}

impl Member {
    fn at(path: RelPath, folder: &Dir) -> Option<Self> {
        let found = folder.symlink_metadata(path.name()).ok()?;
        (found.is_file() || found.is_dir()).then(|| Self {
            path,
            size: found.is_file().then_some(found.len()),
            mode: found.mode(),
            modified: found.mtime(),
        })
    }
}

fn excess(files: usize, bytes: u64, limits: &WorkConfig) -> Option<Error> {
    let (limit, setting) = if files > limits.max_zip_files {
        (format!("{} files", limits.max_zip_files), "FILES")
    } else if bytes > limits.max_zip_bytes {
        (format!("{} MiB", limits.max_zip_bytes >> 20), "MB")
    } else {
        return None;
    };
    Some(Error::TooLarge(format!(
        "The folder holds over {limit}. HERMES_WEBUI_FOLDER_ZIP_MAX_{setting} sets that limit."
    )))
}

fn unreadable(folder: &RelPath) -> Error {
    Error::Forbidden(format!("The folder “{folder}” cannot be read"))
}

fn zip_time(seconds: i64) -> DateTime {
    let at = Offset::UTC.to_datetime(Timestamp::from_second(seconds).unwrap_or_default());
    let [month, day, hour, minute, second] =
        [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i8::unsigned_abs);
    DateTime::from_date_and_time(at.year().unsigned_abs(), month, day, hour, minute, second)
        .unwrap_or_default()
}
