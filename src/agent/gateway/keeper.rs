//! Live sessions between turns: what they report, the turns that the agent begins in them, and
//! closing the idle ones.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::time::timeout;

use super::Gateway;
use super::events::{Aside, Subagent};
use super::session::LiveSession;
use super::transport::{Position, unread_turns};
use crate::agent::conclusion::Baseline;
use crate::agent::json::list;
use crate::agent::rows::empty_if_missing;
use crate::agent::{AgentError, Bookmark};
use crate::model::{AgentCopy, SessionId, TransportKind, locked};

const MAX_IDLE_SESSIONS: usize = 4;
/// A title follows its turn by a few seconds, so even a surplus session is kept this long.
const MIN_IDLE: Duration = Duration::from_secs(15);
/// The agent stores the prompt of its own turn a moment after it announces the turn.
const RECHECK_OWN_TURN: Duration = Duration::from_millis(100);
const RECHECK_IDLE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum Notice {
    /// The socket is new. These stored sessions were live in the agent meanwhile.
    Connected(Vec<String>),
    Titled(SessionId, String),
    Subagent(SessionId, Subagent),
    GoalJudged(SessionId),
    /// The agent has begun a turn by itself. This repeats until a run reads it, or the chat is released.
    OwnTurn(SessionId),
    /// It has been idle for too long, or is one too many.
    Idle(SessionId),
}

impl Gateway {
    /// Waits for the next things that the chats should know or do.
    pub async fn notices(&self) -> Vec<Notice> {
        let mut asides = self.unread_asides.lock().await;
        loop {
            let patience = match self.chores() {
                chores
                    if chores
                        .iter()
                        .any(|chore| matches!(chore, Notice::OwnTurn(_))) =>
                {
                    RECHECK_OWN_TURN
                }
                _ if locked(&self.sessions).is_empty() => Duration::MAX,
                _ => RECHECK_IDLE,
            };
            let aside = timeout(patience, asides.recv()).await.ok().flatten();
            let notices = match aside {
                None | Some(Aside::Stirred) => self.chores(),
                Some(aside) => Vec::from_iter(self.notice_of(aside).await),
            };
            if !notices.is_empty() {
                return notices;
            }
        }
    }

    /// Takes back a session that stayed live while we were away.
    pub async fn watch_again(
        &self,
        chat: &SessionId,
        profile: &str,
        stored_id: &str,
    ) -> Result<(), AgentError> {
        if self.live(chat).is_none() {
            self.resume(chat, profile, stored_id)
                .await?
                .state()
                .was_unwatched = true;
        }
        Ok(())
    }

    /// The prompt and the bookmark of a turn that the agent has begun, once it has stored the prompt.
    ///
    /// `copy` is the session that holds exactly the chat, if one does. `NotFound` means that nothing
    /// tells where the turn starts.
    pub async fn own_turn(
        &self,
        chat: &SessionId,
        copy: Option<&AgentCopy>,
    ) -> Result<Option<(String, Bookmark)>, AgentError> {
        let session = locked(&self.sessions)
            .get(chat)
            .cloned()
            .ok_or(AgentError::NotFound)?;
        let (id, copy) = (
            &session.stored_id,
            copy.filter(|copy| copy.id == session.stored_id),
        );
        let after_row = copy
            .map(|copy| copy.last_row)
            .or(session.state().last_row)
            .ok_or(AgentError::NotFound)?;
        let has_ended = session.mailbox.has_ending();
        let (rows, totals) = tokio::join!(
            self.rows(&session.profile, id),
            self.totals(&session.profile, id)
        );
        let Some(prompt) = rows?.first_prompt_after(after_row) else {
            session.state().was_unwatched = false;
            // What we took for a turn was the tail of the last one, or failed before it stored anything.
            if has_ended
                || session
                    .status()
                    .await?
                    .is_none_or(|status| status == "idle")
            {
                session.state().missed = None;
                session.mailbox.unread().clear();
            }
            return Ok(None);
        };
        let position = Position {
            baseline: Baseline {
                copy_id: id.clone(),
                after_row,
                totals: empty_if_missing(totals)?,
            },
            seed_rows: 0,
            is_out_of_step: copy.is_none(),
        };
        Ok(Some((
            prompt,
            Bookmark::new(TransportKind::Gateway, &position),
        )))
    }

    /// Returns whether it was closed. Closing would end a command that it left running, so such a session stays.
    pub async fn close_if_unused(&self, chat: &SessionId, is_needed: bool) -> bool {
        let Some(session) = locked(&self.sessions).get(chat).cloned() else {
            return false;
        };
        let processes = session
            .call("process.list", json!({}))
            .await
            .unwrap_or_default();
        let has_processes =
            list(&processes["processes"]).any(|process| process["status"] == "running");
        let is_working = session
            .status()
            .await
            .is_ok_and(|status| status.is_some_and(|status| status != "idle"));
        let is_unused = !(is_needed || has_processes || is_working) && {
            let mut sessions = locked(&self.sessions);
            let is_still_idle = session
                .idle_for()
                .is_some_and(|idle| idle >= self.min_idle());
            is_still_idle
                && sessions
                    .get(chat)
                    .is_some_and(|held| Arc::ptr_eq(held, &session))
                && sessions.remove(chat).is_some()
        };
        match is_unused {
            true => session.close().await,
            // This starts its idle time again.
            false => drop(session.lease()),
        }
        is_unused
    }

    fn min_idle(&self) -> Duration {
        MIN_IDLE.min(self.config.dashboard.idle_timeout)
    }

    fn chores(&self) -> Vec<Notice> {
        let mut sessions = locked(&self.sessions);
        sessions.retain(|_, session| !session.socket.closed.is_cancelled());
        let mut idle: Vec<_> = sessions
            .iter()
            .filter_map(|(chat, session)| Some((session.idle_for()?, chat, session)))
            .collect();
        idle.sort_by_key(|(idle, ..)| *idle);
        let chore =
            |(newer, (idle, chat, session)): (usize, (Duration, &SessionId, &Arc<LiveSession>))| {
                let limit = if newer < MAX_IDLE_SESSIONS {
                    self.config.dashboard.idle_timeout
                } else {
                    self.min_idle()
                };
                let was_unwatched = session.state().was_unwatched;
                match was_unwatched || unread_turns(session) > 0 {
                    true => Some(Notice::OwnTurn(chat.clone())),
                    false => (idle >= limit).then(|| Notice::Idle(chat.clone())),
                }
            };
        idle.into_iter().enumerate().filter_map(chore).collect()
    }

    async fn notice_of(&self, aside: Aside) -> Option<Notice> {
        let chat_of = |live_id: &str| {
            let sessions = locked(&self.sessions);
            sessions
                .iter()
                .find(|(_, session)| session.live_id == live_id)
                .map(|(chat, _)| chat.clone())
        };
        Some(match aside {
            Aside::Stirred => return None,
            Aside::Title(session, title) => Notice::Titled(chat_of(&session)?, title),
            Aside::Subagent(session, subagent) => Notice::Subagent(chat_of(&session)?, subagent),
            Aside::GoalJudged(session) => Notice::GoalJudged(chat_of(&session)?),
            Aside::Connected => {
                let live = self
                    .socket()
                    .ok()?
                    .call("session.active_list", json!({}))
                    .await
                    .ok()?;
                let keys =
                    list(&live["sessions"]).filter_map(|session| session["session_key"].as_str());
                Notice::Connected(keys.map(str::to_owned).collect())
            }
        })
    }
}
