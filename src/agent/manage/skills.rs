//! Skills. The routes that write take their profile from the body, and ignore the query's.

use std::collections::{BTreeMap, VecDeque};

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Manager;
use crate::agent::json::{list, required_list};
use crate::model::lore::{plain, skill};
use crate::model::{Error, Result};

/// Bounds a walk through a category or a skill's folder.
pub(super) const MAX_FOLDERS: usize = 60;
const MAX_LINKED_FILES: usize = 500;
const NO_FILE: Error = Error::NotFound("File not found");

#[derive(Clone)]
pub struct Skill {
    pub name: String,
    pub description: String,
    pub category: Option<String>,
    pub is_enabled: bool,
    /// The agent does not delete what was installed from a hub.
    pub is_deletable: bool,
}

pub struct SkillFile {
    /// Of its SKILL.md, on the agent's host.
    pub path: String,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SkillUse {
    pub use_count: u64,
    pub view_count: u64,
    pub patch_count: u64,
}

impl SkillFile {
    pub fn folder(&self) -> &str {
        self.path.strip_suffix("/SKILL.md").unwrap_or(&self.path)
    }

    pub(super) fn folder_name(&self) -> &str {
        self.folder().rsplit('/').next().unwrap_or_default()
    }
}

impl Manager {
    /// By category and name. Port 8642 leaves out those that are turned off.
    pub async fn skills(&self) -> Result<Vec<Skill>> {
        let answer = match self.has_dashboard().await {
            true => self.ask(Method::GET, &["api", "skills"], &[], None).await?,
            false => {
                self.ask_api(Method::GET, &["v1", "skills"], &[], None)
                    .await?
            }
        };
        let rows = required_list(answer.get("data").unwrap_or(&answer), "skills")?;
        let skill = |row: &Value| {
            Some(Skill {
                name: row["name"].as_str()?.to_owned(),
                description: row["description"].as_str().unwrap_or_default().to_owned(),
                category: row["category"].as_str().map(str::to_owned),
                is_enabled: row["enabled"] != false,
                is_deletable: row["provenance"] != "hub",
            })
        };
        let mut skills: Vec<_> = rows.filter_map(skill).collect();
        skills.sort_by_key(|skill| (skill.category.clone(), skill.name.to_lowercase()));
        Ok(skills)
    }

    pub async fn skill(&self, name: &str) -> Result<Option<Skill>> {
        let skills = self.skills().await?;
        Ok(skills.into_iter().find(|skill| skill.name == name))
    }

    pub async fn skill_file(&self, skill: &Skill) -> Result<Option<SkillFile>> {
        let query = [("name", skill.name.as_str())];
        match self
            .ask(Method::GET, &["api", "skills", "content"], &query, None)
            .await
        {
            Ok(file) => {
                Ok(file["path"]
                    .as_str()
                    .zip(file["content"].as_str())
                    .map(|(path, text)| SkillFile {
                        path: path.to_owned(),
                        text: plain(text),
                    }))
            }
            Err(Error::NotFound(_)) => self.search_for(skill).await,
            Err(error) => Err(error),
        }
    }

    /// Much cheaper for the agent than finding it by name. `path` is one that the agent gave earlier.
    pub async fn skill_file_at(&self, path: &str) -> Result<Option<SkillFile>> {
        Ok(self.read_path(path).await?.map(|text| SkillFile {
            path: path.to_owned(),
            text: plain(&text),
        }))
    }

    /// The agent lists a skill by the name in its text, but finds it only by that of its folder.
    async fn search_for(&self, skill: &Skill) -> Result<Option<SkillFile>> {
        let category = skill.category.as_deref().unwrap_or_default();
        let mut folders = VecDeque::from([self.in_home(&format!("skills/{category}")).await?]);
        for _ in 0..MAX_FOLDERS {
            let Some(folder) = folders.pop_front() else {
                break;
            };
            let folder = folder.trim_end_matches('/');
            match self.skill_file_at(&format!("{folder}/SKILL.md")).await? {
                Some(file) if skill::declared_name(&file.text).as_ref() == Some(&skill.name) => {
                    return Ok(Some(file));
                }
                Some(_) => {}
                None => {
                    let inner = self
                        .folder_entries(folder)
                        .await?
                        .into_iter()
                        .filter(|entry| entry.1);
                    folders.extend(inner.map(|(name, _)| format!("{folder}/{name}")));
                }
            }
        }
        Ok(None)
    }

    /// The other files in a skill's folder, by their paths from it.
    pub async fn linked_files(&self, skill: &SkillFile) -> Result<Vec<String>> {
        let (mut files, mut folders) = (Vec::new(), VecDeque::from([String::new()]));
        for _ in 0..MAX_FOLDERS {
            let Some(folder) = folders.pop_front() else {
                break;
            };
            for (name, is_folder) in self
                .folder_entries(&format!("{}/{folder}", skill.folder()))
                .await?
            {
                match is_folder {
                    true => folders.push_back(format!("{folder}{name}/")),
                    false => files.push(format!("{folder}{name}")),
                }
            }
        }
        files.retain(|path| path != "SKILL.md");
        files.sort();
        files.truncate(MAX_LINKED_FILES);
        Ok(files)
    }

