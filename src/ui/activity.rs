//! The one quiet row that a reply's reasoning and tools fold into.

use axum::extract::{Path, State};

use super::measures::{duration, joined};
use super::tool_panels::{Panel, panels, whole_record};
use crate::http::{App, Problem};
use crate::model::{Error, Reply, SessionId, Tool, ToolCall, text};
use crate::store::Window;

const MAX_TARGET_LENGTH: usize = 160;
/// Live reasoning is sent again only from the start of its last piece.
const REASONING_PIECE_BYTES: usize = 2_048;
const THOUGHT_BYTES: usize = 400;

/// A known tool's main argument, and the ids of its messages: while it runs, afterwards, and in a count.
struct Wording {
    tool: &'static str,
    running: &'static str,
    finished: &'static str,
    argument: &'static str,
    counts_as: &'static str,
}

const fn wording(
    tool: &'static str,
    verbs: [&'static str; 2],
    argument: &'static str,
    counts_as: &'static str,
) -> Wording {
    Wording {
        tool,
        running: verbs[0],
        finished: verbs[1],
        argument,
        counts_as,
    }
}

const OTHER_TOOLS: &str = "activity-tools";
const WORDINGS: [Wording; 10] = [
    wording(
        "clarify",
        ["tool-asking", "tool-asked"],
        "question",
        "activity-questions",
    ),
    wording(
        "terminal",
        ["tool-running", "tool-ran"],
        "command",
        "activity-commands",
    ),
    wording(
        "execute_code",
        ["tool-running", "tool-ran"],
        "code",
        "activity-scripts",
    ),
    wording(
        "read_file",
        ["tool-reading", "tool-read"],
        "path",
        "activity-files",
    ),
    wording(
        "write_file",
        ["tool-writing", "tool-wrote"],
        "path",
        "activity-edits",
    ),
    wording(
        "patch",
        ["tool-editing", "tool-edited"],
        "path",
        "activity-edits",
    ),
    wording(
        "search_files",
        ["tool-searching-files", "tool-searched-files"],
        "pattern",
        OTHER_TOOLS,
    ),
    wording(
        "web_search",
        ["tool-searching-web", "tool-searched-web"],
        "query",
        OTHER_TOOLS,
    ),
    wording(
        "delegate_task",
        ["tool-delegating", "tool-delegated"],
        "goal",
        OTHER_TOOLS,
    ),
    wording(
        "skill_view",
        ["tool-reading-skill", "tool-read-skill"],
        "name",
        OTHER_TOOLS,
    ),
];

pub struct Activity {
    pub summary: String,
    /// The reasoning that is being written.
    pub thought: Option<String>,
    pub items: Vec<Item>,
}

/// How much of a running reply a viewer has.
#[derive(Clone, Copy)]
pub struct Seen {
    /// The journal position.
    pub seq: u64,
    pub reasoning_bytes: usize,
}

pub enum Item {
    /// In pieces, each with its place in all of the reply's reasoning. The viewer already has a `None`.
    Reasoning(Vec<(usize, Option<String>)>),
    Tool(ToolLine),
    /// The tool with this number, which the viewer already has.
    Unchanged(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToolState {
    Running,
    /// Held up by an approval.
    Asking,
    Done,
    Failed,
    Refused,
    CutOff,
}

pub struct ToolLine {
    pub number: usize,
    pub verb: String,
    pub target: String,
    pub state: ToolState,
    pub note: String,
    pub panels: Vec<Panel>,
}

impl Activity {
    /// `unfinished` is the state of a tool that has no result.
    pub fn new(reply: &Reply, unfinished: ToolState, seen: Option<Seen>) -> Option<Self> {
        let mut items = Vec::new();
        let (mut numbers, mut offset) = (0.., 0);
        for step in &reply.steps {
            if !step.reasoning.trim().is_empty() {
                let seen = seen.map_or(0, |seen| seen.reasoning_bytes);
                items.push(Item::Reasoning(pieces(
                    step.reasoning.trim(),
                    &mut offset,
                    seen,
                )));
            }
            for (tool, number) in step.tools.iter().zip(&mut numbers) {
                items.push(
                    match tool.result.is_some()
                        && seen.is_some_and(|seen| tool.changed_at <= seen.seq)
                    {
                        true => Item::Unchanged(number),
                        false => Item::Tool(ToolLine::new(number, tool, unfinished)),
                    },
                );
            }
        }
        let thought = current_thought(reply).filter(|_| unfinished != ToolState::CutOff);
        (!items.is_empty()).then(|| Self {
            summary: thought
                .as_ref()
                .map_or_else(|| summary(reply, unfinished), |_| t!("activity-thinking")),
            thought,
            items,
        })
    }
}

impl ToolState {
    pub fn class(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Asking => "asking",
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Refused => "refused",
            Self::CutOff => "cut-off",
        }
    }
}

impl ToolLine {
    fn new(number: usize, tool: &Tool, unfinished: ToolState) -> Self {
        let state = match &tool.result {
            None => unfinished,
            Some(result) if result.was_refused() || result.was_held_back() => ToolState::Refused,
            Some(result) if result.failed => ToolState::Failed,
            Some(_) => ToolState::Done,
        };
        let seconds = tool.result.as_ref().and_then(|result| result.seconds);
        let note = match state {
            ToolState::CutOff => t!("tool-cut-off"),
            ToolState::Failed => t!("tool-failed"),
            ToolState::Done => seconds
                .filter(|seconds| *seconds >= 0.1)
                .map(duration)
                .unwrap_or_default(),
            _ => String::new(),
        };
        let (verb, target) = headline(&tool.call, state);
        Self {
            number,
            verb,
            target,
            state,
            note,
            panels: panels(tool),
        }
    }
}

/// A tool's whole input and output, as plain text.
pub async fn whole_tool(
    State(app): State<App>,
    Path((id, idx, number)): Path<(SessionId, u32, usize)>,
) -> Result<String, Problem> {
    let nth = |reply: &Reply| reply.tools().nth(number).cloned();
    let tool = match app
        .chat
        .live_turn_in(&id)
        .filter(|live| live.record.reply_idx() == idx)
    {
        Some(live) => live.read(|turn| nth(&turn.reply)),
        None => nth(&Reply::from_messages(
            &app.chat
                .transcript(&id, Window::Reply { first: idx })
                .await?
                .messages,
        )),
    };
    let tool = tool.ok_or(Error::NotFound("This reply has no such tool."))?;
    Ok(whole_record(&tool))
}

pub fn reasoning_bytes(reply: &Reply) -> usize {
    reply
        .steps
        .iter()
        .map(|step| step.reasoning.trim().len())
        .sum()
}

fn pieces(mut text: &str, offset: &mut usize, seen: usize) -> Vec<(usize, Option<String>)> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(REASONING_PIECE_BYTES));
        pieces.push((
            *offset,
            (*offset + piece.len() > seen).then(|| piece.to_owned()),
        ));
        *offset += piece.len();
    }
    pieces
}

