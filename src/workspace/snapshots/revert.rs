//! Taking a turn's changes back, and putting them in again.

use cap_std::fs::{DirBuilder, DirBuilderExt};
use serde::Serialize;

use super::scan::Content;
use super::{Change, NOT_KEPT, Snapshots, TurnChanges};
use crate::model::{Code, Error, Result, text};
use crate::workspace::edit::Draft;
use crate::workspace::fault::AtPath;
use crate::workspace::{RelPath, Root};

const MAX_NAMED: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Direction {
    Revert,
    Reapply,
}

/// How a file is now, compared with the turn.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Applied,
    Reverted,
    ChangedSince,
    /// A form of it was too large to keep.
    TooLarge,
}

impl Change {
    /// As git would mark it.
    pub fn letter(&self) -> char {
        match (&self.before, &self.after) {
            (None, _) => 'A',
            (_, None) => 'D',
            _ => 'M',
        }
    }

    pub fn standing(&self, root: &Root) -> Standing {
        let now = root
            .exact_slot(self.path.clone())
            .and_then(|slot| Content::of(&slot, |_, _| Ok(())));
        let now = match now {
            Ok(content) => Some(content),
            Err(Error::NotFound(_)) => None,
            Err(_) => return Standing::ChangedSince,
        };
        match () {
            () if now == self.before => Standing::Reverted,
            () if now != self.after => Standing::ChangedSince,
            () if self.before.iter().chain(&self.after).all(Content::is_kept) => Standing::Applied,
            () => Standing::TooLarge,
        }
    }

    fn goal(&self, direction: Direction) -> Option<&Content> {
        match direction {
            Direction::Revert => self.before.as_ref(),
            Direction::Reapply => self.after.as_ref(),
        }
    }
}

impl Snapshots {
    /// Changes `paths`, or all of the turn's files, unless one of them has changed since.
    /// Returns those that it changed.
    pub fn restore(
        &self,
        root: &Root,
        turn: &TurnChanges,
        paths: Option<&[RelPath]>,
        direction: Direction,
    ) -> Result<Vec<RelPath>> {
        let _in_use = self.shelf.in_use();
        let mut due = self.due(root, turn, paths, direction)?;
        // Removals come first, since a file may have taken a folder's place, or the other way round.
        due.sort_by_key(|change| change.goal(direction).is_some());
        for change in &due {
            match change.goal(direction) {
                Some(content) => {
                    turn.remake_folders(root, &change.path.parent())?;
                    self.put_back(root, &change.path, content)?
                }
                None => remove(root, &change.path, |folder| {
                    direction == Direction::Reapply || turn.new_folders.contains(folder)
                })?,
            }
        }
        Ok(due.into_iter().map(|change| change.path.clone()).collect())
    }

    fn due<'a>(
        &self,
        root: &Root,
        turn: &'a TurnChanges,
        paths: Option<&[RelPath]>,
        direction: Direction,
    ) -> Result<Vec<&'a Change>> {
        if let Some(stray) = paths
            .into_iter()
            .flatten()
            .find(|path| !turn.files.iter().any(|change| change.path == **path))
        {
            return Err(Error::Invalid(format!(
                "That turn did not change “{stray}”"
            )));
        }
        let chosen = turn
            .files
            .iter()
            .filter(|change| paths.is_none_or(|paths| paths.contains(&change.path)));
        let standings: Vec<_> = chosen
            .map(|change| (change, change.standing(root)))
            .collect();
        let with = |wanted: Standing| {
            standings
                .iter()
                .filter(move |(_, standing)| *standing == wanted)
                .map(|(change, _)| *change)
        };
        if let Some(names) = names(with(Standing::ChangedSince)) {
            return Err(Code::FileChanged.error(format!(
                "Nothing was done, because of later changes to {names}."
            )));
        }
        if let Some(names) =
            names(with(Standing::TooLarge)).filter(|_| direction == Direction::Revert)
        {
            return Err(Error::Conflict(format!(
                "Nothing was done: no copy is kept of a file over 2 MiB, such as {names}."
            )));
        }
        let due: Vec<_> = with(if direction == Direction::Revert {
            Standing::Applied
        } else {
            Standing::Reverted
        })
        .collect();
        let is_leaving = |path: &RelPath| {
            due.iter()
                .any(|change| change.path == *path && change.goal(direction).is_none())
        };
        for (change, content) in due
            .iter()
            .filter_map(|change| Some((change, change.goal(direction)?)))
        {
            self.shelf.object(&content.id).ok_or(NOT_KEPT)?;
            if let Some(obstacle) = root.obstacle_to(&change.path, is_leaving) {
                return Err(Code::FileChanged.error(format!(
                    "Nothing was done, because “{obstacle}” is in the way of “{}”.",
                    change.path
                )));
            }
        }
        Ok(due)
    }

    fn put_back(&self, root: &Root, path: &RelPath, content: &Content) -> Result<()> {
        let (bytes, folder) = (
            self.shelf.object(&content.id).ok_or(NOT_KEPT)?,
            root.folder(&path.parent())?,
        );
        let replaced = folder.symlink_metadata(path.name()).ok();
        let draft = match content.is_link {
            true => {
                let draft = Draft::new(&folder);
                folder
                    .symlink_contents(&*String::from_utf8_lossy(&bytes), &draft.name)
                    .map(|()| draft)
            }
            false => Draft::file(&folder, &mut &*bytes, Some(content.mode), replaced.as_ref()),
        };
        // It has been seen to hold only empty folders.
        if replaced.is_some_and(|found| found.is_dir()) {
            folder.remove_dir_all(path.name()).at(path)?;
        }
        draft.and_then(|draft| draft.replace(path.name())).at(path)
    }
}

impl TurnChanges {
    fn remake_folders(&self, root: &Root, deepest: &RelPath) -> Result<()> {
        for path in deepest
            .upwards()
            .filter(|path| root.folder(path).is_err())
            .collect::<Vec<_>>()
            .iter()
            .rev()
        {
            let mode = self
                .lost_folders
                .get(path)
                .map_or(0o777, |mode| mode | 0o700);
            root.folder(&path.parent())?
                .create_dir_with(path.name(), DirBuilder::new().mode(mode))
                .at(path)?;
        }
        Ok(())
    }
}

/// Also removes the folders above it that are left empty and `may_go`.
fn remove(root: &Root, path: &RelPath, may_go: impl Fn(&RelPath) -> bool) -> Result<()> {
    root.folder(&path.parent())?
        .remove_file(path.name())
        .at(path)?;
    let mut folder = path.parent();
    while !folder.is_root()
        && may_go(&folder)
        && root
            .folder(&folder.parent())?
            .remove_dir(folder.name())
            .is_ok()
    {
        folder = folder.parent();
    }
    Ok(())
}

fn names<'a>(changes: impl Iterator<Item = &'a Change>) -> Option<String> {
    let mut names: Vec<_> = changes.map(|change| format!("“{}”", change.path)).collect();
    let rest = names.split_off(names.len().min(MAX_NAMED)).len();
    names.extend((rest > 0).then(|| text::counted(rest, "other file")));
    (!names.is_empty()).then(|| names.join(", "))
}
