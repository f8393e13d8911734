use axum::Json;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::request::{Body, InSession};
use super::session_json::{Full, Wrapped, full_session};
use super::{Done, Reply, done};
use crate::http::App;
use crate::model::{ShareToken, UnixTime};

#[derive(Serialize, JsonSchema)]
pub struct Created {
    share: Link,
    session: Full,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Share")]
struct Link {
    token: ShareToken,
    url: String,
    title: String,
    message_count: u32,
    created_at: UnixTime,
    updated_at: UnixTime,
}

pub async fn create(
    State(app): State<App>,
    Body(body): Body<InSession>,
) -> Reply<Json<Done<Created>>> {
    let id = body.id()?;
    let share = app.chat.share(&id).await?;
    let share = Link {
        url: format!("/share/{}", share.token),
        token: share.token,
        title: share.title,
        message_count: share.message_count,
        created_at: share.created_at,
        updated_at: share.updated_at,
    };
    Ok(done(Created {
        share,
        session: full_session(&app.chat, &id).await?,
    }))
}

pub async fn revoke(
    State(app): State<App>,
    Body(body): Body<InSession>,
) -> Reply<Json<Done<Wrapped<Full>>>> {
    let id = body.id()?;
    app.chat.unshare(&id).await?;
    Ok(done(Wrapped {
        session: full_session(&app.chat, &id).await?,
    }))
}

pub async fn show(State(app): State<App>, Path(token): Path<String>) -> Reply<Response> {
    let (share, messages) = app.chat.shared(token).await?;
    let answer = json!({ "share": {
        "title": share.title,
        "messages": messages,
        "message_count": share.message_count,
        "created_at": share.created_at,
        "updated_at": share.updated_at,
    }});
    Ok(([("x-robots-tag", "noindex, nofollow")], Json(answer)).into_response())
}
