//! Reading and writing skills.

use super::{changed_meanwhile, undone};
use crate::agent::manage::{Manager, Skill, SkillFile, refuse_masked_key};
use crate::chat::Chat;
use crate::model::lore::{Author, Revision, Subject, skill};
use crate::model::{Error, Result};
use crate::store::Sighting;

pub struct SkillDraft {
    /// If blank, the one in the text.
    pub name: String,
    /// Only a new skill takes one.
    pub category: String,
    pub text: String,
    /// The text that the edit began from, which is empty for a new skill. Without it, the draft overwrites.
    pub base: Option<String>,
}

type Found = Option<(Skill, SkillFile)>;

impl Chat {
    pub async fn skill(&self, manager: &Manager, name: &str) -> Result<Found> {
        let _turn = self.0.lore.turn.lock().await;
        self.look_at_skill(manager, name).await
    }

    /// Gives the name that it has, and its file.
    pub async fn save_skill(
        &self,
        manager: Manager,
        draft: SkillDraft,
    ) -> Result<(String, SkillFile)> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let _turn = chat.0.lore.turn.lock().await;
            chat.store_draft(&manager, draft).await
        })
        .await
    }

    pub async fn delete_skill(&self, manager: Manager, name: String) -> Result<()> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let _turn = chat.0.lore.turn.lock().await;
            let found = chat
                .look_at_skill(&manager, &name)
                .await?
                .ok_or(Error::NO_SKILL)?;
            chat.remove_skill(&manager, &found.0.name).await
        })
        .await
    }

    async fn store_draft(
        &self,
        manager: &Manager,
        draft: SkillDraft,
    ) -> Result<(String, SkillFile)> {
        let text = skill::tidy(&draft.text)?;
        let declared = skill::declared_name(&text);
        let given = Some(draft.name.trim().to_owned()).filter(|name| !name.is_empty());
        let given = given.or(declared.clone()).unwrap_or_default();
        let name = match manager.skill(&given).await? {
            Some(listed) => listed.name,
            None => skill::folder_name(&given).ok_or_else(|| {
                Error::invalid("Invalid skill name: use up to 64 Latin letters, digits, hyphens, dots and underscores.")
            })?,
        };
        let category = Some(draft.category.trim()).filter(|category| !category.is_empty()).map(|category| {
            skill::folder_name(category).ok_or_else(|| {
                Error::invalid("Invalid category: use up to 64 Latin letters, digits, hyphens, dots and underscores.")
            })
        });
        let category = category.transpose()?;
        let current = self.look_at_skill(manager, &name).await?;
        let text = match (draft.base.as_deref(), &current) {
            (Some(""), Some(_)) => {
                return Err(Error::Conflict(
                    "There is already a skill of that name.".into(),
                ));
            }
            (Some(base), Some((_, file))) if declared == skill::declared_name(&file.text) => {
                Subject::Skill(name.clone())
                    .merge(base, &text, &file.text)
                    .ok_or_else(changed_meanwhile)?
            }
            (Some(_), Some(_)) => {
                return Err(Error::invalid(
                    "A skill cannot be renamed. Make a new one instead.",
                ));
            }
            _ => skill::with_name(&text, &name),
        };
        let file = self
            .put_skill(manager, &name, current, category, text)
            .await?;
        Ok((name, file))
    }

    pub(super) async fn undo_in_skill(
        &self,
        manager: &Manager,
        name: &str,
        revision: &Revision,
        is_forced: bool,
    ) -> Result<()> {
        let current = self.look_at_skill(manager, name).await?;
        let text = current.as_ref().map(|(_, file)| file.text.as_str());
        match undone(revision, text, is_forced)? {
            Some(text) => {
                let file = self
                    .put_skill(manager, name, current, revision.category.clone(), text)
                    .await?;
                match revision.after {
                    None => manager.restore_linked_files(&file).await,
                    Some(_) => Ok(()),
                }
            }
            None if current.is_some() => self.remove_skill(manager, name).await,
            None => Ok(()),
        }
    }

    async fn put_skill(
        &self,
        manager: &Manager,
        name: &str,
        current: Found,
        category: Option<String>,
        text: String,
    ) -> Result<SkillFile> {
        refuse_masked_key(&text)?;
        let (file, category) = match current {
            Some((skill, old)) => {
                let file = SkillFile { text, ..old };
                manager.rewrite_skill(&file).await?;
                (file, skill.category)
            }
            None => {
                let folder = skill::folder_name(name).unwrap_or_default();
                (
                    manager
                        .create_skill(&folder, category.as_deref(), text)
                        .await?,
                    category,
                )
            }
        };
        self.note_skill(manager, name, Some(&file), category, Author::User)
            .await?;
        Ok(file)
    }

    async fn remove_skill(&self, manager: &Manager, name: &str) -> Result<()> {
        manager.delete_skill(name).await?;
        self.note_skill(manager, name, None, None, Author::User)
            .await
    }

    async fn look_at_skill(&self, manager: &Manager, name: &str) -> Result<Found> {
        let listed = manager.skill(name).await?;
        let seen = self.0.store.seen_skills(manager.profile()).await?;
        let path = seen.iter().find(|(known, _)| known == name);
        let file = self
            .read_skill(manager, name, listed.as_ref(), path.map(|(_, path)| path))
            .await?;
        Ok(listed.zip(file))
    }

    /// `path` is where it was last seen.
    pub(super) async fn read_skill(
        &self,
        manager: &Manager,
        name: &str,
        listed: Option<&Skill>,
        path: Option<&String>,
    ) -> Result<Option<SkillFile>> {
        let mut file = match path {
            Some(path) => manager.skill_file_at(path).await?,
            None => None,
        };
        if let Some(listed) = listed.filter(|_| file.is_none()) {
            file = manager.skill_file(listed).await?;
        }
        if file.is_some() || path.is_some() {
            let category = listed.and_then(|listed| listed.category.clone());
            self.note_skill(manager, name, file.as_ref(), category, Author::Agent)
                .await?;
        }
        Ok(file)
    }

    async fn note_skill(
        &self,
        manager: &Manager,
        name: &str,
        file: Option<&SkillFile>,
        category: Option<String>,
        author: Author,
    ) -> Result<()> {
        let seen = Sighting {
            subject: Subject::Skill(name.to_owned()),
            text: file.map(|file| manager.without_keys(&file.text)),
            path: file.map(|file| file.path.clone()),
            category,
        };
        self.0
            .store
            .note_sighting(manager.profile(), seen, author)
            .await
    }
}
