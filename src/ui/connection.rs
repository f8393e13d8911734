//! The Connection screen, and the mark that leads to it from every page.

use askama::Template;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, Response};

use super::actions::Done;
use super::page::{Head, respond};
use super::render;
use crate::agent::{State as PortState, Survey};
use crate::diagnostics::Report;
use crate::http::{App, assets};
use crate::model::TransportKind;

#[derive(Template)]
#[template(path = "connection/mark.html")]
pub struct Mark {
    /// `good`, `limited`, `bad` or `unknown`.
    tone: &'static str,
    label: &'static str,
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
}

impl Mark {
    pub fn new(survey: &Survey) -> Self {
        let (tone, label, detail) = match (survey.problem(), survey.chosen()) {
            (Some(trouble), _) => ("bad", "Not connected", trouble.problem),
            (None, None) => (
                "unknown",
                "Connecting",
                "Waiting for the agent's first answer.".to_owned(),
            ),
            (None, Some(kind)) => {
                let detail = format!(
                    "hermes-agent {}, on the {kind} transport.",
                    survey.version().unwrap_or("unknown")
                );
                match survey.is_degraded() {
                    true => (
                        "limited",
                        "Limited",
                        format!("{detail} The gateway is not ready."),
                    ),
                    false => ("good", "Connected", detail),
                }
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
    let page = app.last_report().await.map(|report| ConnectionPage {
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

fn summary(kind: &TransportKind) -> &'static str {
    match kind {
        TransportKind::Gateway => "The dashboard's socket. It has everything.",
        TransportKind::Runs => "Approvals and Stop, on the API server.",
        TransportKind::Sessions => "No approvals, and no Stop.",
        TransportKind::Completions => "No approvals. A reply ends with its connection.",
    }
}
