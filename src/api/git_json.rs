//! A repository in the Python WebUI's shapes.

use serde_json::{Value, json};

use crate::model::{now, text};
use crate::workspace::diff::Omission;
use crate::workspace::git::{Branch, Branches, Commit, FileDiff, FileStatus, Status};

pub fn status(status: &Status) -> Value {
    let tracking = &status.head.tracking;
    json!({
        "is_git": true,
        "branch": status.head.name(),
        "upstream": tracking.upstream.as_deref().unwrap_or_default(),
        "ahead": tracking.ahead,
        "behind": tracking.behind,
        "truncated": status.listed().len() < status.files.len(),
        "totals": {
            "changed": status.files.len(),
            "staged": status.count(|file| file.staged.is_some()),
            "unstaged": status.count(FileStatus::is_unstaged),
            "untracked": status.count(FileStatus::is_untracked),
            "conflicts": status.count(FileStatus::has_conflict),
        },
        "files": status.listed().iter().map(file).collect::<Value>(),
    })
}

pub fn info(status: &Status) -> Value {
    let untracked = status.count(FileStatus::is_untracked);
    json!({
        "is_git": true,
        "branch": status.head.name(),
        "dirty": status.files.len(),
        "modified": status.files.len() - untracked,
        "untracked": untracked,
        "ahead": status.head.tracking.ahead,
        "behind": status.head.tracking.behind,
    })
}

pub fn diff(file: &FileDiff) -> Value {
    json!({
        "path": file.path,
        "binary": file.diff.omission == Some(Omission::Binary),
        "too_large": file.diff.omission == Some(Omission::TooLarge),
        "additions": file.diff.additions,
        "deletions": file.diff.deletions,
        "diff": file.unified(),
    })
}

pub fn branches(branches: &Branches) -> Value {
    let head = &branches.head;
    json!({
        "is_git": true,
        "current": head.name(),
        "detached": head.branch.is_none(),
        "head": head.commit.as_deref().unwrap_or_default(),
        "upstream": head.tracking.upstream.as_deref().unwrap_or_default(),
        "ahead": head.tracking.ahead,
        "behind": head.tracking.behind,
        "local": branches.local.iter().map(branch).collect::<Value>(),
        "remote": branches.remote.iter().map(branch).collect::<Value>(),
    })
}

pub fn commit(commit: &Commit) -> Value {
    json!({
        "sha": commit.id,
        "subject": commit.subject,
        "body": commit.body,
        "author": commit.author,
        "time": commit.at,
    })
}

fn file(file: &FileStatus) -> Value {
    let letters = match file.unstaged {
        Some(letter @ ('?' | 'U')) => String::from_iter([letter; 2]),
        unstaged => file.staged.into_iter().chain(unstaged).collect(),
    };
    json!({
        "path": file.path,
        "old_path": file.old_path,
        "status": letters,
        "staged": file.staged.is_some(),
        "unstaged": file.is_unstaged(),
        "untracked": file.is_untracked(),
        "ignored": false,
        "conflict": file.has_conflict(),
        "additions": file.staged_lines.0 + file.unstaged_lines.0,
        "deletions": file.staged_lines.1 + file.unstaged_lines.1,
        "binary": file.is_binary,
    })
}

fn branch(branch: &Branch) -> Value {
    json!({
        "name": branch.name,
        "sha": branch.tip.short_id,
        "updated": branch.tip.at,
        "updated_relative": text::ago(now() - branch.tip.at as f64),
        "author": branch.tip.author,
        "subject": branch.tip.subject,
        "upstream": branch.tracking.upstream.as_deref().unwrap_or_default(),
        "ahead": branch.tracking.ahead,
        "behind": branch.tracking.behind,
    })
}
