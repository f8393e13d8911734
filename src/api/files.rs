//! Uploads, attachments, and the files that the agent offers.

use axum::Json;
use axum::extract::multipart::{MultipartError, MultipartRejection};
use axum::extract::{Multipart, Request, State};
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Query, required, required_session, session_id};
use crate::chat::Media;
use crate::http::{App, download};
use crate::model::{Error, media};

#[derive(Deserialize)]
pub struct FileQuery {
    session_id: Option<String>,
    name: Option<String>,
    path: Option<String>,
    download: Option<String>,
}

pub async fn upload(State(app): State<App>, form: Result<Multipart, MultipartRejection>) -> Reply {
    let mut form = form.map_err(|_| {
        Error::invalid("Send the file as multipart/form-data, with the fields session_id and file")
    })?;
    let (mut id, mut upload) = (None, None);
    while let Some(mut field) = form.next_field().await.map_err(unreadable)? {
        match field.name() {
            Some("session_id") => id = Some(field.text().await.map_err(unreadable)?),
            Some("file") if upload.is_some() => {
                return Err(Error::invalid("Upload one file a request").into());
            }
            Some("file") => {
                // Browsers escape these three in a file's name, and nothing else.
                let name = field
                    .file_name()
                    .unwrap_or_default()
                    .replace("%22", "\"")
                    .replace("%0A", "\n")
                    .replace("%0D", "\r");
                let upload = upload.insert(app.chat.begin_upload(&name).await?);
                while let Some(chunk) = field.chunk().await.map_err(unreadable)? {
                    upload.write(&chunk).await?;
                }
            }
            _ => {}
        }
    }
    let upload = upload.ok_or_else(|| Error::invalid("No file field in request"))?;
    let file = app
        .chat
        .finish_upload(&required_session(id)?, upload)
        .await?;
    Ok(Json(json!({
        "filename": file.name,
        "path": file.path.to_string_lossy(),
        "size": file.size,
        "mime": file.mime,
        "is_image": file.is_image,
    })))
}

pub async fn attachment(
    State(app): State<App>,
    Query(query): Query<FileQuery>,
    request: Request,
) -> Reply<Response> {
    let is_download = query.is_download();
    let id = session_id(required("session_id", query.session_id)?)?;
    let file = app
        .chat
        .attachment(&id, &required("name", query.name.or(query.path))?)
        .await?;
    Ok(download::labelled(
        download::from_disk(&file.path, request).await?,
        &file.name,
        &file.mime,
        is_download,
    ))
}

pub async fn media(
    State(app): State<App>,
    Query(query): Query<FileQuery>,
    request: Request,
) -> Reply<Response> {
    let is_download = query.is_download();
    let path = required("path", query.path)?;
    let name = media::file_name(&path);
    let mime = download::mime_of(name);
    Ok(match app.chat.media(&path).await? {
        Media::Here(file) => download::labelled(
            download::from_disk(&file, request).await?,
            name,
            &mime,
            is_download,
        ),
        Media::Fetched(bytes) => download::labelled(bytes, name, &mime, is_download),
    })
}

impl FileQuery {
    fn is_download(&self) -> bool {
        matches!(self.download.as_deref(), Some("1" | "true"))
    }
}

fn unreadable(error: MultipartError) -> Error {
    Error::Invalid(format!(
        "The upload could not be read: {}",
        error.body_text()
    ))
}
