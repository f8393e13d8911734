//! Files on this machine: which folders a chat may work in, its attachments, and what may be shown.

mod attachments;
mod media;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;

pub use attachments::{Attachments, Stored, Upload};
pub use media::{MediaRoots, Place};

use crate::model::{Error, Result};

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

/// A real folder that passed the trust check, with its symlinks resolved.
#[derive(Debug, Clone)]
pub struct Workspace(String);

impl Workspace {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn new(path: PathBuf) -> Result<Self> {
        let text = path.into_os_string().into_string();
        text.map(Self)
            .map_err(|path| Error::Invalid(format!("Path is not valid UTF-8: {}", path.display())))
    }
}

#[derive(Debug, Clone)]
pub struct Trust {
    home: PathBuf,
    default: Workspace,
}

impl Trust {
    /// Creates the default workspace if it is missing.
    pub fn new(home: &Path, default: &Path) -> anyhow::Result<Self> {
        let default = std::fs::create_dir_all(default)
            .and_then(|()| default.canonicalize())
            .with_context(|| {
                format!(
                    "Cannot create the workspace {}. Set HERMES_WEBUI_DEFAULT_WORKSPACE to a writable folder",
                    default.display()
                )
            })?;
        Ok(Self {
            home: home.canonicalize().unwrap_or_else(|_| home.to_owned()),
            default: Workspace::new(default)?,
        })
    }

    pub fn default_workspace(&self) -> &Workspace {
        &self.default
    }

    /// Accepts a folder under the user's home or the default workspace. Blank means the default.
    pub async fn check(&self, path: &str) -> Result<Workspace> {
        let (trust, path) = (self.clone(), path.trim().to_owned());
        tokio::task::spawn_blocking(move || trust.check_on_disk(&path)).await?
    }

    fn check_on_disk(&self, text: &str) -> Result<Workspace> {
        if text.is_empty() || text == self.default.as_str() {
            return Ok(self.default.clone());
        }
        let refuse = |reason: &str| Error::Invalid(format!("{reason}: {text}"));
        let typed = match Path::new(text).strip_prefix("~") {
            Ok(rest) => self.home.join(rest),
            Err(_) => PathBuf::from(text),
        };
        let real = typed.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => refuse("Path does not exist"),
            _ => refuse("Cannot access path"),
        })?;
        if !real.is_dir() {
            return Err(refuse("Path is not a directory"));
        }
        if self.home.parent().is_some() && real.starts_with(&self.home) {
            return Workspace::new(real);
        }
        if is_system_folder(&typed) || is_system_folder(&real) {
            return Err(refuse("Path points to a system directory"));
        }
        if real.starts_with(self.default.as_str()) {
            return Workspace::new(real);
        }
        Err(refuse(
            "Path is outside the user home directory, not in the saved workspace list, \
             and not under the default workspace",
        ))
    }
}

fn is_system_folder(path: &Path) -> bool {
    let under = |folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
    path.parent().is_none() || (under(&SYSTEM_FOLDERS) && !under(&TEMPORARY_FOLDERS))
}
