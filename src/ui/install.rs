//! What makes the page an app that can be installed: its manifest and its service worker.

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::json;

use super::actions::Done;
use super::page::Head;
use super::viewer::fingerprint;
use super::{Ui, render};
use crate::http::{App, CONTENT_SECURITY_POLICY, MANIFESTS, assets, root_from};

const COLOUR: &str = "#0D0D1A";
/// Each icon's file, size, type and purpose.
const ICONS: [[&str; 4]; 5] = [
    ["favicon.svg", "any", "image/svg+xml", "any"],
    ["icons/32.png", "32x32", "image/png", "any"],
    ["icons/192.png", "192x192", "image/png", "any"],
    ["icons/512.png", "512x512", "image/png", "any"],
    ["icons/maskable.png", "512x512", "image/png", "maskable"],
];
/// The worker puts its own address here, since it shows the page at any depth.
const ROOT_MARK: &str = "OFFLINE_ROOT";

#[derive(Template)]
#[template(path = "offline.html")]
struct OfflinePage {
    head: Head,
}

pub fn routes() -> Router<Ui> {
    let worker = Router::new().route("/sw.js", get(service_worker));
    (MANIFESTS.iter()).fold(worker, |routes, path| routes.route(path, get(manifest)))
}

async fn manifest(uri: Uri) -> Response {
    let root = root_from(uri.path());
    let icons = ICONS.map(|[name, sizes, kind, purpose]| {
        json!({ "src": format!("{root}{}", assets::url(name)), "sizes": sizes, "type": kind, "purpose": purpose })
    });
    let manifest = json!({
        // An app that was installed from the Python WebUI is known by this.
        "id": "./",
        "scope": root,
        "start_url": format!("{root}?source=pwa"),
        "name": "Hermes",
        "short_name": "Hermes",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons,
        "shortcuts": [{ "name": t!("new-chat"), "url": format!("{root}?source=pwa&action=new-chat") }],
        "share_target": {
            "action": format!("{root}share-target"),
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": { "title": "title", "text": "text", "url": "url", "files": [{ "name": "files", "accept": ["*/*"] }] },
        },
    });
    let kind = [(header::CONTENT_TYPE, "application/manifest+json")];
    (kind, manifest.to_string()).into_response()
}

/// It holds the offline page, so a new version, language or skin makes the browser replace it.
async fn service_worker(State(app): State<App>, uri: Uri) -> Done<Response> {
    let head = Head {
        root: ROOT_MARK.to_owned(),
        ..Head::new(&app, &uri)
    };
    let page = render(&OfflinePage { head })?;
    let build = json!({
        "version": fingerprint(&page),
        "offlinePage": page.split_once(ROOT_MARK),
        "policy": CONTENT_SECURITY_POLICY,
        "icon": assets::url("icons/192.png"),
        "badge": assets::url("icons/badge.png"),
        "unanswered": t!("request-unanswered"),
    });
    let script = format!(
        "const worker = self;\nconst BUILD = {build};\n{}",
        assets::joined("worker/")
    );
    let headers = [
        ("content-type", "text/javascript; charset=utf-8"),
        ("service-worker-allowed", "/"),
    ];
    Ok((headers, script).into_response())
}
