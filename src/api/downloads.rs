//! Files on their way out: a workspace's, attachments, and those that the agent offers.

use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Reply;
use super::request::{Query, is_on, queried_session, required, unseen};
use crate::chat::Media;
use crate::http::{App, download};
use crate::model::{Error, Result, SessionId, media};
use crate::workspace::RelPath;

#[derive(Deserialize, JsonSchema)]
pub struct FileQuery {
    session_id: Option<String>,
    name: Option<String>,
    path: Option<String>,
    download: Option<String>,
    inline: Option<String>,
}

pub async fn attachment(
    State(app): State<App>,
    Query(query): Query<FileQuery>,
    request: Request,
) -> Reply<Response> {
    let id = query.chat()?;
    let name = required("name", query.name.clone().or(query.path.clone()))?;
    let file = app.chat.attachment(&id, &name).await?;
    let body = download::from_disk(&file.path, request).await?;
    Ok(download::labelled(
        body,
        &file.name,
        &file.mime,
        query.is_download(),
    ))
}

/// From the workspace, or else from the chat's attachments.
pub async fn raw(
    State(app): State<App>,
    Query(query): Query<FileQuery>,
    request: Request,
) -> Reply<Response> {
    let (id, Some(path), None) = (query.chat()?, &query.path, &query.name) else {
        return attachment(State(app), Query(query), request).await;
    };
    let opened = async {
        let path = RelPath::new(path)?;
        app.chat
            .root(&id)
            .await?
            .run(move |root| Ok((root.file(&path)?, path)))
            .await
    };
    match opened.await {
        Ok((file, path)) => {
            let body = download::from_handle(file, request).await?;
            Ok(download::typed(
                body,
                path.name(),
                query.is_download(),
                is_on(query.inline.as_deref()),
            ))
        }
        Err(error) => attachment(State(app), Query(query), request)
            .await
            .map_err(|_| unseen(error).into()),
    }
}

pub async fn folder(State(app): State<App>, Query(query): Query<FileQuery>) -> Reply<Response> {
    let path = RelPath::new(query.path.as_deref().unwrap_or_default()).map_err(unseen)?;
    let packing = app.chat.pack(&query.chat()?, path).await.map_err(unseen)?;
    let name = packing.name();
    Ok(download::typed(
        download::from_writer(|output| packing.write(output)).into_response(),
        &name,
        true,
        false,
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
    fn chat(&self) -> Result<SessionId, Error> {
        queried_session(self.session_id.clone())
    }

    fn is_download(&self) -> bool {
        is_on(self.download.as_deref())
    }
}
