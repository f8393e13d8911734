//! The Kanban panel: a board, one of its cards, or a form for either.

mod board;
mod card;
mod forms;
mod lanes;

use askama::Template;
use axum::extract::Query;
use axum::response::Html;
use serde::Deserialize;

use crate::agent::manage::kanban::{Board, Columns, Kanban};
use crate::http::Managed;
use crate::model::Error;
use crate::ui::actions::Done;
use crate::ui::render;

#[derive(Deserialize)]
pub struct Place {
    board: Option<String>,
    card: Option<String>,
    form: Option<Form>,
    archived: Option<String>,
    #[serde(default)]
    find: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    Card,
    Board,
    NewBoard,
}

#[derive(Template)]
#[template(path = "manage/kanban_absent.html")]
struct Absent {
    /// If not, the board or card that the address names is gone.
    lacks_dashboard: bool,
}

/// The board that the address names.
struct Opened {
    kanban: Kanban,
    board: Board,
    all: Vec<Board>,
}

pub async fn show(Managed(manager): Managed, Query(place): Query<Place>) -> Done<Html<String>> {
    let absent = |lacks_dashboard| render(&Absent { lacks_dashboard });
    if !manager.has_dashboard().await {
        return Ok(Html(absent(true)?));
    }
    let boards = manager.kanban(None)?.boards().await?;
    let slug = place.board.as_deref().unwrap_or(&boards.current);
    let Ok(board) = boards.named(slug).cloned() else {
        return Ok(Html(absent(false)?));
    };
    let opened = Opened {
        kanban: manager.kanban(Some(&board.slug))?,
        board,
        all: boards.boards,
    };
    let markup = match (place.form, place.card.as_deref()) {
        (Some(Form::Card), id) => forms::card(opened, id).await,
        (Some(Form::Board), _) => forms::board(opened.board, false),
        (Some(Form::NewBoard), _) => forms::board(opened.board, true),
        (None, Some(id)) => card::show(opened, id).await,
        (None, None) => board::show(opened, &place).await,
    };
    Ok(Html(match markup {
        Err(Error::NotFound(_)) => absent(false)?,
        markup => markup?,
    }))
}

/// What an open panel polls, which costs the agent one request.
pub async fn current_stamp(Managed(manager): Managed, Query(place): Query<Place>) -> Done<String> {
    let kanban = manager.kanban(place.board.as_deref())?;
    let has_archived = place.archived.is_some() || place.card.is_some();
    Ok(stamp(&kanban.columns(has_archived).await?))
}

/// Deleting a card leaves no event, so the cards are counted too.
fn stamp(columns: &Columns) -> String {
    format!("{}-{}", columns.latest_event_id, columns.cards().count())
}
