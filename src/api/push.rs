//! Who gets notifications.

use axum::extract::State;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Body, Query, required};
use crate::auth::Login;
use crate::config::web_url;
use crate::http::{App, Visitor};
use crate::model::{AlertChoices, Error, Grant, Recipient, Result, Subscription};
use crate::push::Reader;

#[derive(Deserialize, JsonSchema)]
pub struct NewDevice {
    #[schemars(required)]
    id: Option<String>,
    subscription: Subscription,
    #[serde(default)]
    choices: AlertChoices,
    app_url: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Renewal {
    old_endpoint: String,
    subscription: Subscription,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewTopic {
    url: String,
    token: Option<String>,
    choices: Option<AlertChoices>,
    app_url: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewChoices {
    id: String,
    choices: AlertChoices,
}

#[derive(Deserialize, JsonSchema)]
pub struct Named {
    id: String,
}

pub async fn list(State(app): State<App>) -> Reply {
    let recipients: Vec<_> = app.recipients().await?.iter().map(row).collect();
    Ok(Json(
        json!({ "public_key": app.push.public_key().await?, "recipients": recipients }),
    ))
}

/// A page asks before it subscribes again by itself.
pub async fn standing(State(app): State<App>, Query(named): Query<Named>) -> Reply {
    Ok(Json(
        json!({ "removed": app.push.was_dismissed(named.id).await? }),
    ))
}

pub async fn subscribe(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(new): Body<NewDevice>,
) -> Reply {
    let (id, reader) = (required("id", new.id)?, reader(&visitor, new.app_url)?);
    app.push
        .subscribe(id, new.subscription, new.choices, reader)
        .await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn renew(State(app): State<App>, Body(renewal): Body<Renewal>) -> Reply {
    app.push
        .renew(&renewal.old_endpoint, renewal.subscription)
        .await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn set_ntfy(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Body(new): Body<NewTopic>,
) -> Reply {
    let mut reader = reader(&visitor, new.app_url)?;
    // Like an API token, the topic outlasts the browser that set it up.
    reader.grant.get_or_insert(Grant::Owner);
    if !visitor.login.as_ref().is_some_and(Login::is_token) {
        reader.login_id = None;
    }
    let choices = new.choices.unwrap_or_else(AlertChoices::for_ntfy);
    app.push
        .set_ntfy(&new.url, new.token.as_deref(), choices, reader)
        .await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn choose(State(app): State<App>, Body(new): Body<NewChoices>) -> Reply {
    app.push.choose(&new.id, new.choices).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn remove(State(app): State<App>, Body(named): Body<Named>) -> Reply {
    app.push.dismiss(&named.id).await?;
    Ok(Json(json!({ "ok": true })))
}

pub async fn try_out(State(app): State<App>, Body(named): Body<Named>) -> Reply {
    let recipient = app.push.recipient(&named.id).await?;
    app.push.try_out(&recipient, app.bot_name()).await?;
    Ok(Json(json!({ "ok": true })))
}

fn reader(visitor: &Visitor, app_url: Option<String>) -> Result<Reader> {
    if app_url.as_deref().is_some_and(|url| web_url(url).is_none()) {
        return Err(Error::invalid("app_url must be an http or https address"));
    }
    let login = visitor.login.as_ref();
    Ok(Reader {
        device_name: visitor.client.device.name(),
        login_id: login.and_then(|login| login.id.clone()),
        grant: login.map(|login| login.grant.clone()),
        app_url,
    })
}

fn row(recipient: &Recipient) -> Value {
    json!({
        "id": recipient.id,
        "name": recipient.name,
        "service": recipient.channel.host(),
        "choices": recipient.choices,
        "last_sent_at": recipient.sent_at,
        "last_error": recipient.failure,
    })
}
