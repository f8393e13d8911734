//! Taking in whole chats, and the rest of the Python WebUI's data. Nothing that is here already is changed.

use std::collections::HashSet;

use rusqlite::{OptionalExtension, Transaction, params};

use super::columns::Json;
use super::credentials::{PASSWORD_HASH, insert_passkey};
use super::sessions::LAST_WORKSPACE;
use super::{
    Durability, Mirror, Store, copies, library, logins, messages, mirrors, preferences, projects,
    prompts, set_value, shares, value,
};
use crate::model::{ImportedChat, OldItem, OldPassword, Result};

impl Store {
    /// Returns how many were new.
    pub async fn import_chats(&self, chats: Vec<ImportedChat>) -> Result<usize> {
        self.write(Durability::Synced, move |db| {
            let mut count = 0;
            for chat in &chats {
                if !replace_mirror(db, chat)? && !insert_chat(db, chat)? {
                    continue;
                }
                count += 1;
                if chat.source.is_some() {
                    mirrors::put(db, &mirror_of(chat))?;
                }
            }
            Ok(count)
        })
        .await
    }

    /// The ids that an import must leave alone.
    pub async fn taken_ids(&self) -> Result<HashSet<String>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT id FROM sessions
                 WHERE deleted_at IS NOT NULL OR id NOT IN (SELECT session_id FROM mirrors WHERE is_exact)
                 UNION SELECT id FROM retired_ids",
            )?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Returns how many were new.
    pub async fn import_items(&self, items: Vec<OldItem>) -> Result<usize> {
        self.write(Durability::Synced, move |db| {
            let mut count = 0;
            for item in items {
                let is_first_time =
                    db.execute("INSERT OR IGNORE INTO imported VALUES (?, ?)", item.key())? > 0;
                count += usize::from(is_first_time && item.insert(db)?);
            }
            Ok(count)
        })
        .await
    }

    /// Hides each part of a chat from before a compression behind the chat that goes on from it.
    pub async fn link_snapshots(&self) -> Result<()> {
        self.write(Durability::Synced, |db| {
            db.execute(
                "WITH RECURSIVE chain (id, parent_id, tip, depth) AS (
                    SELECT id, parent_id, id, 0 FROM sessions
                    WHERE extras ->> '$.continues_parent' AND NOT extras ->> '$.is_snapshot'
                    UNION SELECT s.id, iif(s.extras ->> '$.continues_parent', s.parent_id, NULL), tip, depth + 1
                    FROM chain JOIN sessions s ON s.id = chain.parent_id
                    WHERE s.extras ->> '$.is_snapshot' AND depth < ?
                 )
                 UPDATE sessions SET continued_in = tip FROM chain
                 WHERE chain.id = sessions.id AND tip != chain.id
                    AND NOT EXISTS (SELECT 1 FROM turns WHERE session_id = chain.id)",
                [ImportedChat::MAX_EARLIER_PARTS as u32],
            )?;
            Ok(())
        })
        .await
    }
}

impl OldItem {
    fn key(&self) -> [&str; 2] {
        match self {
            Self::Preferences(_) => ["preferences", ""],
            Self::Password(hash) => ["password", hash],
            Self::Login(hash, _) => ["login", hash],
            Self::Passkey(passkey) => ["passkey", &passkey.id],
            Self::Project(project) => ["project", project.id.as_str()],
            Self::Space(space) => ["space", &space.path],
            Self::LastWorkspace(_) => ["last workspace", ""],
            Self::Prompt(prompt) => ["prompt", &prompt.id],
            Self::Share(share, ..) => ["share", share.token.as_str()],
            Self::DeletedChat(id) => ["deleted chat", id.as_str()],
        }
    }

    /// False if it gave way to something of ours.
    fn insert(self, db: &Transaction) -> Result<bool> {
        match self {
            Self::Preferences(old) => drop(preferences::change(db, |own| own.fill_from(old))?),
            Self::Password(hash) => {
                let is_free =
                    value(db, PASSWORD_HASH)?.is_none_or(|own| OldPassword::is_locked(&own));
                if !is_free {
                    return Ok(false);
                }
                set_value(db, PASSWORD_HASH, &hash)?
            }
            Self::Login(hash, login) => logins::insert(db, &hash, &login)?,
            Self::Passkey(passkey) => return insert_passkey(db, &passkey),
            Self::Project(project) => projects::insert(db, &project)?,
            Self::Space(space) => {
                return Ok(db.execute(
                    "INSERT OR IGNORE INTO spaces (path, name) VALUES (?, ?)",
                    [space.path, space.name],
                )? > 0);
            }
            Self::LastWorkspace(_) if value(db, LAST_WORKSPACE)?.is_some() => return Ok(false),
            Self::LastWorkspace(path) => set_value(db, LAST_WORKSPACE, &path)?,
            Self::Prompt(prompt) => prompts::insert(db, &prompt)?,
            Self::Share(share, chat, messages) => {
                // A chat that was deleted here took its share along.
                let mut deleted_here = db.prepare_cached(
                    "SELECT 1 FROM retired_ids WHERE id = ?1
                        AND NOT EXISTS (SELECT 1 FROM imported WHERE kind = 'deleted chat' AND id = ?1)",
                )?;
                if deleted_here.exists([&chat])? {
                    return Ok(false);
                }
                let mut unshared = db.prepare_cached(
                    "SELECT 1 FROM sessions WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM shares WHERE session_id = ?1)",
                )?;
                let has_chat = unshared.exists([&chat])?;
                shares::put(db, &share, chat.as_ref().filter(|_| has_chat), &messages)?;
            }
            Self::DeletedChat(id) => {
                mirrors::drop_if_untouched(db, &id)?;
                db.execute("INSERT OR IGNORE INTO retired_ids VALUES (?)", [id])?;
            }
        }
        Ok(true)
    }
}

