use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::redact::redact;
use super::request::{
    Body, InSession, Query, is_on, required, required_fields, required_session, session_id,
    unsupported,
};
use super::{Reply, session_json};
use crate::chat::{Chat, SessionSettings};
use crate::http::App;
use crate::model::{Error, Result, SessionId, now};
use crate::store::Window;

const NO_MESSAGES: Window = Window::Visible {
    count: Some(0),
    before: None,
};
const ALL_MESSAGES: Window = Window::Visible {
    count: None,
    before: None,
};

#[derive(Deserialize)]
pub struct ListQuery {
    include_archived: Option<String>,
    all_profiles: Option<String>,
    sidebar_source: Option<String>,
}

#[derive(Deserialize)]
pub struct ShowQuery {
    session_id: Option<String>,
    messages: Option<String>,
    msg_limit: Option<String>,
    msg_before: Option<String>,
}

#[derive(Deserialize)]
pub struct SettingsBody {
    session_id: Option<String>,
    workspace: Option<String>,
    model: Option<String>,
    model_provider: Option<String>,
    worktree: Option<bool>,
    profile: Option<String>,
}

#[derive(Deserialize)]
pub struct Rename {
    session_id: Option<String>,
    title: Option<String>,
}

#[derive(Deserialize)]
pub struct Compress {
    session_id: Option<String>,
    focus_topic: Option<String>,
}

#[derive(Deserialize)]
pub struct Retitle {
    session_id: Option<String>,
    prefer_latest: Option<bool>,
}

pub async fn list(State(app): State<App>, Query(query): Query<ListQuery>) -> Reply<Response> {
    let mut sessions = app.chat.sessions(Default::default(), None).await?;
    let count = sessions.len();
    if query.sidebar_source.as_deref() == Some("cli") {
        sessions.clear();
    }
    let mut body = json!({
        "cli_count": 0,
        "archived_count": 0,
        "include_archived": is_on(query.include_archived.as_deref()),
        "all_profiles": is_on(query.all_profiles.as_deref()),
        "active_profile": "default",
        "other_profile_count": 0,
        "server_time": now(),
        "server_tz": "+0000",
        "webui_session_count": count,
        "cli_session_count": 0,
    });
    large_json(move || {
        body["sessions"] = sessions.iter().map(session_json::list_row).collect();
        body
    })
    .await
}

pub async fn show(State(app): State<App>, Query(query): Query<ShowQuery>) -> Reply<Response> {
    let id = session_id(required("session_id", query.session_id)?)?;
    let number = |text: Option<String>, min: u32, max: u32| {
        let number: i64 = text?.trim().parse().ok()?;
        u32::try_from(number.clamp(min.into(), max.into())).ok()
    };
    let count = number(query.msg_limit, 1, session_json::MAX_PAGE);
    let window = match query.messages.as_deref() {
        Some("0") => NO_MESSAGES,
        _ => Window::Visible {
            count,
            before: number(query.msg_before, 0, u32::MAX),
        },
    };
    let transcript = app.chat.transcript(&id, window).await?;
    let tasks = app.chat.tasks(&id).await?;
    large_json(move || {
        let mut session = session_json::full(&transcript, count.is_some());
        if !tasks.is_empty() {
            session["todo_state"] = json!({ "todos": tasks, "version": 1 });
        }
        wrapped(session)
    })
    .await
}

pub async fn create(State(app): State<App>, Body(body): Body<SettingsBody>) -> Reply {
    let worktree = body.worktree;
    unsupported(
        "profile",
        !matches!(body.profile.as_deref(), None | Some("" | "default")),
    )?;
    let session = app
        .chat
        .create(SessionId::random(), body.into(), worktree)
        .await?;
    Ok(Json(wrapped(full_session(&app.chat, &session.id).await?)))
}

pub async fn update(State(app): State<App>, Body(mut body): Body<SettingsBody>) -> Reply {
    let id = required_session(body.session_id.take())?;
    let session = app.chat.update(&id, body.into()).await?;
    Ok(Json(wrapped(full_session(&app.chat, &session.id).await?)))
}

