use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, TurnRecord, approvals, copies, messages, queue, sessions};
use crate::model::{Message, Result, SessionId, TurnEvent, TurnId, UnixTime, Usage, now};

/// Turns pruned in one transaction, so that streaming turns are not kept waiting.
const PRUNE_BATCH: u32 = 20;

#[derive(Debug, Clone)]
pub struct Entry {
    pub seq: u64,
    pub event: TurnEvent,
}

/// What the end of a turn adds to its chat.
#[derive(Clone)]
pub struct Finish {
    pub messages: Vec<Message>,
    pub usage: Usage,
    pub has_completed: bool,
    /// The agent's shortened history up to and including this turn, if it made one.
    pub condensed: Option<Vec<Message>>,
    /// The last row of the turn's copy, if that now holds exactly the chat.
    pub copied_to: Option<u64>,
}

impl Store {
    /// Journals `events` after position `seq`, along with their effects on other tables.
    ///
    /// Returns the turn that `finish` opened for a queued message.
    pub async fn append_events(
        &self,
        turn: &TurnRecord,
        seq: u64,
        events: Vec<TurnEvent>,
        finish: Option<Finish>,
    ) -> Result<Option<TurnRecord>> {
        let recoverable = |event: &TurnEvent| {
            use TurnEvent::{
                Reasoning, Recalled, Remark, Text, ToolFinished, ToolStarted, Waiting,
            };
            matches!(
                event,
                Text(_)
                    | Reasoning(_)
                    | ToolStarted(_)
                    | ToolFinished(..)
                    | Waiting(_)
                    | Recalled(_)
                    | Remark(_)
            )
        };
        let durability = match events.iter().all(recoverable) {
            true => Durability::Committed,
            false => Durability::Synced,
        };
        let (id, session_id) = (turn.id.clone(), turn.session_id.clone());
        self.write(durability, move |db| {
            let mut insert = db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?)")?;
            for (seq, event) in (seq.cast_signed() + 1..).zip(&events) {
                insert.execute(params![id, seq, Json(event)])?;
                record_effect(db, &id, &session_id, event)?;
            }
            let Some(finish) = finish else {
                return Ok(None);
            };
            close(db, &id, &session_id, &finish)?;
            queue::start_next(db, &session_id, finish.has_completed)
        })
        .await
    }

    pub async fn events_after(&self, id: &TurnId, seq: u64, limit: u32) -> Result<Vec<Entry>> {
        let (id, seq) = (id.clone(), i64::try_from(seq).unwrap_or(i64::MAX));
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT seq, event FROM journal WHERE turn_id = ? AND seq > ? ORDER BY seq LIMIT ?",
            )?;
            Ok(query
                .query_map(params![id, seq, limit], entry)?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn last_event(&self, id: &TurnId) -> Result<Option<Entry>> {
        let id = id.clone();
        self.read(move |db| {
            let sql = "SELECT seq, event FROM journal WHERE turn_id = ? ORDER BY seq DESC LIMIT 1";
            Ok(db.query_row(sql, [id], entry).optional()?)
        })
        .await
    }

    /// Cuts the journals of some turns that ended before `cutoff` down to their ending.
    /// Returns whether more may be left.
    pub async fn prune_journals(&self, cutoff: UnixTime) -> Result<bool> {
        self.write(Durability::Committed, move |db| {
            let turns: Vec<TurnId> = db
                .prepare("SELECT id FROM turns WHERE NOT pruned AND ended_at < ? LIMIT ?")?
                .query_map(params![cutoff, PRUNE_BATCH], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            for id in &turns {
                db.execute(
                    "DELETE FROM journal WHERE turn_id = ?1
                     AND seq < (SELECT max(seq) FROM journal WHERE turn_id = ?1)",
                    [id],
                )?;
                db.execute(
                    "UPDATE turns SET pruned = 1, bookmark = NULL WHERE id = ?",
                    [id],
                )?;
            }
            Ok(!turns.is_empty())
        })
        .await
    }
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        seq: row.get::<_, i64>(0)?.unsigned_abs(),
        event: row.get::<_, Json<_>>(1)?.0,
    })
}

fn record_effect(
    db: &Transaction,
    turn: &TurnId,
    chat: &SessionId,
    event: &TurnEvent,
) -> Result<()> {
    match event {
        TurnEvent::ApprovalRequested(approval) => approvals::insert(db, turn, approval),
        TurnEvent::ApprovalSettled(id, verdict) => approvals::settle(db, chat, id, *verdict),
        TurnEvent::DecidedUnasked(approval, verdict) => {
            approvals::insert(db, turn, approval)?;
            approvals::settle(db, chat, &approval.id, *verdict)
        }
        TurnEvent::QuestionAsked(_) => count_questions(db, turn, 1),
        TurnEvent::QuestionSettled(..) => count_questions(db, turn, -1),
        TurnEvent::Steered(id, _) => queue::mark_read(db, id),
        _ => Ok(()),
    }
}

fn count_questions(db: &Transaction, turn: &TurnId, change: i32) -> Result<()> {
    let sql = "UPDATE turns SET open_questions = max(0, open_questions + ?) WHERE id = ?";
    db.execute(sql, params![change, turn])?;
    Ok(())
}

fn close(db: &Transaction, turn: &TurnId, chat: &SessionId, finish: &Finish) -> Result<()> {
    messages::append(db, chat, &finish.messages)?;
    // The counts come from the agent, so they are capped far below an overflow.
    let count = |tokens: u64| u32::try_from(tokens).unwrap_or(u32::MAX);
    db.execute(
        "UPDATE sessions SET input_tokens = input_tokens + ?1, output_tokens = output_tokens + ?2,
            cost = coalesce(cost + ?3, cost, ?3), context = coalesce(?4, context), unread = 1,
            cache_read_tokens = cache_read_tokens + ?6, cache_write_tokens = cache_write_tokens + ?7 WHERE id = ?5",
        params![
            count(finish.usage.input_tokens),
            count(finish.usage.output_tokens),
            finish.usage.cost,
            finish.usage.context.map(Json),
            chat,
            count(finish.usage.cache_read_tokens),
            count(finish.usage.cache_write_tokens)
        ],
    )?;
    let end = sessions::get(db, chat)?.message_count;
    if let Some(condensed) = &finish.condensed {
        copies::condense(db, chat, end, condensed)?;
    }
    if let Some(last_row) = finish.copied_to {
        copies::mark_in_step(db, chat, end, last_row)?;
    }
    queue::take_back_steering(db, chat)?;
    db.execute(
        "UPDATE turns SET ended_at = ? WHERE id = ?",
        params![now(), turn],
    )?;
    Ok(())
}
