//! Files in a profile's home on the agent's host, for what has no route of its own.

use reqwest::Method;
use serde_json::{Value, json};

use super::Manager;
use crate::agent::key_mask::MASK;
use crate::model::{Error, Result};

impl Manager {
    /// `None` if there is no such file. `path` is in the profile's home, and never a user's text.
    pub(super) async fn read_file(&self, path: &str) -> Result<Option<String>> {
        self.read_path(&self.in_home(path).await?).await
    }

    /// The same by a whole path, which the agent has given.
    pub(super) async fn read_path(&self, path: &str) -> Result<Option<String>> {
        match self.file_at(path).await {
            Ok(file) if file["truncated"] == true => Err(Error::TooLarge(
                "The agent's file is over 512 KiB, which is too large to read.".into(),
            )),
            Ok(file) => Ok(file["text"].as_str().map(str::to_owned)),
            Err(Error::NotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The agent's whole answer, whose text may be cut.
    pub(super) async fn file_at(&self, path: &str) -> Result<Value> {
        self.ask_host(
            Method::GET,
            &["api", "fs", "read-text"],
            &[("path", path)],
            None,
        )
        .await
    }

    pub(super) async fn folder_listing(&self, path: &str) -> Result<Value> {
        self.ask_host(Method::GET, &["api", "fs", "list"], &[("path", path)], None)
            .await
    }

    /// Its folder must exist.
    pub(super) async fn write_path(&self, path: &str, content: &str) -> Result<()> {
        let file = json!({ "path": path, "content": content });
        let written = self.ask_host(Method::POST, &["api", "fs", "write-text"], &[], Some(&file));
        written.await.map(drop)
    }

    /// A text as it would come back from the agent.
    pub fn without_keys(&self, text: &str) -> String {
        self.agent.api.key_mask().apply(text.to_owned())
    }
}

/// Our own keys are masked in all that we read, and the mask must not be written in their place.
pub fn refuse_masked_key(text: &str) -> Result<()> {
    match text.contains(MASK) {
        true => Err(Error::masked_secret()),
        false => Ok(()),
    }
}
