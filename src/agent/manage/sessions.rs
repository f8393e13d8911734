//! A profile's stored conversations, through the dashboard or else port 8642.

use reqwest::Method;
use serde_json::Value;

use super::{Manager, Query};
use crate::agent::rows::sessions_in;
use crate::model::Result;

/// Port 8642 gives no more at once.
pub const PAGE_LENGTH: usize = 200;

impl Manager {
    /// The latest first.
    pub(super) async fn sessions(
        &self,
        filter: Query<'_>,
        offset: usize,
        limit: usize,
    ) -> Result<Vec<Value>> {
        let (offset, limit) = (offset.to_string(), limit.to_string());
        let query = [filter, &[("offset", &offset), ("limit", &limit)]].concat();
        let page = self.ask_sessions(&[], &query).await?;
        Ok(sessions_in(&page).cloned().collect())
    }

    pub(super) async fn ask_sessions(&self, path: &[&str], query: Query<'_>) -> Result<Value> {
        let path = [&["api", "sessions"], path].concat();
        match self.has_dashboard().await {
            true => self.ask(Method::GET, &path, query, None).await,
            false => self.ask_api(Method::GET, &path, query, None).await,
        }
    }
}
