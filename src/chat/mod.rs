//! The verbs of a chat, shared by the JSON and HTML fronts.
//!
//! The server owns each turn: a task of ours runs it, and readers only watch. Everything is
//! committed before it is announced, and a prompt is sent to the agent at most once.

mod alerts;
mod allowance;
mod approvals;
mod backstage;
mod commands;
mod context;
mod dashboard_link;
mod deletion;
mod files;
mod grants;
mod handoff;
mod importing;
mod inbox;
mod jobs;
mod journal;
mod library;
mod live;
mod lore;
mod mirrors;
mod models;
mod news;
mod preferences;
mod profiles;
mod prompts;
mod questions;
mod queue;
mod recall;
mod recorder;
mod rehearsals;
mod remarks;
mod rewind;
mod runner;
mod sessions;
mod setup;
mod sharing;
mod sides;
mod titles;
mod turns;
mod upkeep;
mod work;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use backstage::Backstage;
pub use commands::{CommandInfo, Effect};
pub use files::Media;
pub use importing::StrangeWorkspace;
pub use inbox::{Inbox, Waiting};
pub use jobs::ScheduledTask;
pub use journal::StreamStatus;
pub use library::ListChange;
pub use live::{Answer, LiveTurn};
pub use lore::SkillDraft;
pub use queue::SendMode;
pub use rehearsals::Rehearsal;
pub use rewind::SeenReply;
pub use sessions::SessionSettings;
pub use setup::Setup;
pub use turns::Outgoing;
pub use work::{Landed, SpaceState, WorktreeReport};

use crate::agent::{Abilities, Ability, Agent};
use crate::config::{Config, RecallConfig};
use crate::model::{
    Answerer, ImportProgress, Preferences, Result, SessionId, TurnId, UnixTime, locked,
};
use crate::store::Store;
use crate::workspace::{Attachments, MediaRoots, Trust};

/// How long a shutdown waits for a prompt that is just being handed to the agent.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Chat(Arc<Shared>);

struct Shared {
    store: Store,
    agent: Agent,
    work: work::Work,
    attachments: Attachments,
    media: MediaRoots,
    recall: RecallConfig,
    mirrors: mirrors::Mirrors,
    lore: lore::Lore,
    /// Whether to look unasked for what the agent does elsewhere.
    is_polling_agent: bool,
    jobs_poll: Option<Duration>,
    deliveries: news::Pace,
    is_profile_isolated: bool,
    rehearsals: Mutex<Vec<(SessionId, Rehearsal)>>,
    /// What a share must not name, besides its chat's own folders.
    private_paths: [PathBuf; 4],
    /// A turn in one of these waits, since the agent would drop it from its history.
    compressing: Mutex<HashSet<SessionId>>,
    repeats: commands::Repeats,
    backstage: Mutex<HashMap<SessionId, Backstage>>,
    live: Mutex<HashMap<TurnId, Arc<LiveTurn>>>,
    /// With who turned that on. Kept in memory on purpose: after a restart, the user is asked again.
    skipping_approvals: Mutex<HashMap<SessionId, Answerer>>,
    /// Signals a change to any chat's row or messages, or to the connection. Not to a token.
    changes: watch::Sender<()>,
    list_changes: watch::Sender<ListChange>,
    alerts: alerts::Alerts,
    importing: watch::Sender<Option<ImportProgress>>,
    preferences: Mutex<Arc<Preferences>>,
    storing_preferences: tokio::sync::Mutex<()>,
    /// Held while a hidden chat is deleted for good, or brought back.
    purging: tokio::sync::Mutex<()>,
    last_finished_at: Mutex<Option<UnixTime>>,
    tasks: TaskTracker,
    shutdown: CancellationToken,
}

