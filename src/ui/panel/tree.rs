//! The tree of files, or the results of a search by name.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use askama::Template;

use super::marks::Marks;
use super::{Context, Shown, row_id};
use crate::http::Problem;
use crate::i18n::reword;
use crate::model::{Result, folder_name};
use crate::workspace::{Entry, Kind, RelPath, Root};

const PAGE: usize = 200;
const MAX_ROWS: usize = 3_000;
const MAX_MATCHES: usize = 100;

#[derive(Template)]
#[template(path = "panel/tree.html")]
struct Tree {
    name: String,
    workspace: String,
    find: String,
    marks: Arc<Marks>,
    rows: Vec<Row>,
    /// The folders that were read.
    folders: Vec<PathBuf>,
}

enum Row {
    Entry(EntryRow),
    More {
        folder: RelPath,
        depth: usize,
        left: usize,
    },
    Note {
        depth: usize,
        text: String,
    },
}

#[derive(Default)]
struct EntryRow {
    path: RelPath,
    depth: usize,
    is_folder: bool,
    is_open: bool,
    is_link: bool,
    /// Why it cannot be opened.
    lack: Option<String>,
}

pub async fn show(
    context: &Context,
    root: Root,
    open: BTreeMap<RelPath, usize>,
    find: String,
) -> Result<Shown> {
    let marks = context.ui.marks.of(&context.ui.app.chat, &root).await;
    root.run(move |root| {
        let workspace = root.workspace().as_str().to_owned();
        let folders = Vec::from_iter(marks.state_folder.clone());
        let mut tree = Tree {
            name: folder_name(&workspace).to_owned(),
            workspace,
            find,
            marks,
            rows: Vec::new(),
            folders,
        };
        match tree.find.trim().is_empty() {
            true => tree.add_folder(root, &RelPath::default(), &open)?,
            false => tree.add_matches(root),
        }
        Shown::new(&tree, tree.folders.clone())
    })
    .await
}

impl Tree {
    fn add_folder(
        &mut self,
        root: &Root,
        folder: &RelPath,
        open: &BTreeMap<RelPath, usize>,
    ) -> Result<()> {
        let (depth, room) = (
            folder.parts().count(),
            MAX_ROWS.saturating_sub(self.rows.len()),
        );
        let wanted = open
            .get(folder)
            .map_or(1, |pages| *pages.max(&1))
            .saturating_mul(PAGE);
        let mut listing = root.list(folder, 0, wanted.min(room))?;
        self.folders.push(root.absolute(&root.resolve(folder)?));
        let (left, before) = (
            listing.total.saturating_sub(wanted.min(room)),
            self.rows.len(),
        );
        listing
            .entries
            .sort_by_cached_key(|entry| (!entry.is_folder(), entry.path.name().to_lowercase()));
        for entry in listing
            .entries
            .iter()
            .filter(|entry| entry.path.name() != ".git")
        {
            let row = EntryRow::new(entry, depth, open.contains_key(&entry.path));
            let is_open = row.is_open;
            self.rows.push(Row::Entry(row));
            if is_open && let Err(error) = self.add_folder(root, &entry.path, open) {
                self.note(depth + 1, reword(&Problem::from(error).message));
            }
        }
        match left {
            0 if self.rows.len() > before => {}
            0 if depth == 0 => self.note(0, t!("tree-no-files")),
            0 => self.note(depth, t!("tree-empty")),
            _ if wanted < room => self.rows.push(Row::More {
                folder: folder.clone(),
                depth,
                left,
            }),
            _ => self.note(depth, t!("tree-too-many", count = left)),
        }
        Ok(())
    }

    fn add_matches(&mut self, root: &Root) {
        let found = root.find(&self.find, MAX_MATCHES);
        let note = match (found.total, found.is_partial) {
            (0, false) => Some(t!("tree-no-match")),
            (_, true) => Some(t!("tree-partial")),
            (total, _) => (total > MAX_MATCHES)
                .then(|| t!("tree-best-matches", shown = MAX_MATCHES, count = total)),
        };
        let row = |(path, is_folder)| {
            Row::Entry(EntryRow {
                path,
                is_folder,
                ..EntryRow::default()
            })
        };
        self.rows.extend(
            found
                .paths
                .into_iter()
                .map(row)
                .chain(note.map(|text| Row::Note { depth: 0, text })),
        );
    }

    fn note(&mut self, depth: usize, text: String) {
        self.rows.push(Row::Note { depth, text });
    }

    fn is_search(&self) -> bool {
        !self.find.trim().is_empty()
    }

    fn letter(&self, path: &RelPath) -> Option<char> {
        self.marks.files.get(path).copied()
    }
}

impl EntryRow {
    fn new(entry: &Entry, depth: usize, is_wanted_open: bool) -> Self {
        let lack = match entry.kind {
            _ if entry.is_private => Some(t!("tree-private")),
            Kind::Link { target: None, .. } => Some(t!("tree-leads-outside")),
            _ => None,
        };
        Self {
            path: entry.path.clone(),
            depth,
            is_folder: entry.is_folder(),
            is_open: is_wanted_open && entry.is_folder() && lack.is_none(),
            is_link: matches!(entry.kind, Kind::Link { .. }),
            lack,
        }
    }
}
