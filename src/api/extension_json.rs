//! The status of extensions, in the Python WebUI's shape.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::customize::extensions::{
    Consent, Extension, ExtensionId, Field, Installed, ManifestStatus, ProxyAuth, Status, Warning,
};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ExtensionStatus")]
pub struct StatusJson {
    enabled: bool,
    extension_dir_configured: bool,
    extension_dir_valid: bool,
    script_urls: Vec<String>,
    stylesheet_urls: Vec<String>,
    counts: Counts,
    manifest: ManifestJson,
    extensions: Vec<ExtensionJson>,
    sidecars: Vec<SidecarJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gallery_installed: Option<BTreeMap<ExtensionId, Installed>>,
    warnings: Vec<Warning>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct Counts {
    script_urls: usize,
    stylesheet_urls: usize,
    sidecars: usize,
    manifest_extensions: usize,
    user_disabled: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct ManifestJson {
    configured: bool,
    loaded: bool,
    status: ManifestStatus,
    entry_count: usize,
    script_count: usize,
    stylesheet_count: usize,
    sidecar_count: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct ExtensionJson {
    id: ExtensionId,
    name: String,
    version: Option<String>,
    description: Option<String>,
    manifest_enabled: bool,
    user_enabled: bool,
    user_disabled: bool,
    effective_enabled: bool,
    can_toggle: bool,
    reload_required: bool,
    storage_owned: bool,
    settings_schema: Vec<Field>,
    status: &'static str,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct SidecarJson {
    id: ExtensionId,
    name: String,
    r#type: &'static str,
    origin: String,
    health_path: String,
    health_url: String,
    proxy: ProxyJson,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct ProxyJson {
    available: bool,
    consented: bool,
    consent_required: bool,
    path: String,
    origin_changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    proxy_auth: Option<ProxyAuth>,
    #[serde(skip_serializing_if = "Option::is_none")]
    posture: Option<&'static str>,
}

impl StatusJson {
    pub fn new(status: Status, is_login_on: bool) -> Self {
        let sidecars: Vec<_> = status
            .enabled()
            .filter_map(|extension| SidecarJson::new(extension, is_login_on))
            .collect();
        let (manifest, extensions) = (&status.manifest, &status.extensions);
        Self {
            enabled: status.has_root,
            extension_dir_configured: true,
            extension_dir_valid: status.has_root,
            counts: Counts {
                script_urls: status.script_urls.len(),
                stylesheet_urls: status.stylesheet_urls.len(),
                sidecars: sidecars.len(),
                manifest_extensions: extensions.len(),
                user_disabled: extensions.iter().filter(|one| one.user_disabled).count(),
            },
            manifest: ManifestJson {
                configured: manifest.is_configured,
                loaded: manifest.is_loaded(),
                status: manifest.status,
                entry_count: status.enabled().count(),
                script_count: manifest.script_count,
                stylesheet_count: manifest.stylesheet_count,
                sidecar_count: sidecars.len(),
            },
            sidecars,
            script_urls: status.script_urls,
            stylesheet_urls: status.stylesheet_urls,
            extensions: status.extensions.into_iter().map(Into::into).collect(),
            gallery_installed: status.has_root.then_some(status.gallery_installed),
            warnings: status.warnings,
        }
    }
}

impl From<Extension> for ExtensionJson {
    fn from(extension: Extension) -> Self {
        Self {
            manifest_enabled: extension.manifest_enabled,
            user_enabled: !extension.user_disabled,
            user_disabled: extension.user_disabled,
            effective_enabled: extension.is_enabled(),
            can_toggle: extension.manifest_enabled,
            reload_required: true,
            storage_owned: extension.storage_owned,
            status: match (extension.manifest_enabled, extension.user_disabled) {
                (false, _) => "manifest_disabled",
                (true, true) => "user_disabled",
                (true, false) => "enabled",
            },
            id: extension.id,
            name: extension.name,
            version: extension.version,
            description: extension.description,
            settings_schema: extension.settings_schema,
        }
    }
}

impl SidecarJson {
    fn new(extension: &Extension, is_login_on: bool) -> Option<Self> {
        let sidecar = extension.sidecar.as_ref()?;
        let proxy_auth = Some(sidecar.proxy_auth).filter(|auth| *auth == ProxyAuth::Token);
        Some(Self {
            id: extension.id.clone(),
            name: extension.name.clone(),
            r#type: "loopback",
            origin: sidecar.origin.clone(),
            health_path: sidecar.health_path.clone(),
            health_url: sidecar.health_url(),
            proxy: ProxyJson {
                available: true,
                consented: sidecar.consent == Consent::Given,
                consent_required: sidecar.consent != Consent::Given,
                path: format!("/api/extensions/{}/sidecar/", extension.id),
                origin_changed: sidecar.consent == Consent::OriginChanged,
                proxy_auth,
                posture: proxy_auth.map(|_| match is_login_on {
                    true => "protected",
                    false => "local_unprotected",
                }),
            },
        })
    }
}
