//! What "always allow" has added to the agent's config.

use serde_json::{Value, json};

use super::Manager;
use crate::agent::json::list;
use crate::model::{Error, Result};

const SETTING: &str = "command_allowlist";

impl Manager {
    /// Kinds of danger, and any commands that were listed by hand.
    pub async fn always_allowed(&self) -> Result<Vec<String>> {
        let config = self.written_config().await?;
        let mut patterns = Vec::from_iter(
            list(&config[SETTING])
                .filter_map(Value::as_str)
                .map(str::to_owned),
        );
        patterns.sort();
        Ok(patterns)
    }

    /// A running agent keeps it in memory, and writes it back with its next "always".
    pub async fn stop_allowing(&self, pattern: &str) -> Result<()> {
        let config = self.written_config().await?;
        let (revoked, kept): (Vec<_>, Vec<_>) =
            list(&config[SETTING]).partition(|entry| *entry == pattern);
        if revoked.is_empty() {
            return Err(Error::NO_GRANT);
        }
        self.merge_settings(json!({ SETTING: kept })).await
    }
}
