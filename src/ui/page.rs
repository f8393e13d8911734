//! Whole pages: the chat, and what shows in its place when it cannot.

use std::sync::LazyLock;

use anyhow::anyhow;
use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use jiff::tz::Offset;
use regex::Regex;

use super::appearance::Appearance;
use super::chat_list::{ChatList, Listing, View};
use super::connection::Mark;
use super::frame::Frame;
use super::injection::Injection;
use super::manage::{PANELS, SETUP};
use super::settings::SettingsView;
use super::transcript::Rows;
use super::viewer::{CHATS_PER_PAGE, Cursor, Viewer, to_json};
use super::{Ui, render};
use crate::http::{
    App, Managed, MaySetUp, Problem, Visitor, assets, cookies, page_policy, root_from,
};
use crate::i18n::Language;
use crate::model::{Error, Result, SessionId, UnixTime, now, skin};

/// The messages of each one's label and prompt.
const STARTERS: [(&str, &str); 3] = [
    ("starter-tour", "starter-tour-prompt"),
    ("starter-tools", "starter-tools-prompt"),
    ("starter-machine", "starter-machine-prompt"),
];
const DEMO_STARTERS: [(&str, &str); 3] = [
    ("starter-demo-stream", "starter-demo-stream-prompt"),
    ("starter-demo-tool", "starter-demo-tool-prompt"),
    ("starter-demo-approval", "starter-demo-approval-prompt"),
];

/// What every page's `<head>` needs.
pub struct Head {
    pub root: String,
    pub bot_name: String,
    pub appearance: Appearance,
    /// `?safe=1` loads no extension and no skin, so that a broken one can be turned off.
    pub is_safe_mode: bool,
}

#[derive(Template)]
#[template(path = "chat.html")]
struct ChatPage {
    head: Head,
    list: ChatList,
    frame: Frame,
    rows: Rows,
    /// It lies over the chat.
    settings: Option<SettingsView>,
    injection: Option<Injection>,
    profile: String,
    state_json: String,
    cursor: String,
    server_time: UnixTime,
    csrf_token: String,
    can_sign_out: bool,
    dashboard_url: Option<String>,
    max_upload_bytes: u64,
    is_demo: bool,
    starters: [(&'static str, &'static str); 3],
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    head: Head,
    problem: Problem,
    mark: Option<Mark>,
}

impl Head {
    pub fn new(app: &App, uri: &Uri) -> Self {
        Self {
            root: root_from(uri.path()),
            bot_name: app.bot_name(),
            appearance: Appearance::of(&app.chat.preferences()),
            is_safe_mode: uri
                .query()
                .is_some_and(|query| query.split('&').any(|pair| pair == "safe=1")),
        }
    }

    pub fn skin(&self) -> &str {
        let chosen = self.appearance.skin.as_deref();
        chosen
            .filter(|_| !self.is_safe_mode)
            .unwrap_or(skin::DEFAULT)
    }
}

impl ChatPage {
    /// The demo's model knows only English.
    fn starter_prompt(&self, id: &str) -> String {
        let language = if self.is_demo {
            Language::ENGLISH
        } else {
            Language::current()
        };
        language.during(|| t!(id))
    }
}

pub async fn new_chat(
    State(ui): State<Ui>,
    Extension(visitor): Extension<Visitor>,
    managed: Result<Managed, Problem>,
    may_set_up: Result<MaySetUp, Problem>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if let Some(id) = chat_in_query(&uri) {
        return chat(State(ui), Path(id), Extension(visitor), uri, headers).await;
    }
    let (chat, config) = (&ui.app.chat, &ui.app.config);
    let is_first_run =
        chat.needs_setup() && !chat.is_setup_closed() && !config.access.skip_onboarding;
    // The probes know only the default profile's model.
    let is_for_visitor =
        may_set_up.is_ok() && managed.is_ok_and(|Managed(manager)| manager.is_default());
    if is_first_run && is_for_visitor && uri.query().is_none() {
        return Redirect::to(&format!("manage/{SETUP}")).into_response();
    }
    let page = load(&ui, None, visitor, &uri, &headers).await;
    respond_with_app(&ui.app, &uri, page)
}

pub async fn chat(
    State(ui): State<Ui>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let page = match known_chat(&ui.app, id).await {
        Ok(id) => load(&ui, Some(id), visitor, &uri, &headers).await,
        Err(error) => Err(error),
    };
    let page = page.map_err(|error| match error {
        Error::NotFound(_) => {
            Error::NotFound("This chat does not exist. It may have been deleted.")
        }
        other => other,
    });
    respond_with_app(&ui.app, &uri, page)
}

/// Hermes-Android has a chat at `/<id>`. Every other route goes first, and a word that names no chat is no page.
pub async fn chat_at_root(
    State(ui): State<Ui>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let page = match known_chat(&ui.app, uri.path().trim_start_matches('/').to_owned()).await {
        Ok(id) => load(&ui, Some(id), visitor, &uri, &headers).await,
        Err(Error::NotFound(_)) => return not_found(State(ui.app), uri).await,
        Err(error) => Err(error),
    };
    respond_with_app(&ui.app, &uri, page)
}

