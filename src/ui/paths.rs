//! Paths in text: completing one in the message box, and telling which of a reply's words are files.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};

use super::actions::Done;
use crate::http::App;
use crate::model::SessionId;
use crate::workspace::RelPath;

const MAX_COMPLETIONS: usize = 40;
const MAX_TEXTS: usize = 500;

#[derive(Deserialize)]
pub struct Typed {
    text: String,
}

#[derive(Deserialize)]
pub struct Candidates {
    texts: Vec<String>,
    /// The folder that a relative one starts from.
    from: RelPath,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    path: RelPath,
    is_folder: bool,
}

pub async fn complete(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Query(typed): Query<Typed>,
) -> Done<Json<Vec<Found>>> {
    let found = app
        .chat
        .root(&id)
        .await?
        .run(move |root| Ok(root.find(&typed.text, MAX_COMPLETIONS)))
        .await?;
    Ok(Json(found.paths.into_iter().map(Found::from).collect()))
}

pub async fn locate(
    State(app): State<App>,
    Path(id): Path<SessionId>,
    Json(asked): Json<Candidates>,
) -> Done<Json<HashMap<String, Found>>> {
    let root = app.chat.root(&id).await?;
    let found = root.run(move |root| {
        let locate = |text: String| {
            let whole = text
                .strip_prefix("~/")
                .map(|rest| app.config.home.join(rest).to_string_lossy().into_owned());
            let found = root.locate(whole.as_ref().unwrap_or(&text), &asked.from)?;
            Some((text, found.into()))
        };
        Ok(asked
            .texts
            .into_iter()
            .take(MAX_TEXTS)
            .filter_map(locate)
            .collect())
    });
    Ok(Json(found.await?))
}

impl From<(RelPath, bool)> for Found {
    fn from((path, is_folder): (RelPath, bool)) -> Self {
        Self { path, is_folder }
    }
}
