use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::auth::signed_in;
use super::request::{Body, required};
use crate::auth::{Assertion, Attestation};
use crate::http::{App, Visitor, origin};
use crate::model::{Error, Result};

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    id: Option<String>,
}

pub async fn list(State(app): State<App>) -> Reply {
    Ok(Json(match app.config.login.passkeys {
        true => json!({ "credentials": app.auth.passkeys().await? }),
        false => json!({ "credentials": [], "disabled": true }),
    }))
}

pub async fn login_options(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Reply {
    require_login_on(&app).await?;
    let origin = origin::public_origin(&headers, &visitor.client, &app.config.access)?;
    let options = app
        .auth
        .start_passkey_login(origin, &visitor.client.device)
        .await?;
    Ok(Json(json!({ "ok": true, "publicKey": options })))
}

pub async fn login(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    Body(assertion): Body<Assertion>,
) -> Reply<Response> {
    require_login_on(&app).await?;
    let cookie = app
        .auth
        .sign_in_with_passkey(assertion, &visitor.client.device)
        .await?;
    Ok(signed_in(&app, &visitor, &headers, cookie).await)
}

pub async fn registration_options(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Reply {
    require_manager(&app, &visitor)?;
    let origin = origin::public_origin(&headers, &visitor.client, &app.config.access)?;
    let options = app
        .auth
        .start_passkey_registration(origin, &app.bot_name(), &visitor.client.device)
        .await?;
    Ok(Json(json!({ "ok": true, "publicKey": options })))
}

pub async fn register(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(attestation): Body<Attestation>,
) -> Reply {
    require_manager(&app, &visitor)?;
    let added = app
        .auth
        .add_passkey(attestation, &visitor.client.device)
        .await?;
    Ok(Json(json!({
        "ok": true,
        "credential": { "id": added.id, "label": added.label },
        "credentials": app.auth.passkeys().await?,
    })))
}

pub async fn delete(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(named): Body<Named>,
) -> Reply {
    require_manager(&app, &visitor)?;
    app.auth.remove_passkey(required("id", named.id)?).await?;
    Ok(Json(
        json!({ "ok": true, "credentials": app.auth.passkeys().await? }),
    ))
}

async fn require_login_on(app: &App) -> Result<()> {
    app.auth.require_passkeys()?;
    app.auth
        .is_enabled()
        .await?
        .then_some(())
        .ok_or_else(|| Error::invalid("Auth not enabled"))
}

fn require_manager(app: &App, visitor: &Visitor) -> Result<()> {
    app.auth.require_passkeys()?;
    visitor.manager().map(drop)
}
