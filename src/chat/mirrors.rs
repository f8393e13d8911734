//! Keeps a chat here for each conversation on the agent's other surfaces, by asking what has changed.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep, timeout};

use super::Chat;
use crate::agent::Conversation;
use crate::legacy::json::Fields;
use crate::legacy::{self, Pictures};
use crate::model::{Aside, Error, ImportedChat, Message, Result, Role, SessionId, Title, beyond};
use crate::store::{Mirror, MirrorChange, Standing, Window};

const PAGE: usize = 50;
const MAX_CONVERSATIONS: usize = 10_000;
const SWEEP_INTERVAL: Duration = Duration::from_secs(10 * 60);
/// The pace while a conversation is under way, and for how long after its last change.
const LIVELY_INTERVAL: Duration = Duration::from_secs(1);
const LIVELY_FOR: Duration = Duration::from_secs(30);
const LOOKUP_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Mirrors {
    /// `None` if the admin has turned them off.
    interval: Option<Duration>,
    wanted: Notify,
    /// Held during each look. It says whether every conversation has been seen once.
    has_swept: Mutex<bool>,
}

impl Mirrors {
    pub fn new(interval: Option<Duration>) -> Self {
        Self {
            interval,
            ..Self::default()
        }
    }
}

impl Chat {
    pub fn follows_other_surfaces(&self) -> bool {
        self.0.mirrors.interval.is_some() && self.0.agent.can_list_conversations()
    }

    /// Has the next look come soon.
    pub fn hurry_mirrors(&self) {
        self.0.mirrors.wanted.notify_one();
    }

    /// Looks now, for a client that asks for a conversation which may have only just begun.
    pub async fn refresh_mirrors(&self) {
        if self.follows_other_surfaces() && self.import_progress().is_none() {
            let _ = timeout(LOOKUP_PATIENCE, self.look_at_surfaces(false)).await;
        }
    }

    pub(super) async fn keep_mirroring(&self) {
        let Some(interval) = self.0.mirrors.interval else {
            return;
        };
        // The Python WebUI's chats are in the agent's store too, and its files say more about them.
        self.import_finished().await;
        let (mut next_sweep, mut lively_until) = (Instant::now(), Instant::now());
        loop {
            if self.0.agent.can_list_conversations() {
                let sweeps = next_sweep <= Instant::now();
                match self.look_at_surfaces(sweeps).await {
                    Ok(has_changed) if has_changed => lively_until = Instant::now() + LIVELY_FOR,
                    Ok(_) => {}
                    Err(error) => {
                        tracing::debug!("cannot list the agent's conversations: {error:#}")
                    }
                }
                if sweeps && *self.0.mirrors.has_swept.lock().await {
                    next_sweep = Instant::now() + SWEEP_INTERVAL;
                }
                if lively_until < Instant::now() {
                    let _ =
                        timeout(interval - LIVELY_INTERVAL, self.0.mirrors.wanted.notified()).await;
                }
            }
            sleep(LIVELY_INTERVAL).await;
        }
    }

    /// Reads the list for as long as it finds changes, or in a sweep to its end. Returns whether it found any.
    async fn look_at_surfaces(&self, sweeps: bool) -> Result<bool> {
        let mut has_swept = self.0.mirrors.has_swept.lock().await;
        let (mut listed, mut has_changed) = (HashSet::new(), false);
        for offset in (0..MAX_CONVERSATIONS).step_by(PAGE) {
            let page = self.0.agent.conversations(offset, PAGE).await?;
            let ids = page.iter().map(|seen| {
                vec![
                    chat_id(seen).to_string(),
                    seen.id.clone(),
                    seen.first_id.clone(),
                ]
            });
            let (standings, mut last_changed) =
                (self.0.store.standings(ids.collect()).await?, false);
            for (seen, standing) in page.iter().zip(standings) {
                listed.insert(seen.id.clone());
                last_changed = match standing {
                    Standing::New if !seen.is_empty => self.mirror(seen, None, *has_swept).await,
                    Standing::Mirrored(known) if known.stamp != seen.stamp => {
                        self.mirror(seen, Some(known), *has_swept).await
                    }
                    _ => false,
                };
                has_changed |= last_changed;
            }
            if page.len() < PAGE || !(sweeps || last_changed) {
                break;
            }
        }
        if sweeps {
            for (chat, agent_id) in self.0.store.untouched_mirrors().await? {
                if !listed.contains(&agent_id) && self.0.agent.has_deleted(&agent_id).await {
                    self.0.store.drop_mirror(chat.clone()).await?;
                    self.announce_list("agent_sessions", Some(&chat));
                }
            }
            *has_swept = true;
        }
        Ok(has_changed)
    }

