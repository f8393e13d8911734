use serde::Serialize;

use super::{
    ContextSize, Draft, Extras, LoginRecord, Message, PasskeyRecord, Preferences, Project,
    ProjectId, Role, SavedPrompt, SessionId, Share, SharedMessage, Source, Space, Title, UnixTime,
    Usage, Worktree,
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
    /// The user removed whatever else the agent holds of it from before this time.
    pub hides_until: UnixTime,
}

impl ImportedChat {
    /// How many parts from before a compression are joined to a chat.
    pub const MAX_EARLIER_PARTS: usize = 20;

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
            hides_until: 0.0,
        }
    }
}

/// How far the import of an old state folder has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct ImportProgress {
    pub done: usize,
    pub total: usize,
}

/// The rest of the Python WebUI's data. Each is taken once, so that what is removed here stays removed.
pub enum OldItem {
    Preferences(Preferences),
    Password(String),
    /// With the hash that its cookie is looked up by.
    Login(String, LoginRecord),
    Passkey(PasskeyRecord),
    Project(Project),
    Space(Space),
    LastWorkspace(String),
    Prompt(SavedPrompt),
    Share(Share, Option<SessionId>, Vec<SharedMessage>),
    DeletedChat(SessionId),
}

/// The Python WebUI's password hash, with each salt that it may have been made with.
#[derive(Debug, Default, PartialEq)]
pub struct OldPassword {
    pub salts: Vec<Vec<u8>>,
    pub hash: Vec<u8>,
}

impl OldPassword {
    const PREFIX: &str = "pbkdf2-sha256$";

    pub fn to_stored(&self) -> String {
        let salts: Vec<_> = self.salts.iter().map(hex::encode).collect();
        format!(
            "{}{}${}",
            Self::PREFIX,
            salts.join(","),
            hex::encode(&self.hash)
        )
    }

    pub fn from_stored(stored: &str) -> Option<Self> {
        let (salts, hash) = stored.strip_prefix(Self::PREFIX)?.split_once('$')?;
        let salts = salts
            .split_terminator(',')
            .map(|salt| hex::decode(salt).ok());
        Some(Self {
            salts: salts.collect::<Option<_>>()?,
            hash: hex::decode(hash).ok()?,
        })
    }

    /// There was a password, but too little is left of it for any attempt to match.
    pub fn is_locked(stored: &str) -> bool {
        Self::from_stored(stored).is_some_and(|password| password.salts.is_empty())
    }
}

/// The rows of `later` that `known` lacks. A compression keeps a conversation's start and its end, with a
/// summary between them. Where in doubt, a row is shown twice rather than lost.
pub fn beyond(known: &[Message], mut later: Vec<Message>) -> Vec<Message> {
    fn spoken(rows: &[Message]) -> Vec<(usize, &Message)> {
        rows.iter()
            .enumerate()
            .filter(|(_, row)| row.detail.aside.is_none() && !row.is_notice())
            .collect()
    }
    // A compression also shortens the results that it keeps.
    let is_same = |((_, a), (_, b)): (&(usize, &Message), &(usize, &Message))| match (
        &a.detail.answers,
        &b.detail.answers,
    ) {
        (Some(a), Some(b)) => a.call_id == b.call_id,
        _ => a.role != Role::Tool && a.says_the_same(b),
    };
    let (old, new) = (spoken(known), spoken(&later));
    let start = old
        .iter()
        .zip(&new)
        .take_while(|pair| is_same(*pair))
        .count();
    let overlaps = |length: &usize| {
        old[old.len() - length..]
            .iter()
            .zip(&new[start..])
            .all(is_same)
    };
    let end = (1..=old.len().min(new.len()) - start)
        .rev()
        .find(overlaps)
        .unwrap_or(0);
    let repeated = (start + end)
        .checked_sub(1)
        .map_or(0, |last| new[last].0 + 1);

    let unseen = later.split_off(repeated);
    later.retain(|row| row.detail.aside.is_some());
    let is_known = |row: &Message| {
        row.detail.aside.is_some() && known.iter().any(|old| old.says_the_same(row))
    };
    later
        .into_iter()
        .chain(unseen)
        .filter(|row| !is_known(row))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Aside;

    fn rows(letters: &str) -> Vec<Message> {
        let row = |letter: char| match letter.is_uppercase() {
            true => Message::aside(Aside::Summary, letter, 0.0),
            false => Message::new(Role::User, letter, 0.0),
        };
        letters.chars().map(row).collect()
    }

    #[test]
    fn a_continuation_adds_only_what_is_new() {
        for (known, later, new) in [
            ("abcd", "abcdef", "ef"),
            ("abcdef", "abSefgh", "Sgh"),
            ("abcdef", "Sefgh", "Sgh"),
            ("abcdef", "Sgh", "Sgh"),
            ("abScd", "abSTde", "Te"),
            ("abcb", "Sxb", "Sxb"),
            ("abab", "Sbab", "S"),
            ("", "ab", "ab"),
            ("ab", "", ""),
        ] {
            assert_eq!(
                beyond(&rows(known), rows(later)),
                rows(new),
                "{known} then {later}"
            );
        }
    }
}
