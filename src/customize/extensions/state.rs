//! The files in the state folder: the user's choices, the record of installs, and sidecars' tokens.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::ExtensionId;
use super::urls::is_visible;
use crate::config::custom::{INSTALLS, OVERRIDES, SIDECAR_TOKENS};
use crate::legacy::json::{self, Fields};
use crate::model::{Error, Result, random_hex};
use crate::workspace::{make_private, read_up_to, unless_gone, write_error};

const LOCK: &str = "extensions.lock";
const MAX_FILE_BYTES: u64 = 16 << 20;
const TOKEN_BYTES: usize = 32;
const UNKNOWN_VERSION: &str = "unknown";

pub(super) struct State {
    dir: PathBuf,
}

#[derive(Default)]
pub(super) struct Overrides {
    pub disabled: BTreeSet<ExtensionId>,
    /// The origin that was approved.
    pub consents: BTreeMap<ExtensionId, String>,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Installed {
    /// `unknown` if the package names none.
    pub version: String,
    /// Below the package's own folder.
    pub files: Vec<String>,
    pub installed_at: String,
}

type Installs = BTreeMap<ExtensionId, Installed>;

impl State {
    pub fn new(dir: &Path) -> Self {
        Self {
            dir: dir.to_owned(),
        }
    }

    pub fn lock(&self) -> Result<File> {
        let file = File::create(self.dir.join(LOCK)).map_err(not_saved)?;
        file.lock().map_err(not_saved)?;
        Ok(file)
    }

    /// The error is the name of the file that cannot be read.
    pub fn overrides(&self) -> Result<Overrides, &'static str> {
        let file = self.read(OVERRIDES)?;
        let disabled = file.items("disabled_extensions").iter();
        let consents = by_id(&file["sidecar_proxy_consents"]);
        Ok(Overrides {
            disabled: disabled
                .filter_map(|id| ExtensionId::new(id.as_str()?).ok())
                .collect(),
            consents: consents
                .filter_map(|(id, origin)| Some((id, origin.as_str()?.to_owned())))
                .collect(),
        })
    }

    pub fn installed(&self) -> Result<Installs, &'static str> {
        let file = self.read(INSTALLS)?;
        let records = by_id(&file["installed"]);
        Ok(records
            .map(|(id, record)| (id, Installed::read(record)))
            .collect())
    }

    pub fn edit_overrides(&self, edit: impl FnOnce(&mut Overrides)) -> Result<()> {
        let mut overrides = self.overrides().or_else(|name| self.set_aside(name))?;
        edit(&mut overrides);
        let file = json!({
            "version": 1,
            "disabled_extensions": overrides.disabled,
            "sidecar_proxy_consents": overrides.consents,
        });
        replace(&self.dir, OVERRIDES, &format!("{file:#}\n")).map_err(not_saved)
    }

    pub fn edit_installed(&self, edit: impl FnOnce(&mut Installs)) -> Result<()> {
        let mut installed = self.installed().or_else(|name| self.set_aside(name))?;
        edit(&mut installed);
        let file = json!({ "version": 1, "installed": installed });
        replace(&self.dir, INSTALLS, &format!("{file:#}\n")).map_err(not_saved)
    }

    pub fn token(&self, id: &ExtensionId) -> Option<String> {
        let text = fs::read_to_string(self.dir.join(SIDECAR_TOKENS).join(token_name(id))).ok()?;
        let token = text.trim();
        (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()))
            .then(|| token.to_owned())
    }

    pub fn ensure_token(&self, id: &ExtensionId) -> Result<()> {
        if self.token(id).is_some() {
            return Ok(());
        }
        let bytes = hex::decode(random_hex(TOKEN_BYTES)).expect("it is hex");
        let (folder, token) = (
            self.dir.join(SIDECAR_TOKENS),
            BASE64_URL_SAFE_NO_PAD.encode(bytes),
        );
        make_private(&folder)
            .and_then(|()| replace(&folder, &token_name(id), &token))
            .map_err(not_saved)
    }

    pub fn remove_token(&self, id: &ExtensionId) -> Result<()> {
        let file = self.dir.join(SIDECAR_TOKENS).join(token_name(id));
        unless_gone(fs::remove_file(file))
            .map(drop)
            .map_err(not_saved)
    }

    /// Null if there is no such file.
    fn read(&self, name: &'static str) -> Result<Value, &'static str> {
        let file = File::open(self.dir.join(name));
        match file.and_then(|file| read_up_to(file, MAX_FILE_BYTES)) {
            Ok(bytes) => bytes
                .and_then(|bytes| json::value(&bytes).ok())
                .filter(Value::is_object),
            Err(error) => (error.kind() == ErrorKind::NotFound).then_some(Value::Null),
        }
        .ok_or(name)
    }

    /// A damaged file is kept for repair, and a new one is begun.
    fn set_aside<T: Default>(&self, name: &str) -> Result<T> {
        let kept = format!("{name}.damaged");
        fs::rename(self.dir.join(name), self.dir.join(&kept)).map_err(not_saved)?;
        tracing::warn!("{name} cannot be read, and is now {kept}");
        Ok(T::default())
    }
}

impl Installed {
    pub(super) fn now(version: Option<String>, files: Vec<String>) -> Self {
        Self {
            version: version.unwrap_or_else(|| UNKNOWN_VERSION.to_owned()),
            files,
            installed_at: format!("{:.0}", jiff::Timestamp::now()),
        }
    }

    fn read(record: &Value) -> Self {
        let files = record.items("files").iter().filter_map(Value::as_str);
        Self {
            version: record.text("version").unwrap_or(UNKNOWN_VERSION).to_owned(),
            files: files
                .filter(|file| is_visible(file))
                .map(str::to_owned)
                .collect(),
            installed_at: record.owned("installed_at").unwrap_or_default(),
        }
    }

    pub fn known_version(&self) -> Option<&str> {
        Some(self.version.as_str()).filter(|version| *version != UNKNOWN_VERSION)
    }
}

fn by_id(map: &Value) -> impl Iterator<Item = (ExtensionId, &Value)> {
    let pairs = map.as_object().into_iter().flatten();
    pairs.filter_map(|(id, value)| Some((ExtensionId::new(id).ok()?, value)))
}

fn token_name(id: &ExtensionId) -> String {
    format!("{id}.token")
}

/// All at once, and for the owner's eyes only.
fn replace(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(folder.join(name))?;
    // The change is made by now, so a failure here must not be reported as its failure.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(super) fn not_saved(error: io::Error) -> Error {
    write_error(error, "cannot change the extensions")
}
