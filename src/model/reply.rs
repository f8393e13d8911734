use super::{Decision, Ending, Message, Note, Outcome, Role, Task, ToolCall, ToolResult, UnixTime};

/// Everything that answers one prompt. A live turn builds one, and stored rows turn back into one.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reply {
    pub steps: Vec<Step>,
    pub ending: Option<Ending>,
}

/// One round of the model: it thinks, writes, then may call tools.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Step {
    pub reasoning: String,
    pub text: String,
    pub tools: Vec<Tool>,
    pub decisions: Vec<Decision>,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tool {
    pub call: ToolCall,
    pub result: Option<ToolResult>,
    /// The journal position of its last change, so that a viewer is not sent it again.
    pub changed_at: u64,
}

impl Step {
    /// Text that arrives now still belongs to this step.
    pub fn is_open(&self) -> bool {
        self.tools.is_empty() && self.decisions.is_empty() && self.notes.is_empty()
    }

    fn to_messages(&self, at: UnixTime) -> impl Iterator<Item = Message> {
        let mut message = Message::new(Role::Assistant, &self.text, at);
        message.detail.reasoning = self.reasoning.clone();
        message.detail.calls = self.tools.iter().map(|tool| tool.call.clone()).collect();
        message.detail.decisions = self.decisions.clone();
        message.detail.notes = self.notes.clone();
        let results = self.tools.iter().filter_map(move |tool| {
            Some(Message::tool_result(&tool.call, tool.result.as_ref()?, at))
        });
        std::iter::once(message).chain(results)
    }
}

impl Reply {
    pub fn tools(&self) -> impl DoubleEndedIterator<Item = &Tool> {
        self.steps.iter().flat_map(|step| &step.tools)
    }

    pub fn tool(&self, call_id: &str) -> Option<&Tool> {
        self.tools().rfind(|tool| tool.call.id == call_id)
    }

    pub(super) fn tool_mut(&mut self, call_id: &str) -> Option<&mut Tool> {
        let mut tools = self.steps.iter_mut().flat_map(|step| &mut step.tools);
        tools.rfind(|tool| tool.call.id == call_id)
    }

    /// The to-do list as this reply last left it, if it touched the list.
    pub fn tasks(&self) -> Option<Vec<Task>> {
        let mut updates = self.tools().rev().filter(|tool| tool.call.name == "todo");
        updates.find_map(|tool| Task::list_in(&tool.result.as_ref()?.output))
    }

    pub fn running_calls(&self) -> impl DoubleEndedIterator<Item = &ToolCall> {
        self.tools()
            .filter(|tool| tool.result.is_none())
            .map(|tool| &tool.call)
    }

    /// The pieces of prose, in order.
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> {
        let texts = self.steps.iter().map(|step| step.text.as_str());
        texts.filter(|text| !text.is_empty())
    }

    /// The step that is still being written, if any.
    pub fn open_step(&self) -> Option<&Step> {
        self.steps.last().filter(|step| step.is_open())
    }

    /// The rows to store. An ended reply always closes with an assistant row that holds the ending.
    pub fn to_messages(&self, at: UnixTime) -> Vec<Message> {
        let steps = self.steps.iter();
        let mut messages: Vec<_> = steps.flat_map(|step| step.to_messages(at)).collect();
        let Some(ending) = &self.ending else {
            return messages;
        };
        let written = self.open_step().and_then(|_| messages.pop());
        let notice = match &ending.outcome {
            Outcome::Completed => None,
            Outcome::Stopped => Some("**Task cancelled:** Stopped by the user.".to_owned()),
            Outcome::Failed(failure) => Some(format!(
                "**Error:** {}\n\n{}",
                failure.message, failure.hint
            )),
        };
        let mut last = match (written, notice) {
            (Some(mut cut_short), Some(notice)) => {
                cut_short.detail.partial = true;
                messages.push(cut_short);
                Message::new(Role::Assistant, notice, at)
            }
            (Some(answer), None) => answer,
            (None, notice) => Message::new(Role::Assistant, notice.unwrap_or_default(), at),
        };
        last.detail.ending = Some(ending.clone());
        messages.push(last);
        messages
    }

    /// Rebuilds a reply from the rows between two prompts.
    pub fn from_messages(messages: &[Message]) -> Self {
        let mut reply = Self::default();
        for message in messages {
            reply.ending = message.detail.ending.clone();
            if message.role == Role::Tool {
                reply.add_stored_result(message);
            } else if !message.is_notice() {
                reply.add_stored_step(message);
            }
        }
        reply
    }

    fn add_stored_step(&mut self, message: &Message) {
        for (call, result) in message.detail.summarised.iter().cloned() {
            let tools = vec![Tool {
                call,
                result: Some(result),
                changed_at: 0,
            }];
            self.steps.push(Step {
                tools,
                ..Step::default()
            });
        }
        let tools = message.detail.calls.iter().map(|call| Tool {
            call: call.clone(),
            result: None,
            changed_at: 0,
        });
        let step = Step {
            reasoning: message.detail.reasoning.clone(),
            text: message.content.clone(),
            tools: tools.collect(),
            decisions: message.detail.decisions.clone(),
            notes: message.detail.notes.clone(),
        };
        if step != Step::default() {
            self.steps.push(step);
        }
    }

    fn add_stored_result(&mut self, message: &Message) {
        let Some(answers) = &message.detail.answers else {
            return;
        };
        let result = Some(ToolResult {
            output: message.content.clone(),
            failed: answers.failed,
            seconds: answers.seconds,
        });
        match self.tool_mut(&answers.call_id) {
            Some(tool) => tool.result = result,
            // An imported chat can have lost the call.
            None => {
                let call = ToolCall {
                    id: answers.call_id.clone(),
                    name: answers.name.clone(),
                    arguments: "{}".to_owned(),
                };
                self.steps.push(Step {
                    tools: vec![Tool {
                        call,
                        result,
                        changed_at: 0,
                    }],
                    ..Step::default()
                });
            }
        }
    }
}
