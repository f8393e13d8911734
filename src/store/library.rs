//! Listing chats, and filing them.

use rusqlite::{OptionalExtension, ToSql, Transaction, params};

use super::columns::Json;
use super::sessions::{self, SELECT};
use super::{Durability, Store, projects, shares};
use crate::model::{
    Draft, Error, Filter, Project, ProjectId, Result, Session, SessionId, Share, Source, now,
};

/// Leaves out chats that were opened but never used.
const LISTED: &str = "side_of IS NULL AND continued_in IS NULL AND deleted_at IS NULL
    AND (message_count > 0 OR title != 'Untitled' OR worktree IS NOT NULL)";
const FILTERED: &str = "(:archived IS NULL OR archived = :archived)
    AND (:project IS NULL OR project_id = :project)
    AND (:source IS NULL OR source = :source)
    AND (:since IS NULL OR last_message_at >= :since)
    AND (source IS NULL OR NOT (:hides_others OR source IN (SELECT value FROM json_each(:hidden))))
    AND (:profile IS NULL OR profile = :profile)";

#[derive(Debug, Clone)]
pub enum Filing {
    /// With the most chats that may be pinned.
    Pin(u32),
    Unpin,
    Archived(bool),
    Project(Option<ProjectId>),
    Unread(bool),
}

/// What there is to narrow the list by.
#[derive(Debug, Default)]
pub struct Shelves {
    pub projects: Vec<Project>,
    pub sources: Vec<Source>,
    pub has_archive: bool,
}

/// What is kept beside one chat.
#[derive(Debug, Clone, Default)]
pub struct Annex {
    pub draft: Draft,
    pub share: Option<Share>,
}

impl Store {
    /// Pinned ones first, then the newest.
    pub async fn sessions(&self, filter: Filter, limit: Option<u32>) -> Result<Vec<Session>> {
        self.read(move |db| {
            let mut listed = Vec::new();
            each_listed(db, SELECT, "1", &filter, |row| {
                listed.push(sessions::from_row(row)?);
                Ok(limit.is_none_or(|limit| listed.len() < limit as usize))
            })?;
            Ok(listed)
        })
        .await
    }

    pub async fn shelves(&self, profile: String) -> Result<Shelves> {
        self.read(move |db| {
            let mut sources = db.prepare_cached(
                "SELECT DISTINCT source FROM sessions WHERE source IS NOT NULL AND profile = ? ORDER BY source",
            )?;
            let mut archive = db.prepare_cached(&format!(
                "SELECT 1 FROM sessions WHERE archived AND profile = ? AND {LISTED}"
            ))?;
            let mut projects = projects::all(db)?;
            projects.retain(|project| project.profile == profile);
            Ok(Shelves {
                projects,
                sources: sources
                    .query_map([&profile], |row| row.get(0))?
                    .collect::<Result<_, _>>()?,
                has_archive: archive.exists([&profile])?,
            })
        })
        .await
    }

    /// Changes all of the chats, or none.
    pub async fn file(&self, ids: Vec<SessionId>, filing: Filing) -> Result<()> {
        let durability = match filing {
            Filing::Unread(_) => Durability::Committed,
            _ => Durability::Synced,
        };
        self.write(durability, move |db| {
            ids.iter()
                .try_for_each(|id| file(db, &sessions::get(db, id)?, &filing))
        })
        .await
    }

