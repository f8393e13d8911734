use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::future::try_join;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::profile::Profile;
use super::request::{
    Body, InSession, Query, any_session, clamped, queried_session, required_fields,
    required_session, session_id,
};
use super::session_json::{
    self, Full, Loaded, NO_MESSAGES, Summary, Wrapped, full_session, merged, session_summary,
};
use super::{Large, Reply};
use crate::chat::SessionSettings;
use crate::http::App;
use crate::model::{Error, SessionId};
use crate::store::Window;

const MAX_TOOLSETS: usize = 100;

#[derive(Deserialize, JsonSchema)]
pub struct ShowQuery {
    #[schemars(required)]
    session_id: Option<String>,
    messages: Option<String>,
    msg_limit: Option<String>,
    msg_before: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Create {
    workspace: Option<String>,
    model: Option<String>,
    model_provider: Option<String>,
    project_id: Option<String>,
    profile: Option<String>,
    enabled_toolsets: Option<Vec<String>>,
    worktree: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Update {
    #[schemars(required)]
    session_id: Option<String>,
    workspace: Option<String>,
    model: Option<String>,
    model_provider: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Rename {
    #[schemars(required)]
    session_id: Option<String>,
    title: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Compress {
    #[schemars(required)]
    session_id: Option<String>,
    focus_topic: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Retitle {
    #[schemars(required)]
    session_id: Option<String>,
    prefer_latest: Option<bool>,
}

pub async fn show(
    State(app): State<App>,
    Query(query): Query<ShowQuery>,
) -> Reply<Large<Wrapped<Full>>> {
    let id = queried_session(query.session_id)?;
    let count = clamped(query.msg_limit.as_deref(), 1..=session_json::MAX_PAGE);
    let window = match query.messages.as_deref() {
        Some("0") => NO_MESSAGES,
        _ => Window::Visible {
            count,
            before: clamped(query.msg_before.as_deref(), 0..=u32::MAX),
        },
    };
    let load = || try_join(Loaded::new(&app.chat, &id, window), app.chat.tasks(&id));
    let (loaded, tasks) = match load().await {
        Err(Error::NotFound(_)) => {
            app.chat.refresh_mirrors().await;
            load().await?
        }
        loaded => loaded?,
    };
    Large::new(move || {
        let mut session = loaded.full(count.is_some());
        session.todo_state = (!tasks.is_empty()).then(|| json!({ "todos": tasks, "version": 1 }));
        Wrapped { session }
    })
    .await
}

pub async fn create(
    State(app): State<App>,
    active: Profile,
    Body(body): Body<Create>,
) -> Reply<Json<Wrapped<Full>>> {
    let named = body.profile.as_deref().filter(|name| !name.is_empty());
    if body.enabled_toolsets.as_ref().is_some_and(|names| {
        names.len() > MAX_TOOLSETS || names.iter().any(|name| !(1..=128).contains(&name.len()))
    }) {
        return Err(Error::Invalid(format!(
            "enabled_toolsets takes up to {MAX_TOOLSETS} names of 1 to 128 bytes"
        ))
        .into());
    }
    let settings = SessionSettings {
        workspace: body.workspace,
        model: body.model,
        model_provider: body.model_provider,
        project_id: body.project_id.and_then(|id| id.try_into().ok()),
        toolsets: body.enabled_toolsets,
        profile: Some(named.map_or(Ok(active), Profile::named)?.0),
    };
    let id = app
        .chat
        .create(SessionId::random(), settings, body.worktree)
        .await?
        .id;
    Ok(Json(Wrapped {
        session: full_session(&app.chat, &id).await?,
    }))
}

pub async fn update(
    State(app): State<App>,
    Body(body): Body<Update>,
) -> Reply<Json<Wrapped<Full>>> {
    let id = required_session(body.session_id)?;
    let settings = SessionSettings {
        workspace: body.workspace,
        model: body.model,
        model_provider: body.model_provider,
        ..SessionSettings::default()
    };
    app.chat.update(&id, settings).await?;
    Ok(Json(Wrapped {
        session: full_session(&app.chat, &id).await?,
    }))
}

pub async fn rename(
    State(app): State<App>,
    Body(body): Body<Rename>,
) -> Reply<Json<Wrapped<Summary>>> {
    let [id, title] = required_fields([("session_id", body.session_id), ("title", body.title)])?;
    let id = app.chat.rename(&session_id(id)?, &title).await?.id;
    Ok(Json(Wrapped {
        session: session_summary(&app.chat, &id).await?,
    }))
}

pub async fn delete(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let id = any_session(body.session_id)?;
    let session = app.chat.session(&id).await.ok();
    session
        .iter()
        .try_for_each(|session| session.check_writable())?;
    let reply = json!({ "ok": true, "state_db_cleanup_failed": !app.chat.delete(id).await? });
    Ok(Json(merged(
        reply,
        session_json::retained(session.and_then(|session| session.worktree)),
    )))
}

pub async fn status(State(app): State<App>, Query(query): Query<InSession>) -> Reply {
    let loaded = Loaded::new(&app.chat, &query.id()?, NO_MESSAGES).await?;
    let session = &loaded.transcript.session;
    let state = json!({
        "hermes_home": app.config.hermes_home.to_string_lossy(),
        "agent_running": session.active_turn.is_some(),
        "transport": app.chat.abilities_in(Some(&session.id)).kind,
    });
    Ok(Json(merged(
        merged(json!(loaded.summary()), session_json::usage(session)),
        state,
    )))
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
        app.chat.mask().apply(title.as_str()),
        session_summary(&app.chat, &id).await?,
    );
    Ok(Json(
        json!({ "session": session, "title": title, "status": "generated", "raw_preview": title }),
    )
    .into_response())
}
