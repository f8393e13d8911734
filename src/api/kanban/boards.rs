use axum::Json;
use axum::extract::Path;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{OnBoard, reply, task_json};
use crate::agent::manage::kanban::{BoardFields, Card, Kanban};
use crate::api::Reply;
use crate::api::request::{Body, Query, clamped, is_on};
use crate::api::session_json::merged;
use crate::http::Managed;
use crate::model::Error;

const COLUMNS: [&str; 6] = ["triage", "todo", "ready", "running", "blocked", "done"];

#[derive(Deserialize, JsonSchema)]
pub struct Filter {
    board: Option<String>,
    tenant: Option<String>,
    assignee: Option<String>,
    include_archived: Option<String>,
    /// `1` keeps the cards of the chosen profile.
    only_mine: Option<String>,
    /// An earlier `latest_event_id`.
    since: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewBoard {
    /// Made from the name, if absent.
    slug: Option<String>,
    switch: Option<bool>,
    #[serde(flatten)]
    fields: BoardFields,
}

#[derive(Deserialize, JsonSchema)]
pub struct Removal {
    /// `1` deletes the board instead of archiving it.
    delete: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Lanes {
    #[schemars(required)]
    lane_by_profile: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Dispatch {
    board: Option<String>,
    dry_run: Option<String>,
    max: Option<String>,
}

pub async fn show(Managed(manager): Managed, Query(filter): Query<Filter>) -> Reply {
    let kanban = manager.kanban(filter.board.as_deref())?;
    let board = kanban
        .columns(is_on(filter.include_archived.as_deref()))
        .await?;
    let latest = board.latest_event_id;
    let since = filter.since.and_then(|since| since.parse::<u64>().ok());
    if since.is_some_and(|since| since >= latest) {
        return reply(json!({ "changed": false, "latest_event_id": latest }));
    }
    let mine = is_on(filter.only_mine.as_deref()).then(|| manager.profile().to_owned());
    let assignee = filter.assignee.filter(|name| !name.is_empty()).or(mine);
    let tenant = filter.tenant.filter(|name| !name.is_empty());
    let is_wanted = |card: &&Card| {
        (assignee.is_none() || card.assignee == assignee)
            && (tenant.is_none() || card.tenant == tenant)
    };
    let columns: Value = board
        .columns
        .iter()
        .filter(|column| column.status.is_usual() || !column.cards.is_empty())
        .map(|column| {
            let tasks = column.cards.iter().filter(is_wanted).map(task_json);
            json!({ "name": column.status, "tasks": tasks.collect::<Value>() })
        })
        .collect();
    reply(json!({
        "changed": true,
        "columns": columns,
        "tenants": board.tenants,
        "assignees": board.assignees,
        "latest_event_id": latest,
    }))
}

pub async fn list(Managed(manager): Managed) -> Reply {
    reply(json!(manager.kanban(None)?.boards().await?))
}

pub async fn create(Managed(manager): Managed, Body(body): Body<NewBoard>) -> Reply {
    let kanban = manager.kanban(None)?;
    let (board, current) = kanban
        .create_board(
            body.slug.as_deref(),
            &body.fields,
            body.switch == Some(true),
        )
        .await?;
    reply(json!({ "board": board, "current": current }))
}

pub async fn change(
    Managed(manager): Managed,
    Path(slug): Path<String>,
    Body(fields): Body<BoardFields>,
) -> Reply {
    reply(json!({ "board": manager.kanban(Some(&slug))?.change_board(&fields).await? }))
}

pub async fn remove(
    Managed(manager): Managed,
    Path(slug): Path<String>,
    Query(query): Query<Removal>,
) -> Reply {
    let kanban = manager.kanban(Some(&slug))?;
    reply(json!(
        kanban.remove_board(is_on(query.delete.as_deref())).await?
    ))
}

pub async fn switch(Managed(manager): Managed, Path(slug): Path<String>) -> Reply {
    reply(json!({ "current": manager.kanban(Some(&slug))?.make_current().await? }))
}

pub async fn stats(Managed(manager): Managed, Query(on): Query<OnBoard>) -> Reply {
    reply(manager.kanban(on.board.as_deref())?.counts().await?.into())
}

pub async fn assignees(Managed(manager): Managed, Query(on): Query<OnBoard>) -> Reply {
    reply(json!({ "assignees": manager.kanban(on.board.as_deref())?.assignees().await? }))
}

pub async fn config(Managed(manager): Managed, Query(on): Query<OnBoard>) -> Reply {
    config_of(&manager.kanban(on.board.as_deref())?).await
}

pub async fn configure(
    Managed(manager): Managed,
    Query(on): Query<OnBoard>,
    Body(body): Body<Lanes>,
) -> Reply {
    let kanban = manager.kanban(on.board.as_deref())?;
    let is_on = body
        .lane_by_profile
        .ok_or_else(|| Error::invalid("lane_by_profile is required"))?;
    kanban.set_lane_by_profile(is_on).await?;
    config_of(&kanban).await
}

pub async fn dispatch(Managed(manager): Managed, Query(query): Query<Dispatch>) -> Reply {
    let kanban = manager.kanban(query.board.as_deref())?;
    // A bare `?dry_run` must not start anything.
    let is_dry_run = query
        .dry_run
        .is_some_and(|flag| flag.is_empty() || is_on(Some(&flag)));
    let max_runs = clamped(query.max.as_deref(), 1..=100).unwrap_or(8);
    Ok(Json(kanban.dispatch(is_dry_run, max_runs).await?.into()))
}

async fn config_of(kanban: &Kanban) -> Reply {
    let (preferences, assignees) = tokio::try_join!(kanban.preferences(), kanban.assignees())?;
    let names: Vec<_> = assignees.into_iter().map(|each| each.name).collect();
    reply(merged(
        json!(preferences),
        json!({ "columns": COLUMNS, "assignees": names }),
    ))
}
