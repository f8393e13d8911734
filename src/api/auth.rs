use std::net::SocketAddr;

use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::Body;
use crate::http::{App, Visitor, cookies};

#[derive(Deserialize)]
pub struct Credentials {
    password: Option<String>,
}

pub async fn status(State(app): State<App>, Extension(visitor): Extension<Visitor>) -> Json<Value> {
    Json(json!({
        "auth_enabled": app.auth.is_enabled(),
        "logged_in": visitor.login.is_some(),
        "oidc_enabled": false,
        "password_auth_enabled": app.auth.is_enabled(),
        "passwordless_enabled": false,
        "passkeys_enabled": false,
        "passkeys_count": 0,
    }))
}

pub async fn login(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Reply<Response> {
    if !app.auth.is_enabled() {
        return Ok(Json(json!({ "ok": true, "message": "Auth not enabled" })).into_response());
    }
    let cookie = app
        .auth
        .log_in(&credentials.password.unwrap_or_default(), peer.ip())
        .await?;
    let cookie = cookies::set_login(&app.config, &headers, cookie);
    Ok((cookie, Json(json!({ "ok": true }))).into_response())
}

pub async fn logout(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    if let Some(login) = &visitor.login {
        app.auth.log_out(login).await?;
    }
    Ok((
        cookies::clear_login(&app.config, &headers),
        Json(json!({ "ok": true })),
    ))
}
