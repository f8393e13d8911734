use serde::{Deserialize, Serialize};

use super::{
    Approval, ApprovalId, Choice, Decision, Ending, Note, Question, QuestionId, QueueId,
    RecallState, Reply, Resolution, Step, Tool, ToolCall, ToolResult, Usage, Verdict,
};

/// What happens in a turn, whichever transport carries it. The journal stores these as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnEvent {
    /// The turn is held up, or with `None` is moving again.
    Waiting(Option<Wait>),
    Text(String),
    /// The agent's final wording differs from what it streamed since the last tool.
    TextRevised(String),
    Reasoning(String),
    ToolStarted(ToolCall),
    /// A call that the agent never announced, made before the text now being written.
    ToolMissed(ToolCall),
    ToolFinished(ToolCall, ToolResult),
    ApprovalRequested(Approval),
    ApprovalAnswering(ApprovalId, Choice),
    ApprovalSettled(ApprovalId, Verdict),
    /// A request that was settled without being shown.
    DecidedUnasked(Approval, Verdict),
    QuestionAsked(Question),
    QuestionSettled(QuestionId, Resolution),
    /// The model has read this queued message.
    Steered(QueueId, String),
    /// The reply also answers this prompt of the agent's own. It goes first.
    AlsoPrompted(String),
    /// Something that the user asked for cannot be honoured.
    Warning(String),
    Recalled(RecallState),
    Remark(Remark),
    StopRequested,
    Ended(Ending),
}

/// What follows from the other events, for clients that are told it outright. It changes nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// Tokens a second: guessed from the text's length, or with `usage` counted at the end.
    Pace {
        per_second: Option<f64>,
        usage: Option<Usage>,
    },
    /// This text, which has been streamed, came before a tool and is not the answer.
    Interim(String),
    MemorySaved {
        action: String,
    },
    SkillSaved {
        action: String,
        name: Option<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    AgentBusy,
    AgentRestarting,
    AgentLost,
    /// The run goes on, but its live text cannot be rejoined.
    CatchingUp,
    /// The prompt may be running, but under an id that we never heard.
    Unconfirmed,
    Compressing,
}

impl Wait {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::AgentBusy => "The agent is busy. Waiting for a free slot…",
            Self::AgentRestarting => "The agent is restarting. Waiting for it…",
            Self::AgentLost => "Lost contact with the agent. Trying again…",
            Self::Unconfirmed => {
                "The agent never confirmed this message. Watching for its reply, which cannot be \
                 stopped or ask for approval…"
            }
            Self::Compressing => "Compressing the conversation to make room…",
            Self::CatchingUp => "Reconnected. The rest appears as the agent finishes it…",
        }
    }
}

/// The state of a turn: a pure fold over its journal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Turn {
    pub reply: Reply,
    /// Oldest first.
    pub approvals: Vec<Approval>,
    pub questions: Vec<Question>,
    pub warnings: Vec<String>,
    pub recall: Option<RecallState>,
    pub waiting: Option<Wait>,
    pub stopping: bool,
    /// The journal position of the last event.
    pub seq: u64,
    /// The position of the last event that did more than lengthen a text.
    pub reshaped_at: u64,
}

impl Turn {
    pub fn apply(&mut self, event: &TurnEvent) {
        self.seq += 1;
        let lengthens = matches!(event, TurnEvent::Text(_))
            && self.reply.open_step().is_some_and(|s| !s.text.is_empty());
        if !lengthens && !matches!(event, TurnEvent::Remark(_)) {
            self.reshaped_at = self.seq;
        }
        match event {
            TurnEvent::Waiting(wait) => self.waiting = *wait,
            TurnEvent::Text(text) => self.add_text(text),
            TurnEvent::TextRevised(text) => text.clone_into(&mut self.open_step().text),
            TurnEvent::Reasoning(text) => self.open_step().reasoning.push_str(text),
            TurnEvent::ToolStarted(call) => self.start_tool(call),
            TurnEvent::ToolMissed(call) => self.insert_missed_tool(call),
            TurnEvent::ToolFinished(call, result) => self.finish_tool(call, result),
            TurnEvent::ApprovalRequested(approval) => self.approvals.push(approval.clone()),
            TurnEvent::ApprovalAnswering(id, choice) => {
                if let Some(approval) = self.approvals.iter_mut().find(|a| a.id == *id) {
                    approval.answering = Some(*choice);
                }
            }
            TurnEvent::ApprovalSettled(id, verdict) => {
                if let Some(position) = self.approvals.iter().position(|a| a.id == *id) {
                    let approval = self.approvals.remove(position);
                    self.record_decision(&approval, *verdict);
                }
            }
            TurnEvent::DecidedUnasked(approval, verdict) => {
                self.record_decision(approval, *verdict)
            }
            TurnEvent::QuestionAsked(question) => self.questions.push(question.clone()),
            TurnEvent::QuestionSettled(id, resolution) => {
                if let Some(position) = self.questions.iter().position(|q| q.id == *id) {
                    let asked = self.questions.remove(position).settled(resolution.clone());
                    self.add_note(Note::Asked(asked));
                }
            }
            TurnEvent::Steered(_, text) => self.add_note(Note::Steering(text.clone())),
            TurnEvent::AlsoPrompted(text) => {
                let notes = vec![Note::Prompted(text.clone())];
                self.reply.steps.insert(
                    0,
                    Step {
                        notes,
                        ..Step::default()
                    },
                );
            }
            TurnEvent::Warning(text) => self.warnings.push(text.clone()),
            TurnEvent::Recalled(state) => self.recall = Some(state.clone()),
            TurnEvent::Remark(_) => {}
            TurnEvent::StopRequested => self.stopping = true,
            TurnEvent::Ended(ending) => {
                self.waiting = None;
                self.reply.ending = Some(ending.clone());
            }
        }
    }

