use super::{ApprovalId, QuestionId, SessionId};

/// Something that the user should hear of, even with no window open.
#[derive(Debug, Clone)]
pub struct Alert {
    pub kind: AlertKind,
    /// Without one, it leads to the inbox.
    pub chat: Option<SessionId>,
    pub title: String,
    /// A command or a question as it stands, a failure in English, and anything else in Markdown.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum AlertKind {
    Approval(ApprovalId),
    Question(QuestionId),
    Reply,
    Failure,
    /// A task's result.
    Job,
    JobFailure,
    /// The agent spoke first.
    Message,
}

impl AlertKind {
    /// The agent waits for an answer.
    pub fn is_request(&self) -> bool {
        matches!(self, Self::Approval(_) | Self::Question(_))
    }
}
