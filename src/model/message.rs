use serde::{Deserialize, Serialize};

use super::{Asked, Attachment, Decision, Ending, Outcome, UnixTime};

/// One row of a transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub role: Role,
    pub content: String,
    pub at: UnixTime,
    pub detail: Detail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    User,
    Assistant,
    Tool,
}

/// What only some rows have. It is stored as JSON, so a new field needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reasoning: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<ToolCall>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub decisions: Vec<Decision>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<Attachment>,
    /// The names of attachments that did not come along with an imported chat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lost_files: Vec<String>,
    /// Calls of which an imported chat had only a summary. They came before this row's text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub summarised: Vec<(ToolCall, ToolResult)>,
    /// On a row in the user's place that is not the user's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aside: Option<Aside>,
    /// On a prompt that is a slash command: what the model is given in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expanded: Option<String>,
    /// On a prompt that the agent gave itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_agent: bool,
    /// On a tool row: the call that it answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    /// The text was cut short.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    /// On the last row of a reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aside {
    System,
    /// Of earlier messages, by a compression.
    Summary,
    /// Leads what the agent sent to the chat outside a turn.
    Delivery,
}

/// What the model was told in the course of a reply.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Steering(String),
    Asked(Asked),
    /// By the agent itself, such as a subagent's report.
    Prompted(String),
}

/// An item of the agent's to-do list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub id: serde_json::Value,
    pub content: String,
    /// `pending`, `in_progress`, `completed` or `cancelled`.
    pub status: String,
}

impl Task {
    /// The whole list, from the output of the `todo` tool.
    pub fn list_in(output: &str) -> Option<Vec<Self>> {
        Vec::deserialize(&leading_json(output)["todos"]).ok()
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.status.as_str(), "completed" | "cancelled")
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    /// Unique within its reply.
    pub id: String,
    pub name: String,
    /// JSON as the model wrote it, which may be invalid.
    pub arguments: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolResult {
    pub output: String,
    pub failed: bool,
    pub seconds: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub call_id: String,
    pub name: String,
    pub failed: bool,
    pub seconds: Option<f64>,
}

impl Aside {
    const SUMMARY_MARKS: [&str; 4] = [
        "[prior context",
        "[context compaction",
        "[session arc summary",
        "[your active task list was preserved",
    ];

    /// What a user's or an assistant's row really is, by how it starts.
    pub fn of(content: &str) -> Option<Self> {
        let start = super::text::head(content.trim_start(), 40).to_lowercase();
        match Self::SUMMARY_MARKS
            .iter()
            .any(|mark| start.starts_with(mark))
        {
            true => Some(Self::Summary),
            false => start.starts_with("[system:").then_some(Self::System),
        }
    }
}

impl Detail {
    pub fn steering(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().filter_map(Note::steering)
    }
}

impl Note {
    pub fn steering(&self) -> Option<&str> {
        match self {
            Self::Steering(text) => Some(text),
            Self::Asked(_) | Self::Prompted(_) => None,
        }
    }
}

impl Role {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Assistant => "assistant",
            Self::Tool => "tool",
        }
    }
}

impl Message {
    pub fn new(role: Role, content: impl Into<String>, at: UnixTime) -> Self {
        Self {
            role,
            content: content.into(),
            at,
            detail: Detail::default(),
        }
    }

    pub fn tool_result(call: &ToolCall, result: &ToolResult, at: UnixTime) -> Self {
        let mut message = Self::new(Role::Tool, &result.output, at);
        message.detail.answers = Some(Answers {
            call_id: call.id.clone(),
            name: call.name.clone(),
            failed: result.failed,
            seconds: result.seconds,
        });
        message
    }

    /// A prompt as the model reads it.
    pub fn for_model(&self) -> String {
        let text = self.detail.expanded.as_ref().unwrap_or(&self.content);
        let paths: Vec<_> = self
            .detail
            .attachments
            .iter()
            .map(|file| file.path.as_str())
            .collect();
        if paths.is_empty() {
            return text.clone();
        }
        let text = split_file_line(text).0;
        format!("{text}\n\n[Attached files: {}]", paths.join(", "))
            .trim_start_matches('\n')
            .to_owned()
    }

    pub fn aside(aside: Aside, content: impl Into<String>, at: UnixTime) -> Self {
        let mut message = Self::new(Role::User, content, at);
        message.detail.aside = Some(aside);
        message
    }

    /// A prompt's text, less any line that only lists its attachments.
    pub fn typed(&self) -> &str {
        match self.detail.attachments.is_empty() && self.detail.lost_files.is_empty() {
            true => &self.content,
            false => split_file_line(&self.content).0,
        }
    }

