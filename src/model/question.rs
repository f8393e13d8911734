use serde::{Deserialize, Serialize};

use super::{QuestionId, UnixTime};

/// Something that the agent needs from the user before it can go on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: QuestionId,
    pub kind: QuestionKind,
    /// At least one. Later agents ask several things at once.
    pub parts: Vec<QuestionPart>,
    pub asked_at: UnixTime,
    pub expires_at: UnixTime,
    /// The agent's name for it. `None` if it was asked while nobody listened, which leaves no way to answer.
    pub mark: Option<serde_json::Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Clarify,
    Sudo,
    Secret,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestionPart {
    /// What the answer is filed under: the part's id, or a secret's variable.
    pub key: String,
    /// For sudo, the command.
    pub text: String,
    pub choices: Vec<String>,
    pub takes_several: bool,
}

/// One text for each part, or none to decline. It may be a password, so it cannot be printed or stored.
pub struct Response(pub Vec<String>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    Answered(String),
    /// A password or secret was passed on.
    Given,
    Declined,
    Unanswered,
}

/// The line that a question leaves in the transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub kind: QuestionKind,
    pub subject: String,
    pub resolution: Resolution,
}

impl Question {
    pub fn text(&self) -> String {
        let texts: Vec<_> = self.parts.iter().map(|part| part.text.as_str()).collect();
        texts.join("\n")
    }

    pub fn resolution(&self, response: &Response) -> Resolution {
        match self.kind {
            _ if response.0.is_empty() => Resolution::Declined,
            QuestionKind::Clarify => Resolution::Answered(response.0.join("\n")),
            QuestionKind::Sudo | QuestionKind::Secret => Resolution::Given,
        }
    }

    pub fn settled(&self, resolution: Resolution) -> Asked {
        let subject = match (self.kind, self.parts.first()) {
            (QuestionKind::Secret, Some(part)) => part.key.clone(),
            _ => self.text(),
        };
        Asked {
            kind: self.kind,
            subject,
            resolution,
        }
    }
}
