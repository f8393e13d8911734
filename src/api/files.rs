//! Listing, reading and changing a workspace's files.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Reply;
use super::request::{
    Body, Query, queried_session, required, required_fields, session_and_path, session_id, unseen,
};
use crate::http::App;
use crate::model::Error;
use crate::workspace::{Entry, Kind, RelPath, Root};

const PAGE: usize = 200;

#[derive(Deserialize, JsonSchema)]
pub struct PathQuery {
    #[schemars(required)]
    session_id: Option<String>,
    path: Option<String>,
    offset: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Edit {
    #[schemars(required)]
    session_id: Option<String>,
    path: Option<String>,
    content: Option<String>,
    version: Option<String>,
    recursive: Option<bool>,
    new_name: Option<String>,
    dest_dir: Option<String>,
}

pub async fn list(State(app): State<App>, Query(query): Query<PathQuery>) -> Reply {
    let id = queried_session(query.session_id)?;
    let (root, is_recovered) = app.chat.recovered_root(&id).await?;
    let path = RelPath::new(query.path.as_deref().unwrap_or_default()).map_err(unseen)?;
    let offset = query.offset.unwrap_or(0);
    let shown = path.to_string();
    let listing = root
        .run(move |root| root.list(&path, offset, PAGE))
        .await
        .map_err(unseen)?;
    let entries: Value = listing
        .entries
        .iter()
        .map(|found| entry(&root, found))
        .collect();
    Ok(Json(json!({
        "signature": hex::encode(Sha256::digest(format!("{}{entries}", listing.total))),
        "entries": entries,
        "total": listing.total,
        "path": shown,
        "workspace": root.workspace().as_str(),
        "workspace_recovered": is_recovered,
    })))
}

pub async fn read(State(app): State<App>, Query(query): Query<PathQuery>) -> Reply {
    let id = queried_session(query.session_id)?;
    let path = RelPath::new(&required("path", query.path)?).map_err(unseen)?;
    let file = app
        .chat
        .read_file(&id, path.clone())
        .await
        .map_err(unseen)?;
    Ok(Json(json!({
        "path": path,
        "size": file.size,
        "lines": file.line_count(),
        "encoding": file.encoding(),
        "binary": file.is_binary,
        "version": file.version,
        "content": file.text,
    })))
}

pub async fn save(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    let (id, path) = session_and_path(body.session_id, body.path)?;
    // Taking a missing field for an empty text would wipe the file.
    let content = body
        .content
        .ok_or_else(|| Error::invalid("Missing required field(s): content"))?;
    let (version, size) = app
        .chat
        .save_file(&id, path.clone(), content, body.version)
        .await?;
    Ok(Json(
        json!({ "ok": true, "path": path, "size": size, "version": version }),
    ))
}

pub async fn create(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    change(&app, body, |root, path, body| {
        root.create(path, body.content.as_deref().unwrap_or_default())
    })
    .await
}

pub async fn create_folder(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    change(&app, body, |root, path, _| root.create_folder(path)).await
}

pub async fn delete(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    change(&app, body, |root, path, body| {
        root.delete(path, body.recursive == Some(true))
    })
    .await
}

pub async fn rename(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    let fields = [
        ("session_id", body.session_id),
        ("path", body.path),
        ("new_name", body.new_name),
    ];
    relocate(&app, required_fields(fields)?, |root, path, name| {
        root.rename(path, name)
    })
    .await
}

pub async fn move_into(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    let folder = body.dest_dir.map(|folder| {
        if folder.is_empty() {
            ".".to_owned()
        } else {
            folder
        }
    });
    let fields = [
        ("session_id", body.session_id),
        ("path", body.path),
        ("dest_dir", folder),
    ];
    relocate(&app, required_fields(fields)?, |root, path, folder| {
        root.move_into(path, &RelPath::new(folder)?)
    })
    .await
}

pub async fn absolute(State(app): State<App>, Body(body): Body<Edit>) -> Reply {
    let (id, path) = session_and_path(body.session_id, body.path)?;
    let path = app
        .chat
        .root(&id)
        .await?
        .run(move |root| Ok(root.absolute(&root.resolve(&path)?)))
        .await?;
    Ok(Json(json!({ "ok": true, "path": path.to_string_lossy() })))
}

async fn change(
    app: &App,
    mut body: Edit,
    change: fn(&Root, &RelPath, &Edit) -> Result<(), Error>,
) -> Reply {
    let (id, path) = session_and_path(body.session_id.take(), body.path.take())?;
    let path = app
        .chat
        .change_files(&id, move |root| {
            change(root, &path, &body).map(|()| (path.clone(), vec![path]))
        })
        .await?;
    Ok(Json(json!({ "ok": true, "path": path })))
}

async fn relocate(
    app: &App,
    [id, path, target]: [String; 3],
    relocate: fn(&Root, &RelPath, &str) -> Result<RelPath, Error>,
) -> Reply {
    let (id, path) = (session_id(id)?, RelPath::new(&path)?);
    let reply = app.chat.change_files(&id, move |root| {
        let new_path = relocate(root, &path, &target)?;
        Ok((
            json!({ "ok": true, "old_path": path, "new_path": new_path }),
            vec![path, new_path],
        ))
    });
    Ok(Json(reply.await?))
}

fn entry(root: &Root, entry: &Entry) -> Value {
    let kind = match entry.kind {
        Kind::Link { .. } => "symlink",
        Kind::Folder => "dir",
        Kind::File => "file",
    };
    let mut row = json!({
        "name": entry.path.name(),
        "path": entry.path,
        "type": kind,
        "size": entry.size,
        "mtime_ns": entry.modified_ns.to_string(),
    });
    if let Kind::Link { target, is_folder } = &entry.kind {
        row["is_dir"] = json!(is_folder);
        row["target_outside_workspace"] = json!(target.is_none());
        if let Some(target) = target {
            row["target"] = json!(root.absolute(target).to_string_lossy());
        }
    }
    if entry.is_private {
        row["private"] = json!(true);
    }
    row
}
