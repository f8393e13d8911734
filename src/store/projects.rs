use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Durability, Store};
use crate::model::{Color, Error, Project, ProjectId, Result};

const SELECT: &str = "SELECT id, name, color, profile, created_at FROM projects";
const MAX_PROJECTS: usize = 500;

impl Store {
    /// The oldest first.
    pub async fn projects(&self) -> Result<Vec<Project>> {
        self.read(all).await
    }

    pub async fn add_project(&self, project: Project) -> Result<Project> {
        self.write(Durability::Synced, move |db| {
            if all(db)?.len() >= MAX_PROJECTS {
                return Err(Error::Invalid(format!(
                    "There can be at most {MAX_PROJECTS} projects. Delete one first."
                )));
            }
            insert(db, &project).map(|()| project)
        })
        .await
    }

    /// Without a word on `color`, it stays.
    pub async fn change_project(
        &self,
        id: ProjectId,
        name: String,
        color: Option<Option<Color>>,
    ) -> Result<Project> {
        self.write(Durability::Synced, move |db| {
            let sql = "UPDATE projects SET name = ?, color = iif(?, ?, color) WHERE id = ?";
            db.execute(sql, params![name, color.is_some(), color, id])?;
            get(db, &id)
        })
        .await
    }

    /// Its chats stay.
    pub async fn delete_project(&self, id: ProjectId) -> Result<()> {
        self.write(Durability::Synced, move |db| {
            get(db, &id)?;
            db.execute(
                "UPDATE sessions SET project_id = NULL WHERE project_id = ?",
                [&id],
            )?;
            db.execute("DELETE FROM projects WHERE id = ?", [&id])?;
            Ok(())
        })
        .await
    }
}

pub(super) fn all(db: &Transaction) -> Result<Vec<Project>> {
    let mut query = db.prepare_cached(&format!("{SELECT} ORDER BY created_at, rowid"))?;
    Ok(query.query_map([], from_row)?.collect::<Result<_, _>>()?)
}

pub(super) fn get(db: &Transaction, id: &ProjectId) -> Result<Project> {
    db.query_row(&format!("{SELECT} WHERE id = ?"), [id], from_row)
        .optional()?
        .ok_or(Error::NO_PROJECT)
}

pub(super) fn insert(db: &Transaction, project: &Project) -> Result<()> {
    let values = params![
        project.id,
        project.name,
        project.color,
        project.profile,
        project.created_at
    ];
    db.execute(
        "INSERT OR IGNORE INTO projects VALUES (?, ?, ?, ?, ?)",
        values,
    )?;
    Ok(())
}

fn from_row(row: &Row) -> rusqlite::Result<Project> {
    let (id, name, color, profile, created_at) = row.try_into()?;
    Ok(Project {
        id,
        name,
        color,
        profile,
        created_at,
    })
}
