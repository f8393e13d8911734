//! One reply's row, whether it is stored or still being written.

use askama::Template;

use super::activity::{Activity, Item, Seen, ToolState};
use super::approval::DecisionLine;
use super::files::FileView;
use super::measures::{decimal, dollars, duration, tokens};
use super::question::AskedLine;
use crate::i18n::reword;
use crate::markdown::{self, Html};
use crate::model::{
    Ending, FileChanges, Message, Note, Outcome, RecallState, Reply, Session, SessionId, Step,
    ToolResult, Turn, UnixTime, Wait, media,
};

#[derive(Template)]
#[template(path = "transcript/reply.html")]
pub struct ReplyRow {
    session_id: SessionId,
    idx: u32,
    activity: Option<Activity>,
    blocks: Vec<Block>,
    warnings: Vec<String>,
    foot: Foot,
}

enum Block {
    /// `None` leaves the viewer's copy as it is.
    Prose(usize, Option<Html>),
    Decision(DecisionLine),
    Steering(String),
    Asked(AskedLine),
    Prompted(String),
}

enum Foot {
    /// What the turn is waiting for, if it is more than the model.
    Live(Option<String>),
    Ended(Box<Ended>),
}

struct Ended {
    outcome: Outcome,
    duration: Option<String>,
    model: Option<String>,
    /// Tokens, speed, cost and what was recalled.
    usage: Vec<String>,
    files: Vec<FileView>,
    changes: Option<FileChanges>,
    /// The model is given a shortened form of everything up to here.
    ends_summary: bool,
    at: UnixTime,
    source: String,
    /// The index after the reply's last message.
    end: u32,
}

impl ReplyRow {
    pub fn stored(session: &Session, idx: u32, messages: &[Message]) -> Self {
        let reply = Reply::from_messages(messages);
        let (ending, end) = (reply.ending.as_ref(), idx + messages.len() as u32);
        let (texts, offers): (Vec<_>, Vec<_>) = reply.texts().map(media::split_offers).unzip();
        let foot = Foot::Ended(Box::new(Ended {
            outcome: ending.map_or(Outcome::Completed, |ending| ending.outcome.clone()),
            duration: ending
                .filter(|ending| ending.seconds > 0.0)
                .map(|ending| duration(ending.seconds)),
            model: ending.and_then(|ending| ending.usage.model.clone()),
            usage: ending.map(usage).unwrap_or_default(),
            files: offers
                .into_iter()
                .flatten()
                .map(FileView::offered)
                .collect(),
            changes: ending.and_then(|ending| ending.changes.clone()),
            ends_summary: session.condensed_before == Some(end),
            at: messages.last().map_or(0.0, |message| message.at),
            source: reply.texts().collect::<Vec<_>>().join("\n\n"),
            end,
        }));
        let prose = texts
            .iter()
            .enumerate()
            .map(|(number, text)| markdown::render(text, &prose_id(idx, number)).outlined());
        Self {
            session_id: session.id.clone(),
            idx,
            activity: Activity::new(&reply, ToolState::CutOff, None),
            blocks: blocks(&reply),
            warnings: ending
                .map(|ending| warnings(&ending.warnings, &ending.recall))
                .unwrap_or_default(),
            foot,
        }
        .with_prose(prose)
    }

    /// The row without its prose, and without the tools and reasoning that the viewer has `seen`.
    pub fn live(session_id: &SessionId, idx: u32, turn: &Turn, seen: Option<Seen>) -> Self {
        let status = match turn.waiting {
            Some(wait @ Wait::Unconfirmed) => Some(reword(wait.explanation())),
            _ if turn.stopping => Some(t!("reply-stopping")),
            _ if !turn.approvals.is_empty() => Some(t!("reply-awaits-approval")),
            _ if !turn.questions.is_empty() => Some(t!("reply-awaits-answer")),
            wait => wait.map(|wait| reword(wait.explanation())),
        };
        let unfinished = if turn.approvals.is_empty() {
            ToolState::Running
        } else {
            ToolState::Asking
        };
        Self {
            session_id: session_id.clone(),
            idx,
            activity: Activity::new(&turn.reply, unfinished, seen),
            blocks: blocks(&turn.reply),
            warnings: warnings(&turn.warnings, &turn.recall),
            foot: Foot::Live(status),
        }
    }

    pub fn with_prose(mut self, mut prose: impl Iterator<Item = Html>) -> Self {
        for block in &mut self.blocks {
            if let Block::Prose(_, html) = block {
                *html = prose.next();
            }
        }
        self
    }

    fn prose_id(&self, number: &usize) -> String {
        prose_id(self.idx, *number)
    }
}

fn blocks(reply: &Reply) -> Vec<Block> {
    let mut numbers = 0..;
    let mut blocks = Vec::new();
    for step in &reply.steps {
        if !step.text.is_empty() {
            blocks.extend(numbers.next().map(|number| Block::Prose(number, None)));
        }
        blocks.extend(lines(step));
    }
    blocks
}

fn lines(step: &Step) -> impl Iterator<Item = Block> {
    let held_back = step
        .tools
        .iter()
        .filter(|tool| tool.result.as_ref().is_some_and(ToolResult::was_held_back));
    let decisions = step
        .decisions
        .iter()
        .map(DecisionLine::from)
        .chain(held_back.map(|tool| DecisionLine::held_back(&tool.call)));
    decisions
        .map(Block::Decision)
        .chain(step.notes.iter().map(|note| match note {
            Note::Steering(text) => Block::Steering(text.clone()),
            Note::Asked(asked) => Block::Asked(asked.into()),
            Note::Prompted(text) => Block::Prompted(text.clone()),
        }))
}

fn warnings(given: &[String], recall: &Option<RecallState>) -> Vec<String> {
    recall
        .iter()
        .filter_map(RecallState::trouble)
        .chain(given.iter().cloned())
        .collect()
}

fn usage(ending: &Ending) -> Vec<String> {
    let (input, output) = (ending.usage.input_tokens, ending.usage.output_tokens);
    let used = (input > 0 || output > 0).then(|| {
        t!(
            "usage-in-out",
            input = tokens(input),
            output = tokens(output)
        )
    });
    let speed = ending.tokens_per_second().map(|speed| {
        t!(
            "reply-speed",
            speed = decimal(speed, usize::from(speed < 10.0))
        )
    });
    let recalled = ending
        .recall
        .as_ref()
        .filter(|recall| recall.trouble().is_none());
    let recalled = recalled.map(|recall| {
        t!(
            "reply-recalled",
            count = recall.message_count,
            source = recall.label
        )
    });
    [used, speed, ending.usage.cost.map(dollars), recalled]
        .into_iter()
        .flatten()
        .collect()
}

/// The element id of one of a reply's texts.
pub fn prose_id(reply_idx: u32, number: usize) -> String {
    format!("m{reply_idx}-text{number}")
}
