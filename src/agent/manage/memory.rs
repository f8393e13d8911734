//! The notes, the user profile and the soul, which are files in a profile's home.

use reqwest::Method;

use super::Manager;
use crate::agent::json::list;
use crate::model::lore::{Section, plain};
use crate::model::{Result, UnixTime};

pub struct MemoryFile {
    pub section: Section,
    pub path: String,
    /// Empty if there is no such file.
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Budget {
    /// In characters.
    pub limit: usize,
    pub is_enabled: bool,
}

impl Manager {
    pub async fn memory_files(&self, sections: &[Section]) -> Result<Vec<MemoryFile>> {
        let home = self.in_home("").await?;
        let mut files = Vec::new();
        for &section in sections {
            let path = format!("{home}{}", file_of(section));
            let text = plain(&self.read_path(&path).await?.unwrap_or_default());
            files.push(MemoryFile {
                section,
                path,
                text,
            });
        }
        Ok(files)
    }

    /// In the order of `Section::ALL`.
    pub async fn memory_budgets(&self) -> Result<[Budget; 3]> {
        let config = self.ask(Method::GET, &["api", "config"], &[], None).await?;
        let memory = &config["memory"];
        let budget = |limit: &serde_json::Value, default, is_enabled| Budget {
            limit: limit
                .as_u64()
                .filter(|limit| *limit > 0)
                .map_or(default, |limit| limit as usize),
            is_enabled,
        };
        Ok([
            budget(
                &memory["memory_char_limit"],
                2_200,
                memory["memory_enabled"] != false,
            ),
            budget(
                &memory["user_char_limit"],
                1_375,
                memory["user_profile_enabled"] != false,
            ),
            budget(&config["context_file_max_chars"], 20_000, true),
        ])
    }

    pub async fn write_memory(&self, file: &MemoryFile) -> Result<()> {
        // The soul's own route keeps the file's mode.
        if file.section == Section::Soul
            && let Some(name) = self.name_on_host().await?
        {
            let (route, soul) = (
                ["api", "profiles", &name, "soul"],
                serde_json::json!({ "content": file.text }),
            );
            return self
                .ask_host(Method::PUT, &route, &[], Some(&soul))
                .await
                .map(drop);
        }
        self.write_path(&file.path, &file.text).await
    }

    /// `None` also where the dashboard's file browser is confined to another folder.
    pub async fn modified_at(&self, file: &MemoryFile) -> Option<UnixTime> {
        let (folder, name) = file.path.rsplit_once('/')?;
        let query = [("path", folder)];
        let listing = self
            .ask_host(Method::GET, &["api", "files"], &query, None)
            .await
            .ok()?;
        let entry = list(&listing["entries"]).find(|entry| entry["name"] == name);
        entry?["mtime"].as_f64()
    }
}

fn file_of(section: Section) -> &'static str {
    match section {
        Section::Notes => "memories/MEMORY.md",
        Section::User => "memories/USER.md",
        Section::Soul => "SOUL.md",
    }
}
