//! What one turn changed, and how each of those files stands now.

use askama::Template;

use super::diffs::DiffView;
use super::{Context, Shown};
use crate::model::{Result, TurnId};
use crate::workspace::{RelPath, Standing};

const MAX_FILES: usize = 300;

#[derive(Template)]
#[template(path = "panel/turn.html")]
struct TurnView {
    id: TurnId,
    total: usize,
    /// One file was asked for.
    is_part: bool,
    /// The chat has moved since, so its files are not these.
    is_elsewhere: bool,
    files: Vec<(DiffView, Standing)>,
    lack: Option<String>,
}

pub async fn show(context: &Context, id: TurnId, only: Option<RelPath>) -> Result<Shown> {
    let chat = &context.ui.app.chat;
    let ((root, turn), snapshots) = (chat.turn_changes(id.clone()).await?, chat.snapshots());
    let (subject, seen, lack) = (
        context.subject.clone(),
        context.seen.clone(),
        context.busy_lack(),
    );
    let is_elsewhere = turn.workspace != context.session.workspace;
    root.run(move |root| {
        let changes: Vec<_> = turn
            .files
            .iter()
            .filter(|change| only.as_ref().is_none_or(|only| *only == change.path))
            .take(MAX_FILES)
            .collect();
        let standings: Vec<_> = changes.iter().map(|change| change.standing(root)).collect();
        let folders = changes
            .iter()
            .map(|change| root.absolute(&change.path.parent()))
            .filter(|folder| folder.is_dir())
            .collect();
        Shown::unless_seen(
            &format!("{subject} {standings:?} {lack:?}"),
            &seen,
            folders,
            || {
                let diffs = changes.iter().map(|change| snapshots.diff(change));
                let views = match only {
                    Some(_) => diffs.map(DiffView::alone).collect(),
                    None => DiffView::together(diffs.map(Ok))?,
                };
                let files = views.into_iter().zip(standings).collect();
                Ok(TurnView {
                    id,
                    total: turn.files.len(),
                    is_part: only.is_some(),
                    is_elsewhere,
                    files,
                    lack,
                })
            },
        )
    })
    .await
}

impl TurnView {
    fn all(&self, wanted: Standing) -> bool {
        self.files.iter().all(|(_, standing)| *standing == wanted)
    }

    fn lack_for_all(&self) -> Option<String> {
        let any = |wanted: Standing| self.files.iter().any(|(_, standing)| *standing == wanted);
        self.lack
            .clone()
            .or(any(Standing::ChangedSince).then(|| t!("turn-some-changed")))
            .or(any(Standing::TooLarge).then(|| t!("turn-some-too-large")))
    }
}
