//! Extensions: manifests, files, the gallery and sidecars. The gallery and the sidecars are local servers.

mod files;
mod gallery;
mod keeping;
mod manifests;
mod sidecars;

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;

use crate::support::*;

const STATUS: &str = "/api/extensions/status";
const TOGGLE: &str = "/api/extensions/toggle";
const INSTALL: &str = "/api/extensions/install";
const UNINSTALL: &str = "/api/extensions/uninstall";

/// Serves what is put into it, and redirects `/to/<address>` there.
struct Gallery {
    url: String,
    files: Arc<Mutex<HashMap<String, Vec<u8>>>>,
}

impl Gallery {
    async fn new() -> Self {
        let files = Arc::<Mutex<HashMap<String, Vec<u8>>>>::default();
        let served = files.clone();
        let answer = async move |uri: Uri| match uri.path().strip_prefix("/to/") {
            Some(address) => Redirect::temporary(address).into_response(),
            None => (served.lock().unwrap().get(uri.path()).cloned())
                .ok_or(StatusCode::NOT_FOUND)
                .into_response(),
        };
        Self {
            url: listen(Router::new().fallback(answer)).await,
            files,
        }
    }

    async fn server(&self, settings: &[(&str, &str)]) -> Server {
        let registry = format!("{}/registry.json", self.url);
        Server::without_agent(&[&[("EXTENSION_REGISTRY_URL", &*registry)], settings].concat()).await
    }

    fn put(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.lock().unwrap().insert(path.into(), bytes.into());
    }

    /// The request that installs it.
    fn offer(&self, id: &str, zip: Vec<u8>) -> Value {
        let (path, sha256) = (format!("/{}.zip", unique()), Sha256::digest(&zip));
        self.put(&path, zip);
        json!({ "id": id, "download_url": format!("{}{path}", self.url), "sha256": hex::encode(sha256) })
    }

    /// As the public gallery packs them. Its one script is `assets/<version>.js`.
    fn package(&self, id: &str, version: &str) -> Value {
        let script = format!("assets/{version}.js");
        let manifest = json!({ "extensions": [{ "id": id, "scripts": [script] }] });
        let metadata = json!({ "id": id, "version": version });
        let zip = zip_of(&[
            (&format!("{id}/manifest.json"), &manifest.to_string()),
            (&format!("{id}/extension.json"), &metadata.to_string()),
            (&format!("{id}/{script}"), version),
        ]);
        self.offer(id, zip)
    }
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Until the test ends.
async fn listen(routes: Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, routes).await });
    url
}

fn state_of(server: &Server) -> Folder {
    Folder::new(server.home.path().join(".hermes/webui"))
}

/// A server whose root is `~/root`, and whose manifest is to be `manifest.json` in it.
async fn with_manifest(settings: &[(&str, &str)]) -> (Server, Folder) {
    let own = [
        ("EXTENSION_DIR", "~/root"),
        ("EXTENSION_MANIFEST", "manifest.json"),
    ];
    let server = Server::without_agent(&[&own, settings].concat()).await;
    let root = Folder::new(server.home.path().join("root"));
    (server, root)
}

/// Each as `code source`, and then its place if it has one.
fn warnings(status: &Value) -> Vec<String> {
    let line = |warning: &Value| {
        let parts = ["code", "source", "at"].map(|name| warning[name].as_str());
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let warnings = status["warnings"].as_array().unwrap();
    warnings.iter().map(line).collect()
}
