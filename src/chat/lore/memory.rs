//! Reading and writing the notes, the user profile and the soul.

use super::{changed_meanwhile, undone};
use crate::agent::manage::{Manager, MemoryFile, refuse_masked_key};
use crate::chat::Chat;
use crate::model::lore::{Author, Revision, Section, Subject, plain, require_text, unmasked};
use crate::model::{Error, Result};
use crate::store::Sighting;

/// The most that the agent reads back.
const MAX_BYTES: usize = 512 << 10;

impl Chat {
    /// In the order of `Section::ALL`.
    pub async fn memory(&self, manager: &Manager) -> Result<Vec<MemoryFile>> {
        let _turn = self.0.lore.turn.lock().await;
        self.look_at_memory(manager, &Section::ALL).await
    }

    /// With `base`, the text that the edit began from, changes made since are kept and the budget holds.
    pub async fn save_memory(
        &self,
        manager: Manager,
        section: Section,
        text: String,
        base: Option<String>,
    ) -> Result<MemoryFile> {
        require_text(&text)?;
        if text.len().max(base.as_ref().map_or(0, String::len)) > MAX_BYTES {
            return Err(Error::TooLarge("A memory has at most 512 KiB.".into()));
        }
        let budget = manager.memory_budgets().await?[section as usize];
        if !budget.is_enabled {
            return Err(Error::Forbidden(
                "This memory is turned off in the agent's configuration.".into(),
            ));
        }
        let chat = self.clone();
        self.uninterrupted(async move {
            let _turn = chat.0.lore.turn.lock().await;
            let current = chat.look_at_memory(&manager, &[section]).await?.remove(0);
            let real = |text: &str| unmasked(&plain(text), &current.text, chat.mask());
            let mut text = section.tidy(&real(&text)?);
            if let Some(base) = base {
                let merged = Subject::Memory(section).merge(&real(&base)?, &text, &current.text);
                text = merged.ok_or_else(changed_meanwhile)?;
                let (length, limit) = (text.chars().count(), budget.limit);
                if section.has_entries() && length > limit.max(current.text.chars().count()) {
                    return Err(Error::Invalid(format!(
                        "That makes {length} characters, and the budget is {limit}."
                    )));
                }
            }
            chat.replace_memory(&manager, current, text).await
        })
        .await
    }

    pub(super) async fn undo_in_memory(
        &self,
        manager: &Manager,
        section: Section,
        revision: &Revision,
        is_forced: bool,
    ) -> Result<()> {
        let current = self.look_at_memory(manager, &[section]).await?.remove(0);
        let text = undone(revision, Some(&current.text), is_forced)?.unwrap_or_default();
        self.replace_memory(manager, current, text).await.map(drop)
    }

    async fn replace_memory(
        &self,
        manager: &Manager,
        current: MemoryFile,
        text: String,
    ) -> Result<MemoryFile> {
        if text == current.text {
            return Ok(current);
        }
        refuse_masked_key(&text)?;
        let file = MemoryFile { text, ..current };
        manager.write_memory(&file).await?;
        self.note_memory(manager, &file, Author::User).await?;
        Ok(file)
    }

    async fn look_at_memory(
        &self,
        manager: &Manager,
        sections: &[Section],
    ) -> Result<Vec<MemoryFile>> {
        let files = manager.memory_files(sections).await?;
        for file in &files {
            self.note_memory(manager, file, Author::Agent).await?;
        }
        Ok(files)
    }

    async fn note_memory(
        &self,
        manager: &Manager,
        file: &MemoryFile,
        author: Author,
    ) -> Result<()> {
        let seen = Sighting {
            subject: Subject::Memory(file.section),
            text: Some(manager.without_keys(&file.text)),
            path: None,
            category: None,
        };
        self.0
            .store
            .note_sighting(manager.profile(), seen, author)
            .await
    }
}