    /// The events that close every waiting approval.
    pub fn lapse_approvals(&self, reason: Verdict) -> Vec<TurnEvent> {
        let settle = |a: &Approval| TurnEvent::ApprovalSettled(a.id.clone(), a.lapsed(reason));
        self.approvals.iter().map(settle).collect()
    }

    /// The events that close every waiting question.
    pub fn lapse_questions(&self) -> Vec<TurnEvent> {
        let settle =
            |q: &Question| TurnEvent::QuestionSettled(q.id.clone(), Resolution::Unanswered);
        self.questions.iter().map(settle).collect()
    }

    /// The turn as it will be after `events`.
    pub fn after(&self, events: &[TurnEvent]) -> Self {
        let mut turn = self.clone();
        events.iter().for_each(|event| turn.apply(event));
        turn
    }

    pub fn has_ended(&self) -> bool {
        self.reply.ending.is_some()
    }

    fn add_text(&mut self, text: &str) {
        // The agent separates text from an earlier tool with blank lines.
        let is_first = self.reply.open_step().is_none_or(|s| s.text.is_empty());
        let text = match is_first {
            true => text.trim_start_matches(['\n', '\r']),
            false => text,
        };
        if !text.is_empty() {
            self.open_step().text.push_str(text);
        }
    }

    fn open_step(&mut self) -> &mut Step {
        self.last_step_if(Step::is_open)
    }

    fn last_step_if(&mut self, fits: impl Fn(&Step) -> bool) -> &mut Step {
        let steps = &mut self.reply.steps;
        if !steps.last().is_some_and(fits) {
            steps.push(Step::default());
        }
        steps.last_mut().expect("a step was just ensured")
    }

    fn new_tool(&self, call: &ToolCall) -> Tool {
        Tool {
            call: call.clone(),
            result: None,
            changed_at: self.seq,
        }
    }

    fn start_tool(&mut self, call: &ToolCall) {
        let tool = self.new_tool(call);
        let same_round = |step: &Step| step.tools.iter().all(|tool| tool.result.is_none());
        self.last_step_if(same_round).tools.push(tool);
    }

    fn insert_missed_tool(&mut self, call: &ToolCall) {
        let step = Step {
            tools: vec![self.new_tool(call)],
            ..Step::default()
        };
        let position = self.reply.steps.len() - usize::from(self.reply.open_step().is_some());
        self.reply.steps.insert(position, step);
    }

    fn finish_tool(&mut self, call: &ToolCall, result: &ToolResult) {
        if let Some(tool) = self.reply.tool_mut(&call.id) {
            tool.call = call.clone();
            tool.result = Some(result.clone());
            tool.changed_at = self.seq;
        }
    }

    fn add_note(&mut self, note: Note) {
        self.last_step_if(|_| true).notes.push(note);
    }

    fn record_decision(&mut self, approval: &Approval, verdict: Verdict) {
        if verdict == Verdict::Moot {
            return;
        }
        self.last_step_if(|_| true).decisions.push(Decision {
            command: approval.command.clone(),
            verdict,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Failure, Outcome, Role};

    fn call(id: &str) -> ToolCall {
        ToolCall {
            id: id.into(),
            name: "terminal".into(),
            arguments: "{}".into(),
        }
    }

    fn finished(id: &str) -> TurnEvent {
        let result = ToolResult {
            output: "ok".into(),
            failed: false,
            seconds: Some(1.0),
        };
        TurnEvent::ToolFinished(call(id), result)
    }

    fn ended(outcome: Outcome) -> TurnEvent {
        TurnEvent::Ended(Ending::bare(outcome))
    }

    fn fold(events: &[TurnEvent]) -> Turn {
        Turn::default().after(events)
    }

    #[test]
    fn a_reply_survives_being_stored() {
        let outcomes = [
            Outcome::Completed,
            Outcome::Stopped,
            Outcome::Failed(Failure::interrupted("gone")),
        ];
        for (outcome, last_text) in outcomes.iter().flat_map(|o| [(o, ""), (o, "\n\nDone")]) {
            let mut reply = fold(&[
                TurnEvent::Text("Looking.".into()),
                TurnEvent::Reasoning("why".into()),
                TurnEvent::ToolStarted(call("a")),
                TurnEvent::ToolStarted(call("b")),
                finished("a"),
                TurnEvent::Steered(QueueId::random(), "faster".into()),
                TurnEvent::Text(last_text.into()),
                ended(outcome.clone()),
            ])
            .reply;
            let messages = reply.to_messages(0.0);
            assert_eq!(messages.last().unwrap().role, Role::Assistant);
            for tool in reply.steps.iter_mut().flat_map(|step| &mut step.tools) {
                tool.changed_at = 0;
            }
            assert_eq!(Reply::from_messages(&messages), reply);
        }
    }

    #[test]
    fn a_missed_tool_goes_before_the_text_that_followed_it() {
        let turn = fold(&[
            TurnEvent::Text("ok".into()),
            TurnEvent::ToolMissed(call("a")),
            finished("a"),
            ended(Outcome::Completed),
        ]);
        let messages = turn.reply.to_messages(0.0);
        let contents: Vec<_> = messages.iter().map(|m| (m.role, &*m.content)).collect();
        let expected = [
            (Role::Assistant, ""),
            (Role::Tool, "ok"),
            (Role::Assistant, "ok"),
        ];
        assert_eq!(contents, expected);
    }

    #[test]
    fn only_the_first_piece_of_a_text_reshapes_the_turn() {
        let text = |text: &str| TurnEvent::Text(text.into());
        let turn = fold(&[text("a"), text("b"), text("c")]);
        assert_eq!((turn.reshaped_at, turn.seq), (1, 3));
    }
}