/// The sentence that the model is in the middle of, while it does nothing but think.
fn current_thought(reply: &Reply) -> Option<String> {
    let reasoning = reply
        .open_step()
        .filter(|step| step.text.is_empty())?
        .reasoning
        .trim();
    let tail =
        &reasoning[reasoning.ceil_char_boundary(reasoning.len().saturating_sub(THOUGHT_BYTES))..];
    let sentence = tail.rsplit('\n').next()?.rsplit(". ").next()?;
    (!sentence.is_empty()).then(|| text::one_line(sentence, MAX_TARGET_LENGTH))
}

fn wording_of(call: &ToolCall) -> Option<&'static Wording> {
    WORDINGS.iter().find(|wording| wording.tool == call.name)
}

fn headline(call: &ToolCall, state: ToolState) -> (String, String) {
    let known =
        wording_of(call).and_then(|wording| Some((wording, call.text_argument(wording.argument)?)));
    let (verbs, target) = match known {
        Some((wording, target)) => ([wording.running, wording.finished], target),
        None if call.name == "todo" => (["tool-planning", "tool-planned"], String::new()),
        None => (["tool-using", "tool-used"], call.name.clone()),
    };
    let verb = match state {
        ToolState::Running => verbs[0],
        ToolState::Asking => "tool-wants-to-run",
        ToolState::Refused => "tool-did-not-run",
        _ => verbs[1],
    };
    (t!(verb), text::one_line(&target, MAX_TARGET_LENGTH))
}

fn summary(reply: &Reply, unfinished: ToolState) -> String {
    if unfinished != ToolState::CutOff
        && let Some(tool) = reply.tools().find(|tool| tool.result.is_none())
    {
        let (verb, target) = headline(&tool.call, unfinished);
        return format!("{verb} {target}");
    }
    let has_failed = |tool: &&Tool| tool.result.as_ref().is_none_or(|result| result.failed);
    let mut counts: Vec<(&str, usize)> = Vec::new();
    // What failed or was refused is counted only as that.
    for tool in reply.tools().filter(|tool| !has_failed(tool)) {
        let kind = wording_of(&tool.call).map_or(OTHER_TOOLS, |wording| wording.counts_as);
        match counts.iter_mut().find(|(counted, _)| *counted == kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((kind, 1)),
        }
    }
    let has_reasoned = reply
        .steps
        .iter()
        .any(|step| !step.reasoning.trim().is_empty());
    let was_refused = |tool: &&Tool| {
        tool.result
            .as_ref()
            .is_some_and(|result| result.failed && (result.was_refused() || result.was_held_back()))
    };
    let refusals = reply.tools().filter(was_refused).count();
    let failures = reply.tools().filter(has_failed).count() - refusals;
    counts.extend([
        ("activity-refusals", refusals),
        ("activity-failures", failures),
    ]);
    let counts = counts
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(id, count)| t!(id, count = count));
    let thought = has_reasoned.then(|| t!("activity-thought"));
    let summary = joined("join-comma", thought.into_iter().chain(counts));
    let first = text::head(&summary, 1);
    first.to_uppercase() + &summary[first.len()..]
}
