//! Stored messages as rows: a bubble for each prompt, and one row for all that answers it.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Html as HtmlResponse;
use serde::Deserialize;

use super::files::FileView;
use super::reply::ReplyRow;
use super::{off_thread, render};
use crate::http::{App, Problem};
use crate::markdown::{self, Html};
use crate::model::{Message, Role, SessionId};
use crate::store::{Transcript, Window};

/// A chat opens on this many prompts with their replies, however long it is.
const EXCHANGES_PER_PAGE: u32 = 15;

#[derive(Template, Default)]
#[template(path = "transcript/rows.html")]
pub struct Rows {
    /// Where the control that loads earlier messages points.
    older: Option<String>,
    rows: Vec<Row>,
    /// The same for the messages between these and the ones that the window has.
    later: Option<String>,
}

enum Row {
    Prompt(PromptRow),
    Reply(Box<ReplyRow>),
}

#[derive(Template)]
#[template(path = "transcript/prompt.html")]
pub struct PromptRow {
    session_id: SessionId,
    idx: u32,
    html: Html,
    source: String,
    at: f64,
    files: Vec<FileView>,
    lost_files: Vec<String>,
    /// Set on a row that is not the user's words, which is folded under it.
    label: Option<&'static str>,
    /// The model was never asked it, so what follows cannot be written again.
    is_aside: bool,
}

#[derive(Deserialize)]
pub struct Gap {
    /// The first message that the window has below these.
    before: u32,
    /// The window has the messages above these too.
    #[serde(default)]
    continues: bool,
}

pub fn page_before(before: Option<u32>) -> Window {
    Window::Exchanges {
        count: EXCHANGES_PER_PAGE,
        before,
    }
}

impl Rows {
    /// Rows to add below those that the viewer has.
    pub fn appended(transcript: &Transcript) -> Self {
        let session_id = &transcript.session.id;
        let same_row = |a: &Message, b: &Message| a.role != Role::User && b.role != Role::User;
        let mut next_idx = transcript.offset;
        let rows = transcript.messages.chunk_by(same_row).map(|messages| {
            let idx = next_idx;
            next_idx += messages.len() as u32;
            match messages {
                [prompt] if prompt.role == Role::User => Row::Prompt(PromptRow {
                    session_id: session_id.clone(),
                    idx,
                    html: markdown::render_prompt(prompt.typed()),
                    source: prompt.typed().to_owned(),
                    at: prompt.at,
                    files: prompt
                        .detail
                        .attachments
                        .iter()
                        .map(|file| FileView::attached(session_id, file))
                        .collect(),
                    lost_files: prompt.detail.lost_files.clone(),
                    label: prompt.label(),
                    is_aside: prompt.detail.aside.is_some(),
                }),
                _ => Row::Reply(Box::new(ReplyRow::stored(
                    &transcript.session,
                    idx,
                    messages,
                ))),
            }
        });
        Self {
            rows: rows.collect(),
            ..Self::default()
        }
    }

    /// Rows that are the viewer's first, led by the way to earlier ones.
    pub fn page(transcript: &Transcript) -> Self {
        let (id, offset) = (&transcript.session.id, transcript.offset);
        Self {
            older: (offset > 0).then(|| format!("ui/chats/{id}/before/{offset}")),
            ..Self::appended(transcript)
        }
    }

    pub fn push(&mut self, reply: ReplyRow) {
        self.rows.push(Row::Reply(Box::new(reply)));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }
}

pub async fn older(
    State(app): State<App>,
    Path((id, before)): Path<(SessionId, u32)>,
) -> Result<HtmlResponse<String>, Problem> {
    let transcript = app.chat.transcript(&id, page_before(Some(before))).await?;
    Ok(HtmlResponse(
        off_thread(move || render(&Rows::page(&transcript))).await?,
    ))
}

/// The rows from the exchange that holds `idx` on, for a jump to a search result.
pub async fn around(
    State(app): State<App>,
    Path((id, idx)): Path<(SessionId, u32)>,
    Query(Gap { before, continues }): Query<Gap>,
) -> Result<HtmlResponse<String>, Problem> {
    let transcript = app
        .chat
        .transcript(
            &id,
            Window::Around {
                idx,
                count: EXCHANGES_PER_PAGE,
                before,
            },
        )
        .await?;
    let end = transcript.offset + transcript.messages.len() as u32;
    let later = (end < before.min(transcript.session.message_count))
        .then(|| format!("ui/chats/{id}/around/{end}?before={before}&continues=true"));
    let rows = if continues {
        Rows::appended
    } else {
        Rows::page
    };
    Ok(HtmlResponse(
        off_thread(move || {
            render(&Rows {
                later,
                ..rows(&transcript)
            })
        })
        .await?,
    ))
}
