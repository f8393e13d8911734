//! Taking news into the inbox, once, whether it is found by polling, delivered by the plugin, or both.

use rusqlite::{OptionalExtension, Transaction, named_params, params};

use super::{Durability, Store, messages, mirrors, sessions};
use crate::model::{Aside, JobId, Message, News, Result, Role, SessionId, UnixTime, now};

const MAX_ITEMS: u32 = 1_000;
const MAX_ITEMS_OF_JOB: u32 = 50;
const MAX_LENGTH_WITH_FILES: u32 = 60_000;
/// A delivery names no run. It is of the one that ended this shortly before it,
const SAME_RUN_SECONDS: f64 = 20.0;
/// or of one that says the same, since other targets can hold it up.
const SAME_TEXT_SECONDS: f64 = 300.0;
/// A run is delivered once for each of its targets, and two can be ours.
const SAME_DELIVERY_SECONDS: f64 = 10.0;
/// The files of a result follow its text, so it is added to its chat only after this.
const FILES_SECONDS: f64 = 1.0;

impl Store {
    /// Returns the item's id, and whether it is new. `delivery` makes a repeated request harmless.
    pub async fn add_delivery(&self, delivery: String, news: News) -> Result<(i64, bool)> {
        self.write(Durability::Synced, move |db| {
            let sql = "SELECT id FROM inbox WHERE delivery_id = ?";
            if let Some(id) = db
                .query_row(sql, [&delivery], |row| row.get(0))
                .optional()?
            {
                return Ok((id, false));
            }
            file(db, &news, Some(&delivery))
        })
        .await
    }

    pub async fn last_delivery_at(&self, profile: String) -> Result<Option<UnixTime>> {
        self.read(move |db| {
            let sql =
                "SELECT max(received_at) FROM inbox WHERE profile = ? AND delivery_id IS NOT NULL";
            Ok(db.query_row(sql, [profile], |row| row.get(0))?)
        })
        .await
    }

    /// Adds a file's line to an item that has just been delivered. Returns whether the item now has it.
    pub async fn add_to_delivery(&self, item: i64, line: String) -> Result<bool> {
        self.write(Durability::Synced, move |db| {
            db.execute(
                "UPDATE inbox SET text = text || char(10) || ?2, received_at = ?3
                 WHERE id = ?1 AND NOT instr(text, ?2) AND posting IS NOT 'done'
                    AND received_at > ?3 - ?4 AND length(text || ?2) <= ?5",
                params![item, line, now(), SAME_RUN_SECONDS, MAX_LENGTH_WITH_FILES],
            )?;
            Ok(db
                .prepare("SELECT 1 FROM inbox WHERE id = ? AND instr(text, ?)")?
                .exists(params![item, line])?)
        })
        .await
    }

