//! The login page: a plain form, which works without scripts.

use std::net::SocketAddr;

use askama::Template;
use axum::extract::{ConnectInfo, Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use serde::Deserialize;
use url::{Position, Url};

use super::page::{Head, respond};
use crate::http::{App, Problem, Visitor, assets, cookies};

#[derive(Template)]
#[template(path = "login.html")]
struct LoginPage {
    head: Head,
    next: String,
    error: Option<String>,
}

#[derive(Deserialize)]
pub struct LoginForm {
    #[serde(default)]
    next: String,
    #[serde(default)]
    password: String,
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(LoginForm { next, .. }): Query<LoginForm>,
    uri: Uri,
) -> Response {
    if !app.auth.is_enabled() || visitor.login.is_some() {
        return Redirect::to(&local_target(&next)).into_response();
    }
    let page = LoginPage {
        head: Head::new(&app, &uri),
        next,
        error: None,
    };
    respond(&app, &uri, StatusCode::OK, Ok(page))
}

pub async fn submit(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    uri: Uri,
    headers: HeaderMap,
    Form(LoginForm { next, password }): Form<LoginForm>,
) -> Response {
    match app
        .auth
        .log_in(&password, peer.ip())
        .await
        .map_err(Problem::from)
    {
        Ok(cookie) => {
            let cookie = cookies::set_login(&app.config, &headers, cookie);
            (cookie, Redirect::to(&local_target(&next))).into_response()
        }
        Err(problem) => {
            let page = LoginPage {
                head: Head::new(&app, &uri),
                next,
                error: Some(problem.message),
            };
            respond(&app, &uri, problem.status, Ok(page))
        }
    }
}

/// `next` as a URL relative to the login page. Whatever it says, the result stays inside the app.
fn local_target(next: &str) -> String {
    let url = Url::parse("http://app/").and_then(|root| root.join(next));
    match url {
        Ok(url) if url.host_str() == Some("app") && url.scheme() == "http" => {
            format!(".{}", &url[Position::BeforePath..])
        }
        _ => "./".to_owned(),
    }
}
