//! Settings → Extensions: what is installed, what the gallery offers, and why something did not load.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Html;
use serde_json::{Value, json};

use crate::customize::extensions::{
    Consent, Extension, ExtensionId, FieldKind, GalleryEntry, Status, WarningCode,
};
use crate::http::App;
use crate::model::Result;
use crate::ui::actions::Done;
use crate::ui::render;

const MAX_PERMISSIONS_SHOWN: usize = 30;

#[derive(Template)]
#[template(path = "settings/extensions.html")]
pub struct ExtensionsView {
    status: Status,
}

#[derive(Template)]
#[template(path = "settings/gallery.html")]
struct GalleryView {
    entries: Arc<[GalleryEntry]>,
    status: Status,
}

pub async fn show(State(app): State<App>) -> Done<Html<String>> {
    Ok(Html(render(&ExtensionsView::load(&app).await?)?))
}

pub async fn gallery(State(app): State<App>) -> Done<Html<String>> {
    let (entries, status) = tokio::try_join!(app.extensions.registry(), app.extensions.status())?;
    Ok(Html(render(&GalleryView { entries, status })?))
}

impl ExtensionsView {
    pub async fn load(app: &App) -> Result<Self> {
        Ok(Self {
            status: app.extensions.status().await?,
        })
    }

    /// Gallery installs that no manifest lists, which must still be removable.
    fn unloaded(&self) -> impl Iterator<Item = &ExtensionId> {
        let is_listed = |id: &ExtensionId| {
            self.status
                .extensions
                .iter()
                .any(|listed| listed.package.as_ref() == Some(id))
        };
        self.status
            .gallery_installed
            .keys()
            .filter(move |id| !is_listed(id))
    }
}

impl GalleryView {
    fn installed_version(&self, entry: &GalleryEntry) -> Option<&str> {
        Some(&self.status.gallery_installed.get(&entry.id)?.version)
    }
}

fn schema_json(extension: &Extension) -> String {
    json!(extension.settings_schema).to_string()
}

/// What an author declares, as `storage.owned, network`.
fn declared(permissions: &Value) -> String {
    fn walk(value: &Value, path: &str, found: &mut Vec<String>) {
        let below = |name: &str| {
            if path.is_empty() {
                name.to_owned()
            } else {
                format!("{path}.{name}")
            }
        };
        match value {
            Value::Object(fields) => fields
                .iter()
                .for_each(|(name, value)| walk(value, &below(name), found)),
            Value::Array(items) => items.iter().for_each(|item| walk(item, path, found)),
            Value::String(text) => found.push(below(text)),
            Value::Bool(true) => found.push(path.to_owned()),
            _ => {}
        }
    }
    let mut found = Vec::new();
    walk(permissions, "", &mut found);
    let rest = (found.len() > MAX_PERMISSIONS_SHOWN).then(|| "…".to_owned());
    Vec::from_iter(found.into_iter().take(MAX_PERMISSIONS_SHOWN).chain(rest)).join(", ")
}

fn message_for(code: &WarningCode) -> &'static str {
    match code {
        WarningCode::ExtensionDirUnavailable => "extensions-warning-dir",
        WarningCode::ManifestNotConfigured => "extensions-warning-manifest-unnamed",
        WarningCode::ManifestInvalidPath => "extensions-warning-manifest-path",
        WarningCode::ManifestMissing => "extensions-warning-manifest-missing",
        WarningCode::ManifestUnreadable => "extensions-warning-manifest-unreadable",
        WarningCode::ManifestOversized => "extensions-warning-manifest-oversized",
        WarningCode::ManifestMalformed => "extensions-warning-manifest-malformed",
        WarningCode::ManifestTooDeeplyNested => "extensions-warning-manifest-nested",
        WarningCode::FolderNotListed => "extensions-warning-folder",
        WarningCode::GalleryNotLoaded => "extensions-warning-gallery",
        WarningCode::ExtensionIdInvalid => "extensions-warning-id",
        WarningCode::ExtensionIdDuplicate => "extensions-warning-duplicate",
        WarningCode::AssetUrlRejected => "extensions-warning-url",
        WarningCode::AssetMissing => "extensions-warning-file",
        WarningCode::AssetListTruncated => "extensions-warning-too-many",
        WarningCode::SettingsNeedStorage => "extensions-warning-storage",
        WarningCode::SettingsFieldRejected => "extensions-warning-field",
        WarningCode::SidecarTypeUnsupported => "extensions-warning-sidecar-type",
        WarningCode::SidecarOriginRejected => "extensions-warning-sidecar-origin",
        WarningCode::SidecarHealthPathRejected => "extensions-warning-sidecar-health",
        WarningCode::SidecarProxyAuthUnsupported => "extensions-warning-sidecar-auth",
        WarningCode::CspExtraRejected => "extensions-warning-csp",
        WarningCode::StateUnreadable => "extensions-warning-state",
    }
}
