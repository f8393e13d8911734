//! The history of each profile's memory and skills.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Durability, Store};
use crate::model::lore::{Author, Revision, Subject};
use crate::model::{Result, now};

const MAX_PER_SUBJECT: u32 = 200;
const MAX_BYTES_PER_PROFILE: u32 = 32 << 20;
const COLUMNS: &str = "id, subject, category, old_text, new_text, is_by_user, at, is_undone";

/// A text as it is now.
pub struct Sighting {
    pub subject: Subject,
    pub text: Option<String>,
    pub path: Option<String>,
    pub category: Option<String>,
}

/// Which changes to list.
#[derive(Clone)]
pub enum Topic {
    Memory,
    Skills,
    One(Subject),
}

impl Store {
    /// Makes a revision if the text differs from when it was last seen. What was there from the start makes none.
    pub async fn note_sighting(&self, profile: &str, seen: Sighting, author: Author) -> Result<()> {
        let profile = profile.to_owned();
        self.write(Durability::Synced, move |db| {
            let key = seen.subject.key();
            let is_skill = matches!(seen.subject, Subject::Skill(_));
            let before = match last_seen(db, &profile, &key)? {
                None if is_skill && author == Author::User => Some(None),
                None if is_skill => last_seen(db, &profile, "skills")?,
                before => before,
            };
            db.execute(
                "INSERT INTO seen_texts VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET text = ?3, path = ?4, category = iif(?3 IS NULL, category, ?5)
                 WHERE text IS NOT ?3 OR path IS NOT ?4",
                params![profile, key, seen.text, seen.path, seen.category],
            )?;
            let Some(before) = before.filter(|before| *before != seen.text) else {
                return Ok(());
            };
            db.execute(
                "INSERT INTO revisions (profile, subject, category, is_by_user, at, bytes, old_text, new_text)
                 SELECT profile, subject, category, ?3, ?4,
                    ifnull(octet_length(?5), 0) + ifnull(octet_length(text), 0), ?5, text
                 FROM seen_texts WHERE profile = ?1 AND subject = ?2",
                params![profile, key, author == Author::User, now(), before],
            )?;
            prune(db, &profile, &key)
        })
        .await
    }

    /// From now on, a skill that has not been seen is a new one.
    pub async fn note_all_skills_seen(&self, profile: &str) -> Result<()> {
        let profile = profile.to_owned();
        self.write(Durability::Committed, move |db| {
            let sql = "INSERT OR IGNORE INTO seen_texts (profile, subject) VALUES (?, 'skills')";
            db.execute(sql, [profile])?;
            Ok(())
        })
        .await
    }

    /// The name and path of each skill that was there when last looked for.
    pub async fn seen_skills(&self, profile: &str) -> Result<Vec<(String, String)>> {
        let profile = profile.to_owned();
        self.read(move |db| {
            let mut query = db.prepare(
                "SELECT substr(subject, 7), path FROM seen_texts WHERE profile = ? AND path IS NOT NULL",
            )?;
            let rows = query.query_map([profile], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// The newest first.
    pub async fn revisions(
        &self,
        profile: &str,
        topic: Topic,
        before: Option<i64>,
        limit: u32,
    ) -> Result<Vec<Revision>> {
        let profile = profile.to_owned();
        let (is_skill, key) = match topic {
            Topic::Memory => (false, None),
            Topic::Skills => (true, None),
            Topic::One(subject) => (matches!(subject, Subject::Skill(_)), Some(subject.key())),
        };
        self.read(move |db| {
            let mut query = db.prepare(&format!(
                "SELECT {COLUMNS} FROM revisions
                 WHERE profile = ? AND id < ? AND (subject GLOB 'skill:*') = ? AND subject = ifnull(?, subject)
                 ORDER BY id DESC LIMIT ?"
            ))?;
            let values = params![profile, before.unwrap_or(i64::MAX), is_skill, key, limit];
            let rows = query.query_map(values, revision)?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn revision(&self, profile: &str, id: i64) -> Result<Option<Revision>> {
        let profile = profile.to_owned();
        self.read(move |db| {
            let sql = format!("SELECT {COLUMNS} FROM revisions WHERE profile = ? AND id = ?");
            Ok(db
                .query_row(&sql, params![profile, id], revision)
                .optional()?)
        })
        .await
    }

    /// A later profile of the same name starts afresh.
    pub async fn forget_revisions(&self, profile: &str) -> Result<()> {
        let profile = profile.to_owned();
        self.write(Durability::Synced, move |db| {
            db.execute("DELETE FROM seen_texts WHERE profile = ?", [&profile])?;
            db.execute("DELETE FROM revisions WHERE profile = ?", [&profile])?;
            Ok(())
        })
        .await
    }

    pub async fn mark_undone(&self, id: i64) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            db.execute("UPDATE revisions SET is_undone = 1 WHERE id = ?", [id])?;
            Ok(())
        })
        .await
    }
}

fn last_seen(db: &Transaction, profile: &str, key: &str) -> Result<Option<Option<String>>> {
    let sql = "SELECT text FROM seen_texts WHERE profile = ? AND subject = ?";
    Ok(db
        .query_row(sql, [profile, key], |row| row.get(0))
        .optional()?)
}

fn prune(db: &Transaction, profile: &str, key: &str) -> Result<()> {
    db.execute(
        "DELETE FROM revisions WHERE id IN (
             SELECT id FROM revisions WHERE profile = ? AND subject = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        params![profile, key, MAX_PER_SUBJECT],
    )?;
    db.execute(
        "DELETE FROM revisions WHERE id IN (
             SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id DESC) AS total FROM revisions WHERE profile = ?)
             WHERE total > ?)",
        params![profile, MAX_BYTES_PER_PROFILE],
    )?;
    Ok(())
}

fn revision(row: &Row) -> rusqlite::Result<Revision> {
    Ok(Revision {
        id: row.get(0)?,
        subject: Subject::from_key(&row.get::<_, String>(1)?),
        category: row.get(2)?,
        before: row.get(3)?,
        after: row.get(4)?,
        author: match row.get(5)? {
            true => Author::User,
            false => Author::Agent,
        },
        at: row.get(6)?,
        is_undone: row.get(7)?,
    })
}
