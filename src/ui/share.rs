//! The page of a shared chat. Strangers see it, so it has no script and says nothing of the server.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use super::off_thread;
use crate::export::Document;
use crate::http::{App, Problem};
use crate::i18n::reword;
use crate::model::Error;

const HEADERS: [(&str, &str); 3] = [
    (
        "content-security-policy",
        "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-robots-tag", "noindex, nofollow"),
];

pub async fn page(State(app): State<App>, Path(token): Path<String>) -> Result<Response, Problem> {
    let (status, document) = match app.chat.shared(token).await {
        Ok((share, messages)) => (
            StatusCode::OK,
            Document::of_share(share, messages, &app.bot_name()),
        ),
        Err(Error::NotFound(title)) => (
            StatusCode::NOT_FOUND,
            Document::notice(&reword(title), &t!("document-gone")),
        ),
        Err(error) => return Err(error.into()),
    };
    Ok((
        status,
        HEADERS,
        Html(off_thread(move || document.html()).await?),
    )
        .into_response())
}
