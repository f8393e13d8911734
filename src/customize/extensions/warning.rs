//! Why something did not load.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Warning {
    pub code: WarningCode,
    /// An extension's id, the name of a setting or of a state file, or `manifest`.
    pub source: String,
    /// Where in the source, such as `scripts[0]` or `line 3 column 7`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WarningCode {
    /// The root does not exist or cannot be read.
    ExtensionDirUnavailable,
    /// The root has a `manifest.json`, but no setting names it.
    ManifestNotConfigured,
    ManifestInvalidPath,
    ManifestMissing,
    ManifestUnreadable,
    ManifestOversized,
    ManifestMalformed,
    ManifestTooDeeplyNested,
    /// A folder has a manifest, but was neither installed from the gallery nor listed.
    FolderNotListed,
    /// A gallery install is left out, because a setting names a manifest.
    GalleryNotLoaded,
    /// An entry is not an object, or has no valid id.
    ExtensionIdInvalid,
    ExtensionIdDuplicate,
    AssetUrlRejected,
    /// It is listed and injected, but the root has no such file.
    AssetMissing,
    /// A list has more than 32 URLs.
    AssetListTruncated,
    /// There is a schema, but `permissions.storage.owned` is not `true`.
    SettingsNeedStorage,
    SettingsFieldRejected,
    SidecarTypeUnsupported,
    SidecarOriginRejected,
    SidecarHealthPathRejected,
    SidecarProxyAuthUnsupported,
    /// One item is not an origin, so the whole setting is ignored.
    CspExtraRejected,
    /// A state file counts as empty.
    StateUnreadable,
}

impl WarningCode {
    pub(super) fn of(self, source: &str) -> Warning {
        Warning {
            code: self,
            source: source.to_owned(),
            at: None,
        }
    }

    pub(super) fn at(self, source: &str, place: impl Into<String>) -> Warning {
        Warning {
            at: Some(place.into()),
            ..self.of(source)
        }
    }
}
