//! The login page, whose password form works without scripts, and the page that a pairing code opens.

use askama::Template;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use serde::Deserialize;
use url::{Position, Url};

use super::page::{Head, respond};
use crate::auth::Ways;
use crate::http::{App, Problem, Visitor, assets, identity};
use crate::i18n::reword;
use crate::model::Grant;

#[derive(Template)]
#[template(path = "login.html")]
struct LoginPage {
    head: Head,
    ways: Ways,
    next: String,
    error: Option<String>,
    /// Whom Tailscale names, though the settings do not list them.
    unlisted: Option<String>,
}

#[derive(Template)]
#[template(path = "pair.html")]
struct PairPage {
    head: Head,
}

#[derive(Deserialize)]
pub struct LoginForm {
    #[serde(default)]
    pub next: String,
    #[serde(default)]
    password: String,
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(LoginForm { next, .. }): Query<LoginForm>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if visitor.login.is_some() || !app.auth.is_enabled().await.unwrap_or(true) {
        return Redirect::to(&local_target(&next)).into_response();
    }
    let unlisted = match identity::named_user(&app.config, &visitor.client, &headers) {
        Some(Grant::Tailscale(user)) if !app.config.login.tailscale_users.is_empty() => Some(user),
        _ => None,
    };
    login_page(&app, &uri, next, None, unlisted).await
}

pub async fn submit(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    headers: HeaderMap,
    Form(LoginForm { next, password }): Form<LoginForm>,
) -> Response {
    if !app.auth.is_enabled().await.unwrap_or(true) {
        return Redirect::to(&local_target(&next)).into_response();
    }
    match app
        .auth
        .sign_in_with_password(&password, &visitor.client.device)
        .await
    {
        Ok(cookie) => {
            app.end_replaced_login(&visitor).await;
            let cookie = app.cookies(&visitor, &headers).set_login(cookie);
            (cookie, Redirect::to(&local_target(&next))).into_response()
        }
        Err(error) => login_page(&app, &uri, next, Some(error.into()), None).await,
    }
}

pub async fn pair(State(app): State<App>, uri: Uri) -> Response {
    respond(
        &app,
        &uri,
        StatusCode::OK,
        Ok(PairPage {
            head: Head::new(&app, &uri),
        }),
    )
}

pub async fn login_page(
    app: &App,
    uri: &Uri,
    next: String,
    problem: Option<Problem>,
    unlisted: Option<String>,
) -> Response {
    let status = problem
        .as_ref()
        .map_or(StatusCode::OK, |problem| problem.status);
    let page = app.auth.ways().await.map(|ways| LoginPage {
        head: Head::new(app, uri),
        error: problem.map(|problem| reword(&problem.message)),
        ways,
        next,
        unlisted,
    });
    respond(app, uri, status, page)
}

/// `next` as a URL relative to the app's root. Whatever it says, the result stays inside the app.
pub fn local_target(next: &str) -> String {
    let url = Url::parse("http://app/").and_then(|root| root.join(next));
    match url {
        Ok(url) if url.host_str() == Some("app") && url.scheme() == "http" => {
            format!(".{}", &url[Position::BeforePath..])
        }
        _ => "./".to_owned(),
    }
}
