//! Visiting everything under a folder, shallowest first, without following links.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use cap_std::ambient_authority;
use cap_std::fs::{Dir, FileType};
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::listing::entries_in;
use super::root::open_file;
use super::{RelPath, Root, read_up_to};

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
    /// Its name is not UTF-8, so the path only resembles it.
    Unnamed(RelPath),
}

impl Root {
    /// `start` has no link in it. Breaks if `visit` did.
    pub(super) fn walk<B>(
        &self,
        start: &RelPath,
        reach: Reach,
        mut visit: impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let inherited = if reach == Reach::OwnWork && start.is_root() {
            self.inherited_rules()
        } else {
            Vec::new()
        };
        let mut waiting = VecDeque::from([(start.clone(), inherited)]);
        while let Some((parent, mut rules)) = waiting.pop_front() {
            let opened = self.folder(&parent).ok();
            let Some((folder, names)) = opened
                .as_ref()
                .and_then(|folder| Some((folder, entries_in(folder).ok()?)))
            else {
                visit(Step::Unreadable(parent))?;
                continue;
            };
            if reach == Reach::OwnWork {
                rules.extend(ignore_rules(folder, &self.absolute(&parent)).map(Rc::new));
            }
            for (name, kind) in names {
                let Ok(path) = parent.join(&name.to_string_lossy()) else {
                    continue;
                };
                let Some(name) = name.to_str() else {
                    visit(Step::Unnamed(path))?;
                    continue;
                };
                let verdict = |rules: &Rc<Gitignore>| {
                    let found = rules.matched(self.absolute(&path), kind.is_dir());
                    (!found.is_none()).then(|| found.is_ignore())
                };
                if self.is_private(&path) {
                    visit(Step::Private(path))?;
                } else if reach == Reach::OwnWork
                    && (CLUTTER.contains(&name)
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

    /// What would be destroyed by writing a file at `path`, apart from such a file and what `is_leaving`.
    pub(super) fn obstacle_to(
        &self,
        path: &RelPath,
        is_leaving: impl Fn(&RelPath) -> bool,
    ) -> Option<RelPath> {
        let is_no_folder = |above: &RelPath| {
            self.exact_slot(above.clone())
                .and_then(|slot| slot.metadata())
                .is_ok_and(|found| !found.is_dir())
        };
        if self.folder(path).is_err() {
            return path
                .parent()
                .upwards()
                .find(|above| is_no_folder(above) && !is_leaving(above));
        }
        let walked = self.walk(path, Reach::Everything, |step| match step {
            Step::Found { path, kind, .. } if kind.is_dir() || is_leaving(&path) => {
                ControlFlow::Continue(())
            }
            Step::Found { path, .. }
            | Step::Ignored(path, _)
            | Step::Private(path)
            | Step::Unnamed(path)
            | Step::Unreadable(path) => ControlFlow::Break(path),
        });
        walked.break_value()
    }

    /// Whether a folder has something anywhere below it that passes `test`.
    pub(super) fn holds(&self, folder: &RelPath, test: impl Fn(&Step) -> bool) -> bool {
        self.walk(folder, Reach::Everything, |step| {
            if test(&step) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
        .is_break()
    }

    /// Those of the repository's folders above the workspace, outermost first.
    fn inherited_rules(&self) -> Vec<Rc<Gitignore>> {
        let folders: Vec<_> = self.workspace().path().ancestors().collect();
        let top = folders
            .iter()
            .position(|folder| folder.join(".git").exists())
            .unwrap_or(0);
        let read = |path: &&Path| {
            ignore_rules(
                &Dir::open_ambient_dir(path, ambient_authority()).ok()?,
                path,
            )
            .map(Rc::new)
        };
        let rules: Vec<_> = folders[1..=top].iter().rev().filter_map(read).collect();
        // A repository that ignores the workspace as a whole, as one of dotfiles does, says nothing of its files.
        let ignores_all = rules.iter().any(|rules| {
            rules
                .matched_path_or_any_parents(self.workspace().path(), true)
                .is_ignore()
        });
        if ignores_all { Vec::new() } else { rules }
    }
}

fn ignore_rules(folder: &Dir, path: &Path) -> Option<Gitignore> {
    let bytes = read_up_to(open_file(folder, ".gitignore").ok()?, MAX_IGNORE_FILE_BYTES).ok()??;
    let mut rules = GitignoreBuilder::new(path);
    for line in String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .lines()
    {
        // Git, too, skips a pattern that it cannot read.
        let _ = rules.add_line(None, line);
    }
    rules.build().ok()
}