    /// What to call a row in the user's place that is not the user's words.
    pub fn label(&self) -> Option<&'static str> {
        match self.detail.aside {
            Some(Aside::Summary) => Some("Summary of earlier messages"),
            Some(Aside::System) => Some("A note to the model"),
            Some(Aside::Delivery) => Some("The agent sent this by itself"),
            None => self
                .detail
                .by_agent
                .then_some("The agent went on by itself"),
        }
    }

    /// The paths in a prompt's list of attachments.
    pub fn listed_paths(&self) -> impl Iterator<Item = &str> {
        split_file_line(&self.content)
            .1
            .split(", ")
            .filter(|path| !path.is_empty())
    }

    /// Everything in it that a reader could see, with JSON's escapes undone.
    pub fn searchable(&self) -> String {
        let detail = &self.detail;
        let mut text = String::new();
        match self.role {
            Role::Tool => push_values(&mut text, &self.content),
            _ => text.push_str(self.typed()),
        }
        let files = detail
            .attachments
            .iter()
            .map(|file| &file.name)
            .chain(&detail.lost_files);
        for more in files
            .chain([&detail.reasoning])
            .map(String::as_str)
            .chain(detail.steering())
        {
            text.extend(["\n", more]);
        }
        let summarised = detail
            .summarised
            .iter()
            .flat_map(|(call, result)| [&call.arguments, &result.output]);
        for json in detail
            .calls
            .iter()
            .map(|call| &call.arguments)
            .chain(summarised)
        {
            push_values(&mut text, json);
        }
        text
    }

    /// Whether two records are of one message, whatever their times.
    pub fn says_the_same(&self, other: &Self) -> bool {
        (self.role, self.typed().trim(), &self.detail.calls)
            == (other.role, other.typed().trim(), &other.detail.calls)
    }

    /// Our own note that a turn was stopped or failed: shown, but not the model's words.
    pub fn is_notice(&self) -> bool {
        let outcome = self.detail.ending.as_ref().map(|ending| &ending.outcome);
        outcome.is_some_and(|outcome| *outcome != Outcome::Completed)
    }
}

/// The Python WebUI's clients end a prompt with its attachments' paths, which the agent may not have.
fn split_file_line(text: &str) -> (&str, &str) {
    let line = text.rsplit_once("[Attached files: ");
    let line = line.and_then(|(before, rest)| Some((before.trim_end(), rest.strip_suffix(']')?)));
    line.filter(|(_, paths)| !paths.contains('\n'))
        .unwrap_or((text, ""))
}

/// Adds the texts in the JSON that `source` starts with, and then the rest of it.
fn push_values(text: &mut String, source: &str) {
    use serde_json::Value;
    let mut values = serde_json::Deserializer::from_str(source).into_iter();
    let Some(Ok(json @ (Value::Object(_) | Value::Array(_)))) = values.next() else {
        return text.extend(["\n", source]);
    };
    let mut unread = vec![json];
    while let Some(value) = unread.pop() {
        match value {
            Value::String(value) => text.extend(["\n", &value]),
            Value::Number(value) if value.as_i64() != Some(0) => {
                text.extend(["\n", &value.to_string()])
            }
            Value::Array(items) => unread.extend(items.into_iter().rev()),
            Value::Object(fields) => unread.extend(fields.into_values().rev()),
            _ => {}
        }
    }
    text.extend(["\n", &source[values.byte_offset()..]]);
}

impl ToolResult {
    /// A stored result has no error flag, so this reads the usual signs.
    pub fn of_output(output: impl Into<String>) -> Self {
        let output = output.into();
        let json = leading_json(&output);
        Self {
            failed: json["error"]
                .as_str()
                .is_some_and(|error| !error.is_empty())
                || json["exit_code"].as_i64().is_some_and(|code| code != 0)
                || json["success"] == false
                || output.starts_with("Error")
                || (output.starts_with("Tool '") && output.contains("' does not exist")),
            output,
            seconds: None,
        }
    }

    /// The tool never ran, because it was denied or its approval expired.
    pub fn was_refused(&self) -> bool {
        self.failed && self.json()["status"] == "blocked"
    }

    /// The tool never ran, because it needed an approval that the transport cannot ask for.
    pub fn was_held_back(&self) -> bool {
        self.output.contains("pending_approval") && self.json()["status"] == "pending_approval"
    }

    pub fn json(&self) -> serde_json::Value {
        leading_json(&self.output)
    }
}

/// The JSON that a tool's output starts with, or null. The agent may append advice to it.
pub fn leading_json(output: &str) -> serde_json::Value {
    let first = serde_json::Deserializer::from_str(output)
        .into_iter()
        .next();
    first.and_then(Result::ok).unwrap_or_default()
}

impl ToolCall {
    /// The arguments by name. Empty if they are not a JSON object.
    pub fn named_arguments(&self) -> serde_json::Map<String, serde_json::Value> {
        serde_json::from_str(&self.arguments).unwrap_or_default()
    }

    pub fn text_argument(&self, name: &str) -> Option<String> {
        Some(self.named_arguments().get(name)?.as_str()?.to_owned())
    }
}
