//! What is installed, and what a page loads.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{ExtensionId, Field, Installed, NO_EXTENSION, Sidecar, Warning};
use crate::model::{Error, Result};

#[derive(Debug, Clone, Default)]
pub struct Status {
    /// Without a root nothing is injected.
    pub has_root: bool,
    /// Each starts with `/extensions/` or `/static/`, from the app's root.
    pub script_urls: Vec<String>,
    pub stylesheet_urls: Vec<String>,
    pub manifest: ManifestReport,
    /// In the order of loading, disabled ones included.
    pub extensions: Vec<Extension>,
    /// Every gallery install, even one that does not load.
    pub gallery_installed: BTreeMap<ExtensionId, Installed>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone)]
pub struct Extension {
    pub id: ExtensionId,
    pub name: String,
    pub version: Option<String>,
    pub description: Option<String>,
    /// The user cannot turn on what the manifest has turned off.
    pub manifest_enabled: bool,
    pub user_disabled: bool,
    pub storage_owned: bool,
    pub settings_schema: Vec<Field>,
    pub sidecar: Option<Sidecar>,
    /// The gallery install that it came with, by the id that uninstalls it.
    pub package: Option<ExtensionId>,
}

#[derive(Debug, Clone, Default)]
pub struct ManifestReport {
    /// A setting names a manifest, and so gallery installs are not loaded.
    pub is_configured: bool,
    pub status: ManifestStatus,
    pub script_count: usize,
    pub stylesheet_count: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ManifestStatus {
    #[default]
    NotConfigured,
    Loaded,
    GalleryInstalled,
    Missing,
    Malformed,
    Oversized,
    Unreadable,
    TooDeeplyNested,
    InvalidPath,
    /// There is no root to look in.
    ExtensionDisabled,
}

impl Status {
    pub fn has_assets(&self) -> bool {
        !self.script_urls.is_empty() || !self.stylesheet_urls.is_empty()
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Extension> {
        self.extensions.iter().filter(|found| found.is_enabled())
    }

    /// The value of `window.__HERMES_EXTENSION_CONFIG__`. Its texts are not escaped for HTML.
    pub fn page_config(&self) -> Value {
        let describe = |extension: &Extension| {
            json!({
                "id": extension.id,
                "name": extension.name,
                "storage_owned": extension.storage_owned,
                "settings_schema": extension.settings_schema,
            })
        };
        json!({ "extensions": self.enabled().map(describe).collect::<Value>() })
    }

    pub(super) fn find(&self, id: &ExtensionId) -> Option<&Extension> {
        self.extensions.iter().find(|found| found.id == *id)
    }

    /// The extension that a request names.
    pub(super) fn listed(&self, id: &ExtensionId) -> Result<&Extension> {
        if self.has_root && !self.manifest.is_loaded() {
            return Err(Error::Conflict(
                "No extension manifest is loaded. The diagnostics say why.".into(),
            ));
        }
        self.find(id).ok_or(NO_EXTENSION)
    }
}

impl Extension {
    pub fn is_enabled(&self) -> bool {
        self.manifest_enabled && !self.user_disabled
    }

    pub(super) fn usable_sidecar(&self) -> Result<&Sidecar> {
        let sidecar = self.sidecar.as_ref().filter(|_| self.is_enabled());
        sidecar.ok_or_else(|| {
            Error::Conflict("This extension is turned off, or has no usable sidecar.".into())
        })
    }
}

impl ManifestReport {
    pub fn is_loaded(&self) -> bool {
        matches!(
            self.status,
            ManifestStatus::Loaded | ManifestStatus::GalleryInstalled
        )
    }
}
