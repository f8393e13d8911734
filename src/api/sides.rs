//! Work beside a chat: side questions, background tasks and subagents.

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, InSession, Query, required_fields, session_id};
use crate::http::App;
use crate::model::{Outcome, Reply as ChatReply};
use crate::store::{Side, SideKind};

#[derive(Deserialize, JsonSchema)]
pub struct Begin {
    #[schemars(required)]
    session_id: Option<String>,
    question: Option<String>,
    prompt: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct StopSubagent {
    #[schemars(required)]
    session_id: Option<String>,
    subagent_id: Option<String>,
}

pub async fn ask(State(app): State<App>, Body(body): Body<Begin>) -> Reply {
    let [id, question] =
        required_fields([("session_id", body.session_id), ("question", body.question)])?;
    let turn = app
        .chat
        .begin_side(session_id(id.clone())?, SideKind::Question, question)
        .await?;
    Ok(Json(
        json!({ "stream_id": turn.id, "session_id": turn.session_id, "parent_session_id": id }),
    ))
}

pub async fn start_task(State(app): State<App>, Body(body): Body<Begin>) -> Reply {
    let [id, prompt] = required_fields([("session_id", body.session_id), ("prompt", body.prompt)])?;
    let turn = app
        .chat
        .begin_side(session_id(id)?, SideKind::Task, prompt)
        .await?;
    Ok(Json(
        json!({ "task_id": turn.session_id, "stream_id": turn.id, "session_id": turn.session_id }),
    ))
}

pub async fn finished_tasks(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let finished = app.chat.collect_tasks(&query.id()?).await?;
    let result = |(side, reply): &(Side, ChatReply)| {
        let answer = match reply.ending.as_ref().map(|ending| &ending.outcome) {
            Some(Outcome::Failed(failure)) => format!("({})", failure.message),
            Some(Outcome::Stopped) => "(The task was stopped.)".to_owned(),
            _ => reply.texts().next_back().unwrap_or_default().to_owned(),
        };
        json!({
            "task_id": side.id,
            "prompt": app.chat.mask().apply(&side.prompt),
            "answer": app.chat.mask().apply(&answer),
            "completed_at": side.ended_at,
        })
    };
    Ok(Json(
        json!({ "results": finished.iter().map(result).collect::<Value>() }),
    ))
}

pub async fn subagents(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = query.id()?;
    Ok(Json(
        json!({ "subagents": app.chat.backstage(&id).subagents }),
    ))
}

pub async fn stop_subagent(State(app): State<App>, Body(body): Body<StopSubagent>) -> Reply {
    let [id, subagent] = required_fields([
        ("session_id", body.session_id),
        ("subagent_id", body.subagent_id),
    ])?;
    let stopped = app.chat.stop_subagent(&session_id(id)?, &subagent).await?;
    Ok(Json(json!({ "ok": true, "stopped": stopped })))
}
