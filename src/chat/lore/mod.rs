//! The agent's memory and skills, and their history.
//!
//! Every write first reads and records what is there, so whatever it replaces can be brought back.

mod memory;
mod skills;
mod watching;

use tokio::sync::Mutex;

pub use skills::SkillDraft;

use super::Chat;
use crate::agent::manage::Manager;
use crate::model::lore::{Revision, Subject};
use crate::model::{Code, Error, Result};
use crate::store::Topic;

const PAGE_LENGTH: usize = 20;

#[derive(Default)]
pub struct Lore {
    /// Held from reading a text until it is recorded, or an old reading could pass for a change.
    turn: Mutex<()>,
    /// Held while all of a profile's skills are read.
    survey: Mutex<()>,
}

pub struct History {
    /// The newest first.
    pub revisions: Vec<Revision>,
    /// What to pass as `before` for the next page.
    pub older: Option<i64>,
}

impl Chat {
    /// What is recorded, which can be read while the agent is away.
    pub async fn history(
        &self,
        manager: &Manager,
        topic: Topic,
        before: Option<i64>,
    ) -> Result<History> {
        if before.is_none() && manager.has_dashboard().await {
            let looked = match &topic {
                Topic::Skills => self.survey_skills(manager).await,
                Topic::One(Subject::Skill(name)) => self.skill(manager, name).await.map(drop),
                _ => self.memory(manager).await.map(drop),
            };
            watching::log_failure(looked);
        }
        let found =
            self.0
                .store
                .revisions(manager.profile(), topic, before, PAGE_LENGTH as u32 + 1);
        let mut revisions = found.await?;
        let has_more = revisions.len() > PAGE_LENGTH;
        revisions.truncate(PAGE_LENGTH);
        let older = revisions.last().filter(|_| has_more).map(|last| last.id);
        Ok(History { revisions, older })
    }

    /// Takes one change back and keeps the later ones. If they clash, `is_forced` drops those too.
    pub async fn undo_revision(&self, manager: Manager, id: i64, is_forced: bool) -> Result<()> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let _turn = chat.0.lore.turn.lock().await;
            let revision = chat.0.store.revision(manager.profile(), id).await?;
            let revision =
                revision.ok_or(Error::NotFound("That change is no longer in the history."))?;
            match &revision.subject {
                Subject::Memory(section) => {
                    chat.undo_in_memory(&manager, *section, &revision, is_forced)
                        .await?
                }
                Subject::Skill(name) => {
                    chat.undo_in_skill(&manager, name, &revision, is_forced)
                        .await?
                }
            }
            chat.0.store.mark_undone(id).await
        })
        .await
    }
}

/// What `current` becomes without the revision. `None` is no skill at all.
fn undone(revision: &Revision, current: Option<&str>, is_forced: bool) -> Result<Option<String>> {
    let (before, after) = (revision.before.as_deref(), revision.after.as_deref());
    if is_forced || current == after || current == before {
        return Ok(revision.before.clone());
    }
    let sides = after.zip(before).zip(current);
    let merged =
        sides.and_then(|((after, before), current)| revision.subject.merge(after, before, current));
    merged.map(Some).ok_or_else(changed_meanwhile)
}

fn changed_meanwhile() -> Error {
    Code::FileChanged.error("The same part has been changed in the meantime, so nothing was saved.")
}
