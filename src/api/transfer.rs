//! Chats on their way in and out.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::profile::Profile;
use super::request::{Body, InSession, Query, RawBody, queried_session, required_session};
use super::session_json::{ALL_MESSAGES, Full, Loaded, Summary, full_session, session_summary};
use super::{Done, Reply, done};
use crate::chat::StrangeWorkspace;
use crate::export;
use crate::http::App;
use crate::i18n::Language;
use crate::model::{Error, Result};

#[derive(Deserialize, JsonSchema)]
pub struct ExportQuery {
    #[schemars(required)]
    session_id: Option<String>,
    /// `json`, `md` or `html`.
    format: Option<String>,
    /// Of the headings and dates in `md` and `html`, such as `de`. English if missing or unknown.
    language: Option<String>,
}

/// An exported chat, in any encoding. A list of them is taken too.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it only describes a body that is read leniently")]
pub struct Exported {
    messages: Vec<ExportedMessage>,
    title: Option<String>,
    workspace: Option<String>,
    model: Option<String>,
    tool_calls: Option<Vec<serde_json::Value>>,
    pinned: Option<bool>,
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "it only describes a body that is read leniently")]
struct ExportedMessage {
    role: Option<String>,
    content: Option<serde_json::Value>,
    timestamp: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct Imported {
    /// The first chat in the file.
    session: Full,
    /// All of them, if there were several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sessions: Vec<Summary>,
}

pub async fn import(
    State(app): State<App>,
    Profile(profile): Profile,
    RawBody(file, _): RawBody<Exported>,
) -> Reply<Json<Done<Imported>>> {
    let ids = app
        .chat
        .import_export(file, profile, StrangeWorkspace::Refused)
        .await?;
    let mut sessions = Vec::new();
    for id in ids.iter().filter(|_| ids.len() > 1) {
        sessions.push(session_summary(&app.chat, id).await?);
    }
    Ok(done(Imported {
        session: full_session(&app.chat, &ids[0]).await?,
        sessions,
    }))
}

pub async fn take_from_agent(State(app): State<App>, Body(body): Body<InSession>) -> Reply {
    let missing = |error| match error {
        Error::NotFound(_) => Error::NotFound("Session not found in CLI store"),
        other => other,
    };
    let id = required_session(body.session_id).map_err(missing)?;
    let was_here = app.chat.session(&id).await.is_ok();
    app.chat.refresh_mirrors().await;
    Ok(Json(
        json!({ "session": full_session(&app.chat, &id).await.map_err(missing)?, "imported": !was_here }),
    ))
}

pub async fn export(State(app): State<App>, Query(query): Query<ExportQuery>) -> Reply<Response> {
    let id = queried_session(query.session_id)?;
    let loaded = Loaded::new(&app.chat, &id, ALL_MESSAGES).await?;
    let (loaded, mask, bot_name) = (loaded.without_annex(), app.chat.mask(), app.bot_name());
    let format = query.format.unwrap_or_default().trim().to_lowercase();
    let language = query.language.as_deref().and_then(Language::matching);
    let language = language.unwrap_or(Language::ENGLISH);
    let write = move || -> Result<_> {
        let document = || export::Document::of_chat(&loaded.transcript, bot_name, mask);
        Ok(match format.as_str() {
            "" | "json" => {
                let json = serde_json::to_string_pretty(&loaded.full(false));
                (
                    "json",
                    "application/json",
                    json.map_err(anyhow::Error::from)?,
                )
            }
            "md" | "markdown" => ("md", "text/markdown", document().markdown()),
            "html" => ("html", "text/html", document().html()?),
            _ => return Err(Error::invalid("format must be json, md or html")),
        })
    };
    let (extension, mime, text) = tokio::task::spawn_blocking(move || language.during(write))
        .await
        .map_err(Error::from)??;
    let headers = [
        (header::CONTENT_TYPE, format!("{mime}; charset=utf-8")),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"hermes-{id}.{extension}\""),
        ),
    ];
    Ok((headers, text).into_response())
}
