//! The files that a turn changed, and reverting them.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, Query, required, required_session};
use super::{Reply, git_json};
use crate::http::App;
use crate::model::{Error, TurnId};
use crate::workspace::{Change, Direction, RelPath};

const PAGE: usize = 500;

#[derive(Deserialize, JsonSchema)]
pub struct ChangesQuery {
    stream_id: Option<String>,
    path: Option<String>,
    offset: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Restore {
    #[schemars(required)]
    session_id: Option<String>,
    stream_id: Option<String>,
    #[schemars(with = "Option<Vec<String>>")]
    paths: Option<Vec<RelPath>>,
}

pub async fn list(State(app): State<App>, Query(query): Query<ChangesQuery>) -> Reply {
    let (root, turn) = app.chat.turn_changes(turn_id(query.stream_id)?).await?;
    let listed = root.run(move |root| {
        let row = |change: &Change| {
            json!({ "path": change.path, "status": change.letter(), "state": change.standing(root) })
        };
        let page = turn.files.iter().skip(query.offset.unwrap_or(0)).take(PAGE);
        let files: Value = page.map(row).collect();
        Ok(json!({ "workspace": turn.workspace, "total": turn.files.len(), "files": files }))
    });
    Ok(Json(listed.await?))
}

pub async fn diff(State(app): State<App>, Query(query): Query<ChangesQuery>) -> Reply {
    let path = RelPath::new(&required("path", query.path)?)?;
    let (root, turn) = app.chat.turn_changes(turn_id(query.stream_id)?).await?;
    let change = turn
        .files
        .into_iter()
        .find(|change| change.path == path)
        .ok_or(Error::NotFound("That turn did not change that file"))?;
    let snapshots = app.chat.snapshots();
    let diff = root.run(move |_| Ok(git_json::diff(&snapshots.diff(&change))));
    Ok(Json(json!({ "diff": diff.await? })))
}

pub async fn restore(
    State(app): State<App>,
    Body(body): Body<Restore>,
    direction: Direction,
) -> Reply {
    let (id, turn) = (required_session(body.session_id)?, turn_id(body.stream_id)?);
    let restored = app.chat.restore_files(&id, turn, body.paths, direction);
    Ok(Json(json!({ "ok": true, "paths": restored.await? })))
}

fn turn_id(field: Option<String>) -> Result<TurnId, Error> {
    required("stream_id", field)?.try_into()
}
