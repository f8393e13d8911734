//! Visiting everything under a folder, shallowest first, without following links.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;

use cap_std::fs::{Dir, FileType};
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::listing::names_in;
use super::root::{open_file, read_up_to};
use super::{RelPath, Root};

/// Never a project's own work, whether or not it has a `.gitignore`.
const CLUTTER: [&str; 7] = [
    ".git",
    ".hermes",
    ".venv",
    ".worktrees",
    "__pycache__",
    "node_modules",
    ".DS_Store",
];
const MAX_IGNORE_FILE_BYTES: u64 = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Everything,
    /// Does not enter what a `.gitignore` names, or [`CLUTTER`].
    OwnWork,
}

pub enum Step<'a> {
    Found {
        path: RelPath,
        kind: FileType,
        folder: &'a Dir,
    },
    Ignored(RelPath, FileType),
    Private(RelPath),
    Unreadable(RelPath),
}

impl Root {
    /// `start` has no link in it. Breaks if `visit` did.
    pub(super) fn walk<B>(
        &self,
        start: &RelPath,
        reach: Reach,
        mut visit: impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut waiting = VecDeque::from([(start.clone(), Vec::<Rc<Gitignore>>::new())]);
        while let Some((parent, mut rules)) = waiting.pop_front() {
            let opened = self.folder(&parent).ok();
            let Some((folder, names)) = opened
                .as_ref()
                .and_then(|folder| Some((folder, names_in(folder).ok()?)))
            else {
                visit(Step::Unreadable(parent))?;
                continue;
            };
            if reach == Reach::OwnWork {
                rules.extend(self.ignore_rules(folder, &parent).map(Rc::new));
            }
            for (name, kind) in names {
                let Ok(path) = parent.join(&name) else {
                    continue;
                };
                let verdict = |rules: &Rc<Gitignore>| {
                    let found = rules.matched(self.absolute(&path), kind.is_dir());
                    (!found.is_none()).then(|| found.is_ignore())
                };
                if self.is_private(&path) {
                    visit(Step::Private(path))?;
                } else if reach == Reach::OwnWork
                    && (CLUTTER.contains(&&*name)
                        || rules.iter().rev().find_map(verdict) == Some(true))
                {
                    visit(Step::Ignored(path, kind))?;
                } else {
                    waiting.extend(kind.is_dir().then(|| (path.clone(), rules.clone())));
                    visit(Step::Found { path, kind, folder })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn ignore_rules(&self, folder: &Dir, path: &RelPath) -> Option<Gitignore> {
        let bytes =
            read_up_to(open_file(folder, ".gitignore").ok()?, MAX_IGNORE_FILE_BYTES).ok()??;
        let mut rules = GitignoreBuilder::new(self.absolute(path));
        for line in String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .lines()
        {
            // Git, too, skips a pattern that it cannot read.
            let _ = rules.add_line(None, line);
        }
        rules.build().ok()
    }
}
