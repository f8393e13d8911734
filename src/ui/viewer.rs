//! What one window lacks. The first page, a change of chat, a reconnect and each live update are
//! all the difference between the window's cursor and the present.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::chat_list::{ChatList, Listing};
use super::frame::Frame;
use super::live_reply::{ReplyCursor, Splice};
use super::notices::PageNotice;
use super::transcript::{Rows, page_before};
use super::{Ui, off_thread, render};
use crate::chat::LiveTurn;
use crate::model::{Error, Result, SessionId, Turn};
use crate::store::{Filing, Transcript, Window};

pub const CHATS_PER_PAGE: u32 = 60;
/// A window that is further behind than this starts again from the chat's tail.
const MAX_APPENDED_MESSAGES: u32 = 1_000;

/// Opaque to the browser, which hands it back when it reconnects or polls.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    /// Fingerprints of the parts that are sent whole.
    list: String,
    frame: String,
    /// The chat's revision and how many of its messages the window has.
    messages: Option<(u32, u32)>,
    reply: Option<ReplyCursor>,
    /// The number of the last one that the window has had.
    notice: Option<u64>,
}

pub struct Viewer {
    ui: Ui,
    chat: Option<SessionId>,
    listing: Listing,
    pub cursor: Cursor,
    /// Someone is looking, so what it is sent counts as read.
    pub is_watched: bool,
    /// The version of the chat that was last counted so.
    read: Option<String>,
}

#[derive(Default)]
pub struct Changes {
    pub list: Option<ChatList>,
    pub frame: Option<Frame>,
    /// `rows` replace the whole transcript.
    pub is_reset: bool,
    pub rows: Rows,
    pub splices: Vec<Splice>,
    pub notices: Vec<PageNotice>,
}

impl Viewer {
    pub fn new(ui: Ui, chat: Option<SessionId>, listing: Listing, cursor: Cursor) -> Self {
        Self {
            ui,
            chat,
            listing,
            cursor,
            is_watched: false,
            read: None,
        }
    }

    /// Everything that changed. Fails with `NotFound` if the chat is gone.
    pub async fn all_changes(&mut self) -> Result<Changes> {
        self.ui.replies.forget_finished();
        let mut changes = Changes {
            notices: self.unseen_notices(),
            ..Changes::default()
        };
        let transcript = self.unseen_messages(&mut changes.is_reset).await?;
        let session = transcript.as_ref().map(|transcript| &transcript.session);
        let frame = Frame::load(&self.ui.app, session, &self.listing.profile).await?;
        let parts = [frame.parts()?.concat(), to_json(&frame.state)?];
        changes.frame = is_new(&mut self.cursor.frame, &parts).then_some(frame);

        // A chat that is marked as unread while it is open stays so, until it has news or is opened again.
        if let Some(session) = session.filter(|_| self.is_watched)
            && self.read.replace(session.version()) != self.read
            && session.unread
        {
            // A full disk must not stop anyone from reading.
            let _ = self
                .ui
                .app
                .chat
                .file(vec![session.id.clone()], Filing::Unread(false))
                .await;
        }
        let list = ChatList::load(&self.ui.app.chat, &self.listing, self.chat.clone()).await?;
        changes.list = is_new(&mut self.cursor.list, &[render(&list)?]).then_some(list);

        let position = transcript
            .as_ref()
            .map(|t| (t.session.revision, t.session.message_count));
        let position = Some(position.unwrap_or_default());
        if self.cursor.messages != position {
            self.cursor.messages = position;
            self.cursor.reply = None;
            let rows = if changes.is_reset {
                Rows::page
            } else {
                Rows::appended
            };
            changes.rows =
                off_thread(move || Ok(transcript.as_ref().map(rows).unwrap_or_default())).await?;
        }
        self.add_reply_changes(changes).await
    }

    /// Only what the running turn has added, which needs no database.
    pub async fn reply_changes(&mut self) -> Result<Changes> {
        self.add_reply_changes(Changes::default()).await
    }

    /// Resolves when the running turn has more. Never, if none runs.
    pub async fn reply_moved(&self) {
        match self.live_turn() {
            Some(turn) => {
                turn.passed(self.cursor.reply.as_ref().map_or(0, |reply| reply.seq))
                    .await
            }
            None => std::future::pending().await,
        }
    }

    /// The length of the running turn's prose.
    pub fn reply_bytes(&self) -> u32 {
        let length = |turn: &Turn| turn.reply.texts().map(str::len).sum::<usize>();
        let bytes = self.live_turn().map_or(0, |turn| turn.read(length));
        bytes.try_into().unwrap_or(u32::MAX)
    }

    fn unseen_notices(&mut self) -> Vec<PageNotice> {
        let (app, cursor) = (&self.ui.app, &mut self.cursor.notice);
        let notices = app.push.windows().notices_after(cursor);
        let worded = |notice| PageNotice::new(notice, &app.chat.preferences());
        notices.iter().map(worded).collect()
    }

    async fn unseen_messages(&self, is_reset: &mut bool) -> Result<Option<Transcript>> {
        *is_reset = self.cursor.messages.is_none();
        let (chat, Some(id)) = (&self.ui.app.chat, &self.chat) else {
            return Ok(None);
        };
        if let Some((revision, first)) = self.cursor.messages {
            let rest = chat
                .transcript(
                    id,
                    Window::From {
                        first,
                        limit: MAX_APPENDED_MESSAGES,
                    },
                )
                .await?;
            let reaches_the_end = first + rest.messages.len() as u32 == rest.session.message_count;
            if rest.session.revision == revision && reaches_the_end {
                return Ok(Some(rest));
            }
        }
        *is_reset = true;
        chat.transcript(id, page_before(None)).await.map(Some)
    }

    async fn add_reply_changes(&mut self, mut changes: Changes) -> Result<Changes> {
        let Some(turn) = self.live_turn() else {
            return Ok(changes);
        };
        let (replies, cursor) = (self.ui.replies.clone(), self.cursor.reply.clone());
        if let Some(update) = off_thread(move || Ok(replies.update(&turn, cursor.as_ref()))).await?
        {
            if let Some(row) = update.row {
                changes.rows.push(row);
            }
            changes.splices = update.splices;
            self.cursor.reply = Some(update.cursor);
        }
        Ok(changes)
    }

    /// The running turn, if its reply comes right after the messages that the window has.
    fn live_turn(&self) -> Option<Arc<LiveTurn>> {
        let (_, count) = self.cursor.messages?;
        let turn = self.ui.app.chat.live_turn_in(self.chat.as_ref()?)?;
        (turn.record.reply_idx() == count).then_some(turn)
    }
}

/// Notes the fingerprint of `parts`, and returns whether it differs from the one before.
fn is_new(known: &mut String, parts: &[String]) -> bool {
    std::mem::replace(known, fingerprint(&parts.concat())) != *known
}

pub fn fingerprint(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..6])
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Internal(error.into()))
}
