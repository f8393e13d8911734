//! What the page calls each column, and says about it.

use crate::agent::manage::kanban::Status;

#[derive(Clone, Copy)]
pub struct Lane {
    pub status: Status,
    pub name: &'static str,
    title: &'static str,
    /// Only for those that a card can be moved to from the list.
    hint: Option<&'static str>,
}

const fn lane(
    status: Status,
    name: &'static str,
    title: &'static str,
    hint: Option<&'static str>,
) -> Lane {
    Lane {
        status,
        name,
        title,
        hint,
    }
}

#[rustfmt::skip]
const LANES: [Lane; 9] = [
    lane(Status::Triage, "triage", "kanban-triage", Some("kanban-triage-hint")),
    lane(Status::Todo, "todo", "kanban-todo", Some("kanban-todo-hint")),
    lane(Status::Scheduled, "scheduled", "kanban-scheduled", Some("kanban-scheduled-hint")),
    lane(Status::Ready, "ready", "kanban-ready", Some("kanban-ready-hint")),
    lane(Status::Running, "running", "kanban-running", None),
    lane(Status::Blocked, "blocked", "kanban-blocked", Some("kanban-blocked-hint")),
    lane(Status::Review, "review", "kanban-review", None),
    lane(Status::Done, "done", "kanban-done", Some("kanban-done-hint")),
    lane(Status::Archived, "archived", "kanban-archived", Some("kanban-archived-hint")),
];

impl Lane {
    pub fn of(status: Status) -> Self {
        let known = LANES.into_iter().find(|lane| lane.status == status);
        known.unwrap_or(lane(status, "unknown", "kanban-other", None))
    }

    pub fn destinations() -> Vec<Self> {
        LANES
            .into_iter()
            .filter(|lane| lane.hint.is_some())
            .collect()
    }

    pub fn title(&self) -> String {
        t!(self.title)
    }

    pub fn hint(&self) -> String {
        self.hint.map(|id| t!(id)).unwrap_or_default()
    }

    /// The names of the columns from which a card may come.
    pub fn sources(&self) -> String {
        let allowed = LANES.iter().filter(|from| {
            from.status != self.status && from.status.check_move(self.status).is_ok()
        });
        allowed.map(|from| from.name).collect::<Vec<_>>().join(" ")
    }
}
