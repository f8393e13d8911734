//! Cards, which the agent calls tasks.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::events::Event;
use super::{Kanban, Status, card_id, check_lengths, field};
use crate::model::{Error, Result};

#[derive(Deserialize)]
pub struct Columns {
    pub columns: Vec<Column>,
    pub tenants: Vec<String>,
    pub assignees: Vec<String>,
    pub latest_event_id: u64,
}

#[derive(Deserialize)]
pub struct Column {
    #[serde(rename = "name")]
    pub status: Status,
    #[serde(rename = "tasks")]
    pub cards: Vec<Card>,
}

#[derive(Deserialize, Serialize)]
pub struct Card {
    pub id: String,
    pub title: String,
    pub body: Option<String>,
    pub status: Status,
    pub assignee: Option<String>,
    pub priority: i64,
    pub tenant: Option<String>,
    pub created_at: i64,
    pub started_at: Option<i64>,
    pub completed_at: Option<i64>,
    pub result: Option<String>,
    pub latest_summary: Option<String>,
    pub last_failure_error: Option<String>,
    /// Only in a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment_count: Option<u64>,
    pub age: Value,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
pub struct CardDetail {
    #[serde(rename = "task")]
    pub card: Card,
    pub comments: Vec<Comment>,
    pub events: Vec<Event>,
    pub links: Links,
    pub runs: Vec<Run>,
}

#[derive(Deserialize, Serialize)]
pub struct Comment {
    pub id: u64,
    task_id: String,
    pub author: String,
    pub body: String,
    pub created_at: i64,
}

/// A card waits until its parents are done.
#[derive(Deserialize, Serialize)]
pub struct Links {
    pub parents: Vec<String>,
    pub children: Vec<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Run {
    pub profile: Option<String>,
    pub started_at: i64,
    pub ended_at: Option<i64>,
    pub outcome: Option<String>,
    pub summary: Option<String>,
    pub error: Option<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Log {
    task_id: String,
    exists: bool,
    size_bytes: u64,
    pub content: String,
    pub truncated: bool,
}

/// What is absent stays as it is.
#[derive(Default)]
pub struct CardFields {
    pub title: Option<String>,
    pub body: Option<String>,
    /// Empty for nobody.
    pub assignee: Option<String>,
    pub priority: Option<i32>,
    pub tenant: Option<String>,
    pub status: Option<Status>,
    pub block_reason: Option<String>,
}

impl Columns {
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.columns.iter().flat_map(|column| &column.cards)
    }
}

impl Card {
    /// When it was last made, started or finished.
    pub fn active_at(&self) -> i64 {
        self.completed_at
            .max(self.started_at)
            .unwrap_or(self.created_at)
    }
}

impl CardFields {
    fn check(&self, needs_title: bool) -> Result<()> {
        if self
            .title
            .as_ref()
            .map_or(needs_title, |title| title.trim().is_empty())
        {
            return Err(Error::invalid("A card needs a title."));
        }
        check_lengths(
            &[&self.title, &self.assignee, &self.tenant],
            &[&self.body, &self.block_reason],
        )
    }
}

impl Kanban {
    pub async fn columns(&self, with_archived: bool) -> Result<Columns> {
        let query = [(
            "include_archived",
            if with_archived { "true" } else { "false" },
        )];
        self.get(&["board"], &query).await
    }

    pub async fn card(&self, id: &str) -> Result<CardDetail> {
        self.get(&["tasks", card_id(id)?], &[]).await
    }

    /// The end of what its runs printed.
    pub async fn log(&self, id: &str, max_bytes: u32) -> Result<Log> {
        let tail = max_bytes.to_string();
        self.get(&["tasks", card_id(id)?, "log"], &[("tail", &tail)])
            .await
    }