pub async fn rename(State(app): State<App>, Body(body): Body<Rename>) -> Reply {
    let [id, title] = required_fields([("session_id", body.session_id), ("title", body.title)])?;
    let session = app.chat.rename(&session_id(id)?, &title).await?;
    Ok(Json(wrapped(
        session_summary(&app.chat, &session.id).await?,
    )))
}

pub async fn delete(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let id = required("session_id", body.session_id)?.try_into()?;
    let worktree = app
        .chat
        .session(&id)
        .await
        .ok()
        .and_then(|session| session.worktree);
    let is_gone_from_agent = app.chat.delete(id).await?;
    let mut reply = json!({ "ok": true, "state_db_cleanup_failed": !is_gone_from_agent });
    if let Some(worktree) = worktree {
        reply["worktree_retained"] = json!(true);
        reply = session_json::merged(reply, session_json::worktree(&worktree));
    }
    Ok(Json(reply))
}

pub async fn status(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = query.id()?;
    let transcript = app.chat.transcript(&id, NO_MESSAGES).await?;
    let state = json!({
        "agent_running": transcript.session.active_turn.is_some(),
        "transport": app.chat.abilities_in(Some(&id)).kind,
    });
    let summary = session_json::merged(
        session_json::summary(&transcript),
        session_json::usage(&transcript.session),
    );
    Ok(Json(session_json::merged(summary, state)))
}

pub async fn usage(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let id = query.id()?;
    Ok(Json(session_json::usage(&app.chat.session(&id).await?)))
}

pub async fn compress(State(app): State<App>, Body(body): Body<Compress>) -> Reply {
    let id = required_session(body.session_id)?;
    let compression = app
        .chat
        .compress(id.clone(), body.focus_topic.clone())
        .await?;
    Ok(Json(json!({
        "ok": true,
        "session": full_session(&app.chat, &id).await?,
        "summary": { "headline": compression.headline, "token_line": compression.token_line, "note": compression.note },
        "focus_topic": body.focus_topic,
    })))
}

pub async fn regenerate_title(
    State(app): State<App>,
    Body(body): Body<Retitle>,
) -> Reply<Response> {
    let id = required_session(body.session_id)?;
    let Some(title) = app
        .chat
        .regenerate_title(&id, body.prefer_latest == Some(true))
        .await?
    else {
        let error = json!({ "error": "Could not generate a better title (the model gave none)" });
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(error)).into_response());
    };
    let (title, session) = (
        redact(title.as_str()),
        session_summary(&app.chat, &id).await?,
    );
    Ok(Json(
        json!({ "session": session, "title": title, "status": "generated", "raw_preview": title }),
    )
    .into_response())
}

pub async fn session_summary(chat: &Chat, id: &SessionId) -> Result<Value> {
    Ok(session_json::summary(
        &chat.transcript(id, NO_MESSAGES).await?,
    ))
}

pub async fn full_session(chat: &Chat, id: &SessionId) -> Result<Value> {
    let transcript = chat.transcript(id, ALL_MESSAGES).await?;
    Ok(tokio::task::spawn_blocking(move || session_json::full(&transcript, false)).await?)
}

fn wrapped(session: Value) -> Value {
    Value::from_iter([("session", session)])
}

/// Builds and writes a reply that may run to megabytes, off the threads that carry streams.
async fn large_json(build: impl FnOnce() -> Value + Send + 'static) -> Reply<Response> {
    let response = tokio::task::spawn_blocking(|| Json(build()).into_response()).await;
    Ok(response.map_err(Error::from)?)
}

impl From<SettingsBody> for SessionSettings {
    fn from(body: SettingsBody) -> Self {
        Self {
            workspace: body.workspace,
            model: body.model,
            model_provider: body.model_provider,
            ..Self::default()
        }
    }
}
