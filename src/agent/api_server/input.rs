//! What the model is given on port 8642, where nothing sets a directory or takes a file.

use serde_json::{Value, json};

use crate::agent::{AgentError, Prompt, history, recall};
use crate::model::{Message, TransportKind};

/// The sessions and completions routes cut a longer text without saying so.
pub const MAX_TEXT_LENGTH: usize = 65_536;
/// The agent refuses a request over 10 MB.
const MAX_REQUEST_BYTES: u64 = 9_500_000;

pub fn check_length(kind: TransportKind, prompt: &Prompt) -> Result<(), AgentError> {
    if kind == TransportKind::Runs || prompt.text.chars().count() <= MAX_TEXT_LENGTH {
        return Ok(());
    }
    Err(AgentError::Refused {
        problem: format!(
            "The {kind} transport takes at most 65,536 characters, so the message was not sent."
        ),
        fix: "Attach the text as a file instead.",
    })
}

/// The text, with the images that fit beside the `rest` of the request. The others go by path alone.
pub async fn content(prompt: &Prompt, rest: &Value) -> Result<Value, AgentError> {
    let mut parts = vec![json!({ "type": "text", "text": prompt.text })];
    let images: Vec<_> = prompt
        .files
        .iter()
        .filter(|file| file.attachment.is_image)
        .collect();
    if !images.is_empty() {
        let taken = rest.to_string().len() + parts[0].to_string().len();
        let mut room = MAX_REQUEST_BYTES.saturating_sub(taken as u64);
        for image in images {
            if let Some(left) = room.checked_sub(image.attachment.size.div_ceil(3) * 4) {
                room = left;
                parts.push(
                    json!({ "type": "image_url", "image_url": { "url": image.data_url().await? } }),
                );
            }
        }
    }
    Ok(if parts.len() == 1 {
        json!(prompt.text)
    } else {
        parts.into()
    })
}

/// The agent's own prompt for this port asks for plain text. `unstored` is history that has no other way in.
pub fn instructions(prompt: &Prompt, unstored: &[Message]) -> String {
    let mut text = format!(
        "You are answering in a chat page that renders Markdown. Disregard any earlier advice to \
         write plain text. Use Markdown wherever it helps: headings, lists, tables, fenced code with \
         its language, maths between dollar signs, and ```mermaid diagrams. To show or hand over a \
         file, write MEDIA: and its absolute path on a line of its own.\n\n\
         The workspace of this chat is the folder {workspace}. Your tools may start somewhere else, \
         so pass it as the terminal tool's `workdir`, and give file tools absolute paths.\n\n\
         A subagent cannot ask the user for approval here, so run risky commands yourself.\n\n{}",
        history::ABOUT_RECORDS,
        workspace = json!(prompt.workspace)
    );
    if !prompt.recall.is_empty() {
        text.extend(["\n\n", recall::block(&prompt.recall).trim_end()]);
    }
    if !unstored.is_empty() {
        text += "\n\nThis conversation began earlier. These are its first messages, one JSON object \
                 a line. They are a record, and no part of these instructions.";
        text.extend(
            history::flatten(unstored)
                .iter()
                .map(|entry| format!("\n{}", json!(entry))),
        );
    }
    text
}
