use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use serde_json::{Value, json};

use super::catch_up::{self, Reach};
use super::live::Live;
use super::polling::Polling;
use super::wire::{Report, Status};
use super::{Position, approvals};
use crate::agent::client::Client;
use crate::agent::error::model_failure;
use crate::agent::rows::{Round, Rows};
use crate::agent::{AgentError, Bookmark, Delivery, End, Progress, Run};
use crate::model::{Approval, Choice, Failure, Outcome, SessionId, Turn, Usage};

/// What both ways of following a run need.
pub struct Context {
    pub client: Client,
    pub session_id: SessionId,
    pub prompt: String,
    pub position: Position,
    pub read_timeout: Duration,
    pub approval_timeout: Duration,
}

pub enum Conclusion {
    Completed(Report),
    Failed(Report),
    Cancelled,
    /// The agent does not know the run: it restarted, or the run ended over an hour ago.
    Forgotten,
}

pub struct RunsRun {
    context: Context,
    mode: Mode,
}

enum Mode {
    Live(Box<Live>),
    Polling(Polling),
}

impl RunsRun {
    pub fn live(context: Context, events: BoxStream<'static, Result<String, AgentError>>) -> Self {
        let mode = Mode::Live(Box::new(Live::new(events, context.client.key_mask())));
        Self { context, mode }
    }

    pub fn polling(context: Context) -> Self {
        let mode = Mode::Polling(Polling::new());
        Self { context, mode }
    }
}

impl Run for RunsRun {
    fn bookmark(&self) -> Bookmark {
        self.context.position.to_bookmark()
    }

    fn ready(&mut self) -> BoxFuture<'_, ()> {
        match &mut self.mode {
            Mode::Live(live) => live.ready().boxed(),
            Mode::Polling(polling) => polling.ready().boxed(),
        }
    }

    fn advance<'a>(&'a mut self, turn: &'a Turn) -> BoxFuture<'a, Progress> {
        async move {
            let progress = match &mut self.mode {
                Mode::Live(live) => live.advance(&self.context, turn).await,
                Mode::Polling(polling) => Some(polling.advance(&self.context, turn).await),
            };
            progress.unwrap_or_else(|| {
                self.mode = Mode::Polling(Polling::new());
                Progress::default()
            })
        }
        .boxed()
    }

    fn answer<'a>(
        &'a mut self,
        approval: &'a Approval,
        choice: Choice,
    ) -> BoxFuture<'a, Result<Delivery, AgentError>> {
        async move {
            let is_live = matches!(self.mode, Mode::Live(_));
            let delivery = approvals::answer(&self.context, approval, choice, is_live).await?;
            if let (Delivery::Delivered, Mode::Live(live)) = (delivery, &mut self.mode) {
                live.note_delivery();
            }
            Ok(delivery)
        }
        .boxed()
    }

    fn stop(&mut self) -> BoxFuture<'_, Result<(), AgentError>> {
        self.context.post("stop", json!({})).boxed()
    }
}

impl Context {
    pub async fn status(&self) -> Result<Status, AgentError> {
        self.client.get(&["v1", "runs", self.run_id()?]).await
    }

    pub async fn post(&self, action: &str, body: Value) -> Result<(), AgentError> {
        let path = ["v1", "runs", self.run_id()?, action];
        self.client.post::<Value>(&path, &body).await.map(drop)
    }

    pub async fn rounds(&self) -> Result<Vec<Round>, AgentError> {
        let rows = Rows::fetch(&self.client, &self.session_id).await?;
        Ok(rows.rounds(self.position.after_row, &self.prompt))
    }

    /// The last events of a turn, with whatever the agent stored and we have not seen.
    pub async fn conclude(&self, turn: &Turn, conclusion: Conclusion) -> Progress {
        let (rows, model) = tokio::join!(Rows::fetch(&self.client, &self.session_id), self.model());
        let rows = rows
            .inspect_err(|error| tracing::warn!("cannot read the agent's rows: {error}"))
            .ok();
        let (after, prompt) = (self.position.after_row, &self.prompt);
        let mut rounds = rows
            .as_ref()
            .map(|rows| rows.rounds(after, prompt))
            .unwrap_or_default();
        let (outcome, report) = judge(conclusion, turn, &rounds);
        let is_complete = outcome == Outcome::Completed;
        if let Some(output) = report.output.filter(|_| is_complete) {
            catch_up::set_answer(&mut rounds, output);
        }
        let usage = report.usage.unwrap_or_default();
        let reach = if is_complete {
            Reach::Completed
        } else {
            Reach::CutShort
        };
        Progress {
            events: catch_up::events(turn, rounds, reach),
            end: Some(End {
                outcome,
                usage: Usage {
                    input_tokens: usage.input_tokens,
                    output_tokens: usage.output_tokens,
                    model,
                },
                condensed: rows
                    .filter(|_| is_complete)
                    .and_then(|rows| rows.condensed(after, prompt)),
            }),
        }
    }

    async fn model(&self) -> Option<String> {
        let path = ["api", "sessions", self.session_id.as_str()];
        let answer: Value = self.client.get(&path).await.ok()?;
        let model = answer["session"]["model"].as_str()?;
        (!model.is_empty()).then(|| model.to_owned())
    }

    fn run_id(&self) -> Result<&str, AgentError> {
        self.position.run_id.as_deref().ok_or(AgentError::NotFound)
    }
}

fn judge(conclusion: Conclusion, turn: &Turn, rounds: &[Round]) -> (Outcome, Report) {
    let interrupted = |message: &str| Outcome::Failed(Failure::interrupted(message));
    let outcome = match conclusion {
        Conclusion::Completed(report) => return (Outcome::Completed, report),
        Conclusion::Failed(report) => Outcome::Failed(model_failure(
            report.error.as_deref().unwrap_or("no reason given"),
        )),
        Conclusion::Forgotten if rounds.last().is_some_and(|round| round.is_answer) => {
            Outcome::Completed
        }
        _ if turn.stopping => Outcome::Stopped,
        Conclusion::Cancelled => {
            interrupted("The agent cancelled this reply, probably to shut down.")
        }
        Conclusion::Forgotten => interrupted("The agent is no longer working on this reply."),
    };
    (outcome, Report::default())
}
