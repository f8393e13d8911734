//! Sessions in the Python WebUI's shapes.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::message_json::{CallSummary, MessageJson, messages_and_calls};
use crate::chat::Chat;
use crate::model::{
    Attachment, Draft, Effort, Mask, ProjectId, Result, Session, SessionId, ShareToken, Source,
    TurnId, UnixTime, Worktree,
};
use crate::store::{Annex, Transcript, Window};

pub const MAX_PAGE: u32 = 500;
const MAX_PAGED_RESULT_LENGTH: usize = 4_096;
pub const NO_MESSAGES: Window = Window::Visible {
    count: Some(0),
    before: None,
};
pub const ALL_MESSAGES: Window = Window::Visible {
    count: None,
    before: None,
};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Wrapped<T> {
    pub session: T,
}

#[derive(Serialize, JsonSchema)]
pub struct Common {
    session_id: SessionId,
    title: String,
    workspace: String,
    model: Option<String>,
    model_provider: Option<String>,
    /// Tool results count, and a running turn's prompt does not.
    message_count: u32,
    user_message_count: u32,
    created_at: UnixTime,
    updated_at: UnixTime,
    last_message_at: UnixTime,
    pinned: bool,
    archived: bool,
    unread: bool,
    project_id: Option<ProjectId>,
    profile: String,
    input_tokens: u64,
    output_tokens: u64,
    cache_read_tokens: u64,
    cache_write_tokens: u64,
    estimated_cost: Option<f64>,
    cache_hit_percent: Option<u64>,
    personality: Option<String>,
    context_length: Option<u64>,
    last_prompt_tokens: Option<u64>,
    active_stream_id: Option<TurnId>,
    source_tag: Option<String>,
    raw_source: Option<String>,
    session_source: Option<String>,
    source_label: Option<String>,
    is_streaming: bool,
    has_pending_user_message: bool,
    /// It was held on another of the agent's surfaces.
    is_cli_session: bool,
    read_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent_session_id: Option<SessionId>,
    #[serde(flatten)]
    worktree: Option<WorktreeJson>,
}

#[derive(Serialize, JsonSchema)]
pub struct WorktreeJson {
    worktree_path: String,
    worktree_branch: String,
    worktree_repo_root: String,
    worktree_created_at: UnixTime,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ListedSession")]
pub struct ListRow {
    #[serde(flatten)]
    common: Common,
    cron_running: bool,
    attention: Option<Attention>,
}

#[derive(Serialize, JsonSchema)]
struct Attention {
    kind: &'static str,
    count: u32,
    severity: &'static str,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "SessionSummary")]
pub struct Summary {
    #[serde(flatten)]
    common: Common,
    pending_user_message: Option<String>,
    reasoning_effort: Option<&'static str>,
    compression_anchor_visible_idx: Option<u32>,
    #[serde(flatten)]
    compression: CompressionDetails,
    manual_title: bool,
    enabled_toolsets: Option<Vec<String>>,
    composer_draft: Value,
    share_token: Option<ShareToken>,
    share_created_at: Option<UnixTime>,
}

/// Kept for clients that expect the names. The agent does not tell these over the network.
#[derive(Serialize, JsonSchema, Default)]
struct CompressionDetails {
    compression_anchor_message_key: Option<Value>,
    compression_anchor_summary: Option<String>,
    compression_anchor_engine: Option<String>,
    compression_anchor_mode: Option<String>,
    compression_anchor_details: Map<String, Value>,
    compression_recovery: Map<String, Value>,
    compression_recovery_source_session_id: Option<String>,
    compression_recovery_action: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Session")]
pub struct Full {
    #[serde(flatten)]
    summary: Summary,
    pending_attachments: Vec<Attachment>,
    pending_started_at: Option<UnixTime>,
    /// The index of the first message, and the next page's `msg_before`.
    _messages_offset: u32,
    _messages_truncated: bool,
    _msg_limit_max: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    regeneration_revision: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    continuation_session_id: Option<SessionId>,
    messages: Vec<MessageJson>,
    tool_calls: Vec<CallSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub todo_state: Option<Value>,
}

/// A chat as read, before the work of shaping it.
pub struct Loaded {
    pub transcript: Transcript,
    annex: Annex,
    mask: Mask,
}

impl Loaded {
    pub async fn new(chat: &Chat, id: &SessionId, window: Window) -> Result<Self> {
        let (transcript, annex) = tokio::try_join!(chat.transcript(id, window), chat.annex(id))?;
        Ok(Self {
            transcript,
            annex,
            mask: chat.mask(),
        })
    }

    /// For a file that is passed on, which must hold neither the shared link nor unsent text.
    pub fn without_annex(mut self) -> Self {
        self.annex = Annex {
            draft: Draft::default(),
            share: None,
        };
        self
    }

    pub fn summary(&self) -> Summary {
        let (session, Annex { draft, share }) = (&self.transcript.session, &self.annex);
        Summary {
            common: Common::new(session, self.mask),
            pending_user_message: self
                .transcript
                .pending_prompt
                .as_ref()
                .map(|prompt| self.mask.apply(&prompt.content).into_owned()),
            reasoning_effort: session.effort.map(Effort::as_str),
            compression_anchor_visible_idx: session
                .condensed_before
                .map(|next| next.saturating_sub(1)),
            compression: CompressionDetails::default(),
            manual_title: session.manual_title,
            enabled_toolsets: session.extras.toolsets.clone(),
            composer_draft: if draft.is_empty() {
                json!({})
            } else {
                json!(draft)
            },
            share_token: share.as_ref().map(|share| share.token.clone()),
            share_created_at: share.as_ref().map(|share| share.created_at),
        }
    }

