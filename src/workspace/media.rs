//! Which of the files that the agent offers may be served.

use std::path::{Component, Path, PathBuf};

use super::Privacy;
use crate::config::Config;
use crate::model::{Error, Result};

const SECRET_NAMES: [&str; 8] = [
    ".env",
    ".git",
    ".ssh",
    ".aws",
    ".gnupg",
    ".netrc",
    "auth.json",
    "credentials.json",
];

#[derive(Debug, Clone)]
pub struct MediaRoots {
    allowed: Vec<PathBuf>,
    /// Refused even inside a root, except for the roots inside them.
    private: [PathBuf; 2],
    /// Its hidden files and folders are private too, since a chat can work in the home folder.
    home: PathBuf,
    privacy: Privacy,
}

pub enum Place {
    Here(PathBuf),
    /// Not on this machine. `is_allowed` says whether it could be served if it were.
    Elsewhere {
        is_allowed: bool,
    },
}

impl MediaRoots {
    pub fn new(config: &Config) -> Self {
        let files = &config.files;
        let mut allowed = files.media_roots.clone();
        allowed.extend([
            files.attachment_dir.clone(),
            config.default_workspace.clone(),
        ]);
        Self {
            allowed,
            privacy: Privacy::new(config),
            home: config.home.canonicalize().unwrap_or(config.home.clone()),
            private: [config.state_dir.clone(), config.hermes_home.clone()],
        }
    }

    pub fn expand_home(&self, path: &str) -> String {
        path.strip_prefix("~/").map_or(path.to_owned(), |rest| {
            self.home.join(rest).to_string_lossy().into_owned()
        })
    }

    pub async fn locate(&self, path: &str, workspaces: Vec<String>) -> Result<Place> {
        let (mut roots, path) = (self.clone(), PathBuf::from(path));
        if !path.is_absolute() || path.components().any(|part| part == Component::ParentDir) {
            return Err(Error::invalid("path must be absolute, with no .. in it"));
        }
        roots
            .allowed
            .extend(workspaces.into_iter().map(PathBuf::from));
        tokio::task::spawn_blocking(move || match path.canonicalize() {
            Err(_) => Ok(Place::Elsewhere {
                is_allowed: roots.allows(&path),
            }),
            Ok(real) if !roots.allows(&real) => Err(Error::Forbidden(
                "This file is private, or outside the workspaces and MEDIA_ALLOWED_ROOTS.".into(),
            )),
            Ok(real) if real.is_file() => Ok(Place::Here(real)),
            Ok(_) => Err(Error::NotFound("That is not a file.")),
        })
        .await?
    }

    /// The deepest folder that holds `path` decides.
    fn allows(&self, path: &Path) -> bool {
        let depth = |folders: &[PathBuf]| {
            let forms = folders.iter().flat_map(|folder| {
                [
                    folder.canonicalize().unwrap_or(folder.clone()),
                    folder.clone(),
                ]
            });
            forms
                .filter(|folder| path.starts_with(folder))
                .map(|folder| folder.components().count())
                .max()
        };
        let is_secret = |part: Component| {
            let name = part.as_os_str().to_string_lossy();
            SECRET_NAMES.contains(&&*name) || name.starts_with(".env.")
        };
        let in_home = path
            .strip_prefix(&self.home)
            .ok()
            .and_then(|rest| rest.iter().next());
        let hidden = in_home
            .filter(|name| name.as_encoded_bytes().starts_with(b"."))
            .map(|name| self.home.join(name));
        depth(&self.allowed) > depth(&self.private).max(depth(hidden.as_slice()))
            && !path.components().any(is_secret)
            && !self.privacy.is_key(path)
    }
}
