//! The list of boards, and what holds for a whole board.

use std::collections::BTreeMap;

use reqwest::Method;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Kanban, check_lengths, field, slug};
use crate::model::{Code, DEFAULT_PROFILE, Error, Result};

const DEFAULT_BOARD: &str = "default";
const MAX_MADE_SLUG_LENGTH: usize = 48;

#[derive(Deserialize, Serialize)]
pub struct Boards {
    pub boards: Vec<Board>,
    pub current: String,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Board {
    pub slug: String,
    pub name: String,
    pub description: Option<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// What is absent stays as it is.
#[derive(Deserialize, Serialize, JsonSchema)]
pub struct BoardFields {
    name: Option<String>,
    description: Option<String>,
    icon: Option<String>,
    color: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Assignee {
    pub name: String,
    /// Whether it is a profile, which can run cards.
    pub on_disk: bool,
    counts: BTreeMap<String, u64>,
}

#[derive(Deserialize, Serialize)]
pub struct Removal {
    result: Value,
    current: String,
}

#[derive(Deserialize, Serialize)]
pub struct Preferences {
    default_tenant: String,
    lane_by_profile: bool,
    include_archived_by_default: bool,
    render_markdown: bool,
}

impl Boards {
    pub fn named(&self, slug: &str) -> Result<&Board> {
        let found = self.boards.iter().find(|board| board.slug == slug);
        found.ok_or_else(|| Code::UnknownBoard.error(format!("board '{slug}' does not exist")))
    }

    /// The agent would take a slug in use as a change to that board.
    fn free_slug(&self, name: &str) -> String {
        let words = name.split(|each: char| !each.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut stem = words.join("-").to_ascii_lowercase();
        stem.truncate(MAX_MADE_SLUG_LENGTH);
        if stem.is_empty() {
            stem.push_str("board");
        }
        let (mut slug, mut number) = (stem.clone(), 1);
        while self.named(&slug).is_ok() {
            number += 1;
            slug = format!("{stem}-{number}");
        }
        slug
    }
}

impl Board {
    pub fn is_removable(&self) -> bool {
        self.slug != DEFAULT_BOARD
    }
}

impl BoardFields {
    fn checked(&self) -> Result<Value> {
        check_lengths(&[&self.name, &self.icon, &self.color], &[&self.description])?;
        Ok(json!(self))
    }
}

impl Kanban {
    pub async fn boards(&self) -> Result<Boards> {
        self.get(&["boards"], &[]).await
    }

    /// Gives the board and the slug of the current one. Without a slug, one is made from the name.
    pub async fn create_board(
        &self,
        wanted: Option<&str>,
        fields: &BoardFields,
        switch: bool,
    ) -> Result<(Board, String)> {
        let mut body = fields.checked()?;
        let name = fields
            .name
            .as_deref()
            .filter(|name| !name.trim().is_empty());
        body["slug"] = json!(match (wanted, name) {
            (Some(wanted), _) => slug(wanted)?,
            (None, Some(name)) => self.boards().await?.free_slug(name),
            (None, None) => return Err(Error::invalid("A board needs a name.")),
        });
        body["switch"] = json!(switch);
        let made = self
            .ask(Method::POST, &["boards"], &[], Some(&body))
            .await?;
        Ok((field(&made, "board")?, field(&made, "current")?))
    }

    pub async fn change_board(&self, fields: &BoardFields) -> Result<Board> {
        let (path, body) = (["boards", self.slug()?], fields.checked()?);
        let changed = self.ask(Method::PATCH, &path, &[], Some(&body)).await?;
        field(&changed, "board")
    }

    /// Makes it the board that the agent uses when none is named, and gives its slug.
    pub async fn make_current(&self) -> Result<String> {
        let path = ["boards", self.slug()?, "switch"];
        let switched = self.ask(Method::POST, &path, &[], None).await?;
        field(&switched, "current")
    }

    pub async fn remove_board(&self, is_for_good: bool) -> Result<Removal> {
        let slug = self.slug()?;
        self.boards().await?.named(slug)?;
        let query = [("delete", if is_for_good { "true" } else { "false" })];
        self.ask(Method::DELETE, &["boards", slug], &query, None)
            .await
    }

    /// The profiles, and any other name that a card is assigned to.
    pub async fn assignees(&self) -> Result<Vec<Assignee>> {
        field(&self.get(&["assignees"], &[]).await?, "assignees")
    }

    pub async fn counts(&self) -> Result<Map<String, Value>> {
        self.get(&["stats"], &[]).await
    }

    pub async fn preferences(&self) -> Result<Preferences> {
        self.get(&["config"], &[]).await
    }

    pub async fn set_lane_by_profile(&self, is_on: bool) -> Result<()> {
        // All profiles share the boards, and the plugin reads only this one's config.
        let host = self.manager.agent.manager(DEFAULT_PROFILE);
        host.merge_settings(json!({ "dashboard": { "kanban": { "lane_by_profile": is_on } } }))
            .await
    }

    /// Starts runs for cards that are ready and assigned, and gives the agent's report.
    pub async fn dispatch(&self, is_dry_run: bool, max_runs: u32) -> Result<Map<String, Value>> {
        let (is_dry_run, max_runs) = (is_dry_run.to_string(), max_runs.to_string());
        let query = [("dry_run", is_dry_run.as_str()), ("max", max_runs.as_str())];
        self.ask(Method::POST, &["dispatch"], &query, None).await
    }

    fn slug(&self) -> Result<&str> {
        self.board
            .as_deref()
            .ok_or_else(|| Error::invalid("A board needs a name."))
    }
}