    /// One that cannot be read now must not hold up the others, and is tried again at the next look.
    async fn mirror(&self, seen: &Conversation, known: Option<Mirror>, may_be_news: bool) -> bool {
        let update = async {
            let Some(rows) = self.0.agent.rows_of(&seen.id).await? else {
                return Ok(false);
            };
            let mut change = self.mirror_change(seen, known, rows).await?;
            // Whoever talks on another surface reads the reply there. Nobody is there for these.
            change.is_news = may_be_news
                && !change.added.is_empty()
                && ["cron", "webhook", "kanban"].contains(&seen.source.as_str());
            let chat = change.mirror.chat.clone();
            self.0.store.update_mirror(change).await?;
            self.announce_list("agent_sessions", Some(&chat));
            Ok::<_, Error>(true)
        };
        update
            .await
            .inspect_err(|error| {
                tracing::debug!("cannot follow the agent's session {}: {error:#}", seen.id)
            })
            .unwrap_or(false)
    }

    async fn mirror_change(
        &self,
        seen: &Conversation,
        known: Option<Mirror>,
        rows: Vec<Value>,
    ) -> Result<MirrorChange> {
        let chat = known
            .as_ref()
            .map_or_else(|| chat_id(seen), |known| known.chat.clone());
        let mut change = MirrorChange {
            mirror: Mirror {
                chat: chat.clone(),
                agent_id: seen.id.clone(),
                stamp: seen.stamp.clone(),
                last_row: rows.last().map_or(0, |row| row.count("id")),
                last_row_at: rows.iter().filter_map(|row| row.time("timestamp")).fold(
                    known.as_ref().map_or(0.0, |known| known.last_row_at),
                    f64::max,
                ),
                is_exact: known.as_ref().is_none_or(|known| known.is_exact),
            },
            version: None,
            keep: None,
            added: Vec::new(),
            condensed: None,
            described: ImportedChat::empty(chat.clone(), seen.started_at),
            is_news: false,
        };
        let messages =
            |rows: &[Value]| legacy::messages(rows, &[], seen.started_at, &mut Pictures::new());
        match known {
            None => {
                change.added = messages(&rows);
                change.described.workspace = self.workspace_for_new_chat().await?;
            }
            Some(known) => {
                let last_read = rows
                    .iter()
                    .position(|row| row.count("id") == known.last_row)
                    .filter(|_| known.agent_id == seen.id);
                let limit = if last_read.is_some() { 0 } else { u32::MAX };
                let transcript = self
                    .transcript(&chat, Window::From { first: 0, limit })
                    .await?;
                change.version = Some(transcript.session.version());
                match last_read {
                    Some(position) => change.added = messages(&rows[position + 1..]),
                    None => line_up(&mut change, &known, &transcript.messages, messages(&rows)),
                }
            }
        }
        let opening = messages(&rows[..rows.len().min(4)]);
        describe(&mut change.described, seen, &opening);
        Ok(change)
    }
}

fn describe(chat: &mut ImportedChat, seen: &Conversation, opening: &[Message]) {
    let first_prompt = opening
        .iter()
        .find(|row| row.role == Role::User && row.detail.aside.is_none());
    chat.title = match &seen.title {
        Some(title) => Title::new(title),
        None => Title::from_prompt(first_prompt.map_or("", Message::typed)),
    };
    chat.usage = seen.usage.clone();
    chat.extras.read_only = seen.source.is_read_only();
    chat.source = Some(seen.source.clone());
}

/// For when the last row that we read is gone: the agent has compressed or rewound it, or the chat was imported.
fn line_up(change: &mut MirrorChange, known: &Mirror, ours: &[Message], mut theirs: Vec<Message>) {
    let is_compressed = known.agent_id != change.mirror.agent_id
        || theirs
            .iter()
            .any(|row| row.detail.aside == Some(Aside::Summary));
    if !known.is_exact {
        theirs.retain(|row| row.at > known.last_row_at);
        // A file's times may be rounded down, so its last rows can look new.
        let recent = ours
            .iter()
            .position(|row| row.at >= known.last_row_at.floor())
            .unwrap_or(ours.len());
        change.added = beyond(if is_compressed { ours } else { &ours[recent..] }, theirs);
    } else if is_compressed {
        change.added = beyond(ours, theirs.clone());
        change.condensed = Some(theirs);
    } else {
        let common = ours
            .iter()
            .zip(&theirs)
            .take_while(|(a, b)| a.says_the_same(b))
            .count();
        change.keep = (common < ours.len()).then_some(common as u32);
        change.added = theirs.split_off(common);
    }
}

fn chat_id(conversation: &Conversation) -> SessionId {
    let id = &conversation.first_id;
    id.clone()
        .try_into()
        .unwrap_or_else(|_| SessionId::derived_from(id))
}
