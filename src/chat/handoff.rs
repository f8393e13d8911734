//! Gets a prompt to the agent at most once, or finds it there again.
//!
//! The bookmark is stored before the prompt is sent, and cleared only when the agent has plainly
//! refused it. A turn that has a bookmark is never sent again.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::live::Command;
use super::recorder::{Recorder, until_it_works};
use super::{Chat, LiveTurn};
use crate::agent::{AgentError, Bookmark, Prepared, Prompt, Run, Transport};
use crate::model::{Failure, Outcome, Recollection, TurnEvent, Wait};

const MAX_WAIT: Duration = Duration::from_secs(30 * 60);
const RESTART_POLL: Duration = Duration::from_secs(1);
const TOOLSETS_IGNORED: &str = "This chat names its own toolsets, but the agent takes no such list \
    and used its usual ones.";

pub enum Handoff {
    Running(Box<dyn Run>),
    Ended(Outcome),
    /// The server is shutting down, and the prompt is still unsent.
    Postponed,
}

pub async fn hand_off(recorder: &mut Recorder, commands: &mut mpsc::Receiver<Command>) -> Handoff {
    match recorder.live.record.bookmark.clone() {
        Some(stored) => rejoin(recorder, &stored).await,
        None => send(recorder, commands).await,
    }
}

async fn send(recorder: &mut Recorder, commands: &mut mpsc::Receiver<Command>) -> Handoff {
    let (chat, record) = (&recorder.chat, &recorder.live.record);
    let mut changes = chat.changes();
    let ready = async {
        while chat.is_compressing(&record.session_id) && changes.changed().await.is_ok() {}
        tokio::join!(chat.note_files_before(record), chat.recall()).1
    };
    let recall = tokio::select! {
        biased;
        recall = ready => recall,
        () = chat.0.shutdown.cancelled() => return Handoff::Postponed,
        () = stop_command(commands) => return Handoff::Ended(Outcome::Stopped),
    };
    let mut prompt = until_it_works(|| chat.prompt_at(&record.session_id, record.prompt_idx)).await;
    let personality = prompt.personality.take().map(|content| Recollection {
        role: "system",
        content,
    });
    prompt.recall = personality.into_iter().chain(recall.messages).collect();
    let mut events = vec![TurnEvent::Recalled(recall.state)];
    let session = chat.session(&record.session_id).await.ok();
    let toolsets = session.and_then(|session| session.extras.toolsets);
    if toolsets.is_some_and(|names| !names.is_empty()) {
        events.push(TurnEvent::Warning(TOOLSETS_IGNORED.to_owned()));
    }
    recorder.record(events).await;
    submit_when_free(recorder, commands, &prompt).await
}

async fn rejoin(recorder: &mut Recorder, stored: &Value) -> Handoff {
    let (chat, record) = (&recorder.chat, &recorder.live.record);
    // A turn that the agent began by itself. One that is picked up halfway has no true "before".
    if recorder.turn().seq == 0 {
        chat.note_files_before(record).await;
    }
    let prompt =
        until_it_works(|| chat.bare_prompt_at(&record.session_id, record.prompt_idx)).await;
    let run = Bookmark::deserialize(stored).ok().and_then(|bookmark| {
        recorder.live.set_transport(Some(bookmark.transport));
        let transport = chat.0.agent.transport(bookmark.transport);
        transport.rejoin(&prompt, &bookmark).ok()
    });
    let lost = || Failure::interrupted("This reply could not be picked up after the restart.");
    run.map_or_else(|| Handoff::Ended(Outcome::Failed(lost())), Handoff::Running)
}

async fn submit_when_free(
    recorder: &mut Recorder,
    commands: &mut mpsc::Receiver<Command>,
    prompt: &Prompt,
) -> Handoff {
    let (chat, live) = (recorder.chat.clone(), recorder.live.clone());
    let (deadline, mut pause) = (Instant::now() + MAX_WAIT, Duration::ZERO);
    loop {
        if recorder.turn().stopping {
            return Handoff::Ended(Outcome::Stopped);
        }
        let prepare = async {
            if !pause.is_zero() {
                sleep(pause).await;
            }
            // Until the agent has the prompt, each attempt may take whichever transport is best.
            let transport = chat.0.agent.transport_for_new_turn().await?;
            Ok((transport.prepare(prompt).await, transport))
        };
        let (prepared, transport) = tokio::select! {
            biased;
            () = chat.0.shutdown.cancelled() => return Handoff::Postponed,
            () = stop_command(commands) => return Handoff::Ended(Outcome::Stopped),
            prepared = prepare => match prepared {
                Ok(prepared) => prepared,
                Err(failure) => return Handoff::Ended(Outcome::Failed(failure)),
            },
        };
        let warnings = prepared
            .iter()
            .flat_map(|prepared| prepared.warnings.clone());
        let warnings = warnings.map(TurnEvent::Warning).collect();
        let submitted = submit(&chat, &live, &*transport, prompt, prepared);
        let error = match noting_a_stop(recorder, commands, submitted).await {
            Ok(run) => {
                set_wait(recorder, None).await;
                recorder.record(warnings).await;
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
    chat: &Chat,
    live: &LiveTurn,
    transport: &dyn Transport,
    prompt: &Prompt,
    prepared: Result<Prepared, AgentError>,
) -> Result<Box<dyn Run>, AgentError> {
    let Prepared { bookmark, copy, .. } = prepared?;
    let set_bookmark = |bookmark: Option<&Bookmark>| {
        live.set_transport(bookmark.map(|bookmark| bookmark.transport));
        chat.announce();
        let (stored, copy) = (bookmark.map(|bookmark| json!(bookmark)), &copy);
        until_it_works(move || {
            chat.0
                .store
                .set_bookmark(&live.record, stored.clone(), copy.clone())
        })
    };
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

/// Drops every other command, since the agent has nothing yet for it to act on.
async fn stop_command(commands: &mut mpsc::Receiver<Command>) {
    while commands
        .recv()
        .await
        .is_some_and(|command| !matches!(command, Command::Stop))
    {}
}
