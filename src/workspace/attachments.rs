//! Attached files. Each chat has a folder of ours, and the agent is given a copy in the workspace,
//! which is the only place that both sides share.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};
use tempfile::TempPath;
use tokio::io::AsyncWriteExt;
use tokio::task::spawn_blocking;

use super::{Unpacked, archive, link_or_copy, make_private, unless_gone, write_error};
use crate::config::FileConfig;
use crate::model::{Attachment, Error, Result, SessionId, text};

const SHARED_FOLDER: &str = ".hermes/attachments";
/// Leaves room for a number within the 255 bytes that file systems allow.
const MAX_NAME_BYTES: usize = 240;
const MAX_EXTENSION_BYTES: usize = 16;

#[derive(Debug, Clone)]
pub struct Attachments {
    pub(super) root: PathBuf,
    pub max_bytes: u64,
}

/// A file in a chat's folder.
pub struct Stored {
    pub name: String,
    pub path: PathBuf,
    pub size: u64,
    pub mime: String,
    pub is_image: bool,
}

/// A file on its way in. Dropping it leaves nothing behind.
pub struct Upload {
    name: String,
    file: tokio::fs::File,
    temporary: TempPath,
    room: u64,
    max_bytes: u64,
}

impl Attachments {
    pub fn new(config: &FileConfig) -> Self {
        Self {
            root: config.attachment_dir.clone(),
            max_bytes: config.max_upload_bytes,
        }
    }

    pub async fn begin(&self, given_name: &str) -> Result<Upload> {
        let (name, root) = (file_name(given_name)?, self.root.clone());
        let temporary = spawn_blocking(move || {
            make_private(&root)?;
            tempfile::Builder::new()
                .prefix(".upload-")
                .tempfile_in(root)
        });
        let (file, temporary) = temporary.await?.map_err(disk_error)?.into_parts();
        Ok(Upload {
            name,
            file: file.into(),
            temporary,
            room: self.max_bytes,
            max_bytes: self.max_bytes,
        })
    }

    /// A name that is taken gets a number.
    pub async fn keep(&self, chat: &SessionId, upload: Upload) -> Result<Stored> {
        let Upload {
            name,
            mut file,
            mut temporary,
            ..
        } = upload;
        file.flush().await.map_err(disk_error)?;
        file.sync_all().await.map_err(disk_error)?;
        let folder = self.folder(chat);
        let kept = spawn_blocking(move || {
            make_private(&folder)?;
            for name in numbered(&name) {
                match temporary.persist_noclobber(folder.join(&name)) {
                    Ok(()) => return Stored::read(&folder, name),
                    Err(clash) if clash.error.kind() == ErrorKind::AlreadyExists => {
                        temporary = clash.path
                    }
                    Err(failure) => return Err(failure.error),
                }
            }
            Err(ErrorKind::AlreadyExists.into())
        });
        kept.await?.map_err(disk_error)
    }

    /// Unpacks an archive into a new folder among the chat's files, and gives that folder's path too.
    pub async fn unpack(
        &self,
        chat: &SessionId,
        mut upload: Upload,
        max_bytes: u64,
    ) -> Result<(PathBuf, Unpacked)> {
        let (folder, archive) = (self.folder(chat), upload.reopen().await?);
        spawn_blocking(move || {
            let parent = make_private(&folder)
                .and_then(|()| Dir::open_ambient_dir(&folder, ambient_authority()));
            let unpacked = archive::unpack(
                &parent.map_err(disk_error)?,
                &upload.name,
                archive,
                max_bytes,
            )?;
            Ok((folder.join(&unpacked.folder), unpacked))
        })
        .await?
    }

    pub async fn find(&self, chat: &SessionId, name: &str) -> Result<Stored> {
        let missing = || {
            Error::Invalid(format!(
                "This chat has no attachment “{}”. Upload it first.",
                text::one_line(name, 100)
            ))
        };
        let (folder, checked) = (
            self.folder(chat),
            file_name(name)
                .ok()
                .filter(|checked| checked == name)
                .ok_or_else(missing)?,
        );
        spawn_blocking(move || Stored::read(&folder, checked))
            .await?
            .map_err(|_| missing())
    }

    pub fn path(&self, chat: &SessionId, name: &str) -> PathBuf {
        self.folder(chat).join(name)
    }

    /// Puts a file where the agent can read it. If the workspace refuses it, the agent is given our own path.
    pub async fn share(&self, chat: &SessionId, name: &str, workspace: &str) -> Result<Attachment> {
        let Stored {
            name,
            path,
            size,
            mime,
            is_image,
        } = self.find(chat, name).await?;
        let (workspace, within) = (
            PathBuf::from(workspace),
            Path::new(SHARED_FOLDER).join(chat.as_str()).join(&name),
        );
        let path = spawn_blocking(move || match copy_into(&workspace, &within, &path) {
            Ok(()) => workspace.join(within),
            Err(error) => {
                tracing::warn!(
                    "cannot copy an attachment into {}: {error}",
                    workspace.display()
                );
                path
            }
        });
        Ok(Attachment {
            path: path.await?.to_string_lossy().into_owned(),
            name,
            mime,
            size,
            is_image,
        })
    }