    /// `None` for a chat that does not exist.
    pub async fn profile_of(&self, id: SessionId) -> Result<Option<String>> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT profile FROM sessions WHERE id = ?")?;
            Ok(query.query_row([id], |row| row.get(0)).optional()?)
        })
        .await
    }

    pub async fn profiles_with_chats(&self) -> Result<Vec<String>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT DISTINCT profile FROM sessions WHERE {LISTED} ORDER BY profile"
            ))?;
            Ok(query
                .query_map([], |row| row.get(0))?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn has_profile(&self, name: String) -> Result<bool> {
        self.read(move |db| {
            Ok(db
                .prepare_cached("SELECT 1 FROM sessions WHERE profile = ?")?
                .exists([name])?)
        })
        .await
    }

    pub async fn annex(&self, id: &SessionId) -> Result<Annex> {
        let id = id.clone();
        self.read(move |db| {
            Ok(Annex {
                draft: draft(db, &id)?,
                share: shares::of_chat(db, &id)?,
            })
        })
        .await
    }

    pub async fn change_draft(
        &self,
        id: &SessionId,
        change: impl FnOnce(&mut Draft) + Send + 'static,
    ) -> Result<Draft> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            sessions::get(db, &id)?;
            let mut draft = draft(db, &id)?;
            change(&mut draft);
            set_draft(db, &id, &draft)?;
            Ok(draft)
        })
        .await
    }
}

/// Visits the rows of `select` that are in the list and meet `condition`, in order, while `visit` asks for more.
pub(super) fn each_listed(
    db: &Transaction,
    select: &str,
    condition: &str,
    filter: &Filter,
    mut visit: impl FnMut(&rusqlite::Row) -> Result<bool>,
) -> Result<()> {
    let sql = format!(
        "{select} WHERE {condition} AND {FILTERED} AND {LISTED} ORDER BY pinned DESC, last_message_at DESC"
    );
    let values: [(&str, &dyn ToSql); 7] = [
        (":archived", &filter.archived),
        (":project", &filter.project),
        (":source", &filter.source),
        (":since", &filter.since),
        (":hides_others", &filter.hides_other_surfaces),
        (":hidden", &Json(&filter.hidden_sources)),
        (":profile", &filter.profile),
    ];
    let mut query = db.prepare_cached(&sql)?;
    let mut rows = query.query(&values[..])?;
    while let Some(row) = rows.next()?
        && visit(row)?
    {}
    Ok(())
}

pub(super) fn set_draft(db: &Transaction, id: &SessionId, draft: &Draft) -> Result<()> {
    match draft.is_empty() {
        true => db.execute("DELETE FROM drafts WHERE session_id = ?", [id])?,
        false => db.execute(
            "REPLACE INTO drafts VALUES (?, ?)",
            params![id, Json(draft)],
        )?,
    };
    Ok(())
}

fn draft(db: &Transaction, id: &SessionId) -> Result<Draft> {
    let mut query = db.prepare_cached("SELECT draft FROM drafts WHERE session_id = ?")?;
    let draft: Option<Json<Draft>> = query.query_row([id], |row| row.get(0)).optional()?;
    Ok(draft.map(|json| json.0).unwrap_or_default())
}

fn file(db: &Transaction, session: &Session, filing: &Filing) -> Result<()> {
    let set = |column: &str, value: &dyn ToSql, at| {
        let sql = format!("UPDATE sessions SET {column} = ?, updated_at = ? WHERE id = ?");
        db.execute(&sql, params![value, at, session.id])
    };
    match filing {
        Filing::Pin(limit) => {
            let sql = "SELECT count(*) FROM sessions
                       WHERE pinned = 1 AND NOT archived AND profile = ?
                          AND continued_in IS NULL AND deleted_at IS NULL";
            if !session.pinned
                && db.query_row(sql, [&session.profile], |row| row.get::<_, u32>(0))? >= *limit
            {
                return Err(Error::Invalid(format!(
                    "Up to {limit} sessions can be pinned. Unpin one before pinning another."
                )));
            }
            set("pinned", &true, now())?
        }
        Filing::Unpin => set("pinned", &false, now())?,
        Filing::Archived(is_archived) => set("archived", is_archived, session.updated_at)?,
        Filing::Unread(is_unread) => {
            let sql = "UPDATE inbox SET read_at = ?
                       WHERE session_id = ? AND posting = 'done' AND read_at IS NULL AND NOT ?";
            db.execute(sql, params![now(), session.id, is_unread])?;
            set("unread", is_unread, session.updated_at)?
        }
        Filing::Project(project) => {
            project
                .iter()
                .try_for_each(|id| projects::get(db, id).map(drop))?;
            set("project_id", project, now())?
        }
    };
    Ok(())
}
