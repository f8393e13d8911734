//! Managing extensions, their files, and the way to their sidecars.

use axum::body::Bytes;
use axum::extract::{FromRequest, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use percent_encoding::percent_decode_str;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::extension_json::StatusJson;
use super::request::{Body, required, required_fields};
use crate::customize::extensions::{ExtensionId, SidecarRequest, Status};
use crate::http::{App, Visitor, download, origin, page_policy};
use crate::model::{Error, Result};

const NOT_FOUND: Error = Error::NotFound("not found");

#[derive(Deserialize, JsonSchema)]
pub struct Toggle {
    #[schemars(required)]
    id: Option<String>,
    enabled: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct Approval {
    #[schemars(required)]
    id: Option<String>,
    approved: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct Install {
    #[schemars(required)]
    id: Option<String>,
    #[schemars(required)]
    download_url: Option<String>,
    #[schemars(required)]
    sha256: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    #[schemars(required)]
    id: Option<String>,
}

pub async fn status(State(app): State<App>) -> Reply<Json<StatusJson>> {
    present(&app, app.extensions.status().await?).await
}

pub async fn toggle(State(app): State<App>, Body(body): Body<Toggle>) -> Reply<Json<StatusJson>> {
    let changed = app.extensions.set_enabled(id(body.id)?, body.enabled);
    present(&app, changed.await?).await
}

pub async fn consent(
    State(app): State<App>,
    Body(body): Body<Approval>,
) -> Reply<Json<StatusJson>> {
    let (id, is_login_on) = (id(body.id)?, app.auth.is_enabled().await?);
    let changed = app.extensions.set_consent(id, body.approved, is_login_on);
    present(&app, changed.await?).await
}

pub async fn registry(State(app): State<App>) -> Json<Value> {
    Json(match app.extensions.registry().await {
        Ok(entries) => {
            json!({ "entries": entries.iter().map(|entry| &entry.fields).collect::<Vec<_>>() })
        }
        Err(_) => json!({ "entries": [], "error": "registry_unavailable" }),
    })
}

pub async fn install(State(app): State<App>, Body(body): Body<Install>) -> Reply {
    let id = id(body.id)?;
    let [url, sha256] =
        required_fields([("download_url", body.download_url), ("sha256", body.sha256)])?;
    let installed = app.extensions.install(id.clone(), &url, &sha256).await?;
    Ok(Json(
        json!({ "installed": true, "id": id, "version": installed.version }),
    ))
}

pub async fn uninstall(State(app): State<App>, Body(body): Body<Named>) -> Reply {
    let id = id(body.id)?;
    app.extensions.uninstall(id.clone()).await?;
    Ok(Json(json!({ "uninstalled": true, "id": id })))
}

pub async fn file(State(app): State<App>, request: Request) -> Reply<Response> {
    let path = request.uri().path().strip_prefix("/extensions/");
    let path = percent_decode_str(path.unwrap_or_default()).decode_utf8();
    let path = path.map_err(|_| NOT_FOUND)?.into_owned();
    let kind = HeaderValue::from_static(media_type(&path));
    let file = app.extensions.file(path).await?.ok_or(NOT_FOUND)?;
    let mut response = download::from_handle(file, request).await?;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, kind);
    // An extension's own page or worker may do what its scripts may.
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        page_policy(true, &app.config),
    );
    Ok(response)
}

pub async fn sidecar(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(named): Path<Named>,
    request: Request,
) -> Reply<Response> {
    origin::check_from_browser(request.headers(), &visitor.client, &app.config.access)?;
    // After `/api/extensions/<id>/sidecar/`, and as it was sent.
    let path = request.uri().path().splitn(6, '/').nth(5);
    let request = SidecarRequest {
        method: request.method().clone(),
        path: format!("/{}", path.unwrap_or_default()),
        query: request.uri().query().map(str::to_owned),
        headers: request.headers().clone(),
        body: body_of(request).await?.into(),
    };
    let (id, is_login_on) = (id(named.id)?, app.auth.is_enabled().await?);
    let reply = app.extensions.forward(id, request, is_login_on).await?;
    Ok((
        reply.status,
        reply.headers,
        axum::body::Body::from(reply.body),
    )
        .into_response())
}

async fn body_of(request: Request) -> Result<Bytes> {
    let bytes = Bytes::from_request(request, &()).await;
    bytes.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => {
            Error::TooLarge("A request to a sidecar can have at most 20 MiB.".into())
        }
        _ => Error::Invalid(rejection.body_text()),
    })
}

async fn present(app: &App, status: Status) -> Reply<Json<StatusJson>> {
    Ok(Json(StatusJson::new(status, app.auth.is_enabled().await?)))
}

fn id(field: Option<String>) -> Result<ExtensionId> {
    ExtensionId::new(&required("id", field)?)
}

fn media_type(path: &str) -> &'static str {
    let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending);
    match &*ending.to_ascii_lowercase() {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "ico" => "image/x-icon",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "woff" => "font/woff",
        "woff2" => "font/woff2",
        "ttf" => "font/ttf",
        "otf" => "font/otf",
        "wasm" => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}
