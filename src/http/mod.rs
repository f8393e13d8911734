//! Web plumbing that both fronts share: state, access checks, headers, assets and event streams.

mod alerts;
pub mod assets;
mod base_path;
mod bundles;
mod client;
mod compression;
pub mod cookies;
pub mod download;
mod guard;
mod headers;
pub mod identity;
mod language;
mod listener;
mod log;
mod managed;
pub mod origin;
mod plugin;
mod policy;
mod problem;
mod setup;
mod sse;
mod terminal;
mod tls;
mod visitor;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderMap, Uri};
use axum::middleware::from_fn_with_state;
use axum::response::Response;
use tokio_util::sync::CancellationToken;
use tower_http::catch_panic::CatchPanicLayer;

pub use client::Client;
pub use guard::{MANIFESTS, is_public};
pub use headers::CONTENT_SECURITY_POLICY;
pub use listener::Listener;
pub use managed::Managed;
pub use plugin::{PluginState, PluginStatus};
pub use policy::page_policy;
pub use problem::Problem;
pub use setup::MaySetUp;
pub use sse::last_event_number;
pub use terminal::MayUseTerminal;
pub use visitor::Visitor;

use self::compression::Effort;
use crate::auth::{Auth, Login};
use crate::chat::Chat;
use crate::config::Config;
use crate::customize::extensions::Extensions;
use crate::diagnostics::{Report, WorkspaceCheck};
use crate::model::{Error, Grant, Result, UnixTime, now};
use crate::push::Push;

pub const MAX_BODY_BYTES: usize = 20 << 20;
/// For the routes that anyone may post to.
pub const MAX_LOGIN_BODY_BYTES: usize = 16 << 10;

/// Draws a refusal for a browser.
pub type ErrorPage = fn(&App, &Uri, Error) -> Response;

#[derive(Clone)]
pub struct App {
    pub config: Arc<Config>,
    pub chat: Chat,
    pub auth: Auth,
    pub push: Push,
    pub extensions: Extensions,
    pub traffic: Arc<Traffic>,
    /// Ends every event stream, which would otherwise hold the server open.
    pub shutdown: CancellationToken,
}

pub struct Traffic {
    pub started_at: UnixTime,
    requests: AtomicU64,
    last_request_at: AtomicU64,
}

impl App {
    pub fn new(config: Config, chat: Chat, auth: Auth, push: Push) -> Self {
        let traffic = Traffic {
            started_at: now(),
            requests: AtomicU64::new(0),
            last_request_at: AtomicU64::new(0),
        };
        Self {
            extensions: Extensions::new(&config),
            config: Arc::new(config),
            chat,
            auth,
            push,
            traffic: Arc::new(traffic),
            shutdown: CancellationToken::new(),
        }
    }

    pub fn bot_name(&self) -> String {
        self.chat
            .preferences()
            .chosen("bot_name")
            .unwrap_or(&self.config.bot_name)
            .to_owned()
    }

    pub fn cookies(&self, visitor: &Visitor, request: &HeaderMap) -> cookies::Jar<'_> {
        cookies::Jar::new(&self.config, &visitor.client, request)
    }

    /// A browser holds one cookie, so the login that a new one replaces could never be signed out of.
    pub async fn end_replaced_login(&self, visitor: &Visitor) {
        if let Some(login) = visitor.login.as_ref().filter(|login| !login.is_token())
            && let Err(error) = self.auth.sign_out(login).await
        {
            tracing::warn!("cannot end a replaced login: {error:#}");
        }
    }

    /// Where Sign out leads for a user whom a proxy signed in.
    pub fn proxy_logout_url(&self, visitor: &Visitor) -> Option<&str> {
        let is_named = |login: &Login| login.id.is_none() && matches!(login.grant, Grant::Proxy(_));
        self.config
            .login
            .trusted_logout_url
            .as_deref()
            .filter(|_| visitor.login.as_ref().is_some_and(is_named))
    }

    /// From the last probes, so it never waits for the agent.
    pub async fn last_report(&self) -> Result<Report> {
        let workspace = WorkspaceCheck::pending(self.chat.workspace_for_new_chat().await?);
        Ok(Report::new(
            &self.chat.agent().survey(),
            workspace,
            self.chat.recent_turns().await?,
        ))
    }

    pub async fn fresh_report(&self) -> Result<Report> {
        let survey = self.chat.agent().fresh_survey().await;
        let workspace =
            WorkspaceCheck::run(self.chat.agent(), self.chat.workspace_for_new_chat().await?).await;
        Ok(Report::new(
            &survey,
            workspace,
            self.chat.recent_turns().await?,
        ))
    }

    /// Puts `routes` behind the access checks. A route is private unless the guard lists it.
    pub fn protect(&self, routes: Router, error_page: ErrorPage) -> Router {
        let routes = routes
            .merge(assets::routes())
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(from_fn_with_state((self.clone(), error_page), guard::check))
            .layer(from_fn_with_state(self.clone(), language::choose))
            .layer(CatchPanicLayer::new())
            .layer(from_fn_with_state(
                Effort::Quick,
                compression::of_whole_replies,
            ))
            .layer(from_fn_with_state(self.clone(), headers::add))
            .layer(compression::of_streams());
        // A layer sees a request after its route is chosen, so the prefix comes off in an outer router.
        Router::new()
            .fallback_service(routes)
            .layer(from_fn_with_state(self.clone(), base_path::strip))
            .layer(from_fn_with_state(self.clone(), log::record))
    }
}

impl Traffic {
    fn count_request(&self) {
        self.requests.fetch_add(1, Ordering::Relaxed);
        self.last_request_at
            .store(now().to_bits(), Ordering::Relaxed);
    }

    pub fn requests(&self) -> u64 {
        self.requests.load(Ordering::Relaxed)
    }

    pub fn last_request_at(&self) -> UnixTime {
        f64::from_bits(self.last_request_at.load(Ordering::Relaxed))
    }
}

/// The relative URL of the app's root from `path`. With only relative URLs, a proxy can mount the
/// app anywhere.
pub fn root_from(path: &str) -> String {
    match path.matches('/').count().saturating_sub(1) {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}
