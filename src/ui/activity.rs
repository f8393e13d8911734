//! The one quiet row that a reply's reasoning and tools fold into.

use axum::extract::{Path, State};

use super::tool_panels::{Panel, panels, whole_record};
use super::{counted, duration};
use crate::http::{App, Problem};
use crate::model::{Error, Reply, SessionId, Tool, ToolCall, text};
use crate::store::Window;

const MAX_TARGET_LENGTH: usize = 160;
/// Live reasoning is sent again only from the start of its last piece.
const REASONING_PIECE_BYTES: usize = 2_048;
const THOUGHT_BYTES: usize = 400;

/// How a known tool is worded: while it runs, afterwards, its main argument, and what it counts as.
struct Wording {
    tool: &'static str,
    running: &'static str,
    finished: &'static str,
    argument: &'static str,
    counts_as: (&'static str, &'static str),
}

const fn wording(
    tool: &'static str,
    verbs: [&'static str; 2],
    argument: &'static str,
    counts_as: (&'static str, &'static str),
) -> Wording {
    Wording {
        tool,
        running: verbs[0],
        finished: verbs[1],
        argument,
        counts_as,
    }
}

const OTHER_TOOLS: (&str, &str) = ("used", "tool");
const WORDINGS: [Wording; 10] = [
    wording(
        "clarify",
        ["Asking:", "Asked:"],
        "question",
        ("asked", "question"),
    ),
    wording(
        "terminal",
        ["Running", "Ran"],
        "command",
        ("ran", "command"),
    ),
    wording(
        "execute_code",
        ["Running", "Ran"],
        "code",
        ("ran", "script"),
    ),
    wording("read_file", ["Reading", "Read"], "path", ("read", "file")),
    wording("write_file", ["Writing", "Wrote"], "path", ("made", "edit")),
    wording("patch", ["Editing", "Edited"], "path", ("made", "edit")),
    wording(
        "search_files",
        ["Searching files for", "Searched files for"],
        "pattern",
        OTHER_TOOLS,
    ),
    wording(
        "web_search",
        ["Searching the web for", "Searched the web for"],
        "query",
        OTHER_TOOLS,
    ),
    wording(
        "delegate_task",
        ["Delegating", "Delegated"],
        "goal",
        OTHER_TOOLS,
    ),
    wording(
        "skill_view",
        ["Reading the skill", "Read the skill"],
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
    pub verb: &'static str,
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
                .map_or_else(|| summary(reply, unfinished), |_| "Thinking".to_owned()),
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
            ToolState::CutOff => "Cut off".to_owned(),
            ToolState::Failed => "Failed".to_owned(),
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

fn headline(call: &ToolCall, state: ToolState) -> (&'static str, String) {
    let known =
        wording_of(call).and_then(|wording| Some((wording, call.text_argument(wording.argument)?)));
    let (verbs, target) = match known {
        Some((wording, target)) => ([wording.running, wording.finished], target),
        None if call.name == "todo" => (["Updating the plan", "Updated the plan"], String::new()),
        None => (["Using", "Used"], call.name.clone()),
    };
    let verb = match state {
        ToolState::Running => verbs[0],
        ToolState::Asking => "Wants to run",
        ToolState::Refused => "Did not run",
        _ => verbs[1],
    };
    (verb, text::one_line(&target, MAX_TARGET_LENGTH))
}

fn summary(reply: &Reply, unfinished: ToolState) -> String {
    if unfinished != ToolState::CutOff
        && let Some(tool) = reply.tools().find(|tool| tool.result.is_none())
    {
        let (verb, target) = headline(&tool.call, unfinished);
        return format!("{verb} {target}");
    }
    let has_failed = |tool: &&Tool| tool.result.as_ref().is_none_or(|result| result.failed);
    let mut counts: Vec<((&str, &str), usize)> = Vec::new();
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
    let phrases: Vec<_> = (has_reasoned
        .then(|| "thought it over".to_owned())
        .into_iter())
    .chain(
        counts
            .iter()
            .map(|((verb, noun), count)| format!("{verb} {}", counted(*count, noun))),
    )
    .chain((refusals > 0).then(|| format!("{} not allowed", counted(refusals, "command"))))
    .chain((failures > 0).then(|| format!("{} did not succeed", counted(failures, "step"))))
    .collect();
    let mut summary = phrases.join(", ");
    if let Some(first) = summary.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    summary
}
