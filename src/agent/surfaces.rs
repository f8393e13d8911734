//! The conversations in the agent's store, whichever surface they were held on. Reading takes none from its client.

use reqwest::Method;
use serde_json::Value;

use super::rows::{sessions_in, usage_of};
use super::{Agent, AgentError, Health, State};
use crate::legacy::json::Fields;
use crate::model::{Source, UnixTime, Usage};

pub struct Conversation {
    pub id: String,
    /// Its id from before any compression.
    pub first_id: String,
    pub source: Source,
    pub title: Option<String>,
    pub started_at: UnixTime,
    pub is_empty: bool,
    pub usage: Usage,
    /// Differs whenever the conversation does.
    pub stamp: String,
}

impl Agent {
    /// The most recently active first.
    pub async fn conversations(
        &self,
        offset: usize,
        limit: usize,
    ) -> Result<Vec<Conversation>, AgentError> {
        let (offset, limit) = (offset.to_string(), limit.to_string());
        let query = [
            ("limit", &*limit),
            ("offset", &*offset),
            ("order", "recent"),
            ("archived", "include"),
        ];
        let page = self.read_store(&[], &query).await?;
        Ok(sessions_in(&page).filter_map(Conversation::new).collect())
    }

    /// `None` if the agent answers with the rows of a fork instead.
    pub async fn rows_of(&self, id: &str) -> Result<Option<Vec<Value>>, AgentError> {
        let mut answer = self.read_store(&[id, "messages"], &[]).await?;
        let is_its_own = answer.text("session_id").is_none_or(|named| named == id);
        let rows = ["data", "messages"]
            .into_iter()
            .find_map(|name| answer.get_mut(name)?.as_array_mut().map(std::mem::take));
        Ok(rows.filter(|_| is_its_own))
    }

    pub async fn has_deleted(&self, id: &str) -> bool {
        matches!(self.read_store(&[id], &[]).await, Err(AgentError::NotFound))
    }

    pub fn can_list_conversations(&self) -> bool {
        self.has_api_server() || self.gateway.endpoint().state == State::Ready
    }

    pub(super) fn has_api_server(&self) -> bool {
        matches!(
            self.api.last_probe().health,
            Health::Ready { .. } | Health::NoModel
        )
    }

    async fn read_store(&self, path: &[&str], query: &[(&str, &str)]) -> Result<Value, AgentError> {
        let path = [&["api", "sessions"], path].concat();
        match self.has_api_server() {
            true => self.api.call(Method::GET, &path, query, None).await,
            false => self.gateway.get(&path, query).await,
        }
    }
}

impl Conversation {
    fn new(row: &Value) -> Option<Self> {
        let id = row.owned("id")?;
        Some(Self {
            first_id: row.owned("_lineage_root_id").unwrap_or(id.clone()),
            source: Source::new(row.text("source").unwrap_or_default()),
            title: row.owned("title"),
            started_at: row.time("started_at").unwrap_or(0.0),
            is_empty: row["message_count"] == 0,
            usage: usage_of(row),
            stamp: format!(
                "{id} {} {} {} {}",
                row["message_count"], row["last_active"], row["output_tokens"], row["title"]
            ),
            id,
        })
    }
}
