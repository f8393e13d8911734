use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::columns::Json;
use super::{Durability, Store, set_value, workspaces};
use crate::model::{
    ActiveTurn, DEFAULT_PROFILE, Effort, Error, Extras, Goal, ProjectId, Result, Session,
    SessionId, Title, now,
};

pub(super) const LAST_WORKSPACE: &str = "last_workspace";

pub(super) const SELECT: &str = "
    SELECT s.id, title, manual_title, workspace, model, model_provider, s.created_at, updated_at,
           last_message_at, message_count, user_message_count, input_tokens, output_tokens,
           revision, t.id, t.started_at,
           (SELECT count(*) FROM approvals WHERE turn_id = t.id AND verdict IS NULL), parent_id,
           coalesce(open_questions, 0), effort, cost, context, side_of,
           (SELECT next_idx FROM condensed_histories WHERE session_id = s.id), generated_title,
           w.path, w.branch, w.repo_root, w.created_at,
           pinned, archived,
           unread OR EXISTS (SELECT 1 FROM inbox WHERE session_id = s.id AND posting = 'done' AND read_at IS NULL), project_id, profile, source, continued_in, extras,
           cache_read_tokens, cache_write_tokens
    FROM sessions s LEFT JOIN turns t ON t.session_id = s.id AND t.ended_at IS NULL
                    LEFT JOIN worktrees w ON w.path = s.worktree";

/// `None` leaves a field as it is.
#[derive(Debug, Clone, Default)]
pub struct SessionChanges {
    pub workspace: Option<String>,
    /// An inner `None` goes back to the agent's own setting.
    pub model: Option<Option<String>>,
    pub model_provider: Option<Option<String>>,
    pub effort: Option<Option<Effort>>,
    /// These count only for a new chat.
    pub project_id: Option<ProjectId>,
    pub toolsets: Option<Vec<String>>,
    pub profile: Option<String>,
}

impl Store {
    pub async fn sessions_needing_the_user(&self) -> Result<Vec<Session>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "{SELECT} WHERE s.id IN (
                    SELECT session_id FROM turns WHERE ended_at IS NULL AND (open_questions > 0 OR EXISTS (
                        SELECT 1 FROM approvals WHERE turn_id = turns.id AND verdict IS NULL)))
                 ORDER BY t.started_at"
            ))?;
            Ok(query.query_map([], from_row)?.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn session_count(&self) -> Result<u32> {
        self.read(|db| Ok(db.query_row("SELECT (SELECT count(*) FROM sessions) - count(*) FROM sessions WHERE deleted_at IS NOT NULL", [], |row| row.get(0))?))
            .await
    }

    pub async fn goals(&self) -> Result<Vec<(SessionId, Goal)>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT id, goal FROM sessions WHERE goal IS NOT NULL")?;
            let goals =
                query.query_map([], |row| Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0)))?;
            Ok(goals.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn set_goal(&self, id: &SessionId, goal: Option<Goal>) -> Result<()> {
        let id = id.clone();
        self.write(Durability::Committed, move |db| {
            db.execute(
                "UPDATE sessions SET goal = ? WHERE id = ?",
                params![goal.map(Json), id],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn workspaces_in_use(&self) -> Result<Vec<String>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT DISTINCT workspace FROM sessions")?;
            Ok(query
                .query_map([], |row| row.get(0))?
                .collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn last_workspace(&self) -> Result<Option<String>> {
        self.value(LAST_WORKSPACE).await
    }

    /// Creating a chat that exists changes nothing.
    pub async fn create_session(
        &self,
        id: SessionId,
        workspace: String,
        changes: SessionChanges,
    ) -> Result<Session> {
        self.write(Durability::Synced, move |db| {
            db.execute(
                "INSERT OR IGNORE INTO sessions
                    (id, title, workspace, model, model_provider, effort, created_at, updated_at, last_message_at, worktree, project_id, extras, profile)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?7, (SELECT path FROM worktrees WHERE path = ?3),
                    (SELECT id FROM projects WHERE id = ?8), ?9, ?10)",
                params![
                    id,
                    Title::untitled(),
                    workspace,
                    changes.model.flatten(),
                    changes.model_provider.flatten(),
                    changes.effort.flatten(),
                    now(),
                    changes.project_id,
                    changes.toolsets.map(|names| Json(Extras { toolsets: Some(names), ..Extras::default() })), changes.profile.as_deref().unwrap_or(DEFAULT_PROFILE) ],
            )?;
            get(db, &id)
        })
        .await
    }

    pub async fn update_session(&self, id: &SessionId, changes: SessionChanges) -> Result<Session> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            get(db, &id)?.check_writable()?;
            update(db, &id, &changes)?;
            get(db, &id)
        })
        .await
    }

    /// Takes its name and its prompt. The agent's copies hold the last one's, and so are given up.
    pub async fn set_personality(
        &self,
        id: SessionId,
        chosen: Option<(String, String)>,
    ) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            let mut session = get(db, &id)?;
            session.check_writable()?;
            if let Some(turn) = session.active_turn {
                return Err(Error::Busy(turn.id));
            }
            (
                session.extras.personality,
                session.extras.personality_prompt,
            ) = chosen.unzip();
            db.execute(
                "UPDATE sessions SET extras = ? WHERE id = ?",
                params![Json(session.extras), id],
            )?;
            db.execute(
                "UPDATE agent_copies SET next_idx = NULL WHERE session_id = ?",
                [id],
            )?;
            Ok(())
        })
        .await
    }

    pub async fn rename_session(&self, id: &SessionId, title: Title) -> Result<Session> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            get(db, &id)?.check_writable()?;
            db.execute(
                "UPDATE sessions SET title = ?, manual_title = ?, updated_at = ? WHERE id = ?",
                params![title, !title.is_untitled(), now(), id],
            )?;
            get(db, &id)
        })
        .await
    }

    /// A title that the user chose, or that was generated before, stays unless `is_asked_for`.
    pub async fn set_generated_title(
        &self,
        id: &SessionId,
        title: Title,
        is_asked_for: bool,
    ) -> Result<()> {
        let id = id.clone();
        self.write(Durability::Synced, move |db| {
            db.execute(
                "UPDATE sessions SET title = ?, manual_title = 0, generated_title = 1
                 WHERE id = ? AND message_count > 0 AND (? OR NOT (manual_title OR generated_title))",
                params![title, id, is_asked_for],
            )?;
            Ok(())
        })
        .await
    }
}

