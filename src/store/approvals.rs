//! The log of what the agent asked to run, and what stands allowed in each chat.

use rusqlite::{Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, sessions};
use crate::model::{
    Answerer, Approval, ApprovalId, Choice, Error, Result, SessionId, Title, TurnId, UnixTime,
    Verdict, now,
};

const LOGGED_LENGTH: u32 = 10_000;

pub struct LoggedApproval {
    pub id: ApprovalId,
    pub chat: SessionId,
    pub title: Title,
    pub command: String,
    /// The command is longer than this.
    pub is_cut: bool,
    pub description: String,
    pub asked_at: UnixTime,
    /// How and when it ended. `None` while it waits.
    pub ending: Option<(Verdict, UnixTime)>,
    pub answerer: Option<Answerer>,
}

/// One page, the newest first.
pub struct ApprovalLog {
    pub entries: Vec<LoggedApproval>,
    pub has_more: bool,
}

/// "Allow for session", for one kind of danger.
pub struct ChatGrant {
    pub chat: SessionId,
    pub title: Title,
    pub pattern: String,
}

impl Store {
    /// From the one asked before `before`.
    pub async fn approval_log(
        &self,
        before: Option<ApprovalId>,
        limit: u32,
    ) -> Result<ApprovalLog> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT a.id, s.id, title, substr(command, 1, ?3), length(command) > ?3, description, asked_at,
                    verdict, settled_at, answerer
                 FROM approvals a JOIN turns t ON t.id = turn_id JOIN sessions s ON s.id = t.session_id
                 WHERE deleted_at IS NULL AND verdict IS NOT ?4
                    AND (?1 IS NULL OR (asked_at, a.id) < (SELECT asked_at, id FROM approvals WHERE id = ?1))
                 ORDER BY asked_at DESC, a.id DESC LIMIT ?2 + 1",
            )?;
            let values = params![before, limit, LOGGED_LENGTH, Json(Verdict::Moot)];
            let mut entries: Vec<_> = query.query_map(values, logged)?.collect::<Result<_, _>>()?;
            let has_more = entries.len() > limit as usize;
            entries.truncate(limit as usize);
            Ok(ApprovalLog { entries, has_more })
        })
        .await
    }

    pub async fn note_answerer(&self, id: &ApprovalId, answerer: &Answerer) -> Result<()> {
        let (id, answerer) = (id.clone(), answerer.clone());
        self.write(Durability::Committed, move |db| {
            db.execute(
                "UPDATE approvals SET answerer = ? WHERE id = ?",
                params![Json(answerer), id],
            )?;
            Ok(())
        })
        .await
    }

    /// Whether "allow for session" was chosen in this chat for every one of `patterns`.
    pub async fn is_granted(&self, id: &SessionId, patterns: &[String]) -> Result<bool> {
        let (id, patterns) = (id.clone(), patterns.to_vec());
        self.read(move |db| {
            let mut query =
                db.prepare("SELECT 1 FROM grants WHERE session_id = ? AND pattern = ?")?;
            for pattern in &patterns {
                if !query.exists(params![id, pattern])? {
                    return Ok(false);
                }
            }
            Ok(!patterns.is_empty())
        })
        .await
    }

    /// Those of the chat that was last used come first.
    pub async fn chat_grants(&self) -> Result<Vec<ChatGrant>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT id, title, pattern FROM grants JOIN sessions ON id = session_id
                 WHERE deleted_at IS NULL ORDER BY last_message_at DESC, pattern",
            )?;
            let grants = query.query_map([], |row| {
                let (chat, title, pattern) = row.try_into()?;
                Ok(ChatGrant {
                    chat,
                    title,
                    pattern,
                })
            })?;
            Ok(grants.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// The agent's sessions remember it too, so they are given up. Refused while a turn runs in one.
    pub async fn revoke_chat_grant(&self, chat: SessionId, pattern: String) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            if let Some(turn) = sessions::get(db, &chat)?.active_turn {
                return Err(Error::Busy(turn.id));
            }
            if db.execute(
                "DELETE FROM grants WHERE session_id = ? AND pattern = ?",
                params![chat, pattern],
            )? == 0
            {
                return Err(Error::NO_GRANT);
            }
            db.execute(
                "UPDATE agent_copies SET next_idx = NULL WHERE session_id = ?",
                [&chat],
            )?;
            Ok(())
        })
        .await
    }
}

pub(super) fn insert(db: &Transaction, turn: &TurnId, approval: &Approval) -> Result<()> {
    db.execute(
        "INSERT INTO approvals (id, turn_id, command, description, patterns, asked_at) VALUES (?, ?, ?, ?, ?, ?)",
        params![
            approval.id,
            turn,
            approval.command,
            approval.description,
            Json(&approval.patterns),
            approval.asked_at
        ],
    )?;
    Ok(())
}

pub(super) fn settle(
    db: &Transaction,
    chat: &SessionId,
    id: &ApprovalId,
    verdict: Verdict,
) -> Result<()> {
    db.execute(
        "UPDATE approvals SET verdict = ?, settled_at = ? WHERE id = ? AND verdict IS NULL",
        params![Json(verdict), now(), id],
    )?;
    if verdict == Verdict::Answered(Choice::Session) {
        db.execute(
            "INSERT OR IGNORE INTO grants
             SELECT ?, value FROM approvals, json_each(patterns) WHERE approvals.id = ?",
            params![chat, id],
        )?;
    }
    Ok(())
}

fn logged(row: &Row) -> rusqlite::Result<LoggedApproval> {
    let verdict = row.get::<_, Option<Json<Verdict>>>(7)?.map(|json| json.0);
    let answerer = row.get::<_, Option<Json<Answerer>>>(9)?.map(|json| json.0);
    Ok(LoggedApproval {
        id: row.get(0)?,
        chat: row.get(1)?,
        title: row.get(2)?,
        command: row.get(3)?,
        is_cut: row.get(4)?,
        description: row.get(5)?,
        asked_at: row.get(6)?,
        ending: verdict.zip(row.get(8)?),
        answerer: answerer.filter(|_| verdict.is_some_and(Verdict::has_answerer)),
    })
}
