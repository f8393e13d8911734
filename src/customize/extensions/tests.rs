//! Manifests and packages with random faults.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::*;
use crate::config::custom::CspExtras;
use crate::legacy::mangle::{damaged, mangled};

fn extensions_in(state_dir: &Path, manifest: Option<&str>) -> Shared {
    let dir = state_dir.join("extensions");
    fs::create_dir(&dir).unwrap();
    let config = ExtensionConfig {
        dir,
        is_dir_named: false,
        manifest: manifest.map(str::to_owned),
        script_urls: Vec::new(),
        stylesheet_urls: Vec::new(),
        registry_url: "https://gallery.invalid".parse().unwrap(),
        csp: CspExtras {
            connect: Vec::new(),
            frame: Vec::new(),
            void_settings: Vec::new(),
        },
    };
    Shared {
        config,
        is_root_borrowed: false,
        state: State::new(state_dir),
        listing: Default::default(),
        downloading: Default::default(),
    }
}

fn manifests() -> Vec<Value> {
    let examples = include_str!("../../../extensions/manifest.json");
    let sidecar =
        json!({ "type": "loopback", "origin": "http://localhost:7", "health_path": "/up" });
    let single = json!({ "id": "a", "scripts": ["a.js?v=1", "/static/b.js"], "sidecar": sidecar });
    vec![serde_json::from_str(examples).unwrap(), single]
}

/// A manifest and up to three files with odd names.
fn packages() -> impl Strategy<Value = Vec<u8>> {
    let names = prop::collection::btree_set(r"(a|b|é|/|\\|\.\.|x\.js){1,4}", 0..4);
    (names, "(a/)?").prop_map(|(names, wrapper)| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in names.into_iter().chain([manifest::FILE_NAME.to_owned()]) {
            zip.start_file(wrapper.clone() + &name, SimpleFileOptions::default())
                .unwrap();
            zip.write_all(br#"{"scripts": ["x.js"]}"#).unwrap();
        }
        zip.finish().unwrap().into_inner()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_mangled_manifest_injects_only_our_own_urls(file in mangled(manifests())) {
        let folder = tempfile::tempdir().unwrap();
        let shared = extensions_in(folder.path(), Some("list.json"));
        fs::write(shared.config.dir.join("list.json"), file).unwrap();
        let status = shared.status();
        prop_assert!(status.manifest.is_loaded() || !status.warnings.is_empty());
        for url in status.script_urls.iter().chain(&status.stylesheet_urls) {
            prop_assert!(url.starts_with("/extensions/") || url.starts_with("/static/"));
            prop_assert!(!url.contains(['"', '<', '\n']) && !url.contains("/../"), "{}", url);
        }
    }

    #[test]
    fn a_damaged_package_is_installed_whole_or_not_at_all(zip in damaged(packages(), 0.6)) {
        let (folder, id) = (tempfile::tempdir().unwrap(), ExtensionId::new("a").unwrap());
        let shared = extensions_in(folder.path(), None);
        let root = Root::open(&shared.config).unwrap();
        match shared.install(&id, |folder| package::unpack(&zip, &id, folder)) {
            Ok(record) => {
                prop_assert_eq!(root.names(), ["a"]);
                let paths = Vec::from_iter(record.files.iter().map(|file| format!("a/{file}")));
                prop_assert!(paths.iter().all(|path| root.has(path)));
            }
            Err(error) => {
                prop_assert!(matches!(error, Error::Invalid(_)), "{:?}", error);
                prop_assert!(root.names().is_empty() && shared.status().gallery_installed.is_empty());
            }
        }
    }
}
