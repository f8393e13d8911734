//! What the agent sends unasked, in both forms: 0.19.0's events, and later agents' requests.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::agent::approvals::ApprovalRequest;
use crate::agent::json::list;
use crate::agent::rows::{tool_result, tool_seconds};
use crate::model::{ContextSize, QuestionKind, QuestionPart, ToolResult, text};

const MAX_LINE_LENGTH: usize = 200;

/// Part of a turn.
#[derive(Debug, Clone)]
pub enum Event {
    /// A turn that the agent begins by itself has two of these.
    Start,
    Text(String),
    Reasoning(String),
    ToolStart {
        id: String,
        name: String,
        label: Option<String>,
    },
    ToolEnd(ToolEnd),
    /// With its id, from a later agent.
    Approval(ApprovalRequest, Option<Value>),
    Question(QuestionKind, Vec<QuestionPart>, Mark),
    Withdrawn(Mark),
    Compressing,
    End(Completion),
}

/// How a request is answered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// By a response with this JSON-RPC id.
    Request(Value),
    /// By a call that names this `request_id`.
    Prompt(String),
    /// By a call that names nothing. It belongs to this tool call, or with `None` to something that a tool ran.
    Oldest(Option<String>),
}

#[derive(Debug, Clone)]
pub struct ToolEnd {
    pub tool_id: String,
    pub name: String,
    pub arguments: Option<String>,
    /// Already cut, since it may wait in a mailbox.
    pub result: ToolResult,
}

#[derive(Debug, Clone)]
pub struct Completion {
    pub status: String,
    pub text: Option<String>,
    pub context: Option<ContextSize>,
    pub model: Option<String>,
}

