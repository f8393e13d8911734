//! A turn in the few words that a phone's notification has room for.

use serde_json::{Value, json};

use super::approvals::approval_json;
use super::session_json::merged;
use crate::i18n::reword;
use crate::markdown::plain_text;
use crate::model::{
    Approval, Choice, Mask, Outcome, QuestionKind, Reply, SessionId, Tool, Turn, text,
};
use crate::push::command_and_folder;

const MAX_LENGTH: usize = 300;
const MAX_SOURCE_LENGTH: usize = 4_000;

/// The notification shows only `description`, so that begins with the command. One that cannot be
/// read there in full can only be denied there. A standing grant needs the card, which says what it covers.
pub fn approval(approval: &Approval, chat: &SessionId, waiting: usize) -> Value {
    let command = on_one_line(&command_and_folder(approval));
    let is_whole = text::head(&command, MAX_LENGTH) == command && !approval.is_guess;
    let mut choices = approval.choices.clone();
    choices.retain(|choice| *choice == Choice::Deny || (is_whole && *choice == Choice::Once));
    let description = match is_whole {
        true => t!(
            "tray-approval",
            command = command,
            reason = text::one_line(&on_one_line(&reword(&approval.description)), MAX_LENGTH)
        ),
        false => t!(
            "tray-approval-long",
            command = text::abbreviated(&command, MAX_LENGTH)
        ),
    };
    merged(
        approval_json(approval, chat),
        json!({ "description": description, "choices": choices, "pending_count": waiting }),
    )
}

/// It leaves out the text that is being written, and so changes far less often than that.
pub fn activity(turn: &Turn, mask: Mask) -> Value {
    let mut steps = turn.reply.steps.iter();
    let last_said = steps.rfind(|step| !step.is_open() && !step.text.trim().is_empty());
    let summary = match (turn.questions.first(), turn.waiting, last_said) {
        _ if turn.stopping => t!("reply-stopping"),
        (Some(question), ..) => match question.parts.first() {
            Some(part) if question.kind == QuestionKind::Clarify => {
                t!("tray-question", question = brief(&part.text, mask))
            }
            _ => t!("reply-awaits-answer"),
        },
        (_, Some(wait), _) => reword(wait.explanation()),
        (.., Some(step)) => brief(&step.text, mask),
        _ => t!("reply-working"),
    };
    json!({ "summary": summary, "tool": turn.reply.tools().next_back().map(tool) })
}

/// Of a reply that has ended.
pub fn result(reply: &Reply, mask: Mask) -> Value {
    let outcome = reply.ending.as_ref().map(|ending| &ending.outcome);
    let answer = reply.texts().next_back().unwrap_or_default();
    ending(outcome.unwrap_or(&Outcome::Completed), answer, mask)
}

pub fn ending(outcome: &Outcome, answer: &str, mask: Mask) -> Value {
    match outcome {
        Outcome::Completed => {
            json!({ "status": "completed", "summary": brief(&plain_text(text::head(answer, MAX_SOURCE_LENGTH)), mask) })
        }
        Outcome::Stopped => json!({ "status": "cancelled", "summary": t!("reply-stopped") }),
        Outcome::Failed(failure) => {
            let cause = brief(&reword(&failure.message), mask);
            json!({ "status": "error", "summary": cause, "error": cause })
        }
    }
}

fn tool(tool: &Tool) -> Value {
    let status = match &tool.result {
        None => "running",
        Some(result) if result.failed => "failed",
        Some(_) => "completed",
    };
    json!({ "name": tool.call.name, "status": status })
}

fn brief(words: &str, mask: Mask) -> String {
    text::excerpt(&mask.apply(words), MAX_LENGTH)
}

/// The app turns a line break into a space, which would make two commands read as one.
/// What cannot be seen is spelled out.
fn on_one_line(command: &str) -> String {
    let mut line = String::new();
    for c in command.trim().chars() {
        match c {
            '\n' => line.push_str(" ↵ "),
            '\t' | '"' | '\'' | '\\' => line.push(c),
            _ => line.extend(c.escape_debug()),
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_cannot_disguise_itself() {
        assert_eq!(
            on_one_line("echo 'a\\n' 日本\nrm\r\u{202e}fr-\n"),
            "echo 'a\\n' 日本 ↵ rm\\r\\u{202e}fr-"
        );
    }
}
