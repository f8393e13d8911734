//! The two steps of an OIDC sign-in that a browser walks through.

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use url::Url;

use super::login::{LoginForm, local_target, login_page};
use crate::auth::Callback;
use crate::http::{App, Problem, Visitor, cookies, origin, root_from};
use crate::model::{Error, Result, random_hex};

const CALLBACK: &str = "/api/auth/oidc/callback";
const BROWSER_SECRET_BYTES: usize = 32;

pub async fn start(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(LoginForm { next, .. }): Query<LoginForm>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    // Two tabs may be signing in at once, so a browser keeps its secret.
    let browser =
        browser_secret(&app, &headers).unwrap_or_else(|| random_hex(BROWSER_SECRET_BYTES));
    let started = async {
        let callback = callback_url(&app, &visitor, &headers)?;
        app.auth
            .start_oidc(
                callback,
                next.clone(),
                browser.clone(),
                &visitor.client.device,
            )
            .await
    };
    match started.await {
        Ok(page) => {
            let cookie = app.cookies(&visitor, &headers).set_oidc(browser);
            (
                StatusCode::FOUND,
                cookie,
                [(header::LOCATION, page.to_string())],
            )
                .into_response()
        }
        Err(error) => refuse(&app, &uri, &headers, next, error).await,
    }
}

pub async fn callback(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Query(callback): Query<Callback>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let browser = browser_secret(&app, &headers).unwrap_or_default();
    match app
        .auth
        .sign_in_with_oidc(callback, &browser, &visitor.client.device)
        .await
    {
        Ok(arrival) => {
            app.end_replaced_login(&visitor).await;
            let cookie = app
                .cookies(&visitor, &headers)
                .over_https(arrival.is_https)
                .set_login(arrival.cookie);
            let target = format!("{}{}", root_from(CALLBACK), local_target(&arrival.next));
            (StatusCode::FOUND, cookie, [(header::LOCATION, target)]).into_response()
        }
        Err(error) => refuse(&app, &uri, &headers, String::new(), error).await,
    }
}

fn browser_secret(app: &App, headers: &HeaderMap) -> Option<String> {
    let secret = cookies::get(headers, &cookies::oidc_name(&app.config))?;
    hex::decode(&secret)
        .is_ok_and(|bytes| bytes.len() == BROWSER_SECRET_BYTES)
        .then_some(secret)
}

/// Only the login page's own address shows a prefix that the proxy strips.
fn callback_url(app: &App, visitor: &Visitor, headers: &HeaderMap) -> Result<Url> {
    let access = &app.config.access;
    let page = origin::own_page(headers, &visitor.client, access);
    let prefix = page.as_ref().and_then(|page| {
        ["/login", "/api/auth/oidc/start", CALLBACK]
            .iter()
            .find_map(|own| page.path().strip_suffix(own))
    });
    let mut url = origin::public_origin(headers, &visitor.client, access)?;
    url.set_path(&format!(
        "{}{CALLBACK}",
        prefix.unwrap_or(&access.base_path)
    ));
    Ok(url)
}

async fn refuse(app: &App, uri: &Uri, headers: &HeaderMap, next: String, error: Error) -> Response {
    let is_browser =
        origin::text(headers, "accept").is_some_and(|kinds| kinds.contains("text/html"));
    match is_browser && app.config.login.oidc.is_some() {
        true => login_page(app, uri, next, Some(error.into()), None).await,
        false => Problem::from(error).into_response(),
    }
}