pub(super) fn get(db: &Transaction, id: &SessionId) -> Result<Session> {
    let mut query =
        db.prepare_cached(&format!("{SELECT} WHERE s.id = ? AND deleted_at IS NULL"))?;
    query
        .query_row([id], from_row)
        .optional()?
        .ok_or(Error::NO_SESSION)
}

pub(super) fn update(db: &Transaction, id: &SessionId, changes: &SessionChanges) -> Result<()> {
    db.execute(
        "UPDATE sessions SET workspace = coalesce(?, workspace), model = iif(?, ?, model),
            model_provider = iif(?, ?, model_provider), effort = iif(?, ?, effort), updated_at = ?
         WHERE id = ?",
        params![
            changes.workspace,
            changes.model.is_some(),
            changes.model,
            changes.model_provider.is_some(),
            changes.model_provider,
            changes.effort.is_some(),
            changes.effort,
            now(),
            id
        ],
    )?;
    // A worktree is one chat's own, so the next new chat must not land in it.
    let mut worktrees = db.prepare_cached("SELECT 1 FROM worktrees WHERE path = ?")?;
    match &changes.workspace {
        Some(workspace) if !worktrees.exists([workspace])? => {
            set_value(db, LAST_WORKSPACE, workspace)
        }
        _ => Ok(()),
    }
}

pub(super) fn from_row(row: &Row) -> rusqlite::Result<Session> {
    let active_turn = match row.get(14)? {
        Some(id) => Some(ActiveTurn {
            id,
            started_at: row.get(15)?,
        }),
        None => None,
    };
    Ok(Session {
        id: row.get(0)?,
        title: row.get(1)?,
        manual_title: row.get(2)?,
        workspace: row.get(3)?,
        model: row.get(4)?,
        model_provider: row.get(5)?,
        created_at: row.get(6)?,
        updated_at: row.get(7)?,
        last_message_at: row.get(8)?,
        message_count: row.get(9)?,
        user_message_count: row.get(10)?,
        input_tokens: row.get::<_, i64>(11)?.unsigned_abs(),
        output_tokens: row.get::<_, i64>(12)?.unsigned_abs(),
        revision: row.get(13)?,
        active_turn,
        waiting_approvals: row.get(16)?,
        parent_id: row.get(17)?,
        waiting_questions: row.get(18)?,
        effort: row.get(19)?,
        cost: row.get(20)?,
        context: row.get::<_, Option<Json<_>>>(21)?.map(|json| json.0),
        side_of: row.get(22)?,
        condensed_before: row.get(23)?,
        generated_title: row.get(24)?,
        worktree: workspaces::worktree(row, 25)?,
        pinned: row.get(29)?,
        archived: row.get(30)?,
        unread: row.get(31)?,
        project_id: row.get(32)?,
        profile: row.get(33)?,
        source: row.get(34)?,
        continued_in: row.get(35)?,
        extras: row
            .get::<_, Option<Json<_>>>(36)?
            .map(|json| json.0)
            .unwrap_or_default(),
        cache_read_tokens: row.get::<_, i64>(37)?.unsigned_abs(),
        cache_write_tokens: row.get::<_, i64>(38)?.unsigned_abs(),
    })
}