    pub async fn create_card(&self, fields: &CardFields, parents: &[String]) -> Result<Card> {
        fields.check(true)?;
        let status = fields.status.unwrap_or(Status::Ready);
        Status::Ready.check_move(status)?;
        // The agent makes a card in one of these two. On its way to any other, it must not look ready to run.
        let is_direct = matches!(status, Status::Ready | Status::Triage);
        let assignee = fields
            .assignee
            .as_ref()
            .filter(|name| !name.trim().is_empty());
        let body = json!({
            "title": fields.title, "body": fields.body, "priority": fields.priority.unwrap_or(0),
            "tenant": fields.tenant, "assignee": assignee.filter(|_| is_direct), "parents": parents,
            "triage": status == Status::Triage,
        });
        let made = self.ask(Method::POST, &["tasks"], &[], Some(&body)).await?;
        let mut card: Card = field(&made, "task")?;
        if !is_direct && card.status != status && card.status.check_move(status).is_ok() {
            card = self.patch(&card.id, json!({ "status": status })).await?;
        }
        if !is_direct && assignee.is_some() {
            card = self
                .patch(&card.id, json!({ "assignee": assignee }))
                .await?;
        }
        Ok(card)
    }

    /// The card may end up in another column than the one asked for.
    pub async fn change_card(&self, id: &str, fields: &CardFields) -> Result<Card> {
        fields.check(false)?;
        let card = self.card(id).await?.card;
        let tenant = card.tenant.as_deref().unwrap_or_default();
        if fields
            .tenant
            .as_deref()
            .is_some_and(|wanted| wanted != tenant)
        {
            return Err(Error::invalid("The agent cannot change a card's tenant."));
        }
        let status = fields.status.filter(|status| *status != card.status);
        if let Some(status) = status {
            card.status.check_move(status)?;
            // A plain move would leave the run's process at work.
            if card.status == Status::Running {
                let path = ["tasks", id, "reclaim"];
                self.ask::<Value>(Method::POST, &path, &[], Some(&json!({})))
                    .await?;
            }
        }
        let assignee = fields.assignee.as_deref().map(str::trim);
        let assignee =
            assignee.filter(|name| *name != card.assignee.as_deref().unwrap_or_default());
        let body = json!({
            "title": fields.title, "body": fields.body, "priority": fields.priority,
            "assignee": assignee, "status": status, "block_reason": fields.block_reason,
        });
        self.patch(id, body).await
    }

    /// Gives the comment's id.
    pub async fn comment(
        &self,
        id: &str,
        author: Option<String>,
        text: Option<String>,
    ) -> Result<Option<u64>> {
        check_lengths(&[&author], &[&text])?;
        let text = text.as_deref().unwrap_or_default().trim();
        if text.is_empty() {
            return Err(Error::invalid("A comment needs some text."));
        }
        let body = json!({ "body": text, "author": author.as_deref().unwrap_or("webui") });
        let path = ["tasks", card_id(id)?, "comments"];
        self.ask::<Value>(Method::POST, &path, &[], Some(&body))
            .await?;
        // It is saved by now, so a failure to read it back must not invite a second try.
        let comments = self
            .card(id)
            .await
            .map(|detail| detail.comments)
            .unwrap_or_default();
        Ok(comments
            .iter()
            .rfind(|comment| comment.body == text)
            .map(|comment| comment.id))
    }

    pub async fn link(&self, parent: &str, child: &str) -> Result<()> {
        let body = json!({ "parent_id": card_id(parent)?, "child_id": card_id(child)? });
        self.ask::<Value>(Method::POST, &["links"], &[], Some(&body))
            .await
            .map(drop)
    }

    /// Gives whether they were linked.
    pub async fn unlink(&self, parent: &str, child: &str) -> Result<bool> {
        let query = [
            ("parent_id", card_id(parent)?),
            ("child_id", card_id(child)?),
        ];
        let answer: Value = self.ask(Method::DELETE, &["links"], &query, None).await?;
        Ok(answer["ok"] == true)
    }

    async fn patch(&self, id: &str, body: Value) -> Result<Card> {
        let path = ["tasks", card_id(id)?];
        let changed = self.ask(Method::PATCH, &path, &[], Some(&body)).await?;
        field(&changed, "task")
    }
}
