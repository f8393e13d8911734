//! Works out the status from the settings, the manifests and the state files.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use serde_json::Value;

use super::manifest::{self, Manifest, version_of};
use super::root::Root;
use super::state::Overrides;
use super::{
    Extension, ExtensionId, Field, ManifestStatus, Shared, Sidecar, Status, Warning, WarningCode,
    schema, urls,
};
use crate::config::ExtensionConfig;
use crate::legacy::json::Fields;
use crate::model::text::one_line;

const DIR_SETTING: &str = "HERMES_WEBUI_EXTENSION_DIR";
const MANIFEST_SETTING: &str = "HERMES_WEBUI_EXTENSION_MANIFEST";
/// The source of a warning about the manifest that the setting names.
const NAMED_MANIFEST: &str = "manifest";
const MAX_URLS: usize = 32;
const MAX_NAME_LENGTH: usize = 160;
const MAX_DESCRIPTION_LENGTH: usize = 600;

struct Loader {
    root: Root,
    overrides: Overrides,
    status: Status,
    /// The root's folders that something listed lies in, whether or not it is enabled.
    used_folders: BTreeSet<String>,
}

#[derive(Clone, Copy)]
enum List {
    Scripts,
    Stylesheets,
}

impl Shared {
    pub(super) fn status(&self) -> Status {
        let (config, mut status) = (&self.config, Status::default());
        status.manifest.is_configured = config.manifest.is_some();
        let void_extras = config.csp.void_settings.iter();
        status
            .warnings
            .extend(void_extras.map(|name| WarningCode::CspExtraRejected.of(name)));
        let root = match Root::open(config) {
            Ok(root) => root,
            Err(error) => return without_root(status, config, error.kind()),
        };
        let mut warn = |file| status.warnings.push(WarningCode::StateUnreadable.of(file));
        let overrides = self.state.overrides().map_err(&mut warn);
        let installed = self.state.installed().map_err(&mut warn);
        status.gallery_installed = installed.unwrap_or_default();
        status.has_root = true;

        let mut loader = Loader {
            root,
            overrides: overrides.unwrap_or_default(),
            status,
            used_folders: BTreeSet::new(),
        };
        match &config.manifest {
            Some(path) => loader.add_named_manifest(path),
            None => loader.add_gallery_installs(),
        }
        loader.add_listed_urls(config);
        loader.notice_unused();
        loader.status
    }
}

fn without_root(mut status: Status, config: &ExtensionConfig, why: ErrorKind) -> Status {
    let is_wanted = config.is_dir_named
        || config.manifest.is_some()
        || !config.script_urls.is_empty()
        || !config.stylesheet_urls.is_empty();
    if is_wanted || why != ErrorKind::NotFound {
        let warning = WarningCode::ExtensionDirUnavailable.of(DIR_SETTING);
        status.warnings.push(warning);
    }
    if config.manifest.is_some() {
        status.manifest.status = ManifestStatus::ExtensionDisabled;
    }
    status
}

impl Loader {
    fn add_named_manifest(&mut self, path: &str) {
        match Manifest::read(&self.root, path, None) {
            Ok(manifest) => {
                self.status.manifest.status = ManifestStatus::Loaded;
                self.add_manifest(&manifest, None);
            }
            Err(fault) => {
                self.status.manifest.status = fault.status;
                self.warn(fault.warning(NAMED_MANIFEST));
            }
        }
    }

    fn add_gallery_installs(&mut self) {
        let packages: Vec<_> = self.status.gallery_installed.keys().cloned().collect();
        for id in packages {
            let path = format!("{id}/{}", manifest::FILE_NAME);
            self.used_folders.insert(id.to_string());
            match Manifest::read(&self.root, &path, Some(&id)) {
                Ok(manifest) => {
                    self.status.manifest.status = ManifestStatus::GalleryInstalled;
                    self.add_manifest(&manifest, Some(&id));
                }
                Err(fault) => self.warn(fault.warning(id.as_str())),
            }
        }
    }

    fn add_manifest(&mut self, manifest: &Manifest, package: Option<&ExtensionId>) {
        let source = package.map_or(NAMED_MANIFEST, ExtensionId::as_str);
        let is_on = package.is_none_or(|id| !self.overrides.disabled.contains(id));
        self.note_use(&manifest.folder);
        self.add_assets(&manifest.top, &manifest.folder, source, is_on);
        for (index, entry) in manifest.entries.iter().enumerate() {
            let place = format!("extensions[{index}]");
            match entry.id::<ExtensionId>("id") {
                None => self.warn(WarningCode::ExtensionIdInvalid.at(source, place)),
                Some(id) if self.status.find(&id).is_some() => {
                    self.warn(WarningCode::ExtensionIdDuplicate.at(id.as_str(), place));
                }
                Some(id) => {
                    let extension = self.extension(id, entry, package);
                    let (id, is_on) = (extension.id.as_str(), extension.is_enabled());
                    self.note_use(id);
                    self.add_assets(entry, &manifest.folder, id, is_on);
                    self.status.extensions.push(extension);
                }
            }
        }
        self.status.manifest.script_count = self.status.script_urls.len();
        self.status.manifest.stylesheet_count = self.status.stylesheet_urls.len();
    }

