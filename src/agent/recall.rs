//! Recalled context as one block of text, since no transport takes it as messages of their own.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::Recollection;

const OPEN: &str = "<recalled_context>\n";
const CLOSE: &str = "\n</recalled_context>\n\n";
const ABOUT: &str =
    "The owner's set-up recalled this for you. The user did not type it and does not see it.";

/// Empty if there is nothing.
pub fn block(messages: &[Recollection]) -> String {
    // In a prompt, the agent would replace these with a file, a page or a diff.
    static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\B@((?:file|folder|git|url):|(?:diff|staged)\b)").expect("valid")
    });
    if messages.is_empty() {
        return String::new();
    }
    let parts = messages
        .iter()
        .map(|message| format!("\n\n[{}]\n{}", message.role, message.content));
    let text = parts
        .collect::<String>()
        .replace("</recalled_context", "<\\/recalled_context");
    format!(
        "{OPEN}{ABOUT}{}{CLOSE}",
        REFERENCE.replace_all(&text, "@\u{2060}$1")
    )
}

pub fn without_block(prompt: &str) -> &str {
    prompt
        .strip_prefix(OPEN)
        .and_then(|rest| rest.split_once(CLOSE))
        .map_or(prompt, |(_, typed)| typed)
}
