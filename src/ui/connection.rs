//! The Connection screen, and the mark that leads to it from every page.

use askama::Template;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, Response};

use super::actions::Done;
use super::inbox::InboxMark;
use super::measures::decimal;
use super::page::{Head, respond};
use super::render;
use crate::agent::{Health, State as PortState, Survey};
use crate::diagnostics::{Report, TurnRow};
use crate::http::{App, assets};
use crate::i18n::reword;
use crate::model::TransportKind;

#[derive(Template)]
#[template(path = "connection/mark.html")]
pub struct Mark {
    /// `good`, `limited`, `bad` or `unknown`.
    tone: &'static str,
    label: String,
    detail: String,
}

#[derive(Template)]
#[template(path = "connection/report.html")]
pub struct ReportView {
    report: Report,
    /// It is from the last probes, and the page should ask for new ones.
    is_provisional: bool,
}

#[derive(Template)]
#[template(path = "connection/page.html")]
struct ConnectionPage {
    head: Head,
    view: ReportView,
    mark: Mark,
    inbox: InboxMark,
}

impl Mark {
    pub fn new(survey: &Survey) -> Self {
        let (tone, label, detail) = match (survey.problem(), survey.chosen()) {
            (Some(trouble), Some(_)) if survey.api.health == Health::NoModel => {
                ("bad", t!("setup-no-model"), reword(&trouble.problem))
            }
            (Some(trouble), _) => ("bad", t!("connection-bad"), reword(&trouble.problem)),
            (None, None) => (
                "unknown",
                t!("connection-pending"),
                t!("connection-pending-detail"),
            ),
            (None, Some(kind)) => {
                let version = survey
                    .version()
                    .map_or(t!("connection-version-unknown"), str::to_owned);
                let (tone, label, detail) = match survey.is_degraded() {
                    true => (
                        "limited",
                        t!("connection-limited"),
                        "connection-limited-detail",
                    ),
                    false => ("good", t!("connection-good"), "connection-good-detail"),
                };
                (
                    tone,
                    label,
                    t!(detail, version = version, transport = kind.to_string()),
                )
            }
        };
        Self {
            tone,
            label,
            detail,
        }
    }
}

pub async fn page(State(app): State<App>, uri: Uri) -> Response {
    let loaded = tokio::try_join!(app.last_report(), InboxMark::load(&app.chat));
    let page = loaded.map(|(report, inbox)| ConnectionPage {
        inbox,
        head: Head::new(&app, &uri),
        view: ReportView {
            report,
            is_provisional: true,
        },
        mark: Mark::new(&app.chat.agent().survey()),
    });
    respond(&app, &uri, StatusCode::OK, page)
}

pub async fn check(State(app): State<App>) -> Done<Html<String>> {
    let view = ReportView {
        report: app.fresh_report().await?,
        is_provisional: false,
    };
    Ok(Html(
        render(&view)? + &render(&Mark::new(&app.chat.agent().survey()))?,
    ))
}

fn tone(state: &PortState) -> &'static str {
    match state {
        PortState::Ready => "good",
        PortState::Unknown | PortState::Unsupported => "unknown",
        PortState::SignInRequired | PortState::Unreachable => "bad",
    }
}

fn times(turn: &TurnRow) -> [String; 3] {
    let shown = |seconds| t!("measure-seconds", seconds = decimal(seconds, 2));
    [turn.first_event, turn.first_token, Some(turn.done)]
        .map(|seconds| seconds.map_or("–".to_owned(), shown))
}

fn summary(kind: &TransportKind) -> String {
    match kind {
        TransportKind::Gateway => t!("connection-gateway"),
        TransportKind::Runs => t!("connection-runs"),
        TransportKind::Sessions => t!("connection-sessions"),
        TransportKind::Completions => t!("connection-completions"),
    }
}
