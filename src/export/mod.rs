//! A chat as a document that stands alone: Markdown, or one HTML file with no script. A share is shown the same way.

mod html;
mod markdown;

use crate::i18n::reword;
use crate::model::{Mask, Message, Note, Outcome, Reply, Role, Share, SharedMessage, UnixTime};
use crate::store::Transcript;

/// A document has no script to word its dates.
const DATES: [&str; 12] = [
    "document-january",
    "document-february",
    "document-march",
    "document-april",
    "document-may",
    "document-june",
    "document-july",
    "document-august",
    "document-september",
    "document-october",
    "document-november",
    "document-december",
];

pub struct Document {
    title: String,
    /// One line under the title.
    about: String,
    sections: Vec<Section>,
}

/// What one side said.
struct Section {
    speaker: String,
    is_prompt: bool,
    parts: Vec<Part>,
}

enum Part {
    Typed(String),
    Prose(String),
    /// Text that is out of the way until opened, under a label.
    Folded(String, String),
    Remark(String),
}

impl Document {
    pub fn of_chat(transcript: &Transcript, bot_name: String, mask: Mask) -> Self {
        let (session, rows) = (
            &transcript.session,
            transcript.messages.iter().chain(&transcript.pending_prompt),
        );
        let rows: Vec<_> = rows.cloned().collect();
        let mut sections = sections(&rows, &t!("chat-you"), &bot_name);
        sections
            .iter_mut()
            .flat_map(|section| &mut section.parts)
            .for_each(|part| part.mask(mask));
        let about = [
            Some(day(session.created_at)),
            session.model.clone(),
            session
                .source
                .as_ref()
                .map(|source| reword(&source.label())),
        ];
        Self {
            title: match session.title.is_untitled() {
                true => reword(session.title.as_str()),
                false => mask.apply(session.title.as_str()).into_owned(),
            },
            about: about.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            sections,
        }
    }

    pub fn of_share(share: Share, messages: Vec<SharedMessage>, bot_name: &str) -> Self {
        let rows: Vec<_> = messages
            .into_iter()
            .map(|row| Message::new(row.role, row.content, 0.0))
            .collect();
        let about = t!("document-shared", date = day(share.updated_at));
        Self {
            title: share.title,
            about,
            sections: sections(&rows, &t!("document-user"), bot_name),
        }
    }

    pub fn notice(title: &str, about: &str) -> Self {
        Self {
            title: title.to_owned(),
            about: about.to_owned(),
            sections: Vec::new(),
        }
    }
}

fn sections(rows: &[Message], user: &str, bot_name: &str) -> Vec<Section> {
    let section = |rows: &[Message]| match rows {
        [row] if row.role == Role::User => match row.label() {
            Some(label) => Section {
                speaker: t!("document-system"),
                is_prompt: false,
                parts: vec![Part::Folded(reword(label), row.content.clone())],
            },
            None => Section {
                speaker: user.to_owned(),
                is_prompt: true,
                parts: prompt_parts(row),
            },
        },
        _ => Section {
            speaker: bot_name.to_owned(),
            is_prompt: false,
            parts: reply_parts(Reply::from_messages(rows)),
        },
    };
    rows.chunk_by(|a, b| a.role != Role::User && b.role != Role::User)
        .map(section)
        .collect()
}

fn prompt_parts(prompt: &Message) -> Vec<Part> {
    let files = prompt
        .detail
        .attachments
        .iter()
        .map(|file| &file.name)
        .chain(&prompt.detail.lost_files);
    let typed = Some(prompt.typed())
        .filter(|text| !text.is_empty())
        .map(|text| Part::Typed(text.to_owned()));
    typed
        .into_iter()
        .chain(files.map(|name| Part::Remark(t!("document-attached", name = name))))
        .collect()
}

fn reply_parts(reply: Reply) -> Vec<Part> {
    let mut parts = Vec::new();
    for step in reply.steps {
        parts.extend(
            (!step.reasoning.is_empty())
                .then(|| Part::Folded(t!("document-reasoning"), step.reasoning)),
        );
        parts.extend((!step.text.is_empty()).then_some(Part::Prose(step.text)));
        for tool in step.tools {
            let output = tool
                .result
                .map_or(t!("document-no-result"), |result| result.output);
            parts.push(Part::Folded(
                t!("document-tool", name = tool.call.name),
                format!("{}\n\n{output}", tool.call.arguments),
            ));
        }
        parts.extend(
            step.notes
                .iter()
                .filter_map(Note::steering)
                .map(|text| Part::Remark(t!("document-you-added", text = text))),
        );
    }
    parts.extend(match reply.ending.map(|ending| ending.outcome) {
        Some(Outcome::Stopped) => Some(Part::Remark(t!("document-stopped"))),
        Some(Outcome::Failed(failure)) => Some(Part::Remark(t!(
            "document-failed",
            cause = reword(&failure.message)
        ))),
        _ => None,
    });
    parts
}

impl Part {
    fn mask(&mut self, mask: Mask) {
        let (Self::Typed(text) | Self::Prose(text) | Self::Folded(_, text) | Self::Remark(text)) =
            self;
        *text = mask.apply(text).into_owned();
    }
}

/// In UTC.
fn day(time: UnixTime) -> String {
    let at = jiff::Timestamp::from_second(time as i64).unwrap_or_default();
    let date = jiff::tz::Offset::UTC.to_datetime(at);
    t!(
        DATES[date.month() as usize - 1],
        day = i32::from(date.day()),
        year = i32::from(date.year())
    )
}
