//! Every request passes here: host name, then login, then the origin of a write.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{App, Problem, cookies, origin, root_from};
use crate::auth::Login;
use crate::model::{Error, Result};

const PUBLIC: [&str; 4] = ["/health", "/login", "/api/auth/status", API_LOGIN];
/// The Python WebUI's clients may send these two with any origin and no token.
const API_LOGIN: &str = "/api/auth/login";
const API_CANCEL: &str = "/api/chat/cancel";

/// Who is asking. Handlers get it as a request extension.
#[derive(Clone)]
pub struct Visitor {
    /// `None` while the login is off, and for a stranger on a public route.
    pub login: Option<Login>,
}

pub async fn check(State(app): State<App>, mut request: Request, next: Next) -> Response {
    if request.method() == Method::OPTIONS {
        return preflight(&app, request.headers());
    }
    match admit(
        &app,
        request.method(),
        request.uri().path(),
        request.headers(),
    )
    .await
    {
        Ok(visitor) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(error) if !is_page(request.uri().path()) => Problem::from(error).into_response(),
        Err(Error::Unauthenticated(_)) => to_login(request.uri()),
        Err(error) => {
            let problem = Problem::from(error);
            (problem.status, problem.message).into_response()
        }
    }
}

async fn admit(app: &App, method: &Method, path: &str, headers: &HeaderMap) -> Result<Visitor> {
    let is_asset = path.starts_with("/static/");
    let is_public = is_asset || PUBLIC.contains(&path);
    let mut login = None;
    if !app.auth.is_enabled() {
        origin::check_host(headers, &app.config.access)?;
    } else if !is_asset {
        login = find_login(app, headers).await?;
        if login.is_none() && !is_public {
            return Err(Error::Unauthenticated("Authentication required"));
        }
    }
    if [API_LOGIN, API_CANCEL].contains(&path) {
        origin::check_not_cross_site(headers)?;
    } else if !method.is_safe() {
        origin::check_source(headers, &app.config.access)?;
        if let Some(login) = login
            .as_ref()
            .filter(|_| !is_public && origin::names_a_source(headers))
        {
            let names = ["x-hermes-csrf-token", "x-csrf-token"];
            let token = names.iter().find_map(|name| origin::text(headers, name));
            login.check_csrf_token(token.unwrap_or_default())?;
        }
    }
    Ok(Visitor { login })
}

async fn find_login(app: &App, headers: &HeaderMap) -> Result<Option<Login>> {
    match cookies::get(headers, &app.config.login.cookie_name) {
        Some(cookie) => app.auth.login_for(&cookie).await,
        None => Ok(None),
    }
}

fn is_page(path: &str) -> bool {
    !path.starts_with("/api/") && !path.starts_with("/ui/") && path != "/health"
}

fn to_login(uri: &Uri) -> Response {
    let next = uri.path_and_query().map_or("/", |target| target.as_str());
    let query = serde_urlencoded::to_string([("next", next)]).unwrap_or_default();
    let root = root_from(uri.path());
    let location = format!("{}login?{query}", root.strip_prefix("./").unwrap_or(&root));
    (StatusCode::FOUND, [(header::LOCATION, location)]).into_response()
}

fn preflight(app: &App, headers: &HeaderMap) -> Response {
    let is_allowed = origin::check_source(headers, &app.config.access).is_ok();
    let grant = headers
        .get(header::ORIGIN)
        .filter(|_| is_allowed)
        .map(|origin| {
            let fixed = HeaderValue::from_static;
            [
                (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone()),
                (header::ACCESS_CONTROL_ALLOW_METHODS, fixed("GET, POST")),
                (
                    header::ACCESS_CONTROL_ALLOW_HEADERS,
                    fixed("Content-Type, Idempotency-Key, X-Hermes-CSRF-Token"),
                ),
            ]
        });
    (grant, [(header::VARY, "Origin")], ()).into_response()
}
