//! The folders of deleted skills, which the agent keeps in `skills/.archive`.

use std::cmp::Reverse;

use reqwest::Method;
use serde_json::json;

use super::Manager;
use super::skills::{MAX_FOLDERS, SkillFile};
use crate::model::{Error, Result};

impl Manager {
    /// Copies its other files back to a skill that has been made again, if the archive has one of that text.
    /// The agent's own command would take the oldest of that name, and drop its category.
    pub async fn restore_linked_files(&self, skill: &SkillFile) -> Result<()> {
        let Some(archived) = self.archived(skill).await? else {
            return Ok(());
        };
        let folder = self.real_folder(&archived).await?;
        for path in self.linked_files(&archived).await? {
            let source = format!("{folder}{path}");
            if self.file_within(&folder, &source).await?.is_some() {
                self.copy_file(&source, &format!("{}/{path}", skill.folder()))
                    .await?;
            }
        }
        Ok(())
    }

    async fn archived(&self, skill: &SkillFile) -> Result<Option<SkillFile>> {
        let archive = self.in_home("skills/.archive").await?;
        let mut entries = self.folder_entries(&archive).await?;
        // A second one of the same name has the time after it.
        entries.sort_by_key(|(name, _)| {
            Reverse((name.starts_with(skill.folder_name()), name.clone()))
        });
        for (name, _) in entries
            .iter()
            .filter(|(_, is_folder)| *is_folder)
            .take(MAX_FOLDERS)
        {
            let found = self
                .skill_file_at(&format!("{archive}/{name}/SKILL.md"))
                .await?;
            if found.as_ref().is_some_and(|file| file.text == skill.text) {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// A file that is there already stays as it is.
    async fn copy_file(&self, from: &str, to: &str) -> Result<()> {
        let file = self
            .ask_host(
                Method::GET,
                &["api", "fs", "read-data-url"],
                &[("path", from)],
                None,
            )
            .await?;
        let copy = json!({ "path": to, "data_url": file["dataUrl"], "overwrite": false });
        match self
            .ask_host(Method::POST, &["api", "files", "upload"], &[], Some(&copy))
            .await
        {
            Ok(_) | Err(Error::Conflict(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
