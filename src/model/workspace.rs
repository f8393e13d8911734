use serde::{Deserialize, Serialize};

use super::{TurnId, UnixTime};

/// A saved workspace.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Space {
    pub path: String,
    pub name: String,
}

/// A git worktree that was made for a chat. It outlives the chat.
#[derive(Debug, Clone, PartialEq)]
pub struct Worktree {
    pub path: String,
    pub branch: String,
    pub repo_root: String,
    pub created_at: UnixTime,
}

/// What the agent's own configuration says about where it works.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AgentPlace {
    /// Its commands run on another machine or in a sandbox.
    pub is_remote: bool,
    pub folder: Option<String>,
    /// New chats get a worktree unless they say otherwise.
    pub prefers_worktrees: bool,
}

/// What happened to the workspace's files during a turn that ran tools.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileChanges {
    Tracked(ChangeCount),
    /// With the reason.
    Untracked(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ChangeCount {
    pub turn_id: TurnId,
    pub files: usize,
    pub additions: usize,
    pub deletions: usize,
}

/// The last part of a path.
pub fn folder_name(path: &str) -> &str {
    path.rsplit('/')
        .find(|part| !part.is_empty())
        .unwrap_or("/")
}
