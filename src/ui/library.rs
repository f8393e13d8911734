//! What the list's menus post. The results arrive on the live stream.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::{Form, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::{Done, in_chat, in_plain_words};
use crate::chat::StrangeWorkspace;
use crate::http::App;
use crate::model::{Color, Error, ProjectId, Result, SessionId, ShareToken};
use crate::store::Filing;

#[derive(Deserialize)]
pub struct Chosen {
    /// Ids, with spaces between.
    chats: String,
    /// Where `move` puts them. Empty is no project.
    #[serde(default)]
    project: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pin,
    Unpin,
    Archive,
    Unarchive,
    Read,
    Unread,
    Move,
    Delete,
    Undelete,
}

#[derive(Deserialize)]
pub struct ProjectForm {
    /// Empty for a new one.
    id: String,
    name: String,
    color: String,
}

#[derive(Deserialize)]
pub struct Shared {
    token: ShareToken,
}

pub async fn act(
    State(app): State<App>,
    Path(action): Path<Action>,
    Form(form): Form<Chosen>,
) -> Done {
    let ids = form
        .chats
        .split_whitespace()
        .map(|id| id.to_owned().try_into())
        .collect::<Result<Vec<SessionId>>>()?;
    let file = |filing| app.chat.file(ids.clone(), filing);
    match action {
        Action::Pin => file(app.chat.pinning(true)).await,
        Action::Unpin => file(Filing::Unpin).await,
        Action::Archive => file(Filing::Archived(true)).await,
        Action::Unarchive => file(Filing::Archived(false)).await,
        Action::Read => file(Filing::Unread(false)).await,
        Action::Unread => file(Filing::Unread(true)).await,
        Action::Move => file(Filing::Project(project_id(form.project)?)).await,
        Action::Delete => app.chat.delete_softly(ids).await,
        Action::Undelete => app.chat.undelete(ids).await,
    }
    .map_err(|error| match error {
        Error::NotFound(_) => Error::NotFound(
            "A chat or project has been deleted in the meantime, so nothing was changed.",
        ),
        other => other,
    })?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn duplicate(
    State(app): State<App>,
    headers: HeaderMap,
    Path(id): Path<SessionId>,
) -> Done<impl IntoResponse> {
    Ok(in_chat(
        &app.chat
            .duplicate(&id, app.chosen_profile(&headers).await?)
            .await
            .map_err(in_plain_words)?
            .id,
    ))
}

pub async fn import(
    State(app): State<App>,
    headers: HeaderMap,
    file: Result<Bytes, BytesRejection>,
) -> Done<Json<Value>> {
    let file = file.map_err(|_| {
        Error::TooLarge("The file did not arrive whole. It can have at most 20 MiB.".into())
    })?;
    Ok(Json(
        json!({ "chats": app.chat.import_export(file, app.chosen_profile(&headers).await?, StrangeWorkspace::Replaced).await? }),
    ))
}

pub async fn save_project(
    State(app): State<App>,
    headers: HeaderMap,
    Form(form): Form<ProjectForm>,
) -> Done<impl IntoResponse> {
    let color = Some(form.color.as_str())
        .filter(|color| !color.is_empty())
        .map(Color::new)
        .transpose()?;
    let project = match project_id(form.id)? {
        Some(id) => app.chat.change_project(id, &form.name, Some(color)).await?,
        None => {
            app.chat
                .add_project(&form.name, color, app.chosen_profile(&headers).await?)
                .await?
        }
    };
    Ok((
        StatusCode::NO_CONTENT,
        [("x-project-id", project.id.to_string())],
    ))
}

pub async fn delete_project(State(app): State<App>, Path(id): Path<ProjectId>) -> Done {
    app.chat.delete_project(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn revoke_share(
    State(app): State<App>,
    Query(Shared { token }): Query<Shared>,
) -> Done<Json<Value>> {
    app.chat.revoke_share(token).await?;
    Ok(Json(json!({ "ok": true })))
}

fn project_id(text: String) -> Result<Option<ProjectId>> {
    Some(text)
        .filter(|id| !id.is_empty())
        .map(TryFrom::try_from)
        .transpose()
}
