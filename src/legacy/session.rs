//! One session object, from a state folder or an export.

use serde::Deserialize;
use serde_json::Value;

use super::json::{self, Fields};
use super::{Pictures, messages};
use crate::model::json::check_value_count;
use crate::model::{
    Aside, ContextSize, DEFAULT_PROFILE, Draft, Ending, Error, Extras, Failure, ImportedChat,
    Message, Outcome, Reply, Result, Role, SessionId, Source, Title, UnixTime, Usage, Worktree,
    beyond, now, text,
};

const MAX_PROFILE_LENGTH: usize = 64;

pub struct OldChat {
    pub chat: ImportedChat,
    pub pictures: Pictures,
}

impl OldChat {
    /// `earlier` is the parts of the chat from before each compression, the latest first.
    pub(super) fn stored(
        id: SessionId,
        file: &Value,
        earlier: &[Value],
        saved_at: UnixTime,
    ) -> Self {
        let first_row_at = file
            .items("messages")
            .iter()
            .find_map(|row| row.time("timestamp"));
        let created_at = file.time("created_at").or(first_row_at).unwrap_or(saved_at);
        let mut chat = ImportedChat::empty(id, created_at);
        describe(&mut chat, file);

        let mut pictures = Pictures::new();
        let mut rows_of = |part: &Value, name| {
            let summaries = if name == "messages" {
                part.items("tool_calls")
            } else {
                &[]
            };
            messages(
                part.items(name),
                summaries,
                part.time("created_at").unwrap_or(created_at),
                &mut pictures,
            )
        };
        for part in earlier.iter().rev() {
            chat.messages
                .extend(beyond(&chat.messages, rows_of(part, "messages")));
        }
        let own = rows_of(file, "messages");
        let mut given = [rows_of(file, "context_messages"), own.clone()].into_iter();
        match earlier.is_empty() {
            true => chat.messages = own,
            false => chat.messages.extend(beyond(&chat.messages, own)),
        }
        let is_condensed = |rows: &Vec<Message>| {
            rows.iter()
                .any(|row| row.detail.aside == Some(Aside::Summary))
        };
        let given = given.find(|rows| !rows.is_empty()).filter(is_condensed);
        chat.condensed = given
            .filter(|_| !chat.messages.is_empty())
            .map(|rows| (chat.messages.len() as u32, rows));

        add_cut_off_turn(&mut chat, file);
        chat.updated_at = file
            .time("updated_at")
            .or(chat.messages.last().map(|last| last.at))
            .unwrap_or(created_at);
        // The list sorts by this.
        if let Some(last) = chat.messages.last_mut().filter(|_| first_row_at.is_none()) {
            last.at = last.at.max(chat.updated_at);
        }
        if !file["truncation_watermark"].is_null() {
            chat.hides_until = chat.updated_at;
        }
        Self { chat, pictures }
    }

    /// A new chat, with only what an export can be trusted for.
    pub fn exported(file: &Value) -> Result<Self> {
        let rows = file["messages"]
            .as_array()
            .ok_or_else(|| Error::invalid("JSON must contain a \"messages\" array"))?;
        let (mut chat, mut pictures) = (
            ImportedChat::empty(SessionId::random(), now()),
            Pictures::new(),
        );
        chat.title = Title::new(file.text("title").unwrap_or("Imported session"));
        chat.workspace = file.owned("workspace").unwrap_or_default();
        chat.model = file.owned("model");
        chat.pinned = file.flag("pinned");
        chat.messages = messages(
            rows,
            file.items("tool_calls"),
            chat.created_at,
            &mut pictures,
        );
        Ok(Self { chat, pictures })
    }
}

/// The session objects in a file: one, a list of them, one to a line, or a reply of the API.
pub fn exported_chats(bytes: &[u8]) -> Result<Vec<Value>> {
    let text = json::decode(bytes);
    check_value_count(text.as_bytes())?;
    let values = json::values(&text)
        .map_err(|reason| Error::Invalid(format!("This is not an exported chat: {reason}.")))?;
    let unwrapped = |mut value: Value| {
        let wrapper = ["session", "sessions"]
            .into_iter()
            .find(|name| value["messages"].is_null() && !value[name].is_null());
        match wrapper.map(|name| value[name].take()).unwrap_or(value) {
            Value::Array(items) => items,
            one => vec![one],
        }
    };
    Ok(values.into_iter().flat_map(unwrapped).collect())
}

