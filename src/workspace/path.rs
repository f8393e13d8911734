use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::model::{Code, Error, Result};

const MAX_BYTES: usize = 4096;
const MAX_DEPTH: usize = 128;

/// A path below a workspace, with no `..` and no leading slash. The empty one is the workspace.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RelPath(String);

impl RelPath {
    pub fn new(text: &str) -> Result<Self> {
        let parts: Vec<_> = text
            .split('/')
            .filter(|part| !matches!(*part, "" | "."))
            .collect();
        if text.starts_with('/') || parts.contains(&"..") {
            return Err(outside());
        }
        if text.contains('\0') || text.len() > MAX_BYTES || parts.len() > MAX_DEPTH {
            return Err(Error::Invalid(format!(
                "A path has at most {MAX_BYTES} bytes and {MAX_DEPTH} parts, and no NUL"
            )));
        }
        Ok(Self(parts.join("/")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_root(&self) -> bool {
        self.0.is_empty()
    }

    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    pub fn parent(&self) -> Self {
        Self(
            self.0
                .rsplit_once('/')
                .map_or("", |(parent, _)| parent)
                .to_owned(),
        )
    }

    pub fn join(&self, rest: &str) -> Result<Self> {
        match self.is_root() {
            true => Self::new(rest),
            false => Self::new(&format!("{}/{}", self.0, Self::new(rest)?.0)),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('/').filter(|part| !part.is_empty())
    }

    /// This path and each folder above it, without the workspace itself.
    pub fn upwards(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |path| Some(path.parent()))
            .take_while(|path| !path.is_root())
    }

    pub fn starts_with(&self, folder: &Self) -> bool {
        Path::new(&self.0).starts_with(&folder.0)
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        let extension = Path::new(self.name()).extension().unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }
}

impl TryFrom<String> for RelPath {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::new(&text)
    }
}

impl fmt::Display for RelPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_root() { "." } else { &self.0 })
    }
}

pub(super) fn outside() -> Error {
    Code::PathOutsideWorkspace.error("The path leads outside the workspace")
}
