use serde::Serialize;

use super::{
    ContextSize, Draft, Extras, Message, ProjectId, SessionId, Source, Title, UnixTime, Usage,
    Worktree,
};

/// A whole chat on its way in, from a file or from another of the agent's surfaces.
#[derive(Debug, Clone)]
pub struct ImportedChat {
    pub id: SessionId,
    pub parent_id: Option<SessionId>,
    pub title: Title,
    pub manual_title: bool,
    pub workspace: String,
    pub worktree: Option<Worktree>,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    pub created_at: UnixTime,
    pub updated_at: UnixTime,
    pub pinned: bool,
    pub archived: bool,
    pub project_id: Option<ProjectId>,
    pub profile: String,
    pub source: Option<Source>,
    pub usage: Usage,
    pub context: Option<ContextSize>,
    pub extras: Extras,
    pub draft: Draft,
    pub messages: Vec<Message>,
    /// What the model is given in place of the messages before an index.
    pub condensed: Option<(u32, Vec<Message>)>,
}

impl ImportedChat {
    pub fn empty(id: SessionId, created_at: UnixTime) -> Self {
        Self {
            id,
            parent_id: None,
            title: Title::untitled(),
            manual_title: false,
            workspace: String::new(),
            worktree: None,
            model: None,
            model_provider: None,
            created_at,
            updated_at: created_at,
            pinned: false,
            archived: false,
            project_id: None,
            profile: super::DEFAULT_PROFILE.to_owned(),
            source: None,
            usage: Usage::default(),
            context: None,
            extras: Extras::default(),
            draft: Draft::default(),
            messages: Vec::new(),
            condensed: None,
        }
    }
}

/// How far the import of an old state folder has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct ImportProgress {
    pub done: usize,
    pub total: usize,
}
