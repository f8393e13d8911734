//! Noticing what the agent changes by itself.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use tokio::time::sleep;

use crate::agent::State;
use crate::agent::manage::Manager;
use crate::chat::Chat;
use crate::model::{Error, Reply, Result, SessionId};

const POLL_INTERVAL: Duration = Duration::from_secs(5 * 60);
/// Skills take a request each, so they are read only at every sixth poll.
const POLLS_PER_SURVEY: usize = 6;

impl Chat {
    /// For what jobs, other surfaces and the agent's own reviews write.
    pub(in crate::chat) async fn watch_lore(&self) {
        if !self.0.is_polling_agent {
            return;
        }
        let mut probes = self.0.agent.probes();
        for round in (0..POLLS_PER_SURVEY).cycle() {
            while self.0.agent.survey().dashboard.state != State::Ready {
                if probes.changed().await.is_err() {
                    return;
                }
            }
            log_failure(self.poll_lore(round == 0).await);
            sleep(POLL_INTERVAL).await;
        }
    }

    async fn poll_lore(&self, with_skills: bool) -> Result<()> {
        for profile in self.0.agent.profiles().await?.profiles {
            let manager = self.0.agent.manager(&profile.name);
            log_failure(self.memory(&manager).await.map(drop));
            if with_skills {
                log_failure(self.survey_skills(&manager).await);
            }
        }
        Ok(())
    }

    pub(in crate::chat) fn look_after_reply(&self, id: &SessionId, reply: &Reply) {
        let used = |name: &str| reply.tools().any(|tool| tool.call.name == name);
        let (has_memorised, has_learned) = (used("memory"), used("skill_manage"));
        if !has_memorised && !has_learned {
            return;
        }
        let (chat, id) = (self.clone(), id.clone());
        self.look_in_background(async move {
            let profile = chat.profile_of(id).await?;
            let Some(manager) = profile.map(|profile| chat.0.agent.manager(&profile)) else {
                return Ok(());
            };
            if has_memorised {
                chat.memory(&manager).await?;
            }
            if has_learned {
                chat.survey_skills(&manager).await?;
            }
            Ok(())
        });
    }

    /// For a list of skills, which should not wait for their texts.
    pub fn survey_skills_soon(&self, manager: Manager) {
        let chat = self.clone();
        if self.0.lore.survey.try_lock().is_ok() {
            self.look_in_background(async move { chat.survey_skills(&manager).await });
        }
    }

    pub(super) async fn survey_skills(&self, manager: &Manager) -> Result<()> {
        let _survey = self.0.lore.survey.lock().await;
        let listed = manager.skills().await?;
        let seen: HashMap<_, _> = self
            .0
            .store
            .seen_skills(manager.profile())
            .await?
            .into_iter()
            .collect();
        let names: BTreeSet<_> = listed
            .iter()
            .map(|skill| &skill.name)
            .chain(seen.keys())
            .collect();
        for name in names {
            let skill = listed.iter().find(|skill| skill.name == *name);
            let _turn = self.0.lore.turn.lock().await;
            match self.read_skill(manager, name, skill, seen.get(name)).await {
                Err(Error::TooLarge(_)) | Ok(_) => {}
                Err(error) => return Err(error),
            }
        }
        self.0.store.note_all_skills_seen(manager.profile()).await
    }

    fn look_in_background(&self, look: impl Future<Output = Result<()>> + Send + 'static) {
        if self.0.agent.survey().dashboard.state == State::Ready {
            self.in_background(async { log_failure(look.await) });
        }
    }
}

/// The next look finds whatever this one missed.
pub(super) fn log_failure(looked: Result<()>) {
    if let Err(error) = looked {
        tracing::warn!("cannot look for changes to memory and skills: {error:#}");
    }
}
