use std::cmp::Reverse;

use askama::Template;

use super::lanes::Lane;
use super::{Opened, Place, stamp};
use crate::agent::manage::kanban::{Board, Card, Status};
use crate::model::{Result, text};
use crate::ui::{off_thread, render};

const MAX_CARDS_IN_COLUMN: usize = 100;
const MAX_NOTE_LENGTH: usize = 140;

#[derive(Template)]
#[template(path = "manage/kanban.html")]
struct BoardView {
    board: Board,
    all: Vec<Board>,
    stamp: String,
    find: String,
    shows_archived: bool,
    is_empty: bool,
    columns: Vec<ColumnView>,
}

struct ColumnView {
    lane: Lane,
    count: usize,
    cards: Vec<Tile>,
}

struct Tile {
    card: Card,
    /// Why it is blocked, or how it ended.
    note: String,
    comments: u64,
}

pub async fn show(opened: Opened, place: &Place) -> Result<String> {
    let shows_archived = place.archived.is_some();
    let columns = opened.kanban.columns(shows_archived).await?;
    let find = place.find.clone();
    off_thread(move || {
        let (stamp, is_empty) = (stamp(&columns), columns.cards().next().is_none());
        let wanted = find.trim().to_lowercase();
        let columns = columns
            .columns
            .into_iter()
            .filter(|column| column.status.is_usual() || !column.cards.is_empty())
            .map(|column| ColumnView::new(column.status, column.cards, &wanted))
            .collect();
        render(&BoardView {
            board: opened.board,
            all: opened.all,
            stamp,
            find,
            shows_archived,
            is_empty,
            columns,
        })
    })
    .await
}

impl ColumnView {
    fn new(status: Status, mut cards: Vec<Card>, wanted: &str) -> Self {
        cards.retain(|card| {
            let fields = [
                Some(&card.title),
                Some(&card.id),
                card.assignee.as_ref(),
                card.tenant.as_ref(),
                card.body.as_ref(),
            ];
            fields
                .into_iter()
                .flatten()
                .any(|field| field.to_lowercase().contains(wanted))
        });
        if matches!(status, Status::Done | Status::Archived) {
            cards.sort_by_key(|card| Reverse(card.active_at()));
        }
        Self {
            lane: Lane::of(status),
            count: cards.len(),
            cards: cards
                .into_iter()
                .take(MAX_CARDS_IN_COLUMN)
                .map(Tile::new)
                .collect(),
        }
    }
}

impl Tile {
    fn new(card: Card) -> Self {
        let summary = card
            .latest_summary
            .as_ref()
            .filter(|_| matches!(card.status, Status::Blocked | Status::Done));
        let note = card.last_failure_error.as_ref().or(summary);
        Self {
            note: note
                .map(|note| text::one_line(note, MAX_NOTE_LENGTH))
                .unwrap_or_default(),
            comments: card.comment_count.unwrap_or(0),
            card,
        }
    }
}
