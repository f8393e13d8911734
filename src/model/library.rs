//! How chats are filed, and what is kept beside them.

use serde::{Deserialize, Serialize};

use super::{Error, ProjectId, Result, Role, ShareToken, UnixTime, text};

pub const DEFAULT_PROFILE: &str = "default";

pub fn check_profile_name(name: &str) -> Result<()> {
    let is_allowed =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_-".contains(&byte);
    match name.len() <= 64
        && name.starts_with(char::is_alphanumeric)
        && name.bytes().all(is_allowed)
    {
        true => Ok(()),
        false => Err(Error::invalid(
            "Invalid profile name: use up to 64 lowercase letters, digits, - or _",
        )),
    }
}

/// A label for chats.
#[derive(Debug, Clone, PartialEq)]
pub struct Project {
    pub id: ProjectId,
    pub name: String,
    pub color: Option<Color>,
    pub profile: String,
    pub created_at: UnixTime,
}

/// `#` and 3 to 8 hex digits, and so safe in a style attribute.
#[derive(Debug, Clone, PartialEq)]
pub struct Color(String);

/// The agent's name for the surface that a conversation was held on.
#[derive(Debug, Clone, PartialEq)]
pub struct Source(String);

/// Which chats to list or search. The default leaves none out.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub archived: Option<bool>,
    pub project: Option<ProjectId>,
    pub source: Option<Source>,
    pub profile: Option<String>,
    pub hides_other_surfaces: bool,
    pub hidden_sources: Vec<&'static str>,
    /// The earliest time of a chat's last message.
    pub since: Option<UnixTime>,
}

/// What only some chats have. It is stored as JSON, so a new field needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    pub read_only: bool,
    /// Its parent is its own earlier part, from before a compression, and not a chat that it branched from.
    pub continues_parent: bool,
    /// It is such an earlier part.
    pub is_snapshot: bool,
    /// The Python WebUI kept a copy of it in the agent, under the same id.
    pub has_agent_twin: bool,
    pub personality: Option<String>,
    /// What that stood for when it was chosen.
    pub personality_prompt: Option<String>,
    pub toolsets: Option<Vec<String>>,
}

/// Unsent text that a client left with the server.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub text: String,
    /// As the client described them.
    pub files: Vec<serde_json::Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, schemars::JsonSchema)]
pub struct SavedPrompt {
    pub id: String,
    pub label: String,
    pub text: String,
    pub created_at: UnixTime,
}

/// A public snapshot of a chat, without its messages.
#[derive(Debug, Clone)]
pub struct Share {
    pub token: ShareToken,
    pub title: String,
    pub message_count: u32,
    pub created_at: UnixTime,
    pub updated_at: UnixTime,
}

#[derive(Debug, Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SharedMessage {
    pub role: Role,
    pub content: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timestamp: Option<UnixTime>,
}

impl Project {
    const MAX_NAME_LENGTH: usize = 128;

    pub fn checked_name(name: &str) -> Result<String> {
        let name = text::one_line(name, Self::MAX_NAME_LENGTH);
        match name.is_empty() {
            true => Err(Error::invalid("name required")),
            false => Ok(name),
        }
    }
}

impl Color {
    pub fn new(text: &str) -> Result<Self> {
        let digits = text.strip_prefix('#').unwrap_or_default();
        match (3..=8).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_hexdigit()) {
            true => Ok(Self(text.to_owned())),
            false => Err(Error::invalid(
                "Invalid color format: use # and 3 to 8 hex digits",
            )),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Source {
    const MAX_LENGTH: usize = 40;
    const MESSAGING: [&str; 18] = [
        "bluebubbles",
        "dingtalk",
        "discord",
        "email",
        "feishu",
        "homeassistant",
        "line",
        "matrix",
        "mattermost",
        "qqbot",
        "signal",
        "slack",
        "sms",
        "teams",
        "telegram",
        "wecom",
        "weixin",
        "whatsapp",
    ];

    pub fn new(name: &str) -> Self {
        let name = text::one_line(name, Self::MAX_LENGTH).to_lowercase();
        Self(if name.is_empty() {
            "unknown".to_owned()
        } else {
            name
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn kind(&self) -> &str {
        match self.as_str() {
            "cli" | "tui" | "acp" => "cli",
            "api_server" => "api",
            name @ ("cron" | "webhook" | "kanban" | "tool" | "subagent" | "webui") => name,
            name if Self::MESSAGING.contains(&name) => "messaging",
            _ => "other",
        }
    }

    pub fn label(&self) -> String {
        let label = match self.as_str() {
            name @ ("cli" | "tui" | "acp" | "sms") => return name.to_uppercase(),
            "api_server" => "API",
            "cron" => "Scheduled",
            // Hermes-Relay and other clients of the dashboard give this name too.
            "webui" => "Other app",
            "whatsapp" => "WhatsApp",
            "homeassistant" => "Home Assistant",
            name => name,
        };
        let first = text::head(label, 1);
        first.to_uppercase() + &label[first.len()..].replace('_', " ")
    }

    /// The agent talked to itself there.
    pub fn is_read_only(&self) -> bool {
        matches!(self.as_str(), "subagent" | "tool")
    }
}

impl SavedPrompt {
    const MAX_LENGTH: usize = 8_000;
    const MAX_LABEL_LENGTH: usize = 200;
    const USUAL_LABEL_LENGTH: usize = 60;

    pub fn new(text: &str, label: &str) -> Result<Self> {
        let (text, label) = (text.trim(), text::one_line(label, Self::MAX_LABEL_LENGTH));
        match text.chars().count() {
            0 => Err(Error::invalid("text is required")),
            1..=Self::MAX_LENGTH => Ok(Self {
                id: super::random_hex(6),
                label: if label.is_empty() {
                    Self::label_for(text)
                } else {
                    label
                },
                text: text.to_owned(),
                created_at: super::now(),
            }),
            _ => Err(Error::Invalid(format!(
                "text too long (max {} chars)",
                Self::MAX_LENGTH
            ))),
        }
    }

    pub fn label_for(text: &str) -> String {
        text::head(text, Self::USUAL_LABEL_LENGTH).to_owned()
    }
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.files.is_empty()
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter_map(super::Attachment::name_in)
    }
}
