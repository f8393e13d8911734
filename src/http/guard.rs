//! Every request passes here: exposure or login, then the origin of a write.

use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;

use super::{App, Client, ErrorPage, Problem, Visitor, identity, origin, root_from};
use crate::auth::Login;
use crate::config::AccessConfig;
use crate::model::{Error, Result};

/// These need no login. Nor does `/static/`, which passes unchecked so that a refusal has its styles.
const PUBLIC: [&str; 12] = [
    HEALTH,
    "/api/status",
    "/login",
    "/pair",
    "/sw.js",
    "/api/auth/status",
    API_LOGIN,
    "/api/auth/pair",
    "/api/auth/passkey/options",
    "/api/auth/passkey/login",
    "/api/auth/oidc/start",
    "/api/auth/oidc/callback",
];
/// Public too. The Python WebUI's chat pages link to the last two.
pub const MANIFESTS: [&str; 4] = [
    "/manifest.json",
    "/manifest.webmanifest",
    "/session/manifest.json",
    "/session/manifest.webmanifest",
];
const HEALTH: &str = "/health";
/// The Python WebUI's clients may send these two with any origin and no token.
const API_LOGIN: &str = "/api/auth/login";
const API_CANCEL: &str = "/api/chat/cancel";
/// Takes the plugin's token, and no login.
const API_DELIVER: &str = "/api/inbox/deliver";

const BODY_RECHECK: Duration = Duration::from_millis(100);

pub async fn check(
    State((app, error_page)): State<(App, ErrorPage)>,
    Extension(client): Extension<Client>,
    mut request: Request,
    next: Next,
) -> Response {
    let (method, path, headers) = (request.method(), request.uri().path(), request.headers());
    if method == Method::OPTIONS {
        return preflight(&app, &client, headers);
    }
    if method.is_safe() && path.starts_with("/static/") {
        return next.run(request).await;
    }
    match admit(&app, &client, method, path, headers).await {
        Ok(login) => {
            if !method.is_safe() && !PUBLIC.contains(&path) && path != API_DELIVER {
                request = request.map(|body| while_admitted(app, login.clone(), body));
            }
            request.extensions_mut().insert(Visitor { login, client });
            next.run(request).await
        }
        Err(error) if !is_page(path) => Problem::from(error).into_response(),
        Err(Error::Unauthenticated(_)) => to_login(request.uri()),
        Err(error) => error_page(&app, request.uri(), origin::with_advice(error, headers)),
    }
}

async fn admit(
    app: &App,
    client: &Client,
    method: &Method,
    path: &str,
    headers: &HeaderMap,
) -> Result<Option<Login>> {
    let (access, is_public) = (&app.config.access, is_public(method, path));
    if path == API_DELIVER {
        origin::check_source(headers, client, access)?;
        let given = identity::bearer(headers).unwrap_or_default().to_owned();
        let checked = app.with_delivery_token(move |file| file.check(&given));
        return checked.await.map(|()| None);
    }
    let mut login = None;
    let is_enabled = match app.auth.is_enabled().await {
        // It reports a damaged database in its own words.
        Err(_) if path == HEALTH => return Ok(None),
        is_enabled => is_enabled?,
    };
    if is_enabled {
        login = identity::find_login(app, client, headers).await?;
        if login.is_none() && !is_public {
            return Err(Error::Unauthenticated("Authentication required"));
        }
    } else {
        refuse_exposure(client, headers, access)?;
    }
    if [API_LOGIN, API_CANCEL].contains(&path) {
        origin::check_not_cross_site(headers)?;
    } else if !method.is_safe() {
        origin::check_source(headers, client, access)?;
        if let Some(login) = login
            .as_ref()
            .filter(|_| !is_public && origin::names_a_source(headers))
        {
            let names = ["x-hermes-csrf-token", "x-csrf-token"];
            let token = names.iter().find_map(|name| origin::text(headers, name));
            login.check_csrf_token(token.unwrap_or_default())?;
        }
    }
    Ok(login)
}

pub fn is_public(method: &Method, path: &str) -> bool {
    PUBLIC.contains(&path)
        || (method.is_safe() && (MANIFESTS.contains(&path) || share_token(path).is_some()))
}

/// Whoever has it may read that share.
pub(super) fn share_token(path: &str) -> Option<&str> {
    let token = path
        .strip_prefix("/api")
        .unwrap_or(path)
        .strip_prefix("/share/")?;
    (!token.contains('/') && !["", "create", "revoke"].contains(&token)).then_some(token)
}

/// A body can be held back until after its login has ended, and must then have no effect.
fn while_admitted(app: App, login: Option<Login>, body: Body) -> Body {
    let (mut chunks, mut checked_at) = (body.into_data_stream(), Instant::now());
    Body::from_stream(async_stream::stream! {
        loop {
            let chunk = chunks.next().await;
            if checked_at.elapsed() > BODY_RECHECK {
                if !app.auth.still_admits(login.as_ref()).await.unwrap_or(false) {
                    break yield Err(axum::Error::new("the login has ended"));
                }
                checked_at = Instant::now();
            }
            match chunk {
                Some(chunk) => yield chunk,
                None => break,
            }
        }
    })
}

/// With the login off, only this machine is served, unless the admin has said otherwise.
fn refuse_exposure(client: &Client, headers: &HeaderMap, access: &AccessConfig) -> Result<()> {
    let fix = "Run `hermes-webui password` on the server, or set HERMES_WEBUI_PASSWORD.";
    let reason = if client.is_funnel {
        format!(
            "This request came from the internet through Tailscale Funnel, and the login is off. {fix}"
        )
    } else if client.is_proxied
        && !access.allow_insecure
        && !origin::is_listed_host(headers, access)
    {
        format!(
            "This request came through a proxy, and the login is off. {fix}\n\
             For Tailscale Serve, you can list people in HERMES_WEBUI_TAILSCALE_USERS instead.\n\
             If the proxy has its own login, add the host name to HERMES_WEBUI_ALLOWED_HOSTS."
        )
    } else if !client.peer.is_loopback() && !access.allow_insecure {
        format!("This request came from another machine, and the login is off. {fix}")
    } else {
        return origin::check_host(headers, access);
    };
    Err(Error::Forbidden(reason))
}

fn is_page(path: &str) -> bool {
    !path.starts_with("/api/") && !path.starts_with("/ui/") && path != HEALTH
}

fn to_login(uri: &Uri) -> Response {
    let next = uri.path_and_query().map_or("/", |target| target.as_str());
    let query = serde_urlencoded::to_string([("next", next)]).unwrap_or_default();
    let root = root_from(uri.path());
    let location = format!("{}login?{query}", root.strip_prefix("./").unwrap_or(&root));
    (StatusCode::FOUND, [(header::LOCATION, location)]).into_response()
}

fn preflight(app: &App, client: &Client, headers: &HeaderMap) -> Response {
    let is_allowed = origin::check_source(headers, client, &app.config.access).is_ok();
    let grant = headers
        .get(header::ORIGIN)
        .filter(|_| is_allowed)
        .map(|origin| {
            let fixed = HeaderValue::from_static;
            [
                (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone()),
                (
                    header::ACCESS_CONTROL_ALLOW_METHODS,
                    fixed("GET, POST, PUT, PATCH, DELETE"),
                ),
                (
                    header::ACCESS_CONTROL_ALLOW_HEADERS,
                    fixed("Authorization, Content-Type, Idempotency-Key, X-Hermes-CSRF-Token"),
                ),
            ]
        });
    (grant, [(header::VARY, "Origin")], ()).into_response()
}