/// What concerns a session or the socket, whether or not a turn runs. Sessions go by their live ids.
#[derive(Debug)]
pub enum Aside {
    Connected,
    /// A session may have work for the keeper.
    Stirred,
    Title(String, String),
    Subagent(String, Subagent),
    GoalJudged(String),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Subagent {
    pub id: String,
    pub goal: String,
    pub state: SubagentState,
    /// What it is doing, or at the end what it found. Empty if this report does not say.
    pub activity: String,
    pub tool_count: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SubagentState {
    Running,
    Done,
    Failed,
    Stopped,
}

impl Event {
    pub fn from_event(name: &str, payload: &Value) -> Option<Self> {
        let text = |field: &str| payload[field].as_str().map(str::to_owned);
        let prompt = || text("request_id").map(Mark::Prompt);
        Some(match name {
            "message.start" => Self::Start,
            "message.delta" => Self::Text(text("text")?),
            "message.interim" if payload["already_streamed"] == false => Self::Text(text("text")?),
            "reasoning.delta" => Self::Reasoning(text("text")?),
            "tool.start" => Self::ToolStart {
                id: text("tool_id").unwrap_or_default(),
                name: text("name")?,
                label: text("context"),
            },
            "tool.complete" => Self::ToolEnd(ToolEnd::new(payload)),
            "approval.request" => Self::Approval(ApprovalRequest::deserialize(payload).ok()?, None),
            "clarify.request" | "sudo.request" | "secret.request" => {
                Self::question(name.split('.').next()?, payload, prompt()?)?
            }
            "sudo.expire" | "secret.expire" | "clarify.expire" => Self::Withdrawn(prompt()?),
            "request.cancel" => Self::Withdrawn(Mark::Request(payload["id"].clone())),
            "status.update" if payload["kind"] == "compacting" => Self::Compressing,
            "message.complete" => Self::End(Completion::new(payload)),
            "error" => Self::End(Completion {
                status: "error".to_owned(),
                text: text("message"),
                context: None,
                model: None,
            }),
            _ => return None,
        })
    }

    /// `None` for a request that we cannot serve.
    pub fn from_request(request: &Value) -> Option<Self> {
        // It goes into the journal, which could not read back a deeply nested one.
        let id = request
            .get("id")
            .filter(|id| id.is_string() || id.is_number());
        let (id, params) = (id?.clone(), &request["params"]);
        match request["method"].as_str()? {
            "approval" => Some(Self::Approval(
                ApprovalRequest::deserialize(params).ok()?,
                Some(id),
            )),
            method => Self::question(method, params, Mark::Request(id)),
        }
    }

    fn question(kind: &str, params: &Value, mark: Mark) -> Option<Self> {
        let part = |key: &str, field: &str| QuestionPart {
            key: string(&params[key]),
            text: string(&params[field]),
            ..QuestionPart::default()
        };
        let (kind, parts) = match kind {
            "clarify" => (QuestionKind::Clarify, clarify_parts(params)),
            "sudo" => (QuestionKind::Sudo, vec![part("", "command")]),
            "secret" => (QuestionKind::Secret, vec![part("env_var", "prompt")]),
            _ => return None,
        };
        Some(Self::Question(kind, parts, mark))
    }
}

/// From a request, or from the arguments of the tool that makes one.
pub fn clarify_parts(params: &Value) -> Vec<QuestionPart> {
    let part = |question: &Value| QuestionPart {
        key: string(&question["qid"]),
        text: string(&question["question"]),
        choices: list(&question["choices"])
            .map(string)
            .filter(|choice| !choice.is_empty())
            .collect(),
        takes_several: question["multi_select"] == true,
    };
    match list(&params["questions"]).map(part).collect::<Vec<_>>() {
        parts if parts.is_empty() => vec![part(params)],
        parts => parts,
    }
}

impl ToolEnd {
    fn new(payload: &Value) -> Self {
        let result = match &payload["result"] {
            Value::String(text) => tool_result(text),
            json => tool_result(&json.to_string()),
        };
        Self {
            tool_id: string(&payload["tool_id"]),
            name: string(&payload["name"]),
            arguments: payload
                .get("args")
                .filter(|args| args.is_object())
                .map(Value::to_string),
            result: ToolResult {
                seconds: tool_seconds(payload["duration_s"].as_f64()),
                ..result
            },
        }
    }
}

impl Completion {
    fn new(payload: &Value) -> Self {
        let usage = &payload["usage"];
        let size = usage["context_used"]
            .as_u64()
            .zip(usage["context_max"].as_u64());
        Self {
            status: string(&payload["status"]),
            text: payload["text"].as_str().map(str::to_owned),
            context: size.map(|(used, max)| ContextSize { used, max }),
            model: Some(string(&usage["model"])).filter(|model| !model.is_empty()),
        }
    }
}

impl Aside {
    pub fn from_event(session: &str, name: &str, payload: &Value) -> Option<Self> {
        let session = session.to_owned();
        match name {
            "session.title" => Some(Self::Title(session, string(&payload["title"]))),
            "status.update" if payload["kind"] == "goal" => Some(Self::GoalJudged(session)),
            _ => Some(Self::Subagent(
                session,
                Subagent::new(name.strip_prefix("subagent.")?, payload)?,
            )),
        }
    }
}

impl Subagent {
    fn new(step: &str, payload: &Value) -> Option<Self> {
        let line = |field: &str| text::one_line(&string(&payload[field]), MAX_LINE_LENGTH);
        let (state, activity) = match (step, payload["status"].as_str()) {
            ("complete", Some("interrupted" | "cancelled")) => {
                (SubagentState::Stopped, String::new())
            }
            ("complete", Some("failed" | "error" | "timeout")) => {
                (SubagentState::Failed, line("summary"))
            }
            ("complete", _) => (SubagentState::Done, line("summary")),
            ("tool", _) => (
                SubagentState::Running,
                format!("{} {}", line("tool_name"), line("tool_preview")),
            ),
            _ => (SubagentState::Running, String::new()),
        };
        Some(Self {
            id: payload["subagent_id"].as_str()?.to_owned(),
            goal: line("goal"),
            tool_count: payload["tool_count"].as_u64().unwrap_or(0),
            state,
            activity,
        })
    }
}

pub fn string(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
