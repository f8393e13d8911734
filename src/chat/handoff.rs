//! Gets a prompt to the agent at most once, or finds it there again.
//!
//! The bookmark is stored before the prompt is sent, and cleared only when the agent has plainly
//! refused it. A turn that has a bookmark is never sent again.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::Answer;
use super::live::Command;
use super::recorder::{Recorder, until_it_works};
use crate::agent::{AgentError, Bookmark, Prompt, Run, Transport};
use crate::model::{Failure, Outcome, TurnEvent, TurnId, Wait};
use crate::store::{Store, Window};

const MAX_WAIT: Duration = Duration::from_secs(30 * 60);
const RESTART_POLL: Duration = Duration::from_secs(1);

pub enum Handoff {
    Running(Box<dyn Run>),
    Ended(Outcome),
    /// The server is shutting down, and the prompt is still unsent.
    Postponed,
}

pub async fn hand_off(recorder: &mut Recorder, commands: &mut mpsc::Receiver<Command>) -> Handoff {
    let prompt = load_prompt(recorder).await;
    let Some(stored) = &recorder.live.record.bookmark else {
        return submit_when_free(recorder, commands, &prompt).await;
    };
    let run = Bookmark::deserialize(stored).ok().and_then(|bookmark| {
        recorder
            .chat
            .0
            .agent
            .transport_of(&bookmark)?
            .rejoin(&prompt, &bookmark)
            .ok()
    });
    let lost = || Failure::interrupted("This reply could not be picked up after the restart.");
    run.map_or_else(|| Handoff::Ended(Outcome::Failed(lost())), Handoff::Running)
}

async fn load_prompt(recorder: &Recorder) -> Prompt {
    let (store, record) = (&recorder.chat.0.store, &recorder.live.record);
    let window = Window::From {
        first: record.prompt_idx,
        limit: 1,
    };
    let mut transcript = until_it_works(|| store.transcript(&record.session_id, window)).await;
    Prompt {
        session_id: record.session_id.clone(),
        text: transcript
            .messages
            .pop()
            .map(|message| message.content)
            .unwrap_or_default(),
        history: until_it_works(|| store.history(&record.session_id, record.prompt_idx)).await,
        workspace: transcript.session.workspace,
        model: transcript.session.model,
    }
}

async fn submit_when_free(
    recorder: &mut Recorder,
    commands: &mut mpsc::Receiver<Command>,
    prompt: &Prompt,
) -> Handoff {
    let transport = recorder.chat.0.agent.transport();
    let shutdown = recorder.chat.0.shutdown.clone();
    let (store, id) = (
        recorder.chat.0.store.clone(),
        recorder.live.record.id.clone(),
    );
    let (deadline, mut pause) = (Instant::now() + MAX_WAIT, Duration::ZERO);
    loop {
        if recorder.turn().stopping {
            return Handoff::Ended(Outcome::Stopped);
        }
        let prepare = async {
            if !pause.is_zero() {
                sleep(pause).await;
            }
            transport.prepare(prompt).await
        };
        let prepared = tokio::select! {
            biased;
            () = shutdown.cancelled() => return Handoff::Postponed,
            () = stop_command(commands) => return Handoff::Ended(Outcome::Stopped),
            prepared = prepare => prepared,
        };
        let submitted = submit(&store, &id, &*transport, prompt, prepared);
        let error = match noting_a_stop(recorder, commands, submitted).await {
            Ok(run) => {
                set_wait(recorder, None).await;
                return Handoff::Running(run);
            }
            Err(error) => error,
        };
        let wait;
        (wait, pause) = match error {
            _ if Instant::now() > deadline => {
                return Handoff::Ended(Outcome::Failed(error.to_failure()));
            }
            AgentError::Busy { retry_after } => (Wait::AgentBusy, retry_after),
            AgentError::Draining => (Wait::AgentRestarting, RESTART_POLL),
            // An agent that told us to wait is expected to be away for a moment.
            AgentError::Unreachable { .. } if recorder.turn().waiting.is_some() => {
                (Wait::AgentRestarting, RESTART_POLL)
            }
            _ => return Handoff::Ended(Outcome::Failed(error.to_failure())),
        };
        set_wait(recorder, Some(wait)).await;
    }
}

/// A submit cannot be abandoned halfway, so a stop is recorded now and acted on after it.
async fn noting_a_stop<T>(
    recorder: &mut Recorder,
    commands: &mut mpsc::Receiver<Command>,
    submit: impl Future<Output = T>,
) -> T {
    let mut submit = std::pin::pin!(submit);
    tokio::select! {
        submitted = &mut submit => return submitted,
        () = stop_command(commands) => recorder.record(vec![TurnEvent::StopRequested]).await,
    }
    submit.await
}

async fn submit(
    store: &Store,
    id: &TurnId,
    transport: &dyn Transport,
    prompt: &Prompt,
    prepared: Result<Bookmark, AgentError>,
) -> Result<Box<dyn Run>, AgentError> {
    let set_bookmark = |bookmark: Option<&Bookmark>| {
        let stored = bookmark.map(|bookmark| json!(bookmark));
        until_it_works(move || store.set_bookmark(id, stored.clone()))
    };
    let bookmark = prepared?;
    set_bookmark(Some(&bookmark)).await;
    match transport.submit(prompt, &bookmark).await {
        Ok(run) => {
            set_bookmark(Some(&run.bookmark())).await;
            Ok(run)
        }
        Err(AgentError::Unclear(cause)) => {
            tracing::warn!("the agent may or may not have the prompt, so looking for it: {cause}");
            transport.rejoin(prompt, &bookmark)
        }
        Err(refusal) => {
            set_bookmark(None).await;
            Err(refusal)
        }
    }
}

async fn set_wait(recorder: &mut Recorder, wait: Option<Wait>) {
    if recorder.turn().waiting != wait {
        recorder.record(vec![TurnEvent::Waiting(wait)]).await;
    }
}

async fn stop_command(commands: &mut mpsc::Receiver<Command>) {
    while let Some(Command::Answer { reply, .. }) = commands.recv().await {
        let _ = reply.send(Ok(Answer::NothingWaiting));
    }
}
