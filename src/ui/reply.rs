//! One reply's row, whether it is stored or still being written.

use askama::Template;

use super::activity::{Activity, Item, ToolState};
use super::approval::DecisionLine;
use super::duration;
use crate::markdown::{self, Html};
use crate::model::{Message, Outcome, Reply, SessionId, Turn, UnixTime, Wait};

#[derive(Template)]
#[template(path = "transcript/reply.html")]
pub struct ReplyRow {
    session_id: SessionId,
    idx: u32,
    activity: Option<Activity>,
    blocks: Vec<Block>,
    foot: Foot,
}

enum Block {
    /// `None` leaves the viewer's copy as it is.
    Prose(usize, Option<Html>),
    Decision(DecisionLine),
}

enum Foot {
    /// What the turn is waiting for, if it is more than the model.
    Live(Option<&'static str>),
    Ended(Ended),
}

struct Ended {
    outcome: Outcome,
    duration: Option<String>,
    model: Option<String>,
    at: UnixTime,
    source: String,
    /// The index after the reply's last message.
    end: u32,
}

impl ReplyRow {
    pub fn stored(session_id: &SessionId, idx: u32, messages: &[Message]) -> Self {
        let reply = Reply::from_messages(messages);
        let ending = reply.ending.as_ref();
        let foot = Foot::Ended(Ended {
            outcome: ending.map_or(Outcome::Completed, |ending| ending.outcome.clone()),
            duration: ending.map(|ending| duration(ending.seconds)),
            model: ending.and_then(|ending| ending.usage.model.clone()),
            at: messages.last().map_or(0.0, |message| message.at),
            end: idx + messages.len() as u32,
            source: reply.texts().collect::<Vec<_>>().join("\n\n"),
        });
        let texts = reply.texts().enumerate();
        let prose = texts.map(|(number, text)| markdown::render(text, &prose_id(idx, number)));
        Self::new(
            session_id,
            idx,
            &reply,
            Activity::new(&reply, ToolState::CutOff, None),
            foot,
        )
        .with_prose(prose)
    }

    /// The row without its prose, and without the tools that are unchanged since position `seen`.
    pub fn live(session_id: &SessionId, idx: u32, turn: &Turn, seen: Option<u64>) -> Self {
        let status = match turn.waiting {
            Some(wait @ Wait::Unconfirmed) => Some(wait.explanation()),
            _ if turn.stopping => Some("Stopping…"),
            _ if !turn.approvals.is_empty() => Some("Waiting for your approval"),
            wait => wait.map(|wait| wait.explanation()),
        };
        let unfinished = if turn.approvals.is_empty() {
            ToolState::Running
        } else {
            ToolState::Asking
        };
        let activity = Activity::new(&turn.reply, unfinished, seen);
        Self::new(session_id, idx, &turn.reply, activity, Foot::Live(status))
    }

    pub fn with_prose(mut self, mut prose: impl Iterator<Item = Html>) -> Self {
        for block in &mut self.blocks {
            if let Block::Prose(_, html) = block {
                *html = prose.next();
            }
        }
        self
    }

    fn new(
        session_id: &SessionId,
        idx: u32,
        reply: &Reply,
        activity: Option<Activity>,
        foot: Foot,
    ) -> Self {
        let mut numbers = 0..;
        let mut blocks = Vec::new();
        for step in &reply.steps {
            if !step.text.is_empty() {
                blocks.extend(numbers.next().map(|number| Block::Prose(number, None)));
            }
            blocks.extend(
                step.decisions
                    .iter()
                    .map(|decision| Block::Decision(decision.into())),
            );
        }
        Self {
            session_id: session_id.clone(),
            idx,
            activity,
            blocks,
            foot,
        }
    }

    fn prose_id(&self, number: &usize) -> String {
        prose_id(self.idx, *number)
    }
}

/// The element id of one of a reply's texts.
pub fn prose_id(reply_idx: u32, number: usize) -> String {
    format!("m{reply_idx}-text{number}")
}
