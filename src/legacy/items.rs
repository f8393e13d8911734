//! All that a state folder holds besides chats and the ways to sign in.

use serde_json::Value;

use super::json::{self, Fields};
use super::session::profile;
use super::{Notes, OldFolder};
use crate::model::{
    Color, OldItem, Preferences, Project, Role, SavedPrompt, Share, SharedMessage, Space, Title,
    folder_name, now, text,
};

impl OldFolder {
    pub fn preferences(&self, notes: &mut Notes) -> Option<OldItem> {
        let Value::Object(mut settings) = self.json("settings.json", notes) else {
            return None;
        };
        if settings
            .get("onboarding_completed")
            .is_some_and(|done| *done == true)
        {
            settings.entry("show_cli_sessions").or_insert(false.into());
        }
        // It was stored whether or not anyone chose it, and would hide the name in the environment.
        settings.retain(|name, value| name != "bot_name" || *value != "Hermes");
        let mut preferences = Preferences::default();
        preferences.merge(&settings);
        Some(OldItem::Preferences(preferences))
    }

    /// What the chats refer to, and which of them were deleted.
    pub fn filing(&self, notes: &mut Notes) -> Vec<OldItem> {
        let mut items = self.rows("projects.json", notes, project);
        items.extend(self.rows("workspaces.json", notes, space));
        let last = self
            .bytes("last_workspace.txt")
            .map(|bytes| json::decode(&bytes).trim().to_owned());
        items.extend(
            last.ok()
                .filter(|path| path.starts_with('/'))
                .map(OldItem::LastWorkspace),
        );
        let deleted = self.json("sessions/_deleted_webui_sessions.json", notes);
        let ids = deleted
            .items("ids")
            .iter()
            .filter_map(|id| id.as_str()?.to_owned().try_into().ok());
        items.extend(ids.map(OldItem::DeletedChat));
        items
    }

    pub fn prompts(&self, notes: &mut Notes) -> Vec<OldItem> {
        self.rows("saved_prompts.json", notes, |row| {
            let text = row.owned("text")?;
            Some(OldItem::Prompt(SavedPrompt {
                id: row.owned("id")?,
                label: row
                    .owned("label")
                    .unwrap_or_else(|| SavedPrompt::label_for(&text)),
                created_at: row.time("created_at").unwrap_or_else(now),
                text,
            }))
        })
    }

    pub fn share_tokens(&self, notes: &mut Notes) -> Vec<String> {
        self.json_files("shares", notes)
    }

    /// `None` for one that was revoked.
    pub fn share(&self, token: String, notes: &mut Notes) -> Option<OldItem> {
        let file = self.json(&format!("shares/{token}.json"), notes);
        let rows = file["messages"]
            .as_array()
            .filter(|_| file["revoked_at"].is_null())?;
        let message = |row: &Value| {
            let role = [Role::User, Role::Assistant]
                .into_iter()
                .find(|role| row["role"] == role.as_str())?;
            Some(SharedMessage {
                role,
                content: row.owned("content")?,
                timestamp: row.time("timestamp"),
            })
        };
        let messages: Vec<_> = rows.iter().filter_map(message).collect();
        let created_at = file.time("created_at").unwrap_or_else(now);
        let share = Share {
            token: token.try_into().ok()?,
            title: Title::new(file.text("title").unwrap_or_default())
                .as_str()
                .to_owned(),
            message_count: messages.len() as u32,
            created_at,
            updated_at: file.time("updated_at").unwrap_or(created_at),
        };
        Some(OldItem::Share(
            share,
            file.id("source_session_id"),
            messages,
        ))
    }

    pub(super) fn rows(
        &self,
        name: &str,
        notes: &mut Notes,
        read: impl Fn(&Value) -> Option<OldItem>,
    ) -> Vec<OldItem> {
        let rows = match self.json(name, notes) {
            Value::Array(rows) => rows,
            Value::Null => Vec::new(),
            other => vec![other],
        };
        let items: Vec<_> = rows.iter().filter_map(read).collect();
        if items.len() < rows.len() {
            notes.push(format!(
                "{name} has {} that could not be read.",
                text::counted(rows.len() - items.len(), "row")
            ));
        }
        items
    }
}

fn project(row: &Value) -> Option<OldItem> {
    Some(OldItem::Project(Project {
        id: row.id("project_id")?,
        name: Project::checked_name(row.text("name").unwrap_or("Project")).ok()?,
        color: row.text("color").and_then(|color| Color::new(color).ok()),
        profile: profile(row),
        created_at: row.time("created_at").unwrap_or_else(now),
    }))
}

fn space(row: &Value) -> Option<OldItem> {
    let path = row
        .text("path")
        .or(row.as_str())
        .filter(|path| path.starts_with('/'))?;
    let name = match row.text("name") {
        Some("default") => "Home",
        name => name.unwrap_or(folder_name(path)),
    };
    Some(OldItem::Space(Space {
        path: path.to_owned(),
        name: name.to_owned(),
    }))
}
