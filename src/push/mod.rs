//! Alerts on their way to the user: by Web Push, by ntfy, or through an open page.
//!
//! Invariants:
//! - Nothing is sent to an address that is not public HTTPS, unless the admin lists its origin.
//! - A recipient's address and keys never come back out, not even in the log.
//! - Allow is offered only beside the whole command, and names the one request that it answers.

mod bulletin;
mod delivery;
mod encryption;
mod ntfy;
mod outbound;
mod recipients;
mod vapid;
mod windows;

use std::sync::Arc;

use tokio::sync::OnceCell;

pub use bulletin::{Bulletin, Notification, command_and_folder};
pub use recipients::{NTFY, Reader};
pub use windows::Notice;

use self::outbound::Outbound;
use self::vapid::Vapid;
use self::windows::Windows;
use crate::config::Config;
use crate::model::Result;
use crate::store::Store;

#[derive(Clone)]
pub struct Push(Arc<Shared>);

struct Shared {
    store: Store,
    outbound: Outbound,
    /// Made when the first device asks for it.
    vapid: OnceCell<Vapid>,
    windows: Windows,
}

impl Push {
    pub fn new(store: Store, config: &Config) -> Self {
        Self(Arc::new(Shared {
            store,
            outbound: Outbound::new(config.access.push_origins.clone()),
            vapid: OnceCell::new(),
            windows: Windows::default(),
        }))
    }

    pub fn windows(&self) -> &Windows {
        &self.0.windows
    }

    /// What a browser subscribes with, in base64url.
    pub async fn public_key(&self) -> Result<String> {
        Ok(self.vapid().await?.public_key())
    }

    async fn vapid(&self) -> Result<&Vapid> {
        let load = || async {
            let stored = self.0.store.value_or("vapid_key", Vapid::generate()?);
            Ok(Vapid::read(&stored.await?)?)
        };
        self.0.vapid.get_or_try_init(load).await
    }
}
