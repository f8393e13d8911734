//! A manifest file, and the three shapes that it may have.

use std::io::ErrorKind;

use serde_json::{Value, json};

use super::root::Root;
use super::urls::is_visible;
use super::{ExtensionId, ManifestStatus, Warning, WarningCode};
use crate::legacy::json::{self, Fields};
use crate::model::text::one_line;
use crate::workspace::read_up_to;

pub const FILE_NAME: &str = "manifest.json";
const MAX_BYTES: u64 = 64 << 10;
const MAX_VERSION_LENGTH: usize = 64;

pub struct Manifest {
    /// Below the root, or empty.
    pub folder: String,
    /// Its `scripts` and `stylesheets` belong to no entry.
    pub top: Value,
    pub entries: Vec<Value>,
}

pub struct Fault {
    pub status: ManifestStatus,
    code: WarningCode,
    place: Option<String>,
}

impl Manifest {
    /// `package` names the entry of a gallery install that has only top-level assets.
    pub fn read(root: &Root, path: &str, package: Option<&ExtensionId>) -> Result<Self, Fault> {
        let path = path.strip_prefix("./").unwrap_or(path);
        let mut top = read_json(root, path)?;
        let entries = match &mut top {
            Value::Array(entries) => std::mem::take(entries),
            Value::Object(fields) => match (fields.remove("extensions"), package) {
                (Some(Value::Array(entries)), _) => entries,
                (Some(_), _) => return Err(Fault::malformed(Some("extensions"))),
                (None, Some(id)) => {
                    fields.entry("id").or_insert(json!(id));
                    vec![top.take()]
                }
                (None, None) if fields.contains_key("id") => vec![top.take()],
                (None, None) if fields.contains_key("scripts") => Vec::new(),
                (None, None) if fields.contains_key("stylesheets") => Vec::new(),
                (None, None) if fields.is_empty() => Vec::new(),
                (None, None) => return Err(Fault::malformed(Some("extensions"))),
            },
            _ => return Err(Fault::malformed(None)),
        };
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        Ok(Self {
            folder: folder.to_owned(),
            top,
            entries,
        })
    }
}

pub fn read_json(root: &Root, path: &str) -> Result<Value, Fault> {
    use {ManifestStatus as Status, WarningCode as Code};

    if !is_visible(path) {
        return Err(Fault::new(Status::InvalidPath, Code::ManifestInvalidPath));
    }
    let bytes = root.file(path).and_then(|file| read_up_to(file, MAX_BYTES));
    let bytes = bytes.map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            Fault::new(Status::Missing, Code::ManifestMissing)
        }
        // The handle itself refuses a link that leads outside.
        ErrorKind::PermissionDenied if error.raw_os_error().is_none() => {
            Fault::new(Status::InvalidPath, Code::ManifestInvalidPath)
        }
        _ => Fault::new(Status::Unreadable, Code::ManifestUnreadable),
    })?;
    let bytes = bytes.ok_or(Fault::new(Status::Oversized, Code::ManifestOversized))?;
    json::value(&bytes).map_err(|reason| match reason.contains("recursion limit") {
        true => Fault::new(Status::TooDeeplyNested, Code::ManifestTooDeeplyNested),
        false => Fault::malformed(reason.rsplit_once(" at ").map(|(_, place)| place)),
    })
}

pub fn version_of(entry: &Value) -> Option<String> {
    Some(one_line(entry.text("version")?, MAX_VERSION_LENGTH))
}

impl Fault {
    fn new(status: ManifestStatus, code: WarningCode) -> Self {
        Self {
            status,
            code,
            place: None,
        }
    }

    fn malformed(place: Option<&str>) -> Self {
        Self {
            place: place.map(str::to_owned),
            ..Self::new(ManifestStatus::Malformed, WarningCode::ManifestMalformed)
        }
    }

    pub fn warning(self, source: &str) -> Warning {
        Warning {
            at: self.place,
            ..self.code.of(source)
        }
    }
}
