use askama::Template;

use super::Opened;
use super::lanes::Lane;
use crate::agent::manage::kanban::{Board, Status};
use crate::model::Result;
use crate::ui::render;

#[derive(Template)]
#[template(path = "manage/kanban_card_form.html")]
struct CardForm {
    board: Board,
    /// Empty for a new card.
    id: String,
    title: String,
    body: String,
    assignee: String,
    priority: i64,
    is_running: bool,
    assignees: Vec<String>,
    /// Where a new card can begin.
    lanes: Vec<Lane>,
}

#[derive(Template)]
#[template(path = "manage/kanban_board_form.html")]
struct BoardForm {
    board: Board,
    is_new: bool,
}

pub async fn card(opened: Opened, id: Option<&str>) -> Result<String> {
    let mut form = CardForm {
        board: opened.board,
        id: String::new(),
        title: String::new(),
        body: String::new(),
        assignee: String::new(),
        priority: 0,
        is_running: false,
        assignees: Vec::new(),
        lanes: Vec::new(),
    };
    if let Some(id) = id {
        let card = opened.kanban.card(id).await?.card;
        (form.id, form.title, form.priority) = (card.id, card.title, card.priority);
        form.body = card.body.unwrap_or_default();
        form.assignee = card.assignee.unwrap_or_default();
        form.is_running = card.status == Status::Running;
    } else {
        form.lanes = [Status::Ready, Status::Scheduled, Status::Triage]
            .map(Lane::of)
            .into();
    }
    let known = opened.kanban.assignees().await?.into_iter();
    form.assignees = known
        .filter(|each| each.on_disk)
        .map(|each| each.name)
        .collect();
    if !form.assignee.is_empty() && !form.assignees.contains(&form.assignee) {
        form.assignees.push(form.assignee.clone());
    }
    render(&form)
}

pub fn board(board: Board, is_new: bool) -> Result<String> {
    render(&BoardForm { board, is_new })
}
