//! One turn on port 8642: followed live, then by polling, and concluded from the stored rows.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::live::Live;
use super::polling::Polling;
use super::transport::Position;
use super::wire::{Frames, Report, Status};
use super::{ApiServer, approvals};
use crate::agent::conclusion::Conclusion;
use crate::agent::rows::{Round, Rows};
use crate::agent::{AgentError, Bookmark, Delivery, Progress, Run};
use crate::model::{Approval, Choice, QueueId, TransportKind, Turn, TurnEvent};

/// What both ways of following a turn need.
pub struct Context {
    pub server: Arc<ApiServer>,
    pub kind: TransportKind,
    pub prompt: String,
    pub position: Position,
}

/// How the agent said that the turn ended.
pub enum Ended {
    Completed(Report),
    Failed(Report),
    Cancelled,
    Forgotten,
}

/// What came of looking at the agent.
pub enum Step {
    Going(Vec<TurnEvent>),
    Ended(Ended),
    /// The live stream has closed before the end.
    Lost,
    /// The agent cannot be asked, and this is the verdict on that.
    OutOfContact(Progress),
}

pub struct ApiRun {
    context: Context,
    mode: Mode,
    /// Handed to the agent, which says only at the end what the model never read.
    steering: Vec<(QueueId, String)>,
}

enum Mode {
    Live(Box<Live>),
    Polling(Polling),
}

impl ApiRun {
    pub fn live(context: Context, frames: Frames) -> Self {
        let mode = Mode::Live(Box::new(Live::new(frames, &context.server)));
        Self {
            context,
            mode,
            steering: Vec::new(),
        }
    }

    pub fn polling(context: Context) -> Self {
        Self {
            context,
            mode: Mode::Polling(Polling::new()),
            steering: Vec::new(),
        }
    }

    async fn conclude(&mut self, turn: &Turn, ended: Ended) -> Progress {
        let (mut tokens, mut read) = (None, Vec::new());
        let conclusion = match ended {
            Ended::Completed(report) => {
                let unread = report.pending_steer.unwrap_or_default();
                read.extend(
                    self.steering
                        .drain(..)
                        .filter(|(_, text)| !unread.contains(text.trim())),
                );
                tokens = report.usage;
                Conclusion::Completed(report.output)
            }
            Ended::Failed(report) => {
                Conclusion::Failed(report.error.unwrap_or("no reason given".into()))
            }
            Ended::Cancelled => Conclusion::Cancelled,
            Ended::Forgotten => Conclusion::Forgotten,
        };
        let Context {
            server,
            position,
            prompt,
            ..
        } = &self.context;
        let stored = tokio::join!(
            self.context.rows(),
            server.totals(&position.baseline.copy_id)
        );
        let mut progress = position.baseline.conclude(turn, prompt, conclusion, stored);
        progress.events.extend(
            read.into_iter()
                .map(|(id, text)| TurnEvent::Steered(id, text)),
        );
        if let Some(end) = &mut progress.end {
            if let Some(tokens) = tokens {
                (end.usage.input_tokens, end.usage.output_tokens) =
                    (tokens.input_tokens, tokens.output_tokens);
            }
            let is_first = position.baseline.after_row == 0;
            end.usage.model = position.model.clone().or(end
                .usage
                .model
                .take()
                .filter(|_| is_first));
            // The agent's summary lacks the part of the chat that it was only told about.
            end.condensed.take_if(|_| position.unstored > 0);
        }
        progress
    }
}

impl Run for ApiRun {
    fn bookmark(&self) -> Bookmark {
        Bookmark::new(self.context.kind, &self.context.position)
    }

    fn ready(&mut self) -> BoxFuture<'_, ()> {
        match &mut self.mode {
            Mode::Live(live) => live.ready().boxed(),
            Mode::Polling(polling) => polling.ready().boxed(),
        }
    }

    fn advance<'a>(&'a mut self, turn: &'a Turn) -> BoxFuture<'a, Progress> {
        async move {
            let step = match &mut self.mode {
                Mode::Live(live) => live.advance(&self.context, turn).await,
                Mode::Polling(polling) => polling.advance(&self.context, turn).await,
            };
            match step {
                Step::Going(events) => events.into(),
                Step::Ended(ended) => self.conclude(turn, ended).await,
                Step::OutOfContact(progress) => progress,
                Step::Lost => {
                    self.mode = Mode::Polling(Polling::new());
                    Progress::default()
                }
            }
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
                live.requests.note_delivery();
            }
            Ok(delivery)
        }
        .boxed()
    }

    fn stop(&mut self) -> BoxFuture<'_, Result<(), AgentError>> {
        if self.context.kind == TransportKind::Completions {
            // Closing the connection is the only signal.
            self.mode = Mode::Polling(Polling::new());
            return async { Ok(()) }.boxed();
        }
        self.context.post("stop", json!({})).boxed()
    }

    fn steer(&mut self, id: QueueId, text: String) -> BoxFuture<'_, Result<(), AgentError>> {
        async move {
            self.context.post("steer", json!({ "input": text })).await?;
            self.steering.push((id, text));
            Ok(())
        }
        .boxed()
    }
}

impl Context {
    pub async fn status(&self) -> Result<Status, AgentError> {
        self.server
            .client
            .get(&["v1", "runs", self.run_id()?])
            .await
    }

    pub async fn post(&self, action: &str, body: Value) -> Result<(), AgentError> {
        let path = ["v1", "runs", self.run_id()?, action];
        self.server
            .client
            .post::<Value>(&path, &body)
            .await
            .map(drop)
    }

    pub async fn rows(&self) -> Result<Rows, AgentError> {
        self.server.rows(&self.position.baseline.copy_id).await
    }

    pub async fn rounds(&self) -> Result<Vec<Round>, AgentError> {
        Ok(self
            .rows()
            .await?
            .rounds(self.position.baseline.after_row, &self.prompt))
    }

    fn run_id(&self) -> Result<&str, AgentError> {
        self.position.run_id.as_deref().ok_or(AgentError::NotFound)
    }
}
