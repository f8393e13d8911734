//! The rendering of a running turn, shared by all its viewers who read one language. With no viewer, nothing is rendered.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::activity::{Seen, reasoning_bytes};
use super::reply::{ReplyRow, prose_id};
use crate::chat::LiveTurn;
use crate::i18n::Language;
use crate::markdown::{self, Document};
use crate::model::{TurnId, locked, random_hex};

#[derive(Default)]
pub struct LiveReplies(Mutex<HashMap<(TurnId, Language), Arc<LiveReply>>>);

struct LiveReply {
    turn: Arc<LiveTurn>,
    /// Document versions mean nothing to another rendering, such as the one after a restart.
    rendering: String,
    texts: Mutex<Vec<Text>>,
}

struct Text {
    document: Document,
    bytes_read: usize,
}

/// How much of a running turn a viewer has.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReplyCursor {
    rendering: String,
    pub seq: u64,
    reasoning_bytes: usize,
    /// The number of its last text. The earlier ones are complete.
    text: usize,
    version: u64,
}

/// In the element at `path` under `#root`, the children from `from` on become `html`.
#[derive(Serialize)]
pub struct Splice {
    root: String,
    path: Vec<usize>,
    from: usize,
    html: String,
}

pub struct ReplyUpdate {
    pub row: Option<ReplyRow>,
    pub splices: Vec<Splice>,
    pub cursor: ReplyCursor,
}

impl LiveReplies {
    /// What a viewer at `cursor` lacks. `None` once the turn has ended and its stored row takes over.
    pub fn update(
        &self,
        turn: &Arc<LiveTurn>,
        cursor: Option<&ReplyCursor>,
    ) -> Option<ReplyUpdate> {
        let reply = {
            let mut replies = locked(&self.0);
            let new = || {
                Arc::new(LiveReply {
                    turn: turn.clone(),
                    rendering: random_hex(4),
                    texts: Mutex::default(),
                })
            };
            replies
                .entry((turn.record.id.clone(), Language::current()))
                .or_insert_with(new)
                .clone()
        };
        reply.update(cursor)
    }

    pub fn forget_finished(&self) {
        let mut replies = locked(&self.0);
        replies.retain(|_, reply| !reply.turn.is_finished());
    }
}

impl LiveReply {
    fn update(&self, cursor: Option<&ReplyCursor>) -> Option<ReplyUpdate> {
        let mut texts = locked(&self.texts);
        let cursor = cursor.filter(|cursor| cursor.rendering == self.rendering);
        let (record, seen) = (
            &self.turn.record,
            cursor.map(|cursor| Seen {
                seq: cursor.seq,
                reasoning_bytes: cursor.reasoning_bytes,
            }),
        );
        let idx = record.reply_idx();
        let open = texts.len().saturating_sub(1);
        let (seq, reasoning_bytes, row, unread) = self.turn.read(|turn| {
            if turn.has_ended() {
                return None;
            }
            let is_reshaped = seen.is_none_or(|seen| seen.seq < turn.reshaped_at);
            let row = is_reshaped.then(|| ReplyRow::live(&record.session_id, idx, turn, seen));
            let unread = turn
                .reply
                .texts()
                .enumerate()
                .skip(open)
                .map(|(number, text)| {
                    let bytes_read = texts.get(number).map_or(0, |text| text.bytes_read);
                    text.get(bytes_read..).unwrap_or_default().to_owned()
                });
            Some((
                turn.seq,
                reasoning_bytes(&turn.reply),
                row,
                unread.collect::<Vec<_>>(),
            ))
        })?;
        for (number, more) in (open..).zip(unread) {
            read_on(&mut texts, idx, number, &more);
        }
        let (row, splices) = match cursor {
            Some(cursor) => (row, splices(&texts, idx, cursor)),
            None => (
                row.map(|row| row.with_prose(texts.iter().map(|text| text.document.html()))),
                Vec::new(),
            ),
        };
        let cursor = ReplyCursor {
            rendering: self.rendering.clone(),
            seq,
            reasoning_bytes,
            text: texts.len().saturating_sub(1),
            version: texts.last().map_or(0, |text| text.document.version()),
        };
        Some(ReplyUpdate {
            row,
            splices,
            cursor,
        })
    }
}

fn read_on(texts: &mut Vec<Text>, idx: u32, number: usize, more: &str) {
    if number == texts.len() {
        if let Some(previous) = texts.last_mut() {
            previous.document.finish();
        }
        texts.push(Text {
            document: Document::new(&prose_id(idx, number)),
            bytes_read: 0,
        });
    }
    if !more.is_empty() {
        texts[number].document.push(more);
        texts[number].bytes_read += more.len();
    }
}

fn splices(texts: &[Text], idx: u32, cursor: &ReplyCursor) -> Vec<Splice> {
    let changes = texts
        .iter()
        .enumerate()
        .skip(cursor.text)
        .flat_map(|(number, text)| {
            let since = if number == cursor.text {
                cursor.version
            } else {
                0
            };
            text.document
                .changes_since(since)
                .into_iter()
                .map(move |change: markdown::Splice| Splice {
                    root: prose_id(idx, number),
                    path: change.path,
                    from: change.from,
                    html: change.html.as_str().to_owned(),
                })
        });
    changes.collect()
}
