//! The agent's kanban boards, which all of its profiles share.

mod boards;
mod cards;
mod events;
mod status;

use reqwest::Method;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use boards::{Board, BoardFields, Boards};
pub use cards::{Card, CardDetail, CardFields, Columns, Run};
pub use status::Status;

use super::{Manager, Query};
use crate::agent::AgentError;
use crate::model::{Code, Error, Result, text};

const ROOT: [&str; 3] = ["api", "plugins", "kanban"];
const MAX_ID_LENGTH: usize = 64;
const MAX_LINE_LENGTH: usize = 500;
const MAX_TEXT_LENGTH: usize = 100_000;
const NO_CARD: Error = Error::NotFound("task not found");

/// One board, or whichever is the agent's current one.
#[derive(Clone)]
pub struct Kanban {
    manager: Manager,
    board: Option<String>,
}

impl Manager {
    pub fn kanban(&self, board: Option<&str>) -> Result<Kanban> {
        let board = board.filter(|slug| !slug.trim().is_empty());
        Ok(Kanban {
            manager: self.clone(),
            board: board.map(slug).transpose()?,
        })
    }
}

impl Kanban {
    async fn get<T: DeserializeOwned>(&self, path: &[&str], query: Query<'_>) -> Result<T> {
        self.ask(Method::GET, path, query, None).await
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &[&str],
        query: Query<'_>,
        body: Option<&Value>,
    ) -> Result<T> {
        let mut query = query.to_vec();
        query.extend(self.board.as_deref().map(|slug| ("board", slug)));
        let path = [&ROOT[..], path].concat();
        match self.manager.ask_host(method, &path, &query, body).await {
            Ok(answer) => read(answer),
            Err(Error::NotFound(_)) => Err(self.what_is_missing().await),
            Err(Error::Unable(cause) | Error::AgentUnavailable(cause)) => Err(unavailable(&cause)),
            Err(error) => Err(error),
        }
    }

    /// A 404 may be for the plugin, the board or the card.
    async fn what_is_missing(&self) -> Error {
        let path = [&ROOT[..], &["boards"]].concat();
        let listed = self.manager.ask_host(Method::GET, &path, &[], None).await;
        match (listed.and_then(read::<Boards>), &self.board) {
            (Err(Error::NotFound(_)), _) => unavailable("The agent's kanban plugin is turned off."),
            (Err(error), _) => error,
            (Ok(boards), Some(slug)) => boards.named(slug).err().unwrap_or(NO_CARD),
            (Ok(_), None) => NO_CARD,
        }
    }
}

fn unavailable(cause: &str) -> Error {
    Code::KanbanUnavailable.error(format!("kanban unavailable: {cause}"))
}

fn read<T: DeserializeOwned>(answer: Value) -> Result<T> {
    let unclear =
        |error: serde_json::Error| AgentError::Unclear(text::one_line(&error.to_string(), 200));
    Ok(serde_json::from_value(answer).map_err(unclear)?)
}

fn field<T: DeserializeOwned>(answer: &Value, name: &str) -> Result<T> {
    read(answer[name].clone())
}

/// Whether it is safe as a part of an address.
fn is_id(text: &str) -> bool {
    text.len() <= MAX_ID_LENGTH
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text
            .chars()
            .all(|each| each.is_ascii_alphanumeric() || matches!(each, '-' | '_'))
}

fn slug(text: &str) -> Result<String> {
    let slug = text.trim().to_ascii_lowercase();
    match is_id(&slug) {
        true => Ok(slug),
        false => Err(Error::invalid(
            "A board's slug has up to 64 letters, digits, hyphens and underscores.",
        )),
    }
}

fn card_id(text: &str) -> Result<&str> {
    is_id(text).then_some(text).ok_or(NO_CARD)
}

fn check_lengths(lines: &[&Option<String>], texts: &[&Option<String>]) -> Result<()> {
    let exceeds = |fields: &[&Option<String>], limit: usize| {
        fields.iter().any(|field| {
            field
                .as_ref()
                .is_some_and(|text| text.chars().count() > limit)
        })
    };
    match exceeds(lines, MAX_LINE_LENGTH) || exceeds(texts, MAX_TEXT_LENGTH) {
        true => Err(Error::invalid(
            "A title or name can have 500 characters, and a description or comment 100,000.",
        )),
        false => Ok(()),
    }
}