fn chat_in_query(uri: &Uri) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(uri.query()?.as_bytes());
    let named =
        pairs.find(|(name, id)| matches!(&**name, "session" | "session_id") && !id.is_empty());
    named.map(|(_, id)| id.into_owned())
}

/// An import that is under way may still bring it.
async fn known_chat(app: &App, id: String) -> Result<SessionId> {
    let id = SessionId::try_from(id).map_err(|_| Error::NO_SESSION)?;
    if app.chat.session(&id).await.is_err() {
        app.chat.wait_for_import().await;
        app.chat.session(&id).await?;
    }
    Ok(id)
}

pub async fn settings(
    State(ui): State<Ui>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let loaded = tokio::try_join!(
        SettingsView::load(&ui.app, &visitor),
        load(&ui, None, visitor.clone(), &uri, &headers)
    );
    let page = loaded.map(|(settings, page)| ChatPage {
        settings: Some(settings),
        ..page
    });
    respond_with_app(&ui.app, &uri, page)
}

pub async fn manage(
    State(ui): State<Ui>,
    Path(name): Path<String>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if name != SETUP && !PANELS.iter().any(|(known, ..)| *known == name) {
        return not_found(State(ui.app), uri).await;
    }
    let page = load(&ui, None, visitor, &uri, &headers).await;
    respond_with_app(&ui.app, &uri, page)
}

pub async fn not_found(State(app): State<App>, uri: Uri) -> Response {
    error_page(
        &app,
        &uri,
        Error::NotFound("There is no page at this address."),
    )
}

pub fn respond(app: &App, uri: &Uri, status: StatusCode, page: Result<impl Template>) -> Response {
    match page.and_then(|page| render(&page)) {
        Ok(html) => (status, Html(html)).into_response(),
        Err(error) => error_page(app, uri, error),
    }
}

fn respond_with_app(app: &App, uri: &Uri, page: Result<ChatPage>) -> Response {
    let page_to_relax = page.as_ref().ok().filter(|page| !page.head.is_safe_mode);
    let policy = page_to_relax.map(|page| {
        [(
            CONTENT_SECURITY_POLICY,
            page_policy(page.injection.is_some(), &app.config),
        )]
    });
    (policy, respond(app, uri, StatusCode::OK, page)).into_response()
}

/// The reader's offset from UTC, which the page's script keeps in a cookie.
pub fn reader_zone(headers: &HeaderMap) -> Offset {
    let minutes =
        cookies::get(headers, "hermes_utc_offset").and_then(|text| text.parse::<i16>().ok());
    let zone = minutes.and_then(|minutes| Offset::from_seconds(i32::from(minutes) * 60).ok());
    zone.unwrap_or(Offset::UTC)
}

pub fn error_page(app: &App, uri: &Uri, error: Error) -> Response {
    let page = ErrorPage {
        head: Head::new(app, uri),
        // Other errors can come before the login, where nothing about the agent is told.
        mark: matches!(error, Error::NotFound(_)).then(|| Mark::new(&app.chat.agent().survey())),
        problem: error.into(),
    };
    let html = render(&page).unwrap_or_default();
    (page.problem.status, Html(html)).into_response()
}

/// Splits a message, and marks its commands and the names of settings.
fn with_code(message: &str) -> Vec<(&str, bool)> {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("`[^`]+`|HERMES_WEBUI_[A-Z_]+(=1)?").expect("valid"));
    let mut code = CODE
        .find_iter(message)
        .map(|found| (found.as_str().trim_matches('`'), true));
    CODE.split(message)
        .flat_map(|text| [Some((text, false)), code.next()])
        .flatten()
        .collect()
}

async fn load(
    ui: &Ui,
    chat: Option<SessionId>,
    visitor: Visitor,
    uri: &Uri,
    headers: &HeaderMap,
) -> Result<ChatPage> {
    let profile = ui.app.chosen_profile(headers).await?;
    let mut viewer = Viewer::new(
        ui.clone(),
        chat,
        Listing {
            view: View::All,
            limit: CHATS_PER_PAGE,
            zone: reader_zone(headers),
            profile: profile.clone(),
        },
        Cursor::default(),
    );
    let changes = viewer.all_changes().await?;
    let (list, frame) = changes
        .list
        .zip(changes.frame)
        .ok_or_else(|| anyhow!("a new viewer lacks every part"))?;
    let (is_demo, link) = (ui.app.config.demo, ui.app.chat.dashboard_link().await?);
    let head = Head::new(&ui.app, uri);
    Ok(ChatPage {
        injection: match head.is_safe_mode {
            true => None,
            false => Injection::load(&ui.app).await?,
        },
        head,
        state_json: to_json(&frame.state)?,
        cursor: to_json(&viewer.cursor)?,
        server_time: now(),
        csrf_token: visitor.csrf_token(),
        dashboard_url: ui
            .app
            .chat
            .dashboard_address(&link, visitor.client.is_local()),
        can_sign_out: ui.app.proxy_logout_url(&visitor).is_some()
            || visitor.login.is_some_and(|login| login.id.is_some()),
        starters: if is_demo { DEMO_STARTERS } else { STARTERS },
        max_upload_bytes: ui.app.config.files.max_upload_bytes,
        rows: changes.rows,
        settings: None,
        profile,
        list,
        frame,
        is_demo,
    })
}
