//! Devices, pairing and API tokens.

use axum::extract::State;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::auth::PairingCode;
use super::request::{Body, required};
use crate::auth::AppCode;
use crate::http::{App, Visitor};
use crate::model::LoginRecord;

#[derive(Deserialize, JsonSchema)]
pub struct Revocation {
    id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewToken {
    name: Option<String>,
    expires_in_days: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewPairing {
    address: Option<String>,
}

pub async fn devices(State(app): State<App>, Extension(visitor): Extension<Visitor>) -> Reply {
    let own = &visitor.manager()?.id;
    let device = |login: &LoginRecord| {
        let mut device = row(login);
        device["current"] = json!(own.as_ref() == Some(&login.id));
        device
    };
    let devices: Vec<_> = app.auth.devices().await?.iter().map(device).collect();
    Ok(Json(json!({ "devices": devices })))
}

pub async fn tokens(State(app): State<App>, Extension(visitor): Extension<Visitor>) -> Reply {
    visitor.manager()?;
    let tokens: Vec<_> = app.auth.tokens().await?.iter().map(row).collect();
    Ok(Json(json!({ "tokens": tokens })))
}

pub async fn create_token(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(new): Body<NewToken>,
) -> Reply {
    let name = new.name.unwrap_or_default();
    let (token, login) = app
        .auth
        .create_token(visitor.manager()?, &name, new.expires_in_days)
        .await?;
    Ok(Json(
        json!({ "ok": true, "token": token, "id": login.id, "name": login.name, "expires_at": login.expires_at }),
    ))
}

pub async fn revoke(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(body): Body<Revocation>,
) -> Reply {
    visitor.manager()?;
    app.auth.revoke(&required("id", body.id)?).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn revoke_others(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
) -> Reply {
    app.auth.sign_out_other_devices(visitor.manager()?).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn start_pairing(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(new): Body<NewPairing>,
) -> Reply {
    let pairing = app
        .auth
        .start_pairing(visitor.manager()?, &required("address", new.address)?)?;
    Ok(Json(
        json!({ "ok": true, "url": pairing.url, "qr": pairing.image, "expires_in": pairing.lifetime.as_secs() }),
    ))
}

/// The code only names this server, and signs nobody in.
pub async fn app_code(State(app): State<App>, Body(new): Body<NewPairing>) -> Reply {
    let code = AppCode::new(&required("address", new.address)?, &app.bot_name())?;
    Ok(Json(
        json!({ "ok": true, "url": code.url, "qr": code.image }),
    ))
}

pub async fn cancel_pairing(State(app): State<App>, Body(body): Body<PairingCode>) -> Reply {
    app.auth.cancel_pairing(&required("code", body.code)?);
    Ok(Json(json!({ "ok": true })))
}

fn row(login: &LoginRecord) -> Value {
    json!({
        "id": login.id,
        "name": login.name,
        "method": login.method,
        "user": login.grant.user(),
        "address": login.address,
        "created_at": login.created_at,
        "last_used_at": login.seen_at,
        "expires_at": login.expires_at,
    })
}
