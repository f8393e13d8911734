//! The user's settings, which are kept at hand because nearly every reply needs one.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value};
use tokio::time::sleep;

use super::Chat;
use crate::model::{Mask, Preferences, Result, locked};

/// An import that runs beside the server can change them too.
const RELOAD_INTERVAL: Duration = Duration::from_secs(5);

impl Chat {
    pub fn preferences(&self) -> Arc<Preferences> {
        locked(&self.0.preferences).clone()
    }

    pub fn mask(&self) -> Mask {
        self.preferences().mask()
    }

    /// Takes what is valid, and ignores the rest.
    pub async fn change_preferences(&self, changes: Map<String, Value>) -> Result<()> {
        let chat = self.clone();
        self.uninterrupted(async move {
            let _in_order = chat.0.storing_preferences.lock().await;
            chat.keep_at_hand(
                chat.0
                    .store
                    .change_preferences(move |all| all.merge(&changes))
                    .await?,
            );
            Ok(())
        })
        .await
    }

    pub(super) async fn reload_preferences_regularly(&self) {
        loop {
            sleep(RELOAD_INTERVAL).await;
            let _in_order = self.0.storing_preferences.lock().await;
            if let Ok(stored) = self.0.store.preferences().await {
                self.keep_at_hand(stored);
            }
        }
    }

    fn keep_at_hand(&self, stored: Preferences) {
        if *self.preferences() != stored {
            *locked(&self.0.preferences) = Arc::new(stored);
            self.announce_list("settings", None);
        }
    }
}
