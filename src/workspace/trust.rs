//! The two checks on a folder: a permissive one to save it, and a strict one to work in it.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;

use crate::model::{AgentPlace, Error, Result, Space, text};

const SYSTEM_FOLDERS: [&str; 16] = [
    "/etc",
    "/usr",
    "/var",
    "/bin",
    "/sbin",
    "/boot",
    "/proc",
    "/sys",
    "/dev",
    "/lib",
    "/lib64",
    "/opt/homebrew",
    "/System",
    "/Library",
    "/private/etc",
    "/private/var",
];
const TEMPORARY_FOLDERS: [&str; 4] = [
    "/var/tmp",
    "/var/folders",
    "/private/var/tmp",
    "/private/var/folders",
];
const SYSTEM: &str = "Path points to a system directory";
const UNTRUSTED: &str = "Path is outside the user home directory, not in the saved workspace list, \
    and not under the default workspace";

/// A folder that a chat may work in, with its links resolved.
#[derive(Debug, Clone, PartialEq)]
pub struct Workspace(String);

/// A folder that may be saved. Only being saved makes it a [`Workspace`].
#[derive(Debug)]
pub struct Savable(String);

#[derive(Debug, Clone)]
pub struct Trust {
    home: PathBuf,
    default: Workspace,
}

/// What the checks depend on that can change while the server runs.
#[derive(Debug, Clone, Default)]
pub struct Known {
    pub saved: Vec<Space>,
    pub agent: AgentPlace,
}

impl Workspace {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.0)
    }

    /// A folder inside this one that no link leads to, such as a worktree.
    pub fn inner(&self, path: &str) -> Result<Self> {
        let real = real_folder(Path::new(path), path)?;
        match real == Path::new(path) && real.starts_with(self.path()) {
            true => Ok(Self(path.to_owned())),
            false => Err(refuse(UNTRUSTED, path)),
        }
    }
}

impl Savable {
    pub fn into_path(self) -> String {
        self.0
    }
}

impl Trust {
    /// Creates the default workspace if it is missing.
    pub fn new(home: &Path, default: &Path) -> anyhow::Result<Self> {
        let default = std::fs::create_dir_all(default)
            .and_then(|()| default.canonicalize())
            .with_context(|| {
                format!(
                    "Cannot create the workspace {}. \
                     Set HERMES_WEBUI_DEFAULT_WORKSPACE to a writable folder",
                    default.display()
                )
            })?;
        Ok(Self {
            home: home.canonicalize().unwrap_or_else(|_| home.to_owned()),
            default: Workspace(as_text(default)?),
        })
    }

    pub fn default_workspace(&self) -> &Workspace {
        &self.default
    }

    pub(super) fn home(&self) -> &Path {
        &self.home
    }

    /// Accepts a folder under home or the default workspace, or a saved one. Blank means the default.
    pub fn for_using(&self, text: &str, known: &Known) -> Result<Workspace> {
        // A folder's name can end in a space, so only what is not saved exactly so is trimmed.
        let text = if known.has(Path::new(text)) {
            text
        } else {
            text.trim()
        };
        if text.is_empty() || text == self.default.as_str() {
            return Ok(self.default.clone());
        }
        let typed = self.expand(text);
        if known.is_on_agents_machine(&typed) {
            return as_text(typed).map(Workspace);
        }
        let real = real_folder(&typed, text)?;
        if self.is_blocked(&typed, &real) {
            return Err(refuse(SYSTEM, text));
        }
        match self.is_at_home(&real) || known.has(&real) || real.starts_with(self.default.path()) {
            true => as_text(real).map(Workspace),
            false => Err(refuse(UNTRUSTED, text)),
        }
    }

    /// Accepts any real folder that is not the system's, as people paste it.
    pub fn for_adding(&self, text: &str, create: bool, known: &Known) -> Result<Savable> {
        let text = unquoted(text.trim());
        if text.is_empty() {
            return Err(Error::invalid("path is required"));
        }
        let typed = self.expand(text);
        if known.is_on_agents_machine(&typed) {
            return as_text(typed).map(Savable);
        }
        let planned = resolved_as_far_as_it_exists(&typed);
        if self.is_blocked(&typed, &planned) {
            return Err(refuse(SYSTEM, text));
        }
        if create && !planned.exists() {
            std::fs::create_dir_all(&planned).map_err(|error| {
                refuse(
                    &format!("Cannot create the folder ({})", error.kind()),
                    text,
                )
            })?;
        }
        as_text(real_folder(if create { &planned } else { &typed }, text)?).map(Savable)
    }

    /// Makes a path absolute. A relative one starts at the server's working directory.
    pub(super) fn expand(&self, text: &str) -> PathBuf {
        let path = match Path::new(text).strip_prefix("~") {
            Ok(rest) => self.home.join(rest),
            Err(_) => std::path::absolute(text).unwrap_or_else(|_| text.into()),
        };
        path.components().collect()
    }

    fn is_at_home(&self, real: &Path) -> bool {
        self.home.parent().is_some() && real.starts_with(&self.home)
    }

    pub(super) fn is_blocked(&self, typed: &Path, real: &Path) -> bool {
        !self.is_at_home(real) && (is_system_folder(typed) || is_system_folder(real))
    }
}

impl Known {
    fn has(&self, path: &Path) -> bool {
        self.saved
            .iter()
            .any(|space| Path::new(&space.path) == path)
    }

    /// Such a folder cannot be checked on this machine's disk.
    pub fn is_on_agents_machine(&self, path: &Path) -> bool {
        let folder = self
            .agent
            .folder
            .as_deref()
            .filter(|_| self.agent.is_remote)
            .map(Path::new);
        let is_plain = |path: &Path| {
            path.is_absolute()
                && !is_system_folder(path)
                && !path.components().any(|part| part == Component::ParentDir)
        };
        folder.is_some_and(|folder| is_plain(folder) && is_plain(path) && path.starts_with(folder))
    }
}

fn real_folder(path: &Path, shown: &str) -> Result<PathBuf> {
    let readable = path
        .canonicalize()
        .and_then(|real| real.read_dir().map(|_| real));
    readable.map_err(|error| match error.kind() {
        ErrorKind::NotFound => refuse("Path does not exist", shown),
        ErrorKind::NotADirectory => refuse("Path is not a directory", shown),
        _ => refuse("Cannot access path", shown),
    })
}

/// Where a path leads, or would lead once its missing folders were made.
pub(super) fn resolved_as_far_as_it_exists(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

pub(super) fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inside).unwrap_or(text)
}

fn is_system_folder(path: &Path) -> bool {
    let under = |folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
    path.parent().is_none() || (under(&SYSTEM_FOLDERS) && !under(&TEMPORARY_FOLDERS))
}

fn as_text(path: PathBuf) -> Result<String> {
    let text = path.into_os_string().into_string();
    text.map_err(|path| Error::Invalid(format!("Path is not valid UTF-8: {}", path.display())))
}

fn refuse(reason: &str, path: &str) -> Error {
    Error::Invalid(format!("{reason}: {}", text::abbreviated(path, 500)))
}
