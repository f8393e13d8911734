//! The approval card, and the line that it leaves behind.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::measures::joined;
use crate::agent::Ability;
use crate::http::App;
use crate::model::{ApprovalId, Choice, Decision, SessionId, ToolCall, UnixTime, Verdict, text};

const MAX_REASON_LENGTH: usize = 600;
const MAX_LINE_LENGTH: usize = 200;

pub struct Card {
    pub id: ApprovalId,
    pub session_id: SessionId,
    pub command: String,
    pub reason: String,
    pub directory: Option<String>,
    /// What "session" and "always" would allow from now on.
    pub covers: String,
    pub choices: Vec<Choice>,
    pub expires_at: UnixTime,
    pub waiting: usize,
    pub is_guess: bool,
    /// The transport runs commands in the chat's workspace.
    pub knows_folder: bool,
}

impl Card {
    /// The card for the chat's oldest request.
    pub fn waiting_in(app: &App, session_id: &SessionId) -> Option<Self> {
        let approvals = app.chat.waiting_approvals(session_id);
        let approval = approvals.first()?;
        let quoted = approval
            .patterns
            .iter()
            .map(|pattern| t!("join-quoted", text = pattern));
        Some(Self {
            id: approval.id.clone(),
            session_id: session_id.clone(),
            command: shown_as_it_runs(&approval.command),
            reason: text::one_line(
                &with_hidden_characters_shown(&crate::i18n::reword(&approval.description)),
                MAX_REASON_LENGTH,
            ),
            directory: approval
                .directory
                .as_deref()
                .map(with_hidden_characters_shown),
            covers: joined("join-or", quoted),
            choices: approval.choices.clone(),
            expires_at: approval.asked_at + app.config.agent.approval_timeout.as_secs_f64(),
            waiting: approvals.len(),
            is_guess: approval.is_guess,
            knows_folder: app
                .chat
                .abilities_in(Some(session_id))
                .has(Ability::Workspace),
        })
    }

    pub fn offers(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }
}

pub struct DecisionLine {
    pub label: String,
    /// `allowed`, `denied` or `lapsed`.
    pub tone: &'static str,
    pub command: String,
}

impl DecisionLine {
    pub fn held_back(call: &ToolCall) -> Self {
        let command = ["command", "code"]
            .iter()
            .find_map(|name| call.text_argument(name));
        Self {
            label: t!("decision-held-back"),
            tone: "lapsed",
            command: text::one_line(
                &with_hidden_characters_shown(&command.unwrap_or(call.name.clone())),
                MAX_LINE_LENGTH,
            ),
        }
    }
}

impl From<&Decision> for DecisionLine {
    fn from(decision: &Decision) -> Self {
        let (label, tone) = match decision.verdict {
            Verdict::Answered(Choice::Once) => (t!("decision-once"), "allowed"),
            Verdict::Answered(Choice::Session) => (t!("decision-session"), "allowed"),
            Verdict::Answered(Choice::Always) => (t!("decision-always"), "allowed"),
            Verdict::AlreadyAllowed => (t!("decision-already"), "allowed"),
            Verdict::Answered(Choice::Deny) | Verdict::Unconfirmed(Choice::Deny) => {
                (t!("decision-denied"), "denied")
            }
            Verdict::Unconfirmed(_) => (t!("decision-unconfirmed"), "lapsed"),
            Verdict::Skipped => (t!("decision-skipped"), "allowed"),
            Verdict::Ambiguous => (t!("decision-ambiguous"), "denied"),
            Verdict::Expired => (t!("decision-expired"), "lapsed"),
            Verdict::Withdrawn | Verdict::Moot => (t!("decision-unanswered"), "lapsed"),
        };
        let command = text::one_line(
            &with_hidden_characters_shown(&decision.command),
            MAX_LINE_LENGTH,
        );
        Self {
            label,
            tone,
            command,
        }
    }
}

pub fn shown_as_it_runs(command: &str) -> String {
    with_padding_named(&with_hidden_characters_shown(command))
}

/// Spells out characters that could make a command read as something other than what it runs.
fn with_hidden_characters_shown(command: &str) -> String {
    let mut shown = String::new();
    for c in command.chars() {
        let reorders_or_hides = matches!(c, '\u{61c}' | '\u{feff}' | '\u{200b}'..='\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        match reorders_or_hides || (c.is_control() && c != '\n' && c != '\t') {
            true => shown.extend(c.escape_unicode()),
            false => shown.push(c),
        }
    }
    shown
}

/// Shortens white space that could push the rest of a command out of sight.
fn with_padding_named(command: &str) -> String {
    static PADDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\s{80,}|(?:\n[^\S\n]*){3,}\n").expect("the pattern is valid")
    });
    let name = |padding: &Captures| {
        let count = padding[0].chars().count();
        format!("\n⟨{}⟩\n", t!("approval-white-space", count = count))
    };
    PADDING.replace_all(command, name).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_cannot_disguise_itself() {
        let shown = with_hidden_characters_shown("ls\r\u{202e}fr- mr\n日本");
        assert_eq!(shown, "ls\\u{d}\\u{202e}fr- mr\n日本");
        let padded = format!("echo hi{}rm -rf x\n\n  y", "\n".repeat(14));
        assert_eq!(
            with_padding_named(&padded),
            "echo hi\n⟨14 characters of white space⟩\nrm -rf x\n\n  y"
        );
    }
}
