//! Bringing in what the agent says outside a turn: by asking after its jobs, and from the plugin.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::Chat;
use crate::agent::delivery::Delivered;
use crate::agent::manage::Manager;
use crate::model::{Alert, AlertKind, DEFAULT_PROFILE, Error, NewsKind, Result, UnixTime, locked};

/// Other profiles, and jobs that came and went between two polls, take more requests.
const POLLS_PER_SWEEP: usize = 4;
const WAIT_FOR_AGENT: Duration = Duration::from_secs(1);
const POSTING_PAUSE: Duration = Duration::from_millis(200);
/// The end of a goal or of a subagent is not a change to the list of chats.
const POSTING_RECHECK: Duration = Duration::from_secs(10);
const MAX_DELIVERIES_A_MINUTE: usize = 120;
const MINUTE: Duration = Duration::from_secs(60);

/// The times of the last minute's deliveries.
#[derive(Default)]
pub(super) struct Pace(Mutex<VecDeque<Instant>>);

impl Pace {
    fn admit(&self) -> Result<()> {
        let mut recent = locked(&self.0);
        recent.retain(|at| at.elapsed() < MINUTE);
        if recent.len() >= MAX_DELIVERIES_A_MINUTE {
            let seconds = MINUTE.saturating_sub(recent[0].elapsed()).as_secs() + 1;
            return Err(Error::Throttled { seconds });
        }
        recent.push_back(Instant::now());
        Ok(())
    }
}

impl Chat {
    /// Returns the id of its item in the inbox. A file joins the item that it `follows`, if it comes in time.
    pub async fn take_delivery(
        &self,
        id: String,
        mut delivered: Delivered,
        follows: Option<i64>,
    ) -> Result<i64> {
        self.0.deliveries.admit()?;
        let chat = self.clone();
        self.uninterrupted(async move {
            delivered.text = chat
                .0
                .agent
                .manager(DEFAULT_PROFILE)
                .without_keys(&delivered.text);
            if let Some(item) = follows
                && chat
                    .0
                    .store
                    .add_to_delivery(item, delivered.text.clone())
                    .await?
            {
                chat.announce_news(None).await;
                return Ok(item);
            }
            let (item, is_new) = chat.0.store.add_delivery(id, delivered.into_news()).await?;
            chat.announce_news(is_new.then_some(item)).await;
            Ok(item)
        })
        .await
    }

    pub async fn last_delivery_at(&self, profile: &str) -> Result<Option<UnixTime>> {
        self.0.store.last_delivery_at(profile.to_owned()).await
    }

    /// Tells the windows that the inbox has changed, and the phones of `item`.
    pub(super) async fn announce_news(&self, item: Option<i64>) {
        self.announce_list("inbox", None);
        if let Some(item) = item
            && let Err(error) = self.raise_item(item).await
        {
            tracing::warn!("cannot notify of an item in the inbox: {error:#}");
        }
    }

    async fn raise_item(&self, id: i64) -> Result<()> {
        let item = self.inbox_item(id).await?;
        if let Some(job) = item.job
            && self.0.store.is_job_muted(job).await?
        {
            return Ok(());
        }
        self.raise(Alert {
            kind: match item.kind {
                NewsKind::Result => AlertKind::Job,
                NewsKind::Failure => AlertKind::JobFailure,
                NewsKind::Message => AlertKind::Message,
            },
            chat: item.chat.filter(|_| item.joins_chat).map(|(id, _)| id),
            title: item.job_name.unwrap_or_default(),
            text: item.text,
        });
        Ok(())
    }

    pub(super) async fn poll_jobs(&self) {
        let Some(interval) = self.0.jobs_poll else {
            return;
        };
        for round in (0..POLLS_PER_SWEEP).cycle() {
            while !self.0.agent.can_list_conversations() {
                sleep(WAIT_FOR_AGENT).await;
            }
            for profile in self.profiles_to_poll(round == 0).await {
                // The next poll finds whatever this one missed.
                if let Err(error) = self
                    .collect_runs(&self.0.agent.manager(&profile), round == 0)
                    .await
                {
                    tracing::debug!("cannot look at the jobs of profile {profile}: {error:#}");
                }
            }
            sleep(interval).await;
        }
    }

    async fn profiles_to_poll(&self, sweeps: bool) -> Vec<String> {
        let listing = match sweeps && !self.0.is_profile_isolated {
            true => self.0.agent.profiles().await.ok(),
            false => None,
        };
        match listing {
            Some(listing) => listing
                .profiles
                .into_iter()
                .map(|profile| profile.name)
                .collect(),
            None => vec![DEFAULT_PROFILE.to_owned()],
        }
    }

    /// Reading a job's runs files the new ones.
    async fn collect_runs(&self, manager: &Manager, sweeps: bool) -> Result<()> {
        let tasks = match sweeps {
            true => self.scheduled_tasks_in_full(manager).await?,
            false => self.scheduled_tasks(manager).await?,
        };
        let mut outcome = Ok(());
        for task in tasks {
            if task.may_have_new_runs(manager).await {
                outcome = outcome.and(self.job_runs(manager, &task).await.map(drop));
            }
        }
        outcome
    }

    /// Adds what is addressed to a chat to its transcript, as soon as the agent is not at work there.
    pub(super) async fn keep_posting_news(&self) {
        let mut changes = self.list_changes();
        loop {
            let is_any_left = self.post_news().await.unwrap_or_else(|error| {
                tracing::error!("cannot add a delivery to its chat: {error:#}");
                false
            });
            sleep(POSTING_PAUSE).await;
            if !is_any_left {
                let _ = timeout(POSTING_RECHECK, changes.changed()).await;
            }
        }
    }

    /// Returns whether a delivery may still be getting its files.
    async fn post_news(&self) -> Result<bool> {
        let due = self.0.store.chats_with_news_due().await?;
        for (chat, is_whole) in &due {
            if *is_whole && self.is_at_rest(chat) && self.0.store.post_news(chat.clone()).await? {
                self.announce_list("delivery", Some(chat));
            }
        }
        Ok(due.iter().any(|(_, is_whole)| !is_whole))
    }
}
