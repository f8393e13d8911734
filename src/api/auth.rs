//! Signing in and out.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::request::{Body, required};
use crate::http::{App, Visitor, origin};

#[derive(Deserialize, JsonSchema)]
pub struct Credentials {
    password: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct PairingCode {
    pub code: Option<String>,
}

pub async fn status(State(app): State<App>, Extension(visitor): Extension<Visitor>) -> Reply {
    let ways = app.auth.ways().await?;
    let passkeys = ways.usable_passkeys();
    Ok(Json(json!({
        "auth_enabled": ways.any(),
        "logged_in": visitor.login.is_some(),
        "oidc_enabled": ways.oidc,
        "password_auth_enabled": ways.password.is_some(),
        "passwordless_enabled": passkeys > 0 && ways.password.is_none(),
        "passkeys_enabled": passkeys > 0,
        "passkeys_count": passkeys,
    })))
}

pub async fn login(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Reply<Response> {
    if !app.auth.is_enabled().await? {
        return Ok(Json(json!({ "ok": true, "message": "Auth not enabled" })).into_response());
    }
    let password = credentials.password.unwrap_or_default();
    let cookie = app
        .auth
        .sign_in_with_password(&password, &visitor.client.device)
        .await?;
    Ok(signed_in(&app, &visitor, &headers, cookie).await)
}

pub async fn pair(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(body): Body<PairingCode>,
) -> Reply<Response> {
    let cookie = app
        .auth
        .sign_in_with_pairing(&required("code", body.code)?, &visitor.client.device)
        .await?;
    Ok(signed_in(&app, &visitor, &headers, cookie).await)
}

pub async fn logout(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Reply<Response> {
    if let Some(login) = &visitor.login {
        app.auth.sign_out(login).await?;
    }
    let mut body = json!({ "ok": true });
    if let Some(url) = app.proxy_logout_url(&visitor) {
        body["trusted_logout_url"] = json!(url);
    }
    let jar = app.cookies(&visitor, &headers);
    Ok((
        jar.clear_login(),
        AppendHeaders(jar.clear_profile()),
        Json(body),
    )
        .into_response())
}

pub async fn signed_in(
    app: &App,
    visitor: &Visitor,
    request: &HeaderMap,
    cookie: String,
) -> Response {
    if origin::names_a_source(request) {
        app.end_replaced_login(visitor).await;
    }
    (
        app.cookies(visitor, request).set_login(cookie),
        Json(json!({ "ok": true })),
    )
        .into_response()
}