    /// Each with whether all that is due there has arrived whole.
    pub async fn chats_with_news_due(&self) -> Result<Vec<(SessionId, bool)>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT session_id, max(received_at) < ? FROM inbox JOIN sessions s ON s.id = session_id
                 WHERE session_id IS NOT NULL AND posting = 'due' AND deleted_at IS NULL GROUP BY session_id",
            )?;
            Ok(query.query_map([now() - FILES_SECONDS], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Adds what is due to the chat's transcript, unless a turn runs there. Returns whether it did.
    pub async fn post_news(&self, chat: SessionId) -> Result<bool> {
        self.write(Durability::Synced, move |db| {
            let session = sessions::get(db, &chat)?;
            if session.active_turn.is_some() {
                return Ok(false);
            }
            let due = "session_id = ? AND posting = 'due'";
            if session.check_writable().is_err() {
                db.execute(
                    &format!("UPDATE inbox SET posting = NULL WHERE {due}"),
                    [&chat],
                )?;
                return Ok(false);
            }
            let mut query = db.prepare(&format!(
                "SELECT job_name, text FROM inbox WHERE {due} ORDER BY at"
            ))?;
            let exchanges =
                query.query_map([&chat], |row| Ok(exchange(row.get(0)?, row.get(1)?)))?;
            let exchanges: Vec<_> = exchanges.collect::<Result<_, _>>()?;
            mirrors::note_own_change(db, &chat)?;
            messages::append(db, &chat, exchanges.as_flattened())?;
            db.execute(
                &format!("UPDATE inbox SET posting = 'done' WHERE {due}"),
                [&chat],
            )?;
            Ok(true)
        })
        .await
    }
}

/// Files the runs that the inbox has not had, each by its start, the earliest first. Returns the new items.
pub(super) fn file_runs(
    db: &Transaction,
    profile: &str,
    job: &JobId,
    runs: &[(UnixTime, News)],
) -> Result<Vec<i64>> {
    // A run without a session is dated up to a second apart on the two ports.
    let mut claim = db.prepare_cached(
        "UPDATE jobs SET filed_until = ?1 WHERE profile = ?2 AND id = ?3 AND filed_until + 1 < ?1
            AND ?4 > (SELECT CAST(value AS REAL) FROM server_values WHERE name = 'inbox_since')",
    )?;
    let mut added = Vec::new();
    for (started_at, news) in runs {
        if claim.execute(params![started_at, profile, job.as_str(), news.at])? > 0
            && let (id, true) = file(db, news, None)?
        {
            added.push(id);
        }
    }
    Ok(added)
}

fn file(db: &Transaction, news: &News, delivery: Option<&str>) -> Result<(i64, bool)> {
    let chat = match &news.conversation {
        Some(conversation) => chat_of(db, conversation)?,
        None => None,
    };
    let twin = twin(db, news, delivery.is_some())?;
    let values = named_params! {
        ":id": twin, ":profile": news.profile, ":kind": news.kind, ":job": news.job.as_ref().map(JobId::as_str),
        ":name": news.job_name, ":chat": chat, ":posting": (chat.is_some() && news.joins_chat).then_some("due"),
        ":at": news.at, ":now": now(), ":delivery": delivery, ":text": news.text,
    };
    // Polling knows a run's job and its whole error, which a delivery may not.
    let id = db.query_row(
        "INSERT INTO inbox
            (id, profile, kind, job_id, job_name, session_id, posting, at, received_at, is_polled, delivery_id, text)
         VALUES (:id, :profile, :kind, :job,
            coalesce(:name, (SELECT job ->> '$.name' FROM jobs WHERE profile = :profile AND id = :job)),
            :chat, :posting, :at, :now, :delivery IS NULL, :delivery, :text)
         ON CONFLICT (id) DO UPDATE SET
            is_polled = is_polled OR :delivery IS NULL, delivery_id = coalesce(delivery_id, :delivery),
            profile = iif(:delivery IS NULL, :profile, profile), kind = iif(:delivery IS NULL, :kind, kind),
            job_id = coalesce(job_id, :job), job_name = coalesce(job_name, :name),
            session_id = coalesce(session_id, :chat), posting = coalesce(posting, :posting),
            text = iif(:kind = 'failure' AND length(:text) > length(text), :text, text)
         RETURNING id",
        values,
        |row| row.get(0),
    )?;
    prune(db, news)?;
    Ok((id, twin.is_none()))
}

/// The item that the same run has left already. A gateway that runs in a named profile is polled as the default one.
fn twin(db: &Transaction, news: &News, is_delivered: bool) -> Result<Option<i64>> {
    let mut query = db.prepare_cached(
        "SELECT id FROM inbox WHERE at BETWEEN :at - :far AND :at + :far AND (
            iif(:is_delivered, delivery_id IS NULL, NOT is_polled) AND (
                job_id = :job AND kind = :kind AND (text = :text OR kind = 'failure' OR abs(at - :at) <= :near)
                OR (job_id IS NULL OR :job IS NULL)
                    AND (text = :text OR kind = 'failure' AND :kind = 'failure' AND job_name = :name))
            OR :is_delivered AND profile = :profile AND job_id = :job
                AND instr(text, :text) = 1 AND abs(at - :at) <= :targets)
         ORDER BY abs(at - :at)",
    )?;
    let values = named_params! {
        ":profile": news.profile, ":at": news.at, ":near": SAME_RUN_SECONDS, ":targets": SAME_DELIVERY_SECONDS,
        ":far": SAME_TEXT_SECONDS, ":is_delivered": is_delivered,
        ":text": news.text, ":job": news.job.as_ref().map(JobId::as_str), ":kind": news.kind, ":name": news.job_name,
    };
    Ok(query.query_row(values, |row| row.get(0)).optional()?)
}

fn chat_of(db: &Transaction, conversation: &str) -> Result<Option<SessionId>> {
    let mut query = db.prepare_cached(
        "SELECT coalesce(side_of, continued_in, id) FROM sessions WHERE id IN (
            SELECT ?1 UNION SELECT session_id FROM agent_copies WHERE id = ?1
            UNION SELECT session_id FROM mirrors WHERE agent_id = ?1)
            AND coalesce(side_of, continued_in, id) IN (SELECT id FROM sessions)",
    )?;
    Ok(query
        .query_row([conversation], |row| row.get(0))
        .optional()?)
}

/// A job that runs often must not push the rest out, nor what is read that which is not.
fn prune(db: &Transaction, news: &News) -> Result<()> {
    let order = "ORDER BY read_at IS NULL DESC, id DESC LIMIT -1 OFFSET ?";
    let of_job = "SELECT id FROM inbox WHERE profile = ? AND job_id = ? AND kind = ?";
    db.execute(
        &format!("DELETE FROM inbox WHERE id IN ({of_job} {order})"),
        params![
            news.profile,
            news.job.as_ref().map(JobId::as_str),
            news.kind,
            MAX_ITEMS_OF_JOB
        ],
    )?;
    db.execute(
        &format!("DELETE FROM inbox WHERE id IN (SELECT id FROM inbox {order})"),
        [MAX_ITEMS],
    )?;
    Ok(())
}

/// A transcript alternates, so a note stands in the user's place. It also tells the model where the text came from.
fn exchange(job_name: Option<String>, text: String) -> [Message; 2] {
    let note = match job_name {
        Some(name) => {
            format!("[System: The scheduled job “{name}” ran, and the user was sent what follows.]")
        }
        None => "[System: The user was sent what follows, unasked.]".to_owned(),
    };
    let mut note = Message::aside(Aside::Delivery, note, now());
    note.detail.by_agent = true;
    [note, Message::new(Role::Assistant, text, now())]
}
