use axum::extract::Path;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{OnBoard, reply, task_json};
use crate::agent::manage::Manager;
use crate::agent::manage::kanban::{CardFields, Kanban, Status};
use crate::api::Reply;
use crate::api::request::{Body, Query, clamped, null_as_empty, required_fields};
use crate::http::Managed;
use crate::model::{Error, Result};

const MAX_BULK_IDS: usize = 200;
const MAX_LOG_BYTES: u32 = 2_000_000;

/// A write can name its board in the body as well as in the query.
#[derive(Deserialize, JsonSchema)]
pub struct Write<T> {
    board: Option<String>,
    #[serde(flatten)]
    fields: T,
}

#[derive(Deserialize, JsonSchema)]
pub struct Task {
    title: Option<String>,
    body: Option<String>,
    /// Null or empty for nobody.
    #[serde(default, deserialize_with = "null_as_empty")]
    assignee: Option<String>,
    priority: Option<i32>,
    tenant: Option<String>,
    status: Option<Status>,
    block_reason: Option<String>,
    /// Only for a new task.
    parents: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Bulk {
    #[schemars(required)]
    ids: Option<Vec<String>>,
    status: Option<Status>,
    #[serde(default, deserialize_with = "null_as_empty")]
    assignee: Option<String>,
    priority: Option<i32>,
    archive: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Reason {
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Comment {
    #[schemars(required)]
    body: Option<String>,
    author: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Link {
    #[schemars(required)]
    parent_id: Option<String>,
    #[schemars(required)]
    child_id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Tail {
    board: Option<String>,
    /// In bytes.
    tail: Option<String>,
}

impl<T> Write<T> {
    fn open(self, manager: &Manager, query: OnBoard) -> Result<(Kanban, T)> {
        Ok((
            manager.kanban(query.board.or(self.board).as_deref())?,
            self.fields,
        ))
    }
}

impl From<Task> for CardFields {
    fn from(task: Task) -> Self {
        Self {
            title: task.title,
            body: task.body,
            assignee: task.assignee,
            priority: task.priority,
            tenant: task.tenant,
            status: task.status,
            block_reason: task.block_reason,
        }
    }
}

pub async fn show(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(on): Query<OnBoard>,
) -> Reply {
    let detail = manager.kanban(on.board.as_deref())?.card(&id).await?;
    reply(json!({
        "task": task_json(&detail.card),
        "comments": detail.comments,
        "events": detail.events,
        "links": detail.links,
        "runs": detail.runs,
    }))
}

pub async fn log(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(query): Query<Tail>,
) -> Reply {
    let tail = clamped(query.tail.as_deref(), 1..=MAX_LOG_BYTES).unwrap_or(MAX_LOG_BYTES);
    let kanban = manager.kanban(query.board.as_deref())?;
    reply(json!(kanban.log(&id, tail).await?))
}

pub async fn create(
    Managed(manager): Managed,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Task>>,
) -> Reply {
    let (kanban, mut task) = body.open(&manager, on)?;
    let parents = task.parents.take().unwrap_or_default();
    let card = kanban.create_card(&task.into(), &parents).await?;
    reply(json!({ "task": task_json(&card) }))
}

pub async fn change(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Task>>,
) -> Reply {
    let (kanban, task) = body.open(&manager, on)?;
    let card = kanban.change_card(&id, &task.into()).await?;
    reply(json!({ "task": task_json(&card) }))
}

pub async fn block(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Reason>>,
) -> Reply {
    let (kanban, Reason { reason }) = body.open(&manager, on)?;
    let fields = CardFields {
        status: Some(Status::Blocked),
        block_reason: reason,
        ..CardFields::default()
    };
    let sources = [Status::Ready, Status::Running];
    move_from(&kanban, &id, sources, fields, "block refused").await
}

pub async fn unblock(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(on): Query<OnBoard>,
    Body(body): Body<OnBoard>,
) -> Reply {
    let kanban = manager.kanban(on.board.or(body.board).as_deref())?;
    let fields = CardFields {
        status: Some(Status::Ready),
        ..CardFields::default()
    };
    let sources = [Status::Blocked, Status::Scheduled];
    move_from(&kanban, &id, sources, fields, "unblock refused").await
}

/// Refused unless the card is in one of the columns `sources`.
async fn move_from(
    kanban: &Kanban,
    id: &str,
    sources: [Status; 2],
    fields: CardFields,
    refusal: &str,
) -> Reply {
    if !sources.contains(&kanban.card(id).await?.card.status) {
        return Err(Error::Conflict(refusal.into()).into());
    }
    reply(json!({ "task": task_json(&kanban.change_card(id, &fields).await?) }))
}

pub async fn comment(
    Managed(manager): Managed,
    Path(id): Path<String>,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Comment>>,
) -> Reply {
    let (kanban, comment) = body.open(&manager, on)?;
    reply(
        json!({ "ok": true, "comment_id": kanban.comment(&id, comment.author, comment.body).await? }),
    )
}

pub async fn change_many(
    Managed(manager): Managed,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Bulk>>,
) -> Reply {
    let (kanban, bulk) = body.open(&manager, on)?;
    let ids = bulk.ids.unwrap_or_default();
    if !(1..=MAX_BULK_IDS).contains(&ids.len()) {
        return Err(Error::Invalid(format!("ids must list 1 to {MAX_BULK_IDS} tasks")).into());
    }
    let status = if bulk.archive == Some(true) {
        Some(Status::Archived)
    } else {
        bulk.status
    };
    let fields = CardFields {
        status,
        assignee: bulk.assignee,
        priority: bulk.priority,
        ..CardFields::default()
    };
    let mut results = Vec::new();
    for id in ids {
        results.push(match kanban.change_card(&id, &fields).await {
            Ok(_) => json!({ "id": id, "ok": true }),
            // These are about the board, and would be the same for each task.
            Err(error @ Error::Coded(..)) if results.is_empty() => return Err(error.into()),
            Err(error) => json!({ "id": id, "ok": false, "error": error.to_string() }),
        });
    }
    reply(json!({ "results": results }))
}

pub async fn link(
    Managed(manager): Managed,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Link>>,
) -> Reply {
    let (kanban, link) = body.open(&manager, on)?;
    let [parent, child] = link.ends()?;
    kanban.link(&parent, &child).await?;
    reply(json!({ "ok": true, "parent_id": parent, "child_id": child }))
}

pub async fn unlink(
    Managed(manager): Managed,
    Query(on): Query<OnBoard>,
    Body(body): Body<Write<Link>>,
) -> Reply {
    let (kanban, link) = body.open(&manager, on)?;
    let [parent, child] = link.ends()?;
    let changed = kanban.unlink(&parent, &child).await?;
    reply(json!({ "ok": true, "changed": changed, "parent_id": parent, "child_id": child }))
}

impl Link {
    fn ends(self) -> Result<[String; 2]> {
        required_fields([("parent_id", self.parent_id), ("child_id", self.child_id)])
    }
}