impl Chat {
    /// Picks up every turn that was open when the server last stopped.
    pub async fn open(
        config: &Config,
        store: Store,
        trust: Trust,
        is_importing: bool,
    ) -> Result<Self> {
        let goals = store.goals().await?;
        let work = work::Work::new(config, trust, store.agent_place().await?);
        let chat = Self(Arc::new(Shared {
            preferences: Mutex::new(Arc::new(store.preferences().await?)),
            storing_preferences: Default::default(),
            purging: Default::default(),
            list_changes: watch::Sender::default(),
            alerts: Default::default(),
            importing: watch::Sender::new(is_importing.then(ImportProgress::default)),
            store,
            agent: Agent::new(&config.agent)?,
            work,
            attachments: Attachments::new(&config.files),
            media: MediaRoots::new(config),
            recall: config.recall.clone(),
            rehearsals: Mutex::default(),
            mirrors: mirrors::Mirrors::new(config.mirror_interval),
            lore: lore::Lore::default(),
            is_polling_agent: config.mirror_interval.is_some(),
            jobs_poll: config.jobs_poll,
            deliveries: news::Pace::default(),
            is_profile_isolated: config.login.is_profile_isolated,
            private_paths: [
                &config.home,
                &config.hermes_home,
                &config.state_dir,
                &config.default_workspace,
            ]
            .map(PathBuf::clone),
            compressing: Mutex::default(),
            repeats: Default::default(),
            backstage: Mutex::new(backstage::restored(goals)),
            live: Mutex::default(),
            skipping_approvals: Mutex::default(),
            changes: watch::Sender::new(()),
            last_finished_at: Mutex::default(),
            tasks: TaskTracker::new(),
            shutdown: CancellationToken::new(),
        }));
        for record in chat.0.store.open_turns().await? {
            let turn = chat.replay(&record.id).await?;
            chat.launch(record, turn);
        }
        chat.start_upkeep();
        Ok(chat)
    }

    /// Lets go of running turns without stopping them. The next start picks them up.
    pub async fn close(&self) {
        self.0.shutdown.cancel();
        self.0.tasks.close();
        let _ = tokio::time::timeout(SHUTDOWN_GRACE, self.0.tasks.wait()).await;
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.changes.subscribe()
    }

    pub fn agent(&self) -> &Agent {
        &self.0.agent
    }

    /// Those of the chat's running turn, or else of the transport that the next one would take.
    pub fn abilities_in(&self, id: Option<&SessionId>) -> Abilities {
        let survey = self.0.agent.survey();
        let running = id.and_then(|id| self.live_turn_in(id)?.transport());
        running.map_or_else(|| survey.abilities(), |kind| survey.abilities_of(kind))
    }

    /// Waits for the first probes, so that a request just after the start is not refused.
    async fn require(&self, id: Option<&SessionId>, ability: Ability) -> Result<()> {
        self.0.agent.decided_survey().await;
        self.abilities_in(id).require(ability)
    }

    pub fn live_turn(&self, id: &TurnId) -> Option<Arc<LiveTurn>> {
        locked(&self.0.live).get(id).cloned()
    }

    pub fn live_turn_in(&self, id: &SessionId) -> Option<Arc<LiveTurn>> {
        let turns = locked(&self.0.live);
        let in_chat = turns.values().filter(|turn| turn.record.session_id == *id);
        // An ended turn is still listed for an instant after its successor can start.
        in_chat
            .max_by(|a, b| a.record.started_at.total_cmp(&b.record.started_at))
            .cloned()
    }

    pub fn live_turns(&self) -> Vec<Arc<LiveTurn>> {
        locked(&self.0.live).values().cloned().collect()
    }

    pub async fn is_disk_full(&self) -> bool {
        self.0.store.is_disk_full().await
    }

    pub fn last_finished_at(&self) -> Option<UnixTime> {
        *locked(&self.0.last_finished_at)
    }

    fn announce(&self) {
        self.0.changes.send_replace(());
    }

    /// Runs `work` with nobody waiting for it, until it ends or the server does.
    fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        let shutdown = self.0.shutdown.clone();
        self.0.tasks.spawn(shutdown.run_until_cancelled_owned(work));
    }

    /// Runs `work` to its end even if the request that asked for it is dropped halfway.
    async fn uninterrupted<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        self.0.tasks.spawn(work).await?
    }
}