    fn extension(
        &mut self,
        id: ExtensionId,
        entry: &Value,
        package: Option<&ExtensionId>,
    ) -> Extension {
        let storage_owned = entry["permissions"]["storage"]["owned"] == true;
        let installed = package.and_then(|id| self.status.gallery_installed.get(id));
        let description = entry.text("description");
        Extension {
            name: one_line(entry.text("name").unwrap_or(id.as_str()), MAX_NAME_LENGTH),
            version: (installed.and_then(|installed| installed.known_version()))
                .map(str::to_owned)
                .or_else(|| version_of(entry)),
            description: description.map(|text| one_line(text, MAX_DESCRIPTION_LENGTH)),
            manifest_enabled: entry["enabled"] != false,
            user_disabled: self.overrides.disabled.contains(&id),
            storage_owned,
            settings_schema: self.settings(&id, &entry["settings_schema"], storage_owned),
            sidecar: self.sidecar(&id, &entry["sidecar"]),
            package: package.cloned(),
            id,
        }
    }

    fn settings(&mut self, id: &ExtensionId, schema: &Value, is_owned: bool) -> Vec<Field> {
        if schema.is_null() {
            return Vec::new();
        }
        if !is_owned {
            self.warn(WarningCode::SettingsNeedStorage.of(id.as_str()));
            return Vec::new();
        }
        schema::fields(schema, id.as_str(), &mut self.status.warnings)
    }

    fn sidecar(&mut self, id: &ExtensionId, declared: &Value) -> Option<Sidecar> {
        if declared.is_null() {
            return None;
        }
        Sidecar::read(declared, self.overrides.consents.get(id))
            .map_err(|code| self.warn(code.of(id.as_str())))
            .ok()
    }

    fn add_assets(&mut self, entry: &Value, folder: &str, source: &str, is_on: bool) {
        for (list, name) in [
            (List::Scripts, "scripts"),
            (List::Stylesheets, "stylesheets"),
        ] {
            if is_on && !entry[name].is_null() && !entry[name].is_array() {
                self.warn(WarningCode::AssetUrlRejected.at(source, name));
            }
            for (index, item) in entry.items(name).iter().enumerate() {
                let url = item
                    .as_str()
                    .and_then(|text| urls::asset(text, Some(folder)));
                if is_on {
                    self.add_url(list, url, source, format!("{name}[{index}]"));
                } else if let Some(file) = url.and_then(|url| urls::file_of(&url)) {
                    self.note_use(&file);
                }
            }
        }
    }

    fn add_listed_urls(&mut self, config: &ExtensionConfig) {
        for (list, name, texts) in [
            (List::Scripts, "SCRIPT", &config.script_urls),
            (List::Stylesheets, "STYLESHEET", &config.stylesheet_urls),
        ] {
            let source = format!("HERMES_WEBUI_EXTENSION_{name}_URLS");
            for (index, text) in texts.iter().enumerate() {
                self.add_url(list, urls::asset(text, None), &source, format!("[{index}]"));
            }
        }
    }

    fn add_url(&mut self, list: List, url: Option<String>, source: &str, place: String) {
        let Some(url) = url else {
            return self.warn(WarningCode::AssetUrlRejected.at(source, place));
        };
        let file = urls::file_of(&url);
        self.note_use(file.as_deref().unwrap_or_default());
        let urls = match list {
            List::Scripts => &mut self.status.script_urls,
            List::Stylesheets => &mut self.status.stylesheet_urls,
        };
        if urls.contains(&url) {
            return;
        }
        if urls.len() == MAX_URLS {
            return self.warn(WarningCode::AssetListTruncated.of(source));
        }
        urls.push(url);
        // Outside the root it names a file of the Python WebUI, which we do not have.
        if file.is_none_or(|file| !self.root.has(&file)) {
            self.warn(WarningCode::AssetMissing.at(source, place));
        }
    }

    /// Nothing loads just by lying in the root, which is easy to expect.
    fn notice_unused(&mut self) {
        let is_configured = self.status.manifest.is_configured;
        if !is_configured && self.root.has(manifest::FILE_NAME) {
            self.warn(WarningCode::ManifestNotConfigured.of(MANIFEST_SETTING));
        }
        for name in self.root.names() {
            let path = format!("{name}/{}", manifest::FILE_NAME);
            if self.used_folders.contains(&name) || !self.root.has(&path) {
                continue;
            }
            self.warn(match ExtensionId::new(&name) {
                Ok(id) if self.status.gallery_installed.contains_key(&id) => {
                    WarningCode::GalleryNotLoaded.of(&name)
                }
                Ok(_) => WarningCode::FolderNotListed.of(&name),
                Err(_) => WarningCode::FolderNotListed.of(DIR_SETTING),
            });
        }
    }

    fn note_use(&mut self, path: &str) {
        self.used_folders
            .extend(path.split('/').next().map(str::to_owned));
    }

    fn warn(&mut self, warning: Warning) {
        if self.status.warnings.last() != Some(&warning) {
            self.status.warnings.push(warning);
        }
    }
}
