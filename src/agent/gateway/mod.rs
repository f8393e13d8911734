//! The gateway transport: the JSON-RPC socket of the agent's dashboard, on port 9119.
//!
//! One socket serves every chat. It also offers shell and config methods, so it is never relayed.
//! The agent keeps each chat's history in a session of its own, which is reused only while it holds
//! exactly our transcript; otherwise a new one is seeded from that transcript.

mod commands;
mod dashboard;
mod ending;
mod events;
mod keeper;
mod link;
mod mailbox;
mod opening;
mod rejoin;
mod requests;
mod run;
mod session;
mod socket;
#[cfg(test)]
mod tests;
mod transport;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, mpsc, watch};

pub use commands::{CommandResult, Compression};
pub use events::{Subagent, SubagentState};
pub use keeper::Notice;
pub use opening::OpenChat;
pub(super) use session::profile_query;

use self::dashboard::Dashboard;
use self::events::Aside;
use self::link::Link;
use self::session::LiveSession;
use crate::config::AgentConfig;
use crate::model::SessionId;

/// Asides beyond this many unread ones are dropped. None of them is part of a transcript.
const MAX_ASIDES: usize = 1_024;

pub struct Gateway {
    config: AgentConfig,
    dashboard: Option<Dashboard>,
    link: Mutex<Link>,
    recheck: Notify,
    probed: watch::Sender<()>,
    sessions: Mutex<HashMap<SessionId, Arc<LiveSession>>>,
    asides: mpsc::Sender<Aside>,
    unread_asides: tokio::sync::Mutex<mpsc::Receiver<Aside>>,
}

impl Gateway {
    pub(super) fn new(config: &AgentConfig, probed: watch::Sender<()>) -> anyhow::Result<Self> {
        let (asides, unread) = mpsc::channel(MAX_ASIDES);
        let url = config.dashboard.url.as_ref();
        Ok(Self {
            dashboard: url.map(|url| Dashboard::new(config, url)).transpose()?,
            link: Mutex::new(Link::new(url)),
            config: config.clone(),
            recheck: Notify::new(),
            probed,
            sessions: Mutex::default(),
            asides,
            unread_asides: unread.into(),
        })
    }
}
