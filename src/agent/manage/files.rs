//! Files in a profile's home on the agent's host, for what has no route of its own.

use reqwest::Method;
use serde_json::json;

use super::Manager;
use crate::model::{Error, Result};

impl Manager {
    /// `None` if there is no such file. `path` is in the profile's home, and never a user's text.
    pub(super) async fn read_file(&self, path: &str) -> Result<Option<String>> {
        let path = self.in_home(path).await?;
        let query = [("path", path.as_str())];
        match self
            .ask_host(Method::GET, &["api", "fs", "read-text"], &query, None)
            .await
        {
            Ok(file) if file["truncated"] == true => Err(Error::TooLarge(
                "The agent's file is over 512 KiB, which is too large to read.".into(),
            )),
            Ok(file) => Ok(file["text"].as_str().map(str::to_owned)),
            Err(Error::NotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Its folder must exist.
    pub(super) async fn write_file(&self, path: &str, content: &str) -> Result<()> {
        let file = json!({ "path": self.in_home(path).await?, "content": content });
        let written = self.ask_host(Method::POST, &["api", "fs", "write-text"], &[], Some(&file));
        written.await.map(drop)
    }

    pub(super) async fn in_home(&self, path: &str) -> Result<String> {
        let listing = self
            .ask_host(Method::GET, &["api", "profiles"], &[], None)
            .await?;
        let mut profiles = listing["profiles"].as_array().into_iter().flatten();
        let home = profiles
            .find(|row| row["name"] == self.profile)
            .and_then(|row| row["path"].as_str());
        home.map(|home| format!("{home}/{path}"))
            .ok_or_else(|| Error::no_profile(&self.profile))
    }
}
