//! The changes to memory or skills, each with its diff.

use askama::Template;
use axum::response::Html;

use crate::agent::manage::Manager;
use crate::http::App;
use crate::model::Result;
use crate::model::lore::{Author, Revision, Subject};
use crate::store::Topic;
use crate::ui::panel::DiffView;
use crate::ui::{off_thread, render};
use crate::workspace::RelPath;
use crate::workspace::diff::{Diff, Form};
use crate::workspace::git::FileDiff;

#[derive(Template)]
#[template(path = "manage/history.html")]
struct HistoryView {
    /// The address of what this is the history of, and its title.
    parent: String,
    title: String,
    changes: Vec<(Change, DiffView)>,
    older: Option<i64>,
    can_undo: bool,
}

struct Change {
    id: i64,
    subject: String,
    deed: String,
    at: f64,
    is_undone: bool,
    is_deletion: bool,
}

pub async fn show(
    app: &App,
    manager: &Manager,
    topic: Topic,
    before: Option<i64>,
) -> Result<Html<String>> {
    let (parent, title) = match &topic {
        Topic::Skills => ("manage/skills?".to_owned(), t!("manage-skills")),
        Topic::One(Subject::Skill(name)) => (super::skills::address(name), name.clone()),
        _ => ("manage/memory?".to_owned(), t!("manage-memory")),
    };
    let history = app.chat.history(manager, topic, before).await?;
    let can_undo = manager.has_dashboard().await;
    off_thread(move || {
        let change =
            |revision: &Revision| Ok((Change::new(revision), DiffView::alone(diff(revision)?)));
        let changes = history
            .revisions
            .iter()
            .map(change)
            .collect::<Result<_>>()?;
        render(&HistoryView {
            parent,
            title,
            changes,
            older: history.older,
            can_undo,
        })
        .map(Html)
    })
    .await
}

impl Change {
    fn new(revision: &Revision) -> Self {
        let deed = match (revision.author, &revision.before, &revision.after) {
            (Author::User, None, _) => t!("history-you-made"),
            (Author::User, _, None) => t!("history-you-deleted"),
            (Author::User, ..) => t!("history-you-changed"),
            (Author::Agent, None, _) => t!("history-agent-made"),
            (Author::Agent, _, None) => t!("history-agent-deleted"),
            (Author::Agent, ..) => t!("history-agent-changed"),
        };
        Self {
            id: revision.id,
            subject: match &revision.subject {
                Subject::Memory(section) => super::memory::words(*section).0,
                Subject::Skill(name) => name.clone(),
            },
            deed,
            at: revision.at,
            is_undone: revision.is_undone,
            is_deletion: revision.after.is_none(),
        }
    }
}

fn diff(revision: &Revision) -> Result<FileDiff> {
    let has_entries = matches!(revision.subject, Subject::Memory(section) if section.has_entries());
    let form = |text: &Option<String>| {
        // Every line gets an ending and the marks between entries go, or adding an entry would change its neighbour.
        let lines = text
            .iter()
            .flat_map(|text| text.lines())
            .filter(|line| !has_entries || *line != "§");
        Form::Bytes(String::from_iter(lines.flat_map(|line| [line, "\n"])).into_bytes())
    };
    Ok(FileDiff {
        path: RelPath::new("")?,
        old_path: None,
        letter: 'M',
        diff: Diff::between(&form(&revision.before), &form(&revision.after)),
    })
}