    pub async fn copy_all(&self, from: &SessionId, to: &SessionId) -> Result<()> {
        let (from, to) = (self.folder(from), self.folder(to));
        let copied = spawn_blocking(move || {
            for entry in unless_gone(fs::read_dir(from))?.into_iter().flatten() {
                let entry = entry?;
                // An unpacked archive is not an attachment of any message.
                if entry.file_type()?.is_dir() {
                    continue;
                }
                make_private(&to)?;
                link_or_copy(&entry.path(), &to.join(entry.file_name()))?;
            }
            Ok(())
        });
        copied.await?.map_err(disk_error)
    }

    pub async fn remove_all(&self, chat: &SessionId, workspace: &str) {
        let (attachments, id, workspace) = (self.clone(), chat.clone(), workspace.to_owned());
        let shared = Path::new(SHARED_FOLDER).join(chat.as_str());
        let removal = spawn_blocking(move || {
            let shared = Dir::open_ambient_dir(workspace, ambient_authority())
                .and_then(|dir| dir.remove_dir_all(shared));
            for error in [attachments.remove_folder(&id), shared]
                .into_iter()
                .filter_map(io::Result::err)
            {
                if error.kind() != ErrorKind::NotFound {
                    tracing::warn!("cannot remove a chat's attachments: {error}");
                }
            }
        });
        let _ = removal.await;
    }

    pub fn folder(&self, chat: &SessionId) -> PathBuf {
        Some(self.separate_folder(chat))
            .filter(|folder| folder.is_dir())
            .unwrap_or_else(|| self.root.join(chat.as_str()))
    }
}

impl Upload {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn size(&self) -> u64 {
        self.max_bytes - self.room
    }

    /// What has been written, from its start.
    pub async fn reopen(&mut self) -> Result<fs::File> {
        self.file.flush().await.map_err(disk_error)?;
        fs::File::open(&self.temporary).map_err(disk_error)
    }

    pub async fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.room = self
            .room
            .checked_sub(bytes.len() as u64)
            .ok_or_else(|| too_large(self.max_bytes))?;
        self.file.write_all(bytes).await.map_err(disk_error)
    }
}

impl Stored {
    pub(super) fn read(folder: &Path, name: String) -> io::Result<Self> {
        let path = folder.join(&name);
        let file = fs::File::open(&path)?;
        let mut start = Vec::new();
        (&file).take(12).read_to_end(&mut start)?;
        let image = image_type(&start);
        Ok(Self {
            size: file.metadata()?.len(),
            mime: image.map_or_else(
                || {
                    mime_guess::from_path(&name)
                        .first_or_octet_stream()
                        .to_string()
                },
                str::to_owned,
            ),
            is_image: image.is_some(),
            name,
            path,
        })
    }
}

fn too_large(max_bytes: u64) -> Error {
    Error::TooLarge(format!(
        "The file is over {} MiB. HERMES_WEBUI_MAX_UPLOAD_MB sets that limit.",
        max_bytes >> 20
    ))
}

/// The name as given, less its folders and whatever could not be shown or stored.
pub(super) fn file_name(given: &str) -> Result<String> {
    let last = given.rsplit(['/', '\\']).next().unwrap_or_default();
    let misleads =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = last.trim().replace(misleads, "_");
    if name.chars().all(|c| c == '.') {
        return Err(Error::invalid("Invalid filename"));
    }
    let (stem, extension) = split_extension(&name);
    Ok(format!(
        "{}{extension}",
        &stem[..stem.floor_char_boundary(MAX_NAME_BYTES - extension.len())]
    ))
}

/// `name.ext`, `name-1.ext`, `name-2.ext` and so on.
pub(super) fn numbered(name: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = split_extension(name);
    let others = (1..=u32::MAX).map(move |number| format!("{stem}-{number}{extension}"));
    std::iter::once(name.to_owned()).chain(others)
}

fn split_extension(name: &str) -> (&str, &str) {
    let dot = name
        .rfind('.')
        .filter(|dot| *dot > 0 && name.len() - dot <= MAX_EXTENSION_BYTES);
    name.split_at(dot.unwrap_or(name.len()))
}

/// By content, since a model's provider refuses a picture whose type is wrongly named.
pub fn image_type(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "image/gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P'] => "image/webp",
        _ => return None,
    })
}

/// The agent can write to the workspace, so no link in it may lead a write elsewhere.
fn copy_into(workspace: &Path, within: &Path, source: &Path) -> io::Result<()> {
    let dir = Dir::open_ambient_dir(workspace, ambient_authority())?;
    let create = |path: &Path| dir.open_with(path, OpenOptions::new().write(true).create_new(true));
    dir.create_dir_all(within.parent().unwrap_or(within))?;
    if let Ok(mut ignore) = create(&Path::new(SHARED_FOLDER).join(".gitignore")) {
        io::Write::write_all(&mut ignore, b"*\n")?;
    }
    let _ = dir.remove_file(within);
    io::copy(&mut fs::File::open(source)?, &mut create(within)?).map(drop)
}

pub(super) fn disk_error(error: io::Error) -> Error {
    write_error(error, "cannot store an attachment")
}
