//! Files on their way in. Each is written to disk as it arrives.

use std::path::Path;

use axum::Json;
use axum::extract::multipart::{Field, MultipartError, MultipartRejection};
use axum::extract::{Multipart, State};
use serde_json::{Value, json};

use super::Reply;
use super::request::required_session;
use super::session_json::merged;
use crate::chat::Landed;
use crate::http::App;
use crate::http::download::{Kind, mime_of};
use crate::model::{Error, Result, SessionId, folder_name};
use crate::workspace::{RelPath, Unpacked, Upload};

pub const MAX_FILES: usize = 20;
const MAX_FIELD_BYTES: usize = 8 << 10;

pub type Received = Result<Multipart, MultipartRejection>;

struct Form {
    chat: SessionId,
    folder: String,
    unpacks: bool,
    /// Never empty.
    files: Vec<Upload>,
}

pub async fn attach(State(app): State<App>, form: Received) -> Reply {
    let mut form = Form::read(&app, form, 1).await?;
    let file = app
        .chat
        .finish_upload(&form.chat, form.files.remove(0))
        .await?;
    Ok(Json(json!({
        "filename": file.name,
        "path": file.path.to_string_lossy(),
        "size": file.size,
        "mime": file.mime,
        "is_image": file.is_image,
    })))
}

pub async fn extract(State(app): State<App>, form: Received) -> Reply {
    let mut form = Form::read(&app, form, 1).await?;
    let (folder, unpacked) = app
        .chat
        .unpack_attachment(&form.chat, form.files.remove(0))
        .await?;
    Ok(Json(json!({
        "ok": true,
        "extracted": unpacked.files.len(),
        "files": members(&unpacked),
        "dest": folder.to_string_lossy(),
    })))
}

pub async fn to_workspace(State(app): State<App>, form: Received) -> Reply {
    let form = Form::read(&app, form, MAX_FILES).await?;
    let (folder, mut files) = (RelPath::new(&form.folder)?, Vec::new());
    for upload in form.files {
        let (name, mime) = (upload.name().to_owned(), mime_of(upload.name()));
        let common = json!({
            "filename": name,
            "size": upload.size(),
            "is_image": Kind::of(&mime) == Kind::Image,
            "mime": mime,
        });
        let landing = app
            .chat
            .land_upload(&form.chat, folder.clone(), upload, form.unpacks);
        files.push(merged(common, landed(landing.await?)));
    }
    Ok(Json(match files.len() {
        1 => files.remove(0),
        count => json!({ "files": files, "count": count }),
    }))
}

fn landed(landed: Landed) -> Value {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    match landed {
        Landed::File(path) => {
            json!({ "filename": folder_name(&text(&path)), "path": text(&path), "extracted": false })
        }
        Landed::Folder(path, unpacked) => {
            json!({
                "path": text(&path),
                "extracted": true,
                "extracted_count": unpacked.files.len(),
                "extracted_files": members(&unpacked),
            })
        }
        Landed::Refused(reason) => {
            let answer = json!({ "path": null, "extracted": false, "extract_error": reason });
            super::with_localized(answer, "extract_error")
        }
    }
}

fn members(unpacked: &Unpacked) -> Vec<String> {
    unpacked
        .files
        .iter()
        .map(|file| format!("{}/{file}", unpacked.folder))
        .collect()
}

impl Form {
    async fn read(app: &App, form: Received, max_files: usize) -> Result<Self> {
        let mut form = form.map_err(|_| {
            Error::invalid(
                "Send the file as multipart/form-data, with the fields session_id and file",
            )
        })?;
        let (mut id, mut folder, mut unpacks, mut files) = (None, String::new(), true, Vec::new());
        while let Some(field) = form.next_field().await.map_err(unreadable)? {
            match field.name() {
                Some("session_id") => id = Some(text(field).await?),
                Some("path") => folder = text(field).await?,
                Some("extract") => unpacks = !matches!(&*text(field).await?, "0" | "false"),
                Some("file") if files.len() < max_files => files.push(file(app, field).await?),
                Some("file") if max_files == 1 => {
                    return Err(Error::invalid("Upload one file a request"));
                }
                Some("file") => {
                    return Err(Error::Invalid(format!(
                        "Upload at most {max_files} files a request"
                    )));
                }
                _ => {}
            }
        }
        if files.is_empty() {
            return Err(Error::invalid("No file field in request"));
        }
        Ok(Self {
            chat: required_session(id)?,
            folder,
            unpacks,
            files,
        })
    }
}

async fn file(app: &App, mut field: Field<'_>) -> Result<Upload> {
    // Browsers escape these three in a file's name, and nothing else.
    let name = field
        .file_name()
        .unwrap_or_default()
        .replace("%22", "\"")
        .replace("%0A", "\n")
        .replace("%0D", "\r");
    let mut upload = app.chat.begin_upload(&name).await?;
    while let Some(chunk) = field.chunk().await.map_err(unreadable)? {
        upload.write(&chunk).await?;
    }
    Ok(upload)
}

async fn text(mut field: Field<'_>) -> Result<String> {
    let mut bytes = Vec::new();
    while let Some(chunk) = field.chunk().await.map_err(unreadable)? {
        bytes.extend(chunk);
        if bytes.len() > MAX_FIELD_BYTES {
            return Err(Error::invalid(
                "A form field beside the file has at most 8 KiB",
            ));
        }
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn unreadable(error: MultipartError) -> Error {
    Error::Invalid(format!(
        "The upload could not be read: {}",
        error.body_text()
    ))
}