    pub async fn linked_file(&self, skill: &SkillFile, path: &str) -> Result<String> {
        if path.starts_with('/') || path.split(['/', '\\']).any(|part| part.starts_with('.')) {
            return Err(Error::invalid("Invalid file path"));
        }
        let folder = self.real_folder(skill).await?;
        let file = self
            .file_within(&folder, &format!("{folder}{path}"))
            .await?
            .ok_or(NO_FILE)?;
        if file["binary"] == true || file["truncated"] == true {
            return Err(Error::invalid("Only text of up to 512 KiB can be shown."));
        }
        Ok(plain(file["text"].as_str().unwrap_or_default()))
    }

    /// With its links resolved, and a slash at its end.
    pub(super) async fn real_folder(&self, skill: &SkillFile) -> Result<String> {
        let inside = self.folder_listing(skill.folder()).await?;
        let real = list(&inside["entries"]).find(|entry| entry["name"] == "SKILL.md");
        let real = real.and_then(|entry| entry["path"].as_str()?.strip_suffix("SKILL.md"));
        real.map(str::to_owned).ok_or(NO_FILE)
    }

    /// Only a file that really lies in that folder: the agent would follow a link to its keys.
    pub(super) async fn file_within(&self, folder: &str, path: &str) -> Result<Option<Value>> {
        let is_within = |file: &Value| {
            file["path"]
                .as_str()
                .is_some_and(|real| real.starts_with(folder))
        };
        match self.file_at(path).await {
            // The second is for a folder, or a link to one.
            Err(Error::NotFound(_) | Error::Invalid(_)) => Ok(None),
            file => Ok(Some(file?).filter(is_within)),
        }
    }

    pub async fn skill_uses(&self) -> Result<BTreeMap<String, SkillUse>> {
        let text = self
            .read_file("skills/.usage.json")
            .await?
            .unwrap_or_default();
        let rows: BTreeMap<String, Value> = serde_json::from_str(&text).unwrap_or_default();
        let read = |(name, row)| Some((name, serde_json::from_value(row).ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn create_skill(
        &self,
        name: &str,
        category: Option<&str>,
        text: String,
    ) -> Result<SkillFile> {
        let skill = json!({ "name": name, "category": category, "content": text });
        let made = self
            .change_skills(Method::POST, &["api", "skills"], skill)
            .await?;
        let path = made["skill_md"].as_str().unwrap_or_default().to_owned();
        Ok(SkillFile { path, text })
    }

    pub async fn rewrite_skill(&self, file: &SkillFile) -> Result<()> {
        let name = file.folder_name();
        // The agent edits the first folder of that name, in whichever category.
        let first = self
            .ask(
                Method::GET,
                &["api", "skills", "content"],
                &[("name", name)],
                None,
            )
            .await?;
        if first["path"] != *file.path {
            return self.write_path(&file.path, &file.text).await;
        }
        let skill = json!({ "name": name, "content": file.text });
        self.change_skills(Method::PUT, &["api", "skills", "content"], skill)
            .await
            .map(drop)
    }

    pub async fn toggle_skill(&self, name: &str, is_enabled: bool) -> Result<()> {
        let choice = json!({ "name": name, "enabled": is_enabled });
        self.change_skills(Method::PUT, &["api", "skills", "toggle"], choice)
            .await
            .map(drop)
    }

    /// The agent moves its folder to `skills/.archive`.
    pub async fn delete_skill(&self, name: &str) -> Result<()> {
        // The route would take this for an entry of the memory.
        if name.starts_with("memory:") {
            return Err(Error::NO_SKILL);
        }
        self.change_skills(
            Method::DELETE,
            &["api", "learning", "node"],
            json!({ "id": name }),
        )
        .await
        .map(drop)
    }

    async fn change_skills(
        &self,
        method: Method,
        route: &[&str],
        mut body: Value,
    ) -> Result<Value> {
        body["profile"] = self.profile().into();
        self.ask(method, route, &[], Some(&body)).await
    }

    /// Each name that is not hidden, with whether it is a folder.
    pub(super) async fn folder_entries(&self, path: &str) -> Result<Vec<(String, bool)>> {
        let listing = self.folder_listing(path).await?;
        let entry =
            |row: &Value| Some((row["name"].as_str()?.to_owned(), row["isDirectory"] == true));
        let entries = list(&listing["entries"]).filter_map(entry);
        Ok(entries.filter(|(name, _)| !name.starts_with('.')).collect())
    }
}
