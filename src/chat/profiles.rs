//! The agent's profiles and personalities, as they bear on chats.

use super::Chat;
use crate::agent::{Ability, AgentProfile, OpenChat, Profiles};
use crate::model::{DEFAULT_PROFILE, Error, Result, SessionId};

impl Chat {
    /// The agent's own, and then those of which only chats are left.
    pub async fn profiles(&self) -> Result<Profiles> {
        let mut listing = self.0.agent.profiles().await?;
        for name in self.0.store.profiles_with_chats().await? {
            if listing.profiles.iter().all(|profile| profile.name != name) {
                listing.profiles.push(AgentProfile::absent(name));
            }
        }
        Ok(listing)
    }

    /// Its chats stay here, to be read. The agent's memory, skills, jobs and keys of it go.
    pub async fn delete_profile(&self, name: &str) -> Result<()> {
        let manager = self.0.agent.manager(name);
        for turn in self.live_turns() {
            if self
                .profile_of(turn.record.session_id.clone())
                .await?
                .as_deref()
                == Some(name)
            {
                return Err(Error::Conflict(
                    "A chat of this profile is at work. Wait for its reply, or stop it first."
                        .into(),
                ));
            }
        }
        manager.check_deletable()?;
        // A live session would write the profile's folder back.
        self.0.agent.gateway().release_profile(name).await;
        manager.delete_profile().await?;
        self.0.store.forget_revisions(name).await
    }

    /// An empty name takes it away. Returns what the model is told.
    pub async fn set_personality(&self, id: &SessionId, name: &str) -> Result<String> {
        let chosen = match name {
            "" => None,
            name => Some(
                self.0
                    .agent
                    .manager(&self.session(id).await?.profile)
                    .personality(name)
                    .await?,
            ),
        };
        let stored = chosen.clone().map(|chosen| (chosen.name, chosen.prompt));
        self.0.store.set_personality(id.clone(), stored).await?;
        self.announce_list("session_update", Some(id));
        Ok(chosen.map(|chosen| chosen.prompt).unwrap_or_default())
    }

    /// The session whose model must answer a side question about this chat,
    /// or else the default profile's would read it.
    pub(super) async fn session_to_ask_in(&self, id: &SessionId) -> Result<Option<OpenChat>> {
        match self.session(id).await?.profile == DEFAULT_PROFILE {
            true => Ok(None),
            false => self.open_on_agent(id, Ability::Titles).await.map(Some),
        }
    }

    pub(super) async fn require_profile(&self, name: &str) -> Result<()> {
        let reachable = self.0.agent.check_reachable(name).await;
        reachable.map_err(|error| Error::Unable(Error::from(error).to_string()))
    }
}
