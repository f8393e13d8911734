//! The attachments of imported chats. They get a folder apart from the Python WebUI's, which has the
//! name that ours would have and must never change.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::attachments::{disk_error, file_name, numbered};
use super::{Attachments, Stored, link_or_copy, make_private};
use crate::model::{Attachment, ImportedChat, Message, Result, SessionId, media};

const SEPARATE: &str = ".imported";

/// Where an imported chat's files may be.
pub struct Whereabouts<'a> {
    /// Folders with a folder for each chat.
    pub roots: &'a [PathBuf],
    /// The chats whose folders are looked in.
    pub chats: &'a [SessionId],
    pub pictures: &'a HashMap<String, Vec<u8>>,
}

impl Attachments {
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn separate_folder(&self, chat: &SessionId) -> PathBuf {
        self.root.join(SEPARATE).join(chat.as_str())
    }

    /// Keeps a chat that is new here away from a folder that has its id.
    pub fn keep_apart(&self, chat: &SessionId) -> io::Result<()> {
        match self.root.join(chat.as_str()).exists() {
            true => make_private(&self.separate_folder(chat)),
            false => Ok(()),
        }
    }

    pub(super) fn remove_folder(&self, chat: &SessionId) -> io::Result<()> {
        fs::remove_dir_all(self.folder(chat))?;
        self.keep_apart(chat)
    }

    /// Gives the chat each of its files that can be found. The others stay listed as lost.
    pub fn adopt(&self, chat: &mut ImportedChat, whereabouts: &Whereabouts) -> Result<()> {
        let folder = self.separate_folder(&chat.id);
        self.keep_apart(&chat.id).map_err(disk_error)?;
        for name in chat.draft.file_names() {
            whereabouts.fetch(name, None, &folder).map_err(disk_error)?;
        }
        let condensed = chat.condensed.iter_mut().flat_map(|(_, rows)| rows);
        for message in chat.messages.iter_mut().chain(condensed) {
            whereabouts.attach(message, &folder).map_err(disk_error)?;
        }
        Ok(())
    }
}

impl Whereabouts<'_> {
    fn attach(&self, message: &mut Message, folder: &Path) -> io::Result<()> {
        for given in std::mem::take(&mut message.detail.lost_files) {
            let listed = message
                .listed_paths()
                .find(|path| media::file_name(path) == given)
                .map(str::to_owned);
            match self.fetch(&given, listed.as_deref(), folder)? {
                Some(Stored {
                    name,
                    path,
                    size,
                    mime,
                    is_image,
                }) => {
                    let path = listed.unwrap_or_else(|| path.to_string_lossy().into_owned());
                    message.detail.attachments.push(Attachment {
                        name,
                        mime,
                        size,
                        is_image,
                        path,
                    });
                }
                None => message.detail.lost_files.push(given),
            }
        }
        Ok(())
    }

    /// `listed` is the path that the agent was told. In a copy or a branch, it names its source's folder.
    fn fetch(
        &self,
        given: &str,
        listed: Option<&str>,
        folder: &Path,
    ) -> io::Result<Option<Stored>> {
        let Ok(mut name) = file_name(given) else {
            return Ok(None);
        };
        let source =
            listed.and_then(|path| SessionId::try_from(path.rsplit('/').nth(1)?.to_owned()).ok());
        let chats = || source.iter().chain(self.chats);
        let mut places = self
            .roots
            .iter()
            .flat_map(|root| chats().map(|chat| root.join(chat.as_str()).join(given)));
        let is_readable = |path: &PathBuf| {
            path.symlink_metadata().is_ok_and(|file| file.is_file()) && fs::File::open(path).is_ok()
        };
        match (places.find(is_readable), self.pictures.get(given)) {
            (Some(original), _) => {
                // A branch can have a file of its own by the name of one that it inherited.
                let free =
                    numbered(&name).find(|name| !holds_another(&folder.join(name), &original));
                name = free.unwrap_or(name);
                make_private(folder).and_then(|()| link_or_copy(&original, &folder.join(&name)))?
            }
            (None, Some(picture)) => {
                make_private(folder)?;
                let mut file = tempfile::NamedTempFile::new_in(folder)?;
                file.write_all(picture)?;
                file.persist(folder.join(&name))?;
            }
            (None, None) => return Ok(None),
        }
        Stored::read(folder, name).map(Some)
    }
}

fn holds_another(place: &Path, original: &Path) -> bool {
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    place.exists()
        && identity(place) != identity(original)
        && fs::read(place).ok() != fs::read(original).ok()
}