pub(super) fn profile(file: &Value) -> String {
    text::one_line(
        file.text("profile").unwrap_or(DEFAULT_PROFILE),
        MAX_PROFILE_LENGTH,
    )
}

fn describe(chat: &mut ImportedChat, file: &Value) {
    chat.parent_id = file.id("parent_session_id");
    chat.title = Title::new(file.text("title").unwrap_or_default());
    chat.manual_title = file.flag("manual_title");
    chat.workspace = file.owned("workspace").unwrap_or_default();
    chat.worktree = worktree(file, chat.created_at);
    chat.model = file.owned("model");
    chat.model_provider = file.owned("model_provider");
    chat.pinned = file.flag("pinned");
    chat.archived = file.flag("archived");
    chat.project_id = file.id("project_id");
    chat.profile = profile(file);
    chat.source = source(file);
    chat.usage = Usage {
        input_tokens: file.count("input_tokens"),
        output_tokens: file.count("output_tokens"),
        cache_read_tokens: file.count("cache_read_tokens"),
        cache_write_tokens: file.count("cache_write_tokens"),
        cost: file.amount("estimated_cost"),
        ..Usage::default()
    };
    let context = ContextSize {
        used: file.count("last_prompt_tokens"),
        max: file.count("context_length"),
    };
    chat.context = (context.used > 0 && context.max > 0).then_some(context);
    chat.extras = Extras {
        read_only: file.flag("read_only") || chat.source.as_ref().is_some_and(Source::is_read_only),
        continues_parent: false,
        is_snapshot: file.flag("pre_compression_snapshot"),
        has_agent_twin: chat.source.is_none() && !file.items("messages").is_empty(),
        personality: file.owned("personality"),
        personality_prompt: None,
        toolsets: Vec::deserialize(&file["enabled_toolsets"]).ok(),
    };
    let draft = &file["composer_draft"];
    chat.draft = Draft {
        text: draft.owned("text").unwrap_or_default(),
        files: draft.items("files").to_vec(),
    };
}

fn worktree(file: &Value, chat_created_at: UnixTime) -> Option<Worktree> {
    Some(Worktree {
        path: file.owned("worktree_path")?,
        branch: file.owned("worktree_branch")?,
        repo_root: file.owned("worktree_repo_root")?,
        created_at: file.time("worktree_created_at").unwrap_or(chat_created_at),
    })
}

fn source(file: &Value) -> Option<Source> {
    let name = ["raw_source", "source_tag", "session_source"]
        .into_iter()
        .find_map(|name| file.text(name));
    let other = name.filter(|name| !["webui", "fork"].contains(name));
    other
        .or(file.flag("is_cli_session").then(|| name.unwrap_or("cli")))
        .map(Source::new)
}

/// The server stopped during a turn, whose prompt may not be among the messages yet.
fn add_cut_off_turn(chat: &mut ImportedChat, file: &Value) {
    let Some(text) = file.text("pending_user_message") else {
        return;
    };
    let started_at = file.time("pending_started_at");
    let at = started_at
        .or(chat.messages.last().map(|last| last.at))
        .unwrap_or(chat.created_at);
    let row = serde_json::json!({ "role": "user", "content": text, "attachments": file["pending_attachments"] });
    let prompt = messages(&[row], &[], at, &mut Pictures::new());

    let last_prompt = chat.messages.iter().rfind(|row| row.role == Role::User);
    let is_open = chat
        .messages
        .last()
        .is_some_and(|last| last.detail.ending.is_none());
    let is_this_turn =
        |last: &Message| is_open || started_at.is_some_and(|at| last.at >= at.floor());
    match last_prompt
        .zip(prompt.first())
        .is_some_and(|(last, prompt)| last.says_the_same(prompt) && is_this_turn(last))
    {
        true if !is_open => return,
        true => {}
        false => chat.messages.extend(prompt),
    }
    let failure =
        Failure::interrupted("The previous server stopped before this reply was finished.");
    let reply = Reply {
        steps: Vec::new(),
        ending: Some(Ending::bare(Outcome::Failed(failure))),
    };
    chat.messages.extend(reply.to_messages(at));
}