/// Lets a chat from another surface go on following the agent's rows, from where the file ends.
fn mirror_of(chat: &ImportedChat) -> Mirror {
    let last_at = chat.messages.last().map_or(0.0, |last| last.at);
    Mirror {
        chat: chat.id.clone(),
        agent_id: chat.id.to_string(),
        stamp: String::new(),
        last_row: 0,
        last_row_at: last_at.max(chat.hides_until),
        is_exact: false,
    }
}

/// The file knows more of a conversation than the agent's rows do. What the user did with the mirror stays.
fn replace_mirror(db: &Transaction, chat: &ImportedChat) -> Result<bool> {
    let mut mirrored = db.prepare_cached(
        "SELECT pinned, archived, project_id, iif(manual_title, title, NULL),
            (SELECT token FROM shares WHERE session_id = ?1), (SELECT draft FROM drafts WHERE session_id = ?1)
         FROM sessions JOIN mirrors ON session_id = id
         WHERE id = ?1 AND is_exact AND deleted_at IS NULL AND id NOT IN (SELECT id FROM retired_ids)",
    )?;
    type Text = Option<String>;
    let own: Option<(bool, bool, Text, Text, Text, Text)> = mirrored
        .query_row([&chat.id], |row| row.try_into())
        .optional()?;
    let Some((pinned, archived, project, title, share, draft)) = own else {
        return Ok(false);
    };
    db.execute(
        "UPDATE shares SET session_id = NULL WHERE token = ?",
        [&share],
    )?;
    db.execute("DELETE FROM sessions WHERE id = ?", [&chat.id])?;
    insert_chat(db, chat)?;
    db.execute(
        "UPDATE sessions SET pinned = pinned OR ?2, archived = archived OR ?3, project_id = coalesce(?4, project_id),
            title = coalesce(?5, title), manual_title = manual_title OR ?5 IS NOT NULL WHERE id = ?1",
        params![chat.id, pinned, archived, project, title],
    )?;
    db.execute(
        "UPDATE shares SET session_id = ? WHERE token = ?",
        params![chat.id, share],
    )?;
    db.execute(
        "REPLACE INTO drafts SELECT ?1, ?2 WHERE ?2 IS NOT NULL",
        params![chat.id, draft],
    )?;
    Ok(true)
}

/// False if its id is taken.
pub(super) fn insert_chat(db: &Transaction, chat: &ImportedChat) -> Result<bool> {
    if let Some(tree) = &chat.worktree {
        db.execute(
            "INSERT OR IGNORE INTO worktrees VALUES (?, ?, ?, ?)",
            params![tree.path, tree.branch, tree.repo_root, tree.created_at],
        )?;
    }
    let (id, usage) = (&chat.id, &chat.usage);
    let mut insert = db.prepare_cached(
        "INSERT OR IGNORE INTO sessions (id, created_at, updated_at, last_message_at, parent_id, title, manual_title,
            generated_title, workspace, worktree, model, model_provider, pinned, archived, project_id, profile,
            source, extras, context, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost)
         SELECT ?1, ?2, ?3, ?3, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM projects WHERE id = ?),
            ?, ?, ?, ?, ?, ?, ?, ?, ?
         WHERE NOT EXISTS (SELECT 1 FROM retired_ids WHERE id = ?1)",
    )?;
    let values = params![
        id,
        chat.created_at,
        chat.updated_at,
        chat.parent_id,
        chat.title,
        chat.manual_title,
        !chat.title.is_untitled(),
        chat.workspace,
        chat.worktree.as_ref().map(|tree| &tree.path),
        chat.model,
        chat.model_provider,
        chat.pinned,
        chat.archived,
        chat.project_id,
        chat.profile,
        chat.source,
        Json(&chat.extras),
        chat.context.map(Json),
        tokens(usage.input_tokens),
        tokens(usage.output_tokens),
        tokens(usage.cache_read_tokens),
        tokens(usage.cache_write_tokens),
        usage.cost
    ];
    if insert.execute(values)? == 0 {
        return Ok(false);
    }
    messages::append(db, id, &chat.messages)?;
    db.prepare_cached("UPDATE sessions SET updated_at = ? WHERE id = ?")?
        .execute(params![chat.updated_at, id])?;
    if let Some((end, condensed)) = &chat.condensed {
        copies::condense(db, id, *end, condensed)?;
    }
    if !chat.draft.is_empty() {
        library::set_draft(db, id, &chat.draft)?;
    }
    Ok(true)
}

/// A count from outside, capped far below an overflow.
pub(super) fn tokens(count: u64) -> i64 {
    count.min(1 << 50).cast_signed()
}