    /// A page of messages has its tool results cut short.
    pub fn full(self, is_page: bool) -> Full {
        let summary = self.summary();
        let Transcript {
            session,
            offset,
            messages,
            pending_prompt,
        } = self.transcript;
        let result_limit = is_page.then_some(MAX_PAGED_RESULT_LENGTH);
        let (messages, tool_calls) = messages_and_calls(offset, messages, result_limit, self.mask);
        Full {
            summary,
            pending_attachments: pending_prompt
                .map(|prompt| prompt.detail.attachments)
                .unwrap_or_default(),
            pending_started_at: session.active_turn.as_ref().map(|turn| turn.started_at),
            _messages_offset: offset,
            _messages_truncated: offset > 0 && !messages.is_empty(),
            _msg_limit_max: MAX_PAGE,
            regeneration_revision: (session.active_turn.is_none()
                && session.user_message_count > 0)
                .then(|| session.version()),
            continuation_session_id: session.continued_in,
            messages,
            tool_calls,
            todo_state: None,
        }
    }
}

pub async fn session_summary(chat: &Chat, id: &SessionId) -> Result<Summary> {
    Ok(Loaded::new(chat, id, NO_MESSAGES).await?.summary())
}

pub async fn full_session(chat: &Chat, id: &SessionId) -> Result<Full> {
    let loaded = Loaded::new(chat, id, ALL_MESSAGES).await?;
    Ok(tokio::task::spawn_blocking(move || loaded.full(false)).await?)
}

impl ListRow {
    pub fn new(session: &Session, mask: Mask) -> Self {
        let attention = match (session.waiting_approvals, session.waiting_questions) {
            (0, 0) => None,
            (0, count) => Some(Attention {
                kind: "clarify",
                count,
                severity: "question",
            }),
            (count, _) => Some(Attention {
                kind: "approval",
                count,
                severity: "critical",
            }),
        };
        Self {
            common: Common::new(session, mask),
            cron_running: false,
            attention,
        }
    }
}

impl Common {
    fn new(session: &Session, mask: Mask) -> Self {
        // A running turn's prompt is `pending_user_message`, and not yet one of the messages.
        let (is_running, source) = (session.active_turn.is_some(), session.source.as_ref());
        let is_branch = session.parent_id.is_some() && !session.extras.continues_parent;
        Self {
            session_id: session.id.clone(),
            title: mask.apply(session.title.as_str()).into_owned(),
            workspace: session.workspace.clone(),
            model: session.model.clone(),
            model_provider: session.model_provider.clone(),
            message_count: session.message_count.saturating_sub(is_running.into()),
            user_message_count: session.user_message_count.saturating_sub(is_running.into()),
            created_at: session.created_at,
            updated_at: session.updated_at,
            last_message_at: session.last_message_at,
            pinned: session.pinned,
            archived: session.archived,
            unread: session.unread,
            project_id: session.project_id.clone(),
            profile: session.profile.clone(),
            input_tokens: session.input_tokens,
            output_tokens: session.output_tokens,
            cache_read_tokens: session.cache_read_tokens,
            cache_write_tokens: session.cache_write_tokens,
            estimated_cost: session.cost,
            cache_hit_percent: cache_hit_percent(session.cache_read_tokens, session.input_tokens),
            personality: session.extras.personality.clone(),
            context_length: session.context.map(|size| size.max),
            last_prompt_tokens: session.context.map(|size| size.used),
            active_stream_id: session.active_turn.as_ref().map(|turn| turn.id.clone()),
            source_tag: source.map(|source| source.as_str().to_owned()),
            raw_source: source.map(|source| source.as_str().to_owned()),
            session_source: source
                .map(Source::kind)
                .or(is_branch.then_some("fork"))
                .map(str::to_owned),
            source_label: source.map(Source::label),
            is_streaming: is_running,
            has_pending_user_message: is_running,
            is_cli_session: source.is_some(),
            read_only: session.extras.read_only,
            parent_session_id: session.parent_id.clone(),
            worktree: session.worktree.clone().map(WorktreeJson::from),
        }
    }
}

impl From<Worktree> for WorktreeJson {
    fn from(tree: Worktree) -> Self {
        Self {
            worktree_path: tree.path,
            worktree_branch: tree.branch,
            worktree_repo_root: tree.repo_root,
            worktree_created_at: tree.created_at,
        }
    }
}

pub fn cache_hit_percent(cached: u64, input: u64) -> Option<u64> {
    (cached > 0 && input > 0)
        .then(|| ((cached as f64 * 100.0 / input as f64).round() as u64).min(100))
}

/// What the reply to a delete or an archive says of the chat's worktree.
pub fn retained(worktree: Option<Worktree>) -> Value {
    worktree.map_or(json!({}), |tree| {
        merged(
            json!({ "worktree_retained": true }),
            json!(WorktreeJson::from(tree)),
        )
    })
}

pub fn usage(session: &Session) -> Value {
    json!({
        "input_tokens": session.input_tokens,
        "output_tokens": session.output_tokens,
        "total_tokens": session.input_tokens + session.output_tokens,
        "estimated_cost": session.cost,
        "model": session.model,
    })
}

pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}
