//! A state folder of the Python WebUI, and its session files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde_json::Value;

use super::OldChat;
use super::json::{self, Fields};
use crate::model::{ImportedChat, SessionId, UnixTime};

const MAX_FILE_BYTES: u64 = 512 << 20;
const SIGNS: [&str; 6] = [
    "sessions",
    "settings.json",
    "projects.json",
    "workspaces.json",
    "passkeys.json",
    "saved_prompts.json",
];

#[derive(Clone)]
pub struct OldFolder {
    pub path: PathBuf,
}

/// What the user should hear about the files, a sentence each.
pub type Notes = Vec<String>;

impl OldFolder {
    /// `None` if the folder has none of the Python WebUI's files.
    pub fn at(path: &Path) -> Option<Self> {
        SIGNS
            .iter()
            .any(|name| path.join(name).exists())
            .then(|| Self {
                path: path.to_owned(),
            })
    }

    /// The most recently saved first, each with the size of its file.
    pub fn sessions(&self, notes: &mut Notes) -> Vec<(SessionId, u64)> {
        let mut found = Vec::new();
        for name in self
            .json_files("sessions", notes)
            .into_iter()
            .filter(|name| !name.starts_with('_'))
        {
            match SessionId::try_from(name.clone()) {
                Ok(id) => {
                    let file = fs::metadata(self.path.join(file_of(&id)));
                    found.push((self.saved_at(&id), id, file.map_or(0, |file| file.len())));
                }
                Err(_) => notes.push(format!(
                    "sessions/{name}.json was skipped: its name is not a session's id."
                )),
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.into_iter().map(|(_, id, size)| (id, size)).collect()
    }

    /// The chat, and the others in whose folders its attachments may be. `None` if it cannot be read.
    pub fn chat(&self, id: &SessionId, notes: &mut Notes) -> Option<(OldChat, Vec<SessionId>)> {
        let file = self.session_file(id, notes)?;
        // An earlier part is hidden behind the chat that holds all the parts, so it needs none of them.
        let is_earlier_part = file.flag("pre_compression_snapshot");
        let (mut relatives, mut earlier) = (vec![id.clone()], Vec::new());
        let most = if is_earlier_part {
            1
        } else {
            ImportedChat::MAX_EARLIER_PARTS
        };
        while earlier.len() < most {
            let child = earlier.last().unwrap_or(&file);
            let Some(parent_id) = child
                .id::<SessionId>("parent_session_id")
                .filter(|id| !relatives.contains(id))
            else {
                break;
            };
            let is_branch = |file: &Value| file["session_source"] == "fork";
            let is_continued = |parent: &Value| {
                parent.flag("pre_compression_snapshot") && (is_branch(parent) || !is_branch(child))
            };
            let parent = self
                .session_file(&parent_id, &mut Notes::new())
                .filter(is_continued);
            relatives.push(parent_id);
            match parent {
                Some(parent) => earlier.push(parent),
                None => break,
            }
        }
        let mut old = OldChat::stored(
            id.clone(),
            &file,
            if is_earlier_part { &[] } else { &earlier },
            self.saved_at(id),
        );
        old.chat.extras.continues_parent = !earlier.is_empty();
        Some((old, relatives))
    }

    fn session_file(&self, id: &SessionId, notes: &mut Notes) -> Option<Value> {
        let name = file_of(id);
        let read = |name: &str| {
            let file = json::value(&self.bytes(name).map_err(|error| error.to_string())?)?;
            match file.is_object() && (file["messages"].is_array() || file["messages"].is_null()) {
                true => Ok(file),
                false => Err("it is not a session".to_owned()),
            }
        };
        let reason: String = match read(&name) {
            Ok(file) => return Some(file),
            Err(reason) => reason,
        };
        let spare = read(&format!("{name}.bak")).ok();
        notes.push(match spare {
            Some(_) => format!("{name} was read from its .bak, which may be older: {reason}."),
            None => format!("{name} was skipped: {reason}."),
        });
        spare
    }

    fn saved_at(&self, id: &SessionId) -> UnixTime {
        let modified = fs::metadata(self.path.join(file_of(id))).and_then(|file| file.modified());
        modified
            .ok()
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
            .unwrap_or_default()
            .as_secs_f64()
    }

    /// It is there but cannot be listed, like a link to a disk that is not mounted.
    pub fn is_out_of_reach(&self, folder: &str) -> bool {
        let path = self.path.join(folder);
        path.symlink_metadata().is_ok() && path.read_dir().is_err()
    }

    /// Their names, less the extension.
    pub(super) fn json_files(&self, folder: &str, notes: &mut Notes) -> Vec<String> {
        let entries = fs::read_dir(self.path.join(folder)).inspect_err(|error| {
            if self.is_out_of_reach(folder) {
                notes.push(format!("{folder}/ was skipped: {error}."));
            }
        });
        let names = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned());
        let names = names.filter(|name| !name.contains(".tmp.") && !name.starts_with('.'));
        names
            .filter_map(|name| Some(name.strip_suffix(".json")?.to_owned()))
            .collect()
    }

    /// Null if the file is missing or damaged.
    pub(super) fn json(&self, name: &str, notes: &mut Notes) -> Value {
        let value = match self.bytes(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Value::Null,
            bytes => bytes
                .map_err(|error| error.to_string())
                .and_then(|bytes| json::value(&bytes)),
        };
        value
            .inspect_err(|reason| notes.push(format!("{name} was skipped: {reason}.")))
            .unwrap_or_default()
    }

    pub(super) fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path.join(name);
        match fs::metadata(&path)? {
            file if !file.is_file() => Err(io::Error::other("it is not a file")),
            file if file.len() > MAX_FILE_BYTES => Err(io::Error::other(format!(
                "it is over {} MiB",
                MAX_FILE_BYTES >> 20
            ))),
            _ => fs::read(path),
        }
    }
}

fn file_of(id: &SessionId) -> String {
    format!("sessions/{id}.json")
}
